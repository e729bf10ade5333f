"""Scoring sheets for well-known kinds of game, against totals that were worked by hand."""

from pathlib import Path

import openpyxl
import pytest

from tests import photos
from tests.project.designer import take
from tests.referee.table import Desk
from tests.support import OZ, SPIES, WANDA, Book, cardgen, text_of, write, write_book

SUITS = ("Spades", "Hearts", "Clubs", "Diamonds")
PLAYING_CARDS = [
    ["Name", "Suit", "Rank"],
    *([f"{rank} {suit}", suit, rank] for suit in SUITS for rank in range(1, 14)),
]
BUGS = [
    ["Name", "Kind", "Cost", "Qty"],
    ["Ant", "bug", 1, 3],
    ["Bee", "bug", 2, 1],
    ["Cat", "pet", 5, 1],
]


def game(cards, lines, rules=(), columns=None, name="g", **sheets):
    played = ", ".join(h for h in cards[0] if h not in ("Name", "Qty"))
    return write_book(
        f"spreadsheets/{name}.xlsx",
        Decks=[["Deck", "Play Columns"], ["Cards", columns or played]],
        Cards=cards,
        Scoring=[["Line", "For Each", "Points"], *lines],
        Checks=[["Deck", "Rule", "Message"], *(["hand", *rule] for rule in rules)],
        **sheets,
    )


def scored(*given):
    result = cardgen("score", *given, "--json")
    assert result.errors == []
    return [
        [line["points"] for line in hand["lines"]] + [hand["total"]]
        for hand in result.json["hands"]
    ]


def test_hollywood_rehash_as_a_scoring_sheet():
    book = Book()
    genres = [cell.value for cell in book["Talent"][1][4:]]
    sheets = {n: [*book[n].values] for n in ("Talent", "Scripts", "Twists")}
    book.path.unlink()
    played = {
        "Talent": ", ".join(["Role", *genres]),
        "Scripts": "Genre 1, Genre 2",
        "Twists": "Genre",
    }
    write_book(
        "spreadsheets/films.xlsx",
        Decks=[
            ["Deck", "Play Columns", "Name Column"],
            *([*d, "Genre" * (d[0] == "Twists")] for d in played.items()),
        ],
        Scoring=[["Line", "Points"], ["Talent", 'total(values("Genre 1", "Genre 2", "Genre"))']],
        Checks=[["Deck", "Rule", "Message"], ["hand", 'count(Deck="Scripts") == 1', "One script"]],
        **sheets,
    )
    assert [scored(*film) for film in (WANDA, OZ, SPIES)] == [[[45, 45]], [[47, 47]], [[47, 47]]]
    assert cardgen("score", *WANDA[1:], "--json").errors[0]["message"] == "One script"


def test_a_drafting_game_with_sets_tables_and_majorities():
    cards = [
        ["Name", "Rolls", "Qty"],
        ["Prawn", None, 9],
        ["Bun", None, 9],
        ["Roll", 1, 9],
        ["Big roll", 3, 9],
    ]
    game(
        cards,
        [
            ["Prawns", None, '5 * (count(Name="prawn") // 2)'],
            ["Buns", None, 'table(count(Name == "Bun"), 1, 3, 6, 10, 15)'],
            ["Rolls", None, 'majority(total("Rolls"), 6, 3)'],
            ["Fewest buns", None, '-2 if place(-count(Name="Bun")) == 1'],
            ["Variety", None, '4 * sets("Name", 3)'],
        ],
    )
    hands = [["Prawn"] * 3 + ["Bun"] * 4 + ["Big roll"], ["Roll", "Bun"], ["Roll", "Prawn"]]
    assert scored(*hands[0], "vs", *hands[1], "VS", *hands[2]) == [
        [5, 10, 6, 0, 4, 25],
        [0, 1, 1, 0, 0, 2],
        [0, 0, 1, -2, 0, -1],
    ]


