"""The whole loop in the page: the sheet, the cards, editions and playtests."""

import json
import re
import zipfile
from pathlib import Path

import httpx
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.app.asking import Page, png, previewing, refusal
from tests.app.editing import WAIT, drop_files
from tests.project.designer import BEASTS, BOOK, build, scored, set_cells
from tests.support import cardgen, serving, text_of, write, write_book

DECK = {"workbook": "pool", "deck": "Beasts"}


@pytest.fixture
def page():
    write_book(BOOK, Beasts=BEASTS)
    with previewing() as page:
        yield page


def test_undo_takes_back_a_printers_reading_before_a_row_that_was_left_out(page):
    page.do("/settings", **DECK, row=3, print=False)
    without_the_row = Path("cardgen.toml").read_text()
    page.do("/printer", offset_x="1,5", offset_y="0", margin="6.4")
    assert "offset_x = 1.5" in Path("cardgen.toml").read_text()
    assert page.do("/undo")["notice"] == "Undone: the printer's readings."
    assert Path("cardgen.toml").read_text() == without_the_row
    assert "leaving out row 3" in page.do("/undo")["notice"]


def test_a_row_is_skipped_and_taken_back_wherever_it_moves(page):
    page.do("/settings", **DECK, row=3, print=False)
    write_book(BOOK, Beasts=[BEASTS[0], *BEASTS[:0:-1]])
    assert "Eel" not in text_of(build().files["Beasts"]["path"])
    page.do("/settings", **DECK, row=4, print=True)
    assert build().files["Beasts"]["cards"] == 4
    assert "rows" not in Path("cardgen.toml").read_text()


def test_a_decks_kind_size_and_backs_are_set_and_a_wrong_one_is_refused(page):
    assert "meeple" in refusal(page.ask("/settings", **DECK, setting="Kind", value="meeple"))
    page.do("/settings", **DECK, setting="Back", value="none")
    assert build().files["Beasts"]["pages"] == 1
    page.do("/settings", **DECK, setting="Back", value="")
    assert build().files["Beasts"]["pages"] == 2
    page.do("/settings", **DECK, setting="Kind", value="standee")
    page.do("/editor/size", **DECK, size="40 x 60", is_scaled=True)
    assert "4 standees" in page.text("/sheets")
    gone = page.ask("/editor/size", workbook="pool", deck="Gone", size="tarot", is_scaled=True)
    assert "Gone has gone" in refusal(gone)


def test_there_is_a_way_back_from_no_sheet_no_workbook_and_another_ending(page):
    page.text("/")
    page.do("/settings", **DECK, print=False)
    assert all("Print it as cards" in page.text(place) for place in ("/", "/sheets"))
    page.do("/settings", **DECK, print=True)
    assert page.send("pool.csv", b"Name,Cost\nNewt,1\nToad,2\n", "/sheet").is_success
    assert "Newt" in page.text("/") and "Crab" not in page.text("/")
    page.do("/remove", workbook="pool")
    assert "Bring back pool.xlsx" in page.text("/sheets")
    assert all(page.text(place) for place in ("/", "/editions", "/playtests"))
    page.do("/start", replaced="pool-old.xlsx")
    assert "Crab" in page.text("/") and "Bring back pool.csv" in page.text("/sheets")


def test_each_card_has_its_own_warning_and_no_hint_names_an_option(page):
    rows = [["Name", "Art", "Text"], ["Crab", "crab.png", "**Run.**"], ["Eel", "eel.png", "Go."]]
    write_book("elsewhere.xlsx", Beasts=[*rows, ["Gull", None, "Far too long. " * 400]])
    page.send("pool.xlsx", Path("elsewhere.xlsx").read_bytes(), "/sheet")
    shown = page.text("/")
    assert re.search(r"Eel Warning: [^:]*eel.png", shown)
    assert "too long" in shown and "Obey" in shown and not re.search("--[a-z]|`", shown)


def test_options_that_the_form_hides_have_no_effect(page):
    def pictures(**hidden):
        [file] = page.job(workbook="pool", kind="png", **hidden)["files"]
        with zipfile.ZipFile(file["path"]) as archive:
            return {name: archive.read(name) for name in archive.namelist() if ".png" in name}

    assert pictures(low_ink="on", box="on", name="v1", sides="no-backs", only=["Eel"]) == pictures()


def test_editions_are_named_compared_and_withdrawn_and_comparing_prints_nothing(page):
    first = build().files["kit"]["edition"]
    page.do("/editions/name", edition=first, name="Tuesday", note="Crabs are new.")
    page.send("pool.xlsx", changed(C3=9), "/sheet")
    assert "Eel: Points 5 → 9" in page.text(f"/editions?since={first}")
    assert len({each["edition"] for each in kits()}) == 1
    second = build().files["kit"]["edition"]
    assert "No card has changed" in page.text(f"/editions?since={second}")
    assert "9 → 5" in page.text(f"/editions?since={second}&until={first}")
    assert "Tuesday" in refusal(page.ask("/editions/name", edition=second, name="tuesday"))
    page.do("/editions/withdraw", edition=first)
    assert [each["name"] for each in kits()] == [None, None]
    assert "NOSUCH" in page.text("/editions?since=NOSUCH")


