"""The way in: a card and its layouts become boxes, and the boxes become a piece."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from msgspec import Struct

from cardgen.card_colors import code_of
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.boxes.arranger import Arranger, SharedDrawings
from cardgen.layout.boxes.tracer import Traced, Tracer
from cardgen.layout.card_context import Assets, CardContext, of_card
from cardgen.layout.legibility import recoloring
from cardgen.layout.legibility_problems import legibility_problems
from cardgen.layout.looks import FaceContents, FirstHeadings, Looks, Rows, look_of
from cardgen.layout.outline import Outline
from cardgen.layout.piece import Piece
from cardgen.layout.shapes import PAPER, Drawing, Face
from cardgen.layout.template.parser import BadElement
from cardgen.layout.template.tree import Container, TextBox
from cardgen.layout.text.fitter import TextBlock, TextFitter
from cardgen.layout.text.style import Style
from cardgen.names import quoted
from cardgen.problems import (
    NOWHERE,
    Kind,
    Place,
    Problem,
    ProblemError,
    has_errors,
    warning,
)
from cardgen.references import References, escaped
from cardgen.sandbox.values import FilledCells, RowView, ViewWithBlanks, value_of
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Row, Table


@dataclass(frozen=True)
class PieceSpec:
    """What the cards of one size and layout have in common."""

    front: str
    back: str | None
    outline: Outline
    variables: Mapping[str, object] = field(default_factory=dict)
    cells: Sequence[Cell] = ()
    """The cells behind the variables, so that a problem with one can name it."""
    is_plain: bool = False
    style: Style = field(default_factory=Style)
    """What its text starts from: the deck's language, markup and keywords."""
    is_draft: bool = False
    first_headings: FirstHeadings = ()
    references: References | None = None
    has_own_back: bool = False
    """Whether other cards of its deck have another back."""


class Space(NamedTuple):
    """One of a board's."""

    row: Row
    variables: Mapping[str, object]


class _FaceBoxes(Struct):
    assets: Assets
    """With its theme."""
    root: Container | None = None
    layout: Place = NOWHERE
    used: set[str] = set()
    """The variables that its layout looked up."""
    read: list[Cell] = []
    problems: list[Problem] = []


class PieceBoxes(Struct, frozen=True):
    """A card's layouts, filled in and not yet arranged."""

    spec: PieceSpec
    row: Row | None
    code: str
    own: Mapping[str, object]
    front: _FaceBoxes
    backs: Sequence[_FaceBoxes]
    """A back that asks whether text runs on has a second form, for when it does."""
    spaces: Sequence[Row] = ()

    @property
    def rows(self) -> Rows:
        return Rows(self.row, self.spaces)

    @property
    def problems(self) -> list[Problem]:
        return [problem for face in (self.front, *self.backs) for problem in face.problems]

    @property
    def looked_at(self) -> set[int]:
        """The number of each column whose cell its layouts' Jinja read."""
        return {cell.column for face in (self.front, *self.backs) for cell in face.read}

    @property
    def variables(self) -> set[str]:
        """The names that its layouts looked up."""
        return self.front.used.union(*(face.used for face in self.backs))

    def uses(self, variable: str) -> bool:
        return any(variable in face.used for face in (self.front, *self.backs))


class LaidOut(NamedTuple):
    piece: Piece
    problems: list[Problem]


