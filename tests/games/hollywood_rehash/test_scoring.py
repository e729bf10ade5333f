"""`cardgen score`."""

import io
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import qrcode
from PIL import Image

from tests import photos
from tests.support import CLUES, OZ, REHASH, SPIES, WANDA, Book, cardgen, codes_in, program, write

HARD = photos.Conditions(askew=25, tilt=25, blur=1.0, shadow=0.4, quality=65)


def films(*arguments):
    result = cardgen("score", *arguments, "--json")
    assert result.errors == []
    return result.json["films"]


def totals(*arguments):
    return [film["total"] for film in films(*arguments)]


def refusal(*arguments):
    result = cardgen("score", *arguments)
    assert (result.status, result.out) == (1, "")
    return result.err


@pytest.mark.parametrize(("film", "total"), [(WANDA, 45), (OZ, 47), (SPIES, 47)])
def test_the_worked_examples_from_a_blurred_tilted_photo(photo, film, total):
    name = photo(film[:2:-1], film[:3], conditions=HARD, seed=total)
    assert Image.open(name).size == (1280, 960)
    assert totals(name) == [total]


def test_the_worked_examples_have_the_values_in_the_rules():
    points = [[card["points"] for card in films(*film)[0]["talent"]] for film in (WANDA, OZ, SPIES)]
    assert points == [
        [[4, 4, 3], [5, 4, 5], [3, 3, 5], [4, 3, 2]],
        [[3, 3, 5], [4, 5, 4], [4, 4, 4], [3, 3, 5]],
        [[3, 5, 5], [4, 4, 4], [3, 4, 4], [3, 4, 4]],
    ]


def test_the_table_states_the_actors_and_events_that_it_counted():
    assert (
        "Counted 3 actors and no events.\nNot nominated: 45 is not above 50."
        in cardgen("score", *WANDA).out
    )
    out = cardgen("score", *OZ, "rave reviews", "Festival Ovation").out
    assert (
        "Counted 3 actors and 2 events: Rave Reviews and Festival Ovation.\nNominated: 51 is "
        "above 50." in out
    )
    assert ["Actor", "Harrison", "Ford", "4", "5", "4", "13"] in [
        [*w[:3], *w[4:]] for w in map(str.split, out.splitlines())
    ]


def test_codes_ids_and_names_mix_in_any_order():
    label = films(*WANDA)[0]["talent"][1]["id"]
    codes = codes_in(REHASH)
    assert totals(
        "SANDRA bullock",
        label.lower(),
        codes["Nicole Kidman"],
        "D09",
        "musical",
        codes[WANDA[0]].lower(),
    ) == [45]


@pytest.mark.parametrize("kind", ["png", "exif", "upside down", "grey 16-bit"])
def test_other_formats_and_rotations(photo, kind):
    picture, exif = Image.open(photo(WANDA[:3], WANDA[3:])), Image.Exif()
    exif[0x0112] = 6
    name = "turned.JPG" if kind in ("exif", "upside down") else "turned.png"
    if kind == "grey 16-bit":
        picture = picture.convert("L").convert("I").point(lambda level: level * 257).convert("I;16")
    picture.rotate({"exif": 90, "upside down": 180}.get(kind, 0), expand=True).save(
        name, **({"exif": exif} if kind == "exif" else {})
    )
    assert totals(name) == [45]


def test_an_iphones_heic(photo):
    subprocess.run(
        [program("heif-enc"), photo(WANDA[:3], WANDA[3:]), "-o", "IMG.HEIC"],
        check=True,
        capture_output=True,
    )
    assert totals("IMG.HEIC") == [45]


def test_overlapping_photos_and_other_peoples_codes(photo, cards):
    menu = Image.new("RGB", cards["Musical"].size, "white")
    menu.paste(qrcode.make("https://example.com/menu", box_size=8).get_image(), (80, 200))
    first, second = (
        photo(WANDA[:3], [WANDA[3], menu], name="a.jpg"),
        photo(WANDA[2:4], WANDA[4:], name="b.jpg"),
    )
    result = cardgen("score", first, second, "Musical", "--json")
    assert ([film["total"] for film in result.json["films"]], result.problems) == ([45], [])


def test_a_code_that_is_seen_but_not_read_is_pointed_out(photo, cards):
    smudged = photos.smudged(cards["Rave Reviews"])
    result = cardgen(
        "score", photo([*WANDA[:3], None], [*WANDA[3:], smudged], pixels=1600), "--json"
    )
    assert result.json["films"][0]["total"] == 45
    assert [p["message"] for p in result.problems] == [
        "a code at the bottom right of the photo could not be read"
    ]


