"""Smaller kits, judged by the cards in their PDFs."""

from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest

from cardgen.games.hollywood_rehash.bots.simulation import EXPERT, RANDOM, Decks, DraftSimulation
from cardgen.games.hollywood_rehash.rules.cards import Settings, played_card
from cardgen.names import normalised
from cardgen.record.attachment import read_printing
from tests.support import (
    REHASH,
    Book,
    cardgen,
    page_texts,
    pages,
    read_workbook,
    symbols,
    text_of,
    write_book,
)

DECKS = ("talent", "scripts", "twists", "events")


def kit(*flags):
    result = cardgen("build", "hollywood-rehash", "--json", *flags)
    assert result.errors == []
    return result.files["kit"]


def codes_on(pdf):
    return {symbol.text for page in pages(pdf, 4)[::2] for symbol in symbols(page)}


def test_the_two_player_kit_is_small_balanced_and_enough_for_a_thousand_games():
    file = kit("--players", 2)
    assert file["pages"] <= 2 * 16 and "For 2 players" in page_texts(file["path"])[0]
    printed, cards = codes_on(file["path"]), {deck: [] for deck in DECKS}
    for card in read_printing(Path(file["path"])).coded_cards():
        assert card.code in printed
        cards[card.deck].append(
            played_card(card.deck, card.identity, card.copy, card.id, card.play)
        )
    whole = read_workbook(REHASH)
    genres = tuple(whole.variables["genres"])
    for genre in genres:
        key = normalised(genre)
        usual = fmean(card.play["values"][genre] for card in whole.decks["talent"].cards)
        assert fmean(card.values[key] for card in cards["talent"]) == pytest.approx(usual, abs=0.15)
    assert sorted(card.name for card in cards["twists"]) == sorted(genres)
    assert set(Counter(genre for card in cards["scripts"] for genre in card.genres).values()) <= {
        1,
        2,
        3,
    }
    decks = Decks(*map(tuple, cards.values()), genres)
    tally = DraftSimulation(decks, Settings(), (EXPERT, EXPERT), True).play(1, range(1000))
    assert tally.spread.total() == 1000 * 2 * 3
    assert tally.rate(("seat", 0)).value == pytest.approx(0.5, abs=0.06)
    assert tally.rate("ran out").value == 0
    assert DraftSimulation(decks, Settings(), (RANDOM,) * 2, True).play(1, range(50)).spread.total()


def test_a_later_print_adds_just_what_more_players_need():
    two = kit("--players", 2)
    first = codes_on(two["path"])
    added = kit("--players", 4, "--changed-since", two["edition"])
    assert added["path"].endswith("kit-changes.pdf")
    second, words = codes_on(added["path"]), text_of(added["path"])
    assert f"kit edition {added['edition']}" in words
    assert "STUDIO 3" in words and "STUDIO 2" not in words and "Set up" not in words
    assert not first & second and first | second == codes_on(kit("--players", 4)["path"])


def test_an_edit_does_not_swap_the_cards_of_a_printed_kit():
    book, two = Book(), kit("--players", 2)
    name = read_printing(Path(two["path"])).decks["talent"].cards[0].name
    for genre in ("War", "Horror", "Drama", "Comedy"):
        book.set("Talent", name, genre, 1)
    result = cardgen("build", "--players", 2, "--changed-since", two["edition"], "--json")
    assert [len(each["pull"]) for each in result.json["changes"] if each["pull"]] == [1]
    assert not any(each["new"] for each in result.json["changes"])


def test_a_players_column_says_which_cards_a_table_needs():
    rows = [["Name", "Players"], ["Ant", None], ["Bee", "3+"], ["Cat", 4], ["Dog", "2-3"]]
    book = write_book("a.xlsx", Deck=rows)
    for players, names in ((2, "Ant Dog"), (3, "Ant Bee Dog"), (4, "Ant Bee Cat")):
        text = text_of(cardgen("build", book, "--players", players, "--json").files["Deck"]["path"])
        assert " ".join(name for name, _ in rows[1:] if name in text) == names
    write_book(book, Deck=[*rows, ["Eel", "some"]])
    assert cardgen("build", book, "--players", 2, "--json").places == ["Deck!B6"]


def test_a_table_that_the_game_does_not_seat_or_a_sheet_that_does_not_say():
    assert "2 to 6 players" in cardgen("build", "--deck", "twists", "--players", 7).err
    result = cardgen("build", write_book("a.xlsx", Deck=[["Name"], ["A"], ["B"]]), "--players", 2)
    assert (result.status, "all of them print" in result.err) == (0, True)
