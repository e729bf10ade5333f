"""Several decks from one sheet."""

from collections import Counter
from pathlib import Path

import pytest

from tests.pieces.made import BOOK, POOL, STARTERS, game, problems
from tests.printing.forge import build, edited, run, words
from tests.support import cardgen, read_workbook, text_of, write, write_book

FACTIONS = [
    ["Name", "Faction", "Cost", "Qty"],
    ["Imp", "Red", 1, 3],
    ["Yeti", "Blue", 4, 2],
    ["Coin", "Neutral", 0, None],
    ["Ogre", "Red", 5, 1],
]
RED = {"Deck": "Red", "Sheet": "Cards", "Only If": 'Faction in ["Red", "Neutral"]'}
BLUE = {"Deck": "Blue", "Sheet": "Cards", "Only If": 'Faction != "Red"'}
STARTER_CARDS = {"Fire": {"Imp": 3, "Coin": 2, "Spark": 1}, "Ice": {"Yeti": 2, "Coin": 1}}


def contents():
    decks = read_workbook(BOOK).decks
    return {name: Counter(card.name for card in deck.cards) for name, deck in decks.items()}


def test_a_blank_in_a_decks_own_quantities_is_none():
    game(STARTERS, Cards=POOL)
    files = build().files
    fire, ice = (text_of(files[deck]["path"]) for deck in ("Fire", "Ice"))
    assert [fire.count(name) for name in ("Imp", "Yeti", "Coin", "Spark")] == [3, 0, 2, 1]
    assert [ice.count(name) for name in ("Imp", "Yeti", "Coin", "Spark")] == [0, 2, 1, 0]
    assert "ice" not in fire.lower().split() and "fire" not in ice.lower().split()


@pytest.mark.parametrize(("one", "none"), [("x", "-"), (True, False), ("Yes", "no"), ("1", 0)])
def test_quantities_as_people_type_them(one, none):
    game(STARTERS, Cards=edited(POOL, E5=one, F4=one, F2=none, E3=none))
    assert contents() == STARTER_CARDS


def test_a_deck_that_is_built_alone_has_the_same_cards():
    game(STARTERS, Cards=POOL)
    assert build("--deck", "Ice").files["Ice"]["cards"] == 3


def test_only_if_takes_the_rows_that_meet_it():
    game([RED, BLUE], Cards=FACTIONS)
    assert contents() == {"Red": {"Imp": 3, "Coin": 1, "Ogre": 1}, "Blue": {"Yeti": 2, "Coin": 1}}


def test_only_if_and_own_quantities_together():
    game([STARTERS[0] | {"Only If": "Cost > 0"}, STARTERS[1]], Cards=POOL)
    assert contents() == STARTER_CARDS | {"Fire": {"Imp": 3, "Spark": 1}}


def test_a_pool_can_be_set_in_the_projects_file():
    write_book(BOOK, Cards=POOL)
    table = '[workbooks."war".decks."{0}"]\nsheet = "Cards"\nquantity_column = "{0}"\n'
    write("cardgen.toml", table.format("Fire") + table.format("Ice"))
    assert STARTER_CARDS.items() <= contents().items()


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ('Fraction == "Red"', 'no column "Fraction"'),
        ("Faction", "not yes or no"),
        ("1 == 1", "Only If names no column"),
        ("Faction == Red", 'no column "Red"'),
    ],
)
def test_a_wrong_condition_is_an_error_at_its_cell(condition, words):
    game([RED | {"Only If": condition}, BLUE], Cards=FACTIONS)
    [problem] = problems()
    assert problem.startswith("Decks!C2") and words in problem
    assert "Red" not in cardgen("build", "--json").files


def test_a_row_that_no_deck_takes_is_named_and_a_slip_gets_a_warning():
    blue = BLUE | {"Only If": 'Faction == "Blue"'}
    game([RED, blue], Cards=[*FACTIONS, ["Elf", "Green", 2, 1]])
    assert run("check").json["notes"] == ["these cards of Cards are not in Red or Blue: Elf"]
    game([RED, blue], Cards=[*FACTIONS, ["Elf", "Bleu", 2, 1]])
    assert problems() == ['Cards!B6: Elf is in no deck, since its Faction is "Bleu"']


