from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.layout.outline import Outline
from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Drawing, Face
from cardgen.press.imposition import SheetKind, page_order, place
from cardgen.press.printer import A4, PAPERS, Printer, Sides
from cardgen.press.tiling import OVERLAP


def piece_of(width, height, has_back):
    return Piece(Outline(width, height), (Face(width, height, Drawing([])),) * (1 + has_back))


CARD = piece_of(63, 88, True)


@pytest.mark.parametrize(
    ("printer", "per_sheet"),
    [
        (Printer(), 9),
        (Printer(A4), 9),
        (Printer(margin=12), 8),
        (Printer(margin=7.7), 9),
        (Printer(A4, margin=10.5), 9),
        (Printer(bleed=3), 6),
        (Printer(A4, bleed=3), 8),
        (Printer(sides=Sides.FOLD), 8),
    ],
)
def test_the_grid_follows_from_the_margin(printer, per_sheet):
    assert len(place([CARD] * 72, printer)[0].front) == per_sheet


def test_nine_cards_of_two_and_a_half_by_three_and_a_half_inches_fit_letter():
    assert len(place([piece_of(63.5, 88.9, True)] * 9, Printer())) == 1


def test_decks_share_sheets_only_where_that_saves_one():
    def decks_on_each_sheet(*counts):
        decks = [deck for deck, count in enumerate(counts) for _ in range(count)]
        sheets = place([CARD] * len(decks), Printer(), decks)
        return [sorted({decks[slot.piece] for slot in sheet.front}) for sheet in sheets]

    assert decks_on_each_sheet(5, 5) == [[0], [1]]
    assert decks_on_each_sheet(5, 9, 5, 5) == [[0, 2], [2, 3], [1]]


def test_a_deck_without_backs_beside_one_with_them_keeps_blank_backs():
    sheets = place([piece_of(41, 63, False), CARD], Printer())
    assert page_order(sheets, Sides.LONG_EDGE) == [(0, False), (0, True), (1, False), (1, True)]
    assert page_order(sheets, Sides.MANUAL) == [(0, False), (1, False), (0, True), (1, True)]
    assert page_order(sheets[:1], Sides.LONG_EDGE) == [(0, False)]


PRINTERS = st.builds(
    Printer,
    st.sampled_from(PAPERS),
    st.sampled_from(Sides),
    st.floats(0, 20),
    st.just(0),
    st.just(0),
    st.sampled_from([0, 3, 5]),
)
PIECES = st.builds(piece_of, st.floats(10, 700), st.floats(10, 700), st.booleans())
SMALL = st.builds(piece_of, st.floats(10, 40), st.floats(10, 120), st.booleans())
RUNS = st.lists(st.tuples(PIECES | st.just(CARD), st.integers(1, 12)), max_size=3)
SMALL_RUNS = st.lists(st.tuples(SMALL, st.integers(1, 20)), max_size=6)


@settings(max_examples=400)
@given(PRINTERS, RUNS | SMALL_RUNS)
def test_every_side_is_placed_once_inside_the_margins_and_clear_of_the_others(printer, runs):
    pieces = [piece for piece, count in runs for _ in range(count)]
    sheets = [sheet for sheet in place(pieces, printer) if sheet.kind is not SheetKind.MAP]
    width, height = printer.paper.size
    edge = printer.margin - 0.051
    areas = {}
    for side in (side for sheet in sheets for side in (sheet.front, sheet.back)):
        for slot in side:
            x, y, across, down = slot.frame
            assert (
                edge <= x <= x + across <= width - edge and edge <= y <= y + down <= height - edge
            )
            across, down = slot.tile.window[2:] if slot.tile else (across, down)
            if slot.tile:
                across, down = (
                    across - OVERLAP * bool(slot.tile.right),
                    down - OVERLAP * bool(slot.tile.below),
                )
            areas[slot.piece, slot.is_back] = (
                areas.get((slot.piece, slot.is_back), 0) + across * down
            )
        for a, b in combinations((slot.frame for slot in side), 2):
            assert (
                max(
                    a.x - b.x - b.width,
                    b.x - a.x - a.width,
                    a.y - b.y - b.height,
                    b.y - a.y - a.height,
                )
                > -1e-6
            )
    assert areas == pytest.approx(
        {
            (n, back): p.outline.width * p.outline.height
            for n, p in enumerate(pieces)
            for back in {False, bool(p.back)}
        }
    )
