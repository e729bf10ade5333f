"""The laptop as a host: a project's files, SQLite, and photos read in this process."""

import base64
import io
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Protocol

from PIL import Image

from cardgen.files import stamp
from cardgen.play.card_index import CardIndex
from cardgen.play.detected_code import Scan
from cardgen.play.game import AnyGame
from cardgen.referee.database import Database, Transaction
from cardgen.registry import installed_games
from cardgen.scan.photo import open_photo
from cardgen.scan.reader import scan

_LONGEST_SIDE = 1100


class ProjectCards(Protocol):
    """The part of a project that its referee needs."""

    @property
    def data_folder(self) -> Path: ...

    @property
    def pdf_rules(self) -> set[str]:
        """The rules of each PDF that was given."""

    def sources(self) -> list[Path]:
        """Returns the files that an index is made from."""

    def index(self, game: AnyGame, recorded_as: str = "") -> CardIndex: ...


class LaptopHost:
    def __init__(self, cards: ProjectCards) -> None:
        self._cards = cards
        self._database = Database(cards.data_folder, installed_games().values())
        self._indexes: dict[tuple[str, str], tuple[object, CardIndex]] = {}
        self._lock = threading.Lock()
        # One thread, since each that decodes a photo keeps the memory for the next.
        self._photo_reader = ThreadPoolExecutor(1)
        for name in cards.pdf_rules & installed_games().keys():
            self.index(installed_games()[name]).settings()

    def storage(self, writes: bool = False) -> AbstractContextManager[Transaction]:
        return self._database.open(writes)

    def index(self, game: AnyGame, workbook: str = "") -> CardIndex:
        """Read again whenever a workbook is saved or a build is recorded."""
        stamps = []
        for path in self._cards.sources():
            with suppress(OSError):
                stamps.append((path, stamp(path)))
        with self._lock:
            key = game.name, workbook
            if key not in self._indexes or self._indexes[key][0] != stamps:
                self._indexes[key] = (stamps, self._cards.index(game, workbook))
            return self._indexes[key][1]

    def scan(self, photo: bytes, is_live: bool) -> tuple[Scan, str]:
        def read() -> tuple[Scan, str]:
            opened = open_photo(photo)
            return scan(opened), "" if is_live else _small_copy(opened)

        return self._photo_reader.submit(read).result()


def _small_copy(photo: Image.Image) -> str:
    """Most browsers can't show an iPhone's HEIC."""
    photo.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BILINEAR)
    photo.convert("RGB").save(data := io.BytesIO(), "JPEG", quality=80)
    return "data:image/jpeg;base64," + base64.b64encode(data.getvalue()).decode()
