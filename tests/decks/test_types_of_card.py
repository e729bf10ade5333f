"""Layout Column and Face Column."""

from contextlib import chdir
from pathlib import Path

import openpyxl.drawing.image
import pytest
from PIL import Image, ImageDraw

from tests.project.designer import edit, set_cells
from tests.support import cardgen, page_texts, read_workbook, write, write_book

BOOK = Path("spreadsheets/duel.xlsx")
CARDS = [
    ["Name", "Type", "Text"],
    ["Bolt", "Spell", "Deal three."],
    ["Mend", "SPELL ", "Heal three."],
    ["Imp", "Unit", "Small."],
    ["Ogre", "Unit", "Large."],
    ["Coin", None, "Shiny."],
]


def layout(name, words, shows_card=True):
    fields = '<field name="Name"/> <field name="Text"/>' * shows_card
    write(f"layouts/duel/{name}.xml", f'<card padding="5"><text>{words} {fields}</text></card>')


@pytest.fixture
def duel():
    write_book(BOOK, Cards=CARDS, Decks=[["Deck", "Layout Column"], ["Cards", "Type"]])
    layout("cards-front", "usual")
    layout("cards-back", "plainback", False)
    layout("cards-spell-front", "magic")
    layout("cards-unit-back", "unitback", False)


def faces():
    """Each card's front and back, by their first words; and the build's problems."""
    result = cardgen("build", "--format", "pages", "--json")
    texts = [text.split() for text in page_texts(result.files["Cards"]["path"])]
    pairs = zip(texts[::2], texts[1::2], strict=True)
    return {front[1]: (front[0], back[0]) for front, back in pairs}, result.problems


def test_a_type_takes_its_own_front_or_back_and_else_the_decks(duel):
    assert faces() == (
        {
            "Bolt": ("magic", "plainback"),
            "Mend": ("magic", "plainback"),
            "Imp": ("usual", "unitback"),
            "Ogre": ("usual", "unitback"),
            "Coin": ("usual", "plainback"),
        },
        [],
    )


def test_editing_a_types_layout_reprints_only_its_cards(duel):
    edition = cardgen("build", "--json").files["Cards"]["edition"]
    layout("cards-spell-front", "sorcery")
    [changes] = cardgen("build", "--changed-since", edition, "--json").json["changes"]
    assert changes["look_different"] == ["Bolt", "Mend"]


def test_a_type_keeps_its_layout_through_renames_of_it_its_column_and_its_tab(duel):
    def rename_type(book):
        book["Cards"]["B2"] = book["Cards"]["B3"] = "Charm"

    def rename_column(book):
        book["Cards"]["B1"] = "Kind"

    def rename_tab(book):
        book["Cards"].title = "Pool"
        book["Decks"].cell(1, 3, "Sheet")
        book["Decks"].cell(2, 3, "Pool")

    before = faces()[0]
    for change in (rename_type, rename_column, rename_tab):
        cardgen("build")
        edit(change, BOOK)
        assert faces()[0] == before, change.__name__


def test_a_renamed_type_keeps_its_colour_and_its_slips_are_still_seen(duel):
    def colors():
        cards = read_workbook(BOOK).decks["Cards"].cards
        return [card.variables["card_color"] for card in cards[:4]]

    cardgen("build")
    before = colors()
    set_cells("Cards", BOOK, B2="Sorcery", B3="Sorcery", B6="Money")
    assert colors() == before
    cardgen("build")
    set_cells("Cards", BOOK, B6="Sorcerey")
    assert [each["hint"] for each in faces()[1]] == ['did you mean "Sorcery"?']


@pytest.mark.parametrize("headings", [{"B1": "Family"}, {"A1": "Title"}])
def test_a_renamed_type_keeps_its_colour_under_a_new_heading(headings):
    def colors():
        return [card.variables["card_color"] for card in read_workbook(BOOK).decks["Cards"].cards]

    write_book(BOOK, Cards=[*CARDS, ["Wolf", "Unit", "Howls."], ["Elf", "Unit", "Sings."]])
    cardgen("build")
    before = colors()
    set_cells("Cards", BOOK, B2="Sorcery", B3="Sorcery", **headings)
    assert colors() == before


def test_types_that_are_signs_have_layouts_apart(duel):
    set_cells("Cards", BOOK, B2="?", B3="*")
    layout("cards-u3f-front", "asking")
    assert [faces()[0][name][0] for name in ("Bolt", "Mend")] == ["asking", "usual"]


def test_a_new_column_that_only_one_type_prints_is_pointed_out(duel):
    cardgen("build")
    set_cells("Cards", BOOK, D1="Level", D2=2, D4=8)
    layout("cards-spell-front", "magic{{ card.Level }}")
    for _ in range(2):
        [problem] = faces()[1]
        assert problem["message"].endswith("and does not print on Imp")
    layout("cards-front", "usual{{ card.Level }}")
    assert faces()[1] == []


