"""No edit loses another program's save, reaches another deck unasked, or blanks the card."""

import json
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from PIL import Image
from playwright.sync_api import expect

from cardgen.app import guarded_writes
from cardgen.app.project_files import Change, ProjectFiles
from cardgen.layout.editing.bindings import rebound, unbound
from cardgen.layout.editing.words import without_column
from tests.app.asking import png, previewing, refusal
from tests.app.editing import WAIT, Editor, drop_files
from tests.project.designer import BEASTS, BOOK, build, designed, edit, set_cells
from tests.support import cardgen, serving, text_of, write, write_book

FRONT = Path("layouts/pool/beasts-front.xml")
LAYOUT = """<card version="1" fill="cream">
  <text x="4" y="4" width="55" height="10" size="14">Hello</text>
  <text x="4" y="20.5" width="55" height="12" size="9.5">Worth {{ card.Points }}</text>
  <icon name="star" count="{{ card["Points"] }}" x="4" y="40" width="40" height="6"/>
  <text field="Text" x="4" y="50" width="30" height="9"/>
</card>
"""


def editions():
    return {name: file["edition"] for name, file in build().files.items() if name != "kit"}


@pytest.fixture
def tab(new_tab):
    return new_tab(1440, 900)


@pytest.mark.parametrize("is_in_place", [True, False])
@pytest.mark.parametrize("step", ["write_whole", "_moved", "_named"])
@pytest.mark.parametrize("is_before", [True, False])
def test_a_save_at_any_point_of_our_write_is_kept(monkeypatch, step, is_before, is_in_place):
    path, real, saves = write("a/front.xml", "old").absolute(), getattr(guarded_writes, step), [1]
    held = path.open("r+")

    def save():
        if saves and saves.pop():
            if is_in_place:
                held.write("theirs"), held.flush()
            else:
                write("theirs.tmp", "theirs").replace(path)

    def raced(*arguments):
        if is_before:
            save()
        result = real(*arguments)
        save()
        return result

    monkeypatch.setattr(guarded_writes, step, raced)
    with held:
        set_aside = guarded_writes.replace_unless_saved(path, b"old", b"ours")
    kept = [each for each in Path("a").absolute().iterdir() if each.read_text() == "theirs"]
    assert kept == (set_aside or [path]) and not list(Path("a").glob(".*"))


def test_words_that_were_changed_in_a_text_editor_outlast_the_caret(tab):
    write_book(BOOK, Beasts=BEASTS)
    write(FRONT, LAYOUT)
    with serving("preview") as server:
        tab.goto(f"{server.address}edit")
        editor = Editor(tab)
        editor.click(20, 9)
        words = tab.get_by_label("Words", exact=True)
        words.press("End")
        words.press_sequentially(" you")
        expect(editor.layer("Hello you")).to_be_visible(**WAIT)
        write(FRONT, FRONT.read_text().replace("Hello you", "Goodbye"))
        expect(words).to_have_value("Goodbye", **WAIT)
        editor.click(50, 80)
        editor.settle()
    assert "Goodbye" in FRONT.read_text()


def test_a_lost_column_marks_its_parts_and_one_click_mends_them(tab, screenshot):
    rows = [
        [*row[:2], worth, row[3]] for row, worth in zip(BEASTS, ("Worth", 1, 2, 1, 2), strict=True)
    ]
    write_book(BOOK, Beasts=rows)
    write(FRONT, LAYOUT)
    with serving("preview") as server:
        tab.goto(f"{server.address}edit")
        editor = Editor(tab)
        expect(tab.locator(".mark.wrong")).to_have_count(2)
        expect(editor.layer("Hello")).to_be_visible()
        screenshot(tab, "lost-column", full_page=False)
        editor.button("Print Worth there", tab.locator("#problems"))
        expect(tab.locator(".mark.wrong")).to_have_count(0)
    assert "Worth 2" in text_of(build().files["Beasts"]["path"])


def test_text_that_is_too_long_runs_over_on_the_stage():
    write_book(BOOK, Beasts=[BEASTS[0], ["Crab", "Shore", 1, "Far too long. " * 30]])
    write(FRONT, LAYOUT)
    with previewing() as page:
        shown = page.view()
        write("shown.png", "").write_bytes(page.client.get(shown["picture"]).content)
    picture = np.asarray(Image.open("shown.png").convert("L"))
    assert [each["message"].count("too long for") for each in shown["problems"]] == [1]
    assert picture[int(len(picture) * 0.7) :].min() < 100


