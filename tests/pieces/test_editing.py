"""Designs on pieces and pools, as the editor's page asks for them."""

from pathlib import Path

import pytest

from tests.app.asking import previewing
from tests.app.editing import Editor
from tests.pieces.made import POOL, SHEETS, STARTERS, game, one_deck, problems
from tests.printing.forge import build
from tests.publish.contents import publish, words_found
from tests.support import cardgen, page_texts, serving, text_of

BITS = [["Name", "Icon", "Back"], *([f"Q{n}", "flag", "Z"] for n in range(6))]


def layouts():
    return {path: path.read_bytes() for path in Path("layouts").rglob("*") if path.is_file()}


def test_after_any_change_of_kind_the_design_is_refused_until_it_is_chosen_again():
    kinds = ["cards", "standee", "board", "counter", "cards", "board", "die", "standee"]
    one_deck(BITS)
    with previewing() as page:
        page.do("/editor/design", design="fantasy")
        for kind in kinds[1:]:
            before = layouts()
            one_deck(BITS, Kind=kind)
            assert f"the Kind of Bits is {kind}, and its design was made for" in problems()[0]
            page.do("/editor/design", design="fantasy")
            assert cardgen("check", "--json").errors == []
            page.do("/editor/undo")
            assert layouts() == before
            page.do("/editor/redo")


@pytest.mark.parametrize("kind", ["counter", "standee", "board"])
def test_text_that_is_deleted_from_a_design_leaves_the_site_too(kind):
    rows = [["Name", "Text"], ["Stun", "xHushx now."], ["Doom", "You lose."]]
    one_deck(rows, Kind=kind, **{"Size": "60 x 60"})
    with previewing() as page:
        shown = page.do("/editor/design", design="plain")
        publish("--as", "v1")
        labelled = {
            each["attributes"].get("label", {}).get("value"): each
            for each in shown["elements"].values()
        }
        assert page.edit(shown, do="delete", number=labelled["Text"]["number"]).is_success
    assert words_found(publish("--as", "v2").site, ["xHushx"]) == set()
    assert "left off: Text" in cardgen("check").out


def test_notes_stay_off_a_piece():
    one_deck([["Name", "Notes"], ["Stun", "Buy cubes."], ["Doom", None]], Kind="counter")
    assert "cubes" not in text_of(build().files["Bits"]["path"])


def test_a_design_and_a_size_are_for_all_of_a_pool():
    game(STARTERS, Cards=POOL)
    with previewing() as page:
        assert page.do("/editor/design", design="retro", deck="Ice")["shared_with"] == ["Fire"]
        page.do("/editor/size", size="tarot", is_scaled=True, deck="Fire")
    assert sorted(path.name for path in layouts() if "front" in path.name) == ["cards-front.xml"]
    files = build("--format", "png").files
    sizes = {Path(files[deck]["path"], "Coin-front.png").read_bytes()[16:24] for deck in files}
    assert len(files) == 2 and len(sizes) == 1


def test_a_column_that_is_dragged_onto_a_board_prints_in_each_space(new_tab):
    rows = [
        [*row, code]
        for row, code in zip(SHEETS["Road"], ("Comments", "xA", None, "xC"), strict=True)
    ]
    one_deck(rows, Kind="board")
    with previewing() as page:
        page.do("/editor/design", design="harvest")
    with serving("preview") as server:
        tab = new_tab()
        tab.goto(f"{server.root}/edit")
        editor = Editor(tab, 250)
        editor.drag(editor.column("Comments"), (60, 70))
    [printed] = page_texts(build().files["Bits"]["path"])
    assert (printed.count("xA"), printed.count("xC")) == (1, 3)


def test_words_that_are_added_to_a_die_can_be_read():
    one_deck([["Name"], *([f"Q{n}"] for n in range(6))], Kind="die")
    with previewing() as page:
        shown = page.do("/editor/design", design="plain")
        root = shown["root"]
        where = {"point": [8, 1], "room": root["room"], "scale": root["style"]["scale"]}
        added = page.edit(shown, do="add", number=0, kind="label", words="Roll", **where).json()
    assert [each["message"] for each in added["problems"] if "fit" in each["message"]] == []
    assert added["printed_columns"] == ["Name"]


def test_a_designed_counter_has_no_empty_back_and_prints_no_late_column():
    rows = [["Name", "Back"], ["Stun", "Ready"], ["Doom", None]]
    one_deck(rows, Kind="counter", Size="round 30")
    with previewing() as page:
        page.do("/editor/design", design="fantasy")
    one_deck(
        [["Name", "Thoughts"], ["Stun", "Too weak."], ["Doom"]], Kind="counter", Size="round 30"
    )
    result = cardgen("build", "--json")
    assert [each["cell"] for each in result.problems] == ["B1"]
    printed = page_texts(result.files["Bits"]["path"])
    assert [("Doom" in each, "weak" in each) for each in printed] == [(True, False)] * 2
