"""What the rows of counters, dice and standees mean, beyond what a card's would."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from msgspec import structs

from cardgen.decks.kinds import PieceKind, kind_called
from cardgen.decks.memory import DeckMemory
from cardgen.decks.model import Card
from cardgen.decks.plain.picture_guesses import Pictures
from cardgen.decks.roles import Role, Roles
from cardgen.decks.settings import DeckSetting, DeckSettings
from cardgen.names import counted, listed, normalised
from cardgen.play.game import CUBE
from cardgen.problems import Problem, warning
from cardgen.sheets import contents, headings
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Column, Table

NAMES_THE_DIE, NUMBERS_THE_FACES = "names the die", "numbers the faces"
_REAL_DICE = (2, 3, 4, 6, 8, 10, 12, 20)
_DIE_HEADING = re.compile("(which)?(die|dice)(name|type|kind|id|no|number|set)?")
_FACE_HEADINGS = {"face", "side", "result"}
TWO_SIDED = (PieceKind.COUNTER, PieceKind.STANDEE)


def memory_for_kind(memory: DeckMemory, settings: DeckSettings) -> DeckMemory:
    """What was guessed of a sheet as cards is guessed again once it is a die, say."""
    is_stated = not settings.given.keys().isdisjoint((DeckSetting.KIND, DeckSetting.GRID))
    kind = str(settings.kind) if is_stated and settings.kind is not PieceKind.CARDS else ""
    if kind == memory.kind or memory.name_is_in_codes is not None:
        return memory
    skipped = {heading: role for heading, role in memory.columns.items() if role is Role.SKIP}
    others = [*memory.other_columns, *(each for each in memory.columns if each not in skipped)]
    return structs.replace(memory, kind=kind, columns=skipped, other_columns=others, without=[])


def notes_on_kind(settings: DeckSettings) -> list[str]:
    likely = kind_called(settings.name)
    is_unset = settings.given.keys().isdisjoint((DeckSetting.KIND, DeckSetting.SIZE))
    if likely in (None, settings.kind) or not is_unset:
        return []
    return [f"it prints as cards, unless you set its Kind to {likely}"]


def die_columns(table: Table) -> dict[Column, str]:
    """Returns the columns that say where a face goes, each with why it does not print."""
    found = {}
    for column in table.columns:
        cells = table.filled(column)
        keys = {normalised(column.name), normalised(table.first_heading(column))}
        is_repeated = len({cell.text for cell in cells}) < len(table.rows)
        if any(map(_DIE_HEADING.fullmatch, keys)) and cells and is_repeated:
            found[column] = NAMES_THE_DIE
        elif keys & _FACE_HEADINGS and _counts_up([cell.number for cell in cells]):
            found[column] = NUMBERS_THE_FACES
    others = (c for c in table.columns if c not in found and not headings.says(c.name, "copies"))
    if any(table.filled(each) for each in others if not headings.says(each.name, "private")):
        return found
    return {
        column: why
        for column, why in found.items()
        if why == NAMES_THE_DIE and found.keys() - {column}
    }


def _counts_up(numbers: Sequence[float | None]) -> bool:
    """Each die may start from 1 again."""
    before = [0, *numbers]
    return bool(numbers) and all(
        n in (1, (last or 0) + 1) for last, n in zip(before, numbers, strict=False)
    )


def face_names(table: Table, free: Sequence[Column]) -> list[Column] | None:
    """Returns a die's column of words such as Hit and Miss, unless another is headed Name."""
    if any(headings.says(column.name, "name") for column in free):
        return None
    headed = (column for column in free if normalised(column.name) in _FACE_HEADINGS)
    return [each for each in headed if any(map(contents.is_words, table.filled(each)))][:1] or None


def is_notes(column: Column) -> bool:
    """On a card they may be rules, but a piece has no room for those."""
    return headings.is_exactly(column.name, "notes") or normalised(column.name) == "remarks"


def back_headed(free: list[Column]) -> list[Column]:
    """A piece's other side may have its own Back Value or Back Icon."""
    return [column for column in free if headings.mentions(column.name, "back")]