def test_an_expedition_game_with_multipliers_by_suit():
    cards = [["Name", "Suit", "Value"]]
    cards += [
        [f"{s} {v}", s, v or None] for s in ("Red", "Blue", "Green") for v in (0, 2, 7, 9, 10)
    ]
    game(cards, [["Journeys", "Suit", "(total(Value) - 20) * (1 + count(Value == ''))"]])
    assert scored("Red 0", "Red 7", "Red 9", "Red 10", "Blue 2") == [[-6, -6]]
    assert ": 12; Suit Blue" in cardgen("score", "Red 0", "Red 7", "Red 9", "Red 10", "Blue 2").out


def test_a_pegging_game_with_pairs_runs_and_cards_that_depend_on_others():
    game(
        PLAYING_CARDS,
        [
            ["Pairs", "Rank", "count() * (count() - 1)"],
            ["Run", None, 'run("Rank") if run("Rank") >= 3 else 0'],
            ["Flush", None, '5 if kinds("Suit") == 1 else 0'],
            ["Lowest of each run", "card", "Rank if hand.count(Rank == card.Rank - 1) == 0"],
        ],
        [["count() == 5", "A hand has five cards"]],
    )
    hand = ["4 Clubs", "4 Hearts", "5 Clubs", "6 Spades", "9 Clubs"]
    assert scored(*hand) == [[2, 3, 0, 17, 22]]
    [error] = cardgen("score", *hand[1:], "--json").errors
    assert error["message"] == "A hand has five cards"


def test_a_print_scores_from_a_photo_as_it_was_printed(folder, monkeypatch):
    game(BUGS, [["Cost", "card", "Cost"]])
    built = cardgen("build", "--json")
    assert built.problems == [] and "For each card: Cost" in text_of(built.files["kit"]["path"])
    cards = list(photos.cut_out(Path(built.files["Cards"]["path"])).values())
    (shot := folder / "hand.jpg").write_bytes(photos.photo([cards[:3], cards[3:]]))
    game([*BUGS[:3], ["Cat", "pet", 9, 1]], [["Cost", "card", "2 * Cost"]])
    assert scored(shot) == [[10, 10]]
    assert "since changed" in cardgen("score", shot).err
    (folder / "away").mkdir(), monkeypatch.chdir(folder / "away")
    assert scored(shot, "--cards", folder / built.files["kit"]["path"]) == [[10, 10]]


def test_a_card_from_before_a_column_is_refused_and_games_do_not_mix():
    game(BUGS, [["All", None, "count()"]], columns="Kind")
    old = cardgen("build", "--json").files["Cards"]["path"]
    code = next(iter(photos.cut_out(Path(old))))
    game(BUGS, [["Cost", None, 'total("Cost")']])
    game([BUGS[0], ["Elk", "deer", 4, 1]], [["Ten", None, 10]], name="other")
    cardgen("build")
    assert "was printed without Cost" in cardgen("score", code).err
    assert (scored("Cat"), scored("Elk")) == ([[5, 5]], [[10, 10]])


@pytest.mark.parametrize(
    ("for_each", "points", "cell", "words"),
    [
        (None, 'total("Cots")', "C2", 'did you mean "Cost"'),
        (None, 'total("Qty")', "C2", "add Qty to the Play Columns"),
        (None, "Cost", "C2", "set For Each to card"),
        ("Colour", "1", "B2", "not a play column"),
        (None, "count(Cost = = 2)", "C2", "not written as a rule"),
        (None, "count() > 2", "C2", "not a number"),
        (None, '6 / count(Kind="pet")', "C2", "divides by 0"),
        ("card", "Kind * 2", "C2", "not a number"),
        (None, 'count(Kind="bgu")', "C2", 'did you mean "bug"'),
        (None, 'count(Kind == "bugs")', "C2", 'did you mean "bug"'),
        ("card", 'count(Kind="bug")', "C2", "hand.count"),
        ("Kind", "hand.count(Kind == Kind)", "C2", "with itself"),
        (None, 'count(Kind in ["bugs", "pet"])', "C2", 'did you mean "bug"'),
        (None, "cards[0].Cost", "C2", "no column"),
        (None, "9 ** 9 ** 9", "C2", "limit"),
    ],
)
def test_a_mistake_names_its_cell(for_each, points, cell, words):
    game(BUGS, [["Line", for_each, points]])
    [problem] = cardgen("check", "--json").problems
    assert (problem["sheet"], problem["cell"]) == ("Scoring", cell)
    assert words in problem["message"] + problem["hint"]


