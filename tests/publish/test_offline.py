"""A published referee keeps its games, whatever happens."""

import re
import shutil
from pathlib import Path

import pytest

from tests.referee.phone import SCREEN, Phone, start_clues, start_clues_by_taps
from tests.referee.static_host import hosted
from tests.support import CLUES, Book, cardgen, serving


@pytest.fixture
def site(published, chromium):
    shutil.copytree(published("reel-clues"), "site")
    with hosted(Path("site").absolute()) as (address, _):
        yield address, chromium().new_context(**SCREEN)


def test_it_asks_no_other_host_and_takes_an_update(site, screenshot):
    (address, tabs), asked = site, []
    tabs.on("request", lambda request: asked.append(request.url))
    phone = Phone(tabs, address, screenshot)
    phone.look("site-front")
    phone.tap("Read the rules", "link")
    phone.look("site-rules")
    phone.open(f"{address}referee/")
    phone.keep_for_offline()
    start_clues_by_taps(phone)
    phone.tap("Rolled 2")
    installing = tabs.new_cdp_session(phone.page).send("Page.getInstallabilityErrors")
    assert {each["errorId"] for each in installing["installabilityErrors"]} <= {"in-incognito"}
    Book(CLUES).keep("Clues", 12).set("Game", "Timer Seconds", "Value", 77)
    [newer] = cardgen("publish", "reel-clues", "--json").json["sites"]
    shutil.copytree(newer, "site", dirs_exist_ok=True)
    phone.reload()
    with phone.page.expect_navigation():
        phone.page.locator("#update").click()
    phone.sees("Rolled 2.")
    phone.tap("Games", "link")
    phone.tap(re.compile("^Reel Clues$"), "link")
    phone.sees("Timer Seconds77")
    assert asked and all(url.startswith((address, "data:", "blob:")) for url in asked)


def test_two_tabs_and_a_full_disk_lose_no_move(site, screenshot):
    address, tabs = site
    phone = Phone(tabs, f"{address}referee/", screenshot)
    start_clues(phone)
    other = Phone(tabs, phone.page.url, screenshot)
    phone.tap("Rolled 2")
    other.sees("Rolled 2.")
    [worker] = [each for each in other.page.workers if "python" in each.url]
    worker.evaluate(
        """() => { IDBObjectStore.prototype.put = () => {
          throw new DOMException("full", "QuotaExceededError"); }; }"""
    )
    other.tap("Undo")
    other.page.get_by_text("could not be saved").first.wait_for()
    other.reload()
    other.sees("Rolled 2.")


def test_a_game_goes_to_the_laptop_and_back(site, screenshot):
    def send(sender, receiver):
        for each in (sender, receiver):
            each.tap("Games", "link")
        with sender.page.expect_download() as download:
            sender.tap("Send this game", "link")
        receiver.page.locator("[data-text]").set_input_files(download.value.path())

    address, tabs = site
    phone = Phone(tabs, f"{address}referee/", screenshot)
    start_clues(phone)
    phone.tap("Rolled 2")
    with serving("referee") as server:
        laptop = Phone(tabs, server.address, screenshot)
        send(phone, laptop)
        laptop.tap("Start the timer")
        laptop.tap("Missed")
        send(laptop, phone)
    phone.sees("may steal")
    phone.tap("Games", "link")
    assert phone.page.get_by_role("link", name="Send this game").count() == 1
    phone.look("site-games")
    with phone.page.expect_download() as download:
        phone.tap("Export this game", "link")
    assert Path(download.value.path()).read_bytes().startswith(b"PK")
    phone.page.locator("[data-text]").set_input_files("site/index.html")
    phone.page.get_by_text("not a game that cardgen sent").first.wait_for()


def test_a_host_that_rewrites_it_works_offline_from_any_page_and_leads_back(
    published, chromium, screenshot
):
    with hosted(published("reel-clues"), rewrites=True) as (address, stop):
        phone = Phone(chromium().new_context(**SCREEN), f"{address}rules", screenshot)
        phone.page.get_by_text("✓ Ready").wait_for()
        stop()
    for link, words in (
        ("Cards", "are secret"),
        ("Changes", "first edition"),
        ("Home", "2 to 4 teams"),
    ):
        phone.tap(link, "link")
        phone.page.get_by_text(words).first.wait_for()
    phone.open(f"{address}referee/")
    start_clues(phone)
    phone.tap("Rolled 2")
    phone.tap("Rules", "link")
    phone.sees("A turn, for example")
    phone.page.get_by_role("button", name="Leave a note on Stealing").click()
    phone.page.get_by_label("Your note").fill("Who goes first?")
    phone.tap("Keep it")
    phone.look("site-rules-in-a-game")
    phone.tap("Back to your game", "link")
    phone.sees("Rolled 2.")

    def send(name, role):
        with phone.page.expect_download() as download:
            phone.tap(name, role)
        shutil.rmtree(".cardgen", ignore_errors=True)
        [edition] = cardgen("playtests", download.value.path(), "--games", 0, "--json").json[
            "editions"
        ]
        [note] = edition["notes"]
        assert (edition["games"], note["section"], note["is_changed"]) == (1, "Stealing", False)

    phone.tap("Notes", "link")
    send("Send the playtest", "link")
    phone.tap("A note on the rules", "link")
    phone.sees("You have 1 note and 1 game from the referee.")
    send("Send them", "button")
