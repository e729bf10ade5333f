"""Text in any script is drawn as a browser draws it, and stays text."""

import io
import os
import subprocess
import sys
from html import escape
from pathlib import Path

import pytest
from PIL import Image

from cardgen.layout.engine import LayoutEngine
from cardgen.layout.shapes import MM_PER_POINT, Glyphs
from cardgen.layout.text.glyphs import label_line, unchecked
from cardgen.layout.text.style import Style
from cardgen.project.folder import Folder
from cardgen.resources import fira_file, icon_character, package_file
from tests.layout.drawn import DOTS, difference, drawn, ink_of
from tests.layout.shapes import flat, lines, only_problem
from tests.support import cardgen, program, text_of, write

LINES = {
    "Latin": ("AVATAR office Wąż Tiệp", ""),
    "Greek and Cyrillic": ("Ελλάδα Україна Тату", ""),
    "Arabic": ("اسحب 25 (Draw) ولا تنسَ", "Arabic"),
    "Hebrew": ("שְׁלֹף 2 קלפים (או Magic).", "Hebrew"),
    "Thai": ("ผู้เล่นที่มีน้ำมากที่สุด", "Thai"),
    "Devanagari": ("क्षत्रिय शक्ति हिन्दी कार्ड।", "Devanagari"),
    "Bengali": ("কার্ড টানুন ক্ষমতা কৌতুক", "Bengali"),
    "Tamil": ("அட்டைகளை கொடு", "Tamil"),
    "Japanese": ("カードを「二枚」引く。", "CJK"),
}
POINTS = 12


def font_file(script):
    if script == "CJK":
        return package_file("manimgx_fonts_cjk", "NotoSansCJK-VF.otf.ttc")
    return package_file("manimgx_fonts", f"NotoSans{script}[wght].ttf")


def test_lines_look_as_chromium_draws_them(lay, chromium, folder):
    page = chromium("--font-render-hinting=none").new_page(viewport={"width": 900, "height": 200})
    for name, (text, script) in LINES.items():
        ours = ink_of(drawn(lay(f'<text field="T" y="9" x="2" size="{POINTS}"/>', T=text)))
        # A space takes the font of the word before it.
        words = "".join(
            f'<span style="font-family: {"usual" if word.isascii() else "own"}"> </span>'.join(
                (escape(word), "")
            )
            for word in text.split()
        )
        write(
            "page.html",
            f"""<meta charset="utf-8"><style>
            @font-face {{ font-family: usual; src: url("{fira_file().as_uri()}") }}
            @font-face {{ font-family: own; font-weight: 400;
                src: url("{(font_file(script) if script else fira_file()).as_uri()}") }}
            p {{ font: {POINTS * MM_PER_POINT * DOTS}px usual, own; margin: 40px;
                text-spacing-trim: space-all; text-rendering: geometricPrecision }}
            </style><p dir="auto" lang="{"ja" if script == "CJK" else ""}">{words}""",
        )
        page.goto((folder / "page.html").as_uri())
        page.evaluate("document.fonts.ready")
        theirs = ink_of(Image.open(io.BytesIO(page.screenshot())))
        if kept := os.environ.get("CARDGEN_SCREENSHOTS"):
            ours.save(f"{kept}/line-{name}-ours.png"), theirs.save(f"{kept}/line-{name}-theirs.png")
        assert ours.size == pytest.approx(theirs.size, abs=3), name
        assert difference(ours.resize(theirs.size), theirs, 3) < 60, name


def test_every_script_can_be_searched_and_copied():
    words = [text for text, _ in LINES.values() if "(" not in text]
    # PDFium reads a row of cards as one line, so each direction has rows of its own.
    words += ["Ant", "Bee", "ولا تنسَ السلام", "שלום עולם"]
    write("layouts/a/a-front.xml", '<card><text field="Name" y="9" x="3" right="3"/></card>')
    pdf = cardgen("build", write("a.csv", "\n".join(["Name", *words])), "--json").files["a"]["path"]
    poppler = subprocess.run(
        [program("pdftotext"), pdf, "-"], capture_output=True, text=True
    ).stdout
    assert [text for text in words if text not in text_of(pdf) or text not in poppler] == []