def test_a_slip_in_a_type_and_a_layout_that_no_card_takes_are_pointed_out(duel):
    edit(lambda book: book["Cards"].cell(3, 2, "Spel"), BOOK)
    layout("cards-trap-front", "trap")
    found = {each["cell"] or each["file"]: each["message"] for each in faces()[1]}
    assert found == {
        "B3": '"Spel" has no layout of its own, so it takes the deck\'s',
        "layouts/duel/cards-trap-front.xml": (
            'no card has the Type "trap", so this layout is not used'
        ),
    }


def test_layouts_for_types_need_their_column(duel):
    write_book(BOOK, Cards=CARDS)
    [problem] = faces()[1]
    assert "has no Layout Column" in problem["message"]
    write_book(BOOK, Cards=CARDS, Decks=[["Deck", "Layout Column"], ["Cards", "Typo"]])
    assert cardgen("build", "--json").places == ["Decks!B2"]


def test_a_type_must_print_each_value_that_its_cards_score():
    rows = [
        ["Name", "Type", "Power"],
        ["Bolt", "Spell", 3],
        ["Mend", "Spell", 0],
        ["Imp", "Unit", 2],
    ]
    decks = [["Deck", "Layout Column", "Play Columns"], ["Cards", "Type", "Power"]]
    write_book(BOOK, Cards=rows, Decks=decks)
    write("layouts/duel/cards-spell-front.xml", '<card><text field="Name"/><qr width="23"/></card>')
    assert cardgen("build", "--json").places == ["Cards!C2"]


def finished_face(name, size, bleed):
    """It is red as far as its cut edge, and blue in its bleed."""
    picture = Image.new("RGB", size, "blue")
    inside = (bleed, bleed, size[0] - bleed - 1, size[1] - bleed - 1)
    ImageDraw.Draw(picture).rectangle(inside, "red")
    picture.save(write(f"spreadsheets/{name}", ""))


@pytest.mark.parametrize(
    ("size", "bleed"), [((822, 1122), 36), ((825, 1125), 37), ((750, 1050), 0), ((1122, 822), 36)]
)
def test_a_sheet_of_finished_pictures_prints_them_whole_and_in_register(size, bleed):
    finished_face("one.png", size, bleed)
    write("spreadsheets/pack.csv", "Image,Qty\none.png,2\n")
    result = cardgen("build", "--format", "png", "--json")
    assert (result.problems, result.json["readings"][0]["face"]) == ([], "Image")
    card = Image.open(next(Path("output").rglob("*front.png"))).convert("RGB")
    inside = card.crop((3, 3, card.width - 3, card.height - 3))
    assert inside.getchannel("B").getextrema()[1] < 40 < inside.getchannel("R").getextrema()[0]
    assert "one" not in page_texts(cardgen("build", "--json").files["pack"]["path"])[0]


def test_a_row_without_a_face_takes_the_layout_and_a_face_of_another_shape_is_pointed_out():
    finished_face("wide.png", (1000, 1000), 0)
    rows = [["Name", "Scan", "Text"], ["Old", "wide.png", "Hidden."], ["New", None, "Typed."]]
    write_book(BOOK, Cards=rows, Decks=[["Deck", "Face Column"], ["Cards", "Scan"]])
    result = cardgen("build", "--json")
    [problem] = result.problems
    assert (problem["cell"], "white edge" in problem["message"]) == ("B2", True)
    text = page_texts(result.files["Cards"]["path"])[0]
    assert "Typed." in text and "Hidden." not in text


def test_finished_cards_stay_whole_through_init_and_so_do_their_backs_at_another_size():
    for name in ("old.png", "back.png"):
        finished_face(name, (822, 1122), 36)
    rows = [["Name", "Face", "Back", "Text"], ["Old", "old.png", "back.png", None]]
    sheet = write_book(BOOK, Cards=[*rows, ["New", None, "back.png", "Typed in the sheet."]])
    cardgen("init", "mine", "--from", sheet, "--design", "fantasy")
    with chdir("mine"):
        result = cardgen("check", "--json")
        assert (result.problems, result.json["readings"][0]["face"]) == ([], "Face")
        write("cardgen.toml", Path("cardgen.toml").read_text() + 'size = "tarot"\n')
        problems = cardgen("check", "--json").problems
    assert {cell for each in problems for cell in each["cells"]} >= {"B2", "C2"}


def test_finished_cards_that_are_pasted_into_the_workbook_print_whole():
    finished_face("one.png", (822, 1122), 36)

    def paste(book):
        picture = openpyxl.drawing.image.Image("spreadsheets/one.png")
        picture.width, picture.height = 12, 16
        book["Cards"].add_image(picture, "B2")

    write_book(BOOK, Cards=[["Name", "Face", "Qty"], ["Lich", None, 2]])
    edit(paste, BOOK)
    result = cardgen("build", "--json")
    assert (result.problems, result.json["readings"][0]["face"]) == ([], "Face")
    assert "Lich" not in page_texts(result.files["Cards"]["path"])[0]


def test_art_in_a_cards_shape_stays_art_when_the_sheet_has_more_to_print():
    finished_face("imp.png", (750, 1050), 0)
    write("spreadsheets/pack.csv", "Name,Image,Text\nImp,imp.png,Small and quick.\n")
    [reading] = cardgen("check", "--json").json["readings"]
    assert (reading["art"], reading["face"]) == ("Image", None)
