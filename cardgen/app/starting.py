"""Making a project of the folder: from a bundled game, a dropped sheet or a link."""

import re
import time
from pathlib import Path
from typing import NamedTuple

from cardgen.app.guarded_writes import spare_name
from cardgen.app.project_files import contents
from cardgen.files import display_path, file_name, write_whole
from cardgen.problems import ProblemError
from cardgen.project import linked_sheets, scaffold
from cardgen.project.folder import Folder, workbooks_in
from cardgen.project.settings_file import FILE, read_links, settings_path
from cardgen.project.settings_writer import settings_text, with_used, without_link
from cardgen.sheets.workbook import is_workbook

_MOST_OFFERED = 8


def from_game(folder: Folder, name: str) -> str:
    scaffold.start(folder.root, scaffold.bundled_game(name))
    return "It is now in this folder, to change as you like."


def from_link(folder: Folder, link: str) -> str:
    if not linked_sheets.is_link(link):
        raise ProblemError("that is not a link", hint="copy the sheet's whole address")
    files = linked_sheets.project_files(link, _bare_project)
    scaffold.start(folder.root, files)
    return "Go on editing the sheet where it is, and choose Pull to see your changes."


def from_file(folder: Folder, name: str, data: bytes, is_alone: bool = True) -> str:
    """Dropped again, it takes the place of its copy, which is kept aside."""
    name = file_name(name)
    first = re.sub(r" ?\(\d+\)(?=\.\w+$)", "", name)  # as a browser numbers a second download
    own = folder.own_workbooks() if folder.has_own_workbooks else []
    name = first if is_alone and first in (each.name for each in own) else name
    with linked_sheets.opened_copy(name, data) as copy:
        if not is_workbook(copy):
            raise ProblemError(f"{name} is not a spreadsheet", hint="use .xlsx, .ods, .xls or .csv")
        files, path = _bare_project(copy), folder.root / "spreadsheets" / copy.name
    used = [each for each in folder.used if each.stem.casefold() == path.stem.casefold()]
    if used and contents(used[0]) == data:
        return f"{used[0].name} is here already."
    # One of the same name and another ending would be built into the same folder.
    namesakes = [each for each in own if each.stem.casefold() == path.stem.casefold()]
    if gone := [each for each in namesakes if (each, contents(each)) != (path, data)]:
        for each in gone:
            remove(folder, each, keeps_link=each == path)
        write_whole(path, data)
        return f"{gone[0].name} is replaced. Sheet can bring the old one back."
    scaffold.start(folder.root, files)
    return f"It is copied to {display_path(path)}. Edit that copy, or drop yours here again."


def use(folder: Folder, name: str) -> str:
    """The workbook stays where it is, in the project's folder."""
    own = folder.own_workbooks() if folder.has_own_workbooks else []
    for each in own:
        if each.stem.casefold() == Path(name).stem.casefold() and each != folder.root / name:
            remove(folder, each)
    _set_used(folder, [*(each.name for each in folder.used if each.is_file()), name])
    return "Edit it where it is. Each save shows here."


def remove(folder: Folder, path: Path, keeps_link: bool = False) -> str:
    if path in folder.used:
        # An empty spreadsheets folder keeps the bundled games from standing in.
        (folder.root / "spreadsheets").mkdir(exist_ok=True)
        _set_used(folder, [each.name for each in folder.used if each != path])
        return f"{path.name} is no longer used. The file is where it was."
    write_whole(spare_name(folder.replaced / path.name), path.read_bytes())
    path.unlink()
    if not keeps_link and (link := read_links(folder.root).get(path.name)):
        text = without_link(settings_text(folder.root), path.name)
        write_whole(settings_path(folder.root), text.encode())
        return f"{path.name} is removed, and so is its link: {link[0]}"
    return f"{path.name} is removed. You can bring it back here."


def bring_back(folder: Folder, name: str) -> str:
    kept = next((each for each in workbooks_in(folder.replaced) if each.name == name), None)
    if not kept:
        raise ProblemError(f"{name} is no longer there", hint="reload the page")
    from_file(folder, first := _first_name(kept), kept.read_bytes())
    kept.unlink()
    return f"{first} is back."


class Spare(NamedTuple):
    loose: list[str]
    """The workbooks in the project's folder that it does not use."""
    replaced: list[tuple[str, str, str]]
    """Each one's file, its own name, and when it was set aside. The latest comes first."""


def spare_workbooks(folder: Folder) -> Spare:
    loose = [each.name for each in workbooks_in(folder.root) if each not in folder.used]
    kept = sorted(((p.stat().st_mtime, p) for p in workbooks_in(folder.replaced)), reverse=True)
    replaced = [
        (path.name, _first_name(path), time.strftime("%d %b, %H:%M", time.localtime(at)))
        for at, path in kept[:_MOST_OFFERED]
    ]
    return Spare(loose, replaced)


def _first_name(kept: Path) -> str:
    return re.sub("-(old|pulled)[0-9]*$", "", kept.stem) + kept.suffix


def _set_used(folder: Folder, names: list[str]) -> None:
    path = settings_path(folder.root)
    text = settings_text(folder.root) if path.exists() else scaffold.PRINTER
    write_whole(path, with_used(text, list(dict.fromkeys(names))).encode())


def _bare_project(workbook: Path) -> scaffold.Files:
    """Its design is chosen in the editor."""
    return {f"spreadsheets/{workbook.name}": workbook.read_bytes(), FILE: scaffold.PRINTER.encode()}
