"""Each feature at a usual size and at ten times that, to show any cost that outgrows its job."""

import os
import tempfile
from collections.abc import Callable, Sequence
from contextlib import chdir
from itertools import cycle, islice
from pathlib import Path

from benchmarks.measure import CARDGEN, run
from cardgen.resources import icon_characters
from tests.support import write, write_book

BOOK = "spreadsheets/game.xlsx"
Rows = list[list[object]]
Job = Callable[[int], list[str]]
"""Makes a project of so many times the usual size, and returns the command to time."""


def cards(count: int, change: int = 0) -> Rows:
    rows: Rows = [["Name", "Type", "Cost", "Text"]]
    for n in range(count):
        rows.append([f"Card {n}", f"Type {n % 5}", (n + change) % 7, f"Draw {n} cards, then rest."])
    return rows


def with_icons(count: int) -> Rows:
    icons = islice(cycle(icon_characters()), count)
    return [["Name", "Icon"], *([f"No {n}", icon] for n, icon in enumerate(icons))]


def one_deck(rows: Rows, settings: dict[str, object]) -> list[str]:
    write_book(BOOK, Decks=[["Deck", *settings], ["Bits", *settings.values()]], Bits=rows)
    return ["build"]


def cardgen(*arguments: str) -> None:
    run([*CARDGEN, *arguments], Path.cwd())


def pool(times: int) -> list[str]:
    decks = [
        [f"Deck {n}", "Cards", f"Cost == {n % 7} and Type == 'Type {n // 7}'"]
        for n in range(3 * times)
    ]
    write_book(BOOK, Decks=[["Deck", "Sheet", "Only If"], *decks], Cards=cards(100 * times))
    return ["build"]


def types(times: int) -> list[str]:
    rows = cards(100 * times)
    for n, row in enumerate(rows[1:]):
        row[1] = f"T{n % (4 * times)}"
    for n in range(4 * times):
        layout = f'<card><text field="Name" y="{4 + n}"/><text field="Text" y="60"/></card>'
        write(f"layouts/game/bits-t{n}-front.xml", layout)
    return one_deck(rows, {"Layout Column": "Type"})


def dice(times: int) -> list[str]:
    faces = [[f"Die {n // 6}", *row] for n, row in enumerate(with_icons(24 * times)[1:])]
    return one_deck([["Die", "Name", "Icon"], *faces], {"Kind": "die"})


def board(times: int) -> list[str]:
    side = round(300 * times**0.5)
    settings: dict[str, object] = {"Kind": "board", "Grid": "hex", "Size": f"{side} x {side}"}
    return one_deck(with_icons(60 * times), settings)


def rulebook(times: int) -> list[str]:
    words = "Take a turn, then pass the lantern to your left. " * 12
    sections = (f"## Rule {n}\n\n{words}\n\n[[Card {n % 100}]]" for n in range(12 * times))
    write("rulebook.md", "\n\n".join(sections))
    return one_deck(cards(100), {})


def patch(times: int) -> list[str]:
    cardgen(*one_deck(cards(100 * times), {}), "--as", "first")
    return [*one_deck(cards(100 * times, change=1), {}), "--changed-since", "first"]


def rename(times: int) -> list[str]:
    cardgen(*one_deck(rows := cards(100 * times), {}))
    write_book(BOOK, Renamed=[["Title", "Kind", "Price", "Effect"], *rows[1:]])
    return ["build"]


def site(times: int) -> list[str]:
    one_deck(cards(100 * times), {})
    return ["publish"]


def editions(times: int) -> list[str]:
    for number in range(3 * times):
        rows = cards(100)
        rows[1][2] = number
        cardgen(*one_deck(rows, {}), "--as", f"v{number}")
    return ["publish"]


JOBS: Sequence[tuple[str, Job]] = (
    ("3 decks from a pool of 100 cards", pool),
    ("100 cards in 4 types, each with its layout", types),
    ("50 counters", lambda times: one_deck(with_icons(50 * times), {"Kind": "counter"})),
    ("10 standees", lambda times: one_deck(with_icons(10 * times), {"Kind": "standee"})),
    ("4 dice", dice),
    ("A board of 60 spaces", board),
    ("A rulebook of 12 sections", rulebook),
    ("A patch of 100 changed cards", patch),
    ("100 cards whose tab and columns are renamed", rename),
    (
        "A table for a browser, of 100 cards",
        lambda n: [*one_deck(cards(100 * n), {}), "--format", "vtt"],
    ),
    ("A site of 100 cards", site),
    ("A site with 3 named editions", editions),
)


def main() -> None:
    for name, job in JOBS:
        for times in (1, 10):
            with tempfile.TemporaryDirectory() as folder, chdir(folder):
                os.environ["CARDGEN_CACHE"] = str(Path(folder) / "cache")
                print(f"{name}, x{times}: {run([*CARDGEN, *job(times)], Path(folder))}", flush=True)


if __name__ == "__main__":
    main()
