from collections import Counter

import openpyxl
import pytest

from tests.support import REHASH, WANDA, Book, cardgen, read_workbook, text_of


def test_the_shipped_game_is_ready_for_six():
    game = read_workbook(REHASH)
    talent, scripts, twists, events = (
        [c.play for c in game.decks[d].cards] for d in ("talent", "scripts", "twists", "events")
    )
    assert Counter(card["role"] for card in talent) == {"Actor": 36, "Actress": 36, "Director": 36}
    assert (len(scripts), len(twists), len(events), len(game.variables["genres"])) == (
        36,
        36,
        27,
        12,
    )
    assert {abs(event["points"]) for event in events} == {1, 2}
    assert sum(event["points"] < 0 for event in events) == 13
    for genre in game.variables["genres"]:
        assert sum(genre in script["genres"] for script in scripts) >= 4
        assert len({card["role"] for card in talent if card["values"][genre] == 5}) == 3


@pytest.mark.parametrize("value", [7, 0, 4.5, "five", None, True, "4 or 5"])
def test_a_talent_value_outside_1_to_5(value):
    cell = Book().keep("Talent", 16).set("Talent", "Tom Hanks", "Crime", value)
    result = cardgen("check", "--deck", "talent", "--json")
    assert (result.status, result.places) == (1, [cell])


def test_the_shipped_checks_add_nothing_to_a_cell_that_is_already_wrong():
    book = Book()
    book.book = openpyxl.load_workbook(REHASH)
    cells = [book.set("Talent", 2, "Role", "Acter"), book.set("Events", 2, "Points", "two")]
    result = cardgen("check", "--json")
    assert (result.places, len(result.problems)) == (cells, 2)


def test_a_problem_reads_like_a_compilers():
    book = Book()
    for genre in ("Comedy", "Thriller"):
        book.set("Talent", "Sandra Bullock", genre, 5)
    assert cardgen("check").err == (
        "error: Sandra Bullock has three 5s; a talent card may have at most two\n"
        "  --> spreadsheets/hollywood-rehash.xlsx, Talent!G46, M46, O46\n"
        "  hint: lower Comedy, Romance or Thriller\n\n"
    )
    book.set("Game", "Most Fives", "Value", 3)
    assert cardgen("check").status == 0


def test_every_problem_is_reported_in_one_run_with_its_cell_and_a_hint():
    book = Book()
    book.add_column("Twists", "Qty")
    expected = {
        book.type("Game", "Hand Size", "Value", "lots"): "whole number",
        book.type("Game", "Draft Order", "Value", "snake"): "fixed or rotate",
        book.type("Game", "Free Cast Size", "Value", "maybe"): "yes or no",
        book.type("Game", "Pool Size", "Setting", "Pool Sise"): "Pool Size",
        book.type("Genres", "War", "Icon", "tnak"): "no icon",
        book.type("Talent", 2, "Role", "Acter"): 'did you mean "Actor"',
        book.type("Talent", 3, "Name", "Unbreakable" * 9): "too wide",
        book.type("Talent", 4, "Known For", "七人の𓀀"): "no font has",
        book.type("Talent", 5, "Known For", "line\n" * 12): "too long",
        book.type("Talent", 6, "ID", "a06") + ",A7": "2 rows have the ID",
        book.type("Talent", 8, "Name", "robert de niro") + ",B9": "2 rows have the name",
        book.type("Scripts", 2, "Genre 1", "crime") + ",E2": "two different genres",
        book.type("Scripts", 3, "Genre 2", "Western"): "unknown",
        book.type("Twists", 2, "Genre", "Acton"): 'did you mean "Action"',
        book.type("Twists", 3, "Qty", "two"): "whole number",
        book.type("Events", 2, "Points", 0): "0 points",
        book.type("Events", 3, "Title", None): "blank",
    }
    book.save()
    result = cardgen("check", "--json")
    found = {
        place: f"{e['message']} {e['hint']}"
        for place, e in zip(result.places, result.errors, strict=True)
    }
    assert found.keys() == expected.keys()
    assert {place: words for place, words in expected.items() if words not in found[place]} == {}
    assert all(error["hint"] for error in result.errors)


def test_a_misspelt_or_missing_genre_column_is_reported_once():
    book = Book()
    book.set("Talent", 1, "Comedy", "Comedey")
    book["Talent"].delete_cols(16)
    book.save()
    result = cardgen("check", "--json")
    assert result.places == ["Talent!G1", "Talent!P1"]
    assert result.errors[0]["hint"] == 'rename "Comedey" to "Comedy"'


def test_a_small_deck_is_a_warning_that_says_how_many_can_play():
    Book().keep("Scripts", 17)
    result = cardgen("check", "--json")
    assert (result.status, [p["message"] for p in result.problems]) == (
        0,
        ["scripts: 17 cards, enough for 3 players"],
    )


def test_quantities():
    book = Book().keep("Events", 3)
    book.add_column("Events", "Qty")
    book.set("Events", 2, "Qty", 3)
    book.set("Events", 3, "Qty", 0)
    cards = read_workbook(book.path).decks["events"].cards
    assert [card.id for card in cards] == ["E01"] * 3 + ["E03"]
    assert len({card.code for card in cards}) == 4


def test_twists_without_ids_still_have_their_own_codes():
    book = Book()
    book["Twists"].delete_cols(1)
    assert len({card.code for card in read_workbook(book.save().path).decks["twists"].cards}) == 36
    assert cardgen("score", *WANDA, "--json").json["films"][0]["total"] == 45


@pytest.mark.parametrize("added", [1, 10])
def test_a_new_genre_is_a_row_and_a_column(added):
    book = Book().keep("Talent", 2)
    for genre in ["Western", *(f"Kind {n}" for n in range(1, added))]:
        book["Genres"].append([genre, "cactus"])
        book.add_column("Talent", genre)
        for row in (2, 3):
            book.type("Talent", row, genre, 4)
    book.save()
    assert "Western" in text_of(
        cardgen("build", "--deck", "talent", "--json").files["talent"]["path"]
    )


def test_a_workbook_that_lost_its_rules_is_not_printed_as_a_plain_one():
    Book().set("Game", "Rules", "Value", None)
    result = cardgen("build")
    assert (result.status, "names no rules" in result.err) == (1, True)


@pytest.mark.parametrize("size", ["bridge", "tarot"])
def test_the_shipped_layouts_take_other_sizes(size):
    book = Book()
    decks = book.book.create_sheet("Decks")
    for row in (
        ["Deck", "Size"],
        *([deck, size] for deck in ("talent", "scripts", "twists", "events")),
    ):
        decks.append(row)
    book.save()
    assert cardgen("check", "--json").problems == []


def test_the_rules_sheet_takes_its_numbers_from_the_game_sheet():
    book = Book()
    changes = {"Hand Size": 4, "Pool Size": 7, "Nomination Above": 44, "Draft Order": "rotate"}
    changes |= dict.fromkeys(("Allow Repeated Genre", "Score As Finished", "Free Cast Size"), "yes")
    for setting, value in changes.items():
        book.type("Game", setting, "Value", value)
    book.save()
    text = text_of(cardgen("build", "--deck", "rules", "--json").files["rules"]["path"])
    for words in (
        "Deal 4 scripts",
        "Slide 7",
        "above 44, so nominated",
        "first pick passes",
        "counts twice",
        "four at most 60",
        "two to five",
    ):
        assert words in text
