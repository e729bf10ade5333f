"""A table's widgets, as they are added one by one."""

from collections.abc import Sequence
from typing import Any

from cardgen.layout.shapes import Frame
from cardgen.press.vtt.routines import Step

Widget = dict[str, Any]
TABLE_LAYER, BOARD_LAYER, TOKEN_LAYER, FIGURE_LAYER = -6, -4, 1, 2
"""Cards are on layer 0."""
WELL = "background: #00000030; border: none"
SHADOW = "filter: drop-shadow(0 2px 3px #000000a0)"
GOLD, _SLATE, _INK, _WHITE = "#dfa528", "#47707a", "#1d1b26", "#ffffff"
_LETTER = 0.6
"""About how wide a bold letter is, in ems."""


class Widgets:
    def __init__(self) -> None:
        self.by_id: dict[str, Widget] = {}
        self.piles: list[str] = []
        """The holders that Reset calls cards back to."""
        self.starts: dict[str, dict[str, object]] = {}
        """What else it sets again."""

    def add(self, name: str, properties: Widget, frame: Frame | None = None) -> None:
        place = {key: round(value) for key, value in frame._asdict().items()} if frame else {}
        self.by_id[name] = {"id": name, **place, **properties}

    def add_fixed(self, name: str, frame: Frame, layer: int, css: str, **more: object) -> None:
        usual = {"layer": layer, "movable": False, "clickable": False, "css": css}
        self.add(name, usual | more, frame)

    def add_movable(self, name: str, frame: Frame, properties: Widget) -> None:
        self.add(name, {"movable": True, "layer": FIGURE_LAYER, "css": SHADOW} | properties, frame)
        self.starts[name] = {"x": round(frame.x), "y": round(frame.y), "activeFace": 0}

    def add_label(self, name: str, frame: Frame, text: object, size: int, css: str = "") -> None:
        """It lies under the holders, so that it is in no card's way."""
        style = f"font-size: {size}px; line-height: {frame.height:.0f}px; color: {_WHITE}; {css}"
        self.add(name, {"type": "label", "text": text, "css": style, "layer": BOARD_LAYER}, frame)

    def add_button(
        self, name: str, frame: Frame, text: str, steps: Sequence[Step], is_main: bool = False
    ) -> None:
        fill = GOLD if is_main else _SLATE
        button = {
            "type": "button",
            "text": text,
            "clickRoutine": steps,
            "css": f"font-size: {size_for(text, frame.width, 10, 26)}px; font-weight: bold",
            "borderRadius": 10,
            "textColor": _INK if is_main else _WHITE,
            "backgroundColor": fill,
            "borderColor": fill,
            "backgroundColorOH": fill,
            "borderColorOH": _WHITE,
        }
        self.add(name, button, frame)


def size_for(text: str, width: float, least: int, most: int) -> int:
    """Returns the size at which these words fit one line."""
    return max(least, min(most, int(width / _LETTER / max(1, len(text)))))


def shortened(text: str, width: float, size: int) -> str:
    letters = max(2, int(width / _LETTER / size))
    return text if len(text) <= letters else f"{text[: letters - 1]}…"


def showing(face: int) -> Widget:
    """Returns what a holder does to each card that comes into it."""
    return {"onEnter": {"activeFace": face, "rotation": 0}}
