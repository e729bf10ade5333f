"""Views as the bytes that a browser gets. Every host uses this."""

import io
import json
import secrets
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader

from cardgen.play.game import AnyGame
from cardgen.play.settings import is_brief, setting_name, setting_text
from cardgen.referee.game_pages import rules_and_pages
from cardgen.referee.views import (
    Json,
    Page,
    PlainText,
    Redirect,
    Sheets,
    Spreadsheet,
    TextFile,
    View,
)
from cardgen.web.templates import page_templates

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes = b""


class Renderer:
    def __init__(
        self,
        games: Mapping[str, AnyGame],
        icons: Callable[[str], str | None],
        is_site: bool = False,
        has_rules_page: bool = False,
    ) -> None:
        folders = {name: rules_and_pages(game).pages.folder for name, game in games.items()}
        of_games = {name: FileSystemLoader(path / "templates") for name, path in folders.items()}
        own = FileSystemLoader(Path(__file__).parent / "templates")
        self.static_folders = {
            name: path / "static" for name, path in folders.items() if (path / "static").is_dir()
        }
        self._templates = page_templates(ChoiceLoader([own, PrefixLoader(of_games)]), icons)
        self._templates.globals |= {
            "nonce": lambda: secrets.token_hex(6),
            "is_brief": is_brief,
            "setting_name": setting_name,
            "setting_text": setting_text,
            "styled_games": list(self.static_folders),
            "is_site": is_site,
            "has_rules_page": has_rules_page,
            "root": "" if is_site else "/",
            "shared": "../" if is_site else "/",
            "refusal": "",
            "links": (),
        }

    def reply(self, view: View) -> Reply:
        match view:
            case Page():
                return _text(view.status, "text/html", self._html(view))
            case Redirect():
                return Reply(303, {"location": view.path})
            case PlainText():
                return _text(200, "text/plain", view.text)
            case Json():
                values = {
                    name: self._html(value) if isinstance(value, Page) else value
                    for name, value in view.values.items()
                }
                body = json.dumps(values).encode()
                return Reply(view.status, {"content-type": "application/json"}, body)
            case Spreadsheet():
                return _download(view.file_name, _XLSX, _workbook(view.sheets))
            case TextFile():
                return _download(view.file_name, "text/plain", view.text.encode())

    def _html(self, page: Page) -> str:
        return self._templates.get_template(page.template).render(page.variables)


def _text(status: int, kind: str, text: str) -> Reply:
    return Reply(status, {"content-type": f"{kind}; charset=utf-8"}, text.encode())


def _download(name: str, kind: str, body: bytes) -> Reply:
    saved_as = f'attachment; filename="{name}"'
    return Reply(200, {"content-type": kind, "content-disposition": saved_as}, body)


def _workbook(sheets: Sheets) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font, PatternFill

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
