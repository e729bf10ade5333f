from collections import Counter
from pathlib import Path

from cardgen.cli import options, readings, terminal
from cardgen.names import counted


def check(
    workbooks: options.Workbooks = None,
    deck: options.Decks = None,
    column: options.Columns = None,
    language: options.Language = None,
    markup: options.Markup = None,
    draft: options.Draft = False,
    as_json: options.Json = False,
) -> None:
    """Report every problem in the data and the layouts."""
    from cardgen.printing import pipeline
    from cardgen.project.folder import Project
    from cardgen.project.settings_file import read_printer

    with terminal.reporting(as_json):
        project = Project(Path.cwd())
        low_ink = read_printer(project.root, {}).low_ink
        if not workbooks:
            terminal.note(project.overlooked())
        report, games = pipeline.check(
            project,
            project.workbooks(workbooks or ()),
            deck or (),
            options.reading(column, language, markup, draft),
            low_ink,
            terminal.progress,
        )
    problems = report.problems
    if as_json:
        terminal.show_json(
            {
                "problems": [problem.as_json() for problem in problems],
                "notes": report.notes,
                **readings.as_json(report.games),
            }
        )
    else:
        readings.show(report.games)
        terminal.show_problems(problems)
        for note in report.notes:
            terminal.note(note)
        for game in games:
            counts = Counter(problem.severity for problem in game.problems)
            found = ", ".join(counted(count, kind) for kind, count in sorted(counts.items()))
            cards = counted(sum(len(each.proofs) for each in game.decks), "card")
            terminal.say(
                f"{game.path.name}: {cards} in {counted(len(game.decks), 'deck')}, "
                f"{found or 'no problems'}"
            )
    terminal.finish(problems)
