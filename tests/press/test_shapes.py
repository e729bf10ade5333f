"""Round and hexagonal pieces, from rasterised pages."""

import math

import numpy as np
import pytest
from PIL import Image, ImageOps

from cardgen.lengths import millimetres_in
from tests.support import cardgen, pages, text_of, write, write_book

DOTS = 4
AREAS = {"round 30": math.pi * 225, "hex 40": 800 * math.sqrt(3), "hex 40 upright": 800 * 3**0.5}


def tokens(size, count=7, front=None, back=None):
    """Each has its own colour on both sides, and a dot of another near its top."""
    dot = '<circle y="6" width="4" height="4" fill="#00{0}{1}"/>'
    for face, own, blue in (("front", front, "00"), ("back", back, "ff")):
        usual = (
            f'<card fill="#ff{{{{ card.Hex }}}}{blue}">{dot.format("{{ card.Hex }}", blue)}</card>'
        )
        write(f"layouts/a/tokens-{face}.xml", own or usual)
    rows = [["Name", "Hex"], *([f"Token {n}", f"{n:x}a"] for n in range(count))]
    return write_book("a.xlsx", Tokens=rows, Decks=[["Deck", "Size"], ["Tokens", size]])


def built(book, *flags):
    result = cardgen("build", book, "--deck", "Tokens", "--json", *flags)
    assert result.problems == []
    return result.files["Tokens"]["path"]


def packed(page):
    """Each pixel as one number."""
    return np.asarray(page.convert("RGBA")).view("<u4")[..., 0] & 0xFFFFFF


def where(page, *colors):
    pixels = page if isinstance(page, np.ndarray) else packed(page)
    return np.logical_or.reduce([pixels == r | g << 8 | b << 16 for r, g, b in colors])


def middle(mask):
    return np.mean(np.divmod(np.flatnonzero(mask), mask.shape[1]), 1) / DOTS


@pytest.mark.parametrize("bleed", [0, 2])
@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "manual", "fold", "fronts"])
@pytest.mark.parametrize(("size", "count"), [("round 30", 9), ("hex 40", 7), ("hex 70 upright", 8)])
def test_shaped_backs_lie_behind_their_fronts(size, count, sides, bleed):
    printed = pages(built(tokens(size, count), "--sides", sides, "--bleed", bleed), DOTS)
    half = len(printed) // 2
    sheets = {
        "manual": zip(printed[:half], printed[half:], strict=False),
        "fold": zip(printed, printed, strict=True),
        "fronts": zip(printed, printed, strict=True),
    }.get(sides, zip(printed[::2], printed[1::2], strict=False))
    seen = []
    for front, back in sheets:
        back = ImageOps.flip(back) if sides == "short-edge" else ImageOps.mirror(back)
        front, back = packed(front), packed(back)
        for n in range(count):
            green = 16 * n + 10
            if (shape := where(front, (255, green, 0), (0, green, 0))).sum() > 1000:
                behind = where(back, (255, green, 255), (0, green, 255))
                assert math.dist(middle(shape), middle(behind)) < 0.4
                assert (shape & behind).sum() > 0.97 * shape.sum()
                dots = where(front, (0, green, 0)), where(back, (0, green, 255))
                assert math.dist(*map(middle, dots)) < 0.4
                seen.append(n)
    assert sorted(seen) == list(range(count))


@pytest.mark.parametrize("size", AREAS)
def test_art_is_clipped_to_the_shape_and_its_bleed(size):
    Image.new("RGB", (900, 900), "#ff0000").save(write("layouts/art.png", ""))
    book = tokens(size, 1, '<card><image src="art.png" fit="cover" bleed="yes"/></card>')
    across = int(size.split()[1])
    for bleed in (0, 3):
        page = np.asarray(pages(built(book, "--bleed", bleed), 8)[0]).astype(int)
        red = (page[..., 0] - page[..., 1] > 100).sum() / 64
        assert red == pytest.approx(AREAS[size] * (1 + 2 * bleed / across) ** 2, rel=0.07)


