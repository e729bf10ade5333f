"""The sheets that are set not to print. They are read only to explain a mistake in the scoring."""

from collections.abc import Iterator
from contextlib import suppress

from cardgen.decks.deck_list import IN_SKIP_SHEETS, NOT_PRINTED
from cardgen.decks.workbook_reader import WorkbookReader, sheet_named
from cardgen.problems import ProblemError
from cardgen.sandbox.sought_texts import Sought
from cardgen.sheets.table import Table
from cardgen.sheets.table_finder import any_table


class SwitchedOffSheets:
    def __init__(self, reader: WorkbookReader) -> None:
        self._workbook = reader.workbook
        reasons = reader.game.skipped_sheets.items()
        self.names = [name for name, reason in reasons if reason in (NOT_PRINTED, IN_SKIP_SHEETS)]
        self._read: dict[str, Table] = {}

    def sheet_with_heading(self, heading: str) -> str | None:
        return next((name for name, table in self._tables() if heading in table), None)

    def have(self, sought: Sought) -> bool:
        """Returns whether one of their cards has this text in this column."""
        return any(sought.is_in(table.rows) for _, table in self._tables())

    def _tables(self) -> Iterator[tuple[str, Table]]:
        for name in self.names:
            # A sheet that can't be read explains nothing.
            with suppress(ProblemError):
                if name not in self._read:
                    self._read[name] = any_table(sheet_named(self._workbook, name), has_header=True)
                yield name, self._read[name]
