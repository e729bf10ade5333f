"""Whatever a file holds, the answer is a result or a problem, and never a traceback."""

import io
import json
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.support import ROOT, cardgen, write, write_book

ODD = st.sampled_from([None, -1, 10**30, 1.5, True, "", "x", "\ud800", "[]", "{}", [], [[]], {}])


def phrases(words, most):
    return st.lists(st.sampled_from(words.split(" | ")), max_size=most).map("".join)


def assert_answered(*command):
    result = cardgen(*command, "--json")
    assert result.status == bool(result.errors)
    assert all(error["message"] for error in result.errors)


def assert_art_is_answered(name, data):
    Path(name).write_bytes(data)
    write("layouts/a/a-front.xml", '<card><image field="Art" width="9" height="9"/></card>')
    write("layouts/a/a-back.xml", "<card/>")
    assert_answered("build", write("a.csv", f"Name,Art\nImp,{name}\n"), "--deck", "a")


@settings(max_examples=60)
@given(st.sampled_from(["png", "jpeg", "webp", "gif", "tiff"]), st.data())
def test_a_damaged_picture(kind, data):
    Image.radial_gradient("L").resize((24, 24)).convert("RGB").save(file := io.BytesIO(), kind)
    whole = file.getvalue()
    at, lost = data.draw(st.integers(0, len(whole))), data.draw(st.sampled_from([0, 1, 9, 9999]))
    damaged = whole[:at] + data.draw(st.binary(max_size=4)) + whole[at + lost :]
    assert_art_is_answered(f"a.{kind}", damaged)


SIZE = phrases("0 | 9 | -1 | 1e30 | 1e-9 | nan | mm | % |   | ,", 4)


@settings(max_examples=60)
@given(
    st.dictionaries(st.sampled_from(["width", "height", "viewBox"]), SIZE),
    phrases(
        '<rect width="5" height="5" fill="var(--a)"/> | <style>*{--a:var(--a)}</style> | <g> | </g>'
        ' | <use href="#u" id="u"/> | <image href="a.svg"/> | <image href="data:,"/> | <text/>'
        ' | <image href="%00"/> | <path d="M0 0A"/> | <text font-family="\'">x</text> | <svg/> | &',
        4,
    ),
)
def test_any_svg(sizes, inside):
    given = "".join(f' {name}="{value}"' for name, value in sizes.items())
    assert_art_is_answered("a.svg", f"<svg{given}>{inside}</svg>".encode())


VALUE = st.sampled_from(
    [
        "Cost",
        "Suit",
        '"Cost"',
        '"Suit"',
        "0",
        "2",
        "-1",
        "1e308",
        '"x"',
        "card",
        "each",
        "hand",
        "[]",
    ]
)
FUNCTIONS = "count total average run sets table majority place tied kinds values hand.count round"
OPERATOR = st.sampled_from([*"+*/%>(", "==", "if", "in"])


def formulas_of(inner):
    arguments = st.lists(inner, max_size=3).map(", ".join)
    call = st.builds("{}({})".format, st.sampled_from(FUNCTIONS.split()), arguments)
    return call | st.builds("{} {} {}".format, inner, OPERATOR, inner)


@settings(max_examples=80)
@given(st.recursive(VALUE, formulas_of, max_leaves=5), st.sampled_from([None, "card", "Suit"]))
def test_any_scoring_line(points, for_each):
    write_book(
        "spreadsheets/a.xlsx",
        Deck=[["Name", "Cost", "Suit"], ["Imp", 1, "Red"], ["Elf", None, "Blue"]],
        Decks=[["Deck", "Play Columns"], ["Deck", "Cost, Suit"]],
        Scoring=[["Line", "For Each", "Points"], ["All", for_each, points]],
    )
    assert_answered("score", "Imp", "vs", "Elf")


def damaged(data, value):
    """With one value somewhere in it replaced, even inside a text that is JSON itself."""
    if isinstance(value, str) and value[:1] in ("[", "{") and data.draw(st.integers(0, 5)):
        return json.dumps(damaged(data, json.loads(value)))
    if not (value and isinstance(value, list | dict) and data.draw(st.integers(0, 9))):
        return data.draw(ODD)
    key = data.draw(st.sampled_from(list(value if isinstance(value, dict) else range(len(value)))))
    value[key] = damaged(data, value[key])
    return value


@settings(max_examples=120)
@given(st.data())
def test_a_damaged_playtest(data):
    for kept in Path().glob(".cardgen/playtests/*"):
        kept.unlink()
    write_book("spreadsheets/a.xlsx", Deck=[["Name"], ["Imp"]])
    sample = json.loads((ROOT / "tests/playtests/format-1.txt").read_text("utf-8"))
    assert_answered("playtests", write("sent.txt", json.dumps(damaged(data, sample))), "--games", 0)


@settings(max_examples=80)
@given(
    phrases(
        '[decks.a]\n | [links."a.csv"]\n | [[decks]]\n | [printer]\n | size | paper | print | links'
        ' | address | margin |  =  |  = 1\n |  = "x"\n |  = []\n |  = nan\n |  = {}\n | .',
        5,
    )
)
def test_any_settings(text):
    write("cardgen.toml", text)
    assert_answered("check", write("a.csv", "Name\nImp\n"))
