"""The real PDFs, rasterised, and turned over as paper would be."""

import math
import re
from functools import cache

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from tests.support import (
    CLUES,
    REHASH,
    Book,
    cardgen,
    page_texts,
    pages,
    read_workbook,
    symbols,
    text_of,
    write,
    write_book,
)

DOTS = 5


def cards_on(page):
    """By code: the middle of its card, worked out from the code's corners, and which way is up."""
    found = {}
    for symbol in symbols(page):
        at = symbol.position
        corners = (
            np.array(
                [(p.x, p.y) for p in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)]
            )
            / DOTS
        )
        across, down = (
            np.round(v / np.linalg.norm(v))
            for v in (corners[1] - corners[0], corners[3] - corners[0])
        )
        assert np.linalg.norm(corners[1] - corners[0]) >= 16
        assert (symbol.extra["Version"], symbol.ec_level) == ("1", "Q")
        found.setdefault(symbol.text, []).append(
            (corners.mean(0) - 18.8 * across - 31.3 * down, down)
        )
    return found


@cache
def first_talent(count):
    """Returns the bytes of a workbook with only so many of these cards, and their codes."""
    path = Book().keep("Talent", count).path
    return path.read_bytes(), {card.code for card in read_workbook(path).decks["talent"].cards}


def talent(count, *flags):
    workbook, codes = first_talent(count)
    write(f"spreadsheets/{REHASH.name}", "").write_bytes(workbook)
    result = cardgen("build", "--deck", "talent", "--json", *flags)
    return codes, pages(result.files["talent"]["path"], DOTS) if count else result


def assert_backs_behind_fronts(codes, printed, sides, shift=(0, 0)):
    size = np.array(printed[0].size) / DOTS
    mirror = np.array((1, -1) if sides == "short-edge" else (-1, 1))
    half = len(printed) // 2
    if sides in ("fold", "fronts"):
        pairs = [(page, None) for page in printed]
    else:
        pairs = zip(
            *(
                (printed[:half], printed[half:])
                if sides == "manual"
                else (printed[::2], printed[1::2])
            ),
            strict=True,
        )
    seen = []
    for front, back in pairs:
        fronts, backs = cards_on(front), cards_on(back) if back else {}
        assert fronts and (back is None or backs.keys() == fronts.keys())
        for code, places in fronts.items():
            (middle, down), (behind, behind_down) = places + backs.get(code, [])
            assert math.dist(middle + shift, size / 2 + (behind - size / 2) * mirror) < 0.6
            assert list(down) == list(behind_down * mirror)
            seen.append(code)
    assert sorted(seen) == sorted(codes)


@pytest.mark.parametrize("margin", [6.4, 12])
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "manual", "fold", "fronts"])
def test_each_back_lies_behind_its_own_front(sides, paper, margin):
    codes, printed = talent(16, "--sides", sides, "--paper", paper, "--margin", margin)
    assert printed[0].size == pytest.approx(
        {"letter": (1080, 1397), "a4": (1050, 1485)}[paper], abs=1
    )
    assert_backs_behind_fronts(codes, printed, sides)


@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
@pytest.mark.parametrize("count", [1, 8, 9, 10, 18])
def test_no_page_is_lost_or_blank(count, sides):
    codes, printed = talent(count, "--sides", sides)
    assert len(printed) == 2 * math.ceil(count / 9)
    assert_backs_behind_fronts(codes, printed, sides)


@pytest.mark.parametrize(
    ("paper", "size", "sheets"),
    [
        ("A3", (297, 420), 1),
        ("legal", (215.9, 355.6), 2),
        ("tabloid", (279.4, 431.8), 1),
        ("480x330", (330, 480), 1),
        ("4 x 6 in", (101.6, 152.4), 8),
    ],
)
def test_other_papers(paper, size, sheets):
    codes, printed = talent(16, "--paper", paper)
    assert printed[0].size == pytest.approx([side * DOTS for side in size], abs=1)
    assert len(printed) == 2 * sheets
    assert_backs_behind_fronts(codes, printed, "long-edge")


@pytest.mark.parametrize("paper", ["a9", "33x48", "0x0", "330"])
def test_a_paper_that_there_is_not(paper):
    result = cardgen("build", "--paper", paper)
    assert (result.status, "such as 330x480" in result.err) == (2, True)


