"""An SVG prints as a browser draws it, and reaches nothing outside the project."""

import base64
import io
import os

import pytest
from PIL import Image

from cardgen.layout.shapes import Picture
from tests.layout.drawn import difference, drawn
from tests.layout.shapes import flat, only_problem
from tests.support import write

SVG = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
    viewBox="0 0 63 88">{}</svg>"""
DISC, SQUARE = (
    '<circle cx="30" cy="30" r="20" {}/>',
    '<rect x="20" y="25" width="35" height="45" {}/>',
)
FADE = '<linearGradient id="g"><stop stop-color="red"/>'
FADE += '<stop offset="1" stop-color="blue" {}/></linearGradient>'
AS_VECTORS = {
    "shapes": DISC.format('fill="teal" stroke="gold" stroke-width="3"') + SQUARE.format('rx="5"'),
    "unused parts": '<filter id="f"/><mask id="m"/><text> </text>' + DISC.format('fill="red"'),
    "a style sheet": "<style>svg{--c:#0a5}.a{fill:var(--c)}</style>" + DISC.format('class="a"'),
    "half-transparent": DISC.format('fill="red"') + SQUARE.format('fill="blue" fill-opacity=".5"'),
}
OTHERS = {
    "a gradient stroke": FADE.format("")
    + DISC.format('fill="none" stroke="url(#g)" stroke-width="6"'),
    "a fade": FADE.format('stop-opacity="0"') + SQUARE.format('fill="url(#g)"'),
    "a blend": DISC.format('fill="cyan"')
    + SQUARE.format('fill="yellow" style="mix-blend-mode:multiply"'),
    "a group": f'<g opacity=".5">{DISC.format("")}{SQUARE.format("")}</g>',
    "a blur": '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>'
    + DISC.format('filter="url(#f)"'),
    "a mask": '<mask id="m">'
    + DISC.format('fill="white"')
    + "</mask>"
    + SQUARE.format('mask="url(#m)"'),
    "a pattern": '<pattern id="p" width="8" height="8" patternUnits="userSpaceOnUse">'
    '<rect width="4" height="4" fill="green"/></pattern>' + SQUARE.format('fill="url(#p)"'),
    "an arrow": '<marker id="m" refY="2" orient="auto" overflow="visible"><path d="M0 0 4 2 0 4"/>'
    '</marker><path d="M5 5 40 60" stroke="black" stroke-width="2" marker-end="url(#m)"/>',
    "text": '<text x="4" y="40" font-size="14" text-rendering="geometricPrecision"'
    ' font-family="DejaVu Sans">Żółć Да</text>',
    "a linked picture": '<image href="dot.png" x="9" y="9" width="40" height="40"/>',
}


def test_svgs_look_as_chromium_draws_them(lay, chromium, folder):
    page = chromium("--font-render-hinting=none").new_page(viewport={"width": 630, "height": 880})
    write("layouts/.keep", "")
    Image.new("RGB", (400, 400), "orange").save("layouts/dot.png")
    for name, inside in (AS_VECTORS | OTHERS).items():
        page.goto((folder / write("layouts/a.svg", SVG.format(inside))).as_uri())
        laid, theirs = lay('<image src="a.svg"/>'), Image.open(io.BytesIO(page.screenshot()))
        if kept := os.environ.get("CARDGEN_SCREENSHOTS"):
            (
                drawn(laid).save(f"{kept}/svg-{name}-ours.png"),
                theirs.save(f"{kept}/svg-{name}-theirs.png"),
            )
        assert difference(drawn(laid), theirs, 3) < 30, name
        [picture] = flat(laid.piece.front.drawing, Picture)
        assert name in OTHERS or picture.art.vector, name


@pytest.mark.parametrize(
    ("inside", "cause"),
    [
        ("<g>", "broken XML"),
        ('<image xlink:href="../../secret.png"/>', "not in the project"),
        ('<image href="FOLDER/secret.png"/>', "not in the project"),
        ('<image href="http://127.0.0.1:9/secret.png"/>', "not in the project"),
        ('<filter><feImage href="FOLDER/secret.png"/></filter>', "not in the project"),
        ('<use href="other.svg#a"/>', "from another file"),
        ('<image href="a.svg"/>', "itself"),
        ("<foreignObject><p>words</p></foreignObject>", "HTML"),
    ],
)
def test_what_cannot_be_printed_is_an_error_at_the_cell(lay, folder, inside, cause):
    Image.new("RGB", (9, 9), "red").save("secret.png")
    write("layouts/art/a.svg", SVG.format(inside.replace("FOLDER", str(folder))))
    problem = only_problem(lay('<image field="Art"/>', Art="a.svg"))
    assert "Deck!B2" in problem and cause in problem


def test_an_svg_inside_an_svg_cannot_reach_out_either(lay, folder):
    Image.new("RGB", (9, 9), "red").save("secret.png")
    inner = SVG.format(f'<image href="{folder}/secret.png" width="63" height="88"/>')
    link = f"data:image/svg+xml;base64,{base64.b64encode(inner.encode()).decode()}"
    write("layouts/a.svg", SVG.format(f'<image href="{link}" width="63" height="88"/>'))
    assert drawn(lay('<image src="a.svg"/>')).getcolors() == [(630 * 880, (255, 255, 255))]


@pytest.mark.parametrize(
    ("inside", "cause"),
    [
        ('<rect width="9" height="9" fill="oklch(60% 0.2 30)"/>', "oklch"),
        ('<rect width="9" height="9" style="fill: rgb(9 9 9 / 50%)"/>', "rgb("),
        ("<style>circle { r: 5px }</style><circle/>", "uses r,"),
        ('<text y="20">Ant نملة</text>', "mixes scripts"),
    ],
)
def test_what_only_a_browser_draws_is_named(lay, inside, cause):
    write("layouts/a.svg", SVG.format(inside))
    assert cause in only_problem(lay('<image src="a.svg"/>'))


def test_a_font_that_an_svg_lacks_is_named(lay):
    write("layouts/a.svg", SVG.format('<text y="20" style="font-family:\'No Such\'">a</text>'))
    assert "asks for the font No Such" in only_problem(lay('<image src="a.svg"/>'))
    write("layouts/a.svg", SVG.format('<text y="20" font-family="Arial">a</text>'))
    assert lay('<image src="a.svg"/>').problems == []
