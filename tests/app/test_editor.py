import re
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.app.editing import WAIT, Editor, drop_files
from tests.layout.made_fonts import SERIF
from tests.support import Book, cardgen, pages, serving, text_of, write, write_book

CARDS = [
    ["Name", "Cost", "Faction", "Art", "Text"],
    ["Ember Fox", 3, "Fire", "fox.png", "Deal two damage to any creature."],
    ["Tide Crab", 1, "Water", "crab.png", "Blocks first."],
    ["Ash Hound", 2, "Fire", "fox.png", "When it dies, draw a card, and then discard one of them."],
    ["Reef Eel", 4, "Water", "crab.png", "It can't be blocked."],
]
OWN = """{# Mine, with\ta tab. #}
{% macro dot(x) %}<circle x="{{ x }}" y="76" width="5" height="5" fill="gold"/>{% endmacro %}
<card version="1">
  <!-- the title -->
  <text   field = 'Name' x="5" y="5" width="40" height="10" size="14" />
  <box x="10" y="30" width="20" height="10" fill="blue"/>
  <box x="{{ 30 + card.Cost }}" y="50" width="20" height="10" fill="red"/>
  {{ dot(5) }}
</card>
"""


@pytest.fixture
def page(new_tab):
    return new_tab(1440, 900)


def designers_files():
    frame = Image.new("RGBA", (825, 1125), "#22202c")
    ImageDraw.Draw(frame).rectangle((90, 200, 735, 620), "#00000000")
    ImageDraw.Draw(frame).rectangle((90, 720, 735, 1030), "#f7efd8")
    frame.save(write("mine/frame.png", ""))
    for name, color in (("fox", "#ff8800"), ("crab", "#00ccff")):
        Image.new("RGB", (900, 600), color).save(f"mine/{name}.png")
    Path("mine/Story.ttf").write_bytes(Path(SERIF).read_bytes())
    Path("project").mkdir()
    return write_book("mine/beasts.xlsx", Beasts=CARDS)


