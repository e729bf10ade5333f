"""What `cardgen publish` writes."""

import re
import time
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from cardgen.publish import hosts, kits
from cardgen.record.attachment import read_printing
from cardgen.referee.browser.host import BrowserHost
from tests.app.asking import previewing
from tests.printing.forge import CARDS, edited, forge
from tests.project.designer import scored
from tests.publish.contents import files_of, publish, referees_data
from tests.support import Book, cardgen, page_texts, pages, program, symbols, write


@pytest.mark.parametrize("game", ["hollywood-rehash", "reel-clues"])
def test_the_cover_and_the_rules_carry_the_address(published, game):
    site = published(game)
    assert len([*site.glob("kit-*.pdf")]) == 4
    first = pages(site / "kit-a4.pdf", only=slice(5))
    texts = [[symbol.text for symbol in symbols(page)] for page in first]
    found = [number for number, own in enumerate(texts) if "https://example.org/game/" in own]
    assert found[0] == 0 and len(found) >= 2


def test_without_npm_it_says_what_to_install(monkeypatch, folder):
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder))
    scored()
    result = cardgen("publish")
    assert result.status == 1 and "install Node.js" in result.err


def test_a_plain_game_has_a_kit_and_no_referee_and_needs_no_npm(monkeypatch, folder):
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder))
    sheet = write("bugs.csv", "Name,Text\n<b>Ant</b>,Digs")
    [site] = cardgen("publish", sheet, "--no-markup", "--json").json["sites"]
    assert "name: Name" in cardgen("publish", sheet, "--no-markup").out
    assert Path(site, "kit-letter.pdf").exists() and not Path(site, "referee").exists()


@pytest.mark.parametrize("address", ["http://example.org/", "mygame", "./site", "https:/a.test/x"])
def test_an_address_must_be_one_that_gives_a_camera(address):
    result = cardgen("publish", "reel-clues", "--address", address)
    assert result.status == 2 and "HTTPS" in result.err


def page_words(site, name):
    html = (site / name).read_text("utf-8").partition("<body>")[2]
    return " ".join(re.sub("<[^>]+>|[\U000f0000-\U000fffff]", " ", html).split())


def test_the_address_is_remembered_until_it_is_changed():
    forge()
    publish("--address", "example.org/one")
    Path("output").rename("old output")
    assert "https://example.org/one/tts/" in (publish().site / "tts/table.json").read_text()
    site = publish("--address", "none").site
    assert not (site / "tts").exists() and not (publish().site / "tts").exists()


def test_the_pages_download_has_only_our_files_and_the_table():
    forge()
    site = publish("--address", "example.org/one").site
    write(site / ".git/config", "a password"), write(site / "mine.txt", "mine")
    with previewing() as page:
        assert page.ask("/choices").json()["address"] == "https://example.org/one/"
        page.ask("/build", workbook="forge", kind="site", name="v1")
        while not (job := page.client.get("/job").json())["is_done"]:
            time.sleep(0.05)
    names = zipfile.ZipFile(job["files"][0]["path"]).namelist()
    assert {"index.html", "tts/table.json", ".nojekyll"} <= set(names)
    assert [name for name in names if name.startswith((".git", "mine"))] == []
    assert "Edition v1" in page_words(site, "index.html")


def test_the_front_page_has_the_players_the_time_and_a_kit_for_each_table():
    rows = [
        [*row, needs]
        for row, needs in zip(CARDS, ("Players", None, "2+", "4+", "5 to 6"), strict=True)
    ]
    game = [
        ["Setting", "Value"],
        ["Players", "2 to 6"],
        ["Play time", 45],
        ["About", "Be a <smith>."],
    ]
    forge(rows, Game=game)
    site = publish().site
    front = page_words(site, "index.html")
    assert "Be a &lt;smith&gt;. 2 to 6 players 45 minutes 2 sheets to print" in front
    assert re.findall(r"(\d(?: to \d)? players) 2 sheets of A4, in colour", front) == [
        "2 to 3 players",
        "4 players",
        "5 to 6 players",
    ]
    cover, *rest = page_texts(site / "kits/2-to-3-players-a4.pdf")
    assert "For 2 to 3 players" in cover and "Imp" in rest[1] and "Bellows" not in rest[1]


def test_a_column_of_players_that_is_no_count_gives_one_kit():
    forge(
        [
            [*row, who]
            for row, who in zip(CARDS, ("Players", "You", "2", "All", "Left"), strict=True)
        ]
    )
    result = publish()
    assert result.problems == [] and not (result.site / "kits").exists()


