"""Which file is a workbook's rulebook, and the Game sheet's settings that it names."""

from collections.abc import Mapping, Sequence
from pathlib import Path, PureWindowsPath

from cardgen.files import cannot_read, display_path
from cardgen.names import normalised, quoted
from cardgen.problems import Place, ProblemError
from cardgen.references import VALUE
from cardgen.sheets.cells import Cell

SETTING = "rulebook"
MOST_BYTES = 1_000_000
Settings = Mapping[str, tuple[Cell, Cell]]


def find_rulebook(
    workbook: Path, stems: Sequence[str], settings: Settings, language: str
) -> Path | None:
    """Looks beside the workbook and in the project. `stems` are the workbook's names so far."""
    folders = [
        workbook.parent,
        *[workbook.parent.parent] * (workbook.parent.name == "spreadsheets"),
    ]
    stated = settings[SETTING][1] if SETTING in settings else None
    if stated and normalised(stated.text) in ("none", "no"):
        return None
    is_stated = bool(stated and stated.text.lower().endswith((".md", ".markdown", ".txt")))
    names = [*(f"{stem}-rulebook.md" for stem in stems), "rulebook.md"]
    if stated and is_stated:
        names = [PureWindowsPath(stated.text).name]
    if language:
        names = [*(f"{Path(name).stem}-{language}{Path(name).suffix}" for name in names), *names]
    files = [path for folder in folders for path in sorted(folder.glob("[!.]*.*"))]
    for name in names:
        # Notepad adds .txt, and Windows then hides it.
        for path in files:
            if normalised(path.name) in (normalised(name), normalised(f"{name}.txt")):
                return path
    if stated and is_stated:
        hint = "put it beside the workbook, or in the project's folder"
        raise ProblemError(f"there is no rulebook {quoted(stated.text)}", stated.place, hint)
    return None


def text_of(path: Path) -> str:
    place = Place(display_path(path))
    try:
        if path.stat().st_size > MOST_BYTES:
            message = f"{path.name} is larger than the limit of {MOST_BYTES // 10**6} MB"
            raise ProblemError(message, place, "keep its pictures in files of their own")
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        message = f"{path.name} can't be read as UTF-8 text"
        raise ProblemError(message, place, "save it as plain text, in UTF-8") from error
    except OSError as error:
        raise cannot_read(path, error) from error


def settings_named_in(path: Path | None) -> set[str]:
    """These are no slips on the Game sheet, whatever the game's rules know."""
    try:
        return {SETTING, *map(normalised, VALUE.findall(text_of(path) if path else ""))}
    except ProblemError:  # its own deck reports that
        return {SETTING}
