"""A site holds no card, column, picture or file that its designer did not publish."""

import json
import re
from pathlib import Path

import openpyxl
import pytest
from PIL import Image, PngImagePlugin

from cardgen import Project
from cardgen.referee.browser.host import BrowserHost
from tests.printing.forge import CARDS, build, edited, forge, run
from tests.project.designer import designed
from tests.publish.contents import colors_found, files_of, publish, referees_data, words_found
from tests.support import (
    CLUES,
    cardgen,
    codes_in,
    page_texts,
    program,
    read_workbook,
    write,
    write_book,
)

KEPT, NAMED, TRIED, UNUSED, BACK = (
    (255, 0, 255),
    (0, 255, 255),
    (0, 255, 0),
    (255, 255, 0),
    (0, 0, 255),
)
FRONT = """<card><text y="2" height="10" field="Name"/><text y="12" height="8" field="Points"/>
<image y="20" width="40" height="30" fit="cover" field="Art"/>
{% if card.Status == "xStatusx" %}<box y="52" width="5" height="5" fill="red"/>{% endif %}
<qr right="2" bottom="2" width="23" height="23"/></card>"""
HEADINGS = ["Name", "Points", "Art", "Status", "xRemarksx"]


def paint(name, color):
    note = PngImagePlugin.PngInfo()
    note.add_text("comment", "xCommentx")
    picture = Image.blend(
        Image.new("RGB", (600, 450), color), Image.effect_noise((600, 450), 90).convert("RGB"), 0.03
    )
    # Many colours make it a JPEG in the PDF, which is what carried a comment.
    picture.paste(Image.merge("RGB", [Image.effect_noise((600, 60), 30) for _ in "rgb"]))
    Path("spreadsheets").mkdir(exist_ok=True)
    picture.save(f"spreadsheets/{name}", comment=b"xCommentx", pnginfo=note, quality=95)


def pond(*rows):
    write_book(
        "spreadsheets/pond.xlsx",
        Decks=[
            ["Deck", "Front", "Play Columns", "Print"],
            ["Fish", "front.xml", "Points"],
            ["Ideas", None, None, "no"],
        ],
        Fish=[
            HEADINGS,
            ["Carp", 1, "xFilex.jpg", "xStatusx", "xRemarkx"],
            ["Pike", 2, "xFilex.png", "x"],
            *rows,
        ],
        Scoring=[["Line", "Points"], ["Sum", 'total("Points")']],
        Game=[["Setting", "Value", "Notes"], ["Title", "Pond", "xAsidex"]],
        Ideas=[["Name", "Text"], ["xIdeax", "Later"]],
    )


def test_a_site_has_what_was_named_or_published_and_nothing_else():
    program("npm")
    write("layouts/front.xml", FRONT)
    write("spreadsheets/xDiaryx.md", "xDiaryx")
    for name, color in (("xFilex.jpg", KEPT), ("xFilex.png", KEPT), ("named.png", NAMED)):
        paint(name, color)
    paint("tried.png", TRIED), paint("xUnusedx.png", UNUSED)
    address = ("--address", "example.org/pond")
    pond(["xTrialx", 71717, "tried.png", "x"])
    for options in ((), ("--only", "xTrialx"), ("--format", "png"), ("--format", "tts", *address)):
        build(*options)
    trial = codes_in("spreadsheets/pond.xlsx")["xTrialx"]
    pond(["xWithdrawnx", 3, "tried.png", "x"])
    build("--as", "xOopsx", "--note", "xRegretx")
    publish(*address)
    run("editions", "--withdraw", "xOopsx")
    pond(["Old Eel", 3, "named.png", "x"])
    build("--as", "Tuesday", "--column", "skip=xRemarksx")
    named = codes_in("spreadsheets/pond.xlsx")["Old Eel"]
    pond(["xOtherx", 4, "tried.png", "x"])
    build("--changed-since", "Tuesday", "--note", "xUnnamedx")
    pond()
    result = publish()

    private = "xTrialx xOtherx xWithdrawnx xOopsx xRegretx xUnnamedx xRemarkx xRemarksx xStatusx"
    private += f" xFilex xUnusedx xCommentx xAsidex xIdeax xDiaryx {trial} {Path.cwd()}"
    public = {"Carp", "Old Eel", "Tuesday", "example.org/pond"}
    assert words_found(result.site, {*private.split(), *public}) == public
    assert colors_found(result.site, (KEPT, NAMED, TRIED, UNUSED)) == {KEPT}
    kinds = {path.suffix for path in files_of(result.site) if "referee" not in path.parts}
    assert kinds <= {
        "",
        ".html",
        ".css",
        ".js",
        ".ttf",
        ".pdf",
        ".vtt",
        ".png",
        ".jpg",
        ".webp",
        ".json",
        ".webmanifest",
    }
    assert [each["name"] for each in result.json["editions"]] == ["Tuesday", None]
    assert "the earlier Tuesday" in result.json["notes"][0]

    index = BrowserHost(referees_data(result.site), Path.cwd()).index(None)
    assert index.by_code(named).name == "Old Eel"
    photo = {
        "size": [99, 99],
        "codes": [{"text": trial, "corners": [[1, 1], [9, 1], [9, 9], [1, 9]]}],
    }
    host = BrowserHost(referees_data(result.site), Path.cwd())
    _, reply = host.answer("/photo?rules=sheet-scored&decks=Fish", json.dumps(photo), True)
    [refusal] = json.loads(reply)["notes"]
    assert "a print that was not published" in refusal and "Tuesday" in refusal


