"""What a simulation found, in a form that the terminal, JSON and the report can all show."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from cardgen.balance.statistics import Estimate
from cardgen.problems import NOWHERE, Place

Unit = Literal["rate", "change", "number"]
"""A change is a difference between two rates, in percentage points."""


class Statistic(NamedTuple):
    label: str
    estimate: Estimate
    unit: Unit = "rate"
    verdict: str | None = None

    @property
    def text(self) -> str:
        return self._shown(self.estimate.value) + " percentage points" * (
            self.unit == "change" and self.estimate.cases > 0
        )

    @property
    def interval(self) -> str:
        _, low, high, count = self.estimate
        return f"{self._shown(low)} to {self._shown(high)}" if count and math.isfinite(high) else ""

    def _shown(self, number: float) -> str:
        if not self.estimate.cases:
            return "–"
        forms = {
            "rate": f"{number:.1%}",
            "change": f"{100 * number:+.1f}",
            "number": f"{number:.1f}",
        }
        return forms[self.unit].replace("-", "−")

    def __str__(self) -> str:
        value, low, high, _ = self.estimate
        reach = max(value - low, high - value) * (1 if self.unit == "number" else 100)
        return f"{self.text} (give or take {reach:.1f})" if self.interval else self.text

    def as_json(self, name: str = "value") -> dict[str, object]:
        value, low, high, count = self.estimate
        interval = [low, high] if count and math.isfinite(high) else None
        return {name: value if count else None, f"{name}_interval": interval}


class Finding(NamedTuple):
    text: str
    place: Place = NOWHERE
    is_edit: bool = False
    """Whether it proposes an edit there, which was tried."""


class Chart(NamedTuple):
    """Dots with their intervals, against a line if there is a fair value."""

    title: str
    figures: Sequence[Statistic]
    fair: float | None = None
    fair_is: str = "a fair share"


class Counts(NamedTuple):
    title: str
    counts: dict[str, int]
    is_curve: bool


class Histogram(NamedTuple):
    title: str
    counts: dict[int, int]
    mark: tuple[float, str] | None = None


@dataclass
class ReportSection:
    title: str
    words: str
    charts: list[Chart | Histogram | Counts] = field(default_factory=list)
    header: Sequence[str] = ()
    rows: list[Sequence[str | Statistic]] = field(default_factory=list)


@dataclass
class BalanceReport:
    title: str
    method: str
    findings: list[Finding] = field(default_factory=list)
    sections: list[ReportSection] = field(default_factory=list)
    limits: Sequence[str] = ()
    figures: dict[str, Statistic] = field(default_factory=dict)
    """The headline figures, by their JSON names."""
    details: dict[str, Statistic] = field(default_factory=dict)
    """Figures for single cards, which a comparison lists only where they differ."""
    json: dict[str, Any] = field(default_factory=dict)
    kind: str = "balance report"

    def add_figures(
        self, title: str, words: str, figures: dict[str, Statistic], *charts: Chart | Histogram
    ) -> None:
        self.figures |= figures
        rows: list[Sequence[str | Statistic]] = [
            (figure.label, figure) for figure in figures.values()
        ]
        self.sections.append(ReportSection(title, words, list(charts), ("", "Result"), rows))

    def as_json(self) -> dict[str, Any]:
        return {
            **self.json,
            "figures": {
                name: {"label": f.label, **f.as_json()} for name, f in self.figures.items()
            },
            "findings": [
                {
                    "text": text,
                    "file": place.file or None,
                    "sheet": place.sheet or None,
                    "cells": place.cells,
                    "is_edit": is_edit,
                }
                for text, place, is_edit in self.findings
            ],
        }


def compare(report: BalanceReport, other: BalanceReport, name: str) -> None:
    """Puts first what differs from another version by more than chance."""
    ours, theirs = report.figures | report.details, other.figures | other.details
    both = [each for each in ours if each in theirs]
    rows: list[Sequence[str | Statistic]] = []
    found, listed = [], []
    for each in both:
        this, that = ours[each], theirs[each]
        value, low, high, _ = change = this.estimate.minus(that.estimate)
        is_real = change.widened(len(both)).is_beyond(0)
        difference = Statistic(
            this.label,
            change,
            "number" if this.unit == "number" else "change",
            "differs" * is_real or None,
        )
        if is_real:
            found.append(
                (
                    abs(value) / (high - low or 1),
                    Finding(f"{this.label}: {this.text} here, against {that.text} in {name}."),
                )
            )
        if is_real or each in report.figures:
            rows.append((this.label, this, that, difference))
            listed.append({"figure": each, **difference.as_json("difference"), "is_real": is_real})
    strongest = [finding for _, finding in sorted(found, key=lambda pair: -pair[0])[:5]]
    report.findings[:0] = strongest or [
        Finding(f"Nothing differs from {name} by more than chance.")
    ]
    words = (
        "Both were played on the same seeds. A marked difference is beyond chance, allowing for "
        "how many are compared."
    )
    report.sections.insert(
        0,
        ReportSection(f"Against {name}", words, [], ("", "This version", name, "Difference"), rows),
    )
    report.json["against"] = {**other.as_json(), "differences": listed}
