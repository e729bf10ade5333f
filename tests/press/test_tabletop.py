import json
from itertools import combinations
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from PIL import Image

from tests.pieces.made import one_deck, whole_game
from tests.support import Book, cardgen, codes_in, symbols, write_book


def table(*arguments):
    result = cardgen("build", *arguments, "--format", "tts", "--json")
    [file] = result.json["files"]
    return json.loads(Path(file["path"]).read_text())["ObjectStates"]


def opened(address):
    assert address.startswith("file:///")
    picture = Image.open(url2pathname(urlparse(address).path))
    assert picture.mode == "RGB" and max(picture.size) <= 4096
    return picture


def inches(state):
    """Across and down."""
    scale = state["Transform"]["scaleZ"]
    if "CustomImage" in state:
        size = opened(state["CustomImage"]["ImageURL"]).size
        return [2 * scale * side / min(size) for side in size]
    if "CustomDeck" not in state:
        return [1, 1]
    sheet = next(iter(state["CustomDeck"].values()))
    width, height = opened(sheet["FaceURL"]).size
    return [3.1 * scale * width / sheet["NumWidth"] / height * sheet["NumHeight"], 3.1 * scale]


def addresses(state):
    if isinstance(state, list):
        return [address for each in state for address in addresses(each)]
    pairs = state.items() if isinstance(state, dict) else ()
    return [a for k, v in pairs for a in ([v] if k.endswith("URL") else addresses(v))]


@pytest.mark.parametrize("count", [1, 3, 70])
def test_sheets_match_their_json(count):
    book = Book().keep("Talent", count)
    piles, codes = table("--deck", "talent"), codes_in(book.path)
    cards = [card for pile in piles for card in pile.get("ContainedObjects", [pile])]
    assert len(cards) == count
    pictures = {address: opened(address) for address in addresses(piles)}
    for card in cards:
        number, slot = divmod(card["CardID"], 100)
        sheet = card["CustomDeck"][str(number)]
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert slot < columns * rows - 1 <= 69
        assert (sheet["UniqueBack"], sheet["BackIsHidden"]) == (True, False)
        for picture in (pictures[sheet["FaceURL"]], pictures[sheet["BackURL"]]):
            width, height = picture.width // columns, picture.height // rows
            x, y = slot % columns * width, slot // columns * height
            [symbol] = symbols(picture.crop((x, y, x + width, y + height)))
            assert symbol.text == codes[card["Nickname"]]


def test_copies_share_a_slot_and_a_long_deck_takes_more_sheets():
    rows = [["Name", "Qty"], ["A", 3], *([f"Card {n}", 1] for n in range(69))]
    [deck] = table(write_book("a.xlsx", Deck=rows))
    assert deck["DeckIDs"] == [100, 100, *range(100, 169), 200]
    assert [(s["UniqueBack"], s["BackIsHidden"]) for s in deck["CustomDeck"].values()] == [
        (False, True)
    ] * 2


def test_decks_lie_as_the_rules_want():
    things = {each["Nickname"]: each for each in table("hollywood-rehash", "--players", 2)}
    decks = {name: each for name, each in things.items() if each["Name"] == "DeckCustom"}
    assert {name: deck["Transform"]["rotZ"] for name, deck in decks.items()} == {
        **dict.fromkeys(("Talent: Actor", "Talent: Actress", "Talent: Director"), 0),
        **dict.fromkeys(("Scripts", "Genre twists", "Production events"), 180),
    }
    markers = {name for name in things if name.endswith(" marker")}
    assert len(markers) == 6 and set(things) - set(decks) - markers == {"Rules", "Score sheet"}
    assert inches(things["Scripts"]) == pytest.approx([63 / 25.4, 88 / 25.4], rel=0.01)
    assert things["Scripts"]["ContainedObjects"][0]["HideWhenFaceDown"]


def test_the_board_and_chips_are_at_their_true_size_and_nothing_overlaps():
    states = table("reel-clues", "--players", 2)
    things = {each["Nickname"]: each for each in states}
    assert inches(things["Board"]) == pytest.approx([470 / 25.4, 345 / 25.4], rel=0.01)
    chips = things["Chips"]["ContainedObjects"]
    assert (len(chips), chips[0]["CustomImage"]["CustomTile"]["Type"]) == (30, 2)
    assert inches(chips[0]) == pytest.approx([25 / 25.4] * 2, rel=0.01)
    assert (things["Clue cards"]["Name"], things["Die"]["Name"]) == ("Bag", "Die_6")
    for one, other in combinations(states, 2):
        apart = (abs(one["Transform"][at] - other["Transform"][at]) for at in ("posX", "posZ"))
        assert any(2 * d > a + b for d, a, b in zip(apart, inches(one), inches(other), strict=True))


def test_a_quiz_lies_face_up_unless_its_setting_says_otherwise():
    quiz = [["Question", "Answer"], ["One and one?", "Two"], ["Two and two?", "Four"]]
    assert table(write_book("a.xlsx", Quiz=quiz))[0]["Transform"]["rotZ"] == 0
    decks = [["Deck", "Face Down", "Size"], ["Quiz", "yes", "hex 50 upright"]]
    [deck] = table(write_book("a.xlsx", Quiz=quiz, Decks=decks))
    assert (deck["Transform"]["rotZ"], deck["CustomDeck"]["1"]["Type"]) == (180, 3)
    assert inches(deck) == pytest.approx([57.7 / 25.4, 50 / 25.4], rel=0.01)


@pytest.mark.parametrize("command", [["build", "--format", "tts"], ["publish"]])
def test_with_an_address_every_picture_is_in_the_site(command):
    book = write_book("a.xlsx", **{"Blå kort": [["Name", "Text"], ["A", "a"], ["B", "b"]]})
    assert cardgen(*command, book, "--address", "example.org/a").status == 0
    [saved] = (path for path in Path("output").rglob("*.json") if path.name[0] != ".")
    found = addresses(json.loads(saved.read_text()))
    assert found and all(
        Path(address.replace("https://example.org/a/", "output/a/site/")).is_file()
        for address in found
    )


def test_a_die_rolls_and_a_standee_stands():
    things = table(whole_game())
    [die] = [each for each in things if each["Name"] == "Custom_Dice"]
    assert die["CustomImage"]["CustomDice"] == {"Type": 1}
    picture = opened(die["CustomImage"]["ImageURL"])
    side = picture.width // 3
    faces = [
        picture.crop((x * side, y * side, x * side + side, y * side + side))
        for x in range(3)
        for y in (1, 2)
    ]
    assert picture.width == picture.height and all(len(f.getcolors(9**6)) > 9 for f in faces)
    figures = [each["Nickname"] for each in things if each["Name"] == "Figurine_Custom"]
    assert figures == ["Knight", "Knight", "Wizard"]
    bags = {
        each["Nickname"]: len(each["ContainedObjects"]) for each in things if each["Name"] == "Bag"
    }
    assert bags == {"Wound": 8, "Guard": 6, "Gold": 6}


@pytest.mark.parametrize(("count", "name"), [(8, "Die_8"), (7, "Bag")])
def test_a_die_that_is_no_cube(count, name):
    [die] = table(one_deck([["Name"], *([f"Q{n}"] for n in range(count))], Kind="die"))
    assert die["Name"] == name and f"Q{count - 1}" in json.dumps(die)