def test_a_name_that_does_not_print_stays_out_too():
    write("layouts/front.xml", '<card><text field="Text"/></card>')
    decks = [["Deck", "Front"], ["Cards", "front.xml"]]
    rows = [
        ["Name", "ID", "Text"],
        ["xCodenamex", "xId1x", "Draw two."],
        ["xSecondx", "xId2x", "Skip a turn."],
    ]
    forge(rows, Decks=decks)
    publish("--as", "v1")
    forge(edited(rows, C2="Draw three."), Decks=decks)
    site = publish().site
    assert words_found(site, ["xCodenamex", "xSecondx", "xId1x", "Draw three"]) == {"Draw three"}
    assert "Take out • Cards: Draw two." in page_texts(next(site.glob("patches/*")))[0]


def pages_of(site):
    return " ".join(path.read_text("utf-8") for path in site.glob("*.html"))


@pytest.mark.parametrize("secret", ["yes", "backs"])
def test_a_secret_deck_is_in_the_kit_and_on_no_page(secret):
    paint("back.png", BACK)
    write(
        "layouts/back.xml",
        '<card><image y="0" height="30" src="back.png"/><text y="40" field="Answer"/></card>',
    )
    write("layouts/front.xml", '<card><text field="Name"/></card>')
    decks = [["Deck", "Front", "Back", "Secret"], ["Cards", "front.xml", "back.xml", secret]]
    rows = [["Name", "Answer"], ["Riddle", "xEchox"], ["Puzzle", "xMapx"]]
    forge(rows, Decks=decks)
    publish("--as", "v1")
    forge(edited(rows, B2="xShadowx"), Decks=decks)
    site = publish("--as", "v2").site
    shown = {word for word in ("Riddle", "xEchox", "xMapx", "xShadowx") if word in pages_of(site)}
    assert shown == ({"Riddle"} if secret == "backs" else set())
    assert colors_found(site / "pictures", [BACK]) == set()
    first, *sheets = page_texts(next(site.glob("patches/*")))
    assert "Riddle" in first and "xShadowx" not in first and "xShadowx" in " ".join(sheets)


def test_the_film_games_answers_and_values_are_on_no_page(published):
    clues = pages_of(published("reel-clues"))
    answers = [card.name for card in read_workbook(CLUES).decks["clues"].cards]
    assert (
        len(answers) > 100
        and [each for each in answers if f">{each}<" in clues or f'"{each}"' in clues] == []
    )
    cards = (published("hollywood-rehash") / "cards.html").read_text("utf-8")
    talent = cards.partition("Talent <span")[2].partition("</section>")[0]
    assert talent.count("data-card") == 108 and "<template>" not in talent
    assert '["Known For"' in talent and '["Musical"' not in talent


