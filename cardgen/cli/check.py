from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from cardgen.cli import options, readings, terminal
from cardgen.names import counted


@click.command()
@options.workbooks
@options.deck
@options.reading
@options.as_json
def check(workbooks: Sequence[Path], as_json: bool, **keywords: Any) -> None:
    """Report every problem in the data and the layouts."""
    from cardgen import Project
    from cardgen.printing.proofs import card_count

    with terminal.reporting(as_json):
        project = Project()
        if not workbooks:
            terminal.note(project.folder.overlooked())
        result = project.check(workbooks, **keywords, progress=terminal.progress)
    problems = result.problems
    if as_json:
        terminal.show_json(
            {
                "problems": [problem.as_json() for problem in problems],
                "notes": result.notes,
                **readings.as_json(result.games),
            }
        )
    else:
        readings.show(result.games)
        terminal.show_problems(problems)
        for note in result.notes:
            terminal.note(note)
        for game in result.games:
            counts = Counter(problem.severity for problem in game.problems)
            found = ", ".join(counted(count, kind) for kind, count in sorted(counts.items()))
            sizes = [size for each in game.decks if (size := card_count(each.proofs))]
            cards = counted(sum(sizes), "card")
            terminal.say(
                f"{game.path.name}: {cards} in {counted(len(sizes), 'deck')}, "
                f"{found or 'no problems'}"
            )
    terminal.finish(problems)
