"""A whole table, set up for the first turn."""

from collections.abc import Sequence

from cardgen.layout.shapes import Frame
from cardgen.press.table_contents import Pile, Table, Use
from cardgen.press.vtt import routines
from cardgen.press.vtt.pictures import Pictures
from cardgen.press.vtt.piles import ENLARGED_PIECE, add_deck, add_stack
from cardgen.press.vtt.places import HEIGHT, WIDTH, places_for
from cardgen.press.vtt.seats import add_bar, add_hand
from cardgen.press.vtt.widgets import BOARD_LAYER, SHADOW, TABLE_LAYER, WELL, Widget, Widgets

_MOST_STACKS, _ENLARGED_PAGE, _USUAL_CARD_WIDTH = 24, 900, 80
_PAWN, _DIE = (14.0, 14.0), (16.0, 16.0)
_PAWN_COLORS = {"red": "#d32f2f", "orange": "#ef7d00", "green": "#2e9e4f", "blue": "#1e88e5"}
_FELT = "background: radial-gradient(ellipse at center, #2f5d62, #1b363b)"


def set_up(table: Table, pictures: Pictures) -> dict[str, Widget]:
    """Returns the widgets, by their ids."""
    decks = [pile for pile in table.piles if pile.use is Use.CARDS]
    boards = [piece for pile in table.piles if pile.use is Use.BOARDS for _, piece in pile.pieces]
    small = _small_things(table)
    places = places_for(
        [pile.outline[:2] for pile in decks],
        [board.outline[:2] for board in boards],
        [*(pile.outline[:2] for pile in small), *[_PAWN] * len(table.pawns), *[_DIE] * table.dice],
    )
    widgets = Widgets()
    widgets.add_fixed("table", Frame(0, 0, WIDTH, HEIGHT), TABLE_LAYER, _FELT)
    for number, (board, frame) in enumerate(zip(boards, places.boards, strict=True), 1):
        faces = [{"image": pictures.address(face)} for face in board.faces]
        name, turns = f"board{number}", bool(board.back)
        widgets.add_fixed(name, frame, BOARD_LAYER, SHADOW, faces=faces, clickable=turns)
    if places.pieces:
        widgets.add_fixed("tray", places.tray, BOARD_LAYER, WELL, borderRadius=10)
        _fill_tray(widgets, table, small, places.pieces, pictures)
    draws = {
        add_deck(widgets, number, pile, frame, pictures): pile
        for number, (pile, frame) in enumerate(zip(decks, places.piles, strict=True), 1)
    }
    seats = add_bar(widgets, table, draws)
    widest = max((frame.width for frame in places.piles), default=_USUAL_CARD_WIDTH)
    add_hand(widgets, places.hand, seats, widest)
    if widgets.piles:
        widgets.by_id["table"]["gameStartRoutine"] = [routines.shuffled(widgets.piles)]
    return widgets.by_id


def _small_things(table: Table) -> list[Pile]:
    """Returns a pile for each thing in the tray: a die, a standee, a stack or a booklet."""
    things: list[Pile] = []
    for use in (Use.DIE, Use.STANDEES, Use.TOKENS, Use.PAGES):
        for pile in (each for each in table.piles if each.use is use):
            if use is Use.STANDEES:
                things += [pile._replace(pieces=[each]) for each in pile.pieces]
            else:
                things += pile.sorted_out(_MOST_STACKS) if use is Use.TOKENS else [pile]
    return things


def _fill_tray(
    widgets: Widgets,
    table: Table,
    piles: Sequence[Pile],
    places: Sequence[Frame],
    pictures: Pictures,
) -> None:
    frames = iter(places)
    for number, (pile, frame) in enumerate(zip(piles, frames, strict=False), 1):
        name = f"{pile.use.name.lower()}{number}"
        faces = [{"image": pictures.address(f)} for _, piece in pile.pieces for f in piece.faces]
        if pile.use is Use.TOKENS:
            add_stack(widgets, name, pile, frame, 0, pictures)
        elif pile.use is Use.DIE:
            widgets.add_movable(name, frame, {"type": "dice", "faces": faces, "imageScale": 1})
        else:
            largest = _ENLARGED_PAGE if pile.use is Use.PAGES else ENLARGED_PIECE
            enlarge = round(largest / max(frame[2:]), 2)
            widgets.add_movable(name, frame, {"faces": faces, "enlarge": enlarge})
    for color, frame in zip(table.pawns, frames, strict=False):
        css = f"background: {_PAWN_COLORS[color]}; border: 4px solid white; box-sizing: border-box"
        widgets.add_movable(f"pawn-{color}", frame, {"css": f"{css}; {SHADOW}", "borderRadius": 99})
    for number, frame in enumerate(frames, 1):
        widgets.add_movable(f"plain-die{number}", frame, {"type": "dice"})
