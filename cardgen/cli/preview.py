import sys
from pathlib import Path

from cardgen.cli import options, terminal

USUAL_PORT = 8100
_HOST = "127.0.0.1"


def preview(
    workbooks: options.Workbooks = None,
    column: options.Columns = None,
    port: options.Port = None,
    browser: options.Browser = True,
) -> None:
    """Show every card in the browser, redrawn on each save."""
    import webbrowser

    from cardgen.preview.app import preview_app
    from cardgen.preview.gallery import Gallery
    from cardgen.project.folder import Project
    from cardgen.web import serving
    from cardgen.web.guard import Guard

    with terminal.reporting():
        project = Project(Path.cwd())
        gallery = Gallery(
            project, project.workbooks(workbooks) if workbooks else [], options.roles(column)
        )
        listener = serving.listen(_HOST, port, USUAL_PORT)
    with gallery.watching():
        address = serving.address_of(_HOST, listener)
        terminal.say(f"The preview is at {address}")
        terminal.say("Save a workbook or a layout to redraw it. Ctrl-C stops it.")
        if browser and sys.stdout.isatty():
            webbrowser.open(address)
        serving.serve(Guard(preview_app(gallery)), listener)