def test_both_spellings_of_a_filter_agree_and_blanks_match_nothing():
    cards = [["Name", "Rank"], ["Ace", None], ["Bee", None], ["Cat", 0], ["Dog", 2]]
    tests = ("Rank=0", "Rank == 0", 'Rank="2"', 'Rank == "2"', "Rank < 2")
    lines = [[f"Line {n}", None, f"count({test})"] for n, test in enumerate(tests)]
    lines += [
        ["A", "card", "hand.count(Rank=Rank)"],
        ["B", "card", "hand.count(Rank == card.Rank)"],
    ]
    game(cards, lines)
    assert scored("Ace", "Bee", "Cat", "Dog") == [[1, 1, 1, 1, 1, 2, 2, 9]]
    assert cardgen("score", "Ace", "Ace").status == 1


def test_a_loose_workbook_scores_by_a_sheet_that_was_added_after_its_build():
    decks = [["Deck", "Play Columns", "Size"], ["Cards", "Cost", "mini"]]
    assert cardgen("build", write_book("g.xlsx", Decks=decks, Cards=BUGS), "--json").problems == []
    lines = [[f"Line {n}", "total(Cost)", "Each card scores its cost."] for n in range(40)]
    write_book("g.xlsx", Decks=decks, Cards=BUGS, Scoring=[["Line", "Points", "Text"], *lines])
    assert scored("Cat")[0][-1] == 200
    assert cardgen("build", "g.xlsx", "--json").problems == []
    assert cardgen("score", "Cat", "--json").problems == []
    write_book("g.xlsx", Decks=decks, Cards=BUGS, Scoring=[["Line", "Per", "Points"], lines[0]])
    assert "no column For Each" in cardgen("check", "g.xlsx").err


def test_a_value_must_print_as_it_scores():
    import openpyxl

    book = openpyxl.load_workbook(path := game(BUGS, [["Cost", "card", "Cost"]]))
    book["Cards"]["C2"], book["Cards"]["C2"].number_format = 2.6, "0"
    book.save(path)
    [error] = cardgen("check", "--json").errors
    assert (error["cell"], "would score as 2.6" in error["message"]) == ("C2", True)


def test_a_layout_without_a_code_is_pointed_out_and_a_starter_has_one():
    assert cardgen("init", ".", "--from", game(BUGS, [["Cost", "card", "Cost"]])).status == 0
    assert cardgen("check", "--json").problems == []
    write(
        "layouts/g/cards-front.xml",
        "<card><text>{{ card.Kind ~ card.Cost }}</text></card>",
    )
    assert "prints no code" in cardgen("check").err


def test_sheets_of_those_names_with_other_columns_are_decks():
    cards = [["Name", "Points", "Text"], ["Ant", 1, "Digs"]]
    files = cardgen("build", write_book("a.xlsx", Scoring=cards, Odds=cards), "--json").files
    assert [*files] == ["Scoring", "Odds", "kit"]


def test_a_check_counts_by_a_condition():
    rules = [
        ["Cards", "count(Cost <= 2) == 4", "cheap"],
        ["Cards", "count(Cost > card.Cost) < 2", "low"],
    ]
    book = write_book("a.xlsx", Cards=BUGS, Checks=[["Deck", "Rule", "Message"], *rules])
    assert [error["message"] for error in cardgen("check", book, "--json").errors] == ["Ant: low"]


def test_bots_name_the_line_that_makes_one_card_decide_games():
    cards = [["Name", "Value", "Qty"], *([f"Bug {n}", n % 3, 3] for n in range(8)), ["Imp", 1, 1]]
    game(cards, [["Value", "card", "Value"], ["Bonus", None, '15 * count(Name="Imp")']])
    first = cardgen("simulate", "--games", 200, "--players", 3, "--json").json["findings"][0]
    assert first["text"].startswith("Imp is dominant: its holder wins")
    assert (first["is_edit"], first["cells"]) == (True, ["C3"])


