"""The phone as a host. Its scripts read the photos, and keep the database's file between visits."""

import json
import pkgutil
import time
from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from random import SystemRandom
from typing import Any
from urllib.parse import parse_qs, urlsplit

from cardgen.codes import is_cardgen_code
from cardgen.play.card_index import CardIndex, RecordedCards, WorkbookCards
from cardgen.play.detected_code import DetectedCode, Scan
from cardgen.play.game import AnyGame
from cardgen.play.printing import CodedCard, from_json
from cardgen.problems import Place
from cardgen.referee.database import Database, Transaction
from cardgen.referee.rendering import Renderer
from cardgen.referee.request import Request
from cardgen.referee.router import Referee
from cardgen.referee.views import Redirect


def site_index(game: AnyGame, data: Mapping[str, Any]) -> CardIndex:
    kit = from_json(data["kit"].encode(), Place("the site"))
    built = {name: [replace(kit, decks={name: deck})] for name, deck in kit.decks.items()}
    earlier = [CodedCard(*card) for card in data["cards"]]
    now = WorkbookCards("the site", kit.title, kit.settings, list(kit.coded_cards()), {}, ())
    prints = [from_json(each.encode(), Place("the site")) for each in data["prints"]]
    record = RecordedCards("the site", built, earlier, kit.edition, prints, data["editions"])
    return CardIndex(game, [now], record, {})


class BrowserHost:
    def __init__(self, data: Mapping[str, Any], folder: Path) -> None:
        """`data` is what `publish` wrote of the game."""
        game: AnyGame = pkgutil.resolve_name(data["game"])
        self._index, self._database = site_index(game, data), Database(folder, [game])
        self._referee = Referee(self, {game.name: game})
        self._renderer = Renderer(self._referee.games, data["icons"].get, True, data["has_rules"])

    def storage(self, writes: bool = False) -> AbstractContextManager[Transaction]:
        return self._database.open(writes)

    def index(self, game: AnyGame, workbook: str = "") -> CardIndex:
        return self._index

    def scan(self, photo: bytes, is_live: bool) -> tuple[Scan, str]:
        """Here the `photo` is what the reader made of it, as JSON."""
        read = json.loads(photo)
        codes = [DetectedCode(c["text"], tuple(map(tuple, c["corners"]))) for c in read["codes"]]
        ours = [code for code in codes if is_cardgen_code(code.text)]
        return Scan(ours, [code for code in codes if not code.text], tuple(read["size"])), ""

    def answer(self, address: str, body: str = "", is_post: bool = False) -> tuple[str, bytes]:
        """As a browser gets it after any redirect: its status, path and headers, and its body."""
        _, _, path, query, _ = urlsplit(address)
        is_photo = path == "/photo"
        fields = parse_qs(body if is_post and not is_photo else query, keep_blank_values=True)
        method, photo = "POST" if is_post else "GET", body.encode() * is_photo
        request = Request(method, path, fields, time.time(), SystemRandom(), "phone", photo)
        view = self._referee.answer(request)
        if isinstance(view, Redirect):
            return self.answer(view.path)
        status, headers, data = self._renderer.reply(view)
        return json.dumps({"status": status, "path": address, "headers": headers}), data
