import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from cardgen import Project
from cardgen.app.editor.messages import ThemeChange, Where
from cardgen.app.editor.session import Session
from cardgen.app.editor.themes import theme_changes
from cardgen.app.editor.view import view
from cardgen.app.state import Preview
from cardgen.designs import DESIGNS
from cardgen.designs.palettes import palettes_of
from cardgen.layout.shapes import Glyphs, VectorPath
from cardgen.layout.template import playing_cards
from tests.layout.shapes import flat, pieces_of
from tests.support import cardgen, page_texts, pages, symbols, text_of, write, write_book

FILLED = [name for name in DESIGNS if name != "blank"]
THEMED = list(filter(palettes_of, DESIGNS))
ROWS = [
    ["Name", "Cost", "Type", "Power", "Health", "Rarity", "Art", "Description", "Flavour"],
    ["Ember Fox", 31, "Beast", 42, 53, "Rare", "fox.png", "Deal two damage.", "Quick as sparks."],
    ["Tide Crab", 0, "Shell", 64, 75, "Common", None, "Blocks first.", None],
]
SIXTY_WORDS = "When this enters play you may draw a card, and then discard one. " * 4 + "Do so " * 4
SIX_STATS = [
    ["Name", "Speed", "Wits", "Luck", "Range", "Weight", "Nerve", "Icon", "Text"],
    ["Keeper of the Sunken Crown", 11, 12, 13, 14, 15, 16, "crown", SIXTY_WORDS.strip()],
    ["Imp", 21, None, None, None, None, None, "fire", "Draw a card at once."],
]


def start(design, rows=ROWS, *flags, **sheets):
    Image.new("RGB", (900, 900), "orange").save(write("mine/fox.png", ""))
    sheet = write_book("mine/beasts.xlsx", Beasts=rows, **sheets)
    assert cardgen("init", ".", "--from", sheet, "--design", design, *flags).status == 0


def built(*flags):
    result = cardgen("build", "--deck", "Beasts", "--json", *flags)
    assert (result.status, result.problems) == (0, [])
    return result.files["Beasts"]["path"]


def unprinted(rows, pdf):
    text = text_of(pdf).lower()
    drawn = [n for n, heading in enumerate(rows[0]) if heading in ("Art", "Icon")]
    cells = (cell for row in rows[1:] for n, cell in enumerate(row) if n not in drawn)
    words = (word for cell in cells if cell is not None for word in str(cell).lower().split())
    return [word for word in words if word not in text]


def ink(pdf):
    return sum((255 - np.asarray(page.convert("L"))).sum(dtype=int) for page in pages(pdf, 2))


@pytest.mark.parametrize("design", FILLED)
def test_a_design_prints_every_cell_saves_ink_and_can_be_dragged(design):
    start(design)
    used = []
    for flags in ((), ("--low-ink",)):
        pdf = built(*flags)
        assert unprinted(ROWS, pdf) == []
        assert "description" not in text_of(pdf).lower()
        used.append(ink(pdf))
    assert used[1] < (0.7 if design == "plain" else 0.4) * used[0]
    for side in ("front", "back"):
        elements = view(Session(Preview(Project(Path.cwd()), [])), Where(side=side))["elements"]
        kinds = {
            value["kind"] for each in elements.values() for value in each["attributes"].values()
        }
        assert "fixed" in kinds
        if design != "playing-card":  # It works out its courts and its pips.
            assert "computed" not in kinds
            texts = (each for each in elements.values() if each["tag"] == "text")
            assert all(each["words"] is not None for each in texts)


@pytest.mark.parametrize("design", FILLED)
def test_a_design_holds_six_stats_and_sixty_words(design):
    start(design, SIX_STATS)
    assert unprinted(SIX_STATS, built()) == []


@pytest.mark.parametrize("design", FILLED)
def test_a_design_fits_a_size_that_the_deck_is_given_later(design):
    start(design)
    settings = Path("cardgen.toml").read_text()
    for size in ("mini", "tarot", "square", "poker sideways"):
        write("cardgen.toml", f'{settings}\n[decks."Beasts"]\nsize = "{size}"\n')
        assert unprinted(ROWS, built()) == [], size


