"""A card scores what is printed on it, and numbers behave as they do in Excel."""

from pathlib import Path

import pytest

from cardgen.games.sheet_scored.rules import RULES, Add, Done
from cardgen.games.sheet_scored.scorer import held
from tests.project.designer import (
    BEASTS,
    BOOK,
    build,
    codes,
    edit,
    scored,
    set_cells,
    total,
)
from tests.referee.table import Desk, photo
from tests.support import cardgen, codes_in, read_workbook, write, write_book

NEEDED = "4 * hand.count(Name == card.Needs)"
FRACTIONS = [["Name", "Points"], ["Ant", 0.1], ["Bee", 0.2], ["Cat", 0.3]]


def test_a_play_column_that_came_after_the_design_is_an_error():
    assert cardgen("init", ".", "--from", scored()).status == 0
    set_cells("Beasts", E1="Bonus", E2=417)
    set_cells("Decks", B2="Points, Bonus")
    for command in ("build", "publish"):
        [error] = cardgen(command, "--json").errors
        assert error["message"] == "Bonus would score, but is left off the card"
    assert list(Path("output").rglob("Beasts*")) == []


def test_so_is_one_that_a_named_front_never_reads_or_leaves_off_one_card():
    scored()
    set_cells("Decks", C1="Front", C2="own.xml")
    card = '<card><text height="20">{{ name }} %s</text><qr y="30" width="23" height="23"/></card>'
    write("layouts/own.xml", card % "")
    assert cardgen("check", "--json").places == ["Decks!B2"]
    write("layouts/own.xml", card % '{{ card.Points if name != "Eel" }}')
    assert cardgen("check", "--json").places == ["Beasts!C3"]
    write("layouts/own.xml", card % '{{ "Has points" if card.Points }}')
    assert "would look the same with" in cardgen("check", "--json").errors[0]["message"]
    write("layouts/own.xml", card % '{{ "*" * card.Points }}')
    assert cardgen("check", "--json").problems == []


@pytest.mark.parametrize(
    ("number", "format", "is_right"),
    [
        (5000, "0,", False),
        (7, '0"/10"', True),
        (5, '0"00"', False),
        (5000, '0,"k"', True),
        (5000, '0,"VP"', False),
        (5, '0" VP"', True),
        (2_500_000, '"$"0.0,,"M"', True),
        (5000, "#,##0.00", True),
        (0.25, "0%", True),
        (7, "000", True),
        (0, '0;0;"-"', True),
    ],
)
def test_a_format_that_changes_the_size(number, format, is_right):
    scored()
    set_cells("Beasts", C2=number)
    edit(lambda book: setattr(book["Beasts"]["C2"], "number_format", format))
    assert cardgen("check", "--json").places == ([] if is_right else ["Beasts!C2"])


@pytest.mark.parametrize(("format", "places"), [("0;[Red]0", ["Beasts!C2"]), ("0;(0)", [])])
def test_a_format_that_hides_the_sign(format, places):
    scored()
    set_cells("Beasts", C2=-3)
    edit(lambda book: setattr(book["Beasts"]["C2"], "number_format", format))
    assert cardgen("check", "--json").places == places


def test_a_number_that_scores_is_the_same_in_every_language():
    scored([["Name", "Points", "Points (de)"], ["Ant", 1, 1], ["Bee", 2, 9]])
    assert cardgen("check", "--language", "de", "--json").places == ["Beasts!C3"]


@pytest.mark.parametrize(
    ("points", "cards", "totals"),
    [
        ("majority(count(), 2.5, 1.5)", "Ant Bee vs Cat", [2.5, 1.5]),
        ("majority(count(), 5, 1)", "Ant vs Cat", [2, 2]),
        ('majority(total("Points"), 6, 2)', "Ant Bee vs Cat", [3, 3]),
        ('1 if total("Points") == 0.3', "Ant Bee", [1]),
        ('1 if total("Points") <= 0.3 and total("Points") in [0.3]', "Ant Bee", [1]),
        ('1 if 0.3 - highest("Points") - lowest("Points") == 0', "Ant Bee", [1]),
        ('total("Points") // 0.1', "Cat", [3]),
        ('table(total("Points") * 10, 1, 2, 7)', "Ant Bee", [7]),
        ('5 + lowest("Points", Name="Cat")', "Ant", [5]),
        ('max(lowest("Points", Name="Cat"), 2)', "Ant", [2]),
        ('5 if lowest("Points", Name="Cat") < 1', "Ant vs Cat", [0, 5]),
        ('5 if place(-lowest("Points", Name="Cat")) == 1', "Ant vs Cat", [0, 5]),
    ],
)
def test_arithmetic(points, cards, totals):
    scored(FRACTIONS, points)
    hands = cardgen("score", *cards.split(), "--json").json["hands"]
    assert [hand["total"] for hand in hands] == totals


