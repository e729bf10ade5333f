"""Anybody's sheet: plain decks, the Decks sheet and the Checks sheet."""

import openpyxl
import pytest

from tests.support import cardgen, page_texts, read_workbook, text_of, write, write_book

HEROES = [
    ["Name", "Faction", "Cost", "Attack", "Hit Points", "Qty"],
    ["Imp", "Red", 1, 1, 1, 3],
    ["Ogre", "red", 9, 3, None, None],
    ["Elf", "Green", 2, 2, 2, 1],
]


@pytest.mark.parametrize("heading", ["Qty", "QUANTITY", "Count", "copies", "Duplication"])
def test_the_usual_quantity_headings(heading):
    path = write_book("a.xlsx", Deck=[["Name", heading], ["Imp", 3], ["Orc", None], ["Cut", 0]])
    assert [card.name for card in read_workbook(path).decks["Deck"].cards] == ["Imp"] * 3 + ["Orc"]


def test_two_possible_quantity_columns_are_not_guessed_between():
    path = write_book("a.xlsx", Deck=[["Name", "Count", "Copies"], ["Imp", 3, 2]])
    assert cardgen("check", path, "--json").places == ["Deck!B1,C1"]


def test_a_plain_card_has_its_name_stats_and_body():
    rows = [
        ["Rules text", "Cost", "Title"],
        ["Gain 💰 whenever you rest.", 0, "Miser"],
        ["Flies.", 2, "Bat"],
    ]
    result = cardgen(
        "build", write_book("a.xlsx", **{"My Deck": rows}), "--deck", "my deck", "--json"
    )
    assert result.files["My Deck"]["path"] == "output/a/My Deck.pdf"
    assert "Miser Cost 0 Gain 💰 whenever you rest." in text_of("output/a/My Deck.pdf")


def test_long_text_runs_on_to_the_back_and_loses_nothing():
    words = [f"word{n}" for n in range(330)]
    path = write_book("a.xlsx", Deck=[["Name", "Text"], ["Tome", " ".join(words)]])
    front, back = page_texts(cardgen("build", path, "--json").files["Deck"]["path"])
    assert "continued" in back
    assert [word for word in f"{front} {back}".split() if word.startswith("word")] == words
    write_book("a.xlsx", Deck=[["Name", "Text"], ["Tome", " ".join(words * 3)]])
    assert cardgen("check", path, "--json").places == ["Deck!B2"]


def test_repeated_ids_are_an_error_once_the_deck_is_listed():
    rows = [["ID", "Name"], [1, "Imp"], [1, "Orc"], [1.1, "Elf"], [11, "Bat"]]
    [problem] = cardgen("check", write_book("a.xlsx", Deck=rows), "--json").problems
    assert (problem["severity"], problem["cells"]) == ("warning", ["A2", "A3"])
    listed = write_book("a.xlsx", Deck=rows, Decks=[["Deck", "Sheet"], ["main", "Deck"]])
    assert cardgen("check", listed, "--json").places == ["Deck!A2,A3"]


@pytest.mark.parametrize(
    ("size", "millimetres"),
    [
        (None, (63, 88)),
        ("Bridge", (57, 89)),
        ("mini", (41, 63)),
        ("tarot sideways", (120, 70)),
        ("square", (63, 63)),
        ("50 x 75,5 mm", (50, 75.5)),
        ("sideways", (88, 63)),
    ],
)
def test_the_decks_sheet_picks_the_size(size, millimetres):
    path = write_book(
        "a.xlsx", Heroes=HEROES, Decks=[["Deck", "Sheet", "Size"], ["heroes", "Heroes", size]]
    )
    assert read_workbook(path).decks["heroes"].parts[0].size[:2] == millimetres
    assert cardgen("check", path, "--json").problems == []


@pytest.mark.parametrize("size", ["20 x 20", "25 x 25", "30 x 30", "40 x 40", "60 x 25", "25 x 60"])
def test_the_plain_layout_makes_small_tokens(size):
    book = write_book(
        "a.xlsx",
        Coins=[["Name", "Cost"], ["Gold", 1], ["Wood", None]],
        Decks=[["Deck", "Size"], ["Coins", size]],
    )
    is_counter = max(map(int, size.split(" x "))) <= 30
    text = text_of(cardgen("build", book, "--json").files["Coins"]["path"])
    assert text.startswith("1 Gold Wood" if is_counter else "Gold Cost 1")


