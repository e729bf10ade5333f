"""Types of card in the editor: giving one a layout of its own, and taking that away."""

from collections import Counter
from collections.abc import Collection

from cardgen.app.editor.session import OpenDeck, Session
from cardgen.app.guarded_writes import spare_name
from cardgen.app.project_files import Change, Changes, contents
from cardgen.app.requests import Json
from cardgen.app.settings import settings_change
from cardgen.decks.card_types import type_key
from cardgen.decks.kinds import PieceKind
from cardgen.decks.model import Card
from cardgen.decks.roles import Role
from cardgen.decks.settings import FACE_FRONT, DeckSetting
from cardgen.designs import PLAIN
from cardgen.designs.layouts import design_files
from cardgen.names import listed
from cardgen.problems import ProblemError
from cardgen.sheets import headings
from cardgen.sheets.table import Column

_MOST_TYPES, _LONGEST_TYPE = 24, 40


def types_shown(opened: OpenDeck, index: int, side: str) -> Json:
    """For each column that could pick the layouts, its values, each with its first card."""
    deck, own = opened.deck, own_layout(opened, index, side)
    is_in_use = any(type_layouts(opened, each) for each in ("front", "back"))
    columns = [deck.layout_column] if deck.layout_column and is_in_use else _candidates(opened)
    row = opened.cards[index][1].row
    return {
        "columns": [
            {
                "name": column.name,
                "value": row.at(column).text if row else "",
                "values": _values(opened, column, side),
            }
            for column in columns
        ],
        "has_own": own is not None,
        "has_others": any(related_layouts(opened, index, side)),
    }


def _candidates(opened: OpenDeck) -> list[Column]:
    """Returns the columns that sort the cards into a few kinds, the likeliest first."""
    deck, table = opened.deck, opened.deck.table
    if not table or deck.kind is PieceKind.BOARD:
        return []
    kinds = deck.reading.roles.all(Role.KIND, Role.COLOR) if deck.reading else []
    found = []
    for column in table.columns:
        cells = table.filled(column)
        counts = Counter(cell.text.casefold() for cell in cells)
        is_named = column in kinds or headings.mentions(column.name, "type", "faction", "machine")
        is_short = all(len(c.text) <= _LONGEST_TYPE and c.number is None for c in cells)
        is_a_kind = is_named or (is_short and 2 * len(counts) <= len(cells))
        if column == deck.layout_column or (is_a_kind and 1 < len(counts) <= _MOST_TYPES):
            found.append(column)

    def doubts(column: Column) -> tuple[bool, ...]:
        is_for_layouts = headings.mentions(column.name, "machine")
        is_a_type = headings.mentions(column.name, "type")
        return column != deck.layout_column, not is_for_layouts, not is_a_type, column not in kinds

    return sorted(found, key=doubts)


def _values(opened: OpenDeck, column: Column, side: str) -> list[Json]:
    firsts: dict[str, Json] = {}
    for index, (_, card) in enumerate(opened.cards):
        text = card.row.at(column).text if card.row else ""
        if text.casefold() not in firsts and len(firsts) <= 2 * _MOST_TYPES:
            has_own = own_layout(opened, index, side) is not None
            firsts[text.casefold()] = {"value": text, "card": index, "has_own": has_own}
    return list(firsts.values())


def own_layout(opened: OpenDeck, index: int, side: str) -> str | None:
    """Returns the layout that this card has through its type, if it has one."""
    card = opened.cards[index][1]
    name = card.own_back if side == "back" else card.own_front
    return name if name not in ("", FACE_FRONT) and opened.engine.folder.has_layout(name) else None


def type_layouts(opened: OpenDeck, side: str) -> list[str]:
    names = (f"{name}-{side}.xml" for name in dict.fromkeys(opened.deck.types.values()))
    return list(filter(opened.engine.folder.has_layout, names))


def related_layouts(opened: OpenDeck, index: int, side: str) -> list[str]:
    """Returns the layouts that the deck's other types have for this side."""
    decks = opened.layout_of(index, side, is_the_decks=True)
    names = [*type_layouts(opened, side), *([decks] if decks else [])]
    own = opened.layout_of(index, side)
    return [name for name in names if name != own and not name.startswith("plain/")]


def cards_like(opened: OpenDeck, index: int, column: Column) -> list[Card]:
    row = opened.cards[index][1].row
    value = row.at(column).text.casefold() if row else ""
    return [c for c in opened.deck.cards if c.row and c.row.at(column).text.casefold() == value]


def own_layout_changes(
    session: Session, opened: OpenDeck, index: int, side: str, heading: str
) -> tuple[Changes, str]:
    """The type starts from a copy of the layout that it has now."""
    deck, files, row = opened.deck, session.files, opened.cards[index][1].row
    if not (deck.table and row):
        raise ProblemError("these pieces have no types", hint="choose a deck of cards")
    column = deck.table.column(heading)
    if not (value := row.at(column).text):
        raise ProblemError(f"this card has nothing under {heading}", hint="choose another card")
    is_chosen = column == deck.layout_column
    name = deck.types.get(value) if is_chosen else f"{deck.design}-{type_key(value)}"
    if not name or any(name == other.design for other in opened.game.decks.values()):
        message = f"another deck's layouts have the name that those of {value} would need"
        raise ProblemError(message, hint="rename that deck, or this type")
    if not (source := opened.layout_of(index, side)):
        raise ProblemError("these cards have no back", hint="design one for the deck first")
    text = opened.layout_text(source)
    if source.startswith("plain/"):
        made = design_files(deck, PLAIN, cards=cards_like(opened, index, column))
        text = (made.back if side == "back" else made.front) or text
    changes: Changes = {}
    if not (path := files.layout(f"{name}-{side}.xml")).exists():
        changes[path] = Change(None, text.encode())
    if not is_chosen:
        values = {DeckSetting.LAYOUT_COLUMN: column.name}
        changes[files.settings] = settings_change(
            files, [(d.settings, values) for d in opened.sharing]
        )
    notice = f"{value} cards now have their own {side}."
    return changes, notice + " It shows their type while they are face down." * (side == "back")


def shared_layout_changes(
    session: Session, opened: OpenDeck, index: int, side: str
) -> tuple[Changes, str]:
    """The type takes the deck's layout again. Its own is kept aside, if it differs."""
    name, decks = own_layout(opened, index, side), opened.layout_of(index, side, is_the_decks=True)
    if name is None:
        return {}, ""
    path = session.files.layout(name)
    before = contents(path)
    if decks and before == opened.layout_text(decks).encode():
        return {path: Change(before, None)}, ""
    spare = spare_name(path)
    changes = {spare: Change(None, before), path: Change(before, None)}
    return changes, f"Its own is kept as {spare.name}. Designs offers it again."


def passed_over_notice(opened: OpenDeck, side: str, layouts: Collection[str]) -> list[str]:
    """Says which types an edit for all of them did not change."""
    types = {f"{name}-{side}.xml": value for value, name in opened.deck.types.items()}
    names = sorted(types.get(layout, f"the deck's {side}") for layout in layouts)
    notice = f"Not changed for {listed(names)}, where that is missing or was already different."
    return [notice] if names else []
