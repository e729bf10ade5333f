"""The commands. Each parses, calls and prints, and imports what is heavy only when it runs."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress

import click

from cardgen.cli import (
    build,
    calibrate,
    check,
    editions,
    home,
    init,
    playtests,
    preview,
    publish,
    pull,
    referee,
    score,
    simulate,
)

_CRASHED = 1
_INTERRUPTED = 130
"""The status that shells give for Ctrl-C."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        """The help has them in the order in which a designer meets them."""
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            sys.exit(_INTERRUPTED)


app = _Commands(
    help="Print-and-play cards from a spreadsheet, and a referee for playing with them.",
    context_settings={"help_option_names": ["-h", "--help"]},
    commands=[
        home.app,
        check.check,
        build.build,
        preview.preview,
        editions.editions,
        calibrate.calibrate,
        init.init,
        pull.pull,
        score.score,
        referee.referee,
        publish.publish,
        simulate.simulate,
        playtests.playtests,
    ],
)


def main() -> None:
    # A Windows console may have no way to show a card's name, and that must not end a build.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    # numpy's threads would spin on every core for nothing.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A build keeps nearly all that it makes, so looking for garbage often only costs time.
    gc.set_threshold(1_000_000, 50, 100)
    status = [_CRASHED]
    # This comes first so that it runs last, after every library has tidied up.
    atexit.register(_end_without_freeing, status)
    try:
        app(prog_name="cardgen")
    except SystemExit as end:
        status[0] = end.code if isinstance(end.code, int) else _CRASHED
        raise


def _end_without_freeing(status: list[int]) -> None:
    """Python would take a twentieth of a second to free a large deck's objects one by one."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, AttributeError):  # It is closed, or there is no console.
            stream.flush()
    os._exit(status[0])