def test_each_deck_keeps_its_own_picture_of_one_name(tab):
    write_book(BOOK, Beasts=BEASTS, Birds=BEASTS)
    for deck, color in (("beasts", "red"), ("birds", "blue"), ("again", "green")):
        write(f"layouts/pool/{deck}-back.xml", "<card/>")
        write(f"{deck}/back.png", "").write_bytes(png(color, (750, 1048)))
    with serving("preview") as server:
        for deck, folder in (("Beasts", "beasts"), ("Birds", "birds"), ("Birds", "again")):
            tab.goto(f"{server.address}edit?deck={deck}&side=back")
            Editor(tab)
            before = tab.locator("#picture").get_attribute("src")
            drop_files(tab, f"{folder}/back.png")
            expect(tab.locator("#picture")).not_to_have_attribute("src", before, **WAIT)
    build("--format", "png")
    backs = (Image.open(f"output/pool/png/{deck}/back.png") for deck in ("Beasts", "Birds"))
    assert [each.convert("RGB").getpixel((300, 500)) for each in backs] == [
        pytest.approx(color, abs=3) for color in ((255, 0, 0), (0, 128, 0))
    ]


@pytest.mark.parametrize("answer", ["Change only Beasts", "Change them all", "Cancel"])
@pytest.mark.parametrize("place", ["edit", "sheets"])
def test_an_edit_of_a_shared_design_asks_whom_it_is_for(tab, place, answer):
    write_book(BOOK, Beasts=BEASTS, Birds=BEASTS)
    write(FRONT, LAYOUT)
    write("cardgen.toml", '[decks.Birds]\nfront = "pool/beasts-front.xml"\n')
    before = editions()
    with serving("preview") as server:
        tab.goto(server.address + place)
        if place == "edit":
            editor = Editor(tab)
            editor.click(20, 9)
            tab.keyboard.press("Delete")
            editor.button(answer)
        else:
            tab.locator("body.started").wait_for()
            tab.get_by_label("Job of Text").select_option(label="Left off")
            tab.get_by_role("button", name=answer).click()
            if answer != "Cancel":
                expect(tab.locator("#notice")).to_contain_text("taken off the design", **WAIT)
    changed = {deck for deck, edition in editions().items() if edition != before[deck]}
    assert changed == {"Cancel": set(), "Change them all": {"Beasts", "Birds"}}.get(
        answer, {"Beasts"}
    )


def test_the_cards_say_why_a_column_is_left_off():
    book = openpyxl.load_workbook(write_book(BOOK, Beasts=BEASTS))
    book["Beasts"].column_dimensions["D"].hidden = True
    book.save(BOOK)
    with previewing() as page:
        assert "Left off: Text (hidden)." in page.text("/")


def test_the_automatic_card_and_a_shared_part_are_not_edited_by_the_way():
    cardgen("init", ".", "--game", "hollywood-rehash")
    write_book(BOOK, Beasts=BEASTS)
    talent = {"workbook": "hollywood-rehash", "deck": "talent"}
    with previewing() as page:

        def pictures():
            decks = ("talent", "scripts", "twists")
            views = [page.do("/editor/view", **talent | {"deck": each}) for each in decks]
            return [each["picture"] for each in (*views, page.do("/editor/view", workbook="pool"))]

        def edited(where, **change):
            files = page.do("/editor/view", **where)["files"]
            bases = {name: file["base"] for name, file in files.items()}
            return page.ask("/editor/edit", **where, bases=bases, edits=[change])

        before = pictures()
        plain = edited({"workbook": "pool"}, do="delete", file="plain/front.xml", number=1)
        assert "laid out automatically" in refusal(plain)
        elements = page.do("/editor/view", **talent)["elements"].values()
        banner = next(e for e in elements if e["file"] == "common/parts.xml" and e["tag"] == "box")
        change = {"do": "set", "number": banner["number"], "values": {"fill": "pink"}}
        question = edited(talent, **change, file=banner["file"]).json()["refusal"]["question"]
        assert "Scripts" in question["decks"] and pictures() == before
        copies = page.do("/editor/own_copy", **talent, files=question["files"])["copies"]
        assert pictures() == before
        assert edited(talent, **change, file=copies[banner["file"]]).is_success
        after = pictures()
        assert after[0] != before[0] and after[1:] == before[1:]

        rule = {"kind": "fixed", "value": "green"}
        layout = "hollywood-rehash/talent-front.xml"
        recolored = edited(talent, do="card color", file=layout, number=0, rule=rule).json()
        assert recolored["picture"] != after[0]


@pytest.mark.parametrize("other", ["poker sideways", "tarot", "mini"])
def test_another_size_and_back_is_as_it_was(other):
    write_book(BOOK, Beasts=BEASTS)
    write(FRONT, LAYOUT)
    with previewing() as page:
        page.do("/editor/size", size=other, is_scaled=True)
        assert FRONT.read_text() != LAYOUT
        page.do("/editor/size", size="poker", is_scaled=True)
    assert FRONT.read_text() == LAYOUT


