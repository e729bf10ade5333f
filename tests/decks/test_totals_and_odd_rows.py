"""Rows that add cards up are never cards, and cards are never dropped without a word."""

from pathlib import Path

import openpyxl
import pytest

from tests.decks.built import Built
from tests.support import cardgen, write_book

BUGS = "Name,Type,Qty,Text / Ant,Bug,4,Digs / Bee,Bug,3,Stings"


@pytest.mark.parametrize(
    "foot",
    [
        "Total,,7,should be 60",
        "Total,cards,7,",
        ",,, / Deck size,,7,",
        "Total,,7, / Target,,60, / Remaining,,53,",
        ",,, / Bugs,,5, / Spells,,2, / Total,,7,",
        "Average,,3.5,",
        "Total:,,60,",
    ],
)
def test_totals_and_what_follows_them_are_skipped(foot):
    built = Built(f"{BUGS} / {foot}")
    assert (built.cards, built.warnings) == (7, [])


def test_a_sections_heading_may_carry_its_subtotal():
    built = Built(
        "Name,Cost,Qty,Text / CREATURES,,7, / Ant,1,4,Digs / Bee,2,3,Stings"
        " / SPELLS,,2, / Zap,1,2,Hits"
    )
    assert (built.cards, built.warnings) == (9, [])


def test_cards_named_like_totals_are_cards():
    built = Built(
        "Name,Cost,Attack,Text / Ant,1,1,Digs / Total War,5,5, / Count,3,3, / Sum,2,,"
        " / Average Joe,2,2, / Bee,2,2,Stings"
    )
    assert (built.cards, built.warnings) == (6, [])


@pytest.mark.parametrize(
    ("sheet", "cards", "words"),
    [
        (f"{BUGS} / Total Eclipse,,5,", 12, "a row of totals"),
        (f"{BUGS} / Count,,7,", 14, "a row of totals"),
        ("Name,Cost,Attack / Ant,1,1 / Bee,4,5 / Mean,2,3", 3, "a row of totals"),
        ("Name,Cost,Text / Ant,1,Digs / SKIP,, / Cat,2,Naps / REVERSE,,", 4, "stands alone"),
        (
            "Name,Cost,Text / Ant,1,Digs / Bee,2,Stings / ,, / Potion,Heal,What it does"
            " / Tonic,4,Drink at any time",
            4,
            "header of a second table",
        ),
        (
            "Name,Cost,Attack,Text / Ant,1,1,Digs a hole / Bee,2,Sting a foe / Cat,2,2,Naps a lot",
            3,
            "among numbers",
        ),
        ("Name,Ant,Bee / Cost,1,2 / Text,Digs,Stings", 2, "a card in each column"),
        ("Name,Cost,Cards / Ant,1,4 / Bee,2,3", 2, "may be the number of copies"),
    ],
)
def test_what_could_be_read_two_ways_gets_one_warning(sheet, cards, words):
    built = Built(sheet)
    [warning] = built.warnings
    assert (built.cards, words in warning["message"]) == (cards, True)


@pytest.mark.parametrize(
    ("sheet", "cards"),
    [
        ("Text,Pick / Why am I sticky?,1 / Complete the phrase:, / What is that smell?,1", 3),
        (f"{BUGS} / TODO,,,add more bugs here", 7),
        (
            "Name,Type,Effect / Ant,Bug,Dig a hole / Bee,Bug,Sting a foe / ,,"
            " / Title,Item,Gain 2 prestige / Deed,Item,Gain a land",
            4,
        ),
        ("#,Name,Text / 3,Cat,Naps / 1,Ant,Digs / 4,Dog,Barks / 2,Bee,Stings", 4),
        ("Name,In Deck / Ant,4 / Bee,3", 7),
        ("Question 1,Answer 1,Question 2,Answer 2 / Who?,Me,Why?,So / How?,Thus,When?,Now", 2),
    ],
)
def test_clean_sheets_that_look_odd(sheet, cards):
    built = Built(sheet)
    assert (built.cards, built.warnings) == (cards, [])


def test_a_cards_words_are_not_taken_for_the_header():
    built = Built("Word,Taboo 1,Taboo 2 / Apple,Fruit,Red / ,, / Name,Title,Called / Dog,Bark,Pet")
    assert (built.reading["name"], "Apple" in built.text) == ("Word", True)
    assert built.cards == 3 or built.warnings


