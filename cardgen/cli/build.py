import textwrap
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from cardgen.cli import options, readings, terminal
from cardgen.files import display_path
from cardgen.names import counted
from cardgen.press.presets import Preset
from cardgen.printing.options import DeckChanges, Format, Result, WrittenFile
from cardgen.problems import UsageError


@click.command()
@options.workbooks
@options.deck
@options.reading
@options.edition_name
@options.edition_note
@options.count("--players", 1, 999, help="Only the cards that so many players need.")
@options.paper
@options.sides
@options.margin
@options.millimetres("offset_x", "The across reading from `calibrate`.")
@options.millimetres("offset_y", "The down reading from `calibrate`.")
@options.millimetres("bleed", "Extend backgrounds past the cut.")
@click.option("--low-ink/--full-ink", default=None, help="Outlines in place of fills.")
@click.option("--box/--no-box", default=None, help="Add a folding tuck box for the cards.")
@options.millimetres("stock", "A card's thickness, for the box. Default: 0.3.")
@click.option("--sleeves/--no-sleeves", default=None, help="Make the box fit sleeved cards.")
@click.option(
    "--changed-since",
    multiple=True,
    metavar="EDITION",
    help="A patch from this edition, by its name, code or PDF.",
)
@click.option(
    "--only", multiple=True, metavar="CARD", help="Only this card, by name or ID. Repeatable."
)
@click.option(
    "--format",
    type=options.one_of(Format),
    default="pdf",
    show_default=True,
    help="pages is for a print shop, vtt for VirtualTabletop.io, and tts for Tabletop Simulator.",
)
@click.option(
    "--preset", type=options.one_of(Preset), help="A card printer's size, bleed and file names."
)
@click.option("--address", metavar="URL", help="The published site, for tts and the cover's code.")
@options.out
@click.option("--watch", is_flag=True, help="Build again on every save.")
@options.as_json
def build(workbooks: Sequence[Path], watch: bool, as_json: bool, **keywords: Any) -> None:
    """Check, then write each deck as a PDF, and the whole kit."""
    from cardgen import Project

    project = Project()

    def run() -> None:
        with terminal.reporting(as_json):
            result = project.build(workbooks, **keywords, progress=terminal.progress)
        if as_json:
            _show_json(result)
        else:
            has_pages = keywords["format"] in (Format.PDF, Format.PAGES)
            _show(result, "page" if has_pages else "picture")
        terminal.finish(result.problems)

    with terminal.reporting(as_json):
        if watch and as_json:
            raise UsageError(
                "--json writes one object, and --watch never ends", hint="use one of them"
            )
        if watch and keywords["as_"] is not None:
            message = "a name is for one edition, and --watch builds many"
            raise UsageError(message, hint="use one of them")
        watched = project.folder.workbooks(workbooks) if workbooks and watch else []
    if not workbooks:
        terminal.note(project.folder.overlooked())
    if not watch:
        return run()
    from cardgen.project.watcher import saves

    with suppress(KeyboardInterrupt):
        for _ in saves(project.folder, watched):
            with suppress(SystemExit):
                run()
            terminal.say("Watching for saves. Ctrl-C stops.\n")
    return None


def _file_as_json(file: WrittenFile) -> dict[str, object]:
    fields = {**asdict(file), "path": display_path(file.path)}
    return {key: value for key, value in fields.items() if key != "name" or value}


def _show_json(result: Result) -> None:
    terminal.show_json(
        {
            "files": list(map(_file_as_json, result.files)),
            "problems": [problem.as_json() for problem in result.problems],
            "notes": result.notes,
            "changes": [asdict(changes) for changes in result.changes],
            "out_of_date": [display_path(path) for path in result.out_of_date],
            **readings.as_json(result.games),
        }
    )


def _show(result: Result, unit: str) -> None:
    from cardgen.play.printing import KIT
    from cardgen.printing.kit import BOX, RULEBOOK
    from cardgen.printing.printings import edition_words

    readings.show(result.games)
    for changes in result.changes:
        _show_changes(changes)
    terminal.show_problems(result.problems)
    for note in result.notes:
        terminal.note(note)
    decks = (each.deck for game in result.games for each in game.decks)
    things = {deck.name: deck.thing for deck in decks if deck.thing != "piece"}
    if set(things.values()) - {"card"}:
        things[KIT] = "piece"
    if result.files:
        terminal.say("Wrote")
        rows = [
            (
                display_path(file.path),
                ""
                if file.deck in (BOX, RULEBOOK)
                else counted(file.cards, things.get(file.deck, "card")),
                counted(file.pages, unit),
                f"edition {edition_words(file.edition, file.name or '')}"
                if file.edition
                else "picked",
            )
            for file in result.files
        ]
        terminal.show_table(rows)
    named = {problem.place.file for problem in result.problems}
    for path in result.out_of_date:
        if display_path(path) not in named:
            terminal.say(f"{display_path(path)} is from an earlier build, and is now out of date.")


def _show_changes(changes: DeckChanges) -> None:
    from cardgen.printing.printings import edition_words

    since = edition_words(changes.since, changes.since_name or "")
    lines, take_out = changes.words.lines, "; ".join(changes.words.take_out)
    verdict = "" if lines or take_out else " no changes"
    terminal.say(f"{changes.workbook}, {changes.deck}, since edition {since}:{verdict}")
    for line in lines:
        terminal.say(textwrap.fill(line, 96, initial_indent="  ", subsequent_indent="    "))
    if take_out:
        terminal.say("  Pull from the old deck:")
        terminal.say(textwrap.indent(textwrap.fill(take_out, 92), "    "))
