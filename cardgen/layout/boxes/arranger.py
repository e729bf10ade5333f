"""Walking a tree of boxes, and turning each into shapes."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from cardgen.layout.boxes import frames, spaces, text_panels
from cardgen.layout.boxes.backgrounds import Background
from cardgen.layout.boxes.icons import icon_shapes
from cardgen.layout.boxes.images import image_shapes
from cardgen.layout.boxes.scaling import scale_for, with_scaled_content
from cardgen.layout.card_context import Assets, CardContext
from cardgen.layout.outline import Outline, room_for_text
from cardgen.layout.qr import symbol
from cardgen.layout.shapes import (
    MOST_BLEED,
    Drawing,
    Frame,
    Paint,
    Placed,
    Polyline,
    QrCode,
    Rectangle,
    Shape,
)
from cardgen.layout.template.tree import (
    Box,
    CodeBox,
    Container,
    IconBox,
    ImageBox,
    PathBox,
    TextBox,
)
from cardgen.layout.text.fitter import TextBlock, TextFitter, natural_heights
from cardgen.layout.text.style import Style
from cardgen.names import quoted
from cardgen.problems import ProblemError

SMALLEST_CODE = 16.0
_CODE_SHARE = 21 / 29  # 21 modules, and a quiet zone of four on each side
_SMALLEST_MODULE, _LONGEST_LINK = 0.38, 500
_MOST_SHARED = 20_000
SharedDrawings = dict[tuple[object, ...], Drawing]


class Arranger:
    """Lays out one card's faces. A group that another card already had is not laid out again."""

    def __init__(self, context: CardContext, shared: SharedDrawings | None) -> None:
        self._context, self._shared = context, shared
        self.fitter = TextFitter(context)
        self._card = Frame(0, 0, 0, 0)
        self._edge: tuple[Outline, float, float] | None = None
        """The outline of a round or hexagonal piece, and the x and y of the current box on it."""

    @property
    def _assets(self) -> Assets:
        return self._context.assets

    def face(self, root: Container | None, outline: Outline, style: Style) -> Drawing:
        """Returns the drawing of one face. A layout with a mistake has no root, and is blank."""
        if root is None:
            return Drawing([])
        self._card = Frame(0.0, 0.0, float(outline.width), float(outline.height))
        self._edge = (outline, 0, 0) if outline.is_shaped else None
        try:
            arrange = partial(self._whole_face, root, outline, style)
            return self._drawing((root, outline, style, self._context.is_draft), arrange)
        except ProblemError as error:
            raise self._context.located(error, root.source) from None

    def _whole_face(self, root: Container, outline: Outline, style: Style) -> list[Shape]:
        """The card's own stroke is a rim, which follows its cut and bleeds."""
        shapes = self._container(root, self._card, style, bleed=self._card)
        if root.paint and (color := self._assets.palette.ink(root.paint.stroke)):
            scale = scale_for(root.drawn_for, *outline[:2]) if root.drawn_for else 1
            line = root.paint.line * scale
            shapes.append(
                outline.edge((MOST_BLEED - line) / 2, Paint(None, color, MOST_BLEED + line))
            )
        return shapes

    def _drawing(self, key: tuple[object, ...], arrange: Callable[[], list[Shape]]) -> Drawing:
        """Returns the drawing that another card had under this key, or else arranges a new one.

        A new one is shared only if arranging it read nothing from this card and found no problem.
        `key` must hold everything else that the shapes depend on.
        """
        shared, context = self._shared, self._context
        key = (context.assets, *key)
        if shared is not None and (drawing := shared.get(key)):
            return drawing
        before = context.reads, len(context.problems)
        drawing = Drawing(arrange())
        suits_any_card = before == (context.reads, len(context.problems))
        if shared is not None and suits_any_card and len(shared) < _MOST_SHARED:
            shared[key] = drawing
        return drawing

    def _faded(self, box: Box, frame: Frame, style: Style, text: TextBlock | None) -> list[Shape]:
        opacity = round(style.opacity * box.place.opacity, 4)
        shapes = self._place(box, frame, replace(style, opacity=opacity), text)
        return [Placed(Frame(0, 0, 0, 0), Drawing(shapes), opacity=opacity)] if opacity else []

    def _place(self, box: Box, frame: Frame, style: Style, text: TextBlock | None) -> list[Shape]:
        turn = box.place.turn
        if not turn and not isinstance(box, Container):
            if text or box.field or box.tag != "text":
                return self._leaf(box, frame, style, text)
            arrange = partial(self._leaf, box, frame, style, None)
            return self._drawing((box, frame, style, self._edge), arrange).shapes
        own = Frame(0.0, 0.0, frame.width, frame.height)
        outer = self._edge
        if outer:
            self._edge = None if turn else (outer[0], outer[1] + frame.x, outer[2] + frame.y)
        try:
            if not isinstance(box, Container):
                return [Placed(frame, Drawing(self._leaf(box, own, style, text)), turn)]
            # A bleed depends on where the box lies, and a grid seldom repeats whole: its cells do.
            if box.bleed or box.tag == "grid":
                card = self._card._replace(x=-frame.x, y=-frame.y) if box.bleed else None
                return [Placed(frame, Drawing(self._container(box, own, style, card)), turn)]
            arrange = partial(self._container, box, own, style)
            return [Placed(frame, self._drawing((box, own, style, self._edge), arrange), turn)]
        finally:
            self._edge = outer

    def _clear_of_edge(self, frame: Frame) -> Frame:
        if not self._edge:
            return frame
        outline, x, y = self._edge
        room = room_for_text(outline, frame._replace(x=frame.x + x, y=frame.y + y))
        return room._replace(x=room.x - x, y=room.y - y)

    def _container(
        self, box: Container, frame: Frame, style: Style, bleed: Frame | None = None
    ) -> list[Shape]:
        if box.low_ink == "none" and self._assets.palette.low_ink and not box.holds_words:
            return []
        if box.drawn_for:
            scale = scale_for(box.drawn_for, frame.width, frame.height)
            if scale != 1:
                box = with_scaled_content(box, scale)
            style = style.scaled(scale)
        frame = frames.square(frame) if box.tag == "circle" else frame
        style = style.changed_by(box.style)
        if not (box.paint or box.clip):
            return self._children(box, frame, style)
        outline = frames.bled(frame, bleed) if bleed else frame
        background = Background(box, frame, outline, style, self._assets)
        shapes = background.shapes()
        inside = self._children(box, frame, style)
        return shapes + (background.clipping(inside, shapes) if box.clip else inside)

    def _children(self, box: Container, frame: Frame, style: Style) -> list[Shape]:
        given = tuple(child.place for child in box.content)
        room = frames.inset(frame, *box.padding) if box.padding else frame
        texts: dict[int, TextBlock] = {}
        if self._edge and _is_list_of_words(box):
            room = self._clear_of_edge(room)
        if box.tag in ("row", "column"):
            across = box.tag == "row"
            sizes, texts = self._sizes(box, room, style, across)
            if not across:
                sizes = text_panels.grown_heights(box, sizes, room, style, self._read_if_right)
            places = frames.stacked(given, sizes, box, room, across)
        elif box.cells:
            places = spaces.space_frames(box, room)
        elif box.tag == "grid":
            columns = box.column_count or frames.USUAL_COLUMNS
            places = frames.gridded(given, columns, box.row_count, box.gap, box.justify, room)
        else:
            places = text_panels.places_in(box, room)
        shapes = spaces.path_through(places, self._assets.palette.ink(box.path))
        around = box.cells, frame, style, self._edge, self._card
        for index, (child, place) in enumerate(zip(box.content, places, strict=True)):
            arrange = partial(self._child, child, place, box, frame, style, texts.get(index))
            try:
                if type(child) is Container and child.tag != "grid":
                    shapes += self._drawing((child, place, around), arrange).shapes
                else:
                    shapes += arrange()
            except ProblemError as error:
                self._context.problems.append(self._context.located(error, child.source).problem)
        return shapes

    def _child(
        self,
        box: Box,
        frame: Frame,
        parent: Container,
        whole: Frame,
        style: Style,
        text: TextBlock | None,
    ) -> list[Shape]:
        if box.holds_words:
            _require_inside(box, frame, parent, whole)
        if box.place.at and not parent.cells:
            hint = 'put it in a <grid> that has cells="square", "hex" or "track"'
            raise ProblemError("at= has no rows and columns to go by here", hint=hint)
        place = self._place if box.place.opacity == 1 else self._faded
        if box.space is None:
            return place(box, frame, style, text)
        with self._context.in_space(box.space):
            return place(box, frame, style, text)

    def _sizes(
        self, stack: Container, room: Frame, style: Style, across: bool
    ) -> tuple[list[float | None], dict[int, TextBlock]]:
        """Returns each child's size along a row or column, and the texts read to find those sizes.

        A size is None for a child that shares the room that is left.
        """
        children = stack.content
        whole = room.width if across else room.height
        lengths = (child.place.width if across else child.place.height for child in children)
        sizes = [frames.millimetres(length, whole) for length in lengths]
        texts: dict[int, TextBlock] = {}
        for index, child in enumerate(children):
            if sizes[index] is None and not across:
                sizes[index] = frames.height_of_rows(child)
            if not isinstance(child, TextBox) or sizes[index] is not None:
                continue
            if across:
                is_sized_by_text = child.place.is_as_wide_as_its_text
            else:
                is_sized_by_text = (
                    child.place.grow is None and child.flow is None and child.continues is None
                )
            if is_sized_by_text and (text := self._read_if_right(child, style)):
                texts[index] = text
        if not texts:
            return sizes, texts
        free = max(0.0, whole - stack.gap * (len(sizes) - 1) - sum(size or 0 for size in sizes))
        if across:
            needs = [text.set_at(text.style.size, 1e6).width + 1e-3 for text in texts.values()]
            needs = [need * min(1.0, free / sum(needs)) for need in needs]
        else:
            widths = [frames.within(children[index].place, room).width for index in texts]
            needs = natural_heights(list(zip(texts.values(), widths, strict=True)), free)
        for index, need in zip(texts, needs, strict=True):
            sizes[index] = need
        return sizes, texts

    def _read_if_right(self, box: TextBox, style: Style) -> TextBlock | None:
        """Returns the box's text, or None if it has an error, which placing it will report."""
        try:
            return self.fitter.read(box, style)
        except ProblemError:
            return None

    def _leaf(self, box: Box, frame: Frame, style: Style, text: TextBlock | None) -> list[Shape]:
        if isinstance(box, TextBox):
            return list(
                self.fitter.fit(text or self.fitter.read(box, style), self._clear_of_edge(frame))
            )
        if isinstance(box, PathBox):
            points = tuple((frame.x + x, frame.y + y) for x, y in box.points)
            shape = partial(Polyline, points, box.tag == "polygon")
            return self._assets.palette.painted(shape, *box.paint)
        if isinstance(box, CodeBox):
            if style.opacity < 1:
                raise ProblemError("a faded code would not scan", hint="take its opacity away")
            link = box.link if box.field is None else self._context.cell(box.field).text
            square = frames.square(frame)
            return self._code(square) if link is None else _link(link.strip(), square)
        if not frame.width or not frame.height:
            return []
        if isinstance(box, ImageBox):
            return image_shapes(box, frame, self._card, style, self._context)
        assert isinstance(box, IconBox)
        return icon_shapes(box, frame, style.changed_by(box.style), self._context)

    def _code(self, frame: Frame) -> list[Shape]:
        if not self._context.code:
            raise ProblemError(
                "this deck's cards have no codes",
                hint="only games that the referee knows have them",
            )
        if frame.width * _CODE_SHARE < SMALLEST_CODE - 0.001:
            raise ProblemError(
                f"a code under {SMALLEST_CODE:g} mm wide would not scan from across a table",
                hint=(
                    f"make <qr> at least {SMALLEST_CODE / _CODE_SHARE:.1f} mm, its quiet zone "
                    "included"
                ),
            )
        quiet = frame.width * (1 - _CODE_SHARE) / 2
        code = QrCode(frames.inset(frame, quiet, quiet), self._context.code)
        return [Rectangle(frame, 0, Paint("#ffffff")), code]


