"""Walking a layout's elements and turning each into shapes."""

from collections.abc import Callable
from functools import partial

from lxml import etree

from cardgen.layout import frames
from cardgen.layout.fitting import Fitter, Text, natural_heights
from cardgen.layout.icons import icon_shape
from cardgen.layout.images import image_shapes
from cardgen.layout.markup import named
from cardgen.layout.repeats import Element
from cardgen.layout.shapes import (
    Code,
    Drawing,
    Frame,
    Paint,
    Path,
    Placed,
    Rectangle,
    Shape,
)
from cardgen.layout.sources import Sources
from cardgen.layout.style import Style
from cardgen.layout.vocabulary import BLOCKS, HOLDERS, Attributes
from cardgen.names import quoted
from cardgen.problems import ProblemError

SMALLEST_CODE = 16.0
_CODE_SHARE = 21 / 29  # 21 modules, and a quiet zone of four on each side
_MOST_SHARED = 20_000
_DEEPEST = 30
SharedDrawings = dict[tuple[object, ...], Drawing]


class Arranger:
    """Lays out one card's faces. A group that another card already had is not laid out again."""

    def __init__(self, sources: Sources, shared: SharedDrawings | None) -> None:
        self._sources, self._supplies, self._shared = sources, sources.supplies, shared
        self._repeats = sources.supplies.templates.repeats
        self.fitter = Fitter(sources)
        self._card = Frame(0, 0, 0, 0)
        self._depth = 0

    def face(self, xml: str, width: float, height: float) -> Drawing:
        self._card = Frame(0.0, 0.0, width, height)

        def arrange() -> list[Shape]:
            root = self._supplies.templates.tree(xml)
            attributes = self._sources.attributes(root)
            try:
                return self._holder(root, attributes, self._card, Style(), bleed=self._card)
            except ProblemError as error:
                raise self._sources.located(error, root) from None

        return self._drawing((xml, width, height), arrange)

    def _drawing(self, known: tuple[object, ...], arrange: Callable[[], list[Shape]]) -> Drawing:
        """`known` is all that the shapes depend on, as long as they take nothing from the card."""
        shared, sources = self._shared, self._sources
        if shared is not None and (drawing := shared.get(known)):
            return drawing
        before = sources.reads, len(sources.problems)
        drawing = Drawing(arrange())
        is_general = before == (sources.reads, len(sources.problems))
        if shared is not None and is_general and len(shared) < _MOST_SHARED:
            shared[known] = drawing
        return drawing

    def _place(
        self,
        element: Element,
        attributes: Attributes,
        frame: Frame,
        style: Style,
        text: Text | None,
    ) -> list[Shape]:
        turn = attributes.get("turn", 0)
        if element.tag not in HOLDERS and not turn:
            return self._leaf(element, attributes, frame, style, text)
        own = Frame(0.0, 0.0, frame.width, frame.height)
        if element.tag not in HOLDERS:
            return [Placed(frame, Drawing(self._leaf(element, attributes, own, style, text)), turn)]
        # A bleed depends on where the box lies, and a grid seldom repeats whole: its cells do.
        if attributes.get("bleed") or element.tag == "grid":
            card = self._card._replace(x=-frame.x, y=-frame.y) if attributes.get("bleed") else None
            return [
                Placed(frame, Drawing(self._holder(element, attributes, own, style, card)), turn)
            ]
        is_repeat = element.getparent() is None
        content = element if is_repeat else etree.tostring(element, encoding=str, with_tail=False)
        known = (content, frame.width, frame.height, style, self._depth)
        arrange = partial(self._holder, element, attributes, own, style)
        return [Placed(frame, self._drawing(known, arrange), turn)]

    def _holder(
        self,
        element: Element,
        attributes: Attributes,
        frame: Frame,
        style: Style,
        bleed: Frame | None = None,
    ) -> list[Shape]:
        if self._depth > _DEEPEST:
            raise ProblemError(f"this lies more than {_DEEPEST} elements deep", hint="nest less")
        radius = attributes.get("radius", 0.0)
        if element.tag == "circle":
            frame = frames.square(frame)
            radius = frame.width / 2
        outline = frames.bled(frame, bleed) if bleed else frame
        is_painted = "fill" in attributes or "stroke" in attributes
        shapes = (
            self._painted(partial(Rectangle, outline, radius), attributes) if is_painted else []
        )
        self._depth += 1
        try:
            inside = self._children(element, attributes, frame, style.changed_by(attributes))
        finally:
            self._depth -= 1
        if attributes.get("clip"):
            back = Frame(-outline.x, -outline.y, frame.width, frame.height)
            inside = [Placed(outline, Drawing([Placed(back, Drawing(inside))]), clip=radius)]
            if shapes and type(edge := shapes[0]) is Rectangle and edge.paint.stroke:
                inside.append(edge._replace(paint=edge.paint._replace(fill=None)))
        return shapes + inside

    def _children(
        self, element: Element, attributes: Attributes, frame: Frame, style: Style
    ) -> list[Shape]:
        children = list(map(self._repeats.expanded, element))
        for loose in (element.text, *(child.tail for child in element)):
            if loose and not loose.isspace():
                raise ProblemError(
                    f"{quoted(loose)} stands outside any <text>", hint="put it in <text>...</text>"
                )
        given = [self._sources.attributes(child) for child in children]
        room = frames.inset(frame, *attributes["padding"]) if "padding" in attributes else frame
        texts: dict[int, Text] = {}
        if element.tag in ("row", "column"):
            across = element.tag == "row"
            sizes, texts = self._sizes(children, given, attributes, room, style, across)
            places = frames.stacked(given, sizes, attributes, room, across)
        elif element.tag == "grid":
            places = frames.gridded(tuple(given), attributes, room)
        else:
            places = [frames.within(child, room) for child in given]
        shapes: list[Shape] = []
        for index, (child, own, place) in enumerate(zip(children, given, places, strict=True)):
            try:
                self._check(child, own, place, frame, element)
                shapes += self._place(child, own, place, style, texts.get(index))
            except ProblemError as error:
                self._sources.problems.append(self._sources.located(error, child).problem)
        return shapes

    def _check(
        self, child: Element, attributes: Attributes, place: Frame, room: Frame, parent: Element
    ) -> None:
        if child.tag not in BLOCKS:
            raise ProblemError(f"<{child.tag}> can't go here", hint="put it inside a <text>")
        if attributes.get("bleed") and parent.tag != "card":
            raise ProblemError("bleed works only directly inside <card>", hint="move this there")
        if len(child) and child.tag not in HOLDERS and child.tag != "text":
            raise ProblemError(f"<{child.tag}> can't hold anything", hint="end it with />")
        covered = frames.turned(place, attributes["turn"]) if "turn" in attributes else place
        if not frames.contains(room, covered) and self._repeats.holds_words(child):
            raise ProblemError(
                f"this <{child.tag}> sticks out of its <{parent.tag}>, so it could be cut off",
                hint="move it, or make it smaller",
            )

    def _sizes(
        self,
        children: list[Element],
        given: list[Attributes],
        stack: Attributes,
        room: Frame,
        style: Style,
        across: bool,
    ) -> tuple[list[float | None], dict[int, Text]]:
        """Each child's size along a row or column, and the texts that were read to find theirs."""
        along, whole = ("width", room.width) if across else ("height", room.height)
        sizes = [frames.length(attributes, along, whole) for attributes in given]
        texts: dict[int, Text] = {}
        for index, (child, attributes) in enumerate(zip(children, given, strict=True)):
            if child.tag != "text" or sizes[index] is not None:
                continue
            shares = attributes.keys() & {"grow", "flow", "continue"}
            if attributes.get("width") == "auto" if across else not shares:
                try:
                    texts[index] = self.fitter.read(child, attributes, style)
                except ProblemError:
                    continue  # placing it reports the problem
        if not texts:
            return sizes, texts
        free = max(0.0, whole - stack.get("gap", 0) * (len(sizes) - 1) - sum(s or 0 for s in sizes))
        if across:
            needs = [text.set_at(text.style.size, 1e6).width + 1e-3 for text in texts.values()]
            needs = [need * min(1.0, free / sum(needs)) for need in needs]
        else:
            widths = [frames.within(given[index], room).width for index in texts]
            needs = natural_heights(list(zip(texts.values(), widths, strict=True)), free)
        for index, need in zip(texts, needs, strict=True):
            sizes[index] = need
        return sizes, texts

    def _leaf(
        self,
        element: Element,
        attributes: Attributes,
        frame: Frame,
        style: Style,
        text: Text | None,
    ) -> list[Shape]:
        if element.tag == "text":
            text = text or self.fitter.read(element, attributes, style)
            return list(self.fitter.fit(text, frame))
        if element.tag == "qr":
            return self._code(frames.square(frame))
        if element.tag in ("polygon", "line"):
            return self._path(element.tag == "polygon", attributes, frame)
        name, cells = named(attributes, "name" if element.tag == "icon" else "src", self._sources)
        color = self._supplies.palette.ink(attributes.get("color", style.color))
        if not name or not frame.width or not frame.height:
            return []
        try:
            if element.tag == "image":
                frame = frames.bled(frame, self._card) if attributes.get("bleed") else frame
                return image_shapes(name, attributes, frame, self._sources, element, cells)
            x, y, side, _ = frames.square(frame)
            return [icon_shape(self._supplies.icons.find(name), x, y, side, color)] if color else []
        except ProblemError as error:
            raise self._sources.located(error, element, cells) from None

    def _code(self, frame: Frame) -> list[Shape]:
        if not self._sources.code:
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
        code = Code(frames.inset(frame, quiet, quiet), self._sources.code)
        return [Rectangle(frame, 0, Paint("#ffffff")), code]

    def _path(self, closed: bool, attributes: Attributes, frame: Frame) -> list[Shape]:
        if "points" not in attributes:
            raise ProblemError("this needs points=", hint='add points="0,0 10,5"')
        points = tuple((frame.x + x, frame.y + y) for x, y in attributes["points"])
        return self._painted(partial(Path, points, closed), attributes, "none" if closed else "ink")

    def _painted(
        self, shape: Callable[[Paint], Rectangle | Path], attributes: Attributes, pen: str = "none"
    ) -> list[Shape]:
        fill, stroke = attributes.get("fill", "none"), attributes.get("stroke", pen)
        line, dash = attributes.get("line", 0.25), attributes.get("dash", 0.0)
        return self._supplies.palette.painted(shape, fill, stroke, line, dash)
