"""What the editor offers for a deck: its columns, colours, fonts and pictures."""

import re

from cardgen.app.editor.session import OpenDeck, Session
from cardgen.app.requests import Json
from cardgen.card_colors import code_of
from cardgen.decks.model import Deck
from cardgen.decks.plain.colors import colors_for
from cardgen.decks.roles import Role, Roles
from cardgen.decks.settings import DeckSetting
from cardgen.decks.sizes import SIZES
from cardgen.designs import DESIGNS
from cardgen.designs.layouts import can_have_designs
from cardgen.layout.assets.font_files import FONT_SUFFIXES, faces_in
from cardgen.layout.card_context import Assets
from cardgen.names import normalised
from cardgen.problems import ProblemError
from cardgen.resources import FAMILIES, icon_character
from cardgen.sheets import contents, headings
from cardgen.sheets.table import Column, Table

_SAMPLE, _MOST_VALUES, _MOST_PICTURES = 300, 24, 300
_LONG_TEXT = 40
_PART_OF_A_COURT = re.compile("playing/(king-|queen-|jack-|sleeves|cheeks|lips)")
_USUAL_COLORS = "ink muted faint white black reverse cream gold red orange yellow green teal blue"
_USUAL_COLORS += " purple pink brown grey night"


def kind_of(column: Column, table: Table, deck: Deck) -> str:
    """What a column prints as when it is dropped on the card."""
    cells, roles = table.filled(column)[:_SAMPLE], deck.reading.roles if deck.reading else Roles()
    if column == roles.one(Role.ICON):
        return "icon"
    if column == roles.one(Role.ART) or contents.share(cells, contents.is_picture_file) > 0.5:
        return "picture"
    if cells and headings.says(column.name, "icon") and icon_character(cells[0].text):
        return "icon"
    if column == roles.one(Role.NAME) or headings.says(column.name, "name"):
        return "title"
    longest = max((len(cell.text) for cell in cells), default=0)
    if longest > _LONG_TEXT or contents.share(cells, contents.is_sentence) > 0.3:
        return "body"
    return "number" if longest <= 4 else "label"


def deck_choices(session: Session, opened: OpenDeck, index: int, assets: Assets) -> Json:
    """`assets` are those of the face that is shown, with its theme."""
    table, card, engine = opened.deck.table, opened.cards[index][1], opened.engine
    row = card.spaces[0].row if card.spaces else card.row
    roles = opened.deck.reading.roles if opened.deck.reading else Roles()
    columns = [
        {
            "name": column.name,
            "kind": kind_of(column, table, opened.deck),
            "cell": row.at(column).text[:80],
            "values": _values(table, column),
            "is_free": _is_free(column, opened),
            "has_blanks": len(table.filled(column)) < len(table.rows),
        }
        for column in (table.columns if table and row else ())
        if table and row
    ]
    names = dict.fromkeys([*_USUAL_COLORS.split(), *assets.palette.own_names])
    size = opened.deck.settings.given.get(DeckSetting.SIZE)
    automatic = str(opened.cards[index][1].variables.get("card_color", ""))
    return {
        "columns": columns,
        "colors": {name: assets.palette.ink(name, True) for name in assets.palette.names},
        "swatches": list(names),
        "fonts": list(dict.fromkeys([*own_fonts(opened), *FAMILIES])),
        "pictures": engine.folder.pictures[:_MOST_PICTURES],
        "size": size.cell.text if size else "",
        "sizes": {name: size[:2] for name, size in SIZES.items()},
        "designs": DESIGNS if can_have_designs(opened.deck) else {},
        "color_column": roles.heading(Role.COLOR),
        "automatic_color": code_of(automatic) or automatic,
        "decks_alike": [deck.title for deck in decks_alike(opened)],
        "shared_with": [deck.title for deck in opened.sharing if deck is not opened.deck],
        "kind": opened.deck.kind,
        "has_codes": bool(opened.cards[index][1].code),
        "decks": [
            {"workbook": path.stem, "deck": deck.name, "title": deck.title}
            for path in session.preview.workbooks()
            for deck in session.game(path).decks.values()
            if deck.parts
        ],
    }


def _is_free(column: Column, opened: OpenDeck) -> bool:
    """Returns whether it may be what a lost column has become. One left off may be private."""
    reading = opened.deck.reading
    if not reading:
        return True
    if column in reading.roles.all(Role.SKIP, Role.COPIES, Role.BACK):
        return False
    return column in reading.awaiting_a_place or reading.is_first


def found_shapes(opened: OpenDeck, typed: str) -> list[Json]:
    ornaments, words = opened.engine.ornaments, typed.lower().split()
    names = (name for name in ornaments.names() if not _PART_OF_A_COURT.match(name))
    found = {n: ornaments.find(n).contours for n in names if all(word in n for word in words)}
    return [
        {"name": name, "path": each.svg_path, "size": (each.width, each.height)}
        for name, each in found.items()
    ]


def decks_alike(opened: OpenDeck) -> list[Deck]:
    """Those with its columns, none that it would leave unprinted, and no layout of their own."""
    own = _filled_columns(opened.deck)
    return [
        deck
        for deck in opened.game.decks.values()
        if deck.design != opened.deck.design and deck.kind is opened.deck.kind
        if deck.reading and deck.table and deck.parts
        if deck.parts[0].size == opened.deck.parts[0].size
        if deck.parts[0].own_layouts and not opened.engine.folder.find(deck.parts[0].own_layouts[0])
        if all(column in deck.table for column in opened.columns)
        if _filled_columns(deck) <= own
    ]


def _filled_columns(deck: Deck) -> set[str]:
    table = deck.table
    return {normalised(c.name) for c in table.columns if table.filled(c)} if table else set()


def _values(table: Table, column: Column) -> dict[str, str] | None:
    """With a colour for each, if there are few enough to list."""
    values: dict[str, str] = {}
    for cell in table.filled(column):
        values.setdefault(normalised(cell.text), cell.text)
        if len(values) > _MOST_VALUES:
            return None
    colors = colors_for(values.values(), {})
    return {
        text: code_of(colors[name]) or colors[name]
        for name, text in values.items()
        if name in colors
    }


def own_fonts(opened: OpenDeck) -> list[str]:
    folder, families = opened.engine.folder, set[str]()
    for name in folder.names("fonts/**/*"):
        if name.lower().endswith(FONT_SUFFIXES) and (path := folder.find(name)):
            try:
                families.update(
                    face.families[0] if face.families else path.stem for face in faces_in(path)
                )
            except ProblemError:  # a layout that uses it says so
                continue
    return sorted(families)