def test_a_check_and_a_layout_compare_the_same_way():
    checks = [["Deck", "Rule", "Message"], ["Deck", "A + B == C and A / C == 1 / 3", "wrong"]]
    write_book(BOOK, Deck=[["Name", "A", "B", "C"], ["Ant", 0.1, 0.2, 0.3]], Checks=checks)
    layout = "<card><text>{{ name if card.A + card.B == card.C else unknown }}</text></card>"
    write("layouts/pool/deck-front.xml", layout)
    assert cardgen("check", "--json").problems == []


def test_a_game_from_before_keeps_its_result():
    scored(FRACTIONS, 'majority(total("Points"), 6.5, 2)')
    game = read_workbook(BOOK)
    ant, bee, cat = (Add(held(card)) for card in game.decks["Beasts"].coded_cards(game.rules))
    turns = [RULES.codec.dump([ant, bee, Done(), cat, Done()])]
    setup = {"settings": game.settings, "players": ["North", "South"]}
    assert RULES.replay(RULES.codec.dump(setup), turns).state.totals == [6, 2]
    assert RULES.replay(RULES.codec.dump(setup | {"arithmetic": 2}), turns).state.totals == [3, 3]


CARDS = [["Name", "Kind", "Cost", "Power"], ["Imp", "Red", 1, None], ["Orc", "Red", 3, 1]]
CARDS += [["Elf", "Blue", 1, 1], ["Owl", "Blue", 2, 5]]


def odds(question):
    write_book(BOOK, Cards=CARDS, Odds=[["Deck", "Draw", "Question"], ["Cards", 1, question]])
    return cardgen("simulate", "--json")


def test_a_hand_with_no_red_card_has_no_lowest_red_card():
    assert odds('lowest("Cost", Kind="Red") <= 1').json["odds"][0]["chance"] == 0.25


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("Cost > Power", "passes it over"),
        ("Cost + Power <= 2", "takes that for 0"),
        ("Cost > (Power or 0)", None),
        ('Cost + Power <= 2 and Power != ""', None),
        ("Cost + Power >= 5", None),
        ("Power <= 2", None),
    ],
)
def test_a_blank_gets_a_warning_where_it_matters(condition, words):
    problems = odds(f"count({condition}) > 0").problems
    assert [words in each["message"] for each in problems] == [True] * bool(words)


@pytest.mark.parametrize("format", ["png", "pages", "tts"])
def test_an_export_is_not_a_print(format):
    scored(BEASTS[:2])
    [crab] = codes(build(), "Beasts")
    set_cells("Scoring", B2='100 * total("Points")')
    build("--format", format)
    assert total(crab) == 3
    build()
    result = cardgen("score", crab, "--json")
    assert result.json["hands"][0]["total"] == 300
    assert "newer than these cards" in result.problems[0]["message"]
    assert result.problems[0]["message"].endswith("they score 3")


def test_no_earlier_score_is_offered_for_a_hand_that_no_earlier_print_had():
    scored(BEASTS[:3])
    old = codes(build(), "Beasts")
    set_cells("Scoring", B2='100 * total("Points")')
    set_cells("Beasts", C2=50)
    new = codes(build(), "Beasts")
    assert len(set(old) & set(new)) == 1
    assert cardgen("score", *new, "--json").problems == []
    assert "edition" in cardgen("score", *old, "--json").problems[-1]["message"]


def test_an_old_card_among_new_ones_is_named_if_its_kind_was_renamed():
    scored(points='5 * count(Habitat="Shore")', played="Habitat")
    build()
    old_crab = codes_in(BOOK)["Crab"]
    set_cells("Beasts", B2="Beach", B5="Beach")
    set_cells("Scoring", B2='5 * count(Habitat="Beach")')
    build()
    mixed = cardgen("score", old_crab, "Seal", "Eel", "--json")
    assert mixed.json["hands"][0]["total"] == 5
    assert 'does not know "Shore" on Crab (' in mixed.problems[-1]["message"]
    reprinted = cardgen("score", "Crab", "Seal", "Eel", "--json")
    assert "does not know" not in str(reprinted.problems)
    desk = Desk()
    assert not desk.post("/", do="add", **photo(old_crab, codes_in(BOOK)["Seal"]))
    assert "does not know" in desk.html("/")


