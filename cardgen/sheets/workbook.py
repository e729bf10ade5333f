"""Opening a spreadsheet file of any kind, or saying why it won't open."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from cardgen.files import cannot_read, shown
from cardgen.names import key
from cardgen.problems import Place, ProblemError
from cardgen.sheets.cells import Grid
from cardgen.sheets.limits import MOST_BYTES, MOST_ODS_CELLS, MOST_UNPACKED_BYTES

SUFFIXES = (".xlsx", ".xlsm", ".ods", ".xls", ".csv", ".tsv")
_ZIP, _OLD_OFFICE = b"PK", b"\xd0\xcf\x11\xe0"
_SAVE_AGAIN = "open it in Excel or LibreOffice and save it as .xlsx"


class _File(Protocol):
    visible: dict[str, bool]

    def grid(self, origin: Place) -> Grid: ...


class Workbook:
    """A sheet is read only when asked for, so sheets that nothing uses are never a problem."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.place = Place(shown(path))
        self._grids: dict[str, Grid] = {}
        with self._reading():
            self._file = self._open(self._bytes())
        self.sheets = list(self._file.visible)

    def find(self, name: str) -> str | None:
        """The sheet of this name, in any letter case or spacing."""
        if name in self.sheets:
            return name
        return next((sheet for sheet in self.sheets if key(sheet) == key(name)), None)

    def is_visible(self, sheet: str) -> bool:
        return self._file.visible[sheet]

    def grid(self, sheet: str) -> Grid:
        if sheet not in self._grids:
            with self._reading():
                self._grids[sheet] = self._file.grid(Place(self.place.file, sheet))
        return self._grids[sheet]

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
        if data.startswith(_ZIP) and self.path.suffix.lower() not in (".csv", ".tsv"):
            return self._open_zip(data)
        if data.startswith(_OLD_OFFICE):
            if "EncryptedPackage".encode("utf-16-le") in data:
                raise self._locked()
            return self._open_other(data)
        if self.path.suffix.lower() in (".csv", ".tsv"):
            from cardgen.sheets.delimited import CsvFile

            return CsvFile(data, self.path.stem, self.place)
        kind = "a PDF, not a spreadsheet" if data.startswith(b"%PDF") else "not a spreadsheet"
        raise self._refusal(f"is {kind}", "cardgen reads .xlsx, .ods, .xls and .csv files")

    def _open_zip(self, data: bytes) -> _File:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise self._refusal(
                    f"unpacks to more than the limit of {MOST_UNPACKED_BYTES // 10**6} MB",
                    "remove unused sheets, rows and columns",
                )
            # Reading each part through proves its stated size before any reader relies on it.
            if archive.testzip():
                raise zipfile.BadZipFile
            parts = set(archive.namelist())
            if "xl/workbook.xml" in parts:
                from cardgen.sheets.xlsx import XlsxFile

                return XlsxFile(data)
            if "mimetype" in parts and b"spreadsheet" in archive.read("mimetype"):
                if b"encryption-data" in archive.read("META-INF/manifest.xml"):
                    raise self._locked()
                from cardgen.sheets.calamine import ods_cells

                if ods_cells(archive.open("content.xml")) > MOST_ODS_CELLS:
                    raise self._refusal(
                        f"spans more than the limit of {MOST_ODS_CELLS:,} cells for an .ods file",
                        "delete stray cells far below or beside the cards, or save it as .xlsx",
                    )
                return self._open_other(data)
        raise self._refusal("is another kind of document, not a spreadsheet", _SAVE_AGAIN)

    def _open_other(self, data: bytes) -> _File:
        from python_calamine import PasswordError

        from cardgen.sheets.calamine import CalamineFile

        try:
            return CalamineFile(data)
        except PasswordError as error:
            raise self._locked() from error

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (ProblemError, KeyboardInterrupt, MemoryError, SystemExit):
            raise
        # The parsers raise all kinds on damage, and a Rust panic is not even an Exception.
        except BaseException as error:
            raise self._refusal("is damaged or only partly saved", _SAVE_AGAIN) from error

    def _locked(self) -> ProblemError:
        return self._refusal("is password-protected", "save a copy without the password")

    def _refusal(self, cause: str, hint: str) -> ProblemError:
        return ProblemError(f"{self.path.name} {cause}", self.place, hint)


def is_workbook(path: Path) -> bool:
    """False for the lock files that Excel and LibreOffice leave beside an open workbook."""
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(("~$", "."))
