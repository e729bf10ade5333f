"""Opening a spreadsheet file of any kind, or saying why it won't open."""

import io
import struct
import traceback
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from cardgen.files import cannot_read, display_path
from cardgen.names import matching
from cardgen.problems import BUG_HINT, Place, ProblemError, log_bug
from cardgen.sheets.limits import MOST_BYTES, MOST_SHEETS, MOST_UNPACKED_BYTES
from cardgen.sheets.sheet import Sheet
from cardgen.sheets.xlsx_parts import OtherDocumentError

_SUFFIXES = (".xlsx", ".xlsm", ".ods", ".xls", ".csv", ".tsv")
_TEXT_SUFFIXES = (".csv", ".tsv", ".txt", ".tab")
_ZIP, _OLD_OFFICE = b"PK", b"\xd0\xcf\x11\xe0"
_PARSERS = ("zipfile", "lxml", "xlrd")
_SAVE_AGAIN = "open it in Excel or LibreOffice and save it as .xlsx"


class _File(Protocol):
    visible: dict[str, bool]

    def sheet(self, origin: Place) -> Sheet: ...


class Workbook:
    """A sheet is read only when asked for, so sheets that nothing uses are never a problem."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.place = Place(display_path(path))
        self._read: dict[str, Sheet] = {}
        with self._reading():
            self._file = self._open(self._bytes())
        self.sheets = list(self._file.visible)
        if len(self.sheets) > MOST_SHEETS:
            cause = f"has {len(self.sheets):,} sheets, and the limit is {MOST_SHEETS}"
            raise self._refusal(cause, "remove unused sheets")

    def find(self, name: str) -> str | None:
        """The sheet of this name, in any letter case or spacing."""
        return name if name in self.sheets else next(iter(matching(name, self.sheets)), None)

    def is_visible(self, sheet: str) -> bool:
        return self._file.visible[sheet]

    def sheet(self, name: str) -> Sheet:
        if name not in self._read:
            with self._reading():
                self._read[name] = self._file.sheet(Place(self.place.file, name))
            self._read[name].is_hidden = not self.is_visible(name)
        return self._read[name]

    @property
    def pictures(self) -> dict[str, bytes]:
        """Those in the sheets that have been read."""
        return {name: data for each in self._read.values() for name, data in each.pictures.items()}

    def _bytes(self) -> bytes:
        try:
            if self.path.stat().st_size > MOST_BYTES:
                raise self._refusal(
                    f"is larger than the limit of {MOST_BYTES // 10**6} MB",
                    "remove pictures and unused sheets",
                )
            return self.path.read_bytes()
        except OSError as error:
            raise cannot_read(self.path, error) from error

    def _open(self, data: bytes) -> _File:
        if not data:
            raise self._refusal("is empty", "save it again")
        is_text = self.path.suffix.lower() in _TEXT_SUFFIXES
        if data.startswith(_ZIP + b"\3\4" * is_text):
            return self._open_zip(data)
        if data.startswith(_OLD_OFFICE):
            return self._open_old(data)
        if is_text:
            from cardgen.sheets.delimited import CsvFile

            return CsvFile(data, self.path.stem, self.place)
        kind = "a PDF, not a spreadsheet" if data.startswith(b"%PDF") else "not a spreadsheet"
        raise self._refusal(f"is {kind}", "cardgen reads .xlsx, .ods, .xls, .csv and .txt files")

    def _open_zip(self, data: bytes) -> _File:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise self._refusal(
                f"unpacks to more than the limit of {MOST_UNPACKED_BYTES // 10**6} MB",
                "remove unused sheets, rows and columns",
            )
        # Reading each part through proves its stated size before any reader relies on it.
        if archive.testzip():
            raise zipfile.BadZipFile
        parts = {name.replace("\\", "/").lower() for name in archive.namelist()}
        if "mimetype" in parts and b"spreadsheet" in archive.read("mimetype"):
            if b"encryption-data" in archive.read("META-INF/manifest.xml"):
                raise self._locked()
            from cardgen.sheets.ods import OdsFile

            return OdsFile(archive, self.place)
        if "xl/workbook.bin" in parts:
            raise self._refusal("is in Excel's binary format, .xlsb", _SAVE_AGAIN)
        if "index/document.iwa" in parts:
            raise self._refusal(
                "is in Apple's own format", "in Numbers, choose Export To and Excel"
            )
        from cardgen.sheets.xlsx import XlsxFile

        try:
            return XlsxFile(archive)
        except OtherDocumentError:
            cause = "is another kind of document, not a spreadsheet"
            raise self._refusal(cause, _SAVE_AGAIN) from None

    def _open_old(self, data: bytes) -> _File:
        from xlrd import XLRDError

        from cardgen.sheets.xls import XlsFile

        if "EncryptedPackage".encode("utf-16-le") in data:
            raise self._locked()
        try:
            return XlsFile(data)
        except XLRDError as error:
            if "encrypted" in str(error):  # xlrd has one class for all of its errors
                raise self._locked() from error
            raise

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (ProblemError, MemoryError):
            raise
        except Exception as error:
            if _is_damage(error):
                raise self._refusal("is damaged or only partly saved", _SAVE_AGAIN) from error
            log_bug(f"reading {self.path.name}")
            cause = "can't be read, through a fault in cardgen or damage that it does not know"
            raise self._refusal(cause, f"{_SAVE_AGAIN}. {BUG_HINT}") from error

    def _locked(self) -> ProblemError:
        return self._refusal("is password-protected", "save a copy without the password")

    def _refusal(self, cause: str, hint: str) -> ProblemError:
        return ProblemError(f"{self.path.name} {cause}", self.place, hint)


def _is_damage(error: Exception) -> bool:
    """Returns whether a parser refused the bytes. Those libraries raise all kinds of errors."""
    if isinstance(error, zipfile.BadZipFile | zlib.error | struct.error | SyntaxError):
        return True
    modules = [frame.f_globals["__name__"] for frame, _ in traceback.walk_tb(error.__traceback__)]
    return any(module.partition(".")[0] in _PARSERS for module in modules)


def is_workbook(path: Path) -> bool:
    """False for the lock files beside an open workbook, and for a text file of notes."""
    if path.name.startswith(("~$", ".")):
        return False
    if path.suffix.lower() in _SUFFIXES:
        return True
    return path.suffix.lower() in _TEXT_SUFFIXES and _starts_with_tabs(path)


def _starts_with_tabs(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            lines = file.read(20_000).splitlines()[:2]
    except OSError:
        return False
    return len(lines) > 1 and all(b"\t" in line.lstrip() for line in lines)
