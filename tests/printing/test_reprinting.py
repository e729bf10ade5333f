import re
import shutil
from pathlib import Path

import pytest

from cardgen.record.attachment import read_printing
from tests.support import ROOT, Book, cardgen, text_of, write, write_book


@pytest.fixture
def book():
    book = Book().keep("Talent", 12)
    book.files = cardgen("build", "--json").files
    return book


def changes(since, *more):
    result = cardgen("build", "--changed-since", since, *more, "--json")
    assert result.errors == []
    lists = {
        (c["deck"], kind): [name.partition(" (")[0] for name in names]
        for c in result.json["changes"]
        for kind, names in c.items()
        if isinstance(names, list) and names and kind != "cells"
    }
    printed = {deck: file["cards"] for deck, file in result.files.items()}
    assert printed.pop("kit", 0) <= sum(printed.values())
    return printed, lists


@pytest.mark.parametrize("by", ["kit", "talent", "pdf"])
def test_only_new_and_changed_cards_are_printed_and_sorted_by_what_changed(book, by):
    full = Path(book.files["talent"]["path"])
    before = full.read_bytes()
    book.set("Talent", "Fred Astaire", "War", 1)
    book.set("Talent", "Tom Cruise", "Known For", "Cocktail")
    book.set("Talent", "Tim Curry", "ID", "A99")
    book.set("Talent", "A99", "Name", "Tim Roth")
    if by == "pdf":
        shutil.rmtree(".cardgen")
    printed, lists = changes(full if by == "pdf" else book.files[by]["edition"].lower())
    assert printed == {"talent": 3}
    assert lists == {
        ("talent", "new"): ["Tim Roth"],
        ("talent", "play_differently"): ["Fred Astaire"],
        ("talent", "look_different"): ["Tom Cruise"],
        ("talent", "pull"): ["Fred Astaire", "Tom Cruise", "Tim Curry"],
    }
    assert full.read_bytes() == before
    assert "Cocktail" in text_of(full.with_name("talent-changes.pdf"))
    assert changes(full.with_name("talent-changes.pdf")) == ({}, {})


def test_sorting_rows_changes_nothing(book):
    rows = list(book["Talent"].values)[1:]
    for number, row in enumerate(reversed(rows), 2):
        for column, value in enumerate(row, 1):
            book["Talent"].cell(number, column, value)
    book.save()
    assert changes(book.files["kit"]["edition"]) == ({}, {})
    assert cardgen("build", "--json").files["kit"]["edition"] == book.files["kit"]["edition"]


def test_a_shared_back_reprints_its_deck_and_a_setting_the_rules(book):
    back = (ROOT / "layouts/hollywood-rehash/event-back.xml").read_text()
    write("layouts/hollywood-rehash/event-back.xml", back.replace("night", "red"))
    book.set("Game", "Hand Size", "Value", 4)
    printed, lists = changes(book.files["kit"]["edition"])
    assert printed == {"events": 27, "rules": 1}
    assert (len(lists["events", "look_different"]), lists["rules", "play_differently"]) == (
        27,
        ["Rules"],
    )
    [new_edition] = [
        e["edition"] for e in cardgen("editions", "--json").json["editions"] if e["deck"] == "kit"
    ][1:]
    assert f"Edition {new_edition}" in text_of("output/hollywood-rehash/rules-changes.pdf")


def test_copies_and_a_renamed_workbook():
    rows = [["Name", "Cost", "Qty"], ["Imp", 1, 3], ["Orc", 2, 3], ["Elf", 3, 1]]
    edition = cardgen("build", write_book("v1.xlsx", Deck=rows), "--json").files["Deck"]["edition"]
    rows[1:] = [["Imp", 1, 5], ["Orc", 2, 2], ["Elf", 4, 1]]
    assert changes(edition, write_book("v2.xlsx", Deck=rows)) == (
        {"Deck": 3},
        {
            ("Deck", "new"): ["Imp x2"],
            ("Deck", "play_differently"): ["Elf"],
            ("Deck", "pull"): ["Orc", "Elf"],
        },
    )