class LayoutEngine:
    def __init__(
        self, folder: LayoutFolder, low_ink: bool = False, is_caching: bool = True
    ) -> None:
        self._assets, self._low_ink = Assets(folder, low_ink, is_caching), low_ink
        self.shows_faults = False
        """Whether a card with an error is drawn as far as it can be, for the page."""
        self.kept_cards: dict[object, Any] = {}
        """What `printing/kept_cards.py` keeps of its cards. Those refer back to this engine."""
        self.folder, self.fonts = folder, self._assets.fonts
        self.typesetter, self.icons = self._assets.typesetter, self._assets.icons
        self.ornaments, self.themed = self._assets.ornaments, self._assets.themed
        self._looks = cache(lambda assets: Looks(assets, is_caching))
        self._shared: SharedDrawings | None = {} if is_caching else None
        self._ink = self._assets.palette.ink("ink") or "#000000"
        reverse = self._assets.palette.ink("reverse") or PAPER
        for_low_ink = partial(recoloring.for_low_ink, ink=self._ink, reverse=reverse)
        # So that a back which all cards share stays one object.
        self._for_low_ink = lru_cache(maxsize=16)(for_low_ink)

    def boxes(
        self,
        spec: PieceSpec,
        row: Row | None = None,
        code: str = "",
        own: Mapping[str, object] | None = None,
        spaces: Sequence[Space] = (),
    ) -> PieceBoxes:
        """`own` are the variables that come from this card alone."""
        fill = partial(self._face_boxes, spec, row, own or {}, spaces)
        front, backs = fill(spec.front, False), []
        if spec.back:
            backs.append(fill(spec.back, False))
            backs += [fill(spec.back, True)] if "runs_on" in backs[0].used else []
        return PieceBoxes(spec, row, code, own or {}, front, backs, [each.row for each in spaces])

    def look(self, boxes: PieceBoxes) -> str:
        spec = boxes.spec
        faces = [
            self._looks(face.assets).of(
                face.root, boxes.rows, spec.style, spec.first_headings, spec.references
            )
            for face in (boxes.front, *boxes.backs)
        ]
        outline = boxes.spec.outline
        size = f"{outline.width:g} {outline.height:g}" + f" {outline.cut}" * outline.is_shaped
        inputs = f"{size} {self._low_ink} {boxes.code} {' '.join(look for look, _ in faces)}"
        return look_of(inputs, [word for _, keywords in faces for word in keywords])

    def contents(self, boxes: PieceBoxes) -> list[FaceContents]:
        """Returns what the front shows, and then each form of the back."""
        return [
            self._looks(face.assets).contents(face.root, boxes.rows, boxes.spec.first_headings)
            for face in (boxes.front, *boxes.backs)
            if face.root
        ]

    def lay_out(self, boxes: PieceBoxes, traces: list[Traced | None] | None = None) -> LaidOut:
        """`traces` gets where each face's boxes went."""
        spec = boxes.spec
        name = str(boxes.own.get("name", ""))
        context = CardContext(
            self._assets,
            boxes.row,
            boxes.code,
            spec.cells,
            spec.is_plain,
            name,
            spec.is_draft,
            spec.references,
            boxes.spaces,
            shows_faults=self.shows_faults,
        )
        arranger = Arranger(context, self._shared) if traces is None else Tracer(context, traces)
        faces = [self._face(boxes.front, boxes, arranger, context)]
        running_on = list(arranger.fitter.running_on.values())
        if boxes.backs:
            faces.append(self._face(boxes.backs[-1 if running_on else 0], boxes, arranger, context))
        arranger.fitter.finish()
        telling = [text for text in running_on if text.styled.cells]
        if telling and boxes.uses("runs_on") and not has_errors(context.problems):
            context.problems.append(_telltale_back(boxes.own, telling[0], context))
        problems = [
            replace(each, message=of_card(boxes.own, each.message))
            if each.kind is Kind.WRONG_CELL
            else each
            for each in context.problems
        ]
        return LaidOut(Piece(spec.outline, tuple(faces)), problems)

    def text(self, xml: str, style: Style) -> tuple[TextBlock, list[Problem]]:
        """One <text> on its own, to be measured, and its warnings."""
        context, left_out = CardContext(self._assets, None, "", ()), list[BadElement]()
        root = self._assets.templates.parser.card(f"<card>{xml}</card>", left_out)
        for element in left_out:
            raise element.error
        assert root and isinstance(root.content[0], TextBox)
        return TextFitter(context).read(root.content[0], style), context.problems

    def _face_boxes(
        self,
        spec: PieceSpec,
        row: Row | None,
        own: Mapping[str, object],
        spaces: Sequence[Space],
        layout: str,
        runs_on: bool,
    ) -> _FaceBoxes:
        templates = self._assets.templates
        face = _FaceBoxes(self._assets)
        left_out: list[BadElement] = []
        variables = {
            **spec.variables,
            **own,
            **_translated_name(own, row),
            **(_cells_of(row, face.read) if row else {}),
            "spaces": [{**each.variables, **_cells_of(each.row, face.read)} for each in spaces],
            "width": spec.outline.width,
            "height": spec.outline.height,
            "shape": str(spec.outline.cut),
            "runs_on": runs_on,
        }
        lacking: set[str] = set()
        if first := row or next((each.row for each in spaces), None):
            variables["heading_of"] = partial(_heading_of, first.table, lacking)
        while True:
            try:
                face.root = templates.boxes(layout, variables, left_out)
                face.problems += [_taken_for_zero(own, cell) for cell in templates.guesses]
                break
            except ProblemError as error:
                face.problems.append(problem := error.problem)
            is_new_gap = problem.kind is Kind.NO_COLUMN and problem.value not in lacking
            if not (row and self.shows_faults and is_new_gap):
                break
            lacking.add(problem.value)
            variables["card"] = ViewWithBlanks(row, face.read, lacking)
        face.layout, face.used = templates.place, templates.used
        try:
            face.assets = self._assets.themed(face.root.theme if face.root else "")
        except ProblemError as error:
            face.root = None
            face.problems.append(error.at(face.layout).problem)
        if left_out and not lacking:
            context = CardContext(self._assets, row, "", (), read=face.read, layout=face.layout)
            face.problems += [context.located(*element).problem for element in left_out]
        return face

    def _face(
        self, face: _FaceBoxes, boxes: PieceBoxes, arranger: Arranger, context: CardContext
    ) -> Face:
        outline = boxes.spec.outline
        width, height = float(outline.width), float(outline.height)
        context.layout, reads_before, cells_before = face.layout, context.reads, len(context.read)
        context.assets = face.assets
        context.read += face.read
        context.problems += face.problems
        try:
            style = boxes.spec.style
            drawing = arranger.face(face.root, outline, style)
        except ProblemError as error:
            context.problems.append(error.problem)
            return Face(width, height, Drawing([]), cut=outline.cut)
        if self._low_ink:
            drawing = self._for_low_ink(drawing)
        if own_color := _own_color(face, str(boxes.own.get("card_color", ""))):
            drawing = recoloring.readable_with(drawing, own_color, self._ink)
        # Text that is meant to lie on a picture can't be judged on its placeholder.
        is_unfinished = context.is_draft and any(p.cause == "no picture" for p in context.problems)
        if not (has_errors(context.problems) or is_unfinished):
            context.problems += legibility_problems(drawing, outline, boxes.own, context)
        has_read = bool(face.read) or reads_before != context.reads
        is_particular = has_read or not face.used.isdisjoint(boxes.own)
        is_particular |= face is not boxes.front and boxes.spec.has_own_back
        cells = () if face is boxes.front else tuple(context.read[cells_before:])
        return Face(width, height, drawing, is_particular, outline.cut, cells)


