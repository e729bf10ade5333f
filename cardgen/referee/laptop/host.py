"""The laptop as a host: a project's files, SQLite, and photos read in this process."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from cardgen.files import stamp
from cardgen.play.card_index import CardIndex
from cardgen.play.game import AnyGame
from cardgen.play.photo_cards import PhotoCards, cards_in
from cardgen.project.card_index import load_index, read_card_files
from cardgen.project.folder import Project
from cardgen.project.settings_file import settings_path
from cardgen.referee.laptop.database import Database, Transaction
from cardgen.referee.laptop.outlines import outlined
from cardgen.registry import installed_games
from cardgen.scan.photo import open_photo
from cardgen.scan.reader import scan


class LaptopHost:
    def __init__(self, project: Project, card_files: Sequence[Path] = ()) -> None:
        self._project, self._pdfs = project, read_card_files(card_files)
        self._database = Database(project.data_folder)
        self._indexes: dict[str, tuple[object, CardIndex]] = {}
        self._lock = threading.Lock()
        # One thread, since each that decodes a photo keeps the memory for the next.
        self._photo_reader = ThreadPoolExecutor(1)
        for name in {pdf.rules for pdf in self._pdfs.values()} & installed_games().keys():
            self.index(installed_games()[name]).settings()

    def storage(self, writes: bool = False) -> AbstractContextManager[Transaction]:
        return self._database.open(writes)

    def index(self, game: AnyGame) -> CardIndex:
        """Read again whenever a workbook is saved or a build is recorded."""
        project, stamps = self._project, []
        for path in (*project.own_workbooks(), project.records.path, settings_path(project.root)):
            with suppress(OSError):
                stamps.append((path, stamp(path)))
        with self._lock:
            if game.name not in self._indexes or self._indexes[game.name][0] != stamps:
                self._indexes[game.name] = (stamps, load_index(project, game, self._pdfs))
            return self._indexes[game.name][1]

    def read_photo(self, data: bytes, index: CardIndex, is_live: bool) -> tuple[PhotoCards, str]:
        def read() -> tuple[PhotoCards, str]:
            photo = open_photo(data)
            seen = cards_in(scan(photo), index)
            return seen, "" if is_live else outlined(photo, seen, index)

        return self._photo_reader.submit(read).result()
