import textwrap
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli import options, readings, terminal
from cardgen.files import display_path
from cardgen.names import counted
from cardgen.press.presets import Preset
from cardgen.printing.options import SHOP_BLEED, BuildOptions, BuildReport, DeckChanges, Format
from cardgen.problems import UsageError


def build(
    workbooks: options.Workbooks = None,
    deck: options.Decks = None,
    column: options.Columns = None,
    language: options.Language = None,
    markup: options.Markup = None,
    draft: options.Draft = False,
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
        typer.Option(metavar="EDITION", help="Only what changed since this edition or PDF."),
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="CARD", help="Only this card, by name or ID. Repeatable."),
    ] = None,
    format: Annotated[
        Format,
        typer.Option(
            case_sensitive=False, help="pages is for a print shop, and tts for Tabletop Simulator."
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
    from cardgen.decks.workbook import BOX
    from cardgen.printing import pipeline
    from cardgen.project.folder import Project
    from cardgen.project.settings_file import read_printer

    project = Project(Path.cwd())
    flags: dict[str, object] = {"sides": sides, "margin": margin, "bleed": bleed}
    flags |= {"offset_x": offset_x, "offset_y": offset_y, "low_ink": low_ink}
    flags |= {"box": box, "stock": stock, "sleeves": sleeves}

    def run() -> None:
        with terminal.reporting(as_json):
            paths = project.workbooks(workbooks or ())
            options.one_game(address, paths)
            printer = read_printer(project.root, {**flags, "paper": options.paper(paper)})
            if format is Format.PAGES and bleed is None and not printer.bleed:
                printer = replace(printer, bleed=SHOP_BLEED)
            reading = options.reading(column, language, markup, draft)
            wanted = BuildOptions(
                paths,
                out or project.output,
                replace(reading, players=players, address=options.site_address(address)),
                [*deck, *[BOX] * bool(box)] if deck else (),
                printer,
                format,
                preset,
                changed_since or (),
                only or (),
            )
            report = pipeline.build(project, wanted, terminal.progress)
        if as_json:
            _show_json(report)
        else:
            _show(report, wanted)
        terminal.finish(report.problems)

    with terminal.reporting(as_json):
        if preset and format not in (Format.PNG, Format.PAGES):
            raise UsageError("--preset is for a card printer", hint="add --format png, or pages")
        if watch and as_json:
            raise UsageError(
                "--json writes one object, and --watch never ends", hint="use one of them"
            )
        watched = project.workbooks(workbooks) if workbooks else []
    if not workbooks:
        terminal.note(project.overlooked())
    if not watch:
        return run()
    from cardgen.project.watcher import saves

    with suppress(KeyboardInterrupt):
        for _ in saves(project, watched):
            with suppress(typer.Exit):
                run()
            terminal.say("Watching for saves. Ctrl-C stops.\n")
    return None


def _show_json(report: BuildReport) -> None:
    terminal.show_json(
        {
            "files": [{**asdict(file), "path": display_path(file.path)} for file in report.files],
            "problems": [problem.as_json() for problem in report.problems],
            "notes": report.notes,
            "changes": [asdict(changes) for changes in report.changes],
            "out_of_date": [display_path(path) for path in report.out_of_date],
            **readings.as_json(report.games),
        }
    )


def _show(report: BuildReport, wanted: BuildOptions) -> None:
    from cardgen.decks.workbook import BOX, RULEBOOK

    readings.show(report.games)
    for changes in report.changes:
        _show_changes(changes)
    terminal.show_problems(report.problems)
    for note in report.notes:
        terminal.note(note)
    unit = "page" if wanted.format in (Format.PDF, Format.PAGES) else "picture"
    if report.files:
        terminal.say("Wrote")
        rows = [
            (
                display_path(file.path),
                "" if file.deck in (BOX, RULEBOOK) else counted(file.cards, "card"),
                counted(file.pages, unit),
                "picked" if wanted.only else f"edition {file.edition}",
            )
            for file in report.files
        ]
        terminal.show_table(rows)
    named = {problem.place.file for problem in report.problems}
    for path in report.out_of_date:
        if display_path(path) not in named:
            terminal.say(f"{display_path(path)} is from an earlier build, and is now out of date.")


def _show_changes(changes: DeckChanges) -> None:
    groups = {
        "New": changes.new,
        "Plays differently": changes.play_differently,
        "Only looks different": changes.look_different,
        "Pull from the old deck": changes.pull,
    }
    verdict = "" if any(groups.values()) else " no changes"
    terminal.say(f"{changes.workbook}, {changes.deck}, since edition {changes.since}:{verdict}")
    for heading, cards in groups.items():
        if cards:
            terminal.say(f"  {heading}:")
            terminal.say(textwrap.indent(textwrap.fill("; ".join(cards), 92), "    "))