@pytest.mark.parametrize(("seed", "turn"), [(0, 0), (1, 90), (2, 180), (3, 37)])
def test_one_photo_of_a_studio_scores_all_three(photo, seed, turn):
    name = photo(
        WANDA,
        [*OZ[::-1], "Leaked Ending"],
        SPIES,
        pixels=3000,
        seed=seed,
        conditions=photos.Conditions(tilt=25),
    )
    Image.open(name).rotate(turn, Image.Resampling.BICUBIC, expand=True).save(name, quality=90)
    assert totals(name) == [45, 45, 47]


def test_a_card_missing_from_a_studio_joins_the_one_film_that_lacks_it(photo):
    name = photo(WANDA, OZ[:5], SPIES, pixels=2400)
    assert "The Wizard of Oz: 1 actor is missing" in refusal(name)
    assert totals("Al Pacino", name) == [45, 47, 47]
    assert "not clear which film Rave Reviews belongs to" in refusal(
        name, "Al Pacino", "Rave Reviews"
    )


def test_films_that_are_not_in_rows_are_refused(photo):
    assert "own straight row" in refusal(photo(WANDA[:2] + OZ[:2], WANDA[2:], OZ[2:], pixels=2000))
    assert "own straight row" in refusal(
        photo(WANDA, [None] * 3 + ["Rave Reviews"], OZ, pixels=2400)
    )


@pytest.mark.parametrize(
    ("cards", "rule"),
    [
        (WANDA[1:], "The script is missing"),
        ([WANDA[0], *WANDA[2:]], "The twist is missing"),
        (WANDA[:2] + WANDA[3:], "The director is missing"),
        (WANDA[:4], "2 actors are missing"),
        ([*WANDA, "Al Pacino"], "Too many actors"),
        ([*WANDA, "Martin Scorsese"], "one director, and there are 2"),
        ([*WANDA, "Alien"], "one script, and there are 2"),
        ([WANDA[0], "Crime", *WANDA[2:]], "may not repeat"),
        ([*WANDA[:5], "Sandra Bulock"], 'did you mean "Sandra Bullock"?'),
        ([*WANDA, "CG1AAAAAAAAAAAAA"], "--cards"),
        ([*WANDA, "A01-ZZZ"], "--cards"),
        (["wanda", *WANDA[1:]], 'did you mean "A Fish Called Wanda"?'),
        ([*WANDA, "gone.jpg"], "can't read gone.jpg"),
        ([*WANDA, "x" * 5000], "there is no card"),
    ],
)
def test_an_illegal_or_incomplete_film_is_refused_with_its_rule(cards, rule):
    assert rule in refusal(*cards)


def test_photos_that_give_nothing(photo):
    Image.new("RGB", (800, 600), "tan").save("table.jpg")
    Image.new("L", (1, 1)).save("speck.png")
    Path("cut.jpg").write_bytes(Path(photo(WANDA)).read_bytes()[:9000])
    words = refusal(*WANDA, "table.jpg", "speck.png", "cut.jpg", write("notes.png", "words"))
    assert [
        cause in words
        for cause in ("no card's code could be read", "damaged or cut short", "not a photo")
    ] == [True] * 3


def test_the_advanced_game():
    [film] = films("--film", "Clue", "--genres", "comedy, CRIME", *WANDA[1:5], "--actors", 2)
    assert (film["title"], film["genres"], film["total"], film["nominated"]) == (
        "Clue",
        ["Comedy", "Crime", "Musical"],
        36,
        False,
    )
    assert films(*OZ[:5], "Rave Reviews", "--actors", 2)[0]["nominated"]
    assert "no genre" in refusal("--film", "Shane", "--genres", "Western,Drama", *WANDA[1:])
    assert "two different genres" in refusal(
        "--film", "Clue", "--genres", "Crime,crime", *WANDA[1:]
    )
    assert cardgen("score", "--film", "Clue", *WANDA[1:]).status == 2


@pytest.fixture
def edited():
    """The codes of a print, after which Nicole Kidman's Musical fell from 5 to 1."""
    book = Book()
    cardgen("build")
    book.printed = [codes_in(book.path)[name] for name in WANDA]
    book.set("Talent", "Nicole Kidman", "Musical", 1)
    return book


def test_a_card_scores_as_printed_with_a_note(edited):
    result = cardgen("score", *edited.printed, "--json")
    assert result.json["films"][0]["total"] == 45
    assert "the sheet has since changed" in result.problems[0]["message"]
    assert totals(result.json["films"][0]["talent"][2]["id"], *WANDA[:4], WANDA[5]) == [45]
    cardgen("build", "--deck", "talent")
    assert "two versions of one card" in refusal(*edited.printed[:5], "Nicole Kidman")