def test_checks_and_odds_are_for_each_deck():
    rules = [["Fire", "count() == 6", "not six"], ["Cards", "count() >= 4", "too few"]]
    game(STARTERS, Cards=POOL, Checks=[["Deck", "Rule", "Message"], *rules])
    assert problems() == ["Cards!: Ice: too few"]
    question = 'count(Type == "Ally") >= 1'
    odds = [["Deck", "Draw", "Question"], ["Ice", 2, question], ["Cards", 1, question]]
    game(STARTERS, Cards=POOL, Odds=odds)
    chances = [each["chance"] for each in run("simulate").json["odds"]]
    assert chances == pytest.approx([1, 1 / 2, 2 / 3])


def test_the_decks_take_over_their_sheets_design_unless_one_has_its_own():
    write_book(BOOK, Cards=POOL)
    write("layouts/war/cards-front.xml", "<card><text>Shared {{ card.Name }}</text></card>")
    cardgen("build")
    game(STARTERS, Cards=POOL)
    files = cardgen("build", "--json").files
    assert "Shared Imp" in text_of(files["Fire"]["path"])
    assert "Shared Yeti" in text_of(files["Ice"]["path"])
    write("layouts/war/ice-front.xml", "<card><text>Own {{ card.Name }}</text></card>")
    files = cardgen("build", "--json").files
    assert "Shared Imp" in text_of(files["Fire"]["path"])
    assert "Own Yeti" in text_of(files["Ice"]["path"])


def test_a_change_to_one_decks_quantities_reprints_nothing_of_the_other():
    game(STARTERS, Cards=POOL)
    build("--as", "v1")
    game(STARTERS, Cards=edited(POOL, E3=1))
    assert "Yeti" in " ".join(words("v1"))
    assert [path.name for path in Path("output/war").glob("[FI]*-changes.pdf")] == [
        "Fire-changes.pdf"
    ]
    assert text_of("output/war/Fire-changes.pdf").count("Very large.") == 1


def test_a_deck_that_has_lost_the_others_of_its_pool_warns_of_their_cards():
    game(STARTERS[:1], Cards=[*POOL, ["Wolf", "Ally", 2, "Howls.", None, 2]])
    assert "print once each in Fire" in " ".join(problems())


def test_a_deck_that_is_removed_does_not_leave_its_quantities_on_the_others():
    third = {"Deck": "Mud", "Sheet": "Cards", "Quantity Column": "Mud"}
    rows = [[*row, extra] for row, extra in zip(POOL, ("Mud", None, None, 7, 7), strict=True)]
    game([*STARTERS, third], Cards=rows)
    build()
    game(STARTERS, Cards=rows)
    assert "7" not in text_of(build().files["Fire"]["path"]).split()
    game([*STARTERS, third], Cards=rows)
    assert build().files["Mud"]["cards"] == 14


@pytest.mark.parametrize("is_renamed", [True, False])
def test_a_new_deck_in_anothers_place_is_not_taken_for_it(is_renamed):
    game(STARTERS, Cards=POOL)
    build("--as", "v1")
    snow = {"Deck": "Snow", "Sheet": "Cards", "Quantity Column": "Snow"}
    rows = [[*row, extra] for row, extra in zip(POOL, ("Snow", 1, None, 1, 1), strict=True)]
    game([STARTERS[0], snow], Cards=edited(POOL, F1="Snow") if is_renamed else rows)
    assert ("was called Ice" in " ".join(words("v1"))) == is_renamed


def test_the_last_deck_of_a_pool_keeps_just_its_own_cards():
    game(STARTERS, Cards=POOL)
    build()
    game(STARTERS[:1], Cards=POOL)
    assert [build().files["Fire"]["cards"] for _ in range(2)] == [6, 6]


def test_a_deck_whose_quantity_column_was_forgotten_gets_a_warning():
    game([STARTERS[0], {"Deck": "Ice", "Sheet": "Cards"}], Cards=POOL)
    assert "Cards!F1: Ice takes every row, although a column is headed Ice" in problems()
