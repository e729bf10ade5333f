from pathlib import Path

import pytest

from cardgen.layout.engine import LayoutEngine, PieceSpec
from cardgen.layout.outline import Outline
from cardgen.project.folder import Folder
from cardgen.sheets.table_finder import any_table
from cardgen.sheets.workbook import Workbook
from tests.support import write, write_book


@pytest.fixture
def lay():
    """Lays out one card, whose cells are given by column, through a layout's inside."""

    def lay_out(inside, back=None, low_ink=False, code="", **cells):
        write("layouts/front.xml", f'<card version="1">\n{inside}\n</card>')
        write("layouts/back.xml", f"<card>{back}</card>")
        cells = {"Name": "Imp", **cells}
        book = Workbook(write_book("a.xlsx", Deck=[list(cells), list(cells.values())]))
        [row] = any_table(book.sheet("Deck"), has_header=True).rows
        design = PieceSpec("front.xml", back and "back.xml", Outline(63.0, 88.0))
        engine = LayoutEngine(Folder(Path.cwd()).layouts(), low_ink)
        return engine.lay_out(engine.boxes(design, row, code))

    return lay_out
