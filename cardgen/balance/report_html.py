"""A study as one HTML file that needs nothing else."""

import base64
import io
import math
import warnings
from pathlib import Path

import jinja2
import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Plot
from matplotlib.ticker import MaxNLocator, PercentFormatter

from cardgen.balance.report import BalanceReport, Chart, Counts, Histogram

_BLUE, _GOLD, _GREY = "#1f5fa8", "#a85f00", "#5f5c6e"
_VERDICTS = {"strong": "#b3261e", "weak": "#5b3a9b", "dominant": "#b3261e", "dead": "#5b3a9b"}
_MOST_ROWS = 300


def report_html(report: BalanceReport) -> bytes:
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    pages = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    return pages.get_template("report.html").render(report=report, drawn=_drawn).encode()


def _drawn(chart: Chart | Histogram | Counts) -> str:
    style = {
        "svg.hashsalt": "cardgen",
        "svg.fonttype": "none",
        "text.parse_math": False,
        "font.size": 9,
    }
    # The browser sets the text, so a character that matplotlib's font lacks is no fault.
    with matplotlib.rc_context(style), warnings.catch_warnings(action="ignore"):  # type: ignore[arg-type]
        rows = min(len(chart.figures), _MOST_ROWS) if isinstance(chart, Chart) else 10
        if isinstance(chart, Counts):
            rows = 7 if chart.is_curve else len(chart.counts)
        rows += 1 if isinstance(chart, Chart) and chart.fair is not None else 0
        plot = Plot((4.0, 0.95 + 0.19 * rows), layout="constrained")
        axes = plot.subplots()
        plot.suptitle(
            chart.title, x=0.02, horizontalalignment="left", fontweight="bold", fontsize=10
        )
        axes.spines[["top", "right"]].set_visible(False)
        if isinstance(chart, Chart):
            _dots(axes, chart)
        elif isinstance(chart, Counts):
            _counts(axes, chart)
        else:
            _bars(axes, chart)
        data = io.BytesIO()
        plot.savefig(
            data, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
        )
    return "data:image/svg+xml;base64," + base64.b64encode(data.getvalue()).decode()


def _dots(axes: Axes, chart: Chart) -> None:
    figures = list(chart.figures)
    if len(figures) > _MOST_ROWS:
        figures = figures[: _MOST_ROWS // 2] + figures[-_MOST_ROWS // 2 :]
        axes.set_title(f"The {_MOST_ROWS} furthest out; the table has all", fontsize=8)
    for row, figure in enumerate(figures):
        value, low, high, count = figure.estimate
        if count:
            color = _VERDICTS.get(figure.verdict or "", _BLUE)
            axes.plot([low, high], [row, row], color=color, linewidth=2, alpha=0.45)
            axes.plot(value, row, "D" if figure.verdict else "o", color=color, markersize=4.5)
    labels = [f.label if len(f.label) < 32 else f.label[:30] + "…" for f in figures]
    axes.set_yticks(range(len(figures)), labels)
    axes.set_ylim(len(figures) - 0.4, -0.6)
    axes.grid(axis="both", color="#eceaf1")
    axes.tick_params(left=False)
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    if figures and figures[0].unit != "number":
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    if chart.fair is not None:
        axes.axvline(chart.fair, color=_GREY, linestyle="--", linewidth=1)
        axes.set_xlabel(
            f"The dashed line is {chart.fair_is}.", color=_GREY, fontsize=8, loc="right"
        )


def _counts(axes: Axes, chart: Counts) -> None:
    names, counts = list(chart.counts), list(chart.counts.values())
    if chart.is_curve:
        bars, step = axes.bar(range(len(names)), counts, color=_BLUE), len(names) // 10 + 1
        axes.set_xticks(range(0, len(names), step), names[::step])
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    else:
        bars = axes.barh(range(len(names)), counts, color=_BLUE, tick_label=names)
        axes.invert_yaxis()
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    if len(names) <= 20 or not chart.is_curve:
        axes.bar_label(bars, padding=2, fontsize=8)


def _bars(axes: Axes, chart: Histogram) -> None:
    total = sum(chart.counts.values())
    step = math.gcd(*chart.counts) or 1
    axes.bar(
        list(chart.counts),
        [count / total for count in chart.counts.values()],
        0.85 * step,
        color=_BLUE,
    )
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    if chart.mark:
        axes.axvline(chart.mark[0], color=_GOLD, linestyle="--", label=chart.mark[1])
        axes.legend(frameon=False, loc="upper left")
