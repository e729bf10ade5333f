"""A study as one HTML file that needs nothing else."""

import base64
import re
from pathlib import Path

import jinja2

from cardgen.balance.charts import plot_of
from cardgen.balance.report import BalanceReport, Chart, Counts, Histogram

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
)
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def report_html(report: BalanceReport) -> bytes:
    return _TEMPLATES.get_template("report.html").render(report=report, drawn=_drawn).encode()


def _drawn(chart: Chart | Histogram | Counts) -> str:
    svg = _NOT_IN_XML.sub("", _TEMPLATES.get_template("chart.svg").render(plot=plot_of(chart)))
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