def test_hidden_notes_and_dividers_stay_off_the_cards():
    rows = [
        ["Name", "# Copies", "Notes"],
        ["--- Bosses ---"],
        ["Dragon", 2, "Far too strong, fix it"],
    ]
    book = openpyxl.load_workbook(write_book("a.xlsx", Deck=rows))
    book["Deck"].column_dimensions["C"].hidden = True
    book.save("a.xlsx")
    result = cardgen("build", "a.xlsx", "--json")
    assert (result.problems, result.json["readings"][0]["skipped_rows"]) == ([], [2])
    text = text_of(result.files["Deck"]["path"])
    assert (text.count("Dragon"), "strong" in text) == (2, False)


@pytest.mark.parametrize("heading", ["Notes", "Title", "ID"])
def test_a_hidden_column_is_never_printed_as_the_name_or_the_id(heading):
    rows = [[heading, "Monster", "Cost"], ["too strong", "Dragon", 9], ["too weak", "Imp", 1]]
    book = openpyxl.load_workbook(write_book("a.xlsx", Deck=rows))
    book["Deck"].column_dimensions["A"].hidden = True
    book.save("a.xlsx")
    text = text_of(cardgen("build", "a.xlsx", "--json").files["Deck"]["path"])
    assert ("Dragon" in text, "Monster" in text, "too " in text) == (True, False, False)


def test_what_was_probably_meant_otherwise_is_pointed_out():
    book = write_book(
        "a.xlsx",
        Fruit=[["Apple"], ["Pear"]],
        Decks=[["Deck", "Sheet", "Layout", "Card Size", "Notes"], ["a", "Fruit"]],
    )
    assert [p["cell"] for p in cardgen("check", book, "--json").problems] == ["C1", "D1", "A1"]
    assert "For a.xlsx, add its name" in cardgen("check", "--deck", "events").err


def test_the_decks_sheet_picks_layouts_and_the_quantity_column():
    write("layouts/hero.xml", '<card><text field="Faction"/></card>')
    decks = [
        ["Deck", "Sheet", "Front", "Back", "Size", "Quantity Column"],
        ["team", "heroes", "hero", None, None, "Attack"],
    ]
    result = cardgen("build", write_book("a.xlsx", Heroes=HEROES, Decks=decks), "--json")
    assert (result.files["team"]["cards"], result.files["team"]["pages"]) == (6, 1)
    decks[1:] = [
        ["a", "Heros", None],
        ["b", "Heroes", "heros.xml"],
        ["c", "Heroes", None, None, "huge"],
        ["d", "Heroes", None, None, None, "Qtty"],
    ]
    result = cardgen("check", write_book("a.xlsx", Heroes=HEROES, Decks=decks), "--json")
    assert sorted(result.places) == ["Decks!B2", "Decks!C3", "Decks!E4", "Decks!F5"]


def checked(rule, severity=None, deck="heroes"):
    checks = [["Deck", "Rule", "Message", "Severity"], [deck, rule, "my words", severity]]
    return cardgen("check", write_book("a.xlsx", Heroes=HEROES, Checks=checks), "--json")


@pytest.mark.parametrize(
    ("rule", "places"),
    [
        ("Cost <= Attack + Hit_Points", ["Heroes!C3,D3,E3"]),
        ('cost ≤ attack + card["Hit Points"]', ["Heroes!C3,D3,E3"]),
        ("Faction in [“red”, “green”]", []),
        ('Faction <> "RED" or Cost < 5', ["Heroes!B3,C3"]),
        ("len(Name) <= 3", ["Heroes!A3"]),
        ('fewest("Faction") >= 2', ["Heroes!B2:B4"]),
        ('count(Faction="red") == 4 and count() == 5 and kinds("Faction") == 2', []),
        (
            'total("Cost") == 14 and highest("Cost", Faction="Green") == 2 and lowest("Cost") == 1',
            [],
        ),
        ('Cost <= 2 * average("Cost", Faction=Faction)', ["Heroes!B3,C3"]),
        ('cards | map(attribute="Attack") | sum > 50', ["Heroes!D2:D4"]),
    ],
)
def test_a_failure_points_at_the_cells_that_the_rule_read(rule, places):
    result = checked(rule)
    assert result.places == places
    assert all(
        "my words" in error["message"] and "Checks!B2" in error["hint"] for error in result.errors
    )


