"""A guess is made once. Editing one row or one workbook never changes another."""

import shutil
import tomllib
from pathlib import Path

import pytest

from tests.project.designer import (
    BEASTS,
    BOOK,
    build,
    changes_since,
    codes,
    designed,
    printed,
    scored,
    set_cells,
    take,
    total,
)
from tests.support import cardgen, write, write_book

REMEMBERED = Path("cardgen-remembered.toml")


def test_a_second_card_of_a_name_changes_nothing_about_the_first():
    rows = [row[:3] for row in BEASTS[:3]]
    scored(rows)
    first = build()
    scored([*rows, ["Crab", "Pool", 1], ["Eel", "Reef", 1]])
    assert changes_since(first) == {"new": ["Crab", "Eel"]}
    second = build()
    assert set(codes(first, "Beasts")) < set(codes(second, "Beasts"))
    assert total(*codes(second, "Beasts")) == 10
    scored([rows[0], ["Crab", "Pool", 1], ["Eel", "Reef", 1]])
    assert changes_since(second) == {"pull": ["Crab", "Eel"]}


def test_the_guess_is_written_where_it_can_be_read_and_changed():
    scored()
    assert cardgen("check").status == 0 and not REMEMBERED.exists()
    build()
    deck = tomllib.loads(REMEMBERED.read_text())["workbooks"]["pool"]["decks"]["Beasts"]
    assert deck["columns"]["Creature"] == "name"
    text = REMEMBERED.read_text().replace('Creature = "name"', 'Creature = "stat"')
    REMEMBERED.write_text(text.replace('Habitat = "stat"', 'Habitat = "name"'))
    assert build().json["readings"][0]["name"] == "Habitat"
    REMEMBERED.write_text(text.replace('"stat"', '"stats"'))
    assert [error["file"] for error in cardgen("build", "--json").errors] == [REMEMBERED.name]


@pytest.mark.parametrize(
    "row",
    [
        ["Card 16", 16, "Red", 1],
        ["Card 16", "ten or maybe eleven", "Red", 1],
        ["Card 16", 3, "A faction whose name is far too long to be a kind", 1],
        ["Card 16", 16, "Ants", 1],
        ["Card 16", 16, "Owls", 7],
    ],
)
def test_one_more_row_changes_no_other_card(row):
    rows = [["Name", "Number", "Faction", "No."]]
    rows += [[f"Card {n}", n, ("Cats", "Dogs", "Emus")[n % 3], n] for n in range(1, 16)]
    write_book(BOOK, Deck=rows)
    first = build()
    write_book(BOOK, Deck=[*rows, row])
    assert changes_since(first) == {"new": ["Card 16"]}


def test_a_column_that_says_what_it_is_still_takes_its_role():
    write_book(BOOK, Deck=[["Bug", "Number"], ["Ant", 4], ["Bee", 3]])
    assert build().files["Deck"]["cards"] == 2
    set_cells("Deck", B1="Qty", C1="Name", C2="Worker", C3="Queen", D1="Answer", D2="Six")
    [reading] = build().json["readings"]
    assert (reading["name"], reading["copies"], reading["back"]) == ("Name", "Qty", "Answer")


def test_a_flag_is_not_remembered():
    write_book(BOOK, Deck=[["Name", "Kind", "Qty"], ["Ant", "Digger", 4], ["Bee", "Flyer", 3]])
    assert build("--column", "copies=none", "--column", "name=Kind").files["Deck"]["cards"] == 2
    [reading] = build().json["readings"]
    assert (reading["name"], reading["copies"]) == ("Name", "Qty")


def test_a_new_id_column_changes_only_the_cards_that_get_an_id():
    scored()
    first = build()
    set_cells("Beasts", E1="ID", E2="C1")
    assert len(set(codes(first, "Beasts")) & set(codes(build(), "Beasts"))) == 3


def test_a_card_stays_a_card_whatever_its_neighbours_become():
    rows = [["Name", "Cost", "Text"], ["ANTS", 1, "Digs"], ["JOKER"], ["BEES", 2, "Stings"]]
    write_book(BOOK, Deck=rows)
    build()
    set_cells("Deck", A2="Ant", A4="Bee")
    assert "JOKER" in printed("Deck")
    take("Leave it out")
    assert "JOKER" not in printed("Deck")


def test_settings_belong_to_one_workbook():
    for name in ("a", "b"):
        write_book(f"spreadsheets/{name}.xlsx", Sheet1=[["Name", "Cost"], [f"Imp {name}", 7]])
    write("cardgen.toml", '[workbooks."a".decks."Sheet1"]\nquantity_column = "Cost"')
    assert [file["cards"] for file in build().json["files"]] == [7, 7, 1, 1]
    write(
        "cardgen.toml", '[decks.Sheet1]\nqty = "Cost"\n[workbooks."b.xlsx".decks.Sheet1]\nqty = ""'
    )
    assert [file["cards"] for file in build().json["files"]] == [7, 7, 1, 1]


