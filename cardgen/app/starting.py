"""Making a project of the folder: from a bundled game, a dropped sheet or a link."""

import re
from pathlib import Path

from cardgen.app.project_files import contents, spare_name
from cardgen.files import display_path, file_name, write_whole
from cardgen.problems import ProblemError
from cardgen.project import linked_sheets, scaffold
from cardgen.project.folder import Folder
from cardgen.project.settings_file import FILE
from cardgen.sheets.workbook import is_workbook


def from_game(folder: Folder, name: str) -> str:
    scaffold.start(folder.root, scaffold.bundled_game(name))
    return "It is now in this folder, to change as you like."


def from_link(folder: Folder, link: str) -> str:
    if not linked_sheets.is_link(link):
        raise ProblemError("that is not a link", hint="copy the sheet's whole address")
    files = linked_sheets.project_files(link, _bare_project)
    scaffold.start(folder.root, files)
    return "Go on editing the sheet where it is, and choose Pull to see your changes."


def from_file(folder: Folder, name: str, data: bytes) -> str:
    """Dropped again, it takes the place of its copy, which is kept aside."""
    name = file_name(name)
    first = re.sub(r" ?\(\d+\)(?=\.\w+$)", "", name)  # as a browser numbers a second download
    name = first if (folder.root / "spreadsheets" / first).exists() else name
    with linked_sheets.opened_copy(name, data) as copy:
        if not is_workbook(copy):
            raise ProblemError(f"{name} is not a spreadsheet", hint="use .xlsx, .ods, .xls or .csv")
        files, path = _bare_project(copy), folder.root / "spreadsheets" / copy.name
    if (old := contents(path)) not in (None, data):
        assert old is not None
        write_whole(kept := spare_name(folder.data_folder / "replaced" / path.name), old)
        write_whole(path, data)
        return f"{display_path(path)} is replaced. The old one is in {display_path(kept.parent)}."
    scaffold.start(folder.root, files)
    return f"It is copied to {display_path(path)}. Edit that copy, or drop yours here again."


def _bare_project(workbook: Path) -> scaffold.Files:
    """Its design is chosen in the editor."""
    return {f"spreadsheets/{workbook.name}": workbook.read_bytes(), FILE: scaffold.PRINTER.encode()}
