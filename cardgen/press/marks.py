"""What a page has besides its pieces: crop marks, folds, joins, and the note in the margin."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from cardgen.layout.outline import Outline
from cardgen.layout.shapes import Drawing, Frame, Paint, Placed, Polyline, Rectangle, Shape
from cardgen.layout.text.glyphs import label_line, unchecked
from cardgen.layout.text.lines import TextLines
from cardgen.layout.text.style import Style
from cardgen.layout.text.words import Typesetter
from cardgen.press.imposition import MARGIN_NOTE, PaperSheet
from cardgen.press.printer import Printer
from cardgen.press.tiling import OVERLAP, Tile
from cardgen.problems import ProblemError
from cardgen.resources import MEDIUM

BAR = 50.0
_INK, _GREY, _WHITE = "#000000", "#555555", "#ffffff"
_SHORT_ARM, _LONG_ARM = 1.2, 3.0
_NOTE_SIZE = 2.0


def _line(x1: float, y1: float, x2: float, y2: float, paint: Paint) -> Polyline:
    return Polyline(((x1, y1), (x2, y2)), False, paint)


@lru_cache(maxsize=64)
def crop_marks(cuts: tuple[Frame, ...], bleed: float, note_below: bool) -> Drawing:
    """A cross at every corner, which outlives the first cut, with longer arms on bare paper."""

    def is_bare(x: float, y: float) -> bool:
        reach = bleed + 0.01
        return not any(
            cut.x - reach <= x <= cut.x + cut.width + reach
            and cut.y - reach <= y <= cut.y + cut.height + reach
            for cut in cuts
        )

    corners = {
        (round(x, 3), round(y, 3))
        for cut in cuts
        for x in (cut.x, cut.x + cut.width)
        for y in (cut.y, cut.y + cut.height)
    }
    shapes: list[Shape] = []
    for x, y in sorted(corners):
        arms = []  # left, right, up and down
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            is_outer = is_bare(x + dx * (bleed + 1), y + dy * (bleed + 1))
            faces_note = (dx, dy) == ((0, 1) if note_below else (-1, 0))
            if not is_outer:
                arms.append(_SHORT_ARM)
            elif faces_note:
                arms.append(bleed + _SHORT_ARM)
            else:
                arms.append(bleed + _LONG_ARM)
        # The white under it shows it on a dark card.
        for paint in (Paint(None, _WHITE, 0.4), Paint(None, _INK, 0.12)):
            shapes += [
                _line(x - arms[0], y, x + arms[1], y, paint),
                _line(x, y - arms[2], x, y + arms[3], paint),
            ]
    return Drawing(shapes)


@lru_cache(maxsize=64)
def cut_line(outline: Outline, has_bleed: bool) -> Drawing:
    """Returns the line along which a round or hexagonal piece is cut.

    On a bleed it has a white line beside it, so that it shows on any colour.
    """
    pale: list[Shape] = [outline.edge(0.2, Paint(None, _WHITE, 0.4))] if has_bleed else []
    return Drawing([*pale, outline.edge(0, Paint(None, _INK, 0.15))])


def fold_line(area: Frame) -> Polyline:
    middle = area.x + area.width / 2
    return _line(middle, area.y, middle, area.y + area.height, Paint(None, _GREY, 0.2, 2))


def is_note_below(area: Frame, printer: Printer) -> bool:
    """Returns whether the margin's note goes below the pieces. It goes at their left if it fits."""
    needed = MARGIN_NOTE - 0.01
    fits_beside = area.x - printer.margin >= needed
    fits_below = area.y - printer.margin >= needed
    return fits_below and not fits_beside


