"""The shipped Hollywood Rehash workbook, with any number of different, valid talent cards.

Usage: python -m benchmarks.workbook COUNT OUT.xlsx
"""

import random
import sys
from pathlib import Path

import openpyxl

from cardgen.games.hollywood_rehash.rules.cards import ROLES
from cardgen.resources import BUNDLED


def write_workbook(count: int, path: Path) -> None:
    """Names are words of the shipped loglines, so they vary like real ones and are nobody's."""
    rng = random.Random(1)
    book = openpyxl.load_workbook(BUNDLED / "spreadsheets" / "hollywood-rehash.xlsx")
    scripts = list(book["Scripts"].values)[1:]
    words = sorted(
        {w.title() for row in scripts for w in row[5].split() if w.isalpha() and len(w) > 3}
    )
    names: dict[str, None] = {}
    while len(names) < count:
        names[" ".join(rng.sample(words, 2))] = None
    talent = book["Talent"]
    genres = talent.max_column - 4
    talent.delete_rows(2, talent.max_row)
    for number, name in enumerate(names):
        values = [rng.randint(1, 5) for _ in range(2)] + [
            rng.randint(1, 4) for _ in range(genres - 2)
        ]
        rng.shuffle(values)
        known_for = ", ".join(row[1] for row in rng.sample(scripts, 3))
        talent.append([f"T{number:05}", name, ROLES[number % 3], known_for, *values])
    path.parent.mkdir(parents=True, exist_ok=True)
    book.save(path)


if __name__ == "__main__":
    write_workbook(int(sys.argv[1]), Path(sys.argv[2]))