def test_your_own_files_in_the_sites_folder_are_kept_or_stop_it():
    forge()
    own = write("output/forge/site/index.html", "My page")
    refused = cardgen("publish", "--json")
    assert refused.errors[0]["file"] == "output/forge/site/index.html"
    assert files_of(own.parent) == [own] and run("editions").json["editions"] == []
    own.rename(own.with_name("mine.html"))
    others = [
        own.with_name("mine.html"),
        write(own.parent / "CNAME", "x"),
        write(own.parent / "pictures/me.png", "x"),
    ]
    publish()
    own.write_bytes(own.read_bytes().replace(b"\n", b"\r\n"))
    forge(edited(B2=5))
    publish()
    assert all(map(Path.exists, others))
    own.write_text(own.read_text("utf-8") + "My own paragraph", "utf-8")
    assert cardgen("publish").status == 1 and "My own paragraph" in own.read_text("utf-8")


def test_a_smaller_table_of_published_cards_keeps_its_pictures():
    forge()
    address = ("--address", "example.org/forge")
    site = publish(*address).site
    build("--format", "tts", "--only", "Imp", *address)
    pictures = files_of(site / "tts")
    assert files_of(publish().site / "tts") == pictures


def test_a_name_that_only_a_secret_back_has_is_on_no_page():
    write("layouts/front.xml", '<card><text field="Clue"/></card>')
    write("layouts/back.xml", '<card><text field="Name"/></card>')
    decks = [["Deck", "Front", "Back", "Secret"], ["Cards", "front.xml", "back.xml", "backs"]]
    rows = [["Name", "Clue"], ["xEchox", "It answers you."], ["xMapx", "It has towns."]]
    forge(rows, Decks=decks)
    publish()
    forge(edited(rows, A2="xShadowx", B3="It has no houses."), Decks=decks)
    shown = pages_of(publish().site).lower()
    assert "it has no houses" in shown and not re.search("xechox|xmapx|xshadowx", shown)


def test_a_skipped_column_that_is_renamed_and_rewritten_stops_the_site():
    decks = [["Deck", "Skip Columns"], ["Cards", "Thoughts"]]
    forge([[*row, "Thoughts" if row[0] == "Name" else "Hmm"] for row in CARDS], Decks=decks)
    site = publish().site
    forge([[*row, "Musings" if row[0] == "Name" else "xCut itx"] for row in CARDS], Decks=decks)
    [problem] = cardgen("publish", "--json").problems
    assert (problem["severity"], problem["cell"]) == ("error", "B2")
    assert not words_found(site, ["xCut itx"])


def test_a_deck_stays_secret_until_its_designer_says_otherwise():
    forge(Decks=[["Deck", "Secret"], ["Cards", "yes"]])
    site = publish().site
    forge(Decks=[["Deck", "Secrets?"], ["Cards", "yes"]])
    assert "was secret" in cardgen("publish").err and "Golem" not in pages_of(site)
    forge(Decks=[["Deck", "Secret"], ["Cards", "no"]])
    assert "Golem" in pages_of(publish().site)


def test_a_column_of_notes_that_prints_can_be_left_off_later():
    forge([[*row, "Notes" if row[0] == "Name" else "xAsk a friendx"] for row in CARDS])
    press("It is for players")
    publish()
    write("cardgen.toml", '[decks.Cards]\nskip_columns = ["Notes"]')
    site = publish().site
    assert not words_found(site, ["xAsk a friendx"]) and "no longer show Notes" in pages_of(site)


def test_a_withdrawn_name_and_note_do_not_come_back_with_their_cards():
    forge()
    publish("--as", "xOopsx", "--note", "xRegretx")
    run("editions", "--withdraw", "xOopsx")
    assert not words_found(publish().site, ["xOopsx", "xRegretx"])


def test_notes_that_a_design_prints_stop_it_until_they_are_off_the_card():
    designed([[*row, "Notes" if row[0] == "Name" else "xStolenx"] for row in CARDS])
    for settings in ("", '[decks.Beasts]\nskip_columns = ["Notes"]'):
        write("cardgen.toml", settings)
        [error] = cardgen("publish", "--json").errors
        assert "in the editor" in error["hint"] and not Path("output").exists()
    write("layouts/pool/beasts-front.xml", '<card><text field="Name"/></card>')
    write("layouts/pool/beasts-back.xml", "<card/>")
    assert not words_found(publish().site, ["xStolenx"])


def press(label):
    """Presses a button of the one error that stops the site."""
    [error] = [each for each in Project().publish().problems if each.severity == "error"]
    Project().apply(next(fix for fix in error.fixes if fix.label == label))


