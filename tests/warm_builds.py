"""Commands that share their layout engines, as the app's builds do, and the film games' sheets.

printing/test_rebuilding.py holds that a shared engine changes no result.
"""

from contextlib import contextmanager, nullcontext
from functools import lru_cache
from unittest.mock import patch

from cardgen.files import display_path
from cardgen.project.engines import Engines
from cardgen.sheets.workbook import Workbook

_FILM_GAMES = ("hollywood-rehash.xlsx", "reel-clues.xlsx")


@lru_cache(maxsize=16)
def _engines_for(folder, workbook):
    return Engines(folder)


class _SharedEngines:
    def __init__(self, folder):
        self._folder = folder

    def of(self, workbook, low_ink):
        return _engines_for(self._folder, workbook).of(workbook, low_ink)


@lru_cache(maxsize=8)
def _opened(path, _shown_as, _data):
    return Workbook(path)


def shared_workbook(path):
    is_shared = path.name in _FILM_GAMES and path.is_file()
    return _opened(path, display_path(path), path.read_bytes()) if is_shared else Workbook(path)


class Builds:
    are_warm = False

    @classmethod
    def reading_as_chosen(cls):
        shared = patch("cardgen.project.workbooks.Workbook", shared_workbook)
        return shared if cls.are_warm else nullcontext()

    @classmethod
    @contextmanager
    def as_chosen(cls):
        shared = patch("cardgen.project.project.Engines", _SharedEngines)
        with shared if cls.are_warm else nullcontext():
            yield
