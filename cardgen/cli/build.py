import textwrap
from contextlib import suppress
from dataclasses import asdict
from typing import Annotated

import typer

from cardgen.cli import options, readings, terminal
from cardgen.files import display_path
from cardgen.names import counted
from cardgen.press.presets import Preset
from cardgen.printing.options import DeckChanges, Format, Result, WrittenFile
from cardgen.problems import UsageError


def build(
    workbooks: options.Workbooks = None,
    deck: options.Decks = None,
    column: options.Columns = None,
    language: options.Language = None,
    markup: options.Markup = None,
    draft: options.Draft = False,
    name: options.EditionName = None,
    note: options.EditionNote = None,
    players: options.Players = None,
    paper: options.PaperOption = None,
    sides: options.SidesOption = None,
    margin: options.Margin = None,
    offset_x: Annotated[
        float | None, options.millimetres("offset_x", "The across reading from `calibrate`.")
    ] = None,
    offset_y: Annotated[
        float | None, options.millimetres("offset_y", "The down reading from `calibrate`.")
    ] = None,
    bleed: Annotated[
        float | None, options.millimetres("bleed", "Extend backgrounds past the cut.")
    ] = None,
    low_ink: Annotated[
        bool | None, typer.Option("--low-ink/--full-ink", help="Outlines in place of fills.")
    ] = None,
    box: Annotated[
        bool | None, typer.Option("--box/--no-box", help="Add a folding tuck box for the cards.")
    ] = None,
    stock: Annotated[
        float | None, options.millimetres("stock", "A card's thickness, for the box. Default: 0.3.")
    ] = None,
    sleeves: Annotated[
        bool | None, typer.Option("--sleeves/--no-sleeves", help="Make the box fit sleeved cards.")
    ] = None,
    changed_since: Annotated[
        list[str] | None,
        typer.Option(
            metavar="EDITION", help="A patch from this edition, by its name, code or PDF."
        ),
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="CARD", help="Only this card, by name or ID. Repeatable."),
    ] = None,
    format: Annotated[
        Format,
        typer.Option(
            case_sensitive=False,
            help="pages is for a print shop, vtt for VirtualTabletop.io, "
            "and tts for Tabletop Simulator.",
        ),
    ] = Format.PDF,
    preset: Annotated[
        Preset | None,
        typer.Option(case_sensitive=False, help="A card printer's size, bleed and file names."),
    ] = None,
    address: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The published site, for tts and the cover's code."),
    ] = None,
    out: options.Out = None,
    watch: Annotated[bool, typer.Option("--watch", help="Build again on every save.")] = False,
    as_json: options.Json = False,
) -> None:
    """Check, then write each deck as a PDF, and the whole kit."""
    from cardgen import Project

    project = Project()

    def run() -> None:
        with terminal.reporting(as_json):
            result = project.build(
                workbooks,
                deck=deck,
                column=column,
                language=language,
                markup=markup,
                draft=draft,
                players=players,
                paper=paper,
                sides=sides,
                margin=margin,
                offset_x=offset_x,
                offset_y=offset_y,
                bleed=bleed,
                low_ink=low_ink,
                box=box,
                stock=stock,
                sleeves=sleeves,
                changed_since=changed_since,
                only=only,
                format=format,
                preset=preset,
                address=address,
                as_=name,
                note=note,
                out=out,
                progress=terminal.progress,
            )
        if as_json:
            _show_json(result)
        else:
            _show(result, "page" if format in (Format.PDF, Format.PAGES) else "picture")
        terminal.finish(result.problems)

    with terminal.reporting(as_json):
        if watch and as_json:
            raise UsageError(
                "--json writes one object, and --watch never ends", hint="use one of them"
            )
        if watch and name is not None:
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
            with suppress(typer.Exit):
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
