"""The sheets that are about the print itself: a kit's cover, and the calibration page."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardgen.build.proofs import DeckProof, game_variables
from cardgen.decks.model import GameData
from cardgen.layout.engine import LayoutEngine, PieceSpec
from cardgen.layout.piece import Outline
from cardgen.press.pages import DeckPages, compose
from cardgen.press.pdf import pdf_bytes
from cardgen.press.printer import Paper, Printer, Sides
from cardgen.problems import errors, raise_first

_MOST_LISTED = 14


def kit_cover(
    game: GameData,
    edition: str,
    decks: Sequence[tuple[DeckProof, DeckPages]],
    printer: Printer,
    engine: LayoutEngine,
) -> DeckPages:
    contents, sheets = [], 1
    for proof, section in decks:
        count = len(section.sheets(printer))
        cards = sum(not each.part.is_sheet for each in proof.proofs)
        contents.append(
            {
                "title": proof.deck.title,
                "cards": cards if len(proof.deck.parts) == 1 and cards > 1 else 0,
                "first": sheets + 1,
                "last": sheets + count,
                "advice": proof.deck.advice,
            }
        )
        sheets += count
    if len(contents) > _MOST_LISTED:
        rest = contents[_MOST_LISTED - 1 :]
        more = {**rest[0], "title": f"{len(rest)} more decks", "cards": 0, "last": sheets}
        contents[_MOST_LISTED - 1 :] = [more]
    variables = {
        "edition": edition,
        "contents": contents,
        "sheets_in_all": sheets,
        "needs": game.needs,
    }
    return _section(
        "Cover and printer test", "cover", {**game_variables(game), **variables}, printer, engine
    )


def calibration_pdf(printer: Printer, engine: LayoutEngine) -> bytes:
    """Printed without any offset, so that what it shows is the whole of it."""
    sides = Sides.MANUAL if printer.sides.is_one_sided else printer.sides
    printer = replace(printer, sides=sides, offset_x=0, offset_y=0)
    pages, _ = compose(
        [_section("Calibration", "calibrate", {}, printer, engine)], printer, engine.typesetter
    )
    return pdf_bytes(pages, "cardgen calibration", sides)


def _section(
    title: str, layout: str, variables: Mapping[str, object], printer: Printer, engine: LayoutEngine
) -> DeckPages:
    about_the_print = {
        "paper": "Letter" if printer.paper is Paper.LETTER else "A4",
        "sides": str(printer.sides),
        "flip": printer.sides.advice,
        "margin": printer.margin,
    }
    back = None if printer.sides.is_one_sided else f"common/{layout}-back.xml"
    spec = PieceSpec(
        f"common/{layout}.xml",
        back,
        Outline(*printer.printable, is_sheet=True),
        {**variables, **about_the_print},
    )
    laid = engine.lay_out(engine.boxes(spec))
    raise_first(errors(laid.problems))
    return DeckPages(title, [laid.piece], "")
