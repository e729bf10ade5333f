"""A problem is data: what is wrong, where, and what to do about it."""

import json
import logging
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from string import ascii_uppercase
from typing import Literal, NamedTuple


@dataclass(frozen=True, slots=True)
class Place:
    file: str = ""
    sheet: str = ""
    cells: tuple[str, ...] = ()
    line: int = 0

    @property
    def rows(self) -> set[int]:
        """Those of its single cells. A range such as C2:C40 stands for a column, not for rows."""
        return {int(cell.lstrip(ascii_uppercase)) for cell in self.cells if ":" not in cell}

    def __str__(self) -> str:
        if self.line:
            return f"{self.file}, line {self.line}"
        cells = ", ".join(self.cells[:12]) + (", ..." if len(self.cells) > 12 else "")
        within = f"{self.sheet}!{cells}" if cells else self.sheet
        return ", ".join(part for part in (self.file, within) if part)


NOWHERE = Place()
Severity = Literal["error", "warning"]
BUG_HINT = "cardgen has logged the details, for a report of the fault"


class Kind(Enum):
    """What sort of problem it is, for code that treats some sorts apart. Words are for people."""

    OTHER = auto()
    WRONG_CELL = auto()
    BROKEN_CHECK = auto()
    MISSING_PICTURE = auto()
    NO_PACKAGE = auto()
    OVER_BUDGET = auto()
    READ_ONLY = auto()
    LOST_WHAT_WAS_SKIPPED = auto()
    LAYOUT_OF_ANOTHER_KIND = auto()
    NO_COLUMN = auto()
    IN_A_NAMED_EDITION = auto()


SettingValue = str | bool | tuple[str, ...] | None
"""None takes a setting away."""


class SettingChange(NamedTuple):
    deck: str
    """Empty for a setting of the whole workbook."""
    key: str
    value: SettingValue


class Fix(NamedTuple):
    """One step that mends a problem. The page has a button for it, and a terminal spells it out."""

    label: str
    workbook: str
    changes: tuple[SettingChange, ...]
    flag: str = ""
    """An option that does the same for one command."""
    has_table: bool = False
    """Whether cardgen.toml has the heading of its first change already."""

    def __str__(self) -> str:
        if all(change.value is None for change in self.changes):
            keys = " and ".join(change.key for change in self.changes)
            return f"{self.label}: delete {keys} from cardgen.toml"
        flag = f"add {self.flag}, or " if self.flag else ""
        how = "under the heading that is there already, set" if self.has_table else "put"
        lines = [f"{self.label}: {flag}{how} this in cardgen.toml"]
        for deck in dict.fromkeys(change.deck for change in self.changes):
            table = f".decks.{_in_toml(deck)}" if deck else ""
            lines.append(f"  [workbooks.{_in_toml(self.workbook)}{table}]")
            for _, key, value in (change for change in self.changes if change.deck == deck):
                lines.append(f"  {key} = {_in_toml('' if value is None else value)}")
        return "\n".join(lines)

    def as_json(self) -> dict[str, object]:
        changes = [change._asdict() for change in self.changes]
        return {"label": self.label, "workbook": self.workbook, "changes": changes}


def _in_toml(value: SettingValue) -> str:
    return json.dumps(value, ensure_ascii=False)


@dataclass(frozen=True, slots=True)
class Problem:
    message: str
    place: Place = NOWHERE
    hint: str = ""
    severity: Severity = "error"
    cause: str = ""
    """Problems that share a cause are reported as one, however many cards they touch."""
    kind: Kind = Kind.OTHER
    value: str = ""
    """The name or value that is wrong, by which the cell that gave it can be found."""
    fixes: tuple[Fix, ...] = ()
    parts: tuple["Problem", ...] = field(default=(), compare=False)
    """The problems that it stands for, if several were merged."""
    page_hint: str = field(default="", compare=False)
    """What the app says in place of a hint that names a command or an option."""

    @property
    def advice(self) -> str:
        """The hint, with each fix spelt out for somebody who has no button for it."""
        return "\n".join(filter(None, (self.hint, *map(str, self.fixes))))

    def as_json(self) -> dict[str, object]:
        place = self.place
        return {
            "severity": self.severity,
            "file": place.file or None,
            "sheet": place.sheet or None,
            "cell": place.cells[0] if place.cells else None,
            "cells": place.cells,
            "line": place.line or None,
            "message": self.message,
            "hint": self.advice,
            "fixes": [fix.as_json() for fix in self.fixes],
        }


class ProblemError(Exception):
    """Work stopped on something that the user can mend."""

    def __init__(
        self,
        message: str,
        place: Place = NOWHERE,
        hint: str = "",
        cause: str = "",
        *,
        kind: Kind = Kind.OTHER,
        value: str = "",
        fixes: Iterable[Fix] = (),
        page_hint: str = "",
    ) -> None:
        super().__init__(message)
        self.problem = Problem(
            message, place, hint, "error", cause, kind, value, tuple(fixes), page_hint=page_hint
        )

    def at(self, place: Place) -> "ProblemError":
        """The same error, with this place if it had none."""
        if self.problem.place == NOWHERE:
            self.problem = replace(self.problem, place=place)
        return self


class UsageError(ProblemError):
    """The command itself asks for something that can't be."""


def warning(
    message: str,
    place: Place = NOWHERE,
    hint: str = "",
    cause: str = "",
    fixes: Iterable[Fix] = (),
    page_hint: str = "",
) -> Problem:
    return Problem(message, place, hint, "warning", cause, fixes=tuple(fixes), page_hint=page_hint)


def log_bug(doing: str) -> None:
    """Writes the exception in hand to standard error, as cardgen's own fault."""
    logging.getLogger("cardgen").exception("A fault in cardgen, while %s:", doing)


def errors(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def has_errors(problems: Iterable[Problem]) -> bool:
    return bool(errors(problems))


def raise_first(problems: Iterable[Problem]) -> None:
    for problem in problems:
        raise ProblemError(
            problem.message,
            problem.place,
            problem.hint,
            kind=problem.kind,
            fixes=problem.fixes,
            page_hint=problem.page_hint,
        )


def merge_problems(problems: Iterable[Problem]) -> list[Problem]:
    """Each problem once, however many cards or decks ran into it."""
    groups: dict[object, list[Problem]] = {}
    for problem in problems:
        place = problem.place
        same = (
            (problem.cause, place.file, place.sheet) if problem.cause else (place, problem.message)
        )
        groups.setdefault(same, []).append(problem)
    return [_as_one(group) for group in groups.values()]


def _as_one(group: list[Problem]) -> Problem:
    first, others = group[0], len({problem.message for problem in group}) - 1
    cells = dict.fromkeys(cell for problem in group for cell in problem.place.cells)
    message = f"{first.message} (and {others:,} more like it)"
    return replace(
        first,
        message=message if others else first.message,
        place=replace(first.place, cells=tuple(cells)),
        cause="",
        parts=tuple(part for each in group for part in each.parts or [each])
        if others
        else first.parts,
    )
