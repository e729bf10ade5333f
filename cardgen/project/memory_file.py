"""The files of a project's memory: one for the designer to read, and the cells in .cardgen."""

import tomllib
from collections.abc import Mapping
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cardgen.decks.memory import SeenTable, WorkbookMemory, first_name
from cardgen.files import cannot_read, display_path, fingerprint, typed_text, write_whole
from cardgen.problems import Place, ProblemError

FILE = "cardgen-remembered.toml"
VERSION = 1
_INTRODUCTION = """\
# How cardgen read your sheets when they were last printed or designed. It goes by this from then
# on, so that a new row or a new name changes no other card. Keep it with the project.
#
# A setting in cardgen.toml or on a Decks sheet overrules it. To have a column guessed afresh,
# delete its line here.

"""


class _Remembered(Struct):
    version: int = VERSION
    workbooks: dict[str, WorkbookMemory] = {}


class _Seen(Struct):
    """One workbook's cells, as they were."""

    version: int = VERSION
    samples: dict[str, list[str]] = {}
    tables: dict[str, SeenTable] = {}
    """By the decks' first names."""


def read_memory(root: Path) -> dict[str, WorkbookMemory]:
    """Returns each workbook's memory by its name, without its cells."""
    path = root / FILE
    place = Place(display_path(path))
    try:
        stored = tomllib.loads(typed_text(path)) if path.exists() else {}
        _require_known(stored.get("version", VERSION), place)
        return msgspec.convert(stored, _Remembered).workbooks
    except OSError as error:
        raise cannot_read(path, error) from error
    except ValueError as error:
        hint = "mend it, or restore it from a backup. Without it, cardgen guesses afresh"
        raise ProblemError(f"{FILE} can't be read: {error}", place, hint) from error


def _require_known(version: object, place: Place) -> None:
    if isinstance(version, int) and version > VERSION:
        raise ProblemError("this was written by a newer cardgen", place, "install a newer cardgen")


def _seen_path(data_folder: Path, name: str, memory: WorkbookMemory) -> Path:
    key = first_name(name, memory.former_names)
    return data_folder / "seen" / f"{fingerprint(ascii(key).encode())}.json"


def with_cells(data_folder: Path, name: str, memory: WorkbookMemory) -> WorkbookMemory:
    """Returns this memory, with the cells that were last seen."""
    path = _seen_path(data_folder, name, memory)
    place = Place(display_path(path))
    try:
        seen = msgspec.json.decode(path.read_bytes(), type=_Seen) if path.exists() else _Seen()
    except OSError as error:
        raise cannot_read(path, error) from error
    except ValueError as error:
        hint = "restore it from a backup, or move it aside"
        raise ProblemError(f"{path.name} is damaged", place, hint) from error
    _require_known(seen.version, place)
    decks = {
        name: replace(deck, seen=seen.tables.get(first_name(name, deck.former_names)))
        for name, deck in memory.decks.items()
    }
    return replace(memory, decks=decks, samples=seen.samples)


def write_cells(data_folder: Path, name: str, memory: WorkbookMemory) -> None:
    tables = {first_name(n, d.former_names): d.seen for n, d in memory.decks.items() if d.seen}
    data = msgspec.json.encode(_Seen(VERSION, memory.samples, tables))
    path = _seen_path(data_folder, name, memory)
    if not path.exists() or path.read_bytes() != data:
        write_whole(path, data)


def write_memory(root: Path, workbooks: Mapping[str, WorkbookMemory]) -> None:
    visible = {name: _without_cells(memory) for name, memory in sorted(workbooks.items())}
    stored, before = (
        msgspec.to_builtins(_Remembered(VERSION, w)) for w in (visible, read_memory(root))
    )
    # The order of a deck's columns counts, and two dicts are equal whatever theirs is.
    if repr(stored) != repr(before):
        import tomlkit

        write_whole(root / FILE, (_INTRODUCTION + tomlkit.dumps(stored)).encode(errors="replace"))


def _without_cells(memory: WorkbookMemory) -> WorkbookMemory:
    decks = {name: replace(deck, seen=None) for name, deck in memory.decks.items()}
    return replace(memory, decks=decks, samples={})