QUIZ = "What is the capital of France?,Paris,Rome,Oslo,A / Which is largest?,Mars,Jupiter,Venus,B"


@pytest.mark.parametrize(
    ("sheet", "name", "art", "back"),
    [
        (f"Question,A,B,C,Answer / {QUIZ}", None, None, "Answer"),
        (f"Question,Answer 1,Answer 2,Answer 3,Correct / {QUIZ}", None, None, "Correct"),
        ("Q,A / Who wrote it?,She did / Where is it?,Here", None, None, "A"),
        ("Side A,Side B / dog,Hund / cat,Katze", None, None, "Side B"),
        ("Rarity,Monster / Common,Ant / Common,Bee / Rare,Cat / Epic,Dog", "Monster", None, None),
        ("Code,Monster,Cost / M-01,Ant,1 / M-02,Bee,2", "Monster", None, None),
        ("Name,Threat,Response / Fire,2,Spend 2 water or lose a room", "Name", None, None),
        ("Name,Front,Middle,Back / Knight,3,2,1", "Name", None, None),
        ("Name,Art,Science / Museum,3,0 / Lab,0,2", "Name", None, None),
        ("Name,Image / Ant,Giant Red Ant", "Name", "Image", None),
    ],
)
def test_columns_that_look_like_other_roles(sheet, name, art, back):
    reading = Built(sheet).reading
    assert (reading["name"], reading["art"], reading["back"]) == (name, art, back)


def edited(change, *rows):
    book = openpyxl.load_workbook(write_book("a.xlsx", Bugs=list(rows)))
    change(book.active)
    book.save("a.xlsx")
    [warning] = Built(Path("a.xlsx")).warnings
    return warning["message"]


def test_a_hidden_or_merged_cell_that_changes_the_cards_is_pointed_out():
    def hide(sheet):
        sheet.column_dimensions["B"].hidden = True

    assert "hidden" in edited(hide, ["Name", "Qty", "Copies"], ["Ant", 4, 1], ["Bee", 4, 1])
    rows = ["Name", "Text"], ["Ant", "Draw a card"], [None, "Then discard"], ["Bee", "Stings"]
    assert "several rows" in edited(lambda sheet: sheet.merge_cells("A2:A3"), *rows)
    rows = ["Name", "Attack", "Text"], ["Ant", 1, "Digs"], ["Zap", "Hit any one foe"]
    assert "across columns" in edited(lambda sheet: sheet.merge_cells("B3:C3"), *rows)


def test_sheets_about_the_cards_are_not_decks():
    cards = [["Name", "Stock", "Cost"], ["Ant", 4, 9], ["Bee", 3, 1]]
    summary = [["Type", "Count"], ["Bug", 7], ["Spell", 2]]
    assert [
        *cardgen("build", write_book("a.xlsx", Cards=cards, Summary=summary), "--json").files
    ] == [
        "Cards",
        "kit",
    ]
    listing = [["Deck", "Sheet", "Qty Column"], ["Bugs", "Cards", "Stock"]]
    result = cardgen("build", write_book("b.xlsx", Cards=cards, Deck=listing), "--json")
    assert [*result.files] == ["Bugs", "kit"] and "Quantity Column" in result.problems[0]["hint"]
    game = [["Title", "Bugs"], ["Players", "2-4"]]
    result = cardgen("check", write_book("c.xlsx", Cards=cards, Game=game), "--json")
    assert "looks like settings" in result.problems[0]["message"]


@pytest.mark.parametrize(
    ("rule", "severity"),
    [
        ('count(Cost="9") == 0', "error"),
        ('"sting" not in Text', "error"),
        ('Faction|trim != "blue"', "error"),
        ('Faction not in ["Bleu"]', "warning"),
    ],
)
def test_no_check_passes_for_want_of_a_match(rule, severity):
    cards = [["Name", "Cost", "Faction", "Text"], ["Bee", 9, "Blue", "Sting a foe"]]
    checks = [["Deck", "Rule", "Message"], ["Cards", rule, "broken"]]
    [problem] = cardgen(
        "check", write_book("a.xlsx", Cards=cards, Checks=checks), "--json"
    ).problems
    assert problem["severity"] == severity
