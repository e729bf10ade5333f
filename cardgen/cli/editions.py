from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from cardgen.cli import options, terminal

if TYPE_CHECKING:
    from cardgen import Project
    from cardgen.project.editions import BuiltEdition


@click.command()
@click.option("--name", nargs=2, metavar="EDITION NAME", help="Name an edition, or rename it.")
@click.option(
    "--note", nargs=2, metavar="EDITION TEXT", help="Give an edition your own lines, for players."
)
@click.option("--withdraw", metavar="EDITION", help="Take away its name, and keep it off the site.")
@options.as_json
def editions(
    name: tuple[str, str] | None, note: tuple[str, str] | None, withdraw: str | None, as_json: bool
) -> None:
    """List what this project has built, and name its editions."""
    from cardgen import Project

    with terminal.reporting(as_json):
        project = Project()
        for words in project.withdraw_edition(withdraw) if withdraw is not None else ():
            terminal.note(f"its note went with it. To have it back, give it again:\n{words}")
        if withdraw is not None and not as_json:
            terminal.say(f"Withdrew {withdraw}.")
        if name:
            terminal.show_problems(project.name_edition(*name))
        if note:
            project.note_edition(*note)
        built = project.editions()
        if as_json:
            return terminal.show_json({"editions": list(map(asdict, built))})
        if not built:
            return terminal.say("Nothing has been built here yet. Run `cardgen build`.")
        is_changed = name or note or withdraw is not None
        if not is_changed:
            _show_built(built)
        _show_named(project)
    if is_changed:
        terminal.say("A site shows this once you publish it again.")
    return None


def _show_built(built: "list[BuiltEdition]") -> None:
    from cardgen.printing.print_options import options_in
    from cardgen.record.records import local_time

    def how(each: "BuiltEdition") -> str:
        purpose = "" if each.is_printed else "exported" if each.is_export else "for the site"
        return ", ".join(filter(None, (purpose, *options_in(each.options).words)))

    rows = [
        (e.edition, e.name or "", e.workbook, e.deck, local_time(e.last_built), how(e), e.cards)
        for e in built
    ]
    headings = ("Edition", "Name", "Workbook", "Deck", "Last built", "How", "Cards")
    terminal.show_table([headings, *rows], left=6)
    terminal.say()


def _show_named(project: "Project") -> None:
    from cardgen.names import listed
    from cardgen.project.editions import Editions
    from cardgen.project.workbooks import Workbooks
    from cardgen.record.records import local_time

    releases = Editions(project.folder.records, Workbooks(project.folder)).on_sites()
    if not releases:
        terminal.say("None is named or published. Name one with --name EDITION NAME.")
        return
    terminal.say("Named or published:")
    rows = [
        (
            release.name or "(no name)",
            release.main_form.edition,
            workbook,
            f"only {listed(release.decks)}" if release.decks else "the kit",
            local_time(release.made),
            "published" * release.is_published,
            " ".join(release.note.split())[:60],
        )
        for workbook, release in releases
    ]
    terminal.show_table(rows, left=7)
    if any(release.decks for _, release in releases):
        terminal.say("To name a whole game, give the code on its cover, or of its kit in the list.")
