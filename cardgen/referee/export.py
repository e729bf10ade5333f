"""A game as a workbook for its designer."""

import io
from datetime import datetime

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font, PatternFill

from cardgen.games.settings import setting_name, setting_text
from cardgen.referee.refereed import Refereed, Sheets
from cardgen.referee.store import Saved

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_FORMAT = 2


def exported(saved: Saved, refereed: Refereed) -> bytes:
    states, moves = refereed.replay(saved)
    players, result = refereed.summary(states[-1])
    settings = states[-1].settings._asdict()
    sheets: Sheets = {
        "Game": [
            ("Item", "Value"),
            ("Title", saved.title),
            ("Started", _moment(saved.started)),
            ("Players", players),
            ("Result", result or "Not finished"),
            *(
                (setting_name(name), setting_text(v) if isinstance(v, bool) else v)
                for name, v in settings.items()
            ),
            ("Export Format", _FORMAT),
        ],
        **refereed.export(states, moves),
        "Notes": [
            ("When", "Who", "Note"),
            *((_moment(n.at), n.author, n.text) for n in saved.notes),
        ],
    }
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(
                [ILLEGAL_CHARACTERS_RE.sub("", v) if isinstance(v, str) else v for v in row]
            )
        for column in sheet.columns:
            for cell in column:
                if isinstance(cell.value, str):
                    cell.data_type = "s"  # or a name that starts with = would be a formula
            column[0].font = Font(bold=True, color="FFFFFF")
            column[0].fill = PatternFill("solid", fgColor="26233A")
            longest = max(len(str(cell.value or "")) for cell in column)
            sheet.column_dimensions[column[0].column_letter].width = min(70, longest + 4)
        sheet.freeze_panes = "A2"
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds))
