"""Whether a build's time follows the number of keywords."""

import tempfile
from pathlib import Path

import openpyxl

from benchmarks.measure import CARDGEN, median, run


def write_workbook(path: Path, keywords: int) -> None:
    book = openpyxl.Workbook()
    cards = book.worksheets[0]
    cards.append(["Name", "Cost", "Text"])
    for n in range(500):
        cards.append([f"Card {n}", n % 7, f"When played, verb{2 * n} a card, then verb{n} twice."])
    if keywords:
        sheet = book.create_sheet("Keywords")
        sheet.append(["Word", "Style"])
        for n in range(keywords):
            sheet.append([f"verb{n}", "bold"])
    book.save(path)


def main() -> None:
    for keywords in (0, 1000):
        with tempfile.TemporaryDirectory() as folder:
            write_workbook(Path(folder) / "cards.xlsx", keywords)
            costs = [run([*CARDGEN, "build", "cards.xlsx"], Path(folder)) for _ in range(3)]
        print(f"500 cards, {keywords} keywords: {median(costs)}", flush=True)


if __name__ == "__main__":
    main()
