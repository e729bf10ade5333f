"""The command in a process of its own, forked from one that has loaded all that it needs."""

import multiprocessing
import os
import sys
from contextlib import suppress
from pathlib import Path

from tests.warm_builds import Builds


def _run(arguments, folder, environment, output, limits, is_warm):
    import resource

    from cardgen.cli import main

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.stdout = os.fdopen(os.dup(output.fileno()), "w", encoding="utf-8")
    if limits:
        sys.stderr = sys.stdout
    for limit, most in limits.items():
        resource.setrlimit(limit, (most, most))
    sys.argv = ["cardgen", *arguments]
    Builds.are_warm = is_warm
    with Builds.reading_as_chosen():
        main()


class Fork:
    """It has what the tests need of a Popen. Under `limits`, its output has its errors too."""

    def __init__(self, arguments, folder=None, limits=()):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.loaded"])
        ours, theirs = context.Pipe(duplex=False)
        folder = Path(folder or ".").absolute()
        given = arguments, folder, dict(os.environ), theirs, dict(limits), Builds.are_warm
        self._process = context.Process(target=_run, args=given)
        with ours, theirs:
            self._process.start()
            self.stdout = os.fdopen(os.dup(ours.fileno()), encoding="utf-8")
        self.pid = self._process.pid

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stdout.close()
        self.wait()

    def send_signal(self, number):
        with suppress(ProcessLookupError):
            os.kill(self.pid, number)

    def kill(self):
        self._process.kill()

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self._process.exitcode
