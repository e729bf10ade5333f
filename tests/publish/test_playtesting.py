"""A plain deck goes through three named editions, and its playtester has only a phone."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardgen.printing.rules_sheet import rules_blocks, sections_in
from cardgen.project.folder import Folder
from tests.printing.forge import CARDS, edited, forge
from tests.project.designer import scored
from tests.publish.contents import publish
from tests.referee.phone import SCREEN, Phone
from tests.referee.static_host import hosted
from tests.support import cardgen, page_texts, read_workbook, write

RULES = "# Forge\n\nBe the best smith.\n\n## Setup\n\nDeal {} cards.\n\n## Winning\n\nBe last.\n"
ON_THE_CARD = re.compile("^Leave a note$")
OTHERS = {
    "Game": [["Setting", "Value"], ["Title", "The Forge"], ["Players", "2 to 4"], ["Time", 30]],
    "Decks": [["Deck", "Secret"], ["Cards"], ["Events", "yes"]],
    "Events": [["Title", "Text"], ["Cave-in", "Discard a tool."], ["Gold rush", "Gain 2 coal."]],
}


@pytest.fixture
def phone(chromium, screenshot):
    forge(**OTHERS)
    write("rulebook.md", RULES.format(5))
    with hosted(publish("--as", "v0.1").site.absolute()) as (address, stop):
        phone = Phone(chromium().new_context(**SCREEN, locale="en-GB"), address, screenshot)
        phone.address, phone.stop = address, stop
        yield phone


def note(phone, text, about=None):
    if about:
        phone.page.get_by_label("About").select_option(label=about)
    phone.page.get_by_label("Your note").fill(text)
    phone.tap("Keep it")


def enlarge(phone, name):
    phone.tap("Cards", "link")
    phone.tap(name)


def sent(phone):
    phone.tap("Notes", "link")
    with phone.page.expect_download() as download:
        phone.tap("Send them")
    return download.value.path()


def report(*files):
    result = cardgen("playtests", *files, "--json")
    assert result.problems == []
    return {each["name"]: each for each in result.json["editions"]}


def test_a_button_waits_for_the_script_of_its_page(phone, chromium):
    page = chromium().new_context(**SCREEN, service_workers="block").new_page()
    held = []
    page.route("**/notes-page.js", lambda route: held.append(route))
    with page.expect_request("**/notes-page.js"):
        page.goto(f"{phone.address}notes.html", wait_until="commit")
    button = page.get_by_role("button", name="A game that you played")
    expect(button).to_have_css("pointer-events", "none")
    held[0].continue_()
    button.click()
    expect(page.get_by_label("Player 1", exact=True)).to_be_visible()


def test_three_editions(phone):
    page = phone.page
    page.get_by_text("✓ Ready").wait_for()
    phone.look("home")
    expect(page.locator(".download:visible")).to_have_attribute("href", "kit-a4.pdf")
    phone.tap("Cards", "link")
    page.get_by_role("searchbox").fill("cost 4")
    expect(page.locator(".cards li:visible")).to_have_text(["Forge Golem ×2"])
    phone.look("cards-found")
    phone.tap("Forge Golem")
    phone.look("card")
    phone.tap(ON_THE_CARD)
    page.get_by_label("Your name").fill("North")
    page.locator("#note").get_by_text("No", exact=False).last.click()
    phone.look("note")
    note(phone, "Too cheap <b>", "Its Cost")
    for name, about in (("Forge Golem", "Its Text"), ("Imp", None), ("Anvil", None)):
        enlarge(phone, name)
        phone.tap(ON_THE_CARD)
        note(phone, f"On {name}", about)
    phone.tap("Leave a note on one")
    page.get_by_label("Which card").fill("gold")
    note(phone, "Dull")
    phone.tap("Rules", "link")
    phone.look("rulebook")
    for section in ("Setup", "Winning"):
        phone.tap(f"Leave a note on {section}")
        note(phone, f"On {section}")
    phone.tap("Notes", "link")
    phone.tap("A game that you played")
    for number, (name, deck) in enumerate((("North", "Fire"), ("South", "Ice")), 1):
        page.get_by_label(f"Player {number}", exact=True).fill(name)
        page.get_by_label(f"Deck of player {number}").fill(deck)
    page.locator(".seat").nth(1).get_by_text("Won").click()
    page.get_by_label("Minutes").fill("40")
    page.get_by_text("Too long").click()
    phone.look("game")
    phone.tap("Keep it")
    phone.look("notes")
    first = sent(phone)

    second = edited(B2=5, A3="Fire Imp")[:4]
    events = {"Events": edited(OTHERS["Events"], A3="Boom")}
    forge([second[0], ["Drake", 6, "Flying.", 1], *second[1:]], **OTHERS | events)
    write("rulebook.md", RULES.format(6))
    edition = report(first)["v0.1"]
    found = {
        each["text"]: (each["cell"] or each["line"], each["is_changed"], each["change"])
        for each in edition["notes"]
    }
    assert found == {
        "Too cheap <b>": ("B3", True, "Cost 4 → 5"),
        "On Forge Golem": ("C3", False, None),
        "On Imp": ("A4", True, 'Name Imp → "Fire Imp"'),
        "On Anvil": (None, False, None),
        "Dull": ("A3", True, 'Title "Gold rush" → Boom'),
        "On Setup": (5, True, "Deal [5 → 6] cards."),
        "On Winning": (9, False, None),
    }
    assert {each["author"] for each in edition["notes"]} == {"North"}
    assert (edition["games"], edition["minutes"], edition["winners"]) == (1, 40, {"South": 1})
    assert edition["decks"][1] == {"deck": "Ice", "played": 1, "won": 1}
    assert edition["answers"] == {"length": {"Too long": 1}}
    assert "Too cheap &lt;b&gt;" in Path("output/playtests.html").read_text("utf-8")

    publish("--as", "v0.2", "--note", "Golems cost more.")
    forge(edited(second, C2=CARDS[1][2].replace("2", "3")), **OTHERS)
    site = publish("--as", "v0.3").site
    phone.open(f"{phone.address}changes.html")
    phone.sees("Catch up with v0.3")
    phone.sees("Golems cost more.")
    expect(page.locator("ins")).to_have_text(["3", "6"])
    page.get_by_label("Which edition").select_option(index=1)
    page.locator("#printer").get_by_text("Low ink").click()
    phone.look("changes")
    patch = page.locator(".download:visible").get_attribute("href")
    assert patch.endswith("-a4-low-ink.pdf")
    assert "Cards: Forge Golem x2; Imp x3; Anvil" in page_texts(site / patch)[0]

    phone.stop()
    phone.tap("Notes", "link")
    phone.tap("Change the note on Imp")
    note(phone, "Second thoughts")
    phone.tap("Change the note on Anvil")
    phone.tap("Remove it")
    enlarge(phone, "Bellows")
    phone.tap(ON_THE_CARD)
    note(phone, "Fine")
    editions = report(sent(phone), first)
    texts = {each["text"] for each in editions["v0.1"]["notes"]}
    assert texts == set(found) - {"On Imp", "On Anvil"} | {"Second thoughts"}
    assert (editions["v0.1"]["games"], len(editions["v0.3"]["notes"])) == (1, 1)


def test_a_page_takes_an_edition_that_came_before_its_scripts_ran(phone):
    page = phone.page
    page.get_by_text("✓ Ready").wait_for()
    page.add_init_script(
        """new MutationObserver(() => {
            document.querySelector("script[type=module]")?.setAttribute("type", "held");
        }).observe(document, { childList: true, subtree: true });"""
    )
    phone.open(f"{phone.address}changes.html")
    forge(edited(B2=5), **OTHERS)
    publish("--as", "v0.2")
    page.evaluate(
        """async () => {
            const workers = navigator.serviceWorker;
            const taken = new Promise((done) => (workers.oncontrollerchange = done));
            await (await workers.ready).update();
            await taken;
        }"""
    )
    phone.sees("This is the first edition here.")
    page.evaluate("void import('./common/site.js')")
    phone.sees("Catch up with v0.2")


def test_what_was_typed_outlives_a_reload_and_a_full_phone_says_so(phone):
    page = phone.page
    enlarge(phone, "Imp")
    phone.tap(ON_THE_CARD)
    phone.tap("Keep it")
    expect(page.get_by_role("alert")).to_have_text("Write the note first, or tap a thumb.")
    page.get_by_label("Your note").fill("Half a thought 🔥")
    phone.reload()
    enlarge(phone, "Imp")
    phone.tap(ON_THE_CARD)
    expect(page.get_by_label("Your note")).to_have_value("Half a thought 🔥")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    phone.tap("Keep it")
    expect(page.get_by_role("alert")).to_contain_text("would not keep that")
    expect(page.get_by_label("Your note")).to_have_value("Half a thought 🔥")


def test_a_damaged_note_is_refused_with_its_place():
    forge()
    notes = [{"id": "a", "at": 1, "changed": 1, "kind": "game", "name": "", "minutes": "long"}]
    file = write(
        "sent.txt", json.dumps({"cardgen playtest": 3, "games": [], "remarks": [], "notes": notes})
    )
    [error] = cardgen("playtests", file, "--json").errors
    assert "notes[0].minutes" in error["message"] and not Path(".cardgen/playtests").exists()


def test_a_note_on_the_scoring_is_beside_the_scoring_sheet():
    scored(points='total("Points") + 10')
    game = read_workbook("spreadsheets/pool.xlsx")
    [section, _] = sections_in(rules_blocks(game, Folder(Path.cwd()).engine()))
    about = {"kind": "section", "document": "sheet", "name": section.heading, "mark": section.mark}
    notes = [{"id": "a", "at": 1, "changed": 1, "workbook": "pool", "text": "Why?", **about}]
    file = write(
        "sent.txt", json.dumps({"cardgen playtest": 3, "games": [], "remarks": [], "notes": notes})
    )
    [found] = report(file)[None]["notes"]
    assert (found["sheet"], found["cell"], found["is_changed"]) == ("Scoring", "B2", False)


def test_a_note_stays_with_its_card_among_others_of_that_name():
    pearls = [["Name", "Value", "Qty"], ["Pearl", 1, 4], ["Pearl", 5, 2], ["Shell", 2, 1]]
    forge(pearls)
    site = publish("--as", "v1").site
    html = (site / "cards.html").read_text("utf-8")
    game = json.loads(re.search('id="game">(.*?)</script>', html)[1])
    cards = map(json.loads, re.findall("data-card='(.*?)'", html))
    notes = [
        {**game, **card, "id": str(n), "at": n, "changed": n, "text": "Hm"}
        for n, card in enumerate(cards)
    ]
    file = write(
        "sent.txt", json.dumps({"cardgen playtest": 3, "games": [], "remarks": [], "notes": notes})
    )
    forge(edited(pearls, B3=3, C4=3))
    found = [(each["cell"], each["change"]) for each in report(file)["v1"]["notes"]]
    assert found == [("A2", None), ("A3", "Value 5 → 3"), ("A4", "1 → 3 copies")]
