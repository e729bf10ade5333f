"""Types of card, themes and icons, as the editor's page asks for them."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.app.asking import previewing, refusal
from tests.app.editing import WAIT, Editor
from tests.project.designer import build, changes_since, edit, set_cells
from tests.support import cardgen, program, serving, text_of, write_book

BOOK = Path("spreadsheets/duel.xlsx")
CARDS = [
    ["Name", "Type", "Cost", "Text"],
    ["Lightning", "Spell", 1, "Deal three damage."],
    ["Healing Potion", "Spell", 2, "Heal three damage."],
    ["Wolf", "Unit", 3, "Hunts in a pack."],
    ["Ogre", "Unit", 4, "Large and slow."],
    ["Pit", "Trap", 5, "Catches a Unit."],
]
SPELL, UNIT, TRAP = 0, 2, 4
OWN = Path("layouts/duel")


def files():
    paths = [*Path("layouts").rglob("*"), Path("cardgen.toml")]
    return {str(path): path.read_bytes() for path in paths if path.is_file()}


class Designer:
    def __init__(self, page):
        self.page = page

    def do(self, action, card=SPELL, **more):
        reply = self.page.ask(f"/editor/{action}", card=card, **more)
        assert reply.is_success, reply.text
        return reply.json()

    def element(self, card, label):
        shown = self.do("view", card)
        labels = {
            e["attributes"].get("label", {}).get("value"): e for e in shown["elements"].values()
        }
        return shown, labels[label]

    def change(self, card, label, is_for_all_types, **edit):
        shown, element = self.element(card, label)
        bases = {name: file["base"] for name, file in shown["files"].items()}
        edits = [{"file": element["file"], "number": element["number"], **edit}]
        return self.do("edit", card, bases=bases, edits=edits, is_for_all_types=is_for_all_types)

    def strokes(self):
        found = (self.element(card, "Frame")[1] for card in (SPELL, UNIT, TRAP))
        return [each["attributes"]["stroke"]["value"] for each in found]


@pytest.fixture
def designer():
    write_book(BOOK, Cards=CARDS)
    with previewing() as page:
        yield Designer(page)


def test_what_the_types_share_is_changed_once_and_all_of_it_can_be_undone(designer):
    designer.do("design", design="fantasy")
    designed = files()
    for card in (SPELL, UNIT):
        designer.do("own_layout", card, column="Type")
    designer.change(SPELL, "Cost", False, do="delete")
    designer.change(TRAP, "Frame", True, do="set", values={"stroke": "red"})
    assert designer.strokes() == ["red", "red", "red"]
    designer.change(UNIT, "Frame", False, do="set", values={"stroke": "green"})
    notice = designer.change(SPELL, "Frame", True, do="set", values={"stroke": "blue"})["notice"]
    assert designer.strokes() == ["blue", "green", "blue"] and "Unit" in notice
    assert cardgen("check", "--json").errors == []

    assert "cards-unit-front-old.xml" in designer.do("shared_layout", UNIT)["notice"]
    assert designer.strokes() == ["blue", "blue", "blue"]
    for _ in range(7):
        designer.do("undo")
    assert files() == designed


def test_a_theme_reaches_every_type_and_outlives_another_design(designer):
    designer.do("design", design="fantasy", palette="silver")
    designer.do("own_layout", column="Type")
    designer.do("theme", colors={"trim": "#123456"}, fonts={"title": "Orbitron"})
    for where in ({"card": SPELL}, {"card": TRAP}, {"side": "back"}):
        theme = designer.do("view", **where)["theme"]
        assert (theme["colors"]["trim"], theme["fonts"]["title"]) == ("#123456", "Orbitron")
    assert "no font" in refusal(designer.page.ask("/editor/theme", fonts={"title": "Nonesuch"}))
    designer.do("design", TRAP, design="cute")
    assert designer.do("design", TRAP, design="fantasy")["theme"]["colors"]["trim"] == "#123456"
    assert sorted(path.name for path in OWN.glob("*.toml")) == ["cards-fantasy.toml"]


def test_a_type_can_have_another_design_than_its_deck(designer):
    designer.do("design", design="fantasy")
    designer.do("own_layout", UNIT, column="Type")
    before = files()
    designer.do("design", UNIT, design="horror")
    changed = {name for name, data in files().items() if before.get(name) != data}
    assert changed == {str(OWN / "cards-unit-front.xml"), str(OWN / "cards-horror.toml")}
    assert cardgen("build", "--json").problems == []


def test_every_type_takes_a_design_and_an_earlier_layout_comes_back_after_a_restart(
    designer,
):
    designer.do("design", design="fantasy")
    designer.do("own_layout", UNIT, column="Type")
    designer.change(UNIT, "Frame", False, do="set", values={"stroke": "green"})
    mine = (OWN / "cards-unit-front.xml").read_bytes()
    assert "the Unit cards" in designer.do("design", design="cute")["notice"]
    designer.do("design", design="retro", is_for_all_types=True)
    themes = {designer.do("view", card)["theme"]["file"] for card in (SPELL, UNIT)}
    assert themes == {"duel/cards-retro.toml"}
    designer.do("shared_layout", UNIT)
    with previewing() as page:
        [earlier] = Designer(page).do("designs", UNIT, only="plain")["earlier"]
        shown = Designer(page).do("earlier_layout", UNIT, file=earlier["file"])
    assert (shown["problems"], (OWN / "cards-unit-front.xml").read_bytes()) == ([], mine)


def test_a_whole_earlier_look_comes_back_in_one_step(designer):
    designer.do("design", design="fantasy", palette="silver")
    designer.do("own_layout", UNIT, column="Type")
    designer.change(UNIT, "Frame", False, do="set", values={"stroke": "green"})
    designer.change(TRAP, "Frame", False, do="set", values={"stroke": "red"})
    mine = files()
    designer.do("design", design="horror", is_for_all_types=True)
    [earlier] = designer.do("designs", only="plain")["earlier"]
    designer.do("earlier_layout", file=earlier["file"], is_for_all_types=True)
    assert files() == mine


def test_a_design_can_be_chosen_again_when_its_theme_was_deleted(designer):
    designer.do("design", design="fantasy")
    (OWN / "cards-fantasy.toml").unlink()
    with previewing() as page:
        assert "no theme" in page.view()["problems"][0]["message"]
        assert Designer(page).do("designs", only="fantasy")["designs"]
        assert Designer(page).do("design", design="fantasy")["problems"] == []


def test_a_design_for_the_back_and_an_earlier_front_leave_the_rest_alone(designer):
    designer.do("design", design="blank")
    designer.page.edit(designer.page.view(), do="add", kind="label", room=[0, 0, 63, 88])
    designer.do("design", design="fantasy")
    box = (OWN / "cards-box.xml").read_bytes()
    designer.do("design", design="cute", side="back")
    back = (OWN / "cards-back.xml").read_bytes()
    designer.do("earlier_layout", file="duel/cards-front-old.xml")
    assert [(OWN / f"cards-{n}.xml").read_bytes() for n in ("box", "back")] == [box, back]
    assert cardgen("build", "--box", "--json").errors == []


def test_making_a_deck_round_leaves_a_types_own_layout_alone(designer):
    designer.do("design", design="fantasy")
    designer.do("own_layout", column="Type")
    designer.change(SPELL, "Frame", False, do="set", values={"stroke": "green"})
    mine = (OWN / "cards-spell-front.xml").read_bytes()
    designer.do("size", size="round 40", is_scaled=True)
    assert (OWN / "cards-spell-front.xml").read_bytes() == mine
    assert 'drawn-for="50 x 50"' in (OWN / "cards-front.xml").read_text()


def test_a_types_design_prints_a_column_that_the_type_fills_only_later(designer):
    set_cells("Cards", BOOK, C4=None, C5=None)
    with previewing() as page:
        Designer(page).do("own_layout", UNIT, column="Type")
        Designer(page).do("design", UNIT, design="retro")
    set_cells("Cards", BOOK, C4=77)
    assert "77" in text_of(cardgen("build", "--json").files["Cards"]["path"])


def test_a_renamed_column_goes_by_its_new_heading_and_can_be_typed_round(designer):
    designer.do("design", design="fantasy")
    edit(lambda book: book["Cards"].cell(1, 1, "Title"), BOOK)
    with previewing() as page:
        shown = page.view()
        [name] = (each for each in shown["elements"].values() if each["words"] == "[Title]")
        assert name["attributes"]["field"]["value"] == "Title"
        page.edit(shown, do="words", number=name["number"], words="*[Name]*!")
    assert "Lightning!" in text_of(cardgen("build", "--json").files["Cards"]["path"])


def test_a_panel_that_was_dragged_to_fill_the_card_fills_it_at_another_size(designer):
    room = [0, 0, 63, 88]
    shown = designer.do("design", design="blank")
    shown = designer.page.edit(shown, do="add", kind="panel", point=[30, 20], room=room).json()
    [panel] = shown["root"]["children"]
    designer.page.edit(
        shown, do="move", number=1, old=panel["frame"], new=[3, 3, 57, 82], room=room
    )
    [panel] = designer.do("size", size="tarot", is_scaled=True)["root"]["children"]
    assert panel["frame"] == pytest.approx([3.33, 3.33, 63.33, 113.33], abs=0.01)


def test_a_chosen_icon_outlives_more_suggestions_and_its_cards_new_name(designer):
    program("npm")
    designer.do("card_icon", UNIT, icon="game:fox-head")
    assert designer.do("suggest_icons")["icons"]["missing"] == 0
    assert "no icon" in refusal(designer.page.ask("/editor/card_icon", icon="game:nonesuch"))
    cardgen("build")
    edit(lambda book: book["Cards"].cell(4, 1, "Dire Hound"), BOOK)
    with previewing() as page:
        assert Designer(page).do("view", UNIT)["icons"]["own"] == "game:fox-head"


def test_a_column_dropped_on_a_question_takes_its_place_or_at_its_foot_joins_it(new_tab):
    rows = [["Question", "Answer", "Hint"], ["Which planet is red?", "Mars", None]]
    write_book(BOOK, Cards=[*rows, ["Which planet has rings?", "Saturn", None]])
    cardgen("init", ".", "--from", BOOK, "--design", "quiz")
    set_cells("Cards", BOOK, C2="A god of war")
    page = new_tab(1440, 900)
    with serving("preview") as server:
        page.goto(f"{server.address}edit")
        editor = Editor(page)
        editor.drag(editor.column("Hint"), (31, 50))
        assert "red?" not in text_of(cardgen("build", "--json").files["Cards"]["path"])
        editor.press("Control+z")
        editor.click(31, 50)
        box = page.locator(".mark.selected").bounding_box()
        page.get_by_role("button", name="Hint").hover()
        page.mouse.down()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.85, steps=4)
        page.mouse.up()
        editor.settle()
    text = text_of(cardgen("build", "--json").files["Cards"]["path"])
    assert "rings?" in text and "red?" in text and "god of war" in text


def test_a_new_column_on_every_type_reprints_only_the_cards_that_fill_it(designer, new_tab):
    designer.do("design", design="fantasy")
    designer.do("own_layout", UNIT, column="Type")
    before = build()
    set_cells("Cards", BOOK, E1="Speed", E2=7, E4=8)
    page = new_tab(1440, 900)
    page.goto(f"{designer.page.server.address}edit")
    editor = Editor(page)
    editor.drag(editor.column("Speed"), (53, 20))
    assert {name for names in changes_since(before).values() for name in names} == {
        "Lightning",
        "Wolf",
    }


def test_choosing_a_palette_icons_and_a_layout_for_a_type_in_the_page(new_tab, screenshot):
    program("npm")
    write_book(BOOK, Cards=CARDS)
    page = new_tab(1440, 900)
    with serving("preview") as server:
        page.goto(server.address)
        page.get_by_role("button", name="Edit layout").click()
        editor, designs = Editor(page), page.locator("#designs")
        editor.button("Suggest icons for 5 cards with no art", designs)
        expect(designs.get_by_role("button", name="Suggest icons")).to_have_count(0, **WAIT)
        editor.button("ember")
        expect(designs.get_by_role("button", name="ember")).to_have_attribute(
            "aria-pressed", "true", **WAIT
        )
        screenshot(page, "designs", full_page=False)
        editor.button("Fantasy")
        editor.button("Give Spell its own front")
        editor.layer("Cost").click()
        editor.press("Delete")
        editor.button("Every type")
        editor.click(31, 8)
        editor.type("Size", "11")
        page.locator("#icons .named").click()
        page.get_by_role("searchbox").fill("broad sword")
        editor.button("broadsword")
        expect(page.locator("#icons")).to_contain_text("broadsword", **WAIT)
        screenshot(page, "types", full_page=False)
        editor.button("Ornament")
        expect(page.get_by_role("button", name="harvest/wheat")).to_be_visible(**WAIT)
        screenshot(page, "shapes", full_page=False)
        editor.button("harvest/wheat")
        expect(editor.layer("wheat")).to_be_visible(**WAIT)
    decks, spells = ((OWN / f"cards-{n}front.xml").read_text() for n in ("", "spell-"))
    assert ('"Cost"' in decks, '"Cost"' in spells) == (True, False)
    assert all('font="title" size="11"' in layout for layout in (decks, spells))
    assert all('shape="harvest/wheat"' in layout for layout in (decks, spells))
    assert 'palette = "ember"' in (OWN / "cards-fantasy.toml").read_text()
    assert 'Lightning = "game:broadsword"' in (OWN / "cards-icons.toml").read_text()
