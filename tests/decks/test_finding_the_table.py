"""Any sheet can be read as it stands: a doubt prints with a warning, and one step settles it."""

from pathlib import Path

import openpyxl
import pytest

from tests.decks.built import Built
from tests.project.designer import build, edit, paste, set_cells, take
from tests.support import cardgen, patched, write, write_book

CARDS = [["Name", "Cost", "Attack", "Text"]]
CARDS += [[f"Bug {n}", n, 2, f"Does thing {n}."] for n in range(1, 13)]
A = Path("a.xlsx")


@pytest.mark.parametrize("corner", [["Kind", "Count"], []])
def test_what_lies_beside_the_table_says_nothing_about_a_row(corner):
    side = [corner, ["Bugs", 2], ["Pets", 1], ["TOTAL", "=SUM(G2:G3)"]]
    rows = [[*row, None, *more] for row, more in zip(CARDS, side, strict=False)]
    write_book(A, Deck=rows)
    patched(A, lambda xml: xml.replace("<v></v>", "<v>3</v>").replace("<v />", "<v>3</v>"))
    built = Built(A)
    assert (built.cards, "TOTAL" in built.text) == (3, False)
    assert ["beside the cards" in each["message"] for each in built.warnings] == [True]
    paste("Print only the first table", built.warnings[0])
    assert (Built(A).cards, Built(A).warnings) == (3, [])


@pytest.mark.parametrize(("label", "cards", "warnings"), [("Bug Total", 3, 0), ("Swarm", 4, 1)])
def test_a_subtotal_into_which_words_were_filled_down(label, cards, warnings):
    write_book(A, Deck=[*CARDS[:3], [label, "=SUM(B2:B3)", None, "Does thing."], CARDS[3]])
    patched(A, lambda xml: xml.replace("<v></v>", "<v>3</v>").replace("<v />", "<v>3</v>"))
    assert (Built(A).cards, len(Built(A).warnings)) == (cards, warnings)


def test_a_coincidence_never_drops_a_row():
    rows = [["Name", "Cost", "Type", "Text"], ["Imp", 1, "Foe", "Nips."], ["Ogre", 5]]
    write_book(A, Deck=[*rows, ["Knight", 3, "Ally", "Rides."], ["Thief", 2, "Foe", "Steals."]])

    def embolden(book):
        for cell in book["Deck"]["A"]:
            cell.font = openpyxl.styles.Font(bold=True)

    edit(embolden, A)
    assert (Built(A).cards, Built(A).warnings) == (4, [])
    set_cells("Deck", A, A3="OGRE")
    assert Built(A).cards == 4


def test_a_card_that_is_added_below_the_totals_prints():
    built = Built("Name,Type,Qty,Text / Ant,Bug,4,Digs / Bee,Bug,3,Stings / Total,,7, / Wasp,,2,")
    assert (built.cards, [each["cell"] for each in built.warnings]) == (9, ["A5"])


def test_statistics_below_the_cards_are_pointed_out_and_cells_leaves_them_off():
    foot = [["Total Deck Statistics"], ["Weightings"], ["Attack", 0.5], ["Cost", 1]]
    rows = [[*row, *[None] * (4 - len(row)), n] for n, row in enumerate([*CARDS, *foot])]
    rows[0][4] = "Row Number"
    built = Built(write_book(A, Deck=rows))
    [warning] = built.warnings
    assert warning["cells"] == ["A14", "A15", "A16", "A17"]
    paste("End the table above", warning)
    built = Built(A)
    assert (built.cards, built.warnings, built.reading["skipped_rows"]) == (
        12,
        [],
        [14, 15, 16, 17],
    )


def test_stacked_tables_each_become_a_deck():
    sheet = "Deck,Name,Level / Hero,Ann,Low / Hero,Bob,High / Deck,Name,Harm,Cure"
    sheet += " / Threat,Fire,Burns,Water / Deck,Name,Use / Tool,Axe,Chop / Tool,Saw,Cut"
    [warning] = Built(sheet).warnings
    paste("Print each table as a deck", warning)
    result = build("a.csv")
    assert ([file["cards"] for file in result.json["files"]], result.problems) == ([2, 1, 2, 5], [])


def test_a_first_row_that_was_taken_for_the_header():
    built = Built("Apple,Fruit / Dog,Pet / Oak,Tree")
    paste("Row 1 is a card", built.warnings[0])
    assert (built.cards, Built(built.path).cards, Built(built.path).warnings) == (2, 3, [])


@pytest.mark.parametrize("cells", ["B3:C5", "$b$3:$c$5", "B3:C", "C5:B3", "B3 to C5"])
def test_cells_on_the_decks_sheet(cells):
    rows = [["Name", "Text", "Cost"], ["Not", "a", 0], [1, "Bug", "Qty", 9], [2, "Ant", 2, 9]]
    decks = [["Deck", "Cells"], ["Deck", cells]]
    built = Built(write_book(A, Deck=[*rows, [3, "Bee", 3, 9]], Decks=decks))
    assert (built.cards, built.reading["printed"], built.warnings) == (5, ["Bug"], [])