def coloring_column(kind: PieceKind, table: Table, roles: Roles) -> Column | None:
    """Pieces that no column colours are told apart by their names, and dice by theirs."""
    name = roles.one(Role.NAME)
    if kind is PieceKind.DIE:
        return _die_column(roles)
    if kind is PieceKind.BOARD and name:
        texts = [cell.text for cell in table.filled(name)]
        return name if len(set(texts)) < len(texts) or roles.one(Role.COPIES) else None
    return name if kind in TWO_SIDED else None


def columns_to_print(
    columns: dict[str, Any], table: Table, roles: Roles, late: Collection[str]
) -> dict[str, Any]:
    """A piece that is red need not say so. The `late` columns came after its design."""

    def is_a_color(cell: Cell) -> bool:
        return normalised(cell.text) in headings.color_words()

    kinds = [
        c.name for c in roles.all(Role.KIND) if contents.share(table.filled(c), is_a_color) < 1
    ]
    lists = {"kinds": kinds} | {name: columns[name] for name in ("stats", "more", "body")}
    return columns | {name: [n for n in own if n not in late] for name, own in lists.items()}


def _die_column(roles: Roles) -> Column | None:
    return next((each for each, why in roles.reasons.items() if why == NAMES_THE_DIE), None)


def with_backs(
    cards: Sequence[Card], roles: Roles, has_own_back: bool, pictures: Pictures
) -> list[Card]:
    """A piece that has nothing for its back shows its front there."""
    columns = roles.all(Role.BACK)

    def with_back(card: Card) -> Card:
        assert card.row
        cells = {each: cell for each in columns if not (cell := card.row.at(each)).is_blank}
        icons = {
            column.name: cell.text
            for column, cell in cells.items()
            if contents.is_words(cell) and not contents.is_file(cell)
            if cell.text.islower() or headings.mentions(column.name, "icon")
            if pictures.has_icon(cell.text)
        }
        variables = {**card.variables, "back_icon": next(iter(icons), ""), "lacks_back": not cells}
        repeats = not cells and bool(columns or not has_own_back)
        return replace(card, variables=variables, repeats_front=repeats)

    return list(map(with_back, cards))


def as_dice(
    faces: Sequence[Card], roles: Roles, settings: DeckSettings
) -> tuple[list[Card], list[str], list[Problem]]:
    """Returns the faces, each with its die; a note on what they make; and any warning."""
    column, by_name = _die_column(roles), dict[str, list[Card]]()
    name = ""
    for face in faces:
        assert face.row
        # A die's name may be typed only beside its first face.
        name = face.row.at(column).text or name if column else ""
        by_name.setdefault(normalised(name), []).append(replace(face, die=name or settings.name))
    placed, made, problems = [], [], []
    for own in by_name.values():
        dice = [die for die in _split(own) for _ in range(settings.sets)]
        for number, die in enumerate(dice, 1):
            title = own[0].die + f" {number}" * (len(dice) > 1)
            placed += [replace(face, die=title, sides=len(die)) for face in die]
        sides = len(dice[0])
        called = f" ({own[0].die})" if column else ""
        made.append(f"{counted(len(dice), 'die', 'dice')} of {counted(sides, 'face')}{called}")
        if sides not in _REAL_DICE:
            assert own[0].row
            message = f"{own[0].die} has {counted(sides, 'face')}, so there is no net to fold"
            hint = "give it six, with a row for each or with their number under Qty"
            problems.append(warning(message, own[0].row.place, hint))
    return _renumbered(placed), [f"makes {listed(made)}"] if made else [], problems


def _split(faces: Sequence[Card]) -> list[list[Card]]:
    """Six faces with two copies of each are two dice."""
    counts = Counter(face.row for face in faces)
    if len(counts) != CUBE or len(set(counts.values())) > 1:
        return [list(faces)]
    dice = len(faces) // CUBE
    return [list(faces[first::dice]) for first in range(dice)]


def _renumbered(faces: Sequence[Card]) -> list[Card]:
    copies, numbered = Counter[str](), []
    for face in faces:
        copies[face.identity] += 1
        numbered.append(replace(face, copy=copies[face.identity]))
    return numbered
