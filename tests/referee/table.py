"""A game that is played through the referee's requests, with no server."""

import json
from itertools import count
from pathlib import Path
from random import Random

from cardgen.layout.assets.icons import icon_character
from cardgen.project.card_index import ProjectCards
from cardgen.project.folder import Folder
from cardgen.referee.laptop.host import LaptopHost
from cardgen.referee.rendering import Renderer
from cardgen.referee.request import Request
from cardgen.referee.router import Referee
from cardgen.referee.views import Redirect
from cardgen.registry import installed_games

GAMES = count(1)


class Desk:
    def __init__(self):
        self.host = LaptopHost(ProjectCards(Folder(Path.cwd())))
        self.referee = Referee(self.host, installed_games())
        self.posts = 0
        self.renderer, self.now = Renderer(self.referee.games, icon_character), 1000.0

    def request(self, path, method, **fields):
        given = {n: list(map(str, v if type(v) is list else [v])) for n, v in fields.items()}
        return Request(method, path, given, self.now, Random(4), "phone")

    def ask(self, path, method="GET", **fields):
        return self.referee.answer(self.request(path, method, **fields))

    def post(self, path, **fields):
        """Returns the refusal, or nothing."""
        self.posts += 1
        view = self.ask(path, "POST", **fields)
        return "" if isinstance(view, Redirect) else view.variables["refusal"]

    def html(self, path, **fields):
        return self.renderer.reply(self.ask(path, **fields)).body.decode()

    def codes(self, rules):
        """Returns the code of each copy, by the card's name."""
        found = {}
        for card in self.host.index(installed_games()[rules]).known.values():
            found.setdefault(card.name, []).append(card.code)
        return found


def rows(*lines):
    corners = [[0, 0], [9, 0], [9, 9], [0, 9]]
    seen = [
        [code, [[x + 40 * column, y + 90 * row] for x, y in corners]]
        for row, codes in enumerate(lines)
        for column, code in enumerate(codes)
    ]
    return {"code": [code for code, _ in seen], "sightings": json.dumps(seen)}


def photo(*codes):
    return rows(codes)


class Table:
    def __init__(self, desk, rules, **fields):
        self.desk, self.id = desk, f"{next(GAMES):012x}"
        self.path, self.codes = f"/games/{self.id}", desk.codes(rules)
        assert desk.post(f"/new/{rules}", nonce=self.id, **fields) == ""

    @property
    def shown(self):
        return self.desk.ask(self.path).variables

    @property
    def state(self):
        return self.shown["state"]

    @property
    def page(self):
        return self.desk.html(self.path)

    def attempt(self, page="", **fields):
        path = self.path + page
        version = self.desk.ask(f"{path if 'studios' in page else self.path}/version").text
        return self.desk.post(path, version=version, **fields)

    def tap(self, do, page="", **fields):
        assert self.attempt(page, do=do, **fields) == ""

    def entry(self, words):
        return [each for each in self.shown["entries"] if words in each.words][-1]

    def correct(self, words, do):
        self.tap(do, "/correct", turn=self.entry(words).turn)

    def replace(self, old, new):
        shown = self.shown
        entries = [*shown["entries"], *filter(None, [shown["waiting"]])]
        turn, card = [(e.turn, c) for e in entries for c in e.cards if c.name == old][-1]
        self.tap("", "/correct", turn=turn, piece=card.piece, code=self.codes[new][0])
