import io

import httpx
from PIL import Image
from playwright.sync_api import expect

from cardgen.preview.state import Preview
from cardgen.project.folder import Project
from tests.support import Book, codes_in, serving, symbols, write

DRAWN = "() => [...document.images].slice(0, 12).every((picture) => picture.naturalWidth)"
WAIT = {"timeout": 30_000}


def test_the_page_follows_saves_and_outlives_broken_ones(chromium, screenshot):
    book = Book()
    page = chromium().new_page(viewport={"width": 1360, "height": 860})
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
        expect(talent.first.locator(".problem")).to_contain_text(
            "War for Thomas Hanks is 7", **WAIT
        )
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
        expect(page.get_by_role("dialog")).to_be_visible()


def test_a_workbook_that_goes_away_and_comes_back(folder):
    book = Book().keep("Talent", 3)
    gallery = Preview(Project(folder), [])
    gallery.redraw(set())
    book.path.unlink()
    gallery.redraw({book.path.resolve()})
    assert "no workbook" in gallery.showing.problems[0].message
    book.save()
    gallery.redraw({book.path.resolve()})
    assert not gallery.showing.problems
    assert not any(
        card.is_changed for game in gallery.showing.games.values() for card in game.cards
    )


def test_other_sites_cannot_read_the_preview():
    with serving("preview") as server:
        assert httpx.get(server.root).status_code == 200
        assert httpx.get(server.root, headers={"host": "evil.example"}).status_code == 403


def test_a_save_that_arrives_twice_keeps_its_changed_card(folder):
    book, gallery = Book().keep("Talent", 3), Preview(Project(folder), [])
    gallery.redraw(set())
    book.set("Talent", 3, "Known For", "Key Largo")
    for _ in range(2):
        gallery.redraw({book.path.resolve()})
    [game] = gallery.showing.games.values()
    assert [card.id for card in game.cards if card.is_changed] == ["A02"]
