import sys
import threading

from cardgen.cli import options, terminal

USUAL_PORT = 8100
HOST = "127.0.0.1"


def preview(
    workbooks: options.Workbooks = None,
    deck: options.Decks = None,
    column: options.Columns = None,
    language: options.Language = None,
    markup: options.Markup = None,
    draft: options.Draft = False,
    port: options.Port = None,
    browser: options.Browser = True,
    host: options.PhoneHost = None,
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
            {"column": column, "language": language, "markup": markup, "draft": draft},
            deck or (),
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
