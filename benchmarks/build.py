"""What `cardgen build --deck talent` costs from cold, and the same deck in Typst, by turns."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import CARDGEN, Cost, mebibytes_in_all, median, run

RUNS = 9
_MOST_FOR_TYPST = 2000
"""It needs about 0.4 MiB for each card."""


def build(count: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, ours, theirs = Path(name), [], []
        workbook, typst_pdf = (
            folder / "spreadsheets" / "hollywood-rehash.xlsx",
            folder / "typst.pdf",
        )
        # In its own process: a child's peak memory starts from its parent's.
        run([sys.executable, "-m", "benchmarks.workbook", str(count), str(workbook)], Path.cwd())
        typst = [sys.executable, "-m", "benchmarks.typst_deck", str(workbook), str(typst_pdf)]
        cardgen = [*CARDGEN, "build", "--deck", "talent", "--paper", "a4"]
        for _ in range(RUNS):
            ours.append(run(cardgen, emptied(folder)))
            if count <= _MOST_FOR_TYPST:
                theirs.append(run(typst, Path.cwd()))
        memory = mebibytes_in_all(cardgen, emptied(folder))
        report(count, "cardgen", ours, memory, folder / "output/hollywood-rehash/talent.pdf")
        if theirs:
            report(count, "Typst", theirs, mebibytes_in_all(typst, Path.cwd()), typst_pdf)


def emptied(folder: Path) -> Path:
    for kept in ("output", ".cardgen"):
        shutil.rmtree(folder / kept, ignore_errors=True)
    return folder


def report(count: int, tool: str, costs: list[Cost], mebibytes: float, pdf: Path) -> None:
    cost = median(costs)._replace(mebibytes=mebibytes)
    print(f"{count} cards, {tool}: {cost}, a PDF of {pdf.stat().st_size / 1e6:.2f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", nargs="*", type=int, default=[108, 1080, 10800])
    counts = parser.parse_args().counts
    print(f"--help: {median([run([*CARDGEN, '--help'], Path.cwd()) for _ in range(RUNS)])}")
    for count in counts:
        build(count)


if __name__ == "__main__":
    main()
