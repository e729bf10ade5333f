import json
from pathlib import Path

import pytest
from PIL import Image

from cardgen.project.workbooks import read_workbook
from tests.support import Book, cardgen, pages, symbols, write, write_book


def exported(*arguments):
    result = cardgen("build", *arguments, "--json")
    assert result.errors == []
    return Path(result.json["files"][0]["path"])


@pytest.fixture
def red_deck():
    write(
        "layouts/a/deck-front.xml",
        '<card fill="#ff0000"><box fill="#0000ff"/><text field="Text"/></card>',
    )
    rows = [
        ["Name", "Text", "Qty"],
        ["A/B", "one", 3],
        ["A:B", "two", 1],
        ["a-b", "three", 1],
        ["CON", "four", 1],
    ]
    return write_book("a.xlsx", Deck=rows)


def test_one_picture_per_face_and_design_and_no_name_collides(red_deck):
    folder = exported(red_deck, "--format", "png")
    index = json.loads((folder / "cards.json").read_text())["cards"]
    assert [(card["front"], card["back"], card["copies"]) for card in index] == [
        ("A-B-front.png", "back.png", 3),
        ("A-B-front-2.png", "back.png", 1),
        ("a-b-front-3.png", "back.png", 1),
        ("CON--front.png", "back.png", 1),
    ]
    assert {Image.open(path).size for path in folder.glob("*.png")} == {(744, 1039)}


def test_a_removed_cards_picture_goes_and_the_users_own_files_stay(red_deck):
    folder = exported(red_deck, "--format", "png")
    write(folder / "mine.png", "keep")
    write_book("a.xlsx", Deck=[["Name", "Text"], ["New", "one"], ["Newer", "two"]])
    exported(red_deck, "--format", "png")
    assert sorted(path.name for path in folder.glob("*.png")) == [
        "New-front.png",
        "Newer-front.png",
        "back.png",
        "mine.png",
    ]


@pytest.mark.parametrize(
    ("preset", "whole", "cut"),
    [
        ("game-crafter", (825, 1125), (750, 1050)),
        ("mpc", (816, 1110), (744, 1038)),
        ("mpc-poker", (822, 1122), (750, 1050)),
    ],
)
def test_presets_have_their_printers_sizes_and_real_bleed(red_deck, preset, whole, cut):
    picture = Image.open(
        exported(red_deck, "--format", "png", "--preset", preset) / "A-B-front.png"
    )
    assert picture.size == whole
    assert picture.getpixel((0, 0)) == picture.getpixel((whole[0] - 1, whole[1] - 1)) == (255, 0, 0)
    left, top, right, bottom = picture.getchannel("B").point(lambda level: level > 127).getbbox()
    assert (right - left, bottom - top) == pytest.approx(cut, abs=4)


def test_a_preset_refuses_another_size_of_card():
    result = cardgen("build", "--deck", "board", "--format", "png", "--preset", "mpc")
    assert (result.status, "for poker cards" in result.err) == (1, True)


def test_bleed_in_the_pdf(red_deck):
    front = pages(exported(red_deck, "--deck", "Deck", "--bleed", 3), 4)[0]
    assert sum(
        count for count, color in front.getcolors(10**6) if color == (255, 0, 0)
    ) == pytest.approx(6 * 16 * (69 * 94 - 63 * 88), rel=0.12)


@pytest.mark.parametrize("count", [2, 3, 70])
def test_tabletop_sheets_match_their_json(count):
    book = Book().keep("Talent", count)
    [deck] = json.loads(exported("--deck", "talent", "--format", "tts").read_text())["ObjectStates"]
    codes = {card.name: card.code for card in read_workbook(book.path).decks["talent"].cards}
    assert (deck["Name"], len(deck["DeckIDs"]), len(deck["CustomDeck"])) == (
        "DeckCustom",
        count,
        1 + count // 70,
    )
    pictures = {
        sheet[side]: Image.open(sheet[side])
        for sheet in deck["CustomDeck"].values()
        for side in ("FaceURL", "BackURL")
    }
    assert all(
        p.mode == "RGB" and max(p.size) <= 4096 and Path(name).is_absolute()
        for name, p in pictures.items()
    )
    for card in deck["ContainedObjects"]:
        number, slot = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(number)]
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert slot < columns * rows - 1 <= 69 and (sheet["UniqueBack"], sheet["BackIsHidden"]) == (
            True,
            False,
        )
        for picture in (pictures[sheet["FaceURL"]], pictures[sheet["BackURL"]]):
            width, height = picture.width // columns, picture.height // rows
            x, y = slot % columns * width, slot // columns * height
            assert [s.text for s in symbols(picture.crop((x, y, x + width, y + height)))] == [
                codes[card["Nickname"]]
            ]


def test_tabletop_copies_share_a_slot_and_a_back(red_deck):
    [deck] = json.loads(exported(red_deck, "--format", "tts").read_text())["ObjectStates"]
    assert deck["DeckIDs"] == [100, 100, 100, 101, 102, 103]
    assert (deck["CustomDeck"]["1"]["UniqueBack"], deck["CustomDeck"]["1"]["BackIsHidden"]) == (
        False,
        True,
    )
