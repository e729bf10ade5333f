"""The structure of a file for VirtualTabletop.io. Its server is not here to play on."""

import io
import json
import re
import zlib
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

from tests.pieces.made import PIECES, POOL, SHEETS, STARTERS, game, one_deck, whole_game
from tests.printing.forge import build, run
from tests.publish.contents import unzipped
from tests.support import Book, cardgen, codes_in, symbols


class Table:
    def __init__(self, path):
        self.files = unzipped(path)
        self.text = self.files.pop("0.json").decode()
        self.widgets = json.loads(self.text)
        self.info = self.widgets.pop("_meta")["info"]

    def of_type(self, kind):
        return [each for each in self.widgets.values() if each.get("type") == kind]

    def cards(self, holder):
        return [each for each in self.of_type("card") if each["deck"] == f"{holder}-deck"]

    def picture(self, address):
        return Image.open(io.BytesIO(self.files[address[1:]])).convert("RGB")

    def shown(self, card, face):
        """The address of the picture on this face of it; or None, for a cover."""
        deck = self.widgets[card["deck"]]
        [drawn] = deck["faceTemplates"][face]["objects"]
        side = drawn.get("dynamicProperties", {}).get("value")
        return deck["cardTypes"][card["cardType"]].get(side)

    def deals(self):
        moves = steps_in(self.widgets["deal"]["clickRoutine"])
        return [(m["from"], m["to"], m.get("fillTo")) for m in moves if m["func"] == "MOVE"]


def steps_in(routine):
    for step in (each for each in routine if isinstance(each, dict)):
        yield step
        yield from steps_in([*step.get("thenRoutine", ()), *step.get("elseRoutine", ())])


def table(*options):
    [file] = build("--format", "vtt", *options).json["files"]
    return Table(file["path"])


def assert_whole_and_tidy(made):
    assert {f"/{name}" for name in made.files} == set(re.findall(r"/assets/-?\d+_\d+", made.text))
    for name, data in made.files.items():
        signed = (zlib.crc32(data) + 2**31) % 2**32 - 2**31
        assert name == f"assets/{signed}_{len(data)}"
    for name, widget in made.widgets.items():
        assert widget["id"] == name
        named = [widget.get(key) for key in ("parent", "deck", "hand")]
        for step in steps_in(s for k, v in widget.items() if k.endswith("Routine") for s in v):
            for key in ("from", "to", "holder", "label", "widget", "collection"):
                named += step[key] if isinstance(step.get(key), list) else [step.get(key)]
        assert set(named) - {None, "thisButton"} <= made.widgets.keys()
    for card in made.of_type("card"):
        assert card["cardType"] in made.widgets[card["deck"]]["cardTypes"]

    lying = [
        (each["x"], each["y"], each["x"] + each["width"], each["y"] + each["height"], name)
        for name, each in made.widgets.items()
        if "parent" not in each and name not in ("table", "tray") and not name.endswith("-label")
    ]
    assert all(0 <= x < right <= 1600 and 0 <= y < low <= 1000 for x, y, right, low, _ in lying)
    for a, b in combinations(lying, 2):
        assert max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) >= -1, (a, b)


def test_the_whole_game_is_there():
    whole_game()
    made = table()
    assert Path("output/war/vtt/war.vtt").is_file()
    assert_whole_and_tidy(made)
    assert [len(made.cards(pile)) for pile in ("draw1", "draw2")] == [6, 3]
    stacks = Counter(card["deck"] for card in made.of_type("card") if "tokens" in card["deck"])
    assert sorted(stacks.values()) == [2, 6, 6, 8]
    [die] = made.of_type("dice")
    assert sorted(Counter(face["image"] for face in die["faces"]).values()) == [1, 2, 3]
    assert len([name for name in made.widgets if name.startswith("standees")]) == 3
    board = made.widgets["board1"]
    assert board["width"] / board["height"] == pytest.approx(250 / 185, rel=0.01)
    assert all(deck["cardDefaults"]["enlarge"] > 2 for deck in made.of_type("deck"))
    assert table().files == made.files and table().text == made.text


def test_a_hand_is_private_and_a_card_is_face_down_outside_it():
    whole_game()
    made = table()
    hand = made.widgets["hand"]
    assert hand["childrenPerOwner"] and {seat["hand"] for seat in made.of_type("seat")} == {"hand"}
    hidden = (0, hand["onLeave"]["activeFace"], made.widgets["draw1"]["onEnter"]["activeFace"])
    cards = made.cards("draw1")
    assert len({made.shown(card, face) for card in cards for face in hidden}) == 1
    assert len({made.shown(card, hand["onEnter"]["activeFace"]) for card in cards}) == 3
    assert "draw1" in made.widgets["table"]["gameStartRoutine"][0]["holder"]


