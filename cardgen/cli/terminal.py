"""Showing problems, progress and JSON, and ending with the right status."""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn, TypeVar

import click

from cardgen.play.illegal import IllegalError
from cardgen.problems import Place, Problem, ProblemError, UsageError, has_errors

Item = TypeVar("Item")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LONG_WORK = 30


def say(text: str = "", err: bool = False) -> None:
    """A cell's control characters are shown, never obeyed."""
    click.echo(_tame(text), err=err)


def note(text: str) -> None:
    if text:
        say(f"note: {text}\n", err=True)


def _tame(text: str) -> str:
    return _CONTROLS.sub(lambda match: f"\\x{ord(match[0]):02x}", text)


def show_json(result: object) -> None:
    click.echo(json.dumps(result, indent=2))


def show_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        color = "red" if problem.severity == "error" else "yellow"
        click.secho(f"{problem.severity}: ", fg=color, bold=True, nl=False, err=True)
        say(problem.message, err=True)
        if place := str(problem.place):
            say(f"  --> {place}", err=True)
        advice = problem.advice.replace("\n", "\n  ") if problem.fixes else problem.hint
        say(f"  hint: {advice}\n" if advice else "", err=True)


def show_table(rows: Sequence[Sequence[object]], left: int = 1) -> None:
    """The first `left` columns are words, and the rest figures."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            str(cell).ljust(width) if n < left else str(cell).rjust(width)
            for n, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        say(("  " + "  ".join(cells)).rstrip())


def finish(problems: Sequence[Problem]) -> None:
    if has_errors(problems):
        sys.exit(1)


def stop(problems: Sequence[Problem], as_json: bool, status: int = 1) -> NoReturn:
    if as_json:
        show_json({"problems": [problem.as_json() for problem in problems]})
    else:
        show_problems(problems)
    sys.exit(status)


@contextmanager
def reporting(as_json: bool = False) -> Iterator[None]:
    """Ends the command with a message for anything that a user can cause."""
    try:
        yield
    except (ProblemError, IllegalError, OSError) as error:
        if isinstance(error, BrokenPipeError):
            raise
        if isinstance(error, ProblemError):
            problem = error.problem
        elif isinstance(error, OSError):
            problem = Problem(error.strerror or str(error), Place(str(error.filename or "")))
        else:
            problem = Problem(str(error))
        stop([problem], as_json, 2 if isinstance(error, UsageError) else 1)


def progress(items: Sequence[Item], doing: str, least: int = _LONG_WORK) -> Iterable[Item]:
    if len(items) < least or not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import track

    return track(items, escape(_tame(doing)), console=Console(stderr=True), transient=True)