def test_only_picks_cards_by_name_or_id(book):
    files = cardgen("build", "--only", "tom cruise", "--only", "A01,S05", "--json").files
    assert {file["path"]: file["cards"] for file in files.values()} == {
        "output/hollywood-rehash/talent-changes.pdf": 2,
        "output/hollywood-rehash/scripts-changes.pdf": 1,
    }
    assert (
        "only a few picked cards"
        in cardgen("build", "--changed-since", files["talent"]["path"]).err
    )
    result = cardgen("build", "--only", "Tom Crews", "--json")
    assert (result.files, result.errors[0]["hint"]) == ({}, 'did you mean "Tom Cruise"?')


def test_editions_lists_what_was_built_and_an_unknown_one_is_refused(book):
    listed = cardgen("editions").out
    assert all(file["edition"] in listed for file in book.files.values())
    assert "has not built an edition" in cardgen("build", "--changed-since", "ZZZZZZ").err
    assert (
        cardgen(
            "build", "--changed-since", book.files["events"]["edition"], "--deck", "talent"
        ).status
        == 1
    )


def test_two_values_that_swap_places_play_differently():
    book = write_book("a.xlsx", Deck=[["Name", "Attack", "Guard"], ["Imp", 1, 2]])
    edition = cardgen("build", book, "--json").files["Deck"]["edition"]
    write_book("a.xlsx", Deck=[["Name", "Attack", "Guard"], ["Imp", 2, 1]])
    assert changes(edition, book)[1]["Deck", "play_differently"] == ["Imp"]


def garden(bee=1, cat=1):
    return write_book(
        "spreadsheets/g.xlsx", Pests=[["Name", "Cost"], ["Ant", 1], ["Bee", bee], ["Cat", cat]]
    )


def build(*options):
    return cardgen("build", *options, "--json")


def test_a_pdf_that_later_builds_have_replaced_is_refused_with_the_editions():
    garden()
    printed = build().files["kit"]["edition"]
    garden(bee=2)
    build()
    result = build("--changed-since", "output/g/kit.pdf")
    assert (result.status, result.json["changes"]) == (1, [])
    assert re.search(rf"{printed}  kit, built \d{{4}}-", result.errors[0]["hint"])
    assert f"since edition {printed}" in cardgen("build", "--changed-since", printed).out
    assert build("--changed-since", printed).json["changes"][0]["pull"] == ["Bee"]


@pytest.mark.parametrize("file", ["output/g/kit.pdf", "kept.pdf"])
@pytest.mark.parametrize("reprint", [("--changed-since", "kept.pdf"), ("--only", "Bee")])
def test_a_change_that_was_reprinted_and_undone_is_never_no_changes(file, reprint):
    garden()
    first = build().files["kit"]["edition"]
    shutil.copy("output/g/kit.pdf", "kept.pdf")
    garden(bee=2)
    assert build(*reprint).files["Pests"]["cards"] == 1
    assert build("--changed-since", file).files["Pests"]["cards"] == 1
    garden()
    build()
    assert build("--changed-since", file).status == 1
    [warning] = build("--changed-since", first).problems
    assert "were reprinted after" in warning["message"] and '"Bee"' in warning["hint"]


def test_a_copy_that_was_put_aside_is_trusted_whatever_is_built_later():
    garden()
    shutil.copy(build().files["kit"]["path"], "kept.pdf")
    garden(bee=2)
    build()
    garden(bee=2, cat=2)
    assert build("--changed-since", "kept.pdf").json["changes"][0]["pull"] == ["Bee", "Cat"]


def test_only_the_picked_card_matters_and_only_it_is_named():
    deck = [
        ["Name", "Qty", "Text"],
        ["Ant", 2, "Digs"],
        ["Bee", "many", "𓀀"],
        ["Bàn", 1],
        ["Bán", 1],
    ]
    checks = [["Deck", "Rule", "Message"], ["Pests", "count() > 40", "too few"]]
    write_book("spreadsheets/g.xlsx", Pests=deck, Broken=[["Name"], ["#REF!"]], Checks=checks)
    result = build("--only", "Ant", "--only", "bàn")
    assert (result.status, result.problems) == (0, [])
    [printed] = read_printing(Path(result.files["Pests"]["path"])).decks.values()
    assert [card.name for card in printed.cards] == ["Ant", "Ant", "Bàn"]
    assert build("--only", "Bee").places == ["Pests!B3", "Pests!C3"]
