"""A typed card is any of its copies, until a code says which."""

from random import Random

import pytest

from tests.project.designer import edit
from tests.referee.table import Desk, Table, photo
from tests.support import cardgen, write_book


def pool(name="pool", points=3):
    cards = [["Name", "Kind", "Points", "Qty"], ["Fish", "Fish", 1, 4], ["Ruby", "Gem", points, 2]]
    cards += [["Knight", "Knight", 0, 5], ["Crown", "Gem", 9, 1]]
    scoring = [["Line", "For Each", "Points", "Text"], ["Sum", None, 'total("Points")']]
    scoring += [["Knights", None, 'majority(count(Kind="Knight"), 6, 2)', "The most take 6."]]
    scoring += [["Pairs", "Kind", "5 * (count() // 2)"], ["Rich", "card", "1 if Points > 2"]]
    decks = [["Deck", "Play Columns"], ["Cards", "Kind, Points"]]
    write_book(f"spreadsheets/{name}.xlsx", Cards=cards, Decks=decks, Scoring=scoring)
    assert cardgen("build", name).status == 0


@pytest.fixture
def table():
    pool()
    return Table(Desk(), "sheet-scored", player=["A", "B"])


def names(hand):
    return sorted(card.name for card in hand)


def test_any_mix_of_typing_and_photos_gives_the_true_hands(table):
    cards = [(name, code) for name, codes in table.codes.items() for code in codes]
    for seed in range(25):
        # Every request replays its whole game, so each game has only five of these rounds.
        table = table if seed % 5 else Table(table.desk, "sheet-scored", player=["A", "B"])
        chance = Random(seed)
        dealt = chance.sample(cards, 12)
        for hand in (dealt[:6], dealt[6:]):
            missed = chance.sample(hand, chance.randint(0, 6))
            if seen := [code for name, code in hand if (name, code) not in missed]:
                table.tap("add", **photo(*seen))
            for name, _ in missed:
                table.tap("add", code=table.codes[name][0])
            if chance.random() < 0.5:
                table.attempt(do="add", **photo(*(code for _, code in hand)))
            assert names(table.state.hand) == sorted(name for name, _ in hand)
            table.tap("done")


def test_a_card_that_is_read_and_not_added_is_said(table):
    table.tap("add", code=table.codes["Crown"][0])
    assert "The only Crown is already in this hand" in table.attempt(code=table.codes["Crown"][0])
    table.tap("done")
    table.tap("add", **photo(table.codes["Crown"][0], table.codes["Fish"][0]))
    assert "The only Crown is already in A’s hand, so it was not added." in table.page


def test_a_forgotten_card_joins_a_closed_hand(table):
    for name in ("Fish", "Ruby"):
        table.tap("add", code=table.codes[name][0])
        table.tap("done")
    table.correct("A’s hand was whole", "before")
    table.tap("add", code=table.codes["Ruby"][0])
    assert [names(hand) for hand in table.state.rounds[0].hands] == [["Fish", "Ruby"], ["Ruby"]]
    assert "Added: A showed Ruby." in table.page
    table.tap("undo")
    assert table.state.totals == [1, 4]


def test_a_game_keeps_its_cards_when_another_workbook_is_built(table):
    pool("sequel", 70)
    table.tap("add", code=table.codes["Ruby"][0])
    search = {"rules": "sheet-scored", "decks": "Cards", "game": table.id, "q": "rub"}
    assert table.codes["Ruby"][0] in table.desk.html("/cards", **search)
    assert table.desk.ask(f"{table.path}/file").file_name.startswith("pool-")


def test_each_line_shows_its_working():
    pool()
    hands = ("Knight", "Knight", "Ruby", "vs", "Knight", "Knight", "vs", "Knight", "vs", "Fish")
    scores = cardgen("score", *hands, "--json").json["hands"]
    assert [line["working"] for line in scores[0]["lines"]] == [
        "Points 3 + 0 + 0 on 3 cards: 3.",
        "2 Knight cards, tied for most with hand 2: 6 shared is 3. The most take 6.",
        "Kind Gem, 1 card: 0; Kind Knight, 2 cards: 5.",
        "Ruby: 1.",
    ]
    assert [
        each["lines"][1]["working"].removesuffix(" The most take 6.") for each in scores[2:]
    ] == [
        "1 Knight card, in third place: 0.",
        "0 Knight cards, so no prize: 0.",
    ]


def test_a_game_offers_only_what_its_table_can_use(table):
    assert ("No cards this round" in table.page, "Hand Size" in table.page) == (True, False)
    rule = [["Deck", "Rule", "Message"], ["hand", "count() == 2", "Hold two"]]
    edit(lambda book: [*map(book.create_sheet("Checks").append, rule)])
    cardgen("build")
    assert "No cards this round" not in Table(Desk(), "sheet-scored").page


def test_simulate_takes_no_art_notes_or_quantity_for_a_figure():
    rows = [[f"Bug {n}", n % 2, "a.png", "ok", 2] for n in range(4)]
    book = write_book("a.xlsx", Bugs=[["Name", "Cost", "Art", "Notes", "Qty"], *rows])
    assert [each["column"] for each in cardgen("simulate", book, "--json").json["columns"]] == [
        "Cost"
    ]