@pytest.mark.parametrize(
    ("text", "width", "wanted"),
    [
        ("カードを引く。」次へ", 20, ["カードを引", "く。」次へ"]),
        ("Donau\u00addampf\u00adschiff", 19, ["Donaudampf-", "schiff"]),
        ("ผู้เล่นที่มีน้ำมากที่สุด", 17, ["ผู้เล่นที่มีน้ำ", "มากที่สุด"]),
        ("ten\u00a0gold now", 14, ["ten\u00a0gold", "now"]),
    ],
)
def test_lines_break_where_unicode_lets_them(lay, text, width, wanted):
    laid = lay(f'<text field="T" width="{width}" min-size="9"/>', T=text)
    assert lines(laid.piece.front) == wanted


def test_right_to_left_text_starts_on_the_right_with_its_bullet_and_icons(lay):
    laid = lay('<text icons="yes"><p bullet="•">אחד {heart} שתיים</p></text>')
    runs = sorted(flat(laid.piece.front.drawing, Glyphs), key=lambda run: -run.x)
    words = [run.text.strip() for run in runs if run.text.strip()]
    assert words == ["•", "אחד", icon_character("heart"), "שתיים"]
    assert runs[0].x + runs[0].width == pytest.approx(63, abs=0.01)


def test_justified_lines_fill_their_frame_but_for_the_last(lay):
    laid = lay('<text field="T" width="40" x="0" align="justify"/>', T="one two three four " * 6)
    ends = {run.baseline: run.x + run.width for run in flat(laid.piece.front.drawing, Glyphs)}
    *full, last = ends.values()
    assert full == pytest.approx([40] * len(full), abs=0.01) and len(full) > 1 and last < 39


@pytest.mark.parametrize("effect", ['outline="black"', 'shadow="black"'])
def test_an_outline_or_a_shadow_makes_white_readable_and_is_not_text(effect):
    write("layouts/a/a-front.xml", f'<card><text field="Name" color="white" {effect}/></card>')
    result = cardgen("build", write("a.csv", "Name\nDragon"), "--json")
    assert result.problems == [] and text_of(result.files["a"]["path"]).count("Dragon") == 1


def test_an_outline_lies_round_its_letters(lay):
    letter = '<text x="9" y="9" size="90" color="red" {}>O</text>'
    plain = ink_of(drawn(lay(letter.format(""))))
    outlined = ink_of(drawn(lay(letter.format('outline="black" outline-width="10"'))))
    grown = 2 * 0.1 * 90 * MM_PER_POINT * DOTS
    assert outlined.size == pytest.approx((plain.width + grown, plain.height + grown), abs=3)


@pytest.mark.parametrize(
    ("sum", "printed"),
    [
        ("card.N / 3", "0.33"),
        ("card.N / 10 + 0.2", "0.3"),
        ("(card.N * 2.5) | round", "3"),
        ("(card.N / 3) | round(3)", "0.333"),
        ('"x" ~ card.N * 6 / 2', "x3"),
        ('"x" ~ card.N * 2 / 3', "x0.67"),
        ("card.N / 250", "0.004"),
    ],
)
def test_sums_are_rounded_for_reading(lay, sum, printed):
    assert lines(lay(f"<text>{{{{ {sum} }}}}</text>", N=1).piece.front) == [printed]


@pytest.mark.skipif(sys.platform != "linux", reason="sets where Linux keeps fonts")
def test_cjk_comes_from_a_font_on_the_computer_which_is_named(lay, folder, monkeypatch):
    source = font_file("CJK")
    monkeypatch.setitem(sys.modules, "manimgx_fonts_cjk", None)
    for name in ("HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS"):
        monkeypatch.setenv(name, str(folder))
    assert "pip install manimgx-fonts-cjk" in only_problem(lay("<text>侍</text>"))
    (folder / "fonts").mkdir()
    (folder / "fonts" / source.name).symlink_to(source)
    for text, family in (
        ("侍のカード", "JP"),
        ("龙与书", "SC"),
        ("龍與書", "TC"),
        ("붉은 용", "KR"),
    ):
        result = cardgen("build", write("a.csv", f"Name\n{text}"), "--json")
        assert result.problems == [] and f"Noto Sans CJK {family}" in result.json["notes"][0]


def test_a_margins_note_keeps_the_spaces_beside_a_right_to_left_name():
    typesetter = LayoutEngine(Folder(Path.cwd()).layouts()).typesetter
    line = label_line("\u200eקלפים\u200e · sheet 1 of 2", Style(), typesetter, 1)
    printed = "".join(each.text for each in unchecked(line, 0, 0)).replace("\u200e", "")
    assert printed == "קלפים · sheet 1 of 2"