@pytest.mark.parametrize("size", AREAS)
def test_a_picture_has_clear_corners(size):
    picture = Image.open(f"{built(tokens(size, 1), '--format', 'png')}/Token 0-front.png")
    solid = np.asarray(picture.getchannel("A")).sum() / 255 / (300 / 25.4) ** 2
    assert picture.getpixel((0, 0))[3] == 0 and solid == pytest.approx(AREAS[size], rel=0.01)


def test_every_cut_through_a_sheet_of_hexagons_is_straight_and_spares_them_all():
    book = tokens("hex 40", 16, "<card/>")
    lines, backs = (np.asarray(page.convert("L")) for page in pages(built(book), DOTS))
    first = np.argwhere(where(ImageOps.mirror(pages(built(book), DOTS)[1]), (255, 10, 255)))
    y, x = (first.min(0) + first.max(0)) / 2
    for degrees in range(30, 390, 60):
        out = np.array([math.sin(math.radians(degrees)), math.cos(math.radians(degrees))])
        edge, along = (y, x) + 20 * DOTS * out, np.array([out[1], -out[0]])
        on_line = [(edge + n * along).round().astype(int) for n in range(-900, 900, 3)]
        around = [
            (lines[a - 3 : a + 4, b - 3 : b + 4], backs[:, ::-1][a - 3 : a + 4, b - 3 : b + 4])
            for a, b in on_line
            if 3 <= a < lines.shape[0] - 60 and 3 <= b < lines.shape[1] - 4
        ]
        assert any(front.min() < 200 for front, _ in around)
        assert all(back.max() == 255 for _, back in around)


@pytest.mark.parametrize("size", AREAS)
@pytest.mark.parametrize(
    "words",
    [
        "<text>{0}</text>",
        '<box y="0" height="55%" fill="cream"><text>{0}</text></box>',
        "<column><text>Top</text><text>{0}</text></column>",
    ],
)
def test_text_keeps_inside_by_itself(size, words):
    text = words.format("Words that fill up every line here")
    pdf = built(tokens(size, 1, f'<card color="#0000ff">{text}</card>'))
    front, back = pages(pdf, 8)
    ink = np.asarray(front).astype(int) @ (-1, 0, 1) > 100
    inside = np.asarray(ImageOps.mirror(back).convert("L")) < 250
    assert "every line here" in text_of(pdf) and ink.any() and not (ink & ~inside).any()


@pytest.mark.parametrize(
    "part",
    [
        '<text x="0" y="0" width="11" height="4" size="7" field="Name"/>',
        '<qr x="0" y="0" width="16" height="16" link="https://a.b"/>',
    ],
)
def test_what_the_edge_would_cut_is_an_error(part):
    result = cardgen("check", tokens("round 40", 1, f"<card>{part}</card>"), "--json")
    assert "cut off by the round edge" in result.errors[0]["message"]


@pytest.mark.parametrize("size", ["round 19", "Round 1 in", "25mm circle", "hex 50", "hex 300"])
def test_a_plain_sheet_prints_as_tokens(size):
    rows = [["Name", "Value", "Qty"], ["Gold", 5, 2], ["Wood", 1, 1]]
    book = write_book("a.xlsx", Tokens=rows, Decks=[["Deck", "Size"], ["Tokens", size]])
    assert "Wood" in text_of(built(book))


@pytest.mark.parametrize(
    "typed",
    ["2.5 x 3.5 in", '2.5" x 3.5"', "2,5in×3,5in", "2½ by 3 1/2 inches", "6.35 x 8.89 cm"],
)
def test_sizes_in_inches(typed):
    assert millimetres_in(typed) == [63.5, 88.9]


def test_number_and_count_are_of_different_cards_whichever_are_printed():
    write(
        "layouts/a/deck-front.xml", "<card><text>{{ name }} {{ number }}/{{ count }}</text></card>"
    )
    book = write_book("a.xlsx", Deck=[["Name", "Qty"], ["A", 2], ["B", 0], ["C", 1], ["D", 1]])
    assert "A 1/3 A 1/3 C 2/3 D 3/3" in text_of(
        cardgen("build", book, "--json").json["files"][0]["path"]
    )
    assert "D 3/3" in text_of(
        cardgen("build", book, "--only", "D", "--json").json["files"][0]["path"]
    )
