"""Tide Pool, from its published site to the designer's report."""

import json
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests import photos
from tests.referee.phone import SCREEN, Phone
from tests.referee.static_host import hosted
from tests.support import cardgen, read_workbook, serving, write, write_book

SAMPLE = Path(__file__).with_name("format-1.txt")
NORTH = ["Coral Fish"] * 3 + ["Coral Starfish", "Coral Snail 1", "Kelp Snail 2", "Deep Jellyfish 2"]
SOUTH = ["Kelp Turtle"] * 2 + [
    "Deep Turtle",
    "Coral Pearl 3",
    "Kelp Jellyfish 3",
    "Kelp Fish",
    "Deep Starfish",
]
WORKBOOK = Path("spreadsheets/tide-pool.xlsx")


def tide_pool():
    assert cardgen("init", ".", "--game", "tide-pool").status == 0


def shot(cut, names, file):
    cards = read_workbook(WORKBOOK).decks["Creatures"].cards
    codes = [
        [c.code for c in cards if c.name == name][names[:n].count(name)]
        for n, name in enumerate(names)
    ]
    Path(file).write_bytes(
        photos.photo([[cut[code] for code in row] for row in (codes[:4], codes[4:]) if row], 1800)
    )
    return file


def test_a_game_and_a_note_go_from_the_site_to_their_cell(chromium, screenshot):
    tide_pool()
    published = cardgen("publish", "--json")
    assert published.problems == []
    site = Path(published.json["sites"][0]).absolute()
    built = cardgen("build", "--json").files
    cut = photos.cut_out(Path(built["Creatures"]["path"]))
    with hosted(site) as (address, _):
        phone = Phone(chromium().new_context(**SCREEN), f"{address}rules.html", screenshot)
        phone.sees("Every pair scores 6")
        phone.look("tide-rules")
        phone.open(f"{address}referee/")
        phone.photograph(shot(cut, NORTH[:6], "six.jpg"))
        phone.sees("A hand has exactly 7 cards.")
        phone.find(NORTH[6])
        expect(phone.page.locator(".total")).to_have_text("25")
        phone.look("tide-hand")
        phone.tap("Games", "link")
        phone.tap("Tide Pool", "link")
        phone.page.get_by_label("Player 1").fill("North")
        phone.page.get_by_label("Player 2").fill("South")
        phone.tap("Start")
        for number in range(2):
            phone.photograph(shot(cut, NORTH, "north.jpg"))
            phone.look("tide-round")
            phone.tap("That is all")
            for name in SOUTH:
                if name == SOUTH[-1] and not number:
                    phone.tap("That is all")
                    phone.sees("A hand has exactly 7 cards.")
                phone.find(name)
            phone.tap("That is all")
        phone.look("tide-standings")
        phone.tap("End the game now")
        phone.sees("North and South shared the win")
        assert phone.page.locator(".figure").all_inner_texts() == ["40", "40"]
        phone.page.get_by_text("Very", exact=True).click()
        phone.look("tide-over")
        phone.tap("Keep my answers")
        phone.tap("Notes", "link")
        phone.photograph(shot(cut, ["Kelp Snail 2"], "one.jpg"))
        phone.page.get_by_label("What about").fill("<b>Too slow</b>")
        phone.look("tide-note")
        phone.tap("Don’t")
        phone.look("tide-notes")
        with phone.page.expect_download() as download:
            phone.tap("Send the playtest", "link")
        shutil.copy(download.value.path(), "sent.txt")
    cardgen("playtests", "sent.txt", "--games", 0)
    result = cardgen("playtests", "sent.txt", "--games", 20, "--json")
    [edition] = result.json["editions"]
    assert (edition["edition"], edition["games"]) == (built["kit"]["edition"], 1)
    assert edition["answers"] == {"fun": {"Very": 1}}
    assert [(n["card"], n["thumb"], n["sheet"], n["cell"]) for n in edition["notes"]] == [
        ("Kelp Snail 2", "down", "Creatures", "A6")
    ]
    assert len(edition["cards"]) == 11 and all(
        card["bots"] is not None for card in edition["cards"]
    )
    assert "&lt;b&gt;Too slow" in Path(result.json["report"]).read_text("utf-8")


