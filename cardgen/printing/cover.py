"""The sheets that are about the print itself: a kit's cover, and the calibration page."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from cardgen.decks.kinds import PieceKind
from cardgen.decks.model import GameData
from cardgen.layout.engine import LayoutEngine, PieceSpec
from cardgen.layout.outline import Outline
from cardgen.layout.shapes import credits_for
from cardgen.play.game import Cut
from cardgen.press.pages import DeckPages, Imposed, compose
from cardgen.press.printer import Printer, Sides
from cardgen.printing.piece_specs import game_variables
from cardgen.printing.proofs import DeckProof
from cardgen.problems import ProblemError, errors, raise_first

_MOST_LISTED = 14
_LEAST_ROOM = (170.0, 239.0)
"""On smaller paper these sheets are shrunk, and so have no ruler."""


def kit_cover(
    game: GameData,
    edition: str,
    decks: Sequence[tuple[DeckProof, DeckPages]],
    printer: Printer,
    engine: LayoutEngine,
) -> DeckPages:
    imposed, numbers = (
        Imposed([section for _, section in decks], printer),
        dict[DeckPages, list[int]](),
    )
    for number, sheet in enumerate(imposed.sheets, 2):
        for section in imposed.decks_on(sheet):
            numbers.setdefault(section, []).append(number)
    contents = []
    decks = sorted(decks, key=lambda each: numbers[each[1]][0])
    for proof, section in decks:
        is_cards = len(proof.deck.parts) == 1 and not proof.proofs[0].part.is_sheet
        cards = len(proof.proofs) if is_cards and len(proof.proofs) > 1 else 0
        advice = proof.deck.advice
        if proof.deck.kind is PieceKind.DIE and len(section.pieces) > len(proof.proofs):
            advice = "Fold and glue the net, or stick the faces on a die"
        unit = f"{proof.deck.thing}s"
        contents.append(_entry(proof.deck.title, numbers[section], cards, unit, advice))
    if len(contents) > _MOST_LISTED:
        rest = decks[_MOST_LISTED - 1 :]
        sheets = sorted({number for _, section in rest for number in numbers[section]})
        contents[_MOST_LISTED - 1 :] = [_entry(f"{len(rest)} more decks", sheets)]
    variables = {
        "edition": edition,
        "contents": contents,
        "sheets_in_all": len(imposed.sheets) + 1,
        "players": game.players,
        "has_shapes": any(piece.outline.is_shaped for piece in imposed.pieces),
        "has_box": any(p.size.cut is Cut.DRAWN for deck, _ in decks for p in deck.deck.parts),
        "needs": game.all_needs,
        "credit": credits_for(face.drawing for piece in imposed.pieces for face in piece.faces),
    }
    return _section(
        "Cover and printer test", "cover", {**game_variables(game), **variables}, printer, engine
    )


def _entry(
    title: str, sheets: Sequence[int], cards: int = 0, unit: str = "", advice: str = ""
) -> dict[str, object]:
    runs = ([n for _, n in run] for _, run in groupby(enumerate(sheets), lambda at: at[1] - at[0]))
    spans = [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs]
    return {
        "title": title,
        "sheets": ", ".join(spans) if len(spans) <= 3 else f"{spans[0]} and later",
        "first": sheets[0],
        "last": sheets[-1],
        "cards": cards,
        "unit": unit,
        "advice": advice,
    }


def calibration_pdf(printer: Printer, engine: LayoutEngine) -> bytes:
    """Printed without any offset, so that what it shows is the whole of it."""
    if _is_small(printer):
        raise ProblemError("this paper is too small to calibrate on", hint="use Letter or A4")
    sides = Sides.MANUAL if printer.sides.is_one_sided else printer.sides
    printer = replace(printer, sides=sides, offset_x=0, offset_y=0)
    pages, *_ = compose(
        [_section("Calibration", "calibrate", {}, printer, engine)], printer, engine.typesetter
    )
    from cardgen.press.pdf import pdf_bytes

    return pdf_bytes(pages, "cardgen calibration", sides)


def _is_small(printer: Printer) -> bool:
    return any(side < least for side, least in zip(printer.printable, _LEAST_ROOM, strict=True))


def _section(
    title: str, layout: str, variables: Mapping[str, object], printer: Printer, engine: LayoutEngine
) -> DeckPages:
    about_the_print = {
        "paper": printer.paper.name,
        "sides": str(Sides.FRONTS if printer.sides is Sides.NO_BACKS else printer.sides),
        "has_backs": printer.sides is not Sides.NO_BACKS,
        "is_shrunk": _is_small(printer),
        "flip": printer.sides.advice,
        "margin": printer.margin,
    }
    width, height = printer.printable
    back = None if printer.sides.is_one_sided else f"common/{layout}-back.xml"
    spec = PieceSpec(
        f"common/{layout}.xml",
        back,
        Outline(max(width, _LEAST_ROOM[0]), max(height, _LEAST_ROOM[1]), is_sheet=True),
        {**variables, **about_the_print},
    )
    laid = engine.lay_out(engine.boxes(spec))
    raise_first(errors(laid.problems))
    return DeckPages(title, [laid.piece], "")
