"""Walking a layout's elements and turning each into shapes."""

from itertools import islice

from lxml import etree

from cardgen.layout import frames
from cardgen.layout.art import load_art
from cardgen.layout.fitting import Fitter, Text, natural_heights
from cardgen.layout.icons import fitted, icon_shape
from cardgen.layout.markup import named
from cardgen.layout.repeats import Element, reads_its_card
from cardgen.layout.shapes import (
    Code,
    Drawing,
    Frame,
    Paint,
    Path,
    Picture,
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
SharedDrawings = dict[tuple[object, float, float, Style], Drawing]


class Arranger:
    """Lays out one card's faces. A group that another card already had is not laid out again."""

    def __init__(self, sources: Sources, shared: SharedDrawings) -> None:
        self._sources, self._supplies, self._shared = sources, sources.supplies, shared
        self.fitter = Fitter(sources)
        self._read_ahead: dict[Element, Text] = {}
        self._card = Frame(0, 0, 0, 0)

    def face(self, root: Element, width: float, height: float) -> Drawing:
        self._card = Frame(0.0, 0.0, width, height)
        attributes = self._sources.attributes(root)
        try:
            shapes = self._holder(root, attributes, self._card, Style(), bleed=self._card)
        except ProblemError as error:
            raise self._sources.located(error, root) from None
        return Drawing(shapes)

    def _place(
        self, element: Element, attributes: Attributes, frame: Frame, style: Style
    ) -> list[Shape]:
        turn = attributes.get("turn", 0)
        if element.tag not in HOLDERS and not turn:
            return self._leaf(element, attributes, frame, style)
        own = Frame(0.0, 0.0, frame.width, frame.height)
        if element.tag not in HOLDERS:
            return [Placed(frame, Drawing(self._leaf(element, attributes, own, style)), turn)]
        # A bleed depends on where the box lies, and a grid seldom repeats whole: its cells do.
        if attributes.get("bleed") or element.tag == "grid":
            card = self._card._replace(x=-frame.x, y=-frame.y) if attributes.get("bleed") else None
            return [
                Placed(frame, Drawing(self._holder(element, attributes, own, style, card)), turn)
            ]
        is_repeat = element.getparent() is None
        xml = "" if is_repeat else etree.tostring(element, encoding=str, with_tail=False)
        known = (xml or element, frame.width, frame.height, style)
        drawing = self._shared.get(known)
        if drawing is None:
            problems = len(self._sources.problems)
            drawing = Drawing(self._holder(element, attributes, own, style))
            is_sound = problems == len(self._sources.problems)
            if is_sound and len(self._shared) < _MOST_SHARED and not reads_its_card(xml):
                self._shared[known] = drawing
        return [Placed(frame, drawing, turn)]

    def _holder(
        self,
        element: Element,
        attributes: Attributes,
        frame: Frame,
        style: Style,
        bleed: Frame | None = None,
    ) -> list[Shape]:
        if next(islice(element.iterancestors(), _DEEPEST, None), None) is not None:
            raise ProblemError(f"this lies more than {_DEEPEST} elements deep", hint="nest less")
        radius = attributes.get("radius", 0.0)
        if element.tag == "circle":
            frame = frames.square(frame)
            radius = frame.width / 2
        outline = frames.bled(frame, bleed) if bleed else frame
        paint = (
            self._paint(attributes) if "fill" in attributes or "stroke" in attributes else Paint()
        )
        shapes: list[Shape] = (
            [Rectangle(outline, radius, paint)] if paint.fill or paint.stroke else []
        )
        inside = self._children(element, attributes, frame, style.changed_by(attributes))
        if attributes.get("clip"):
            back = Frame(-outline.x, -outline.y, frame.width, frame.height)
            inside = [Placed(outline, Drawing([Placed(back, Drawing(inside))]), clip=radius)]
            if paint.stroke:
                inside.append(Rectangle(outline, radius, paint._replace(fill=None)))
        return shapes + inside

    def _children(
        self, element: Element, attributes: Attributes, frame: Frame, style: Style
    ) -> list[Shape]:
        children = list(map(self._supplies.templates.repeats.expanded, element))
        for loose in (element.text, *(child.tail for child in element)):
            if loose and not loose.isspace():
                raise ProblemError(
                    f"{quoted(loose)} stands outside any <text>", hint="put it in <text>...</text>"
                )
        given = [self._sources.attributes(child) for child in children]
        room = frames.inset(frame, *attributes["padding"]) if "padding" in attributes else frame
        if element.tag in ("row", "column"):
            across = element.tag == "row"
            sizes = self._sizes(children, given, attributes, room, style, across)
            places = frames.stacked(given, sizes, attributes, room, across)
        elif element.tag == "grid":
            places = frames.gridded(tuple(given), attributes, room)
        else:
            places = [frames.within(child, room) for child in given]
        shapes: list[Shape] = []
        for child, own, place in zip(children, given, places, strict=True):
            try:
                self._check(child, own, place, frame, element)
                shapes += self._place(child, own, place, style)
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
        if not frames.contains(room, covered) and next(child.iter("text", "qr"), None) is not None:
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
    ) -> list[float | None]:
        """Each child's size along a row or column. Text can ask for just what it needs."""
        along, whole = ("width", room.width) if across else ("height", room.height)
        sizes = [frames.length(attributes, along, whole) for attributes in given]
        texts: dict[int, Text] = {}
        for index, (child, attributes) in enumerate(zip(children, given, strict=True)):
            if child.tag != "text" or sizes[index] is not None:
                continue
            shares = attributes.keys() & {"grow", "flow", "continue"}
            if attributes.get("width") == "auto" if across else not shares:
                try:
                    texts[index] = self._read_ahead[child] = self.fitter.read(
                        child, attributes, style
                    )
                except ProblemError:
                    continue  # placing it reports the problem
        if not texts:
            return sizes
        free = max(0.0, whole - stack.get("gap", 0) * (len(sizes) - 1) - sum(s or 0 for s in sizes))
        if across:
            needs = [text.set_at(text.style.size, 1e6).width + 1e-3 for text in texts.values()]
            needs = [need * min(1.0, free / sum(needs)) for need in needs]
        else:
            widths = [frames.within(given[index], room).width for index in texts]
            needs = natural_heights(list(zip(texts.values(), widths, strict=True)), free)
        for index, need in zip(texts, needs, strict=True):
            sizes[index] = need
        return sizes

    def _leaf(
        self, element: Element, attributes: Attributes, frame: Frame, style: Style
    ) -> list[Shape]:
        if element.tag == "text":
            text = self._read_ahead.pop(element, None) or self.fitter.read(
                element, attributes, style
            )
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
                return self._image(name, attributes, frame)
            x, y, side, _ = frames.square(frame)
            return [icon_shape(self._supplies.icons.find(name), x, y, side, color)] if color else []
        except ProblemError as error:
            raise self._sources.located(error, element, cells) from None

    def _image(self, name: str, attributes: Attributes, frame: Frame) -> list[Shape]:
        art = load_art(self._supplies.folder, name)
        frame = frames.bled(frame, self._card) if attributes.get("bleed") else frame
        own = Frame(0.0, 0.0, frame.width, frame.height)
        picture = Picture(fitted(art, own, cover=attributes.get("fit") == "cover"), art)
        return [Placed(frame, Drawing([picture]), clip=attributes.get("radius", 0.0))]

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
        paint = self._paint(attributes, "none" if closed else "ink")
        points = tuple((frame.x + x, frame.y + y) for x, y in attributes["points"])
        return [Path(points, closed, paint)] if paint.fill or paint.stroke else []

    def _paint(self, attributes: Attributes, pen: str = "none") -> Paint:
        fill, stroke = attributes.get("fill", "none"), attributes.get("stroke", pen)
        line, dash = attributes.get("line", 0.25), attributes.get("dash", 0.0)
        return self._supplies.palette.paint(fill, stroke, line, dash)
