"""Correcting how a sheet was read, in the page. Each step can be taken back."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from cardgen import Project
from cardgen.app import routes, sheet_routes
from cardgen.app.state import Preview
from tests.app.asking import previewing
from tests.project.designer import BEASTS, BOOK, build, rename_tab, set_cells
from tests.support import serving, write_book

ROWS = [["Name", "Cost, gold", "Cost", "Text"], ["Ant", 1, 3, "Digs."], ["Bee", 2, 4, "Stings."]]
WAIT = {"timeout": 30_000}


@pytest.fixture
def page():
    write_book(BOOK, Sheet1=ROWS)
    write_book("spreadsheets/reef.xlsx", Sheet1=[["Name", "Cost"], ["Eel", 9]])
    with previewing() as page:
        page.correct = lambda **change: page.ask(
            "/settings", workbook="pool", deck="Sheet1", **change
        )
        yield page


def reading():
    return build("pool").json["readings"][0]


def test_only_one_workbook_changes(page):
    page.correct(role="copies", column="Cost")
    page.ask("/editor/size", workbook="pool", size="tarot", is_scaled=True)
    assert [file["cards"] for file in build().json["files"]] == [7, 7, 1, 1]
    assert page.ask("/editor/view", workbook="reef").json()["outline"]["width"] == 63


def test_columns_are_unticked_ticked_and_deleted_in_any_order(page):
    for column in ("Cost, gold", "Text", "Name"):
        page.correct(role="skip", column=column)
    assert reading()["printed"] == ["Cost"]
    page.correct(role="show", column="Name")
    assert reading()["name"] == "Name"
    page.correct(role="name", column="Text")
    page.correct(role="skip", column="Text")
    page.correct(role="name", column="Name")
    write_book(BOOK, Sheet1=[row[:3] for row in ROWS])
    assert (reading()["name"], reading()["printed"]) == ("Name", ["Name", "Cost"])


def test_a_design_decides_what_prints_and_follows_its_tab(page):
    page.ask("/editor/design", workbook="pool", design="creature")
    assert "taken off the design" in page.correct(role="skip", column="Text").text
    assert build("pool").json["readings"][0]["printed"] == ROWS[0][:3]
    rename_tab("Sheet1", "Bugs")
    set_cells("Bugs", E1="Ability", E2="Bite")
    assert [each["cell"] for each in build("pool").problems] == ["E1"]


def test_a_fix_is_one_click_and_so_is_taking_it_back(new_tab, screenshot):
    write_book(BOOK, Beasts=[*BEASTS, [], ["Token", "Value"], ["Gold", 5], ["Wood", 1]])
    page = new_tab(1360, 860)
    with serving("preview") as server:
        page.goto(server.address)
        screenshot(page, "fixes", full_page=False)
        page.get_by_role("button", name="Print each table as a deck").last.click()
        expect(page.locator("section article")).to_have_count(6, **WAIT)
        expect(page.locator("#status")).to_have_text("No problems")
        page.get_by_role("button", name="Undo the last setting").click()
        expect(page.locator("section article")).to_have_count(4, **WAIT)
        assert "cardgen.toml" not in page.locator("main").inner_text()


def test_cells_are_typed_mistyped_and_taken_back(new_tab, screenshot):
    write_book(BOOK, Beasts=BEASTS)
    page = new_tab(1360, 860)
    with serving("preview") as server:
        page.goto(f"{server.address}sheets")
        field, cards = page.get_by_label("Cells", exact=True), page.locator("tbody :checked")
        for typed, shown in (("the top", "not a range of cells"), ("a1:d3", "outside its Cells")):
            field.fill(typed)
            field.press("Enter")
            expect(page.locator("body")).to_contain_text(shown, **WAIT)
        expect(cards).to_have_count(2)
        screenshot(page, "cells", full_page=False)
        page.get_by_role("button", name="Undo the last setting").click()
        expect(cards).to_have_count(4, **WAIT)
        expect(field).to_have_value("")


def test_only_a_request_that_can_not_be_decoded_is_the_users_fault(monkeypatch, caplog):
    write_book(BOOK, Sheet1=ROWS)
    app = httpx.ASGITransport(routes.ProjectApp(Preview(Project(Path.cwd()), [])))

    async def post(asked):
        async with httpx.AsyncClient(transport=app, base_url="http://127.0.0.1") as client:
            token = re.search('"token" content="([^"]+)', (await client.get("/edit")).text)[1]
            return await client.post("/settings", json=asked, headers={"x-token": token})

    def ask(**asked):
        # Playwright keeps an event loop running in this thread.
        with ThreadPoolExecutor() as pool:
            return pool.submit(asyncio.run, post(asked)).result()

    assert ask(workbook="pool", deck="Sheet1", role="nmae").status_code == 400
    assert caplog.records == []
    monkeypatch.setattr(sheet_routes, "corrected_settings", lambda *_: {}["a bug"])
    reply = ask(workbook="pool", deck="Sheet1", role="name", column="Text")
    assert (reply.status_code, "fault in cardgen" in reply.text) == (500, True)
    assert [each.exc_info[0] for each in caplog.records] == [KeyError]
