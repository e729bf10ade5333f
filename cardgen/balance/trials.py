"""A finding proposes an edit only when that has been played, and has helped."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from cardgen.balance.report import Finding, Statistic
from cardgen.balance.runner import Experiment, Runner, Simulation
from cardgen.balance.statistics import Estimate, Tally
from cardgen.names import listed
from cardgen.problems import Place


class Edit(NamedTuple):
    words: str
    """Such as "set Points to 2"."""
    place: Place
    table: Simulation


class Fault(NamedTuple):
    text: str
    place: Place
    measure: Callable[[Tally], Statistic]
    ideal: float
    edits: Sequence[Edit]
    games: int
    """For each edit. They have the first seeds of the main games."""


def rate_of(name: Hashable, tally: Tally) -> Statistic:
    """For a fault's `measure`."""
    return Statistic("", tally.rate(name))


def tried(faults: Sequence[Fault], before: Tally, runner: Runner) -> list[Finding]:
    trials = {
        (number, edit.words): Experiment(edit.table, fault.games)
        for number, fault in enumerate(faults)
        for edit in fault.edits
        if fault.games
    }
    tallies = runner.run(trials) if trials else {}  # type: ignore[arg-type]
    return [
        _finding(fault, before, [(e, tallies[n, e.words]) for e in fault.edits if fault.games])
        for n, fault in enumerate(faults)
    ]


def _finding(fault: Fault, before: Tally, results: Sequence[tuple[Edit, Tally]]) -> Finding:
    was = fault.measure(before).estimate
    after = [(edit, fault.measure(tally)) for edit, tally in results]
    helped = [pair for pair in after if _helps(was, pair[1].estimate, fault.ideal, len(after))]
    if helped:
        edit, now = min(helped, key=lambda pair: abs(pair[1].estimate.value - fault.ideal))
        proof = f"In {fault.games:,} games on the same seeds, that made it {now}."
        return Finding(f"{fault.text} To help, {edit.words}. {proof}", edit.place, True)
    if fault.edits and not after:
        edits = listed((edit.words for edit in fault.edits), "or")
        return Finding(f"{fault.text} With more games, bots would try to {edits}.", fault.place)
    if not after:
        return Finding(f"{fault.text} No edit was tried, so none is proposed.", fault.place)
    edits = listed((edit.words for edit, _ in after), "or")
    verdict = f"It did not surely help to {edits}, in {fault.games:,} games; more might tell."
    return Finding(f"{fault.text} {verdict}", fault.place)


def _helps(was: Estimate, now: Estimate, ideal: float, edits: int) -> bool:
    change = was.minus(now).widened(edits)
    return change.is_beyond(0) and abs(now.value - ideal) < abs(was.value - ideal)