def changed(**cells):
    set_cells("Beasts", write_book("elsewhere.xlsx", Beasts=BEASTS), **cells)
    return Path("elsewhere.xlsx").read_bytes()


def kits():
    return [
        each for each in cardgen("editions", "--json").json["editions"] if each["deck"] == "kit"
    ]


def test_the_referee_starts_and_stops_and_the_bots_play():
    scored([[*row, qty] for row, qty in zip(BEASTS, ("Qty", 9, 9, 9, 9), strict=True)])
    build()
    with (
        serving("preview", "--host", "127.0.0.1") as server,
        httpx.Client(base_url=server.root, timeout=60) as client,
    ):
        page = Page(server, client)
        page.do("/playtests/referee", workbook="pool", for_phones="on")
        address = re.search(r'href="(http://127[^"]+)"', client.get("/playtests").text)[1]
        assert httpx.get(address.partition("?")[0]).status_code == 403
        assert "Join" in httpx.get(address, follow_redirects=True).text
        page.do("/playtests/stop")
        assert "Start the referee" in page.text("/playtests")
        job = page.job("/playtests/bots", workbook="pool", games=20)
    assert "20" in Path(job["files"][0]["path"]).read_text("utf-8") and job["problems"] == []


def test_a_players_note_is_shown_beside_its_card(page):
    edition = build("--as", "v1").files["kit"]["edition"]
    note = {"id": "a", "at": 1, "changed": 1, "kind": "card", "name": "Eel", "card": "Beasts/eel"}
    note |= {"workbook": "pool", "edition": edition, "text": "Far too strong."}
    sent = {"cardgen playtest": 2, "games": [], "remarks": [], "notes": [note]}
    assert "not a playtest" in refusal(page.send("a.txt", b"Hello", "/playtests/add"))
    for _ in range(2):
        assert page.send("a.txt", json.dumps(sent).encode(), "/playtests/add").is_success
    shown = page.client.get("/playtests").text
    assert shown.count("Far too strong") == 1 and 'alt="Eel, as it is today"' in shown


def test_cards_are_picked_art_is_dropped_and_the_table_is_marked(new_tab, screenshot):
    rows = [["Name", "Art", "Text"], ["Crab", "crab.png", "One."], ["Crab", None, "Two."]]
    write("IMG_1.png", "").write_bytes(png("red"))
    write_book(BOOK, Beasts=[*rows, ["Eel", None, "Three."]])
    tab = new_tab(1280, 860)
    with serving("preview") as server:
        tab.goto(server.address)
        tab.locator("summary").click()
        box = tab.locator("[data-art]").bounding_box()
        drop_files(tab, "IMG_1.png", at=(box["x"] + 9, box["y"] + 9))
        expect(tab.locator("#status")).to_have_text("No problems", **WAIT)
        tab.get_by_label("Pick Crab").last.check()
        tab.get_by_role("button", name="Print 1 picked").click()
        with tab.expect_download(**WAIT) as download:
            tab.get_by_role("button", name="Build").click()
        expect(tab.locator("#job")).to_contain_text("Actual size")
        printed = text_of(download.value.path())
        assert ("One." in printed, "Two." in printed, "Three." in printed) == (False, True, False)

        tab.goto(f"{server.address}sheets")
        tab.get_by_role("button", name="Mark the table").click()
        for cell in ("A1", "B3"):
            tab.locator(f"#{cell}").click()
        expect(tab.locator("tbody :checked")).to_have_count(2, **WAIT)
        screenshot(tab, "sheet")
        tab.get_by_role("button", name="Download").click()
        expect(tab.get_by_role("radio", name="Picked")).to_be_disabled()
        server.process.kill()
        tab.get_by_role("button", name="Build").click()
        expect(tab.locator("#notice")).to_contain_text("has stopped", **WAIT)
        expect(tab.locator("progress")).to_have_count(0)


def test_a_click_never_does_more_or_less_than_it_says(page):
    write_book("elsewhere.xlsx", Beasts=[*BEASTS, ["Crab", "Deep", 9, "Larger."]])
    page.send("pool (1).xlsx", Path("elsewhere.xlsx").read_bytes(), "/sheet")
    assert "2 rows are called" in refusal(page.ask("/settings", **DECK, row=2, print=False))
    edition = build("--as", "v1").files["kit"]["edition"]
    assert "still has its name" in refusal(page.ask("/editions/name", edition=edition, name=" "))


def test_a_picture_in_another_folder_is_not_taken_for_a_missing_one(page):
    write_book(BOOK, Beasts=[["Name", "Art"], ["Hero", "good/a.png"], ["Villain", "bad/a.png"]])
    page.send("Art/good/a.png", png("red"), "/art")
    assert [each["cell"] for each in build().problems] == ["B3"]


