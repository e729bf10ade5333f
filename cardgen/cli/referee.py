import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen.cli import options, terminal
from cardgen.names import listed, matching, quoted, suggestion
from cardgen.problems import ProblemError, UsageError

if TYPE_CHECKING:
    from cardgen.project.folder import Folder

_EVERY_ADDRESS = ("0.0.0.0", "::")


@click.command()
@options.port
@click.option("--lan", is_flag=True, help="Let phones on the same Wi-Fi join, by a code.")
@click.option("--host", metavar="ADDRESS", help="Listen on this address only.")
@click.option(
    "--name",
    multiple=True,
    metavar="HOST",
    help="Another name for this computer, such as den.local.",
)
@click.option("--new-code", is_flag=True, help="Shut out the phones that joined before.")
@options.card_files
@click.option(
    "--game", metavar="WORKBOOK", help="Of several with a Scoring sheet. Default: the last built."
)
@options.browser
def referee(
    port: int | None,
    lan: bool,
    host: str | None,
    name: Sequence[str],
    new_code: bool,
    cards: Sequence[Path],
    game: str | None,
    browser: bool,
) -> None:
    """Start the web referee, which scores cards and runs whole games."""
    import webbrowser

    from cardgen.project.card_index import ProjectCards, read_card_files
    from cardgen.project.folder import Folder
    from cardgen.referee.laptop.app import USUAL_PORT, join_code, referee_app
    from cardgen.referee.laptop.host import LaptopHost
    from cardgen.registry import unusable_games
    from cardgen.web import server
    from cardgen.web.guard import AccessGuard

    with terminal.reporting():
        host = host or (_EVERY_ADDRESS[0] if lan else "127.0.0.1")
        if not lan and not server.is_loopback(host):
            raise UsageError(
                f"{host} can be reached from other devices",
                hint="add --lan, which asks them for a join code",
            )
        addresses = server.network_addresses() if host in _EVERY_ADDRESS else [host]
        hosts = [*name, *addresses]
        if not hosts:
            raise ProblemError(
                "this computer is not on a network", hint="join the Wi-Fi, or leave out --lan"
            )
        folder = Folder(Path.cwd())
        workbook = _workbook(folder, game)
        laptop = LaptopHost(ProjectCards(folder, read_card_files(cards), workbook))
        with laptop.storage(writes=True) as storage:
            token = storage.token(new_code) if lan or new_code else ""
        listener = server.listen(host, port, USUAL_PORT)
    terminal.show_problems(unusable_games())
    secret = f"?token={token}" * lan
    here = server.address_of("127.0.0.1" if host in _EVERY_ADDRESS else host, listener) + secret
    terminal.say(f"The referee is at {here}")
    join_addresses = [server.address_of(each, listener) + secret for each in hosts if lan]
    for number, address in enumerate(join_addresses):
        lead = "If that does not open" if number else "Phones on this Wi-Fi"
        terminal.say(f"{lead}: scan this code, or open {address}")
        join_code(address).print_ascii(tty=sys.stdout.isatty(), invert=True)
    terminal.say("Ctrl-C stops it. Games are saved as they go.")
    if browser and sys.stdout.isatty():
        webbrowser.open(here)
    server.serve(AccessGuard(referee_app(laptop, join_addresses), hosts, token * lan), listener)


def _workbook(folder: "Folder", wanted: str | None) -> str:
    from cardgen.project.card_index import ProjectCards
    from cardgen.registry import game_for_any_workbook

    general = game_for_any_workbook()
    names = ProjectCards(folder).workbooks_with(general) if general else []
    if wanted is None:
        if names[1:]:
            terminal.note(f"this referees {names[0]}. Give --game for {listed(names[1:], 'or')}")
        return ""
    for name in matching(wanted, names):
        return name
    raise UsageError(
        f"no workbook {quoted(wanted)} has Play Columns", hint=suggestion(wanted, names)
    )
