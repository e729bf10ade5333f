"""Stated Cells follow their table, and whatever crosses their edge is pointed out."""

from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen import Project
from tests.project.designer import BOOK, take
from tests.support import patched, write, write_book

PEOPLE = [["Name", "Wants", "Pays"], ["Monk", "Food", 2], ["Poet", "Art", 3], ["Judge", "Food", 5]]
EVENTS = [["Name", "Hits", "Qty"], ["Rain", "Food", 2], ["Fair", "Art", 1]]
GOODS = [
    ["Name", "Kind", "Text", "Qty", None, "Kind", "Target"],
    ["Bun", "Food", "Eat it hot.", 3, None, "Food", 6],
    ["Fan", "Art", "Swap a card.", 2, None, "Art", 4],
    ["Tea", "Food", "Share it out.", 1],
]


def save(rows):
    write_book(BOOK, Deck=rows)


def stacked(people=PEOPLE, events=EVENTS, above=1):
    save([*[["Customers"], []][:above], *people, [], ["Events"], *events])


def read(step="build"):
    result = getattr(Project(), step)()
    decks = {
        each.deck.name: [card.name for card in each.deck.cards] for each in result.games[0].decks
    }
    return decks, [each.message for each in result.problems]


def columns():
    return Project().check().games[0].decks[0].reading.printed


@pytest.fixture
def split():
    stacked()
    take("Print each table as a deck")
    assert read() == (
        {"Deck": ["Monk", "Poet", "Judge"], "Deck Events": ["Rain", "Rain", "Fair"]},
        [],
    )


def test_an_inserted_row_moves_both_tables(split):
    stacked([*PEOPLE[:2], ["Thief", "Art", 1], *PEOPLE[2:]])
    for step in ("check", "build", "build"):
        decks, problems = read(step)
        assert (decks["Deck"][1:], len(decks["Deck Events"]), problems) == (
            ["Thief", "Poet", "Judge"],
            3,
            [],
        )
    assert '"A2:C6"' in Path("cardgen.toml").read_text()


def test_a_row_after_the_last_is_one_decks_to_take_in(split):
    stacked([*PEOPLE, ["Thief", "Art", 1]])
    for _ in range(2):
        assert ['left out: "Thief"' in each for each in read()[1]] == [True]
    take("Take them in")
    assert read() == (
        {"Deck": ["Monk", "Poet", "Judge", "Thief"], "Deck Events": ["Rain", "Rain", "Fair"]},
        [],
    )


@settings(max_examples=12)
@given(st.lists(st.tuples(*[st.integers(0, 5)] * 3), min_size=1, max_size=4))
def test_any_edits_within_stacked_tables(tmp_path_factory, edits):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("stacked"))
        stacked()
        take("Print each table as a deck")
        Project().remember("pool")
        tables = deepcopy([PEOPLE, EVENTS])
        for number, (which, what, where) in enumerate(edits):
            header, *rows = table = tables[which % 2]
            if what == 0:
                header = [*header[:1], f"Thing {number}", *header[2:]]
            elif what == 1:
                rows.insert(where % len(rows), [f"New {number}", "Food", 1])
            elif what < 4 and len(rows) > 2:
                del rows[where % len(rows)]
            else:
                rows.sort(reverse=what == 5)
            table[:] = [header, *rows]
            stacked(*tables, above=where % 3)
            decks, problems = read("check")
            names = [list(dict.fromkeys(cards)) for cards in decks.values()]
            assert (names, problems) == ([[row[0] for row in each[1:]] for each in tables], [])
            Project().remember("pool")


@pytest.mark.parametrize(
    ("change", "printed"),
    [
        (lambda row: [*row[:2], *row[4:]], ["Name", "Kind"]),
        (lambda row: [None, None, *row], ["Name", "Kind", "Text"]),
        (lambda row: [row[0], row[0] + "s", *row[1:]], ["Name", "Names", "Kind", "Text"]),
        (lambda row: [*row[3::-1], *row[4:]], ["Text", "Kind", "Name"]),
    ],
)
def test_the_side_table_stays_off_as_columns_come_and_go(change, printed):
    save(GOODS)
    take("Print only the first table")
    read()
    save([*map(change, GOODS), change(["Pie", "Food", "Bake it.", 1])])
    decks, problems = read()
    assert (decks["Deck"][-1], problems, columns()) == ("Pie", [], printed)


@pytest.mark.parametrize(("label", "prints"), [("Take them in", True), ("Leave them out", False)])
def test_a_column_that_touches_the_cells_is_settled_either_way(label, prints):
    write("cardgen.toml", '[decks.Deck]\ncells = "A1:C"')
    save(PEOPLE)
    read()
    save([[*row, more] for row, more in zip(PEOPLE, ("Speed", 7, 8, 9), strict=True)])
    for _ in range(2):
        assert ['the column "Speed"' in each for each in read()[1]] == [True]
    take(label)
    assert (read()[1], "Speed" in columns()) == ([], prints)


def test_sorting_across_the_edge_is_pointed_out():
    write("cardgen.toml", '[decks.Deck]\ncells = "A1:C3"')
    save(PEOPLE)
    read()
    save([PEOPLE[0], *sorted(PEOPLE[1:])])
    for _ in range(2):
        lost, come = read()[1]
        assert ('left out: "Poet"' in lost, 'inside: "Judge"' in come) == (True, True)


def test_cells_on_the_decks_sheet_follow_and_say_what_to_type():
    decks = [["Deck", "Cells"], ["Deck", "A1:C4"]]
    write_book(BOOK, Deck=[*PEOPLE, [], *EVENTS], Decks=decks)
    read()
    write_book(BOOK, Deck=[["Title"], *PEOPLE, [], *EVENTS], Decks=decks)
    for _ in range(2):
        message = "Deck's table has moved, and is read from A2:C5"
        assert read() == ({"Deck": ["Monk", "Poet", "Judge"]}, [message])