def test_an_inserted_card_prints_and_a_column_outside_the_cells_is_pointed_out():
    write("cardgen.toml", '[decks.Deck]\ncells = "A1:D4"')
    assert Built(write_book(A, Deck=[*CARDS[:4], [], ["Sum", 6]])).warnings == []
    write_book(A, Deck=[[*CARDS[0], "Speed"], CARDS[9], *CARDS[1:4], [], ["Sum", 6]])
    for _ in range(2):
        assert [each["cells"] for each in Built(A).warnings] == [["E1"]]
    take("Take them in", A)
    assert (Built(A).cards, Built(A).warnings) == (4, [])


def test_a_doubtful_row_is_settled_either_way():
    built = Built("Name,Cost,Text / Ant,1,Digs / Joker / Bee,2,Stings")
    for label, cards in (("It is a card", 3), ("Leave it out", 2)):
        Path("cardgen.toml").unlink(missing_ok=True)
        paste(label, built.warnings[0])
        assert (Built(built.path).cards, Built(built.path).warnings) == (cards, [])


def test_leaving_out_a_heading_keeps_the_cards_that_start_with_its_word():
    cards = "Spell,Zap,1,Hits / Spell,Fog,2,Hides"
    write("cardgen.toml", '[decks.a]\nskip_rows = ["Spell"]')
    built = Built(f"Type,Name,Cost,Text / Beast,Ant,1,Digs / Spell / {cards}")
    assert (built.cards, built.warnings) == (3, [])
    built = Built(f"Type,Name,Cost,Text / Beast,Ant,1,Digs / {cards}")
    assert (built.cards, len(built.warnings)) == (3, 1)


def test_a_row_is_skipped_by_its_name_and_a_name_of_no_row_is_pointed_out():
    write("cardgen.toml", '[decks.a]\nskip_rows = ["zap", "Fgo", "3"]')
    built = Built("Type,Name,Cost / Beast,Ant,1 / Spell,Zap,1 / Spell,Fog,2")
    assert (built.cards, '"Fgo" and "3"' in built.warnings[0]["message"]) == (2, True)
    take("I deleted it, or it may print", built.path)
    assert (Built(built.path).cards, Built(built.path).warnings) == (2, [])


def test_without_a_header_the_sparser_first_rows_are_cards_too():
    built = Built("My events / Fire,1800,20 / Ice,1925,10 / Rome,-753,5,Europe,City,Old,Big")
    assert (built.cards, built.reading["skipped_rows"]) == (3, [1])


def test_a_sheet_of_only_numbers_is_pointed_out_beside_a_small_deck():
    write_book(A, Cards=CARDS[:4], Maths=[["Cost", "Count", "Mean"], [1, 5, 1.5], [2, 4, 2]])
    assert ["Maths" in each["message"] for each in build(A).problems] == [True]


def test_working_sheets_are_pointed_out_and_one_step_leaves_them_all_out():
    sums = [["Faction", "Share"], ["Wet", "#DIV/0!"], ["Dry", 2]]
    write_book(A, Cards=CARDS, Balance=sums, Older=CARDS[:9], Spells=[CARDS[0], ["Zap", 1, 1]])
    result = cardgen("build", A, "--json")
    [error], doubt = result.errors, result.problems[0]
    assert "Balance is not cards" in error["hint"] and "Balance and Older" in doubt["message"]
    paste("Leave these out", doubt)
    result = build(A)
    assert (list(result.files), result.problems) == (["Cards", "Spells", "kit"], [])


def test_the_title_that_tells_cards_apart_and_the_stats_that_are_not_all_zero():
    zeros = [f"Zero{n}" for n in range(9)]
    rows = [["Name", "Title", *zeros, "Cost"]]
    rows += [["Tactic A", title, *[0] * 9, 4] for title in ("Feint", "Rush", "Hold")]
    assert Built(write_book(A, Deck=rows)).text.startswith("Feint Name Tactic A Cost 4 Zero0")


@pytest.mark.parametrize(("value", "cells"), [("two", ["B3"]), ("2o", ["B3"]), ("X", [])])
def test_words_among_numbers(value, cells):
    built = Built(f"Name,Cost,Text / Ant,1,Digs / Bee,{value},Stings / Cat,3,Naps")
    assert [each["cell"] for each in built.warnings] == cells


def test_a_cleared_name():
    built = Built("Name,Cost,Text / Ant,1,Digs / ,2,Stings / Cat,3,Naps")
    assert (built.cards, [each["cell"] for each in built.warnings]) == (3, ["A3"])


def test_a_nameless_row_with_copies_is_blank_cards():
    assert Built("Name,Type,Qty,Text / Ant,Bug,1,Digs / ,Bug,6,").cards == 7


def test_numbers_are_translated_and_units_are_not():
    sheet = "Question,Answer,Answer (de),Range,Range (km) / Boils at?,212,100,5,8 / Long?,26,42,3,5"
    text = Built(sheet, "--language", "de").text
    assert ("100" in text, "212" in text, "Range (km) 8" in text) == (True, False, True)