@pytest.mark.parametrize(
    "rule",
    [
        "Cots < 3",
        "Cost = 3",
        "Cost <",
        "Cost",
        "Name < 3",
        'total("Kost") > 1',
        "tally() > 1",
        "total(5) > 1",
        "=C2<3",
        "Cost / 0 > 1",
        None,
        "card.Kost > 1",
        "cards.__class__.__mro__ == 1",
        "9 ** 9 ** 9 > 1",
        '"a" * 10 ** 12 == ""',
        "settings.nothing == 1 or settings.none",
    ],
)
def test_a_mistake_points_at_the_rules_cell(rule):
    assert checked(rule).places == ["Checks!B2"]


def test_severity_and_unknown_decks():
    result = checked("Cost < 5", "Warning")
    assert (result.status, result.problems[0]["message"]) == (0, "Ogre: my words")
    assert checked("Cost < 5", deck="heros").places == ["Checks!A2"]


def test_a_failed_deck_rule_says_what_it_found():
    assert checked('fewest("Faction") >= 2').errors[0]["hint"].endswith("Green has 1")


def test_text_among_numbers_is_blamed_on_its_cell_and_every_rule_is_still_tried():
    deck = [["Name", "Cost"], ["Imp", "two"], ["Orc", 9]]
    checks = [
        ["Deck", "Rule", "Message"],
        ["Deck", "Cost < 5", "dear"],
        ["Deck", "Cost < 8", "very dear"],
    ]
    result = cardgen("check", write_book("a.xlsx", Deck=deck, Checks=checks), "--json")
    assert [(e["cell"], e["message"][:14]) for e in result.errors] == [
        ("B2", "a rule needs a"),
        ("B3", "Orc: dear"),
        ("B3", "Orc: very dear"),
    ]


@pytest.mark.parametrize(
    "headings",
    [
        ("Deck", "Rules", "Message"),
        ("Decks", "Rules", "Messages"),
        ("Deck", "Condition", "Message"),
    ],
)
def test_a_misheaded_checks_sheet_is_an_error_and_no_deck(headings):
    book = write_book("a.xlsx", Heroes=HEROES, Checks=[headings, ["Heroes", "Cost < 5", "dear"]])
    result = cardgen("build", book, "--json")
    assert (result.status, result.files, result.errors[0]["sheet"]) == (1, {}, "Checks")


def test_a_decks_sheet_with_only_names_lists_the_decks():
    book = write_book("a.xlsx", Heroes=HEROES, Spare=HEROES, Decks=[["Deck"], ["Heroes"]])
    assert list(cardgen("build", book, "--json").files) == ["Heroes", "kit"]


@pytest.mark.parametrize("rule", ['count(Faction="Rde") < 9', 'Faction != "Rde"'])
def test_a_value_that_no_card_has_gets_a_warning_with_the_nearest(rule):
    [problem] = checked(rule).problems
    assert (problem["severity"], problem["cell"], problem["hint"]) == (
        "warning",
        "B2",
        'did you mean "Red"?',
    )


def test_a_decks_name_comes_before_the_name_of_a_sheet_that_others_use():
    decks = [["Deck", "Sheet"], ["Cards", "Cards"], ["Cards DE", "Cards"]]
    assert list(
        cardgen(
            "build", write_book("a.xlsx", Cards=HEROES, Decks=decks), "--deck", "Cards", "--json"
        ).files
    ) == ["Cards"]
    checks = [["Deck", "Rule", "Message"], ["Cards", "Cost < 5", "dear"]]
    book = write_book("a.xlsx", Cards=HEROES, Decks=decks, Checks=checks)
    assert list(cardgen("build", book, "--json").files) == ["Cards DE"]
