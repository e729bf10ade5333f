"""The way in: a card and its two layouts become two faces."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cardgen.layout.arrange import Arranger, SharedDrawings
from cardgen.layout.folder import LayoutFolder
from cardgen.layout.repeats import reads_its_card
from cardgen.layout.shapes import Drawing, Face
from cardgen.layout.sources import Sources, Supplies
from cardgen.problems import Problem, ProblemError
from cardgen.sandbox.values import RowView
from cardgen.sheets.cells import Cell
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


@dataclass(frozen=True, slots=True)
class LaidOut:
    front: Face
    back: Face | None
    used: set[str]
    """The variables that its layouts looked up."""
    problems: list[Problem]


class Engine:
    def __init__(self, folder: LayoutFolder, low_ink: bool = False) -> None:
        self._supplies = Supplies(folder, low_ink)
        self.folder, self.fonts = folder, self._supplies.fonts
        self._shared: SharedDrawings = {}
        self._decorative: dict[tuple[str, tuple[float, float]], Face] = {}

    def lay_out(
        self,
        design: Design,
        row: Row | None = None,
        code: str = "",
        variables: Mapping[str, object] | None = None,
    ) -> LaidOut:
        sources = Sources(self._supplies, row, code, design.cells)
        arranger = Arranger(sources, self._shared)
        own = {**(variables or {}), **({"card": RowView(row, sources.read)} if row else {})}
        front = self._face(design.front, design, own, arranger, sources)
        back = self._face(design.back, design, own, arranger, sources) if design.back else None
        arranger.fitter.finish()
        return LaidOut(front, back, sources.used, sources.problems)

    def _face(
        self,
        layout: str,
        design: Design,
        own: Mapping[str, object],
        arranger: Arranger,
        sources: Sources,
    ) -> Face:
        templates, (width, height) = self._supplies.templates, design.size
        variables = {
            **design.variables,
            **own,
            "width": width,
            "height": height,
            "runs_on": bool(arranger.fitter.running_on),
        }
        try:
            xml, used = templates.render(layout, variables)
            sources.used |= used
            if face := self._decorative.get((xml, design.size)):
                return face
            drawing = arranger.face(templates.tree(xml), width, height)
        except ProblemError as error:
            sources.problems.append(error.problem)
            return Face(width, height, Drawing([]))
        is_particular = not used.isdisjoint(own) or reads_its_card(xml)
        face = Face(width, height, drawing, is_particular)
        if not is_particular and not sources.problems:
            self._decorative[xml, design.size] = face
        return face