def test_a_title_is_typed_in_the_page_and_follows_a_renamed_workbook(page):
    page.do("/title", workbook="pool", title="Rock Pool")
    BOOK.rename(BOOK.with_name("pool v2.xlsx"))
    assert "Rock Pool" in text_of(build().files["kit"]["path"])


def test_a_dropped_picture_may_have_another_ending_and_can_be_taken_back(page):
    write_book(BOOK, Beasts=[["Name", "Art"], ["Crab", "crab.svg"], ["Eel", "eel.svg"]])
    page.send("Art/crab.png", png("red"), "/art")
    assert [each["cells"] for each in build().problems] == [["B3"]]
    page.do("/undo")
    assert [each["cells"] for each in build().problems] == [["B2", "B3"]]


def test_an_editions_lines_are_saved_by_leaving_them(page, new_tab):
    build("--as", "v1")
    tab = new_tab()
    tab.goto(f"{page.server.address}editions")
    tab.get_by_label("Your own lines").first.fill("Crabs are new.")
    tab.get_by_role("button", name="Compare").click()
    expect(tab.locator("main")).to_contain_text("No card has changed", **WAIT)
    expect(tab.get_by_label("Your own lines").first).to_have_value("Crabs are new.")
    assert [each["note"] for each in kits()] == ["Crabs are new."]


@pytest.mark.parametrize("builds_between", [True, False])
def test_a_card_that_was_left_out_stays_out_under_a_new_name(builds_between):
    def printed():
        return text_of(build().files["Beasts"]["path"])

    write_book(BOOK, Beasts=BEASTS)
    with previewing() as page:
        page.do("/settings", workbook="pool", deck="Beasts", row=3, print=False)
        assert not builds_between or "shock" not in printed()
        for name in ("Secret Eel", "Moray"):
            set_cells("Beasts", A3=name)
            assert "shock" not in printed() and build().problems == []
        page.do("/settings", workbook="pool", deck="Beasts", row=3, print=True)
        assert "Moray" in printed()
        page.do("/settings", workbook="pool", deck="Beasts", row=3, print=False)
    set_cells("Beasts", A3="Wolf", B3="Wood", C3=9, D3="Howls.")
    [error] = cardgen("publish", "--json").errors
    assert "no one row is called" in error["message"]
    with previewing() as page:
        assert "Wolf" in error["fixes"][0]["label"]
        page.do("/fix", **error["fixes"][0])
    assert "Howls" not in printed() and build().problems == []


PLACES = [
    ["Type", "Kind", "Title", "Text"],
    ["Building", "Tower", "Belfry", "Holds the bells."],
    ["Building", "Other", "Crack", None],
    ["Building", "Other", "Scrawl", "Left by a passer-by."],
    ["Building", "Other", "Puddle", None],
]


@pytest.mark.parametrize("row", [2, 3, 4])
def test_a_card_stays_out_under_a_new_name_that_is_not_in_the_first_column(row):
    write_book(BOOK, Places=PLACES)
    with previewing() as page:
        page.do("/settings", workbook="pool", deck="Places", row=row, print=False)
        assert page.do("/editor/undo", workbook="pool")["notice"] == (
            f"Undone: leaving out row {row} of Places, under Sheet."
        )
        assert (
            f"Redone: leaving out row {row}" in page.do("/editor/redo", workbook="pool")["notice"]
        )
    set_cells("Places", **{f"C{row}": "Secret"})
    result = build()
    assert (result.files["Places"]["cards"], result.problems) == (3, [])
    assert "Secret" not in text_of(result.files["Places"]["path"])


def test_a_renamed_card_is_not_taken_for_a_deleted_one_that_was_left_out():
    write_book(BOOK, Places=PLACES)
    write("cardgen.toml", '[decks.Places]\nskip_rows = ["Crack"]\n')
    build()
    write_book(BOOK, Places=[*PLACES[:2], PLACES[3], ["Building", "Other", "Pond"]])
    assert "Pond" in text_of(build().files["Places"]["path"])


def test_of_a_dropped_picture_and_the_designers_own_the_newer_prints():
    def color():
        result = build("--format", "png")
        picture = Image.open("output/pool/png/Beasts/Crab-front.png").convert("RGB")
        return picture.getpixel((370, 400)), [each["message"][:23] for each in result.problems]

    write_book(BOOK, Beasts=[["Name", "Art"], ["Crab", "crab.png"], ["Eel", None]])
    write("layouts/pool/beasts-front.xml", '<card><image field="Art" fit="cover"/></card>')
    with previewing() as page:
        page.send("crab.png", png("red"), "/art")
    assert color() == ((255, 0, 0), [])
    write("spreadsheets/art/crab.png", "").write_bytes(png("blue"))
    assert color() == ((0, 0, 255), ["two pictures are called"])