def test_bots_name_a_dominant_card_and_a_dead_line_and_try_an_edit():
    cards = [
        ["Name", "Value", "Qty"],
        *([f"Bug {n}", 3 + n % 3, 3] for n in range(8)),
        ["Queen", 20, 1],
    ]
    game(cards, [["Value", "card", "Value"], ["Hoard", None, "9 if count() > 50"]])
    study = cardgen("simulate", "--games", 300, "--players", 3, "--json").json
    assert [c["name"] for c in study["cards"] if c["verdict"] == "dominant"] == ["Queen"]
    assert [line["verdict"] for line in study["lines"]] == [None, "dead"]
    first = study["findings"][0]
    assert (first["is_edit"], first["cells"], "set its Value to 4" in first["text"]) == (
        True,
        ["B10"],
        True,
    )
    few = cardgen("simulate", "--games", 3, "--json").json["findings"]
    assert "too few" in few[0]["text"]


def test_a_game_that_gains_codes_keeps_its_past_and_hears_of_decks_left_out():
    rows = [["Name", "Cost"], ["Ant", 1], ["Bee", 2]]
    kit = cardgen("build", write_book("g.xlsx", Bugs=rows, More=rows), "--json").files["kit"]
    write_book("g.xlsx", Decks=[["Deck", "Play Columns"], ["Bugs", "Cost"]], Bugs=rows, More=rows)
    result = cardgen("build", "g.xlsx", "--changed-since", kit["edition"], "--json")
    assert [each["pull"] for each in result.json["changes"]] == [["Ant", "Bee"]] * 2
    assert ["leaves out More" in each["message"] for each in result.problems] == [True]


@pytest.mark.parametrize(
    ("for_each", "points"),
    [
        (None, 'count(Kind="bug")'),
        (None, 'count(Kind == "bug")'),
        (None, 'count("bug" == Kind)'),
        (None, 'count(Kind in ["bug", "pet"])'),
        (None, 'count("bug" in Kind)'),
        ("card", '1 if card.Kind == "bug"'),
        ("Kind", '1 if Kind == "bug"'),
        ("card", '{"bug": 1, "pet": 2}.get(Kind, 0)'),
    ],
)
def test_a_type_that_is_renamed_on_the_cards_alone_stops_the_build(for_each, points):
    game(BUGS, [["Bugs", for_each, points]])
    assert cardgen("build", "--json").problems == []
    renamed = [[{"bug": "insect"}.get(cell, cell) for cell in row] for row in BUGS]
    game(renamed, [["Bugs", for_each, points]])
    [error] = cardgen("build", "--json").errors
    assert (error["message"], error["cell"]) == ('no card\'s Kind is "bug"', "C2")
    assert "insect" in error["hint"] and scored("Ant") == [[1, 1]]
    game([*renamed, ["Gnat", "bug", 1, 0]], [["Bugs", for_each, points]])
    [waiting] = cardgen("build", "--json").problems
    assert waiting["severity"] == "warning" and "do not print" in waiting["hint"]


def test_a_type_whose_cards_are_all_left_out_only_warns():
    game(BUGS, [["Pets", None, 'count(Kind="pet")']])
    write("cardgen.toml", '[decks.Cards]\nskip_rows = ["Cat"]\n')
    [problem] = cardgen("build", "--json").problems
    assert problem["severity"] == "warning" and "do not print" in problem["hint"]


@pytest.mark.parametrize(
    ("for_each", "count"),
    [
        ("card", "hand.count(Kind == card.Eats)"),
        ("card", "hand.count(card.Eats == Kind)"),
        ("card", "hand.count(Kind=Eats)"),
        ("Eats", "hand.count(Kind=each)"),
        (None, 'count(Kind in values("Eats"))'),
    ],
)
def test_a_cell_that_names_a_renamed_type_is_pointed_out(for_each, count):
    def problems(kind):
        cards = [["Name", "Kind", "Eats"], ["Ant", kind, "-"], ["Cat", "pet", "bug"]]
        cards += [["Pig", "pet", "Any"]]
        game(cards, [["Meals", for_each, f'hand.count(Eats="Any") + {count}']])
        return cardgen("check", "--json").problems

    assert problems("bug") == []
    [problem] = problems("insect")
    assert (problem["sheet"], problem["cell"]) == ("Cards", "C3")
    assert problem["message"].startswith('no card\'s Kind is "bug"')


