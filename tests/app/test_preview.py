import asyncio
import io
import shutil
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from PIL import Image
from playwright.sync_api import expect

from cardgen import Project
from cardgen.app.routes import ProjectApp
from cardgen.app.state import Preview
from tests.support import Book, codes_in, read_workbook, serving, symbols, write

DRAWN = (
    "() => [...document.querySelectorAll('section img')].slice(0, 6).every((p) => p.naturalWidth)"
)
WAIT = {"timeout": 30_000}


def test_the_page_follows_saves_and_outlives_broken_ones(new_tab, screenshot):
    book = Book()
    page = new_tab(1360, 860)
    with serving("preview") as server:
        page.goto(server.address)
        talent = page.locator("[data-deck$=Talent] article:visible")
        expect(talent).to_have_count(108)
        page.wait_for_function(DRAWN)
        screenshot(page, "preview", full_page=False)

        book.set("Talent", "Tom Hanks", "Name", "Thomas Hanks")
        changed = page.locator(".recent article")
        expect(changed).to_have_text("Thomas Hanks A16", **WAIT)
        picture = httpx.get(server.root + changed.locator("img").first.get_attribute("src"))
        [code] = symbols(Image.open(io.BytesIO(picture.content)))
        assert code.text == codes_in(book.path)["Thomas Hanks"]

        book.set("Talent", "Thomas Hanks", "War", 7)
        expect(talent.nth(15).locator(".problem")).to_contain_text("Thomas Hanks is 7", **WAIT)
        expect(page.locator("#problems")).to_be_in_viewport()
        page.get_by_label("Cut lines").check()
        page.wait_for_function(DRAWN)
        screenshot(page, "preview-problem", full_page=False)

        book.path.write_bytes(book.path.read_bytes()[:4000])
        expect(page.locator("main")).to_contain_text("only partly saved", **WAIT)
        expect(talent).to_have_count(108)

        book.set("Talent", "Thomas Hanks", "War", 5)
        layout = write("layouts/hollywood-rehash/twist-back.xml", "<card>\n{% if %}</card>")
        expect(page.locator("main")).to_contain_text("twist-back.xml, line 2", **WAIT)
        layout.unlink()
        expect(page.get_by_role("status")).to_have_text("No problems", **WAIT)

        page.get_by_label("Search").fill("timothee")
        expect(talent).to_have_count(1)
        face = talent.locator(".face").first
        before = face.bounding_box()["width"]
        page.get_by_label("Zoom").fill("6")
        assert face.bounding_box()["width"] == 2 * before
        face.click()
        enlarged = page.get_by_role("dialog").locator("img")
        expect(enlarged).to_have_count(2)
        old = enlarged.last.get_attribute("src")
        book.set("Talent", "Timothée Chalamet", "War", 1)
        expect(enlarged.last).not_to_have_attribute("src", old, **WAIT)
        screenshot(page, "preview-enlarged", full_page=False)
        page.get_by_role("button", name="Close").click()

        label = next(c.label for c in read_workbook(book.path).decks["talent"].cards)
        for words in (label, "O'Connor"):
            book.set("Talent", 4, "Name", "Donald O’Connor")
            page.get_by_label("Search").fill(words)
            expect(talent).to_have_count(1, **WAIT)


def test_few_pictures_load_at_first_and_an_edit_moves_nothing(new_tab):
    book, page = Book(), new_tab(1360, 860)
    with serving("preview", book.path, "--deck", "talent") as server:
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(server.address)
        page.wait_for_function(DRAWN)
        assert sum("/faces/" in address for address in asked) < 60
        expect(page.locator("section")).to_have_count(1)
        page.evaluate("document.fonts.ready")
        card = page.locator("section article").nth(40)
        card.scroll_into_view_if_needed()
        before, height = card.bounding_box(), page.evaluate("document.body.scrollHeight")
        book.path.write_bytes(book.path.read_bytes()[:4000])
        expect(page.locator("main")).to_contain_text("at its last good save", **WAIT)
        assert page.evaluate("document.body.scrollHeight") == height
        book.set("Talent", 42, "Known For", "Something else")
        expect(card).to_have_class("changed", **WAIT)
        assert card.bounding_box() == before

        shutil.copytree("spreadsheets", "backup")
        shutil.rmtree("spreadsheets")
        shutil.move("backup", "spreadsheets")
        page.wait_for_timeout(700)
        book.set("Talent", 2, "War", 9)
        expect(page.get_by_role("status")).to_have_text("1 problem", **WAIT)


def test_a_workbook_that_goes_away_and_comes_back(folder):
    book = Book().keep("Talent", 3)
    gallery = Preview(Project(folder), [])
    assert gallery.showing.games
    book.path.unlink()
    gallery.saved({book.path.resolve()})
    assert "no workbook" in gallery.showing.problems[0].message
    book.save()
    gallery.saved({book.path.resolve()})
    assert not gallery.showing.problems
    assert not any(
        card.is_changed for game in gallery.showing.games.values() for card in game.cards
    )


def test_other_sites_cannot_read_the_preview():
    write("spreadsheets/a.csv", "Name\nAnt\n")
    with serving("preview") as server:
        assert httpx.get(server.root, timeout=60).status_code == 200
        assert httpx.get(server.root, headers={"host": "evil.example"}).status_code == 403


def test_a_save_that_arrives_twice_keeps_its_changed_card(folder):
    book, gallery = Book().keep("Talent", 3), Preview(Project(folder), [])
    assert gallery.showing.games
    book.set("Talent", 3, "Known For", "Key Largo")
    for _ in range(2):
        gallery.saved({book.path.resolve()})
        [game] = gallery.showing.games.values()
    assert [card.id for card in game.cards if card.is_changed] == ["A02"]


@pytest.mark.parametrize("address", ["/", "/sheets", "/editions", "/playtests"])
def test_a_page_that_a_save_overtakes_knows_that_it_is_behind(folder, address):
    class SavedMeanwhile(Preview):
        def workbooks(self):
            self.saved(set())
            return super().workbooks()

    write("spreadsheets/a.csv", "Name,Text\nAnt,Digs.")
    preview = SavedMeanwhile(Project(folder), [])
    before = preview.version
    client = httpx.AsyncClient(transport=httpx.ASGITransport(ProjectApp(preview)))
    with ThreadPoolExecutor() as pool:  # Playwright may have an event loop in this thread.
        page = pool.submit(asyncio.run, client.get(f"http://127.0.0.1{address}")).result().text
    assert preview.version != before and f'data-version="{before}"' in page
