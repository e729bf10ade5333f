"""Noticing when a workbook, a layout, a picture, a rulebook or the settings are saved."""

import os
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

import watchfiles

from cardgen.layout.assets.picture_search import ART_FOLDERS, PICTURE_SUFFIXES, other_folders
from cardgen.project import memory_file
from cardgen.project.folder import Folder
from cardgen.project.settings_file import is_settings_file
from cardgen.sheets.workbook import is_workbook

_MOST_OTHERS = 100


def saves(
    folder: Folder, workbooks: Sequence[Path], stop: threading.Event | None = None
) -> Iterator[set[Path]]:
    """The files that each save changed. An empty set comes first, once watching has begun."""
    stop, root = stop or threading.Event(), folder.root.resolve()
    named, layouts = {path.resolve() for path in workbooks}, root / "layouts"

    def matters(_: object, name: str) -> bool:
        path = Path(name)
        if path.is_relative_to(layouts) or path.name in ART_FOLDERS:
            return not path.name.startswith(".") and not path.name.endswith("~")
        if path.suffix.lower() in PICTURE_SUFFIXES:
            return not path.name.startswith(".")
        if path.suffix.lower() in (".md", ".markdown") or path.name.lower().endswith(".md.txt"):
            return True
        is_own = not named and path.parent in (root, root / "spreadsheets") and is_workbook(path)
        is_settings = path.parent == root and (
            is_settings_file(path) or path.name == memory_file.FILE
        )
        return is_own or is_settings or path in named or path == root / "spreadsheets"

    def folders() -> set[Path]:
        # Folders, since editors save by replacing a file; and not recursively, for the project
        # may be somebody's whole home folder.
        beside = {root / "spreadsheets", *(path.parent for path in named)}
        art = (home / name for home in (root, *beside) for name in ART_FOLDERS)
        others = sorted(each for home in (root, *beside) for each in other_folders(home))
        wanted = {root, layouts, *layouts.rglob("*"), *beside, *art, *others[:_MOST_OTHERS]}
        return {each for each in wanted if os.access(each, os.R_OK) and each.is_dir()}

    while not stop.is_set():
        watched, is_fresh = folders(), True
        for changed in watchfiles.watch(
            *watched,
            watch_filter=matters,
            recursive=False,
            ignore_permission_denied=True,
            step=20,
            stop_event=stop,
            rust_timeout=200,
            yield_on_timeout=True,
        ):
            # A folder that was replaced, as from a backup, is no longer the one being watched.
            if folders() != watched or any(Path(name) in watched for _, name in changed):
                break
            if changed or is_fresh:
                yield set() if is_fresh else {Path(name) for _, name in changed}
            is_fresh = False
