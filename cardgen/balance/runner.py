"""Playing many games on every core. Each has its own seed, so the cores change no number."""

import gc
import os
import signal
import threading
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from cardgen.balance.statistics import Tally
from cardgen.progress import Progress, no_progress

_BATCH = 250
_SECONDS_BETWEEN_LOOKS = 0.05


class Simulation(Protocol):
    def play(self, seed: int, games: range) -> Tally:
        """Plays the games of these numbers."""


class Experiment(NamedTuple):
    table: Simulation
    games: int


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(50_000)  # games leave next to no cycles


@contextmanager
def _ctrl_c_held_back() -> Iterator[Callable[[], None]]:
    """Yields a function that raises KeyboardInterrupt once Ctrl-C has been pressed.

    If that is raised in the pool's own code, a lock may stay held, and the pool never ends.
    """
    presses: list[int] = []

    def stop_if_asked() -> None:
        if presses:
            raise KeyboardInterrupt

    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield stop_if_asked
        return
    signal.signal(signal.SIGINT, lambda number, _: presses.append(number))
    try:
        yield stop_if_asked
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    stop_if_asked()


class Runner(NamedTuple):
    seed: int
    jobs: int | None = None
    progress: Progress = no_progress

    def run(self, trials: Mapping[Hashable, Experiment]) -> dict[Hashable, Tally]:
        # Here, since a game that a browser loads may import this module.
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor, wait

        batches = [
            (name, trial.table.play, range(start, min(start + _BATCH, trial.games)))
            for name, trial in trials.items()
            for start in range(0, trial.games, _BATCH)
        ]
        tallies = {name: Tally() for name in trials}
        workers = min(self.jobs or os.cpu_count() or 1, len(batches), 32)
        others = set(multiprocessing.active_children())
        pool = ProcessPoolExecutor(
            workers,
            multiprocessing.get_context("spawn"),
            initializer=_start_worker,
        )
        try:
            with _ctrl_c_held_back() as stop_if_asked:
                started = [(n, pool.submit(play, self.seed, games)) for n, play, games in batches]
                for name, batch in self.progress(started, "Playing"):
                    while not wait([batch], _SECONDS_BETWEEN_LOOKS).done:
                        stop_if_asked()
                    stop_if_asked()
                    tallies[name].merge(batch.result())
        except KeyboardInterrupt:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise
        finally:
            pool.shutdown(cancel_futures=True)
        return tallies