def test_a_name_means_the_card_that_was_last_built(edited):
    def scored():
        result = cardgen("score", *WANDA, "--json")
        return result.json["films"][0]["total"], " ".join(p["message"] for p in result.problems)

    total, notes = scored()
    assert (total, "the sheet has since changed" in notes) == (45, True)
    cardgen("build", "--only", "Nicole Kidman")
    total, notes = scored()
    assert (total, "Nicole Kidman was also printed as" in notes) == (41, True)
    edited.set("Talent", "Nicole Kidman", "Musical", 5)
    assert scored()[0] == 41
    cardgen("build", "--deck", "talent")
    assert scored()[0] == 45
    edited.set("Talent", "Al Pacino", "Name", "Newcomer")
    assert "Newcomer" in cardgen("score", *OZ[:5], "Newcomer").err.partition("has not been")[0]


def test_a_setting_means_what_the_printed_rules_say(edited):
    edited.set("Game", "Nomination Above", "Value", 40)
    cardgen("build", "--deck", "events")
    result = cardgen("score", *edited.printed, "--json")
    assert not result.json["films"][0]["nominated"]
    assert "Nomination Above (50, against 40)" in result.problems[0]["message"]
    cardgen("build", "--deck", "rules")
    assert films(*edited.printed)[0]["nominated"]


def test_a_damaged_record_does_not_stop_cards_that_come_with_their_pdf(edited):
    write(".cardgen/records.sqlite", "damaged " * 100)
    assert "move it aside" in refusal(*WANDA)
    result = cardgen("score", *WANDA, "--cards", "output/hollywood-rehash/kit.pdf", "--json")
    assert (result.status, result.json["films"][0]["total"]) == (0, 45)
    assert "records.sqlite" in result.problems[0]["message"]


def test_names_that_differ_by_an_accent_are_different_cards():
    book = Book()
    book.set("Talent", "Sandra Bullock", "Name", "Bàn")
    book.set("Talent", "Al Pacino", "Name", "Bán")
    assert cardgen("check", "--deck", "talent", "--json").problems == []
    assert totals(*WANDA[:5], "bàn") == [45]
    assert "could be" in refusal(*WANDA[:5], "Ban")


def test_without_a_heic_decoder_other_photos_still_score(photo, monkeypatch):
    monkeypatch.setitem(sys.modules, "pi_heif", None)
    Path("phone.heic").write_bytes(b"\0\0\0\x18ftypheic" + bytes(100))
    assert "Most Compatible" in cardgen("score", "phone.heic").err
    assert totals(photo(WANDA[:3], WANDA[3:])) == [45]


def test_without_the_record_an_old_code_needs_its_pdf(edited):
    shutil.rmtree(".cardgen")
    assert "--cards" in refusal(*edited.printed)
    kit = "output/hollywood-rehash/kit.pdf"
    assert totals(*edited.printed, "--cards", kit) == totals(*WANDA, "--cards", kit) == [45]
    shutil.rmtree("spreadsheets")
    write("spreadsheets/other.csv", "Name\nImp")
    assert totals(*WANDA, "--cards", kit) == [45]


def test_a_card_printed_before_a_genre_existed_is_refused(edited):
    edited.set("Genres", "Musical", "Genre", "Western")
    edited.set("Talent", 1, "Musical", "Western")
    edited.set("Twists", "G22", "Genre", "Western")
    assert "was printed with no value for Western" in refusal(
        edited.printed[0], "Western", *edited.printed[2:]
    )


def test_settings_come_from_the_pdfs_and_must_agree(edited):
    old = shutil.copy("output/hollywood-rehash/talent.pdf", "old.pdf")
    edited.set("Game", "Nomination Above", "Value", 40)
    cardgen("build", "--deck", "rules")
    assert films(*edited.printed)[0]["nominated"]
    assert not films(*edited.printed, "--cards", old)[0]["nominated"]
    new = cardgen("build", "--deck", "events", "--json").files["events"]["path"]
    assert "Nomination Above (50, against 40)" in refusal(*WANDA, "--cards", old, "--cards", new)


def test_a_row_with_an_error_is_never_scored_by_name():
    Book().set("Talent", "Nicole Kidman", "Musical", 9)
    assert "the workbook has errors" in refusal(*WANDA)
    assert totals(*OZ) == [47]


def test_pdfs_without_card_data_and_other_games_cards(built):
    assert "not of Hollywood Rehash" in refusal(*WANDA, "--cards", built / "reel-clues/kit.pdf")
    data = io.BytesIO()
    Image.new("RGB", (9, 9)).save(data, "PDF")
    Path("scan.pdf").write_bytes(data.getvalue())
    assert "carries no card data" in refusal(*WANDA, "--cards", "scan.pdf")
    assert "not a PDF" in refusal(*WANDA, "--cards", write("notes.pdf", "words"))
    assert "another game" in refusal(*WANDA, codes_in(CLUES)["Notting Hill"])
