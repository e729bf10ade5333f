"""Playing many games on every core. Each has its own seed, so the cores change no number."""

import gc
import os
import signal
from collections.abc import Hashable, Mapping
from typing import NamedTuple, Protocol

from cardgen.balance.statistics import Tally
from cardgen.progress import Progress, no_progress

_BATCH = 250


class Simulation(Protocol):
    def play(self, seed: int, games: range) -> Tally:
        """Plays the games of these numbers."""


class Experiment(NamedTuple):
    table: Simulation
    games: int


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(50_000)  # games leave next to no cycles


class Runner(NamedTuple):
    seed: int
    jobs: int | None = None
    progress: Progress = no_progress

    def run(self, trials: Mapping[Hashable, Experiment]) -> dict[Hashable, Tally]:
        # Here, since a game that a browser loads may import this module.
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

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
            started = [(name, pool.submit(play, self.seed, games)) for name, play, games in batches]
            for name, batch in self.progress(started, "Playing"):
                tallies[name].merge(batch.result())
        except KeyboardInterrupt:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise
        finally:
            pool.shutdown(cancel_futures=True)
        return tallies