def test_small_decks_share_a_sheet_in_the_kit_and_the_cover_says_so():
    decks = {name: [["Name", "Text"], [f"{name} one", "a"], [f"{name} two", "b"]] for name in "XYZ"}
    kit = cardgen("build", write_book("a.xlsx", **decks), "--json").files["kit"]["path"]
    cover, _, front, _ = page_texts(kit)
    assert all(f"2 {name} 2 cards" in cover and f"{name} two" in front for name in decks)
    assert "X, Y, Z · sheet 2 of 2" in front
    assert "cardgen" not in cover and "--" not in cover and "offset" not in cover


def test_no_cards_make_no_file_and_say_so():
    _, result = talent(0)
    assert (result.status, result.files) == (0, {})
    assert "no cards" in result.problems[-1]["message"]


@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "manual"])
def test_the_calibrated_offset_moves_the_backs_the_other_way(sides):
    write("cardgen.toml", f'Paper = "A4"\nsides = "{sides}"\noffset-x = 2\noffset_y = 9')
    codes, printed = talent(4, "--offset-y", -1.5)
    assert_backs_behind_fronts(codes, printed, sides, shift=(-2, 1.5))


def test_crop_marks_cross_at_every_corner_of_a_card_and_of_no_empty_slot():
    front = talent(4)[1][0].convert("L")

    def is_marked(column, row):
        x, y = round((13.45 + 63 * column) * DOTS), round((7.7 + 88 * row) * DOTS)
        return front.crop((x - 2, y - 2, x + 3, y + 3)).getextrema()[0] < 200

    assert [[is_marked(column, row) for column in range(4)] for row in range(4)] == [
        [1, 1, 1, 1],
        [1, 1, 1, 1],
        [1, 1, 0, 0],
        [0, 0, 0, 0],
    ]


@pytest.mark.parametrize(
    ("workbook", "decks"),
    [(REHASH, ["talent", "scripts", "twists", "events"]), (CLUES, ["clues", "make-a-movie"])],
)
def test_every_code_in_every_deck_and_kit_decodes(built, workbook, decks):
    game, in_decks = read_workbook(workbook), []
    for deck in decks:
        read = [
            sorted(s.text for s in symbols(page))
            for page in pages(built / workbook.stem / f"{deck}.pdf", 4)
        ]
        assert sorted(code for page in read[::2] for code in page) == sorted(
            c.code for c in game.decks[deck].cards
        )
        assert read[1::2] == (read[::2] if deck == "talent" else [[]] * len(read[::2]))
        in_decks += read
    kit = [
        sorted(s.text for s in symbols(page))
        for page in pages(built / workbook.stem / "kit.pdf", 4)
    ]
    start = kit.index(in_decks[0])
    assert start % 2 == 0 and kit[start : start + len(in_decks)] == in_decks


def test_a_face_down_cards_back_gives_nothing_away(built):
    for deck in ("scripts", "twists", "events"):
        backs = {
            page.crop((60, 0, 860, 1100)).tobytes()
            for page in pages(built / "hollywood-rehash" / f"{deck}.pdf", 4, slice(1, None, 2))
        }
        assert len(backs) == 1


def test_pdfs_are_vector_with_embedded_fonts_and_a_note_in_the_margin(built):
    pdf = built / "hollywood-rehash" / "talent.pdf"
    data = pdf.read_bytes()
    assert b"/Subtype /Image" not in data and b"Helvetica" not in data
    assert b"/PrintScaling /None" in data and b"/DuplexFlipLongEdge" in data
    assert re.search(
        r"Talent · sheet 2 of 12 · edition \w{6} · print at 100%, "
        "two-sided, flip on the long edge 50 mm",
        page_texts(pdf)[2],
    )


def test_the_kit_has_a_true_cover_bookmarks_and_blank_backs(built):
    kit = built / "reel-clues" / "kit.pdf"
    texts = page_texts(kit)
    assert f"{len(texts) // 2} sheets of Letter" in texts[0]
    assert re.search(r"Edition (\w{6})", texts[0])[0] in texts[2]
    with pypdfium2.PdfDocument(kit) as document:
        marks = {mark.get_title(): mark.get_dest().get_index() for mark in document.get_toc()}
    assert list(marks) == [
        "Cover and printer test",
        "Rules",
        "Clue cards",
        "Make a Movie cards",
        "Board",
        "Chips, pieces, die and screen",
        "Tuck box",
    ]
    assert re.search(f"{marks['Board'] // 2 + 1}–\\d+ Board", texts[0])
    assert set(texts[marks["Board"] + 1 :: 2]) == {""}
    assert text_of(built / "reel-clues" / "tokens.pdf").count("1 CHIP") == 30


