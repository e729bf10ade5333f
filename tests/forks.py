"""The command in a process of its own, forked from one that has loaded all that it needs."""

import multiprocessing
import os
import sys
from contextlib import suppress
from pathlib import Path


def _run(arguments, folder, environment, output):
    from cardgen.cli import main

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.stdout = os.fdopen(os.dup(output.fileno()), "w", encoding="utf-8")
    sys.argv = ["cardgen", *arguments]
    main()


class Fork:
    """It has what the tests need of a Popen."""

    def __init__(self, arguments, folder):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.loaded"])
        ours, theirs = context.Pipe(duplex=False)
        given = arguments, Path(folder or ".").absolute(), dict(os.environ), theirs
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
