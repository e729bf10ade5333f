"""Named colours, their tints, and what becomes of them in a low-ink print."""

import re
import tomllib
from collections.abc import Callable
from functools import cache, partial

from cardgen.card_colors import code_of
from cardgen.files import display_path, typed_text
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.assets.themes import Theme
from cardgen.layout.shapes import PAPER, Color, Frame, LeftOut, Outlined, Paint, Rectangle, Shape
from cardgen.names import quoted, suggestion
from cardgen.problems import Place, ProblemError

_HEX = re.compile("#([0-9a-f]{3}|[0-9a-f]{6})")
_TINT = re.compile(r"(.+?) +(100|[0-9]{1,2})%(?: +on +(.+))?")
GRADIENT = re.compile(" to ", re.I)
"""Parts the colours of a fill such as "blue to white"."""
_OUTLINE = "outline"


class Palette:
    def __init__(self, folder: LayoutFolder, low_ink: bool, theme: Theme | None = None) -> None:
        self.low_ink = low_ink
        self.ink = cache(self._ink)
        self._named: dict[str, tuple[str, str]] = {}
        self._source = theme.place.file if theme and theme.place.file else "layouts/colors.toml"
        self.own_names: list[str] = []
        """Those that the project adds."""
        for path in reversed(folder.versions("colors.toml")):
            try:
                entries = tomllib.loads(typed_text(path))
            except (OSError, ValueError) as error:
                raise ProblemError(
                    f"colors.toml can't be read: {error}",
                    Place(display_path(path)),
                    'save it as UTF-8, with lines such as: ocean = "#1f5fa8"',
                ) from error
            self.own_names += [
                n.lower() for n in entries if self._named and n.lower() not in self._named
            ]
            for name, entry in entries.items():
                self._named[name.lower()] = _entry(name, entry, Place(display_path(path)))
        if theme:
            for name, entry in theme.colors.items():
                if name.lower() not in self._named:
                    self.own_names.append(name.lower())
                self._named[name.lower()] = _entry(name, entry, theme.place)

    @property
    def names(self) -> list[str]:
        return list(self._named)

    def tint(self, name: str) -> Color | None:
        """Low ink drops the fill behind a pale icon. Grey shows on paper and on a picture."""
        color = self.ink(name)
        is_lost = self.low_ink and color and min(bytes.fromhex(color[1:])) > 200
        return "#808080" if is_lost else color

    def _ink(self, name: str, in_full: bool = False) -> Color | None:
        """The colour for text, icons and lines."""
        name = name.strip().lower()
        if name in ("none", ""):
            return None
        if tint := _TINT.fullmatch(name):
            full = self.ink(tint[1], in_full)
            ground = self.ink(tint[3], in_full) if tint[3] else None
            return full and _mix(full, int(tint[2]) / 100, ground or PAPER)
        if _HEX.fullmatch(name := code_of(name) or name):
            return name if len(name) == 7 else "#" + "".join(digit * 2 for digit in name[1:])
        if name not in self._named:
            raise ProblemError(
                f"there is no colour {quoted(name)}",
                hint=f"{suggestion(name, self._named)} (colours are named in {self._source})",
                value=name,
            )
        normal, low = self._named[name]
        return self.ink(low if self.low_ink and not in_full and low != _OUTLINE else normal)

    def in_markup(self, name: str) -> str:
        """Returns a colour that a cell names. Other programs' sheets use the web's names too."""
        from PIL.ImageColor import colormap, getrgb

        key = name.strip().lower()
        is_for_the_web = key not in self._named and key in colormap
        return "#" + bytes(getrgb(key)).hex() if is_for_the_web else name

    def definition(self, name: str) -> tuple[str, ...]:
        """What colors.toml says of this colour, as far as it bears on this print."""
        name = name.strip().lower()
        if GRADIENT.search(name):
            return sum(map(self.definition, GRADIENT.split(name)), ())
        tint = _TINT.fullmatch(name)
        ground = self.definition(tint[3]) if tint and tint[3] else ()
        return self._named.get(tint[1] if tint else name, ())[: 1 + self.low_ink] + ground

    def stops(self, fill: str) -> tuple[Color | None, ...]:
        """A gradient's colours. Nothing for any other fill."""
        if not GRADIENT.search(fill) or fill.strip().lower() in self._named:
            return ()
        return tuple(self.ink(name, in_full=True) for name in GRADIENT.split(fill))

    def rectangle(
        self, frame: Frame, radius: float, fill: str, stroke: str, line: float, dash: float
    ) -> list[Shape]:
        return self.painted(partial(Rectangle, frame, radius), fill, stroke, line, dash)

    def painted(
        self,
        shape: Callable[[Paint], Outlined],
        fill: str,
        stroke: str,
        line: float,
        dash: float,
    ) -> list[Shape]:
        paint = self._paint(fill, stroke, line, dash)
        shapes: list[Shape] = [shape(paint)] if paint.fill or paint.stroke else []
        if self.low_ink and (meant := self.ink(fill, in_full=True)) and meant != paint.fill:
            shapes.append(LeftOut(shape(Paint(meant))))
        return shapes

    def _paint(self, fill: str, stroke: str, line: float, dash: float) -> Paint:
        paint = Paint(self.ink(fill), self.ink(stroke), line, dash)
        name = fill.strip().lower()
        if not self.low_ink:
            return paint
        if _TINT.fullmatch(name):
            return paint._replace(fill=None)
        if code_of(name) or (name in self._named and self._named[name][1] == _OUTLINE):
            return Paint(PAPER, paint.stroke or self.ink(f"{name} 50%"), line * 0.6, dash)
        return paint


def is_dark(color: Color) -> bool:
    red, green, blue = bytes.fromhex(color[1:])
    return 0.3 * red + 0.59 * green + 0.11 * blue < 160


def _entry(name: str, entry: object, place: Place) -> tuple[str, str]:
    both = entry if isinstance(entry, dict) else {"normal": entry}
    normal, low = str(both.get("normal")).lower(), str(both.get("low-ink", _OUTLINE)).lower()
    if (
        not (_HEX.fullmatch(normal) or normal == "none")
        or not (_HEX.fullmatch(low) or low in (_OUTLINE, "none"))
        or both.keys() - {"normal", "low-ink"}
    ):
        raise ProblemError(
            f"the colour {quoted(name)} can't be understood",
            place,
            f'write {name} = "#1f5fa8", or {name} = {{ normal = "#1f5fa8", low-ink = "none" }}',
        )
    return normal, low


def _mix(color: Color, strength: float, ground: Color) -> Color:
    """A tint as a solid colour: transparency is lost inside a shared PDF drawing."""
    channels = zip(bytes.fromhex(color[1:]), bytes.fromhex(ground[1:]), strict=True)
    return "#" + bytes(round(under - (under - own) * strength) for own, under in channels).hex()
