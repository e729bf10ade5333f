"""The app: its home screen, its projects, and starting and quitting."""

import json
import re
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.app.asking import Page, png, refusal
from tests.app.editing import WAIT, drop_files
from tests.project.designer import BEASTS, set_cells
from tests.support import COMMAND, cardgen, serving, text_of, write, write_book

SHEET = Path("Games/Pond/pool.xlsx")
ART = [[*row, art] for row, art in zip(BEASTS, ("Art", "crab.png", "", "", ""), strict=True)]


@pytest.fixture(autouse=True)
def user(folder, monkeypatch):
    for name in ("XDG_DATA_HOME", "XDG_DOCUMENTS_DIR"):
        monkeypatch.setenv(name, str(folder / name[4:8].lower()))


@contextmanager
def app():
    with (
        serving("app", "--no-open", "--host", "127.0.0.1") as server,
        httpx.Client(base_url=server.root, timeout=60, follow_redirects=True) as client,
    ):
        yield Page(server, client)


def go_home(page):
    page.client.headers["x-token"] = re.search(
        '"token" content="([^"]+)', page.client.get("/home").text
    )[1]


def enter(page, path, **asked):
    go_home(page)
    page.client.headers["x-token"] = page.do(path, **asked)["token"]


def test_a_sheet_stays_where_it_is_and_is_there_after_a_restart(folder):
    write_book(SHEET, Beasts=ART)
    write_book(SHEET.with_name("budget.xlsx"), Costs=[["Item", "Price"], ["Glue", 4]])
    write(SHEET.with_name("Card Art") / "notes.txt", "")
    with app() as page:
        enter(page, "/home/open", folder=str(folder / SHEET.parent), sheet="pool.xlsx")
        assert "1 picture is missing" in page.text("/") and "Glue" not in page.text("/")
        (SHEET.with_name("Card Art") / "crab.png").write_bytes(png("red"))
        assert any("missing" not in page.text("/") or time.sleep(0.05) for _ in range(600))
    set_cells("Beasts", SHEET, A2="Lobster")
    with app() as page:
        assert "Pond" in page.text("/home")
        enter(page, "/home/open", folder=str(folder / SHEET.parent))
        assert "Lobster" in page.text("/") and "Glue" not in page.text("/")
        kit = page.job(workbook="pool", kind="kit")["files"][0]["path"]
    assert "Lobster" in text_of(SHEET.parent / kit)
    assert [path.name for path in Path("Games").rglob("*.xlsx")].count("pool.xlsx") == 1


def test_a_second_start_finds_the_first_and_quit_ends_it():
    with app() as page:
        second = subprocess.run([*COMMAND, "app", "--no-open"], capture_output=True, text=True)
        assert f"running already, at {page.server.address}" in second.stdout
        enter(page, "/home/start", game="tide-pool")
        page.do("/quit")
        assert page.server.process.wait(30) == 0
    with app() as page:
        assert "Tide Pool" in page.text("/home")


def test_a_tab_of_the_project_before_can_change_nothing_of_this_one():
    with app() as page:
        enter(page, "/home/start", game="tide-pool")
        old = dict(page.client.headers), page.client.get("/version").headers["x-run"]
        enter(page, "/home/start", game="tide-pool")
        assert page.client.get("/version").headers["x-run"] != old[1]
        assert page.client.post("/editor/no_back", json={}, headers=old[0]).status_code == 403
    assert sorted(path.name for path in Path("docu/cardgen").iterdir()) == [
        "Tide Pool",
        "Tide Pool 2",
    ]


def test_only_the_page_may_list_or_open_a_folder_and_it_is_told_only_names(folder):
    write_book(SHEET, Beasts=BEASTS)
    write(SHEET.with_name("diary.txt"), "Private")
    asked = {"folder": str(folder / SHEET.parent)}
    with app() as page:
        for path in ("/home/folder", "/home/open"):
            assert httpx.post(page.server.root + path, json=asked).status_code == 403
            foreign = page.client.post(path, json=asked, headers={"origin": "http://other.test"})
            assert foreign.status_code == 403
        listed = page.do("/home/folder", **asked)
        assert listed["sheets"] == ["pool.xlsx"] and "diary" not in json.dumps(listed)
        assert "no longer there" in refusal(page.ask("/home/open", **asked, sheet="../a.xlsx"))
        assert "no folder" in refusal(page.ask("/home/open", folder="Games"))
        assert "a.docx" in page.send("a.docx", b"PK", "/home/sheet").text
    assert not any(Path("docu/cardgen").iterdir())


def test_a_project_can_name_no_workbook_outside_its_folder():
    write("cardgen.toml", 'use = ["../other/pool.xlsx"]')
    result = cardgen("check", "--json")
    assert "not a list of workbooks" in result.errors[0]["message"]


def test_the_list_of_the_first_release_is_read(folder):
    stored = {"version": 1, "recent": [str(folder), str(folder / "Gone")], "port": 0, "run": ""}
    write("data/cardgen/app.json", json.dumps(stored))
    with app() as page:
        assert "no longer there" in page.text("/home")
        page.do("/home/forget", folder=str(folder / "Gone"))
        assert "Gone" not in page.text("/home") and folder.name in page.text("/home")


def test_a_whole_games_folder_is_dropped_on_the_home_screen(new_tab, screenshot):
    rows = [["Name", "Art"], ["Crab", "art/sea/crab.png"], ["Gull", "gull.png"]]
    write_book(SHEET, Beasts=rows)
    write_book(SHEET.parent / "old/pool v1.xlsx", Beasts=BEASTS)
    for name in ("sea/crab.png", "sky/gull.png", "sky/crab.png"):
        write(SHEET.parent / "art" / name, "").write_bytes(png("red" if "sea" in name else "blue"))
    write(SHEET.parent / "art/credits.txt", "By me")
    write(SHEET.parent / "art/broken.png", "No picture")
    with app() as page:
        tab = new_tab()
        tab.goto(page.server.address)
        screenshot(tab, "home")
        drop_files(tab, SHEET.parent)
        expect(tab.locator("#status")).to_have_text("No problems", **WAIT)
        expect(tab.locator("section article")).to_have_count(2)
        expect(tab.locator("#notice")).to_contain_text(re.compile("Added 3 .*broken.*credits.txt"))
        tab.get_by_role("button", name="Quit").click()
        expect(tab.locator("body")).to_contain_text("has quit", **WAIT)
