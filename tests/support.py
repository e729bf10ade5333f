"""Running cardgen as a user does, and making the files that a user would have."""

import io
import json
import os
import pickle
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

import numpy as np
import openpyxl
import pypdfium2
import pytest
import zxingcpp
from click.testing import CliRunner

from cardgen.cli import app
from cardgen.decks.context import ReadingOptions
from cardgen.project.folder import Folder
from cardgen.project.workbooks import Workbooks
from tests.forks import Fork
from tests.warm_builds import Builds

ROOT = Path(__file__).parent.parent
REHASH = ROOT / "spreadsheets" / "hollywood-rehash.xlsx"
CLUES = ROOT / "spreadsheets" / "reel-clues.xlsx"
COMMAND = [sys.executable, "-m", "cardgen"]

WANDA = ["A Fish Called Wanda", "Musical", "The Coen Brothers"]
WANDA += ["Neil Patrick Harris", "Nicole Kidman", "Sandra Bullock"]
OZ = ["The Wizard of Oz", "Drama", "Martin Scorsese", "Harrison Ford", "Jodie Foster", "Al Pacino"]
SPIES = ["Spies Like Us", "Action", "Quentin Tarantino"]
SPIES += ["Joseph Gordon-Levitt", "Robert Duvall", "Uma Thurman"]
RIVAL = [
    ["Alien", "War", "Nora Ephron", "Fred Astaire", "Judy Garland", "Marilyn Monroe"],
    ["Jaws", "Romance", "Mel Brooks", "Jackie Chan", "Gene Kelly", "Errol Flynn"],
    ["Die Hard", "Fantasy", "Greta Gerwig", "Julie Andrews", "Meryl Streep", "Emma Stone"],
]


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def problems(self):
        return self.json["problems"]

    @property
    def errors(self):
        return [problem for problem in self.problems if problem["severity"] == "error"]

    @property
    def places(self):
        return [f"{error['sheet']}!{','.join(error['cells'])}" for error in self.errors]

    @property
    def files(self):
        return {file["deck"]: file for file in self.json["files"]}


def cardgen(*arguments):
    with Builds.as_chosen():
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    return Result(result.exit_code, result.stdout, result.stderr)


def read_workbook(path):
    """The game in this file, as the current project reads it."""
    return Workbooks(Folder(Path.cwd())).kit(Path(path), (), ReadingOptions())


def program(name):
    """The path of a program that some tests need. Without it they are skipped, except in CI."""
    path = shutil.which(name)
    if not path and os.environ.get("CARDGEN_REQUIRE_TOOLS"):
        pytest.fail(f"{name} is not installed")
    return path or pytest.skip(f"skipped the tests that need {name}: it is not installed")


def write_book(path, **sheets):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    listed = {name: list(map(list, rows)) for name, rows in sheets.items()}
    Path(path).write_bytes(_saved_book(pickle.dumps(listed)))
    return Path(path)


@lru_cache(maxsize=256)
def _saved_book(pickled_sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in pickle.loads(pickled_sheets).items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def patched(path, change, part="worksheets/sheet1.xml"):
    """The workbook, with the XML of each part whose name ends so changed."""
    with zipfile.ZipFile(path) as old:
        parts = {name: old.read(name) for name in old.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for name, data in parts.items():
            new.writestr(name, change(data.decode()) if name.endswith(part) else data)
    return path


def converted(path, kind):
    """The file as LibreOffice saves it in the current folder."""
    # Making a profile takes longer than converting, so each worker keeps one above its projects.
    profile = f"-env:UserInstallation={(Path.cwd().parent / 'profile').as_uri()}"
    command = [program("soffice"), profile, "--headless", "--convert-to", kind, path]
    subprocess.run(command, check=True, capture_output=True)
    return Path(f"{Path(path).stem}.{kind.partition(':')[0]}")


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, "utf-8")
    return Path(path)


@cache
def _without_checks(shipped):
    book = openpyxl.load_workbook(shipped)
    del book["Checks"]
    book.save(data := io.BytesIO())
    return data.getvalue()


class Book:
    """A shipped workbook, copied into the current project to be edited."""

    def __init__(self, shipped=REHASH):
        self.path, self._data = Path("spreadsheets") / shipped.name, _without_checks(shipped)
        self.path.parent.mkdir(exist_ok=True)
        self.path.write_bytes(self._data)

    @cached_property
    def book(self):
        return openpyxl.load_workbook(io.BytesIO(self._data))

    def __getitem__(self, sheet):
        return self.book[sheet]

    def cell(self, sheet, row, column):
        """A row is given by its number, or by the text of one of its first three cells."""
        rows = self.book[sheet]
        number = next(cell.column for cell in rows[1] if cell.value == column)
        if not isinstance(row, int):
            row = next(r[0].row for r in rows.iter_rows() if row in [c.value for c in r[:3]])
        return rows.cell(row, number)

    def set(self, sheet, row, column, value):
        place = self.type(sheet, row, column, value)
        self.save()
        return place

    def type(self, sheet, row, column, value):
        """Changes a cell, and does not save."""
        cell = self.cell(sheet, row, column)
        cell.value = value
        return f"{sheet}!{cell.coordinate}"

    def add_column(self, sheet, heading):
        self.book[sheet].cell(1, self.book[sheet].max_column + 1, heading)

    def keep(self, sheet, rows):
        self.book[sheet].delete_rows(rows + 2, 1000)
        return self.save()

    def save(self):
        self.path.parent.mkdir(exist_ok=True)
        self.book.save(self.path)
        return self


def codes_in(workbook):
    """Each card's code by its name. Of cards that share a name, the first."""
    return _shipped_codes(workbook) if workbook in (REHASH, CLUES) else _codes(workbook)


def _codes(workbook):
    cards = [card for deck in read_workbook(workbook).decks.values() for card in deck.cards]
    return {card.name: card.code for card in reversed(cards) if card.code}


_shipped_codes = cache(_codes)


def pages(pdf, dots=6, only=slice(None)):
    """Each page as a picture, at so many dots to the millimetre."""
    with pypdfium2.PdfDocument(Path(pdf)) as document:
        wanted = (document[number] for number in range(len(document))[only])
        drawn = (page.render(dots * 25.4 / 72, rev_byteorder=True) for page in wanted)
        return [bitmap.to_pil() for bitmap in drawn]


def pixels_of(picture, color):
    """Returns a mask of those that have just this red, green and blue."""
    return np.asarray(picture.convert("RGBX")).view(">u4")[..., 0] >> 8 == int.from_bytes(color)


def page_texts(pdf):
    with pypdfium2.PdfDocument(Path(pdf)) as document:
        return [
            " ".join(page.get_textpage().get_text_range().replace("\ufffe", "-").split())
            for page in document
        ]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def symbols(page):
    return zxingcpp.read_barcodes(page, formats=zxingcpp.BarcodeFormats(zxingcpp.QRCode))


@dataclass
class Server:
    process: subprocess.Popen | Fork
    address: str
    port: int

    @property
    def root(self):
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def serving(*arguments, port=0, folder=None, program=None):
    """With a `program`, the server starts from nothing, as a user's does."""
    arguments = [*map(str, arguments), "--port", str(port)]
    if program or sys.platform != "linux":
        command = [*(program or COMMAND), *arguments]
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8")
    else:
        process = Fork(arguments, folder)
    with process:
        try:
            address = re.search(r"http://[^:]+:(\d+)\S*", process.stdout.readline())
            yield Server(process, address[0], int(address[1]))
        finally:
            process.kill()