def test_one_deck_builds_although_the_scoring_names_anothers_cards():
    write_book(
        "spreadsheets/g.xlsx",
        Decks=[["Deck", "Play Columns"], ["Bugs", "Kind"], ["Pets", "Kind"]],
        Bugs=BUGS[:3],
        Pets=[BUGS[0], BUGS[3]],
        Scoring=[["Line", "Points"], ["Pets", 'count(Kind="pet", Deck="Pets")']],
    )
    assert cardgen("build", "--deck", "Bugs", "--json").problems == []


@pytest.mark.parametrize(
    ("points", "words", "mended"),
    [
        ("2 if Cost <= 2", "has no Cost", '2 if Cost <= 2 and Cost != ""'),
        ("2 if Cost <= 2", "has no Cost", "2 if (Cost or 0) <= 2"),
        ("hand.count(Kind == Eats)", "own Eats and Kind", "hand.count(Kind == card.Eats)"),
    ],
)
def test_a_line_for_each_card_that_may_not_mean_what_it_says(points, words, mended):
    cards = [
        ["Name", "Kind", "Cost", "Eats"],
        ["Ant", "bug", 1, "pet"],
        ["Cat", "pet", None, "bug"],
    ]
    game(cards, [["Line", "card", points]])
    [problem] = cardgen("check", "--json").problems
    assert (problem["cell"], words in problem["message"]) == ("C2", True)
    game(cards, [["Line", "card", mended]])
    assert cardgen("check", "--json").problems == []


def test_a_deck_that_has_no_copies_does_not_stop_the_line_that_names_it():
    write_book(
        "spreadsheets/g.xlsx",
        Decks=[["Deck", "Play Columns"], ["Bugs", "Kind"], ["Pets", "Kind"]],
        Bugs=BUGS[:3],
        Pets=[BUGS[0], ["Cat", "pet", 5, 0]],
        Scoring=[["Line", "Points"], ["Pets", 'count(Deck="Pets")']],
    )
    assert cardgen("build", "--json").errors == []


def test_how_to_score_says_what_a_renamed_column_is_called_on_the_cards():
    def printed(heading, formula):
        game([["Name", "Kind", heading, "Qty"], *BUGS[1:]], [["Sum", None, formula]])
        return text_of(cardgen("build", "--json").files["scoring"]["path"])

    assert "the cards say" not in printed("Cost", 'total("Cost")')
    assert "say “Cost”, the cards say “Worth”" in printed("Worth", 'total("Cost")')
    assert "the cards say" not in printed("Worth", 'total("Worth")')


@pytest.mark.parametrize(
    ("points", "severity", "hint"),
    [
        ('total("Prize")', "error", "it is on Goals, which is set not to print"),
        ('count(Deck="Goals")', "warning", "only cards that do not print"),
        ('count(Kind="quest")', "warning", "only cards that do not print"),
        ('count(Kind="Hoard")', "error", "if such cards are still to come"),
    ],
)
def test_a_line_that_needs_a_deck_which_is_switched_off(points, severity, hint):
    write_book(
        "spreadsheets/g.xlsx",
        Decks=[["Deck", "Play Columns", "Print"], ["Cards", "Kind"], ["Goals", "Prize", "no"]],
        Cards=BUGS,
        Goals=[["Name", "Kind", "Prize"], ["Hoard", "quest", 5]],
        Scoring=[["Line", "Points"], ["Goals", points]],
    )
    [problem] = cardgen("check", "--json").problems
    assert problem["severity"] == severity and hint in problem["hint"]


