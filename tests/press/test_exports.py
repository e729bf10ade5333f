import json
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from tests.support import cardgen, page_texts, pages, text_of, write, write_book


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
    folder = exported(red_deck, "--format", "png", "--preset", preset)
    picture = Image.open(folder / index_of(folder)[0]["front"])
    assert picture.size == whole
    assert picture.getpixel((0, 0)) == picture.getpixel((whole[0] - 1, whole[1] - 1)) == (255, 0, 0)
    left, top, right, bottom = picture.getchannel("B").point(lambda level: level > 127).getbbox()
    assert (right - left, bottom - top) == pytest.approx(cut, abs=4)


def test_a_preset_refuses_another_size_of_card():
    result = cardgen("build", "--deck", "board", "--format", "png", "--preset", "mpc")
    assert (result.status, "nothing of this size" in result.err) == (1, True)


def test_bleed_in_the_pdf(red_deck):
    front = pages(exported(red_deck, "--deck", "Deck", "--bleed", 3), 4)[0]
    assert sum(
        count for count, color in front.getcolors(10**6) if color == (255, 0, 0)
    ) == pytest.approx(6 * 16 * (69 * 94 - 63 * 88), rel=0.12)


def index_of(folder):
    return json.loads((folder / "cards.json").read_text())["cards"]


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.png"))


def factions(size="poker"):
    write("layouts/a/deck-front.xml", '<card padding="4"><text field="Name"/></card>')
    write("layouts/a/deck-back.xml", '<card padding="4"><text>{{ card.Side }}</text></card>')
    rows = [["Name", "Side", "Qty"], ["Ant", "Red", 2], ["Bee [2]", "Red", 1], ["Cat", "Blue", 1]]
    return write_book("a.xlsx", Deck=rows, Decks=[["Deck", "Size"], ["Deck", size]])


def test_a_shared_back_is_named_for_what_its_cards_share():
    backs = [card["back"] for card in index_of(exported(factions(), "--format", "png"))]
    assert backs == ["back-Red.png", "back-Red.png", "back-Blue.png"]


def test_file_names_keep_backs_and_copies_through_an_upload():
    assert files_in(exported(factions(), "--format", "png", "--preset", "game-crafter")) == [
        "Ant[back].png",
        "Ant[face,2].png",
        "Bee -2-[back].png",
        "Bee -2-[face,1].png",
        "Cat[back].png",
        "Cat[face,1].png",
    ]
    names = ["001 Ant.png", "002 Ant.png", "003 Bee [2].png", "004 Cat.png"]
    assert files_in(exported(factions(), "--format", "png", "--preset", "mpc")) == [
        f"{side}/{name}" for side in ("backs", "fronts") for name in names
    ]


@pytest.mark.parametrize(
    ("size", "preset", "pixels"),
    [
        ("tarot", "game-crafter", (900, 1500)),
        ("tarot sideways", "mpc", (897, 1497)),
        ("bridge", "game-crafter", (750, 1125)),
        ("bridge", "mpc", (747, 1122)),
        ("square", "game-crafter", (825, 825)),
        ("1.75 x 2.5 in", "mpc", (597, 822)),
        ("round 25", "game-crafter", (375, 375)),
        ("hex 44 upright", "game-crafter", (675, 600)),
    ],
)
def test_a_preset_finds_the_product_of_the_decks_size(size, preset, pixels):
    folder = exported(factions(size), "--format", "png", "--preset", preset)
    assert {Image.open(folder / name).size for name in files_in(folder)} == {pixels}
    pdf = exported("a.xlsx", "--format", "pages", "--preset", preset)
    assert pages(pdf, 300 / 25.4)[0].size == pytest.approx(pixels, abs=1)


def test_a_preset_warns_once_of_text_outside_its_safe_area():
    book = factions()
    assert cardgen("build", book, "--format", "png", "--preset", "mpc", "--json").problems == []
    write("layouts/a/deck-front.xml", '<card padding="4 2"><text field="Name"/></card>')
    [problem] = cardgen("build", book, "--format", "png", "--preset", "mpc", "--json").problems
    assert (problem["severity"], problem["cells"]) == ("warning", ["A2", "A3", "A4"])
    assert "safe area" in problem["message"]


def boxes_of(pdf):
    """Each page's media, bleed and trim boxes, in millimetres."""
    with pypdfium2.PdfDocument(pdf) as document:
        found = [(p.get_mediabox(), p.get_bleedbox(), p.get_trimbox()) for p in document]
    return [[tuple(round(n * 25.4 / 72, 2) for n in box) for box in page] for page in found]


def test_pages_have_one_face_each_with_bleed_and_their_boxes(red_deck):
    pdf = exported(red_deck, "--format", "pages")
    assert boxes_of(pdf) == [[(0, 0, 69, 94), (0, 0, 69, 94), (3, 3, 66, 91)]] * 12
    assert page_texts(pdf)[::2] == ["one", "one", "one", "two", "three", "four"]
    assert pages(pdf, 4)[0].getpixel((1, 1)) == (255, 0, 0)
    assert boxes_of(exported(red_deck, "--format", "pages", "--bleed", 0))[0][0] == (0, 0, 63, 88)


def test_a_posters_trim_box_is_its_cut():
    files = cardgen("build", "--deck", "board", "--bleed", 3, "--json").files
    [[media, _, trim]] = boxes_of(files["board-poster"]["path"])
    assert (media, trim) == ((0, 0, 476, 351), (3, 3, 473, 348))


def test_no_backs_leaves_out_even_a_factions_and_warns_of_values():
    result = cardgen("build", factions(), "--sides", "no-backs", "--json")
    assert result.problems == [] and "Red" not in text_of(result.files["kit"]["path"])
    result = cardgen("build", "hollywood-rehash", "--sides", "no-backs", "--json")
    assert [problem["message"][:32] for problem in result.problems] == [
        "the backs of talent are left out"
    ]
    assert result.files["talent"]["pages"] == 12
    assert "Scoring a film" in text_of(result.files["rules"]["path"])
