"""A report's charts, as SVG. The browser sets their text, so a card's name may be in any script."""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from reportlab.graphics.charts.utils import ticks

from cardgen.balance.report import Chart, Counts, Histogram

_BLUE, _GOLD, _GREY, _FAINT = "#1f5fa8", "#a85f00", "#5f5c6e", "#e3e1ea"
_VERDICTS = {"strong": "#b3261e", "weak": "#5b3a9b", "dominant": "#b3261e", "dead": "#5b3a9b"}
_WIDTH, _TOP, _RIGHT, _ROW, _FOOT = 360, 34, 338, 17, 26
_COLUMNS_LEFT, _COLUMNS_HEIGHT = 42, 140
_LETTER, _LONGEST_LABEL = 6.1, 26
_NARROW = 240
_MOST_ROWS, _MOST_NUMBERED = 300, 20


class Element(NamedTuple):
    tag: str
    attributes: dict[str, float | str]
    words: str = ""


@dataclass
class Plot:
    title: str
    height: float
    width: float = _WIDTH
    elements: list[Element] = field(default_factory=list)

    def add(self, tag: str, words: str = "", **attributes: float | str) -> None:
        named = {
            name.replace("_", "-"): value if isinstance(value, str) else round(value, 1)
            for name, value in attributes.items()
        }
        self.elements.append(Element(tag, named, words))

    def text(self, words: str, x: float, y: float, anchor: str, color: str = _GREY) -> None:
        self.add("text", words, x=x, y=y, text_anchor=anchor, fill=color)


class _Axis:
    """Values from `low` to `high`, laid between two places, with round numbers at both ends."""

    def __init__(self, low: float, high: float, start: float, end: float, is_whole: bool) -> None:
        steps = (4, 5, 6) if abs(end - start) > _NARROW else (2, 3, 4)
        self.ticks: list[float] = ticks(low, high if high > low else low + 1, steps)[0]
        self._low: float = self.ticks[0]
        self._high: float = self.ticks[-1]
        self._start: float = start
        self._end: float = end
        if is_whole:
            self.ticks = [each for each in self.ticks if math.isclose(each, round(each))]

    def place(self, value: float) -> float:
        share = (value - self._low) / (self._high - self._low)
        return self._start + share * (self._end - self._start)


def plot_of(chart: Chart | Histogram | Counts) -> Plot:
    if isinstance(chart, Chart):
        return _dots(chart)
    if isinstance(chart, Histogram):
        return _histogram(chart)
    return _curve(chart) if chart.is_curve else _bars(chart)


def _spelt(value: float, is_share: bool = False) -> str:
    return f"{round(100 * value, 6):zg}%" if is_share else f"{round(value, 6):zg}"


def _rows(title: str, labels: Sequence[str], notes: Sequence[str] = ()) -> tuple[Plot, float]:
    """Returns a plot with a labelled row for each, and where the rows begin."""
    labels = [s if len(s) <= _LONGEST_LABEL else s[: _LONGEST_LABEL - 1] + "…" for s in labels]
    widths = (sum(1 + (unicodedata.east_asian_width(c) == "W") for c in each) for each in labels)
    left = min(20 + _LETTER * max(widths, default=0), _WIDTH / 2)
    foot = _TOP + _ROW * len(labels) + _FOOT
    plot = Plot(title, foot + _ROW * len(notes))
    for row, label in enumerate(labels):
        plot.text(label, left - 8, _TOP + _ROW * (row + 0.72), "end", "#1d1b26")
    for row, note in enumerate(notes):
        plot.text(note, _RIGHT, foot + _ROW * row + 8, "end")
    return plot, left


