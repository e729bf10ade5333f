from math import comb

import pytest

from tests.support import cardgen, write_book

CARDS = [["Name", "Cost", "Colour", "Qty"]]
CARDS += [[f"Bug {n}", n % 6 + 1, "red" if n < 5 else "Blue", 2] for n in range(30)]


def simulated(*questions, cards=CARDS):
    odds = [["Deck", "Draw", "Question"], *(["Bugs", *each] for each in questions)]
    return cardgen("simulate", write_book("a.xlsx", Bugs=cards, Odds=odds), "--json")


def at_least(wanted, good, draw=7, deck=60):
    ways = sum(comb(good, n) * comb(deck - good, draw - n) for n in range(wanted, draw + 1))
    return ways / comb(deck, draw)


def test_odds_match_the_hypergeometric_formula_and_columns_are_counted():
    study = simulated(
        [7, "count(Cost <= 2) >= 2"], [7, 'count(Colour="Red") > 0'], [7, 'lowest("Cost") == 1']
    ).json
    wanted = [at_least(2, 20), at_least(1, 10), at_least(1, 10)]
    assert [each["chance"] for each in study["odds"]] == pytest.approx(wanted, abs=1e-12)
    assert [each["chance_interval"] for each in study["odds"]] == [None] * 3
    assert [(c["column"], c["counts"], c["average"]) for c in study["columns"]] == [
        ("Cost", dict.fromkeys("123456", 10), 3.5),
        ("Colour", {"Blue": 50, "red": 10}, None),
    ]


def test_what_has_too_many_kinds_of_hand_gets_an_interval():
    [odds] = simulated([7, 'kinds("Name") == 7']).json["odds"]
    low, high = odds["chance_interval"]
    assert low < comb(30, 7) * 2**7 / comb(60, 7) < high < low + 0.02


@pytest.mark.parametrize(("row", "cell"), [([61, "count() > 1"], "B2"), ([7, "count()"], "C2")])
def test_a_mistake_names_its_cell_and_does_not_stop_printing(row, cell):
    assert [(e["sheet"], e["cell"]) for e in simulated(row).errors] == [("Odds", cell)]
    assert [p["severity"] for p in cardgen("check", "a.xlsx", "--json").problems] == ["warning"]