def test_totals_that_once_printed_are_skipped_when_their_sum_is_back():
    rows = [row[:4] for row in GOODS]
    save([*rows, ["Total", "Food"]])
    assert "Total" in read()[0]["Deck"]
    save([*rows, ["Total", None, None, "=SUM(D2:D4)"]])
    patched(BOOK, lambda xml: xml.replace("<v></v>", "<v>6</v>").replace("<v />", "<v>6</v>"))
    assert "Total" not in read()[0]["Deck"]


def test_a_bundled_games_deck_says_that_it_has_no_use_for_cells():
    write("cardgen.toml", '[decks.twists]\ncells = "A1:C3"')
    [problem] = Project().check("hollywood-rehash", deck="twists").problems
    assert problem.message.startswith("Cells does nothing for twists")


def test_cells_follow_from_the_moment_that_a_fix_sets_them(split):
    more = [*EVENTS, ["Fog", "Art", 1]]
    stacked([*PEOPLE, ["Thief", "Art", 1]])
    take("Take them in")
    stacked([*PEOPLE[:2], ["Cook", "Food", 1], *PEOPLE[2:], ["Thief", "Art", 1]], more, above=2)
    decks, problems = read()
    assert (decks["Deck"][-1], len(decks["Deck"]), problems) == ("Thief", 5, [])


def test_cells_that_were_retyped_move_with_their_header(split):
    settings = Path("cardgen.toml")
    settings.write_text(settings.read_text().replace("A2:C5", "A2:C4"))
    stacked(above=2)
    assert read() == ({"Deck": ["Monk", "Poet"], "Deck Events": ["Rain", "Rain", "Fair"]}, [])


@pytest.mark.parametrize("cells", ["", "A1:C4"])
def test_headings_that_were_sorted_in_with_the_cards_stop_the_deck_until_they_are_back(cells):
    write("cardgen.toml", f'[decks.Deck]\ncells = "{cells}"')
    save(PEOPLE)
    before = read()
    save(sorted(PEOPLE))
    for _ in range(2):
        assert read()[1][0] == "cards now lie above the headings in row 3: Judge and Monk"
    save(PEOPLE)
    assert read() == before


def test_a_table_with_all_new_headings_is_followed_by_its_cards(split):
    stacked(events=[["Event", "Strikes", "Copies"], *EVENTS[1:]], above=2)
    assert read()[0]["Deck Events"] == ["Rain", "Rain", "Fair"]


def test_a_table_that_is_deleted_and_put_back():
    write("cardgen.toml", '[decks.Deck]\ncells = "A1:C4"')
    save([*PEOPLE, [], ["Ask about the art"]])
    before = read()
    save([["Ask about the art"]])
    assert read()[1][0] == "the Deck sheet has no table in A1:C4"
    save([*PEOPLE, [], ["Ask about the art"]])
    assert read() == before


def test_one_fix_parts_a_side_table_and_a_stacked_one():
    save([*GOODS, [], ["Events"], ["Event", "Hits", "Effect"], ["Rain", "Food", "Stalls close."]])
    take("Print each table as a deck")
    decks, problems = read()
    assert ([len(cards) for cards in decks.values()], problems) == ([6, 1, 2], [])


def test_headings_that_are_typed_above_a_table_that_had_none():
    write("cardgen.toml", "[decks.Deck]\nheader = false")
    cards = [["Flood", "Weather", "All discard."], ["Feast", "Party", "All draw."]]
    save(cards)
    read()
    save([["Name", "Type", "Text"], *cards])
    assert read()[1] == ["row 1 looks like headings, but prints as a card"]
    take("Row 1 has the headings")
    assert read() == ({"Deck": ["Flood", "Feast"]}, [])


@pytest.mark.parametrize(
    "header", [["Card", "Hits", "Qty"], ["Title", "Effect", "Qty"], ["Name", "Wants", "Copies"]]
)
def test_renamed_headings_and_a_new_card_leave_the_tables_whole(split, header):
    stacked([*PEOPLE[:2], ["Cook", "Food", 1], *PEOPLE[2:]], [header, *EVENTS[1:]])
    people = ["Monk", "Cook", "Poet", "Judge"]
    assert read() == ({"Deck": people, "Deck Events": ["Rain", "Rain", "Fair"]}, [])


def test_a_table_that_is_moved_beside_another(split):
    rows = zip(PEOPLE, [*EVENTS, []], strict=True)
    save([["Customers"], *([*person, None, *event] for person, event in rows)])
    assert read()[0] == {"Deck": ["Monk", "Poet", "Judge"], "Deck Events": ["Rain", "Rain", "Fair"]}
    assert columns() == PEOPLE[0]


def test_a_third_table_below_the_last_is_pointed_out(split):
    stacked(events=[*EVENTS, [], ["Role", "Power", "Uses"], ["Spy", "Peek", 1]])
    assert read()[1] == ["a second table starts in row 12, and is left out"]
    take("Print each table as a deck")
    assert [len(cards) for cards in read()[0].values()] == [3, 3, 1]


@pytest.mark.parametrize(("older", "warnings"), [("A2:B5", 0), ("A2:C4", 1)])
def test_cells_that_are_put_back_after_new_rows_lose_no_card_unsaid(split, older, warnings):
    stacked([*PEOPLE[:2], ["Cook", "Food", 1], *PEOPLE[2:]])
    settings = Path("cardgen.toml")
    settings.write_text(settings.read_text().replace("A2:C5", older))
    decks, problems = read()
    assert (len(problems), "Judge" in str([decks, problems])) == (warnings, True)