def test_undo_shows_what_it_undid_and_outlasts_a_download():
    write_book(BOOK, Beasts=BEASTS, Birds=BEASTS)
    with previewing() as page:
        page.do("/editor/size", deck="Birds", size="tarot", is_scaled=True, selected=["a#1"])
        page.do("/editor/size", deck="Birds", size="mini", is_scaled=True)
        page.do("/editor/undo", deck="Birds")
        page.job(workbook="pool", kind="kit", paper="A4", sides="fold")
        assert page.view()["can_redo"]
        undone = page.do("/editor/undo", deck="Beasts")
        assert (undone["deck"], undone["selected"], undone["outline"]["width"]) == (
            "Birds",
            ["a#1"],
            63,
        )
        assert "Birds" in undone["notice"]
    assert 'paper = "a4"' in Path("cardgen.toml").read_text()


def test_in_half_a_screen_the_card_is_large_and_a_drag_is_true_when_zoomed(new_tab, screenshot):
    write_book(BOOK, Beasts=BEASTS)
    write(FRONT, LAYOUT)
    tab = new_tab(683, 740)
    with serving("preview") as server:
        for place in ("", "sheets", "editions", "playtests", "edit"):
            tab.goto(server.address + place)
            assert tab.evaluate("document.documentElement.scrollWidth") <= 683
        editor = Editor(tab)
        fitted = tab.locator("#card").bounding_box()["width"]
        assert fitted > 220
        editor.click(15, 54)
        editor.press("+", "+")
        assert tab.locator("#card").bounding_box()["width"] > 1.9 * fitted
        screenshot(tab, "half-screen", full_page=False)
        tab.keyboard.down("Alt")
        editor.drag((15, 54), (20, 64))
    moved = FRONT.read_text().splitlines()[4].split('"')
    assert [float(moved[3]), float(moved[5])] == pytest.approx([9, 60], abs=0.3)


def test_a_step_that_fails_half_way_is_taken_back_and_a_kill_loses_no_file(monkeypatch):
    one, other = (write(f"layouts/{name}.xml", "old").absolute() for name in "ab")
    files, real = ProjectFiles(Path.cwd(), lambda _: None), guarded_writes._moved

    def locked(path, target):
        if path == other:
            raise PermissionError
        return real(path, target)

    monkeypatch.setattr(guarded_writes, "_moved", locked)
    with pytest.raises(PermissionError):
        files.write(dict.fromkeys((one, other), Change(b"old", b"new")))
    assert (one.read_text(), other.read_text(), files.done) == ("old", "old", [])
    one.rename(one.with_name(".a.xml.0123abcd.old"))
    ProjectFiles(Path.cwd(), lambda _: None)
    assert one.read_text() == "old"


def test_a_shared_theme_is_asked_about_too():
    write_book(BOOK, Beasts=BEASTS, Birds=BEASTS)
    with previewing() as page:
        page.do("/editor/design", design="harvest")
        page.do("/editor/share")
        before, asked = editions(), {"colors": {"paper": "#ddeeff"}}
        question = page.ask("/editor/theme", **asked).json()["refusal"]["question"]
        page.do("/editor/own_copy", files=question["files"])
        page.do("/editor/theme", **asked)
    assert [deck for deck, edition in editions().items() if edition != before[deck]] == ["Beasts"]


STATS = [
    ["Name", "Range", "Reach", "Qty", "Text", "Height"],
    ["Crab", 3, "Far and wide", 7, "Walks sideways.", 11],
    ["Eel", 5, "Near at hand", 8, "Gives a shock.", 12],
]


@pytest.mark.parametrize("design", ["plain", "fantasy", "words"])
def test_a_label_goes_with_its_column_when_that_is_renamed_replaced_or_deleted(design):
    def cards():
        return text_of(build().files["Beasts"]["path"]).lower().replace("\xa0", " ")

    designed(STATS, design)
    assert "range 3" in cards()
    set_cells("Beasts", B1="Aim")
    assert "aim 3" in cards() and "range" not in cards()
    edit(lambda book: book["Beasts"].delete_cols(2))
    with previewing() as page:
        shown = page.view()
        assert shown["lacking_columns"] == ["Range"] and '"has_error": true' in json.dumps(shown)
        page.do("/editor/rebind", old="Range", new="Qty")
        assert "qty 7" in cards() and "aim" not in cards()
        page.do("/editor/undo")
        assert page.do("/editor/rebind", old="Range", new=None)["problems"] == []
    assert "height 11" in cards() and "walks sideways" in cards()
    assert not {"range", "aim", "qty", "?"} & set(cards().split())


