"""The way in: a card and its two layouts become two faces."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial

from cardgen.layout import legibility
from cardgen.layout.arrange import Arranger, SharedDrawings
from cardgen.layout.fitting import Text
from cardgen.layout.folder import LayoutFolder
from cardgen.layout.shapes import Drawing, Face, Glyphs
from cardgen.layout.sources import Sources, Supplies
from cardgen.layout.templates import WrongCellError
from cardgen.names import quoted
from cardgen.problems import Problem, ProblemError, has_errors, warning
from cardgen.sandbox.values import RowView
from cardgen.sheets.cells import Cell, place_of
from cardgen.sheets.table import Row


@dataclass(frozen=True)
class Design:
    """What the cards of one size and layout have in common."""

    front: str
    back: str | None
    size: tuple[float, float]
    variables: Mapping[str, object] = field(default_factory=dict)
    cells: Sequence[Cell] = ()
    """The cells behind the variables, so that a problem with one can name it."""
    is_plain: bool = False


@dataclass(frozen=True, slots=True)
class LaidOut:
    front: Face
    back: Face | None
    used: set[str]
    """The variables that its layouts looked up."""
    problems: list[Problem]


class Engine:
    def __init__(
        self, folder: LayoutFolder, low_ink: bool = False, is_caching: bool = True
    ) -> None:
        self._supplies, self._low_ink = Supplies(folder, low_ink, is_caching), low_ink
        self.folder, self.fonts = folder, self._supplies.fonts
        self._shared: SharedDrawings | None = {} if is_caching else None
        darkened = partial(legibility.darkened, ink=self._supplies.palette.ink("ink") or "#000000")
        # So that a back which all cards share stays one object.
        self._darkened = lru_cache(maxsize=16)(darkened)

    def lay_out(
        self,
        design: Design,
        row: Row | None = None,
        code: str = "",
        variables: Mapping[str, object] | None = None,
    ) -> LaidOut:
        sources = Sources(self._supplies, row, code, design.cells, design.is_plain)
        arranger, own = Arranger(sources, self._shared), variables or {}
        front = self._face(design.front, design, own, arranger, sources)
        waiting = [text for text in arranger.fitter.running_on.values() if text.passage.cells]
        back = self._face(design.back, design, own, arranger, sources) if design.back else None
        arranger.fitter.finish()
        # A back that asks whether text runs on is another back when it does.
        if row and waiting and "runs_on" in sources.used and not has_errors(sources.problems):
            sources.problems.append(_telltale_back(own, waiting[0], sources))
        return LaidOut(front, back, sources.used, sources.problems)

    def _face(
        self,
        layout: str,
        design: Design,
        own: Mapping[str, object],
        arranger: Arranger,
        sources: Sources,
    ) -> Face:
        templates, (width, height) = self._supplies.templates, map(float, design.size)
        variables = {
            **design.variables,
            **own,
            **({"card": RowView(sources.row, sources.read)} if sources.row else {}),
            "width": design.size[0],
            "height": design.size[1],
            "runs_on": bool(arranger.fitter.running_on),
        }
        before = sources.reads, len(sources.read)
        try:
            xml, used = templates.render(layout, variables)
            sources.used |= used
            sources.problems += [_taken_for_zero(own, cell) for cell in templates.guesses]
            drawing = arranger.face(xml, width, height)
        except ProblemError as error:
            problem = error.problem
            if isinstance(error, WrongCellError):
                problem = replace(problem, message=_of_card(own, problem.message))
            sources.problems.append(problem)
            return Face(width, height, Drawing([]))
        if self._low_ink:
            drawing = self._darkened(drawing)
        if not has_errors(sources.problems):
            sources.problems += _illegible(drawing, own, sources)
        has_read = before != (sources.reads, len(sources.read))
        return Face(width, height, drawing, has_read or not used.isdisjoint(own))


def _of_card(own: Mapping[str, object], message: str) -> str:
    return f"{own['name']}: {message}" if own.get("name") else message


def _taken_for_zero(own: Mapping[str, object], cell: Cell) -> Problem:
    message = _of_card(own, f"the layout counts {quoted(cell.text)} as 0")
    hint = "type a number; or, if 0 is right, write int(0) in the layout"
    return warning(message, cell.place, hint, f"words as 0 in {cell.column}")


def _telltale_back(own: Mapping[str, object], text: Text, sources: Sources) -> Problem:
    longest = max(text.passage.cells, key=lambda cell: len(cell.text))
    message = _of_card(own, "its text runs on to the back, so it can be told face down")
    cure = sources.more_room(sources.place(text.element), [longest])
    return warning(message, longest.place, f"shorten it, or {cure}", "runs on")


def _illegible(drawing: Drawing, own: Mapping[str, object], sources: Sources) -> list[Problem]:
    problems: dict[str, Problem] = {}
    for glyphs, fault, cure in legibility.faults(drawing):
        assert glyphs.source
        layout = sources.supplies.templates.place_of(glyphs.source.mark)
        cells = _cells_behind(glyphs, sources)
        message = _of_card(own, f"{quoted(glyphs.text)} {fault}")
        place, hint = (place_of(cells), f"in {layout}, {cure}") if cells else (layout, cure)
        cause = f"{layout} {cure}"
        problems.setdefault(cause, Problem(message, place, hint, cause=cause))
    return list(problems.values())


def _cells_behind(glyphs: Glyphs, sources: Sources) -> list[Cell]:
    words, bound = glyphs.text.strip().casefold(), glyphs.source.cells if glyphs.source else ()
    found = [cell for cell in bound if words in " ".join(cell.text.casefold().split())]
    return found[:1] or sources.origin(glyphs.text)