def _own_color(face: _FaceBoxes, name: str) -> str | None:
    """Returns the card's colour, if its layout can't be expected to have allowed for it."""
    is_a_design = name and face.root and face.root.drawn_for and "card_color" in face.used
    return face.assets.palette.ink(name) if is_a_design else code_of(name)


def _cells_of(row: Row, read: list[Cell]) -> dict[str, object]:
    return {"card": RowView(row, read), "filled": FilledCells(row)}


def _heading_of(table: Table, lacking: Collection[str], name: str) -> str:
    """Returns the heading that a column has today, so that its label follows a rename."""
    return escaped(name if name in lacking else table.column(str(name)).label)


def _translated_name(own: Mapping[str, object], row: Row | None) -> dict[str, object]:
    """As its cell, it equals the original name too."""
    for cell in row or ():
        if cell.original and row and cell.text == own.get("name"):
            return {"name": value_of(cell, row.table)}
    return {}


def _taken_for_zero(own: Mapping[str, object], cell: Cell) -> Problem:
    message = of_card(own, f"the layout counts {quoted(cell.text)} as 0")
    hint = "type a number; or, if 0 is right, write int(0) in the layout"
    return warning(message, cell.place, hint, f"words as 0 in {cell.column}")


def _telltale_back(own: Mapping[str, object], text: TextBlock, context: CardContext) -> Problem:
    longest = max(text.styled.cells, key=lambda cell: len(cell.text))
    message = of_card(own, "its text runs on to the back, so it can be told face down")
    cure = context.more_room(context.place(text.source), [longest])
    return warning(message, longest.place, f"shorten it, or {cure}", "runs on")