@pytest.mark.parametrize("design", FILLED)
def test_a_design_has_room_for_a_code(design):
    start(design, Decks=[["Deck", "Play Columns"], ["Beasts", "Power"]])
    assert len(symbols(pages(built(), 8, slice(1))[0])) == 2


@pytest.mark.parametrize("design", THEMED)
def test_a_design_has_a_token_and_a_box_in_each_of_its_palettes(design):
    coins = [["Name", "Icon", "Value"], ["Gold", "crown", 57]]
    decks = [["Deck", "Size"], ["Beasts", "poker"], ["Coins", "round 25"], ["Tiles", "hex 40"]]
    start(design, Coins=coins, Tiles=coins, Decks=decks)
    assert "theme=" in Path("layouts/beasts/beasts-box.xml").read_text()
    [theme], backs = Path("layouts/beasts").glob("beasts-*.toml"), set()
    session = Session(Preview(Project(Path.cwd()), []))
    decks_and_box = ("--deck", "Beasts", "--deck", "Coins", "--deck", "Tiles", "--box")
    for palette in palettes_of(design):
        session.files.write(
            theme_changes(session, session.open(Where()), ThemeChange(palette=palette))
        )
        result = cardgen("build", *decks_and_box, "--json")
        assert result.problems == [] and palette in theme.read_text()
        assert "Gold 57" in text_of(result.files["Coins"]["path"])
        backs.add(pages(result.files["Beasts"]["path"], 1, slice(1, 2))[0].tobytes())
    assert len(backs) == len(palettes_of(design)) >= 3


@pytest.mark.parametrize("design", FILLED)
def test_text_that_runs_on_can_be_read_on_the_back(design):
    long = "Deal two damage to a creature, and then draw a card. " * 22
    start(
        design, [["Name", "Text", "Setup"], ["Fox", long, "Shuffle well."], ["Crab", "Run.", long]]
    )
    result = cardgen("build", "--deck", "Beasts", "--json")
    assert result.errors == [] and "runs on" in result.problems[0]["message"]
    assert text_of(result.files["Beasts"]["path"]).lower().count("creature") == 44


@pytest.mark.parametrize("design", [None, "plain", "quiz", "fantasy"])
def test_a_back_never_gives_its_card_away(design):
    clue = "It stands beside a river, and people come from very far away to climb its stairs. " * 2
    rows = [["Answer", *(f"Clue {n}" for n in range(1, 11))]]
    rows += [[answer, *(f"{n} {clue}" for n in range(10))] for answer in ("Belfry", "Minaret")]
    if design:
        start(design, rows, "--column", "name=Answer")
    else:
        write_book("spreadsheets/beasts.xlsx", Beasts=rows)
    result = cardgen("build", "--deck", "Beasts", "--json", "--column", "name=Answer")
    front, back = page_texts(result.files["Beasts"]["path"])
    assert "belfry" in front.lower() and "stairs" in back and "belfry" not in back.lower()


@pytest.mark.parametrize("size", ["poker", "tarot"])
def test_a_seven_has_seven_pips_that_keep_their_shape(size):
    rows = [["Rank", "Suit"], [7, "Hearts"], [10, "Diamonds"], ["King", "Spades"]]
    start("playing-card", rows, Decks=[["Deck", "Size"], ["Beasts", size]])
    pips = [
        [path for path in flat(piece.front.drawing, VectorPath) if path.icon]
        for piece in pieces_of("spreadsheets/beasts.xlsx")
    ]
    in_the_corners = 2
    assert [len(each) - in_the_corners for each in pips] == [7, 10, 2]
    assert [{(pip.icon.name, pip.paint.fill) for pip in each} for each in pips] == [
        {("shape:playing/heart", "#c3202f")},
        {("shape:playing/diamond", "#c3202f")},
        {("shape:playing/spade", "#1c2238")},
    ]
    assert all(pip.frame.width == pytest.approx(pip.frame.height) for pip in pips[1])


