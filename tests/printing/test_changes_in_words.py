"""What changed is said in words, and a patch begins with them."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from cardgen.printing.changes.marking import Mark, as_text, marked
from cardgen.record.attachment import read_printing
from tests.printing.forge import BOOK, CARDS, build, edited, forge, run, words
from tests.project.designer import scored
from tests.support import Book, cardgen, page_texts, write, write_book

NEW_GOLEM = "When this enters play, deal 3 damage to a creature and draw a card."


def since(rows, *options, before=CARDS, **sheets):
    forge(before, **sheets)
    edition = build(*options).files["kit"]["edition"]
    forge(rows, **sheets)
    return edition


def test_cells_and_cards_that_are_new_gone_or_renamed():
    rows = [*edited(B2=5, C2=NEW_GOLEM, A3="Fire Imp", D4=3)[:4], ["Drake", 6, "Flying.", 2]]
    result = build("--changed-since", since(rows), "--as", "v2", "--note", "Dearer.\\nTry <it>!")
    [changes] = result.json["changes"]
    assert changes["cells"] == [
        {"card": "Forge Golem", "column": "Cost", "old": "4", "new": "5"},
        {"card": "Forge Golem", "column": "Text", "old": CARDS[1][2], "new": NEW_GOLEM},
        {"card": "Fire Imp", "column": "Name", "old": "Imp", "new": "Fire Imp"},
    ]
    assert changes["words"]["lines"] == [
        "New: Drake x2",
        "Gone: Anvil",
        "Forge Golem: Cost 4 → 5; Text: When this enters play, deal [2 → 3] damage to a creature "
        "[added: and draw a card].",
        "Fire Imp: renamed from Imp",
        "Bellows: 1 → 3 copies",
    ]
    first, _, cards, _ = page_texts(result.files["kit"]["path"])
    assert "Dearer. Try <it>! Take out • Cards: Forge Golem x2; Imp x3; Anvil What has" in first
    assert "Forge Golem: Cost 4 → 5" in first and "into v2 (" in first
    assert [cards.count(name) for name in ("Forge Golem", "Fire Imp", "Bellows", "Drake")] == [
        2,
        3,
        2,
        2,
    ]


def test_a_patch_that_only_takes_cards_out_is_one_page_and_a_stale_one_is_named():
    edition = since(edited(D3=1)[:4])
    [page] = page_texts(build("--changed-since", edition).files["kit"]["path"])
    assert "Imp, 2 of its 3 copies; Anvil" in page and "nothing new to print" in page
    forge()
    result = cardgen("build", "--changed-since", edition, "--json")
    assert result.files == {} and "output/forge/kit-changes.pdf" in result.json["out_of_date"]


def test_cards_of_one_name_are_told_apart_and_nameless_ones_go_by_their_words():
    crabs = [
        ["Name", "Points", "Shell"],
        ["Crab", 1, "red"],
        ["Crab", 2, "red"],
        ["Eel", 2, "none"],
    ]
    [changes] = build("--changed-since", since(edited(crabs, C3="blue"), before=crabs)).json[
        "changes"
    ]
    assert changes["words"]["take_out"] == ["Crab (Points 2)"]
    assert changes["words"]["lines"] == ["Crab (Points 2): Shell red → blue"]


def test_long_texts_that_begin_alike_are_taken_out_by_their_whole_words():
    start = "Sing the next answer in the voice of a pirate captain who has lost his "
    dares = [["Text", "Qty"], [start + "ship.", 2], [start + "parrot.", 2]]
    result = build("--changed-since", since(edited(dares, A3=start + "hat."), before=dares))
    assert result.json["changes"][0]["words"]["take_out"] == [start + "parrot. x2"]


def test_a_party_card_that_is_only_its_text():
    texts = [
        ["Text"],
        *(
            [f"Who here would be the first to {deed} at a wedding, and why?"]
            for deed in ("dance", "cry", "sleep")
        ),
    ]
    rows = edited(texts, A3="Who here would be the last to cry at a wedding, and why?")
    [line] = words(since(rows, before=texts))
    assert line.endswith("Who here would be the [first → last] to cry at a wedding, and why?")


def test_values_are_as_they_print_and_what_does_not_print_is_no_change():
    before = [
        [*row, "Designer notes" if row[0] == "Name" else "fine"] for row in edited(C3="**Haste**")
    ]
    rows = edited(before, C3="**Slow**<br>Big", E2="too good")
    [changes] = build("--changed-since", since(rows, "--markup", before=before)).json["changes"]
    assert changes["cells"] == [
        {"card": "Imp", "column": "Text", "old": "Haste", "new": "Slow\nBig"}
    ]


def test_a_renamed_column_is_not_a_changed_cell():
    assert words(since(edited(B1="Price", B2=5))) == [
        "The heading Cost is now Price",
        "Forge Golem: Price 4 → 5",
        "Only looks different: Imp; Bellows; Anvil",
    ]


def test_a_renamed_deck_is_taken_out_by_the_name_on_its_cards():
    edition = since(CARDS)
    write_book(BOOK, Units=CARDS)
    first = page_texts(build("--changed-since", edition).files["kit"]["path"])[0]
    assert "Take out • Cards: all 7 What has changed Units • This deck was called Cards." in first


def test_a_patch_spoils_no_secret_deck():
    edition = since(edited(B2=5), Decks=[["Deck", "Secret"], ["Cards", "yes"]])
    result = build("--changed-since", edition)
    assert result.json["changes"][0]["words"]["lines"] == ["Forge Golem: Cost 4 → 5"]
    first = page_texts(result.files["kit"]["path"])[0]
    assert "Its cards are secret: 2 changed." in first and "Cost" not in first


def test_a_new_picture_is_said_and_its_file_is_named_only_to_the_designer():
    Path("spreadsheets").mkdir()
    for color in ("red", "blue"):
        Image.new("RGB", (900, 900), color).save(f"spreadsheets/{color}-draft.png")
    before = [["Name", "Art"], ["Ant", "red-draft.png"], ["Bee", "red-draft.png"]]
    result = build("--changed-since", since(edited(before, B2="blue-draft.png"), before=before))
    [line] = result.json["changes"][0]["words"]["lines"]
    assert line == "Ant: Art red-draft.png → blue-draft.png; a new picture"
    assert "Ant: a new picture" in page_texts(result.files["kit"]["path"])[0]


def test_a_keyword_that_moves_to_another_word_of_the_text_changes_those_cards():
    rows = edited(C3="Haste and Flying")
    forge(rows, Keywords=[["Word", "Style"], ["Haste", "bold"]])
    write("rulebook.md", "Haste and Flying are keywords.")
    edition = build().files["kit"]["edition"]
    forge(rows, Keywords=[["Word", "Style"], ["Flying", "bold"]])
    cards, book = build("--changed-since", edition).json["changes"]
    assert (cards["look_different"], len(book["pull"])) == (["Imp x3"], 1)


def test_a_rulebook_says_which_section_changed():
    write("rulebook.md", "# Forge\n\n## Setup\n\nDeal 5 cards.\n\n## Ties\n\nShare.")
    edition = since(CARDS)
    write("rulebook.md", "# Forge\n\n## Setup\n\nDeal 6 cards.\n\n## Solo\n\nDon't.")
    assert words(edition) == [
        "Setup: Deal [5 → 6] cards.",
        "Solo: a new section",
        "Ties: this section is gone",
    ]


def test_a_film_games_values_and_settings():
    book = Book().keep("Talent", 12)
    edition = cardgen("build", "--json").files["kit"]["edition"]
    book.set("Talent", "Fred Astaire", "Musical", 4)
    book.set("Game", "Hand Size", "Value", 4)
    changes = cardgen("build", "--changed-since", edition, "--json").json["changes"]
    assert [line[:28] for each in changes for line in each["words"]["lines"]] == [
        "Fred Astaire: Musical 5 → 4",
        "Rules: Hand Size 5 → 4",
        "Set up: Deal [5 → 4] scripts",
    ]


def test_a_scoring_line_that_changes_is_quoted():
    scored()
    edition = build().files["kit"]["edition"]
    scored(points='2 * total("Points")')
    assert words(edition) == ['Scoring a hand: [added: 2 *] total("Points")']


def test_a_pdf_alone_has_the_values_and_a_lost_font_stops_no_patch():
    since(edited(B2=5))
    shutil.copy("output/forge/kit.pdf", "kept.pdf")
    shutil.rmtree(".cardgen")
    result = build("--changed-since", "kept.pdf", "--note", "Sorry 𓀀")
    assert "Sorry ? Take out" in page_texts(result.files["kit"]["path"])[0]
    assert result.json["changes"][0]["cells"][0]["old"] == "4"


def test_a_patch_has_the_notes_of_the_editions_that_it_skips():
    for number in (1, 2, 3):
        forge(edited(B2=number))
        build("--as", f"v{number}", "--note", f"Note {number}.")
    run("editions", "--note", "v2", "Second thoughts.")
    first = page_texts(build("--changed-since", "v1").files["kit"]["path"])[0]
    assert "v3: Note 3. v2: Second thoughts. Take out" in first


def test_a_long_list_of_changes_runs_on_to_more_pages():
    before = [["Name", "Cost", "Text"], *([f"Card {n}", 1, "Ж" * 9 + " x" * 30] for n in range(90))]
    rows = [before[0], *([name, 2, text + " more"] for name, _, text in before[1:])]
    pages = page_texts(build("--changed-since", since(rows, before=before)).files["kit"]["path"])
    assert "Cards: all 90" in pages[0] and sum(page.count("Cost 1 → 2") for page in pages) == 90


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("Draw a card.", "Then draw a card.", "[Draw → Then draw] a card."),
        ("Tap it, then draw.", "draw.", "[removed: Tap it, then] draw."),
        ("Gain {coin}.", "Gain {gem}.", "Gain [{coin} → {gem}]."),
        ("抽一张牌。", "抽两张牌。", "抽[一 → 两]张牌。"),
        ("", "Flying", "[added: Flying]"),
    ],
)
def test_text_is_marked_word_by_word(old, new, said):
    assert as_text(marked(old, new)) == said


@settings(max_examples=200)
@given(
    *[st.lists(st.sampled_from(["a", "bee", "3", "can't", ",", "é"]), max_size=10).map(" ".join)]
    * 2
)
def test_the_marks_give_back_both_texts(old, new):
    line = marked(old, new)
    for text, other in ((old, Mark.ADDED), (new, Mark.REMOVED)):
        assert (
            " ".join(each.text for each in line if each.mark is not other).split() == text.split()
        )


def test_a_keywords_new_reminder_is_said_if_the_cards_print_it():
    def with_reminder(text):
        forge(Keywords=[["Word", "Style", "Reminder"], ["Haste", "bold", text]])

    with_reminder("It can attack at once.")
    edition = build().files["kit"]["edition"]
    with_reminder("It can attack twice.")
    assert words(edition) == [
        "The keyword Haste: It can attack [at once → twice].",
        "Reprinted, with the same cells: Imp",
    ]
    write("layouts/forge/cards-front.xml", '<card reminders="no"><text field="Text"/></card>')
    assert read_printing(Path(build().files["kit"]["path"])).decks["Cards"].reminders == {}


def test_cards_that_only_their_pictures_tell_apart_are_all_swapped():
    Path("spreadsheets").mkdir()
    for color in ("red", "blue", "green"):
        Image.new("RGB", (900, 900), color).save(f"spreadsheets/{color}.png")
    before = [
        ["Name", "Art", "Qty"],
        ["Ant", "red.png", 2],
        ["Ant", "blue.png", 2],
        ["Bee", "red.png", 1],
    ]
    result = build("--changed-since", since(edited(before, B2="green.png"), before=before))
    assert result.json["changes"][0]["words"]["take_out"] == ["Ant x4"]
    assert result.files["kit"]["cards"] == 4


def test_a_section_with_a_new_heading_still_has_its_change_marked():
    write("rulebook.md", "## Winning\n\nThe first to have 15 pearls wins the game.")
    edition = since(CARDS)
    write("rulebook.md", "## The end\n\nThe first to have 20 pearls wins the game.")
    assert words(edition) == ["The end: The first to have [15 → 20] pearls wins the game."]
