"""Arranging that also notes where each box went, for the editor."""

from dataclasses import dataclass, field

from cardgen.layout.boxes import frames
from cardgen.layout.boxes.arranger import Arranger
from cardgen.layout.card_context import CardContext
from cardgen.layout.outline import Outline
from cardgen.layout.shapes import Drawing, Frame, Shape
from cardgen.layout.template.tree import Box, Container, TextBox
from cardgen.layout.text.fitter import TextBlock
from cardgen.layout.text.style import Style
from cardgen.problems import ProblemError, has_errors


@dataclass
class Traced:
    box: Box
    frame: Frame
    """In its parent."""
    style: Style
    room: Frame | None = None
    """What it gives its children."""
    children: list["Traced"] = field(default_factory=list)
    has_error: bool = False


class Tracer(Arranger):
    def __init__(self, context: CardContext, faces: list[Traced | None]) -> None:
        super().__init__(context, None)
        self._faces, self._open = faces, list[Traced]()

    def face(self, root: Container | None, outline: Outline, style: Style) -> Drawing:
        card = Frame(0, 0, outline.width, outline.height)
        self._open = [Traced(root, card, style.changed_by(root.style))] if root else []
        self._faces.append(self._open[0] if root else None)
        return super().face(root, outline, style)

    def _children(self, box: Container, frame: Frame, style: Style) -> list[Shape]:
        self._open[-1].style = style
        self._open[-1].room = frames.inset(frame, *box.padding) if box.padding else frame
        return super()._children(box, frame, style)

    def _child(
        self,
        box: Box,
        frame: Frame,
        parent: Container,
        whole: Frame,
        style: Style,
        text: TextBlock | None,
    ) -> list[Shape]:
        traced, before = (
            Traced(box, frame, style.changed_by(box.style)),
            len(self._context.problems),
        )
        self._open[-1].children.append(traced)
        self._open.append(traced)
        try:
            shapes = super()._child(box, frame, parent, whole, style, text)
        except ProblemError:
            traced.has_error = True
            raise
        finally:
            self._open.pop()
        traced.has_error = not traced.children and has_errors(self._context.problems[before:])
        # A text may have been read earlier, when its row or column measured it.
        traced.has_error |= isinstance(box, TextBox) and self._prints_a_lost_column(box)
        return shapes

    def _prints_a_lost_column(self, box: Box) -> bool:
        row = self._context.row
        if row and box.field is not None and not row.table.knows(box.field):
            return True
        return any(
            self._prints_a_lost_column(part) for part in box.content if isinstance(part, Box)
        )
