"""What each design costs, on a deck whose cards all have different icons."""

import csv
import subprocess
import tempfile
from pathlib import Path

from benchmarks.measure import CARDGEN, run
from cardgen import game_icons
from cardgen.designs import BLANK, DESIGNS

_CARDS = 500


def write_sheet(path: Path) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["Name", "Type", "Cost", "Attack", "Health", "Icon", "Text"])
        for n, icon in enumerate(sorted(game_icons.paths())[::8][:_CARDS]):
            text = f"When this enters play, deal {n} damage." + " Then draw a card." * (n % 6)
            kind = ("Beast", "Spell", "Relic", "Knight")[n % 4]
            rows.writerow([f"Card {n}", kind, n % 7, n % 5, n % 9, f"game:{icon}", text])


def main() -> None:
    for design in (each for each in DESIGNS if each != BLANK):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            write_sheet(folder / "cards.csv")
            start = [*CARDGEN, "init", "game", "--from", "cards.csv", "--design", design]
            subprocess.run(start, cwd=folder, check=True, capture_output=True)
            cost = run([*CARDGEN, "build", "--deck", "cards"], folder / "game")
            size = (folder / "game/output/cards/cards.pdf").stat().st_size
        print(f"{_CARDS} cards, {design}: {cost}, {size / 1e6:.1f} MB", flush=True)


if __name__ == "__main__":
    main()