def _dots(chart: Chart) -> Plot:
    figures, notes = list(chart.figures), []
    if len(figures) > _MOST_ROWS:
        figures = figures[: _MOST_ROWS // 2] + figures[-_MOST_ROWS // 2 :]
        notes.append(f"These are the {_MOST_ROWS} furthest out. The table has all.")
    values = [
        end for *ends, trials in (each.estimate for each in figures) if trials for end in ends
    ]
    if chart.fair is not None:
        notes.append(f"The dashed line is {chart.fair_is}.")
        values.append(chart.fair)
    values = list(filter(math.isfinite, values)) or [0]
    plot, left = _rows(chart.title, [figure.label for figure in figures], notes)
    axis, bottom = _Axis(min(values), max(values), left, _RIGHT, False), _TOP + _ROW * len(figures)
    is_share = bool(figures) and figures[0].unit != "number"
    for tick in axis.ticks:
        x = axis.place(tick)
        plot.add("line", x1=x, x2=x, y1=_TOP, y2=bottom, stroke=_FAINT)
        plot.text(_spelt(tick, is_share), x, bottom + 15, "middle")
    if chart.fair is not None:
        x = axis.place(chart.fair)
        plot.add("line", x1=x, x2=x, y1=_TOP, y2=bottom, stroke=_GREY, stroke_dasharray="4 3")
    for row, figure in enumerate(figures):
        y, color = _TOP + _ROW * (row + 0.5), _VERDICTS.get(figure.verdict or "", _BLUE)
        plot.add("line", x1=left, x2=_RIGHT, y1=y, y2=y, stroke=_FAINT, stroke_width=0.6)
        *ends, trials = figure.estimate
        if not trials:
            continue
        x, low, high = (min(max(axis.place(v), left), _RIGHT) for v in ends)
        plot.add("line", x1=low, x2=high, y1=y, y2=y, stroke=color, stroke_width=2.5, opacity=0.5)
        # A verdict has its own shape, for those who can't tell the colours apart.
        if figure.verdict:
            plot.add("path", d=f"M{x:.1f} {y - 5:.1f}l5 5-5 5-5-5z", fill=color)
        else:
            plot.add("circle", cx=x, cy=y, r=3.4, fill=color)
    return plot


def _bars(chart: Counts) -> Plot:
    plot, left = _rows(chart.title, list(chart.counts))
    most = max(chart.counts.values(), default=0) or 1
    plot.height -= _FOOT / 2
    for row, count in enumerate(chart.counts.values()):
        y, length = _TOP + _ROW * row, (_RIGHT - left - 16) * count / most
        plot.add("rect", x=left, y=y + 2, width=length, height=_ROW - 4, rx=2, fill=_BLUE)
        plot.text(str(count), left + length + 5, y + 0.72 * _ROW, "start")
    return plot


def _columns(title: str, tallest: float, is_share: bool) -> tuple[Plot, _Axis]:
    """Returns a plot with lines across it, for columns up to this height."""
    plot = Plot(title, _TOP + 8 + _COLUMNS_HEIGHT + _FOOT)
    axis = _Axis(0, tallest, _TOP + 8 + _COLUMNS_HEIGHT, _TOP + 8, is_whole=not is_share)
    for tick in axis.ticks:
        y = axis.place(tick)
        plot.add("line", x1=_COLUMNS_LEFT, x2=_RIGHT, y1=y, y2=y, stroke=_FAINT)
        plot.text(_spelt(tick, is_share), _COLUMNS_LEFT - 6, y + 4, "end")
    return plot, axis


def _add_column(plot: Plot, axis: _Axis, middle: float, room: float, value: float) -> None:
    top, width = axis.place(value), min(0.85 * room, 48)
    plot.add(
        "rect", x=middle - width / 2, y=top, width=width, height=axis.place(0) - top, fill=_BLUE
    )


def _curve(chart: Counts) -> Plot:
    plot, axis = _columns(chart.title, max(chart.counts.values(), default=0), False)
    room, step = (_RIGHT - _COLUMNS_LEFT) / (len(chart.counts) or 1), len(chart.counts) // 10 + 1
    for index, (name, count) in enumerate(chart.counts.items()):
        x = _COLUMNS_LEFT + room * (index + 0.5)
        _add_column(plot, axis, x, room, count)
        if index % step == 0:
            plot.text(name, x, axis.place(0) + 15, "middle")
        if len(chart.counts) <= _MOST_NUMBERED:
            plot.text(str(count), x, axis.place(count) - 4, "middle")
    return plot


def _histogram(chart: Histogram) -> Plot:
    total, step = sum(chart.counts.values()) or 1, math.gcd(*chart.counts) or 1
    plot, axis = _columns(chart.title, max(chart.counts.values(), default=0) / total, True)
    values = [*chart.counts, *(chart.mark[:1] if chart.mark else ())] or [0]
    across = _Axis(min(values) - step / 2, max(values) + step / 2, _COLUMNS_LEFT, _RIGHT, True)
    room, foot = across.place(step) - across.place(0), axis.place(0)
    for value, count in chart.counts.items():
        _add_column(plot, axis, across.place(value), room, count / total)
    for tick in across.ticks:
        plot.text(_spelt(tick), across.place(tick), foot + 15, "middle")
    if chart.mark:
        x, is_left = across.place(chart.mark[0]), across.place(chart.mark[0]) < _WIDTH / 2
        plot.add("line", x1=x, x2=x, y1=_TOP - 4, y2=foot, stroke=_GOLD, stroke_dasharray="4 3")
        plot.text(
            chart.mark[1],
            x + (5 if is_left else -5),
            _TOP + 3,
            "start" if is_left else "end",
            _GOLD,
        )
    return plot