def test_fronts_drops_only_decorative_backs():
    files = cardgen("build", "reel-clues", "--sides", "fronts", "--json").files
    assert files["make-a-movie"]["pages"] == 5
    assert text_of(files["clues"]["path"]).count("Lightning Round") == 108
    assert "The five Takes" in text_of(files["rules"]["path"])
    assert "" not in page_texts(files["kit"]["path"])


@pytest.mark.parametrize(
    "flags",
    [
        ["--paper", "a4", "--margin", 20],
        ["--margin", 20, "--sides", "manual"],
        ["--margin", 0, "--sides", "fold"],
        ["--paper", "a5", "--sides", "fronts", "--players", 2],
        ["--paper", "tabloid", "--players", 2],
    ],
)
def test_both_kits_build_at_the_limits_of_the_margin(flags):
    assert cardgen("build", *flags, "--json").problems == []


@pytest.mark.parametrize("flags", [[], ["--paper", "a4"], ["--margin", 20]])
def test_the_tiles_reassemble_into_the_whole_board(flags):
    files = cardgen("build", "--deck", "board", "--json", *flags).files
    [poster] = pages(files["board-poster"]["path"], 4)
    names = [
        re.search(r"tile ([A-Z])(\d)", text).groups()
        for text in page_texts(files["board"]["path"])[1:]
    ]
    columns, rows = len({column for column, _ in names}), len({row for _, row in names})
    width, height = (
        (side + (count - 1) * 40) / count
        for side, count in zip(poster.size, (columns, rows), strict=True)
    )
    board = Image.new("RGB", poster.size, "magenta")
    for (column, row), page in zip(names, pages(files["board"]["path"], 4)[1:], strict=True):
        page = page.rotate(90, expand=True) if width > height else page
        left, top = round((page.width - width) / 2), round((page.height - height) / 2)
        tile = page.crop((left, top, left + round(width), top + round(height)))
        board.paste(
            tile, (round((ord(column) - 65) * (width - 40)), round((int(row) - 1) * (height - 40)))
        )
    inside_the_crop_marks = (ImageOps.crop(picture, 3) for picture in (board, poster))
    blurred = (picture.filter(ImageFilter.BoxBlur(4)) for picture in inside_the_crop_marks)
    assert ImageChops.difference(*blurred).convert("L").getextrema()[1] < 64


def ink(pdf):
    return sum(sum(ImageStat.Stat(ImageOps.invert(page)).sum) for page in pages(pdf, 4))


def test_low_ink_takes_a_third_of_the_ink_at_most_and_scans_in_grey(built):
    result = cardgen("build", "--low-ink", "--json")
    assert result.problems == []
    shares = {
        file["path"]: ink(file["path"]) / ink(built.parent / file["path"])
        for file in result.json["files"]
    }
    assert len(shares) == 15 and max(shares.values()) <= 1 / 3, shares
    assert (
        sum(len(symbols(page.convert("L"))) for page in pages(result.files["talent"]["path"], 4))
        == 216
    )


@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
@pytest.mark.parametrize(
    ("command", "pdf", "rise"),
    [
        (["calibrate"], "calibrate.pdf", None),
        (["build", "reel-clues", "--players", 2], "reel-clues/kit.pdf", 52.4),
    ],
)
def test_the_backs_cross_lies_behind_the_target(command, pdf, rise, sides):
    assert cardgen(*command, "--sides", sides).status == 0
    front, back = pages(f"output/{pdf}", 6, slice(2))
    back = ImageOps.flip(back) if sides == "short-edge" else ImageOps.mirror(back)
    x, y = front.width // 2, round(front.height - rise * 6) if rise else front.height // 2
    for zero in ((x, y + 14 * 6), (x + 14 * 6, y)):
        patch = (zero[0] - 1, zero[1] - 1, zero[0] + 2, zero[1] + 2)
        assert max(side.convert("L").crop(patch).getextrema()[0] for side in (front, back)) < 160
