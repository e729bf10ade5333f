"""A workbook's balance report: its decks, its odds, and what bots make of it."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.balance.bots import SimulationOptions
from cardgen.balance.columns import add_columns
from cardgen.balance.odds import Answer, add_odds, answer
from cardgen.balance.playable import Playable, first_playable
from cardgen.balance.report import BalanceReport, compare
from cardgen.balance.runner import Runner
from cardgen.decks.odds_sheet import read_questions
from cardgen.files import display_path, write_whole
from cardgen.problems import Place, Problem, ProblemError, UsageError, has_errors, merge_problems
from cardgen.project.folder import Folder
from cardgen.project.workbooks import Workbooks


class Study(NamedTuple):
    report: BalanceReport
    path: Path
    answers: list[Answer]
    has_bots: bool


def study(
    folder: Folder,
    workbook: Path | None,
    wanted: SimulationOptions,
    runner: Runner,
    against: Path | None = None,
    out: Path | None = None,
) -> tuple[Study | None, list[Problem]]:
    """Writes the report, unless there are errors. No `games` means as many as are usual."""
    read = Workbooks(folder).game
    this = first_playable(folder.workbooks([workbook] if workbook else ()), read)
    other = first_playable(folder.workbooks([against]), read) if against else None
    problems = merge_problems(p for each in (this, other) if each for p in each.game.all_problems)
    questions = read_questions(this.game, unanswerable := list[Problem]())
    if has_errors(unanswerable):
        return None, unanswerable
    if has_errors(problems):
        return None, problems
    _check(this, other, wanted.players)
    report = BalanceReport(
        this.game.title, "What is in its decks. With a Scoring sheet, bots would play it."
    )
    if this.bots:
        wanted = replace(wanted, games=wanted.games or this.bots.usual_games)
        report = this.bots.report(this.game, wanted, runner)
    if this.bots and other:
        same = replace(
            wanted, players=report.json.get("players", wanted.players), tries_edits=False
        )
        compare(report, this.bots.report(other.game, same, runner), display_path(other.path))
    answers = [answer(question, runner.seed) for question in questions]
    add_odds(report, answers)
    add_columns(report, this.game)
    from cardgen.balance.report_html import report_html

    path = (out or folder.output) / this.path.stem / "balance.html"
    write_whole(path, report_html(report))
    return Study(report, path, answers, bool(this.bots)), problems


def _check(this: Playable, other: Playable | None, players: int | None) -> None:
    if other and not (this.bots and other.bots):
        raise UsageError("--against compares bots' games", hint="give both a Scoring sheet")
    if other and other.game.rules != this.game.rules:
        raise ProblemError(
            "these two workbooks are different games",
            Place(display_path(other.path)),
            "compare versions of one game",
        )
    if this.bots and players and players not in (allowed := this.bots.players):
        seats = " to ".join(map(str, dict.fromkeys((allowed[0], allowed[-1]))))
        message = f"{this.game.title} is for {seats} {this.bots.seats_are}"
        raise UsageError(message, hint="choose another number of players")
