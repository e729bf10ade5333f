"""What `cardgen build --deck talent` costs from cold: no record, no earlier output."""

import argparse
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import CARDGEN, median, run

RUNS = 3


def build(count: int | None) -> str:
    with tempfile.TemporaryDirectory() as name:
        folder, costs = Path(name), []
        if count:
            # In its own process: a child's peak memory starts from its parent's.
            workbook = folder / "spreadsheets" / "hollywood-rehash.xlsx"
            run(
                [sys.executable, "-m", "benchmarks.workbook", str(count), str(workbook)], Path.cwd()
            )
        for _ in range(RUNS):
            for kept in ("output", ".cardgen"):
                shutil.rmtree(folder / kept, ignore_errors=True)
            costs.append(run([*CARDGEN, "build", "--deck", "talent", "--paper", "a4"], folder))
        size = (folder / "output" / "hollywood-rehash" / "talent.pdf").stat().st_size
    return f"{count or 'the shipped'} cards: {median(costs)}, a PDF of {size / 1e6:.2f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", nargs="*", type=int, default=[1080, 10800])
    parser.add_argument("--peer", metavar="COMMAND", help="another tool's command, measured alike")
    options = parser.parse_args()
    print(f"--help: {median([run([*CARDGEN, '--help'], Path.cwd()) for _ in range(RUNS)])}")
    for count in (None, *options.counts):
        print(build(count), flush=True)
    if options.peer:
        print(f"peer: {median([run(shlex.split(options.peer), Path.cwd()) for _ in range(RUNS)])}")


if __name__ == "__main__":
    main()