class MarginNotes:
    """The few words that the press prints for itself."""

    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        ticks = [_line(x, 0.2, x, 1.8, Paint(None, _INK, 0.12)) for x in range(0, int(BAR) + 1, 10)]
        bar = _line(0, 1, BAR, 1, Paint(None, _INK, 0.12))
        self._bar = Drawing([*ticks, bar, *self.words(f"{BAR:g} mm", BAR + 1, 1.7, _NOTE_SIZE)])

    def words(
        self, text: str, x: float, baseline: float, size: float, color: str = _GREY
    ) -> list[Shape]:
        return unchecked(self._line(text, size, color), x, baseline)

    def centred(self, text: str, x: float, y: float, size: float) -> list[Shape]:
        return self.words(text, x - self._line(text, size).width / 2, y + size / 3, size)

    def _line(self, text: str, size: float = 1, color: str = _GREY) -> TextLines:
        return label_line(text, Style(weight=MEDIUM, color=color), self._typesetter, size)

    def can_print(self, text: str) -> bool:
        try:
            self._line(text)
        except ProblemError:
            return False
        return True

    def name(self, title: str) -> str:
        """A deck's name if it can be printed. The edition beside it still tells decks apart."""
        title = " ".join(title.split())
        if not self.can_print(title):
            return "Cards"
        title = title if len(title) <= 48 else title[:47] + "…"
        # The marks keep a right-to-left name from turning the whole note round.
        return title if title.isascii() else f"\u200e{title}\u200e"

    def margin_note(self, text: str, area: Frame, printer: Printer) -> Shape:
        page_width, page_height = printer.paper.size
        is_below = is_note_below(area, printer)
        length = (page_width if is_below else page_height) - 2 * max(printer.margin, 10)
        room = length - BAR - 12
        line = self._line(text)
        words = unchecked(replace(line, size=min(_NOTE_SIZE, room / line.width)), 0, 1.7)
        note = Drawing([*words, Placed(Frame(room + 3, 0, BAR, 2), self._bar)])
        if is_below:
            return Placed(
                Frame((page_width - length) / 2, area.y + area.height + 1.6, length, 2), note
            )
        return Placed(Frame(area.x - 2.7 - length / 2, page_height / 2 - 1, length, 2), note, 270)

    def joins(self, tile: Tile) -> list[Shape]:
        """Returns the marks that show where to glue the next tiles to this one.

        They lie on the strips that those tiles cover, so the finished piece shows none.
        """
        *_, width, height = tile.window
        shapes: list[Shape] = []
        if tile.right:
            strip = self._strip(tile.right, height)
            shapes.append(
                Placed(
                    Frame(width - (OVERLAP + height) / 2, (height - OVERLAP) / 2, height, OVERLAP),
                    strip,
                    270,
                )
            )
        if tile.below:
            shapes.append(
                Placed(Frame(0, height - OVERLAP, width, OVERLAP), self._strip(tile.below, width))
            )
        return shapes

    def _strip(self, neighbour: str, length: float) -> Drawing:
        edge = 0.6
        label = f"Glue here: the cut edge of {neighbour} just covers the dashed line"
        return Drawing(
            [
                _line(0, edge, length, edge, Paint(None, _WHITE, 0.6)),
                _line(0, edge, length, edge, Paint(None, _INK, 0.3, 2)),
                Rectangle(Frame(length / 2 - 36, 3, 72, 5), 1, Paint(_WHITE)),
                *self.words(label, length / 2 - 34, 6.5, 2.8, _INK),
            ]
        )

    def assembly_map(self, title: str, sheet: PaperSheet, scale: float) -> list[Shape]:
        small, area = sheet.front[0].frame, sheet.area
        steps: Sequence[str] = (
            f"1. The next {len(sheet.tiles)} sheets are its tiles. Each has its name in the "
            "margin.",
            "2. Cut every tile out along its crop marks.",
            f"3. Start with A1. Lay each next tile {OVERLAP:g} mm over the one before, up to the "
            "dashed line.",
            "4. Glue or tape the joins. Work left to right, then downwards.",
        )
        k, left = min(1, area.width / 155), area.x + 6
        shapes = self.words(f"{title}: how to assemble it", left, area.y + 14 * k, 6 * k, _INK)
        for number, step in enumerate(steps):
            shapes += self.words(step, left, area.y + (23 + 5.5 * number) * k, 3.6 * k, _INK)
        for tile in sheet.tiles:
            x, y, width, height = (length * scale for length in tile.window)
            frame = Frame(small.x + x, small.y + y, width, height)
            badge = Frame(frame.x + width / 2 - 6, frame.y + height / 2 - 4, 12, 8)
            shapes += [
                Rectangle(frame, 0, Paint(None, _WHITE, 0.9)),
                Rectangle(frame, 0, Paint(None, _INK, 0.35, 1.5)),
                Rectangle(badge, 1.5, Paint(_WHITE, _INK, 0.4)),
                *self.words(tile.name, badge.x + 3, badge.y + 5.9, 5.4, _INK),
            ]
        return shapes