@pytest.mark.parametrize(
    ("settings", "line", "words"),
    [
        ('[workbooks.pol.decks.Beasts]\nsize = "mini"', 1, 'did you mean "pool"'),
        ('\n[workbooks.pool.decks.Beast]\nsize = "mini"', 2, 'did you mean "Beasts"'),
        ('[workbooks.pool]\nsize = "mini"', 2, "under [workbooks"),
        ('[workbooks.pool]\nskip_sheets = ["Sums"]', 2, "no sheet"),
        ('[workbook.pool.decks.Beasts]\nsize = "mini"', 1, 'did you mean "workbooks"'),
        ('[workbooks.pool.decks.Beasts]\ncells = "top"', 2, "A14:H24"),
        ('[workbooks.pool.decks.Beasts]\ncells = "K1:M9"', 2, "no table in K1:M9"),
    ],
)
def test_a_mistake_in_a_workbooks_settings_names_its_line(settings, line, words):
    write_book(BOOK, Beasts=BEASTS)
    write("cardgen.toml", settings)
    [problem] = cardgen("check", "--json").problems
    assert (problem["line"], words in f"{problem['message']} {problem['hint']}") == (line, True)


@pytest.mark.parametrize("ending", ["ii", "vi", "se"])
def test_a_sequel_is_not_a_translation(ending):
    scored()
    first = codes(build(), "Beasts")
    sequel = [BEASTS[0], ["Crab", "Shore", 7, "Nips."]]
    scored(sequel, '10 * total("Points")', f"spreadsheets/pool-{ending}.xlsx")
    build(f"pool-{ending}")
    assert (total(*first), total("Crab", "--game", "pool")) == (14, 3)
    assert total("Crab", "--game", f"pool-{ending}") == 70


def test_init_adds_what_column_says_to_the_settings_that_are_there():
    settings = write("cardgen.toml", "paper = 'a4'  # mine\n")
    sheet = write_book("elsewhere/a.xlsx", Deck=[["Name", "Count"], ["Ant", 4]])
    assert cardgen("init", ".", "--from", sheet, "--column", "copies=none").status == 0
    assert settings.read_text().startswith("paper = 'a4'  # mine\n")
    assert build().files["Deck"]["cards"] == 1


@pytest.mark.parametrize("skipped", ['["Cost, gold", "Text"]', '"Cost, gold, Text"'])
def test_a_heading_may_hold_a_comma(skipped):
    write_book(BOOK, Deck=[["Name", "Cost, gold", "Cost", "Text"], ["Ant", 1, 2, "Digs"]])
    write("cardgen.toml", f"[decks.Deck]\nskip_columns = {skipped}")
    assert build().json["readings"][0]["printed"] == ["Name", "Cost"]


def test_a_skipped_column_may_be_deleted():
    write("cardgen.toml", '[decks.Beasts]\nskip_columns = ["Text"]')
    write_book(BOOK, Beasts=[row[:3] for row in BEASTS])
    assert build().files["Beasts"]["cards"] == 4
    take("Take Text out of Skip Columns")
    assert build().problems == []


def test_a_column_that_comes_after_the_design_is_pointed_out_until_it_has_a_place():
    designed()
    set_cells("Beasts", E1="Ability", E2="Pinch", F1="Speed", F2=2)
    for _ in range(2):
        result = build()
        assert [each["cell"] for each in result.problems] == ["E1", "F1"]
        assert result.json["readings"][0]["left_off"] == ["Ability", "Speed"]
    take("Leave it off")
    layout = Path("layouts/pool/beasts-front.xml")
    speed = '<text field="Speed" right="4" bottom="3" width="8" height="4" size="7"/></card>'
    layout.write_text(layout.read_text().replace("</card>", speed))
    assert build().problems == []


def test_the_reading_lists_what_the_layout_really_prints():
    write_book(BOOK, Deck=[["Name", "Template", "Cost", "Text"], ["Ant", "wide_one", 1, "Digs"]])
    layout = '<card><text>{{ name }} <field name="Template"/> {{ card.Cost }}</text></card>'
    write("layouts/pool/deck-front.xml", layout)
    result = build()
    [reading] = result.json["readings"]
    assert (reading["printed"], reading["left_off"]) == (["Name", "Template", "Cost"], ["Text"])
    assert result.problems == []


def test_a_design_made_elsewhere_still_works_without_the_record():
    designed(design="creature")
    first = build()
    shutil.rmtree(".cardgen")
    assert build().files["kit"]["edition"] == first.files["kit"]["edition"]