@pytest.mark.parametrize("settings", ["", '[decks.Beasts]\nskip_columns = ["Notes"]'])
def test_notes_are_published_once_the_designer_says_so(settings):
    designed([[*row, "Notes" if row[0] == "Name" else "xHintx"] for row in CARDS])
    write("cardgen.toml", settings)
    press("It is for players")
    assert words_found(publish().site, ["xHintx"])


@pytest.mark.parametrize(("label", "is_shown"), [("Leave it out", False), ("Publish it", True)])
def test_a_hidden_row_is_asked_about(label, is_shown):
    path = write_book("spreadsheets/a.xlsx", Cards=[*CARDS, ["xDragonx", *CARDS[1][1:]]])
    book = openpyxl.load_workbook(path)
    book["Cards"].row_dimensions[len(CARDS) + 1].hidden = True
    book.save(path)
    press(label)
    assert bool(words_found(publish().site, ["xDragonx"])) == is_shown


def test_a_secret_card_in_the_rulebook_is_pointed_out():
    forge(Decks=[["Deck", "Secret"], ["Cards", "yes"]])
    write("rulebook.md", "For example:\n\n[[Imp]]")
    assert "the site's rulebook shows Imp, although it is secret" in publish().json["notes"]


def with_last_row_hidden(rows, **others):
    book = openpyxl.load_workbook(path := write_book("spreadsheets/a.xlsx", Cards=rows, **others))
    book["Cards"].row_dimensions[len(rows)].hidden = True
    book.save(path)


@pytest.mark.parametrize("name", ["xDragonx", "Wyrm"])
def test_a_hidden_card_does_not_reach_the_site_through_an_edition_that_was_only_named(name):
    with_last_row_hidden([*CARDS, ["xDragonx", 8, "xDragonx flies.", 1]])
    assert cardgen("build", "--as", "First").status == 0
    with_last_row_hidden([*CARDS, [name, len(name), f"{name} flies.", 1]])
    press("Leave it out")
    [error] = cardgen("publish", "--json").errors
    assert '"xDragonx", ' in error["message"] and 'the edition "First"' in error["message"]
    run("editions", "--withdraw", "First")
    assert not words_found(publish().site, ["xDragonx", "Wyrm"])


def test_a_row_that_was_always_hidden_does_not_stop_a_card_that_was_renamed():
    dragon = ["xDragonx", 9, "Flies.", 0]
    with_last_row_hidden([*CARDS, dragon])
    assert cardgen("build", "--as", "First").status == 0
    with_last_row_hidden([*edited(A3="Fire Imp", D4=0), dragon])
    assert not words_found(publish().site, ["xDragonx"])


@pytest.mark.parametrize(
    ("name", "words"), [("xDragonx", "which is hidden"), ("Wyrm", 'may be the hidden "Wyrm"')]
)
def test_a_hidden_card_that_moved_to_another_deck_is_still_in_its_named_edition(name, words):
    omens = [CARDS[0], ["Fog", 1, "Hides.", 1]]
    write_book("spreadsheets/a.xlsx", Cards=CARDS, Omens=[*omens, ["xDragonx", 9, "Flies.", 1]])
    assert cardgen("build", "--as", "First").status == 0
    with_last_row_hidden([*CARDS, [name, 9, "Flies.", 0]], Omens=omens)
    [error] = cardgen("publish", "--json").errors
    assert '"xDragonx", ' in error["message"] and words in error["message"]


@pytest.mark.parametrize("is_listed", [True, False])
def test_a_hidden_sheet_reaches_the_site_neither_as_a_deck_nor_in_a_named_edition(is_listed):
    listing = {"Decks": [["Deck"], ["Cards"], ["Omens"]]} if is_listed else {}
    omens = [CARDS[0], ["Fog", 1, "Hides.", 1], ["xDragonx", 9, "Flies.", 1]]
    path = write_book("spreadsheets/a.xlsx", Cards=CARDS, Omens=omens, **listing)
    assert cardgen("build", "--as", "First").status == 0
    book = openpyxl.load_workbook(path)
    book["Omens"].sheet_state = "hidden"
    book.save(path)
    if is_listed:
        press("Leave it out")
    [error] = cardgen("publish", "--json").errors
    assert "the hidden sheet Omens" in error["message"] and '"First"' in error["message"]
    run("editions", "--withdraw", "First")
    assert not words_found(publish().site, ["xDragonx"])


