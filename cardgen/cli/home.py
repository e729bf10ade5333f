import threading
from contextlib import suppress

import click

from cardgen.cli import options, terminal
from cardgen.cli.preview import HOST, USUAL_PORT
from cardgen.problems import ProblemError


@click.command()
@options.port
@options.browser
@options.phone_host
def app(port: int | None, browser: bool, host: str | None) -> None:
    """Open the app in the browser: your projects, and all that can be done with them."""
    import webbrowser

    from cardgen.app import user_data
    from cardgen.app.home import Home
    from cardgen.web import server
    from cardgen.web.guard import AccessGuard

    if address := user_data.running_address():
        terminal.say(f"cardgen is running already, at {address}")
        if browser:
            webbrowser.open(address)
        return
    with terminal.reporting():
        listener = server.listen(HOST, port, USUAL_PORT)
    stop, address = threading.Event(), server.address_of(HOST, listener)
    home = Home(stop, host)
    user_data.change(port=listener.getsockname()[1], run=home.run)
    terminal.say(f"cardgen is running at {address}")
    terminal.say("Leave this window open. Quit is in the page.")
    if browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.serve(AccessGuard(home), listener, stop)
    user_data.change(port=0, run="")
    with suppress(ProblemError):
        home.close()