def test_a_lost_column_can_be_taken_out_of_words_pips_colours_and_conditions():
    write_book(BOOK, Beasts=BEASTS)
    write(
        FRONT,
        """{% set color = {"1": "red"}.get(card["Gone"], "green") %}<card fill="{{ color }} 9%">
  <text y="4" height="9"><field name="Habitat"/> · <field name="Gone"/></text>
  <icon name="star" count="{{ card["Gone"] }}" y="14" height="6"/>
  {% if card["Gone"] | string %}<text y="24" height="9">With</text>{% endif %}
  {% if not card["Gone"] | string %}<text y="34" height="9">Without</text>{% endif %}
  <text y="44" height="9" color="{{ {"1": "red"}.get(card["Gone"], "blue") }}" field="Text"/>
</card>""",
    )
    with previewing() as page:
        page.do("/editor/rebind", old="Gone", new=None)
    assert "Gone" not in FRONT.read_text() and 'color="blue"' in FRONT.read_text()
    assert "Shore Without Walks sideways." in text_of(build().files["Beasts"]["path"])


def test_a_typed_label_is_not_left_beside_another_column():
    write_book(BOOK, Beasts=BEASTS)
    write(FRONT, '<card><text><b>Gone</b> <field name="Gone"/></text></card>')
    with previewing() as page:
        page.do("/editor/rebind", old="Gone", new="Points")
    assert "Points 3" in text_of(build().files["Beasts"]["path"])


def test_next_problem_waits_for_an_edit_that_is_on_its_way(tab):
    write_book(BOOK, Beasts=[*BEASTS[:4], ["Seal", "Shore", 4, "Claps twice, and once more."]])
    write(FRONT, '<card><text field="Text" x="4" y="4" width="50" height="3.6" size="9"/></card>')
    with serving("preview") as server:
        tab.goto(f"{server.address}edit")
        editor, held = Editor(tab), []
        editor.click(10, 6)
        tab.route("**/editor/edit", lambda route: held.append(route))
        width = tab.get_by_label("Width", exact=True)
        width.fill("19")
        width.press("Enter")
        tab.get_by_role("button", name="Next problem").click()
        held[0].continue_()
        expect(tab.locator("#which")).to_have_text("Seal, 4 of 4", **WAIT)


@pytest.mark.parametrize("is_under_sheet", [True, False])
def test_a_column_that_was_taken_off_stays_off_in_the_next_design(is_under_sheet):
    rows = [
        [*row, note]
        for row, note in zip(BEASTS, ["Uwagi", *[None] * 3, "Keep this dark."], strict=True)
    ]
    designed(rows, "harvest")
    assert "Keep this dark" in text_of(build().files["Beasts"]["path"])
    with previewing() as page:
        if is_under_sheet:
            page.do("/settings", workbook="pool", deck="Beasts", role="skip", column="Uwagi")
        else:
            page.do("/editor/rebind", old="Uwagi", new=None)
        for design in ("fantasy", "plain"):
            page.do("/editor/design", design=design)
            cards = text_of(build().files["Beasts"]["path"])
            assert "Claps twice" in cards and "dark" not in cards


def test_a_misspelt_column_among_typed_words_is_an_error():
    write_book(BOOK, Beasts=BEASTS)
    write(FRONT, '<card><text y="4" height="30">[old] Hello</text></card>')
    with previewing() as page:
        words = r"[old] [Pionts] \[x] [2]"
        shown = page.edit(page.view(), do="words", number=1, words=words).json()
        assert shown["lacking_columns"] == ["Pionts"]
        assert 'did you mean "Points"' in cardgen("build", "--json").errors[0]["hint"]
        page.do("/editor/rebind", old="Pionts", new="Points")
    assert "[old] 3 [x] [2]" in text_of(build().files["Beasts"]["path"])


@pytest.mark.parametrize(
    ("typed", "rest"),
    [
        ("*[Cost]* [Type]", "[Type]"),
        ("[Type] ([Cost])", "[Type]"),
        ("[Name], [Cost], [Type]", "[Name], [Type]"),
        ("[Type] · **[Cost heading]** [Cost] · [Name]", "[Type] · [Name]"),
        ("Pay [Cost] gold | [Type]", "[Type]"),
    ],
)
def test_words_close_up_where_a_column_was(typed, rest):
    assert without_column(typed, "Cost", ["Name", "Cost", "Type"]) == rest


def test_a_layout_without_a_column_is_as_if_that_were_blank():
    layout = """<card><icon name="{{ card.Cost }}"/><text>Play this card.Cost is paid</text>
{% if card["Cost"] == "" %}<text>Free</text>{% endif %}
{% if card["Cost"] != "" %}<text>Dear</text>{% endif %}</card>"""
    left = "<card><text>Play this card.Cost is paid</text>\n<text>Free</text>\n</card>"
    assert unbound(layout, "Cost", ["Name"]) == left
    assert "this card.Cost is" in rebound(layout, "Cost", "Power")
