"""A plain game, and the steps of a designer who prints it edition by edition."""

from pathlib import Path

from tests.support import cardgen, write_book

GOLEM = "When this enters play, deal 2 damage to a creature."
CARDS = [
    ["Name", "Cost", "Text", "Qty"],
    ["Forge Golem", 4, GOLEM, 2],
    ["Imp", 1, "Haste. This can't block.", 3],
    ["Bellows", 2, "Draw a card, then discard a card.", 1],
    ["Anvil", 3, "Your creatures get +1 attack.", 1],
]
BOOK = Path("spreadsheets/forge.xlsx")


def forge(rows=CARDS, **sheets):
    return write_book(BOOK, Cards=rows, **sheets)


def edited(rows=CARDS, **cells):
    """The rows with other cells, given as B2=5."""
    rows = [list(row) for row in rows]
    for address, value in cells.items():
        rows[int(address[1:]) - 1][ord(address[0]) - ord("A")] = value
    return rows


def run(*arguments):
    result = cardgen(*arguments, "--json")
    assert (result.status, result.json.get("problems", [])) == (0, []), result.json["problems"]
    return result


def build(*options):
    return run("build", *options)


def words(since, *options):
    changes = build("--changed-since", since, *options).json["changes"]
    return [line for each in changes for line in each["words"]["lines"]]