def corners_and_pips():
    """Each card's words, its suit's shape and colour, and how many of those it has."""
    found = []
    for piece in pieces_of("spreadsheets/beasts.xlsx"):
        icons = [path for path in flat(piece.front.drawing, VectorPath) if path.icon]
        words = " ".join(dict.fromkeys(run.text for run in flat(piece.front.drawing, Glyphs)))
        suit = icons[0].icon.name.removeprefix("shape:playing/")
        found.append((words, suit, icons[0].paint.fill == "#c3202f", len(icons) - 2))
    return found


def test_a_pack_as_people_type_it_and_add_to_it():
    rows = [["Rank", "Suit"], *([rank, suit] for rank in ("Ace", 3, "K") for suit in "♠♥")]
    start("playing-card", rows)
    rows += [[4, "Diamond"], [2, "Harts"], ["Red Joker", None]]
    write_book("spreadsheets/beasts.xlsx", Beasts=rows)
    assert corners_and_pips()[1:] == [
        ("A", "heart", True, 1),
        ("3", "spade", False, 3),
        ("3", "heart", True, 3),
        ("K", "spade", False, 2),
        ("K", "heart", True, 2),
        ("4", "diamond", True, 4),
        ("2 Harts", "star", False, 2),
        ("Red Joker", "star", True, 1),
    ]


@pytest.mark.parametrize(
    ("name", "meaning"),
    [
        ("A♥", ("A", "heart")),
        ("10 ♠", ("10", "spade")),
        ("Queen of Clubs", ("Q", "club")),
        ("A Joker", ("", "")),
    ],
)
def test_a_name_gives_a_rank_and_a_suit(name, meaning):
    assert (playing_cards.rank(name), playing_cards.suit(name)) == meaning


def test_a_name_says_that_a_card_is_a_court_where_its_value_does_not():
    rows = [
        ["Name", "Suit", "Value"],
        ["King of Spades", "Spades", 13],
        ["Two of Hearts", "Hearts", 2],
    ]
    start("playing-card", rows)
    king, two = corners_and_pips()
    assert (king[0][0], king[1:], two[1:]) == ("K", ("spade", False, 2), ("heart", True, 2))


def test_a_quizs_answers_go_on_the_back_or_it_says_that_they_do_not():
    rows = [["Q1", "A1", "Q2", "A2", "Source"]]
    rows += [
        [f"Which is number {n} here?", f"Red{n}", f"And what of {n} then?", f"Blue{n}", f"Book{n}"]
        for n in range(3)
    ]
    start("quiz", rows)
    front, back = page_texts(built())
    assert "Red0" not in front and "Blue0" not in front and "Red0" in back and "Blue0" in back
    [problem] = cardgen("build", "--column", "back=Source", "--json").problems
    assert problem["message"] == "the front prints Source, which should be on the back"


def test_full_art_leaves_the_middle_of_its_picture_clear():
    start("full-art", [["Name", "Art", "Text"], ["Ember Fox", "fox.png", "Deal two damage."]])
    cardgen("build", "--format", "png")
    card = Image.open(next(Path("output").rglob("Ember Fox-front.png"))).convert("RGB")
    subject = card.crop((150, 150, card.width - 150, card.height * 45 // 100))
    assert np.abs(np.asarray(subject, int) - (255, 165, 0)).max() < 12


def test_a_font_that_lacks_a_decks_letters_gives_way():
    start("sci-fi", [["Name", "Text"], ["Żółć", "Łatwo."]])
    assert 'title = "Fira Sans Condensed"' in Path("layouts/beasts/beasts-sci-fi.toml").read_text()
    assert "ŻÓŁĆ" in text_of(built())


def test_a_front_with_nothing_on_it_is_pointed_out():
    start("blank")
    [problem] = cardgen("build", "--json").problems
    assert problem["message"] == "the front of Beasts is empty"


def test_a_stored_project_with_a_theme_types_and_icons_keeps_its_edition():
    shutil.copytree(Path(__file__).parent / "format-1", ".", dirs_exist_ok=True)
    result = cardgen("build", "--json")
    assert (result.problems, result.files["Beasts"]["edition"]) == ([], "L2UXQM")
    icons = [
        {path.icon.name for path in flat(piece.front.drawing, VectorPath) if path.icon}
        for piece in pieces_of("spreadsheets/Beasts.csv")
    ]
    assert icons == [{"shape:playing/heart"}, {"shape:playing/club"}]
