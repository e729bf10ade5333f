"""From saving one changed cell to the new PDF under `--watch`, beside Typst's own recompiling."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import openpyxl
import typst

from benchmarks import typst_deck
from benchmarks.measure import CARDGEN, median, run
from benchmarks.workbook import write_workbook

RUNS = 7


def edited_copies(workbook: Path) -> list[bytes]:
    """Returns the file after each of some edits, so that saving one is no work here."""
    book, copy, copies = openpyxl.load_workbook(workbook), workbook.with_suffix(".tmp"), []
    for take in range(RUNS):
        book["Talent"].cell(2 + 11 * take, 4).value = f"Take {take}"
        book.save(copy)
        copies.append(copy.read_bytes())
    copy.unlink()
    return copies


def watched(folder: Path, workbook: Path, copies: list[bytes]) -> list[float]:
    command = [*CARDGEN, "build", "--deck", "talent", "--paper", "a4", "--watch"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:

        def wait_for(words: str) -> None:
            assert process.stdout
            next(line for line in process.stdout if words in line)

        try:
            wait_for("Watching")
            seconds = []
            for copy in copies:
                time.sleep(2)
                saved = time.perf_counter()
                workbook.write_bytes(copy)
                wait_for("talent.pdf")
                seconds.append(time.perf_counter() - saved)
            return seconds
        finally:
            process.kill()


def recompiled(workbook: Path, copies: list[bytes]) -> list[float]:
    """One compiler stays open, and is timed from reading the workbook, with no watching."""
    compiler = typst.Compiler(typst_deck.SOURCE, ignore_system_fonts=True)
    seconds = []
    for copy in (workbook.read_bytes(), *copies):
        workbook.write_bytes(copy)
        start = time.perf_counter()
        inputs = typst_deck.inputs_from(workbook)
        compiler.compile(output=workbook.with_suffix(".pdf"), sys_inputs=inputs, pdf_tags=False)
        seconds.append(time.perf_counter() - start)
    return seconds[1:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=1080)
    count = parser.parse_args().count
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        workbook = folder / "spreadsheets" / "hollywood-rehash.xlsx"
        write_workbook(count, workbook)
        first, copies = workbook.read_bytes(), edited_copies(workbook)
        ours = statistics.median(watched(folder, workbook, copies))
        print(f"{count} cards, cardgen, from the save: {ours:.2f} s", flush=True)
        workbook.write_bytes(first)
        cold = [sys.executable, "-m", "benchmarks.typst_deck", str(workbook), f"{name}/cold.pdf"]
        print(f"Typst, cold: {median([run(cold, Path.cwd()) for _ in range(RUNS)]).wall:.2f} s")
        print(f"Typst, recompiling: {statistics.median(recompiled(workbook, copies)):.2f} s")


if __name__ == "__main__":
    main()