@pytest.mark.parametrize(
    ("fire", "ice", "deals"),
    [
        (3, 2, [("draw1", "seat1", 3), ("draw2", "seat2", 2)]),
        (
            "3 to one",
            "1 to all",
            [("draw1", "seat1", 3), ("draw2", "seat1", 4), ("draw2", "seat2", 1)],
        ),
        (None, 2, [("draw2", "seat1", 2), ("draw2", "seat2", 2)]),
        (None, None, [("draw1", ["seat1", "seat2"], None)]),
    ],
)
def test_deal_follows_each_decks_setting(fire, ice, deals):
    decks = [deck | {"Deal": deal} for deck, deal in zip(STARTERS, (fire, ice), strict=True)]
    game(decks, Cards=POOL, Game=[["Setting", "Value"], ["Players", 2]])
    assert table().deals() == deals


def test_reset_puts_back_all_that_can_move():
    whole_game()
    made = table()
    steps = list(steps_in(made.widgets["reset"]["clickRoutine"]))
    [recalled] = [step["holder"] for step in steps if step["func"] == "RECALL"]
    assert set(recalled) == {deck["parent"] for deck in made.of_type("deck")}
    put = {(s["collection"][0], s["property"]): s["value"] for s in steps if s["func"] == "SET"}
    movable = [each for each in made.widgets.values() if each.get("movable")]
    assert movable and all(put[w["id"], key] == w[key] for w in movable for key in "xy")


def test_a_secret_deck_whose_backs_tell_lies_under_a_cover():
    rows = [["Question", "Answer"], *([f"What is {n} and {n}?", 2 * n] for n in range(1, 6))]
    one_deck(rows, Secret="yes", **{"Back Column": "Answer"})
    made = table()
    assert {made.shown(card, 0) for card in made.cards("draw1")} == {None}
    assert made.widgets["discards1"]["onEnter"]["activeFace"] == 0 and "image" not in made.info


def test_a_designers_words_are_in_no_routine_and_no_column_is_there_that_does_not_print():
    name = "${playerName} <b>"
    rows = [["Name", "Cost", "Notes"], ["Imp", 1, "Too strong"], ["Ogre", 2, "Too weak"]]
    game([{"Deck": name, "Sheet": "Cards", "Deal": "1 to one"}], Cards=rows)
    made = table()
    routines = [v for each in made.widgets.values() for k, v in each.items() if "Routine" in k]
    assert "<b>" in made.text and "<b>" not in json.dumps(routines)
    assert "Too strong" not in made.text


def test_a_card_on_the_table_is_the_one_on_paper():
    book = Book().keep("Scripts", 4)
    built = cardgen("build", "hollywood-rehash", "--deck", "scripts", "--format", "vtt", "--json")
    made = Table(built.files["scripts"]["path"])
    found = [symbols(made.picture(made.shown(card, 1)))[0].text for card in made.cards("draw1")]
    assert len(set(found)) == 4 and set(found) <= set(codes_in(book.path).values())


@pytest.mark.parametrize("example", ["lantern-bridge", "tide-pool"])
def test_the_examples_are_whole_and_tidy(example):
    cardgen("init", ".", "--game", example)
    made = table()
    assert_whole_and_tidy(made)
    assert ("pass" in made.widgets) == (example == "tide-pool")


def test_many_decks_and_pieces_still_lie_apart():
    decks = [{"Deck": f"Pile {n}", "Sheet": "Cards", "Size": "mini"} for n in range(14)]
    marks = [["Name"], *([f"M{n}"] for n in range(24))]
    players = [["Setting", "Value"], ["Players", "2-8"]]
    game(
        [*decks, *PIECES],
        Cards=[row[:2] for row in POOL],
        Game=players,
        **SHEETS | {"Marks": marks},
    )
    made = table()
    assert_whole_and_tidy(made)
    assert len(made.of_type("seat")) == 8


def test_too_many_pieces_are_refused():
    one_deck([["Name", "Qty"], *([f"Q{n}", 900] for n in range(6))], Kind="counter")
    result = cardgen("build", "--format", "vtt", "--json")
    assert "the limit is 5,000" in result.errors[0]["message"] and not result.files


def test_the_site_offers_it_with_the_steps():
    whole_game()
    site = Path(run("publish").json["sites"][0])
    page = (site / "index.html").read_text("utf-8")
    assert 'href="table.vtt"' in page and "Game Shelf" in page
    assert Table(site / "table.vtt").files == table().files