def test_the_laptop_scores_a_hand_and_its_notes_need_no_file(chromium, screenshot):
    tide_pool()
    with serving("referee") as server:
        laptop = Phone(chromium().new_context(**SCREEN), server.address, screenshot)
        for name in NORTH:
            laptop.find(name)
        expect(laptop.page.locator(".total")).to_have_text("25")
        laptop.tap("Notes", "link")
        laptop.find("Coral Fish")
        laptop.tap("Like it")
    assert (
        "Thumb up.\n    --> spreadsheets/tide-pool.xlsx, Creatures!A2" in cardgen("playtests").out
    )


def test_a_file_of_format_1_opens_and_a_later_copy_counts_once():
    tide_pool()
    earlier = json.loads(SAMPLE.read_text("utf-8"))
    [game] = earlier["games"]
    game |= {"turns": game["turns"][:2], "moved": game["started"] + 1}
    files = (SAMPLE, write("earlier.txt", json.dumps(earlier)), write("game.txt", json.dumps(game)))
    [edition] = cardgen("playtests", *files, "--games", 0, "--json").json["editions"]
    assert (edition["games"], edition["finished"], len(edition["notes"])) == (1, 1, 1)


def test_a_damaged_or_oversized_file_is_refused():
    text = SAMPLE.read_text("utf-8")
    damaged = [
        text[:-9],
        "[]",
        text.replace('\\"done\\"', '\\"lost\\"'),
        text.replace('"down"', "7"),
    ]
    files = [write(f"{n}.txt", each) for n, each in enumerate([*damaged, text + " " * 20_000_000])]
    result = cardgen("playtests", *files, "--json")
    assert (result.status, result.json["editions"]) == (1, [])
    assert [error["file"] for error in result.errors] == [str(file) for file in files]


def test_a_card_and_its_reprint_in_one_hand_are_refused(chromium, screenshot):
    cards = []
    for cost in (1, 2):
        write_book(
            "spreadsheets/a.xlsx",
            Bugs=[["Name", "Cost"], ["Ant", cost]],
            Decks=[["Deck", "Play Columns"], ["Bugs", "Cost"]],
            Scoring=[["Line", "Points"], ["All", 'total("Cost")']],
        )
        cards += photos.cut_out(Path(cardgen("build", "--json").files["Bugs"]["path"])).values()
    Path("both.jpg").write_bytes(photos.photo([cards]))
    with serving("referee") as server:
        laptop = Phone(chromium().new_context(**SCREEN), server.address, screenshot)
        laptop.photograph("both.jpg")
        laptop.sees("two versions of one card, Ant")
        laptop.open(server.address)
        for name, card, words in zip("ab", cards, ("Ant", "two versions"), strict=True):
            Path(f"{name}.jpg").write_bytes(photos.photo([[card]]))
            laptop.photograph(f"{name}.jpg")
            laptop.sees(words)
        laptop.photograph("a.jpg")
        laptop.sees("is already in this hand")


def test_too_many_files_are_refused_and_one_that_is_there_already_is_not():
    tide_pool()
    [error] = cardgen("playtests", *[SAMPLE] * 2001, "--games", 0, "--json").errors
    assert "2,000 playtest files" in error["message"]
    assert cardgen("playtests", SAMPLE, "--games", 0).status == 0
    [kept] = Path(".cardgen/playtests").iterdir()
    for number in range(1999):
        kept.with_stem(str(number)).touch()
    other = write("other.txt", SAMPLE.read_text("utf-8") + " ")
    assert cardgen("playtests", SAMPLE, "--games", 0, "--json").errors == []
    assert len(cardgen("playtests", other, "--games", 0, "--json").errors) == 1
    assert len(list(kept.parent.iterdir())) == 2000