def test_from_a_dropped_sheet_frame_and_font_to_a_downloaded_kit(page, screenshot):
    sheet = designers_files()
    with serving("preview", folder="project") as server:
        page.goto(server.address)
        screenshot(page, "start", full_page=False)
        drop_files(page, sheet, "mine/fox.png", "mine/crab.png")
        expect(page.locator("#notice")).to_contain_text("It is copied", **WAIT)
        expect(page.locator("section article")).to_have_count(4, **WAIT)
        screenshot(page, "reading", full_page=False)
        page.get_by_role("button", name="Edit layout").click()
        expect(page.locator(".design")).to_have_count(17, **WAIT)
        page.wait_for_function("() => [...document.images].every((each) => each.complete)")
        screenshot(page, "designs", full_page=False)
        editor = Editor(page)
        editor.button("Blank")

        drop_files(page, "mine/frame.png", at=editor.point(30, 40))
        expect(editor.layer("frame.png")).to_be_visible(**WAIT)
        editor.drag(editor.column("Art"), (31.5, 31))
        editor.drag(editor.handle("bottom"), (31.5, 50))
        editor.drag(editor.handle("top"), (31.5, 13))
        editor.drag(editor.column("Name"), (31.5, 7.5))
        drop_files(page, "mine/Story.ttf")
        expect(editor.inspector.get_by_label("Font")).to_have_value("PT Serif", **WAIT)
        editor.drag(editor.column("Text"), (31.5, 70))
        editor.drag(editor.column("Cost"), (12, 53))
        editor.button("Pips")
        editor.color("Colour", "gold")
        editor.type("Width", "22")
        editor.type("Height", "5")
        editor.type("Top", "51")
        editor.drag(editor.column("Faction"), (45, 53.5))
        editor.drag(editor.handle("left"), (36, 53.5))
        editor.color("Fill", "By column…")
        editor.color("Water", "teal")
        editor.type("Corners", "2")
        expect(page.locator(".thumbnail img")).to_have_count(4, **WAIT)
        screenshot(page, "editor", full_page=False)
        expect(page.locator("#problems")).to_be_empty()

        editor.button("Download")
        with page.expect_download(**WAIT) as download:
            page.get_by_role("button", name="Build").click()
        download.value.save_as("kit.pdf")
        screenshot(page, "download", full_page=False)

    assert all(
        name in text_of("kit.pdf") and text in text_of("kit.pdf") for name, *_, text in CARDS[1:]
    )
    assert b"+PT-Serif" in Path("kit.pdf").read_bytes()
    with pypdfium2.PdfDocument("kit.pdf") as document:
        assert len(document) == 4
    printed = np.asarray(pages("kit.pdf", 6)[2]).astype(int)
    for n, (_, cost, faction, *_) in enumerate(CARDS[1:]):
        left, top = round((13.45 + 63 * (n % 3)) * 6), round((7.7 + 88 * (n // 3)) * 6)
        card = printed[top : top + 88 * 6, left : left + 63 * 6]
        art, color = (
            ((255, 136, 0), (179, 38, 30)) if faction == "Fire" else ((0, 204, 255), (14, 116, 128))
        )
        assert tuple(card[30 * 6, 30 * 6]) == art and tuple(card[30 * 6, 2 * 6]) == (34, 32, 44)
        assert (card[51 * 6 : 56 * 6] == color).all(2).sum() > 1000
        is_gold = (card[round(53.5 * 6), : 34 * 6] == (223, 165, 40)).all(1)
        assert (np.diff(is_gold.astype(int)) == 1).sum() == cost


@pytest.fixture
def own(page):
    """The editor, on a layout that was typed by hand."""
    write_book("spreadsheets/a.xlsx", Deck=[row[:3] + row[4:] for row in CARDS])
    layout = write("layouts/a/deck-front.xml", OWN)
    with serving("preview") as server:
        page.goto(f"{server.address}edit")
        yield Editor(page), layout


def test_each_gesture_changes_only_its_own_characters_and_can_be_undone(own, screenshot):
    editor, layout = own

    def is_following():
        expect(editor.page.locator(".guide.upright")).to_be_attached()
        assert layout.read_text() == OWN

    editor.drag((20, 35), (31.9, 22.1), is_following)
    moved = OWN.replace('x="10" y="30"', 'x="21.5" y="17"')
    assert layout.read_text() == moved
    editor.press("ArrowDown", "ArrowDown", "Shift+ArrowLeft")
    assert 'x="19" y="18" width="20"' in layout.read_text()
    editor.drag(editor.handle("bottom right"), (48.1, 41.1))
    editor.drag(editor.handle("turn"), (60, 29.5))
    assert 'x="19" y="18" width="29" height="23" fill="blue" turn="90"/>' in layout.read_text()
    editor.press("Control+d")
    assert layout.read_text().count('fill="blue"') == 2
    editor.press("Delete")
    editor.drag(editor.layer("Name"), editor.page.locator(".layer").nth(1))
    assert layout.read_text().index("'Name'") > layout.read_text().index("blue")
    editor.click(20, 10)
    editor.inspector.get_by_label("Show only if").select_option("Faction")
    editor.settle()
    editor.inspector.get_by_label("Test").select_option("is")
    editor.settle()
    editor.button("Tide Crab")
    expect(editor.layer("Name")).to_contain_text("not on this card")
    screenshot(editor.page, "editor-own", full_page=False)
    edited = layout.read_text()
    while editor.page.get_by_role("button", name="Undo").is_enabled():
        editor.press("Control+z")
    assert layout.read_text() == OWN
    editor.press(*["Control+y"] * 15)
    assert layout.read_text() == edited


def test_what_is_computed_opens_at_its_line_and_a_text_editors_save_stays(own, screenshot):
    editor, layout = own
    editor.drag((43, 55), (30, 60))
    expect(editor.page.get_by_role("alert")).to_contain_text("x is computed")
    editor.button("Computed, line 7")
    source = editor.page.get_by_label("Layout source")
    assert "30 + card.Cost" in source.evaluate(
        "s => s.value.slice(s.selectionStart, s.selectionEnd)"
    )
    screenshot(editor.page, "editor-source", full_page=False)
    editor.page.keyboard.type('<icon name="owl" x="40" y="50" width="9" height="9"/>')
    editor.press("Control+s")
    assert "owl" in layout.read_text() and "red" not in layout.read_text()

    theirs = OWN.replace("the title", "saved meanwhile")
    editor.drag((20, 35), (30, 25), lambda: layout.write_text(theirs))
    expect(source).to_have_value(re.compile("saved meanwhile"), **WAIT)
    assert "saved meanwhile" in layout.read_text()
    expect(editor.page.get_by_role("button", name="Undo")).to_be_disabled()
    editor.press("Control+z")
    assert "saved meanwhile" in layout.read_text()


def test_the_strip_finds_the_longest_text_and_a_problem(own):
    editor, _ = own
    editor.drag(editor.column("Text"), (31.5, 64))
    editor.button("Longest text")
    expect(editor.page.locator("#which")).to_contain_text("Ash Hound", **WAIT)
    editor.button("Tide Crab")
    editor.type("Height", "3")
    editor.type("Width", "30")
    editor.page.get_by_role("button", name="Next problem").click()
    expect(editor.page.locator("#problems")).to_contain_text("When it dies", **WAIT)


def test_the_size_and_the_back(own):
    editor, layout = own
    editor.click(20, 35)
    editor.type("Top", "900")
    assert 'y="87"' in layout.read_text()
    editor.type("Top", "29,5")
    assert 'y="29.5"' in layout.read_text()
    editor.type("Top", "30")
    editor.button("The card")
    editor.type("Or type it", "126 x 88")
    assert 'size = "126 x 88"' in Path("cardgen.toml").read_text()
    assert '<box x="20" y="30" width="40" height="10"' in layout.read_text()
    editor.button("Back")
    editor.button("Creature")
    assert "claws" in Path("layouts/a/deck-back.xml").read_text() and "Mine" in layout.read_text()
    editor.button("Print no back")
    assert cardgen("build", "--deck", "Deck", "--json").files["Deck"]["pages"] == 1


def test_a_bundled_layout_is_copied_when_it_is_first_edited(page, screenshot):
    Book()
    with serving("preview") as server:
        page.goto(f"{server.address}edit?deck=scripts")
        editor = Editor(page)
        editor.layer("Title").click()
        assert not Path("layouts").exists()
        editor.press("Control+i")
        screenshot(page, "editor-bundled", full_page=False)
    [copied] = Path("layouts").rglob("*.xml")
    assert copied.name == "script-front.xml" and 'italic="yes"' in copied.read_text()


def test_the_reading_can_be_corrected_on_the_page(page):
    ideas = [["Name", "Text"], ["More fire", "Fun"], ["Less", "Time"]]
    write_book("spreadsheets/a.xlsx", Deck=[row[:3] for row in CARDS], Musings=ideas, Notes=ideas)
    with serving("preview") as server:
        page.goto(server.address)
        page.get_by_role("link", name="How this sheet was read").first.click()
        page.get_by_label("Job of Cost").select_option("Copies")
        expect(page.locator("main")).to_contain_text("10 cards", **WAIT)
        page.get_by_label("Job of Faction").select_option("Left off")
        expect(page.locator("thead")).to_contain_text("as asked", **WAIT)
        page.get_by_role("link", name="Musings").click()
        page.get_by_role("button", name="This sheet is not cards").click()
        expect(page.locator("main")).to_contain_text("does not print", **WAIT)
        page.get_by_role("link", name="Notes").click()
        page.get_by_role("button", name="Print it as cards").click()
        expect(page.locator("main")).to_contain_text("2 cards", **WAIT)
    result = cardgen("build", "--json")
    assert (result.problems, set(result.files)) == ([], {"Deck", "Notes", "kit"})
    assert result.json["readings"][0]["left_off"] == ["Faction"]
