"""Filling pages with a rulebook's strips, and pairing the pages into sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup
from msgspec import structs

from cardgen.decks.model import Card, CardGroup, GameData
from cardgen.layout.assets.system_fonts import cjk_language
from cardgen.layout.engine import LaidOut, LayoutEngine, PieceBoxes, PieceSpec
from cardgen.layout.looks import joined_look
from cardgen.layout.outline import Outline
from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Drawing, Face, Frame, Placed
from cardgen.layout.text.style import Style
from cardgen.play.game import WHOLE_PAGE
from cardgen.printing.piece_specs import game_variables
from cardgen.printing.rulebook.blocks import Rulebook, plain_text
from cardgen.printing.rulebook.figures import Figures
from cardgen.printing.rulebook.strips import WIDTH, Strip, Strips
from cardgen.problems import Problem, ProblemError, has_errors
from cardgen.progress import Progress

LAYOUT = "common/rulebook.xml"
_LEFT = (WHOLE_PAGE.width - WIDTH) / 2
_FIRST_TOP, _TOP, _FOOT = 31.0, 4.0, WHOLE_PAGE.height - 9
_Page = list[tuple[float, Strip]]
"""Each with its top."""


class RulebookSheet(NamedTuple):
    card: Card
    part: CardGroup
    look: str
    laid: LaidOut


def rulebook_sheets(
    book: Rulebook,
    game: GameData,
    engine: LayoutEngine,
    progress: Progress,
    layout: str = LAYOUT,
    subtitle: str = "",
) -> tuple[list[RulebookSheet], list[Problem]]:
    words = "".join(plain_text(block.spans) for block in book.blocks)
    style = Style(
        language=game.language or cjk_language(words),
        markup=False,
        known_keywords=game.keywords,
        reminders=False,
    )
    variables = {**game_variables(game), "heading": book.title or game.title, "subtitle": subtitle}
    outline = Outline(*WHOLE_PAGE, is_sheet=True)
    spec = PieceSpec(layout, None, outline, variables, style=style, is_draft=game.is_draft)
    blank = _page_boxes([], 2, 2, spec, engine)
    if blank.front.root is None:
        return [], blank.problems
    measurer = Strips(
        engine, style.changed_by(blank.front.root.style), Figures(book.path, game, engine)
    )
    strips, problems = list[Strip](), list[Problem]()
    for block in progress(book.blocks, "Laying out the rulebook"):
        try:
            strips += map(_fitting, measurer.of(block))
        except ProblemError as error:
            measurer.warnings.append(error.problem)
        problems += [replace(each, place=book.place(block.line)) for each in measurer.warnings]
        measurer.warnings.clear()
    if has_errors(problems):
        return [], problems
    pages, faces = list(_pages(strips)), list[tuple[Face, str]]()
    for number, page in enumerate(pages, 1):
        boxes = _page_boxes(page, number, len(pages), spec, engine)
        piece, found = engine.lay_out(boxes)
        place = book.place(page[0][1].line)
        problems += [replace(each, place=place) for each in found if each.severity == "error"]
        figures = (
            Placed(Frame(_LEFT, y, 0, 0), Drawing([*s.figures])) for y, s in page if s.figures
        )
        drawing = Drawing([*piece.front.drawing.shapes, *figures])
        look = " ".join([engine.look(boxes), *(strip.look for _, strip in page)])
        faces.append((structs.replace(piece.front, drawing=drawing), look))
    part, sheets = CardGroup([], layout, layout, WHOLE_PAGE, is_sheet=True), []
    for number, start in enumerate(range(0, len(faces), 2), 1):
        sides, looks = zip(*faces[start : start + 2], strict=True)
        card = Card(f"sheet {number}", f"Rulebook, sheet {number}")
        look = joined_look(" ".join(looks))
        sheets.append(RulebookSheet(card, part, look, LaidOut(Piece(outline, sides), [])))
    return sheets, problems


def _fitting(strip: Strip) -> Strip:
    if strip.height + (strip.heading.height if strip.heading else 0) > _FOOT - _FIRST_TOP:
        raise ProblemError(
            f"what begins on line {strip.line} is taller than a page", hint="split it"
        )
    return strip


def _pages(strips: Sequence[Strip]) -> Iterator[_Page]:
    page, y = _Page(), _FIRST_TOP
    for index, strip in enumerate(strips):
        together = [strip]
        for after in strips[index + 1 : index + 4]:
            if together[-1].keeps_with_next:
                together.append(after)
        is_kept = bool(page) and page[-1][1].keeps_with_next
        needed = sum(each.gap + each.height for each in ([strip] if is_kept else together))
        if page and y + needed > _FOOT:
            yield page
            page, y = [], _TOP
            if strip.heading:
                page, y = [(y, strip.heading)], y + strip.heading.height
        y += strip.gap * bool(page)
        page.append((y, strip))
        y += strip.height
    if page:
        yield page


def _page_boxes(
    page: _Page, number: int, count: int, spec: PieceSpec, engine: LayoutEngine
) -> PieceBoxes:
    content = "".join(
        f'<box x="{_LEFT}" y="{y:.2f}" width="{WIDTH}" height="{strip.height:.3f}">'
        f"{strip.xml}</box>"
        for y, strip in page
    )
    return engine.boxes(spec, own={"content": Markup(content), "number": number, "count": count})
