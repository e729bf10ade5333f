import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

import click

from cardgen.cli import options, terminal

if TYPE_CHECKING:
    from cardgen.project.options import ReadingKeywords

USUAL_PORT = 8100
HOST = "127.0.0.1"


@click.command()
@options.workbooks
@options.deck
@options.reading
@options.port
@options.browser
@options.phone_host
def preview(
    workbooks: Sequence[Path],
    deck: Sequence[str],
    port: int | None,
    browser: bool,
    host: str | None,
    **reading: "Unpack[ReadingKeywords]",
) -> None:
    """Design cards in the browser, see every save, and download the kit."""
    import webbrowser

    from cardgen import Project
    from cardgen.app.routes import ProjectApp
    from cardgen.app.state import Preview
    from cardgen.web import server
    from cardgen.web.guard import AccessGuard

    with terminal.reporting():
        project = Project()
        cards = Preview(
            project,
            project.folder.workbooks(workbooks) if workbooks else [],
            reading,
            deck,
        )
        cards.check_decks()
        listener = server.listen(HOST, port, USUAL_PORT)
    with cards.watching():
        address = server.address_of(HOST, listener)
        terminal.say(f"The preview is at {address}")
        terminal.say("Save a workbook or a layout to redraw it. Ctrl-C stops it.")
        if browser and sys.stdout.isatty():
            webbrowser.open(address)
        stop = threading.Event()
        server.serve(AccessGuard(ProjectApp(cards, stop, host=host)), listener, stop)
