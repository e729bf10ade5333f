"""Cells that find a picture, although it may not be the one that they mean."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path, PureWindowsPath

from cardgen.files import display_path
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.assets.picture_search import ART_FOLDERS, PICTURE_SUFFIXES
from cardgen.names import quoted
from cardgen.problems import Problem, warning
from cardgen.sheets.cells import Cell, place_of


def doubtful_pictures(cells: list[Cell], folder: LayoutFolder) -> list[Problem]:
    by_name = {cell.text: cell for cell in reversed(cells) if cell.text not in folder.pasted}
    by_file: dict[Path, list[Cell]] = {}
    for name, cell in reversed(by_name.items()):
        if path := folder.picture_or_none(name):
            by_file.setdefault(path, []).append(cell)
    return [*_of_different_folders(by_file), *_of_several_endings(by_file)]


def _of_different_folders(by_file: dict[Path, list[Cell]]) -> Iterator[Problem]:
    """heroes/knight.png and villains/knight.png both fall back on a lone knight.png."""
    for path, cells in by_file.items():
        by_folder = {PureWindowsPath(cell.text).parent.name.casefold(): cell for cell in cells}
        named = [cell for name, cell in by_folder.items() if name not in ("", *ART_FOLDERS)]
        if len(named) > 1:
            one, other = (quoted(cell.text) for cell in named[:2])
            message = f"{one} and {other} both print {display_path(path)}"
            hint = "add each picture inside its own folder"
            yield warning(message, place_of(named), hint, "one picture for two")


def _of_several_endings(by_file: dict[Path, list[Cell]]) -> Iterator[Problem]:
    @cache
    def pictures_by_stem(folder: Path) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for path in sorted(folder.iterdir()):
            if path.suffix.lower() in PICTURE_SUFFIXES:
                found.setdefault(path.stem, []).append(path)
        return found

    for path, cells in by_file.items():
        bare = [cell for cell in cells if not cell.text.lower().endswith(PICTURE_SUFFIXES)]
        alike = pictures_by_stem(path.parent).get(path.stem, ()) if bare else ()
        if other := next((each for each in alike if each != path), None):
            message = f"{quoted(bare[0].text)} prints {path.name}, and not {other.name}"
            hint = "type the ending that you mean, or delete the other picture"
            yield warning(message, place_of(bare), hint, "two endings")