def test_so_is_one_that_asks_for_the_old_kind_and_a_new_card_under_the_old_scoring():
    def printed(kind, name):
        rows = [
            ["Name", "Kind", "Wants"],
            ["Apple", kind],
            ["Baker", "Patron", kind],
            [name, "Oil"],
        ]
        wanted = f'2 * hand.count(Kind == card.Wants) + (4 if Name == "{name}" else 0)'
        scoring = [["Line", "For Each", "Points"], ["Orders", "card", wanted]]
        decks = [["Deck", "Play Columns"], ["Goods", "Kind, Wants"]]
        write_book(BOOK, Decks=decks, Goods=rows, Scoring=scoring)
        Path(f"{kind}.pdf").write_bytes(build().pdfs["kit"])
        return codes_in(BOOK)

    def warned(*given):
        return cardgen("score", *given, "--json").problems[-1]["message"]

    old, new = printed("Fruit", "Lantern"), printed("Produce", "Lamp")
    assert '"Fruit" on Baker (' in warned(old["Baker"], new["Apple"])
    assert '"Lantern" on Lantern (' in warned(old["Lantern"], new["Apple"])
    by_the_old = warned(old["Baker"], new["Apple"], new["Lamp"], "--cards", "Fruit.pdf")
    assert '"Produce" on Apple (' in by_the_old and '"Lamp" on Lamp (' in by_the_old


def test_a_card_that_is_asked_for_under_another_name_is_named_only_in_a_mixed_hand():
    def printed(name):
        rows = [["Name", "Needs"], [name], ["Rain", name], ["Sun"]]
        scoring = [["Line", "For Each", "Points"], ["Needs", "card", NEEDED]]
        write_book(BOOK, Decks=[["Deck", "Play Columns"], ["G", "Needs"]], G=rows, Scoring=scoring)
        build()
        return codes_in(BOOK)

    old, new = printed("Eel"), printed("Pike")
    mixed = cardgen("score", old["Eel"], new["Rain"], "--json")
    assert 'does not know "Eel" on Eel (' in mixed.problems[-1]["message"]
    alike = cardgen("score", old["Eel"], old["Rain"], "--json")
    assert alike.json["hands"][0]["total"] == 4 and "does not know" not in str(alike.problems)


def test_cards_that_were_only_exported_still_score():
    scored(BEASTS[:2])
    build("--format", "png")
    [card] = read_workbook(BOOK).decks["Beasts"].cards
    BOOK.unlink()
    assert total(card.code) == 3


def own_front(rows, column, inside):
    write_book(
        "spreadsheets/a.xlsx",
        Beasts=rows,
        Decks=[["Deck", "Play Columns", "Front"], ["Beasts", column, "own.xml"]],
    )
    code = '<qr y="60" width="23" height="23"/>'
    write("layouts/own.xml", f'<card><text height="20">{{{{ name }}}}</text>{inside}{code}</card>')
    return [each["message"] for each in cardgen("check", "--json").errors]


@pytest.mark.parametrize(
    ("column", "values", "words"),
    [
        ("Points", [1, 9, 2, 7], '{{ "high" if card.Points > 5 else "low" }}'),
        ("Animal", ["Fish", "Pearl", "Frog"], "{{ card.Animal[0] }}"),
        ("Kind", ["Fish", "Pearl", "Frog"], '{{ "star" if card.Kind }}'),
    ],
)
def test_values_that_print_alike_are_found_in_any_order_and_column(column, values, words):
    rows = [["Name", column], *zip(["Ant", "Bee", "Cat", "Dog"], values, strict=False)]
    [message] = own_front(rows, column, f'<text y="30" height="9">{words}</text>')
    assert "would look the same with" in message


def test_a_value_may_be_shown_by_its_translation():
    rows = [["Name", "Animal", "Animal (de)"], ["A", "Fish", "Fisch"], ["B", "Pearl", "Perle"]]
    assert own_front(rows, "Animal", '<text y="30" height="9" field="Animal (de)"/>') == []