def _is_list_of_words(box: Container) -> bool:
    """Returns whether this is a row, column or grid of only words and icons.

    Unlike pictures and fills, those are never meant to run off a piece's edge.
    """
    plain = (
        isinstance(c, IconBox) or (c.holds_words and not getattr(c, "paint", None))
        for c in box.content
    )
    return box.tag in ("row", "column", "grid") and box.holds_words and all(plain)


def _link(text: str, frame: Frame) -> list[Shape]:
    if not text:
        return []
    if len(text.encode()) > _LONGEST_LINK:
        message = f"this link is longer than the limit of {_LONGEST_LINK} bytes"
        raise ProblemError(message, hint="shorten it", value=text)
    modules = len(symbol(text))
    module = frame.width / (modules + 8)
    if module < _SMALLEST_MODULE:
        hint = f"shorten the link, or make <qr> {(modules + 8) * _SMALLEST_MODULE:.1f} mm wide"
        raise ProblemError(f"the code for {quoted(text)} would be too fine to scan", hint=hint)
    code = QrCode(frames.inset(frame, 4 * module, 4 * module), text)
    return [Rectangle(frame, 0, Paint("#ffffff")), code]


def _require_inside(child: Box, place: Frame, parent: Box, room: Frame) -> None:
    covered = frames.turned(place, child.place.turn) if child.place.turn else place
    if not frames.contains(room, covered):
        raise ProblemError(
            f"this <{child.tag}> sticks out of its <{parent.tag}>, so it could be cut off",
            hint="move it, or make it smaller",
        )