def test_a_hidden_sheet_that_was_renamed_and_rewritten_still_stops_its_named_edition():
    def save(**other):
        path = write_book("spreadsheets/a.xlsx", Cards=CARDS, **other)
        book = openpyxl.load_workbook(path)
        book.worksheets[1].sheet_state = "visible" if "Omens" in other else "hidden"
        book.save(path)

    save(Omens=[CARDS[0], ["Fog", 1, "Hides.", 1], ["xDragonx", 9, "Flies.", 1]])
    assert cardgen("build", "--as", "First").status == 0
    save(Hexes=[CARDS[0], ["Mist", 2, "Blinds.", 2], ["Wyrm", 7, "Burns.", 3]])
    [error] = cardgen("publish", "--json").errors
    assert "Omens, which may now be the hidden sheet Hexes" in error["message"]
    save(Sums=[["Item", "Cost", "Margin"], ["Box", 2, 1], ["Cards", 5, 3]])
    assert cardgen("publish", "--json").errors == []


@pytest.mark.parametrize("name", ["xDragonx", "Wyrm", "xDragonx the Red"])
@pytest.mark.parametrize("way", ["its deck is switched off", "it moves", "it moves alone"])
def test_a_hidden_card_outside_todays_decks_is_not_named_by_an_edition(way, name):
    def save(omens, prints="yes", **others):
        decks = [["Deck", "Print"], ["Cards"], ["Omens", prints]]
        path = write_book("spreadsheets/a.xlsx", Decks=decks, Cards=CARDS, Omens=omens, **others)
        return openpyxl.load_workbook(path)

    omens = [CARDS[0], ["Fog", 1, "Hides.", 1]]
    save([*omens, ["xDragonx", 9, "Flies.", 1]])
    assert cardgen("build", "--as", "First").status == 0
    secret = [name, 9, "Flies." if name == "Wyrm" else "Soars.", 1]
    if way == "its deck is switched off":
        book = save([*omens, secret], "no")
        book["Omens"].row_dimensions[3].hidden = True
    else:
        book = save(omens, Later=[CARDS[0], secret] if way == "it moves" else [secret])
        book["Later"].sheet_state = "hidden"
    book.save("spreadsheets/a.xlsx")
    [error] = cardgen("publish", "--json").errors
    assert '"xDragonx"' in error["message"] and "editions --withdraw" in error["hint"]
    run("editions", "--withdraw", "First")
    assert not words_found(publish().site, ["xDragonx"])


def test_a_hidden_sheet_of_other_things_does_not_stop_a_deleted_card_from_being_named():
    lists = [["Rarity"], ["Common"], ["Rare"]]
    for rows in (CARDS, CARDS[:-1]):
        book = openpyxl.load_workbook(write_book("spreadsheets/a.xlsx", Cards=rows, Lists=lists))
        book["Lists"].sheet_state = "hidden"
        book.save("spreadsheets/a.xlsx")
        assert cardgen("build", "--as", f"With {len(rows)}").status == 0
    assert CARDS[-1][0] in pages_of(publish().site)


def with_a_hidden_sheet(cards, later):
    book = openpyxl.load_workbook(write_book("spreadsheets/a.xlsx", Cards=cards, Later=later))
    book["Later"].sheet_state = "hidden"
    book.save("spreadsheets/a.xlsx")


def test_words_that_move_to_a_hidden_sheet_are_not_shown_as_a_change():
    spoiler = [CARDS[0], ["Egg", 1, "The mayor is xDragonx.", 1]]
    write_book("spreadsheets/a.xlsx", Cards=spoiler)
    run("build", "--as", "First")
    with_a_hidden_sheet(edited(spoiler, C2="A plain egg."), spoiler)
    [error] = cardgen("publish", "--json").errors
    assert error["sheet"] == "Later" and '--withdraw "First"' in error["hint"]
    run("editions", "--withdraw", "First")
    assert not words_found(publish().site, ["xDragonx"])


def test_a_card_that_keeps_its_id_is_not_taken_for_a_hidden_idea():
    cards = [["ID", "Name", "Text"], ["G1", "Plum", "Sweet."], ["G2", "Fig", "Dry."]]
    ideas = [cards[0], ["G9", "Umbrella", "Maybe."]]
    with_a_hidden_sheet(cards, ideas)
    run("build", "--as", "First")
    with_a_hidden_sheet(edited(cards, B2="Damson"), ideas)
    assert "Damson" in pages_of(publish().site)
