"""The manual's examples run, and its pictures are what they give."""

import os
import re
from pathlib import Path

import openpyxl
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps
from playwright.sync_api import expect

from cardgen.decks.sizes import SIZES
from cardgen.designs import DESIGNS
from cardgen.designs.palettes import palettes_of
from cardgen.layout.template.vocabulary import ELEMENTS
from cardgen.play.settings import setting_name, setting_text
from cardgen.registry import installed_games
from tests.app.editing import WAIT, Editor
from tests.designs import showcase as designs
from tests.layout import showcase
from tests.manual import blocks, edit_as_told, follow_tutorial, page, tables
from tests.project.designer import set_cells
from tests.support import ROOT, cardgen, program, serving, text_of, write, write_book

MOON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 44" width="30" height="44">
<rect width="30" height="44" fill="#26233a"/><circle cx="15" cy="18" r="9" fill="#ffe9a8"/>
<circle cx="19" cy="15" r="8" fill="#26233a"/></svg>"""
EXAMPLES = re.findall(
    r"```xml\n(.*?)```\s+!\[.*?\]\(pictures/(\w+)\.png\)", page("layouts.md"), re.S
)


def assert_pictured(picture, name):
    path = ROOT / "docs" / "pictures" / f"{name}.png"
    if os.environ.get("CARDGEN_REDRAW"):
        picture.save(path, optimize=True)
    blurred = (
        each.convert("RGB").filter(ImageFilter.BoxBlur(2)) for each in (picture, Image.open(path))
    )
    assert ImageChops.difference(*blurred).convert("L").getextrema()[1] < 40, (
        "CARDGEN_REDRAW=1 redraws it"
    )


def drawn(path, width=320):
    picture = Image.open(path)
    return ImageOps.expand(ImageOps.contain(picture, (width, 9999)), 1, "#999999")


@pytest.mark.parametrize(("layout", "name"), EXAMPLES, ids=[name for _, name in EXAMPLES])
def test_a_layout_example(layout, name):
    write("layouts/front.xml", layout)
    write("layouts/moon.svg", MOON)
    decks = [["Deck", "Front", "Size"], ["Owls", "front.xml", "63 x 44"]]
    book = write_book("a.xlsx", Owls=tables(page("layouts.md"))[0], Decks=decks)
    assert cardgen("build", book, "--format", "png", "--json").problems == []
    assert_pictured(drawn("output/a/png/Owls/Night Owl-front.png"), name)


def test_the_reference_has_every_element_and_attribute_and_a_picture_for_each_example():
    text = page("layouts.md")
    assert len(EXAMPLES) == len(blocks(text, "xml"))
    assert [tag for tag in ELEMENTS if f"`<{tag}>`" not in text] == []
    assert {
        name for names in ELEMENTS.values() for name in names if f"`{name}`" not in text
    } == set()


def test_the_manual_has_every_setting_and_size():
    for name, ruleset in installed_games().items():
        text = page("scoring.md" if ruleset.is_for_any_workbook else f"{name}.md")
        for setting, default in ruleset.defaults.items():
            assert default == "" or f"| {setting_name(setting)} | {setting_text(default)} |" in text
    assert all(f"{name} {w:g} × {h:g}" in page("workbooks.md") for name, (w, h, _) in SIZES.items())


def test_the_example_rules_run():
    deck = [
        [
            "Name",
            "Cost",
            "Attack",
            "Defence",
            "Hit Points",
            "Type",
            "Faction",
            "Text",
            "Rarity",
            "Qty",
        ]
    ]
    deck.append(["Imp", 1, 1, None, 0, "Spell", "red", "Small.", "common", 10])
    deck.append(["Elf", 1, 1, None, 1, "Unit", "red", "Tall.", "rare", 1])
    [examples] = [table for table in tables(page("workbooks.md")) if table[0] == ["Rule", "Means"]]
    checks = [
        ["Deck", "Rule", "Message"],
        *(["Deck", rule.strip("`"), "no"] for rule, _ in examples[1:]),
    ]
    assert cardgen("check", write_book("a.xlsx", Deck=deck, Checks=checks), "--json").problems == []


def test_the_tutorial_in_a_terminal():
    def run(*arguments):
        result = cardgen(*arguments)
        return result.status, result.err + result.out

    follow_tutorial(run)


def test_the_tutorial_in_the_page(new_tab, folder, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(folder / ".data"))
    text, tab = page("tutorial.md"), new_tab(1440, 900)
    cards, checks = tables(text)

    def downloaded(*choices):
        expect(tab.locator("#status")).to_have_text("No problems", **WAIT)
        tab.get_by_role("button", name="Download").click()
        for choice in choices:
            tab.get_by_role("radio", name=choice).check()
        with tab.expect_download(**WAIT) as download:
            tab.get_by_role("button", name="Build").click()
        tab.keyboard.press("Escape")
        return text_of(download.value.path())

    book = write_book("garden.xlsx", Pests=cards)
    with serving("app", "--no-open", "--host", "127.0.0.1") as server:
        tab.goto(server.address)
        tab.get_by_role("button", name="Open a spreadsheet or a folder").click()
        expect(tab.get_by_label("Folder", exact=True)).not_to_be_empty()
        tab.get_by_label("Folder", exact=True).fill(str(folder))
        tab.keyboard.press("Enter")
        tab.get_by_role("button", name="garden.xlsx").click()
        expect(tab.locator("main")).to_contain_text("18 cards", **WAIT)
        tab.get_by_role("link", name="Design", exact=True).click()
        editor = Editor(tab)
        editor.button("Creature")
        editor.color("Card colour", "teal")
        editor.drag(editor.column("Cost"), (17, 43))
        editor.button("Pips")
        editor.click(9, 8)
        editor.press("Delete")
        editor.button("The card")
        editor.button("chrome")
        write_book(book, Pests=cards, Checks=checks)
        tab.get_by_role("link", name="Cards", exact=True).click()
        expect(tab.locator("#problems")).to_contain_text(blocks(text, "text")[0].strip(), **WAIT)
        edit_as_told("C11", 7, book)
        assert downloaded().count("Never comes alone") == 4
        edit_as_told("D4", 2, book)
        expect(tab.locator(".recent")).to_contain_text("Bee", **WAIT)
        changes = downloaded("Changes")
        set_cells("Pests", book, D3=2)
        expect(tab.locator(".recent")).to_contain_text("Snail", **WAIT)
        assert "Bee" not in downloaded("Changes")
    assert changes.count("Discard it after") == 2 and "Never comes alone" not in changes
    cardgen("build", "--format", "png")
    assert_pictured(drawn("output/garden/png/Pests/Rabbit-front.png", 250), "tutorial")


def test_the_picture_of_the_sheet(new_tab):
    cards, _ = tables(page("tutorial.md"))
    write_book("Garden/spreadsheets/garden.xlsx", Pests=[["Garden Wars"], [], *cards])
    tab = new_tab(1180, 700)
    with serving("preview", folder="Garden") as server:
        tab.goto(f"{server.address}sheets")
        tab.evaluate("document.fonts.ready")
        expect(tab.locator("tbody :checked")).to_have_count(len(cards) - 1)
        if os.environ.get("CARDGEN_REDRAW"):
            tab.screenshot(path=ROOT / "docs" / "pictures" / "sheet.png")


def test_the_readmes_picture(folder):
    faces = [
        "Neil Patrick Harris-front",
        "Neil Patrick Harris-back",
        "A Fish Called Wanda-front",
        "Musical-front",
        "Leaked Ending-front",
    ]
    faces += [
        "Nicole Kidman-front",
        "The Coen Brothers-front",
        "Notting Hill-front",
        "Notting Hill-back",
        "The Scream Queen-front",
    ]
    cardgen(
        "build", "--format", "png", "--only", ",".join(face.rpartition("-")[0] for face in faces)
    )
    sheet, corners = Image.new("RGB", (1520, 832), "#d9d7e0"), Image.new("L", (744, 1039))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, 743, 1038), 36, 255)
    for n, face in enumerate(faces):
        card = Image.open(next(folder.rglob(f"{face}.png"))).resize(
            (282, 394), Image.Resampling.LANCZOS
        )
        sheet.paste(card, (19 + n % 5 * 300, 14 + n // 5 * 410), corners.resize(card.size))
    assert_pictured(sheet, "cards")


def test_the_picture_and_the_table_of_the_duel():
    cardgen("init", ".", "--game", "lantern-bridge")
    decks = openpyxl.load_workbook("spreadsheets/lantern-bridge.xlsx")["Decks"]
    headings, *rows = ([str(cell or "") for cell in row] for row in decks.values)
    shown, *listed = tables(page("pieces.md"))[0]
    columns = [headings.index(each) for each in shown]
    assert [[row[n] for n in columns] for row in rows] == [list(map(str, row)) for row in listed]

    cardgen("build", "--format", "png")
    places = {
        "Ember/Cinder Pup-front": (16, 16),
        "Frost/Cold Snap-front": (246, 16),
        "Ember/Black Anvil-front": (476, 16),
        "Frost/back": (706, 16),
        "Omen die/Omen die net-front": (940, 50),
        "Bridge/Bridge-front": (16, 331),
        "Counters/Spark-front": (900, 380),
        "Counters/Wound-front": (1000, 380),
        "Counters/Chill-front": (1100, 380),
        "Lantern/Lantern-front": (1000, 530),
    }
    sheet = Image.new("RGB", (1228, 772), "white")
    for name, place in places.items():
        face = Image.open(f"output/lantern-bridge/png/{name}.png").convert("RGBA")
        face = ImageOps.scale(face, 3.4 * 25.4 / face.info["dpi"][0], Image.Resampling.LANCZOS)
        sheet.paste(face, place, face)
    assert_pictured(sheet, "duel")


def test_the_picture_and_the_table_of_designs():
    program("npm")
    fronts, backs = (Image.new("RGB", size, "#d9d7e0") for size in ((1390, 1144), (1390, 500)))
    for n, design in enumerate(filter(palettes_of, DESIGNS)):
        front, *_, back = designs.faces(design)
        designs.paste_card(fronts, front, (15 + n % 5 * 275, 14 + n // 5 * 377), 260)
        designs.paste_card(backs, back, (15 + n % 8 * 171, 14 + n // 8 * 242), 162)
    assert_pictured(fronts, "designs")
    assert_pictured(backs, "backs")
    [table] = tables(page("designs.md"))
    listed = {name.strip("`"): palettes or "" for name, _, palettes in table[1:]}
    assert listed == {design: ", ".join(palettes_of(design)) for design in DESIGNS}


def test_a_deck_with_a_frame_photographs_a_font_and_keywords(folder):
    showcase.write_project()
    result = cardgen("build", "--json")
    assert result.problems == [] and Path(result.files["Cards"]["path"]).stat().st_size < 600_000
    cardgen("build", "--format", "png")
    sheet = Image.new("RGB", (1280, 590), "white")
    for n, (name, *_) in enumerate(showcase.CARDS[1:]):
        card = Image.open(next(folder.rglob(f"{name}-front.png")))
        sheet.paste(card.resize((408, 570), Image.Resampling.LANCZOS), (10 + 426 * n, 10))
    assert_pictured(sheet, "showcase")


def test_every_link_in_the_manual_leads_somewhere():
    for path in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for target, anchor in re.findall(
            r"\]\((?!https:)([^)#]+)#?([^)]*)\)", re.sub("`+[^`]*`+", "", path.read_text("utf-8"))
        ):
            assert (path.parent / target).exists(), (path, target)
            if anchor:
                headings = re.findall("^#+ (.*)", (path.parent / target).read_text("utf-8"), re.M)
                assert anchor in [
                    re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings
                ]


def test_the_picture_of_the_editor(new_tab):
    cardgen("init", "Lantern Bridge", "--game", "lantern-bridge")
    tab = new_tab(1400, 880)
    with serving("preview", folder="Lantern Bridge") as server:
        tab.goto(f"{server.address}edit?card=2")
        Editor(tab).click(31, 9)
        expect(tab.locator("#strip img").nth(5)).to_be_visible(**WAIT)
        expect(tab.locator("#problems .is-red")).to_have_count(0)
        if os.environ.get("CARDGEN_REDRAW"):
            tab.wait_for_timeout(2000)
            tab.screenshot(path=ROOT / "docs" / "pictures" / "editor.png")