def test_a_card_is_found_by_the_name_that_a_translation_prints():
    cards = [["Name", "Name (de)", "Cost"], ["Ant", "Ameise", 1], ["Bee", "Biene", 2]]
    game(cards, [["Sum", None, 'total("Cost")']], columns="Cost")
    for options in (("--language", "de"), ()):
        assert cardgen("build", *options).status == 0
    assert scored("Biene", "Ant") == [[3, 3]]
    choices = Desk().html("/cards", rules="sheet-scored", decks="Cards", q="bie")
    assert "Bee" in choices and "Ant" not in choices
    cards[2][2] = 7
    game(cards, [["Sum", None, 'total("Cost")']], columns="Cost")
    for options, points in (((), 2), (("--language", "de"), 7)):
        assert cardgen("build", *options).status == 0
        assert scored("Biene") == [[points, points]]


def market(customers, points, played="Value", heading="Value", for_each=None):
    goods = [["Name", heading, "Colour"], ["Pepper", 2, "Red"], ["Pear", 1, "Green"]]
    write_book(
        "spreadsheets/g.xlsx",
        Decks=[["Deck", "Play Columns"], ["Goods", f"{heading}, Colour"], ["Customers", played]],
        Goods=goods,
        Customers=customers,
        Scoring=[["Line", "For Each", "Points"], ["All", for_each, points]],
    )
    return cardgen("build", "--json")


WITH_AN_APPLE = [["Name", "Value", "Colour"], ["Tourist", 3, None], ["Apple", 1, "Red"]]


@pytest.mark.parametrize(
    ("for_each", "points"),
    [
        ("Colour", "3 if count() > 1 else 0"),
        (None, '3 * (count(Colour="Red") - 1)'),
        (None, 'majority(count(Colour="Red"), 3)'),
    ],
)
def test_a_card_that_changes_decks_must_take_its_play_columns_along(for_each, points):
    assert market(WITH_AN_APPLE, points, for_each=for_each).places == ["Customers!C3"]
    assert market(WITH_AN_APPLE, points, "Value, Colour", for_each=for_each).errors == []
    assert scored("Apple", "Pepper") == [[3, 3]]


def test_a_named_card_that_moves_to_a_deck_with_ids_has_one_error_and_its_button_works():
    customers = [["ID", "Name", "Value"], ["C1", "Tourist", 3], ["C2", "Lantern", 1]]
    points = 'total("Value") + 4 * count(Name="Lantern")'
    [error] = market(customers, points).errors
    assert (error["cell"], error["fixes"]) == ("B3", [])  # The Decks sheet has the setting.
    write("cardgen.toml", '[workbooks.g.decks.Customers]\nplay_columns = ["Value"]\n')
    assert market(customers, points, played=None).places == ["Customers!B3"]
    take("Score it")
    assert cardgen("build", "--json").problems == []
    assert scored("Lantern", "Tourist") == [[8, 8]]


def test_a_column_that_the_formula_keeps_to_one_deck_need_not_be_played_on_another():
    assert market(WITH_AN_APPLE, 'count(Deck="Goods", Colour="Red")').problems == []


def test_a_column_that_is_renamed_on_one_deck_alone_is_pointed_out_on_the_other():
    customers = [["Name", "Value"], ["Tourist", 3], ["Baker", 1]]
    assert market(customers, 'total("Value")').problems == []
    renamed = market(customers, 'total("Value")', heading="Coins")
    assert renamed.problems == []
    assert "read also “Coins” on the cards of Goods" in text_of(renamed.files["scoring"]["path"])
    [warned] = market(customers, 'total("Coins")', heading="Coins").problems
    assert (warned["sheet"], warned["cells"]) == ("Customers", ["B1"])
    assert "Value scores nothing here" in warned["message"]


def test_a_name_says_that_its_card_was_also_printed_in_another_deck():
    market([["Name", "Value"], ["Tourist", 3], ["Spy", 1]], 'total("Value")')
    book = openpyxl.load_workbook(path := "spreadsheets/g.xlsx")
    book["Customers"].delete_rows(3)
    book["Goods"].append(["Spy", 1, "Red"])
    book.save(path)
    assert cardgen("build").status == 0
    result = cardgen("score", "Spy")
    assert result.status == 0 and "Spy was also printed as" in result.out + result.err