def test_a_film_games_small_kit_keeps_its_cards_from_edition_to_edition():
    program("npm")
    book = Book().keep("Talent", 70)
    site = publish("--as", "v1").site
    before = read_printing(site / "kits/2-players-a4.pdf")
    name = before.decks["talent"].cards[0].name
    for genre in ("War", "Horror", "Drama", "Comedy"):
        book.type("Talent", name, genre, 1)
    book.save()
    publish("--as", "v2")
    after = read_printing(site / "kits/2-players-a4.pdf")
    first = page_texts(site / f"patches/{before.edition}-to-{after.edition}-a4.pdf")[0]
    assert "what follows: 1 card." in first and f"{name}: its back has changed" in first
    assert f"{name}: its back has changed" in page_words(site, "changes.html")


def test_the_five_latest_editions_have_patches_and_all_have_their_changes():
    for number in range(1, 8):
        forge(edited(B2=number))
        cardgen("build", "--as", f"v{number}")
    site = publish().site
    changes = page_words(site, "changes.html")
    assert all(f"Forge Golem: Cost {n} → {n + 1}" in changes for n in range(1, 7))
    assert "From v1 That is too old" in changes and len([*site.glob("patches/*-a4.pdf")]) == 5


@pytest.mark.parametrize(("limit", "is_too_large"), [(500_000, False), (50_000, True)])
def test_a_kit_that_a_host_would_refuse_is_made_smaller_or_warned_of(
    monkeypatch, limit, is_too_large
):
    for module in (hosts, kits):
        monkeypatch.setattr(module, "LARGEST_FILE", limit)
    forge([["Name", "Art"], *([f"Card {n}", f"{n}.png"] for n in range(3))])
    for number in range(3):
        noise = [Image.effect_noise((700, 700), 25) for _ in "rgb"]
        Image.merge("RGB", noise).save(f"spreadsheets/{number}.png")
    assert Path(cardgen("build", "--json").files["kit"]["path"]).stat().st_size > limit
    result = publish()
    assert ((result.site / "kit-a4.pdf").stat().st_size > limit) == is_too_large
    assert ["Netlify" in each["hint"] for each in result.problems] == [True] * is_too_large


def test_a_site_of_many_cards_has_few_files_and_one_with_too_many_says_what_to_do(monkeypatch):
    forge([["Name", "Cost"], *([f"Card {n}", n] for n in range(120))])
    result = publish()
    assert len(files_of(result.site)) < 50 and "at a time" not in " ".join(result.json["notes"])
    monkeypatch.setattr(hosts, "MOST_FILES", 30)
    assert "one folder at a time" in publish().json["notes"][-1]


@pytest.mark.parametrize("game", ["hollywood-rehash", "reel-clues"])
def test_the_rules_are_made_for_a_phone(published, game):
    rules = page_words(published(game), "rules.html")
    assert rules.index("marks our ruling") < rules.index("Set up")
    assert not re.search("cardgen referee|overleaf", rules)
    assert "Actor 5 4 4 13" in rules or "Red rolls 3" in rules


def test_small_corrections_do_not_cost_a_named_edition_its_patch():
    forge()
    edition = publish("--as", "Tuesday").json["editions"][0]["edition"]
    for cost in range(5, 12):
        forge(edited(B2=cost))
        site = publish().site
    assert [*site.glob(f"patches/{edition}-*")]


def test_each_old_kit_has_a_patch_for_each_table_that_may_hold_it():
    def with_players(*needs):
        rows = [[*row, each] for row, each in zip(CARDS, ("Players", *needs), strict=True)]
        forge(rows, Decks=[["Deck", "Skip Columns"], ["Cards", "Players"]])

    with_players("2+", "2+", "2+", "4+")
    publish("--as", "v1")
    with_players("2+", "2+", "3+", "3+")
    cardgen("editions", "--name", "v1", "Spring")
    changes = page_words(publish().site, "changes.html")
    assert "From Spring (was v1)" in changes and "nothing to print for the whole game" in changes
    assert set(re.findall("Patch for (.*?) from", changes)) == {"2 players", "3 players"}


def test_a_patch_for_the_designers_own_print_has_its_sides():
    forge()
    cardgen("build", "--as", "v1", "--sides", "fold")
    forge(edited(B2=5))
    site = publish().site
    assert "fold on the dashes" in page_texts(next(site.glob("patches/*")))[1]
    assert "one-sided" in page_words(site, "changes.html")


def test_the_phone_says_when_the_scoring_is_newer_than_a_hand():
    program("npm")
    scored()
    publish("--as", "v1")
    scored(points='2 * total("Points")')
    host = BrowserHost(referees_data(publish("--as", "v2").site), Path.cwd())
    crab = next(card for card in host.index(None).known.values() if card.name == "Crab")
    page = host.answer("/", f"do=add&code={crab.code}", True)[1].decode()
    assert '<span class="total">6</span>' in page and "had them all, they score 3." in page
