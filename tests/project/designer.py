"""A project as a designer has it, and the steps that they take in it."""

import re
from pathlib import Path

import openpyxl

from cardgen import Project
from tests.support import cardgen, pages, symbols, text_of, write, write_book

BEASTS = [
    ["Creature", "Habitat", "Points", "Text"],
    ["Crab", "Shore", 3, "Walks sideways."],
    ["Eel", "Deep", 5, "Gives a shock."],
    ["Gull", "Sky", 2, "Steals a chip."],
    ["Seal", "Shore", 4, "Claps twice."],
]
BOOK = Path("spreadsheets/pool.xlsx")


def scored(rows=BEASTS, points='total("Points")', path=BOOK, played="Points", deck="Beasts"):
    return write_book(
        path,
        Decks=[["Deck", "Play Columns"], [deck, played]],
        **{deck: rows},
        Scoring=[["Line", "Points"], ["Sum", points]],
    )


def designed(rows=BEASTS, design="plain"):
    sheet = write_book("elsewhere/pool.xlsx", Beasts=rows)
    assert cardgen("init", ".", "--from", sheet, "--design", design).status == 0
    return BOOK


def edit(change, path=BOOK):
    book = openpyxl.load_workbook(path)
    change(book)
    book.save(path)


def set_cells(sheet, path=BOOK, **cells):
    edit(lambda book: [book[sheet].__setitem__(at, value) for at, value in cells.items()], path)


def rename_tab(old, new, path=BOOK):
    edit(lambda book: setattr(book[old], "title", new), path)


def build(*options):
    result = cardgen("build", *options, "--json")
    assert result.errors == []
    # A later build overwrites these files.
    pdfs = {deck: Path(file["path"]) for deck, file in result.files.items()}
    result.pdfs = {deck: path.read_bytes() for deck, path in pdfs.items() if path.suffix == ".pdf"}
    return result


def printed(deck, *options):
    return text_of(build(*options).files[deck]["path"])


def codes(result, deck):
    copy = Path("as printed.pdf")
    copy.write_bytes(result.pdfs[deck])
    return sorted(code.text for page in pages(copy) for code in symbols(page))


def changes_since(result):
    """The names of the cards that are new, changed and pulled since this build's kit."""
    groups = ("new", "play_differently", "look_different", "pull")
    changes = build("--changed-since", result.files["kit"]["edition"]).json["changes"]
    found = {n: [card.split(" (")[0] for each in changes for card in each[n]] for n in groups}
    return {group: cards for group, cards in found.items() if cards}


def total(*cards):
    return cardgen("score", *cards, "--json").json["hands"][0]["total"]


def take(label, *workbooks):
    """Takes the fix that has this label, as its button does."""
    project = Project()
    fixes = (fix for each in project.check(workbooks).problems for fix in each.fixes)
    project.apply(next(fix for fix in fixes if fix.label == label))


def paste(label, problem):
    """Takes the fix that has this label, as somebody with only a terminal does."""
    lines = re.search(rf"{label}: .*cardgen.toml\n((?:  .*\n?)+)", problem["hint"])[1]
    settings = Path("cardgen.toml")
    write(settings, (settings.read_text() if settings.exists() else "") + "\n" + lines)
