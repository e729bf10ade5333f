"""What the layout engine is told about a card and its deck."""

from collections import Counter
from dataclasses import replace
from functools import partial

from cardgen.decks import card_icons
from cardgen.decks.kinds import USUAL, PieceKind
from cardgen.decks.model import Card, CardGroup, Deck, GameData
from cardgen.decks.settings import PLAIN_BACK, PLAIN_FOR_SHAPES, PLAIN_FRONT, DeckSetting
from cardgen.layout.assets.system_fonts import cjk_language
from cardgen.layout.engine import LayoutEngine, PieceBoxes, PieceSpec, Space
from cardgen.layout.looks import FirstHeadings
from cardgen.layout.outline import Outline
from cardgen.layout.text.style import Style
from cardgen.names import normalised
from cardgen.problems import Kind, ProblemError

_LANGUAGE_SAMPLE = 300


def game_variables(game: GameData) -> dict[str, object]:
    return {
        **game.variables,
        "title": game.title,
        "settings": game.settings,
        "address": game.address,
        "is_web_page": False,
    }


def piece_spec(
    game: GameData, deck: Deck, part: CardGroup, edition: str, engine: LayoutEngine
) -> PieceSpec:
    variables = {**game_variables(game), **part.variables, "deck": deck.title, "edition": edition}
    variables |= {"count": deck.designs, "only_for": partial(_only_for, deck, part.kind)}
    colors = Counter(card.variables.get("card_color", "") for card in part.cards)
    variables["deck_color"] = max(colors, key=colors.__getitem__, default="")
    front, back = part.front, part.back
    if part.own_layouts:
        own_front, own_back = (
            name if engine.folder.find(name) else "" for name in part.own_layouts
        )
        front, back = own_front or front, (own_back or back) if back == PLAIN_BACK else back
    headings = map(deck.table.heading, deck.table.columns) if deck.table and deck.reading else ()
    outline, cells = Outline(*part.size, part.is_sheet), [*headings, *game.cells]
    style = Style(language=_language(game, part), markup=deck.markup, known_keywords=game.keywords)
    is_plain = front == PLAIN_FRONT
    if part.kind is not PieceKind.CARDS:
        front = USUAL[part.kind].front if is_plain else front
        back = USUAL[part.kind].back if back == PLAIN_BACK else back
    elif outline.is_shaped:
        front = PLAIN_FOR_SHAPES.get(front, front)
        back = back and PLAIN_FOR_SHAPES.get(back, back)
    renamed = _first_headings(deck)
    return PieceSpec(
        front,
        back,
        outline,
        variables,
        cells,
        is_plain,
        style,
        game.is_draft,
        renamed,
        deck.references,
    )


def _first_headings(deck: Deck) -> FirstHeadings:
    return tuple(
        (normalised(heading), former[0])
        for column, former in deck.former_headings.items()
        for heading in (column.name, *former[1:])
        if deck.table and deck.table.column(heading) == column
        if normalised(heading) != normalised(former[0]) or heading == column.name
    )


def _only_for(deck: Deck, kind: PieceKind, *kinds: str) -> str:
    """A design says this first. Size alone turns cards into counters, so there either will do."""
    is_by_size = kind is not PieceKind.BOARD and DeckSetting.KIND not in deck.settings.given
    allowed = {PieceKind.CARDS, PieceKind.COUNTER} if is_by_size else {kind}
    if kinds and allowed.isdisjoint(kinds):
        raise ProblemError(
            f"the Kind of {deck.name} is {kind}, and its design was made for the Kind {kinds[0]}",
            hint="choose Designs in the editor, and pick one again; or change the Kind back",
            kind=Kind.LAYOUT_OF_ANOTHER_KIND,
        )
    return ""


def _language(game: GameData, part: CardGroup) -> str:
    """One card's name may not show whether it is Japanese or Chinese, but its deck does."""
    if game.language:
        return game.language
    cards = (each for card in part.cards[:_LANGUAGE_SAMPLE] for each in card.spaces or [card])
    rows = {card.row for card in cards if card.row}
    return cjk_language("".join(c.text for row in rows for c in row if not c.text.isascii()))


def card_boxes(card: Card, spec: PieceSpec, engine: LayoutEngine) -> PieceBoxes:
    own = {"play": card.play, "label": card.label, "name": card.name, "number": card.number}
    variables = {card_icons.VARIABLE: "", "back_icon": "", **card.variables, **own}
    spaces = [Space(each.row, each.variables) for each in card.spaces if each.row]
    spec = card_spec(card, spec, engine)
    boxes = engine.boxes(spec, card.row, card.code, variables, spaces)
    # A back that is made of its row's cells would be empty without them.
    if card.variables.get("lacks_back") and any("back_icon" in each.used for each in boxes.backs):
        return engine.boxes(replace(spec, back=spec.front), card.row, card.code, variables, spaces)
    return boxes


def card_spec(card: Card, spec: PieceSpec, engine: LayoutEngine) -> PieceSpec:
    """Returns its deck's, with any layouts that its type has."""
    if card.own_front and engine.folder.has_layout(card.own_front):
        spec = replace(spec, front=card.own_front, is_plain=False)
    if card.own_back and engine.folder.has_layout(card.own_back):
        spec = replace(spec, back=card.own_back, has_own_back=True)
    elif card.repeats_front and spec.back:
        spec = replace(spec, back=spec.front)
    return spec
