"""The files that a design makes for a deck: its front, back and box, and their theme."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.decks.kinds import PieceKind
from cardgen.decks.model import Card, Deck
from cardgen.decks.plain.colors import colors_for
from cardgen.decks.plain.layout_columns import back_columns
from cardgen.decks.roles import Role
from cardgen.designs import BLANK, DESIGNS, PLAIN
from cardgen.designs.filling import filled, slots_in
from cardgen.designs.palettes import palette_called, theme_text
from cardgen.designs.pieces import piece_layouts
from cardgen.designs.plain import plain_design
from cardgen.designs.slots import Slots
from cardgen.designs.sources import THEME, source, with_parts, with_variables
from cardgen.designs.suits import take_suits
from cardgen.layout.editing import logic
from cardgen.layout.editing.document import document_of
from cardgen.names import normalised
from cardgen.play.game import Cut, Size
from cardgen.sheets import headings

_SMALLEST_CARD = 35
"""A piece with a shorter side is laid out as a token."""
_MOST_COLORS = 10
_ON_A_BOX = (None, "box", "no back and no runs on")
_ANY_DECK = ("cards", "deck", "allcards", "cardlist")
"""A deck of such a name, or of its file's, goes by its game's title."""


class DesignFiles(NamedTuple):
    """Each is empty if the design has none for this deck."""

    front: str
    back: str
    box: str = ""
    theme: str = ""
    theme_name: str = ""


def can_have_designs(deck: Deck) -> bool:
    """Only a deck whose columns cardgen has worked out can."""
    return bool(deck.reading and deck.parts and deck.cards)


def is_a_token(size: Size) -> bool:
    return size.cut is not Cut.RECTANGLE or min(size.width, size.height) < _SMALLEST_CARD


def theme_name(deck: Deck, design: str) -> str:
    return f"{deck.design}-{design}.toml"


def design_files(
    deck: Deck, design: str, palette: str | None = None, cards: Sequence[Card] = ()
) -> DesignFiles:
    """`cards` are those that it is for, if not the whole deck."""
    assert design in DESIGNS
    assert deck.table and deck.reading
    if deck.kind is not PieceKind.CARDS and design != BLANK:
        files = DesignFiles(*piece_layouts(deck, design))
    else:
        files = _plain(deck, cards) if design == PLAIN else _filled(deck, design, cards)
    back_text, back_art = back_columns(deck.table, deck.reading.roles)
    if deck.kind is PieceKind.CARDS and back_art and not back_text:
        # A picture of the whole back needs no design.
        files = files._replace(back="")
    elif deck.kind is not PieceKind.CARDS and not deck.reading.roles.all(Role.BACK):
        files = files._replace(back="")
    if design != BLANK:
        front, back = (_only_for(deck.kind, text) for text in files[:2])
        files = files._replace(front=front, back=back)
    if design in (PLAIN, BLANK):
        return files
    name = theme_name(deck, design)
    named = f'theme="{logic.as_text(name, True)}"'
    is_any_deck = normalised(deck.title) in (*_ANY_DECK, normalised(deck.settings.workbook))
    called = "{{ title }}" if is_any_deck else "{{ deck }}"
    front, back, box = (t.replace(THEME, named).replace("{{ deck }}", called) for t in files[:3])
    return DesignFiles(front, back, box, theme_for(deck, design, palette), name)


def _only_for(kind: PieceKind, layout: str) -> str:
    """The deck's Kind may change later, and this layout must then not print."""
    kinds = '"counter", "die"' if kind in (PieceKind.COUNTER, PieceKind.DIE) else f'"{kind}"'
    return layout and f"{{{{ only_for({kinds}) }}}}\n{layout}"


def theme_for(deck: Deck, design: str, palette: str | None) -> str:
    return theme_text(design, palette_called(design, palette), _words_of(deck))


def _plain(deck: Deck, cards: Sequence[Card]) -> DesignFiles:
    front, back, stats = plain_design(deck, Slots(deck, cards, ()))
    slots = Slots(deck, cards, slots_in(front))
    slots.take(stats)
    slots.share_out()
    return DesignFiles(filled(front, slots), filled(back, slots))


def _filled(deck: Deck, design: str, cards: Sequence[Card]) -> DesignFiles:
    is_token = is_a_token(deck.parts[0].size) and design != BLANK
    front, back = source(design, "front"), source(design, "back")
    if is_token:
        token = source(design, "token")
        front = with_parts(token, {"face": source("parts", "token-front")})
        back = with_parts(token, {"face": source("parts", "token-back")})
        back = back.replace("card_color or ", "")
        front, back = (each.replace("EMBLEM", _emblem(design)) for each in (front, back))
    else:
        back = with_parts(back, {"back text": source("parts", "back-text")})
    slots = Slots(deck, cards, slots_in(front))
    if "{% set suit" in front:
        front = with_variables(front, take_suits(slots))
    elif not slots.color and design != BLANK:
        color = _color_by_name(slots)
        front = with_variables(front, color)
        back = with_variables(back, color) if "card_color" in back else back
    slots.share_out()
    box = "" if is_token or design == BLANK else _box(design, slots)
    return DesignFiles(filled(front, slots), filled(back, slots), box)


def _emblem(design: str) -> str:
    """Returns the icon that its cards show when they have none of their own."""
    front = document_of(source(design, "front"))
    icons = (n for n in range(len(front.tags)) if front.attribute(n, "slot") == "icon")
    return next((front.attribute(n, "name") or "" for n in icons), "shape:playing/spade")


def _color_by_name(slots: Slots) -> dict[str, str]:
    """A deck with no names, such as a quiz, is named by its category. That colours it too."""
    values = set(slots.values(slots.name)) if slots.name else set()
    if not (headings.says(slots.name, "type", "faction") and 1 < len(values) <= _MOST_COLORS):
        return {}
    colors = colors_for(values, {})
    by_value = {value: colors[normalised(value)] for value in sorted(values)}
    rule = {"kind": "by", "column": slots.name, "values": by_value, "otherwise": "main"}
    return {"color": logic.expression(rule)}


def _box(design: str, slots: Slots) -> str:
    """A box's front is the cards' back, with the game's title in place of the deck's."""
    back = document_of(source(design, "back").replace(' bleed="yes"', ""))
    shown = [n for n in back.children(0) if back.attribute(n, "needs") in _ON_A_BOX]
    parts = [back.text[slice(*back.tags[number].span)] for number in shown]
    grounds = [
        p for n, p in zip(shown, parts, strict=True) if back.attribute(n, "slot") == "ground"
    ]
    front = "\n".join(parts).replace(' needs="no back and no runs on"', "")
    front = front.replace("\n  ", "\n").replace("{{ deck }}", "{{ title }}")
    box = with_parts(source("parts", "box"), {"front": front, "ground": "\n".join(grounds)})
    return filled(box, slots, ["box"])


def _words_of(deck: Deck) -> str:
    assert deck.table and deck.reading
    unprinted = deck.reading.roles.all(Role.SKIP, Role.ART, Role.FACE, Role.ICON)
    columns = [column for column in deck.table.columns if column not in unprinted]
    cells = (cell.text for column in columns for cell in deck.table.filled(column))
    return "".join((deck.title, *(column.name for column in columns), *cells))
