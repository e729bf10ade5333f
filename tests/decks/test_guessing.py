"""What a plain sheet is taken to mean, and how that is said and overruled."""

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from cardgen.layout.engine import LayoutEngine
from cardgen.layout.shapes import Glyphs, Rectangle
from cardgen.printing.proofs import lay_out
from cardgen.project.folder import Folder
from tests.decks.built import Built
from tests.layout.shapes import flat
from tests.support import cardgen, page_texts, pages, read_workbook, write, write_book


@pytest.mark.parametrize(
    "heading",
    [
        *("card-count", "Anzahl", "Kartenanzahl", "Cantidad", "Quantité", "Quantitiy", "Qyt"),
        *("Ilość w talii", "Количество", "Nombre d'exemplaires", "枚数", "数量", "수량", "Aantal"),
    ],
)
def test_copies_in_any_language_or_spelling(heading):
    built = Built(f"Name,{heading} / Ant,4 / Bee,3x")
    assert (built.cards, built.reading["copies"], built.warnings) == (7, heading, [])


@pytest.mark.parametrize(("heading", "cards"), [("Amount", 7), ("#", 7), ("Number", 2), ("", 7)])
def test_a_heading_that_could_be_a_stat_gets_one_warning_and_its_cure(heading, cards):
    sheet, named = f"{heading},Name,Cost / 4,Ant,1 / 3,Bee,2", heading or "Column A"
    built = Built(sheet)
    [warning] = built.warnings
    assert (built.cards, named in warning["message"], "--column" in warning["hint"]) == (
        cards,
        True,
        True,
    )
    for choice, count in ((named, 7), ("none", 2)):
        stated = Built(sheet, "--column", f"copies={choice}")
        assert (stated.cards, stated.warnings) == (count, [])


@pytest.mark.parametrize("heading", ["Quality", "Counter", "Bounty", "Cost"])
def test_a_stat_is_not_copies(heading):
    built = Built(f"Name,{heading} / Ant,4 / Bee,3")
    assert (built.cards, built.reading["copies"], built.warnings) == (2, None, [])


def test_rows_that_are_numbered_off_are_not_copies():
    built = Built("#,Name / 1,Ant / 2,Bee / 3,Cat")
    assert (built.cards, built.warnings) == (3, [])


def test_the_reading_names_a_card_that_has_no_copies():
    built = Built("Name,Count / Ant,2 / Bee,0")
    assert (built.cards, built.reading["skipped_rows"]) == (2, [3])
    for command in ("build", "check"):
        said = cardgen(command, built.path).out
        assert "copies: Count" in said and "left out, with 0 under Count: Bee" in said


@pytest.mark.parametrize(
    ("sheet", "name"),
    [
        ("Nom,Image / Fourmi,ant.svg", "Nom"),
        ("Image,Bestiole / ant.svg,Fourmi / bee.svg,Abeille", "Bestiole"),
        ("Shade,Bug,Cost / #FF0000,Ant,1 / #00FF00,Bee,2", "Bug"),
        ("Name,Bug,Cost / http://127.0.0.1/a,Ant,1 / http://127.0.0.1/b,Bee,2", "Bug"),
        ("Typ,Kartenname / Tier,Ameise / Pflanze,Gras", "Kartenname"),
        ("Tipo,Nombre / Animal,Hormiga / Planta,Hierba", "Nombre"),
        ("Тип,Название / Зверь,Муравей / Трава,Мох", "Название"),
        ("Habitat,Nmae,Cost / Hill,Ant,1 / Hive,Bee,2", "Nmae"),
        ("Artist name,Common name / Kim,Ant / Lee,Bee", "Common name"),
    ],
)
def test_the_name_is_words_and_never_a_path_a_link_or_a_colour(sheet, name):
    built = Built(sheet)
    assert built.reading["name"] == name
    assert [part for part in (".svg", "#", "http") if part in built.text] == []


def test_another_programs_columns_are_left_off_and_listed():
    link = "http://127.0.0.1/" + "x" * 200
    sheet = f"Name,Front Template,Layout,image-link,Link,Text / Ant,Bug Front,wide,{link},2,Digs."
    built = Built(sheet)
    assert (built.reading["left_off"], built.warnings) == (
        ["Front Template", "Layout", "image-link"],
        [],
    )
    assert built.text.startswith("Ant Link 2 Digs.")
    assert "wide" in Built(sheet, "--column", "show=Layout").text


def test_a_word_that_is_too_wide_is_blamed_on_its_own_cell():
    sheet = f"Name,Text,Rule\nAnt,A much longer text. {'More words. ' * 20},{'x' * 99}"
    [error] = cardgen("check", write("a.csv", sheet), "--json").errors
    assert (error["cells"], "plain" in error["hint"]) == (["C2"], False)


@pytest.mark.parametrize("header", ["Front,Back", "Question,Answer", "Frage,Antwort", "問題,答え"])
def test_an_answer_goes_on_the_back(header):
    built = Built(f"{header} / What stings?,A bee / What digs?,An ant")
    front, back = page_texts(built.file["path"])
    assert ("A bee" in front, "A bee" in back, "stings" in back) == (False, True, False)
    assert (built.reading["back"], built.warnings) == (header.split(",")[1], [])
    assert "A bee" in Built(built.path, "--sides", "fronts").text


def test_the_choices_of_a_question_stay_on_its_front():
    built = Built("Question,Answer A,Answer B,Correct / What stings?,Bee,Ant,The first")
    assert built.reading["back"] == "Correct" and "Ant" in page_texts(built.file["path"])[0]


@pytest.mark.parametrize(
    "sheet", ["Ant,1,Draw a card / Bee,2,Sting", "Ant,Draw a new card. / Bee,Sting any other card."]
)
def test_a_sheet_with_no_header_says_so_and_loses_no_card(sheet):
    built = Built(sheet)
    assert (built.cards, ["no header row" in w["message"] for w in built.warnings]) == (2, [True])


@pytest.mark.parametrize(
    "row",
    [
        *("Spells:", "TODO: more bees", ",,// to cut", "--- Bosses ---", "```"),
        *("Total cards in deck,,3", "Gesamt,3,3", "合計,3,3", "Total creatures,,3"),
    ],
)
def test_headings_remarks_and_totals_are_skipped_and_listed(row):
    built = Built(f"Name,Cost,Attack / Ant,1,2 / Bee,2,1 / {row} / Cat,0,0")
    assert (built.cards, built.reading["skipped_rows"], built.warnings) == (3, [4], [])


def test_a_name_in_capitals_is_a_heading_only_in_a_sheet_that_has_sections():
    sections = Built("Name,Cost,Attack / BUGS / Ant,1,2 / Bee,2,1 / PETS / Cat,0,0")
    assert (sections.cards, sections.reading["skipped_rows"], sections.warnings) == (3, [2, 5], [])
    joker = Built("Name,Cost,Attack / Ant,1,2 / Bee,2,1 / JOKER / Cat,0,0")
    assert (joker.cards, [w["cells"] for w in joker.warnings]) == (4, [["A4"]])


def test_a_lone_name_prints_and_is_pointed_out():
    sections = Built("Name,Cost,Text / Bugs / Ant,1,Digs / Bee,2,Stings / Pets / Cat,3,Naps")
    assert (sections.cards, [w["cells"] for w in sections.warnings]) == (5, [["A2", "A5"]])
    plain = Built("Name,Cost,Text / Ant,1,Digs / Joker / Bee,2,Stings")
    assert (plain.cards, [w["cells"] for w in plain.warnings]) == (3, [["A3"]])
    assert Built("Name,Text / Ant,Digs / Joker / Bee,Stings").warnings == []


def test_rows_that_wait_for_a_name_are_pointed_out_once():
    built = Built("Name,Rarity,Text / Ant,Common,Digs / ,Rare, / ,Rare, / Bee,Rare,Stings")
    assert (built.cards, [w["cells"] for w in built.warnings]) == (2, [["A3", "A4"]])


@pytest.mark.parametrize(
    ("sheet", "cell"),
    [
        ("Name,Cost / Ant,1 / Bee,2 /  / Token,Value / Gold,5 / Wood,1", "A5"),
        (
            "Name,Cost,Text / Ant,1,Digs / Bee,2,Stings / Name,Power,Level / Gold,5,3 / Wood,1,3",
            "A4",
        ),
        ("Name,Cost,,Name,Count / Ant,1,,Gold,5 / Bee,2,,Wood,9", "D1"),
        ("Name,Cost,,Resource,Count / Ant,1,,Gold,5 / Bee,2,,Wood,9 / ,,,Iron,2", "D1"),
    ],
)
def test_a_second_table_is_pointed_out_and_never_mixed_in(sheet, cell):
    built = Built(sheet)
    assert (built.cards, "Gold" in built.text) == (2, False)
    assert [warning["cell"] for warning in built.warnings] == [cell]


def test_an_empty_column_or_row_alone_makes_no_second_table():
    built = Built("Name,Cost,,Attack,Text / Ant,1,,2,Digs /  / Fire,X,,3,Burns / Bee,2,,1,Stings")
    assert (built.cards, built.warnings, "Burns" in built.text) == (3, [], True)


def test_text_after_an_unquoted_comma_is_pointed_out():
    built = Built("Name,Text / Ant,Dig, then rest / Bee,Sting / Cat,Nap")
    assert [warning["cell"] for warning in built.warnings] == ["C2"]


def test_a_header_of_two_rows():
    built = Built("Name,Gives,,Text / ,Gold,Wood, / Mill,1,2,Turns slowly all day.")
    assert (built.cards, built.warnings) == (1, [])
    assert "Gives Gold 1 Gives Wood 2" in built.text


def test_hidden_and_struck_rows_and_skipped_sheets_are_named_with_their_cure():
    summary = [
        ["This document was exported from Numbers."],
        ["Numbers Sheet Name", "Numbers Table Name", "Excel Worksheet Name"],
        ["Sheet 1"],
    ]
    sheets = {"Zusammenfassung des Exports": summary, "Export Summary": summary}
    deck = [["Name", "Qty"], ["Ant", 1], ["Bee", 1], ["Cat", 1]]
    book = openpyxl.load_workbook(
        write_book("a.xlsx", **sheets, Deck=deck, Old=deck, One=deck[:1], Empty=[])
    )
    book["Deck"].row_dimensions[2].hidden, book["Old"].sheet_state = True, "hidden"
    book["Deck"]["A3"].font = openpyxl.styles.Font(strike=True)
    book.save("a.xlsx")
    result = cardgen("build", "a.xlsx", "--json")
    assert list(result.files) == ["Deck", "kit"]
    assert [each["sheet"] for each in result.json["skipped_sheets"]] == [*sheets, "Old", "One"]
    said = " ".join(cardgen("check", "a.xlsx").out.split())
    assert (
        "hidden, and still printed: row 2. To leave one out, delete it or put 0 under Qty" in said
    )
    assert "struck through, and still printed: row 3" in said
    assert "Old (hidden); One (only one row)" in said and "--deck" in said


def picture(path, color):
    write(path, "")
    Image.new("RGB", (600, 600), color).save(path)


def test_art_is_found_if_it_is_there_and_is_otherwise_a_placeholder():
    colors = {
        "layouts/art/cat.png": (250, 0, 0),
        "sheets/dog.jpg": (0, 0, 254),
        "sheets/images/elk.png": (0, 250, 0),
    }
    for path, color in colors.items():
        picture(path, color)
    sheet = "Name,Art\nAnt,ant.png\nBee,bee.png\nCat,Cat.PNG\nDog,dog\nElk,C:\\Art\\elk.png"
    built = Built(write("sheets/a.csv", sheet))
    assert [(w["cells"], "placeholder" in w["message"]) for w in built.warnings] == [
        (["B2", "B3"], True)
    ]
    printed = {color for _, color in pages(built.file["path"], 2)[0].getcolors(10**6)}
    assert printed >= set(colors.values()) and ".png" not in built.text
    cardgen("init", "mine", "--from", built.path)
    assert (built.path.parent.parent / "mine/spreadsheets/images/elk.png").exists()


def test_art_in_german_is_a_kind():
    built = Built("Name,Art / Ameise,Tier / Biene,Tier / Moos,Pflanze")
    assert (built.reading["art"], built.reading["color"], built.warnings) == (None, "Art", [])


def test_text_that_runs_on_to_the_back_is_pointed_out():
    built = Built(f"Name,Text / Ant,Digs. / Tome,{'word ' * 400}")
    assert [(w["cell"], "face down" in w["message"]) for w in built.warnings] == [("B3", True)]


def fronts(sheet):
    path = write("a.csv", sheet.replace(" / ", "\n"))
    game = lay_out(path, read_workbook(path), LayoutEngine(Folder(path.parent).layouts()))
    return [proof.piece.front.drawing for proof in game.decks[0].proofs]


def test_a_type_or_faction_colours_the_card_whatever_the_order_of_the_rows():
    def bands(rows):
        return [
            flat(f, Rectangle)[0].paint.fill for f in fronts(" / ".join(["Name,Faction", *rows]))
        ]

    rows = ["Ant,Swarm", "Bee,swarm", "Cat,Pets", "Fox,Red"]
    ant, bee, cat, fox = bands(rows)
    assert ant == bee and len({ant, cat, fox}) == 3 and fox == "#b3261e"
    assert bands(rows[::-1]) == [fox, cat, bee, ant]


def test_short_text_is_set_larger():
    short, long = fronts(f"Name,Text / Ant,Draw a new card. / Bee,{'Draw a new card. ' * 25}")
    sizes = [next(g.size for g in flat(f, Glyphs) if "Draw" in g.text) for f in (short, long)]
    assert sizes[0] > 1.4 * sizes[1]


@settings(max_examples=60)
@given(
    st.sampled_from(["poker", "mini", "tarot", "square", "poker sideways", "mini sideways"]),
    st.integers(0, 9),
    st.sets(st.sampled_from(["Type", "Text", "Flavor", "Art", "Answer", "ID"])),
    st.booleans(),
)
def test_the_plain_layout_has_room_for_any_mix_of_columns(size, stats, columns, low_ink):
    values = {
        "Type": "Yellow",
        "Text": "Draw a new card.",
        "Flavor": "It digs all day.",
        "Art": "a.png",
    }
    cells = {"Name": "Ant", **{c: values.get(c, "A1") for c in sorted(columns)}}
    cells |= {f"S{n}": n for n in range(stats)}
    book = write_book(
        "a.xlsx", Deck=[list(cells), list(cells.values())], Decks=[["Deck", "Size"], ["Deck", size]]
    )
    write("cardgen.toml", f"low_ink = {str(low_ink).lower()}")
    assert cardgen("check", book, "--json").errors == []


SHEET = [["Kind", "Bug", "Many", "Secret", "Fact"], ["Digger", "Ant", 3, "too weak", "Six legs"]]
STATED = {"name": "Bug", "copies": "Many", "back": "Fact", "left_off": ["Secret"]}


def test_a_role_is_stated_by_option_by_sheet_or_by_file():
    options = [
        f"--column={each}" for each in ("name=bug", "copies=Many", "back=Fact", "skip=Secret")
    ]
    by_option = Built(write_book("a.xlsx", Bugs=SHEET), *options)
    assert by_option.reading.items() >= STATED.items() and by_option.cards == 3
    decks = [
        ["Deck", "Name Column", "Quantity Column", "Back Column", "Skip Columns"],
        ["Bugs", "Bug", "Many", "Fact", "Secret"],
    ]
    assert Built(write_book("a.xlsx", Bugs=SHEET, Decks=decks)).file == by_option.file
    settings = (
        'name_column = "Bug"\n"Quantity Column" = "Many"\nback_column = "Fact"\nskip = ["Secret"]'
    )
    write("cardgen.toml", f'[decks."bugs"]\n{settings}')
    assert Built(write_book("a.xlsx", Bugs=SHEET)).file == by_option.file


def test_init_keeps_what_column_said(monkeypatch):
    book = write_book("a.xlsx", Bugs=SHEET)
    cardgen("init", "mine", "--from", book, "--column", "copies=Many", "--column", "back=Fact")
    monkeypatch.chdir("mine")
    front, back = page_texts(cardgen("build", "--json").files["Bugs"]["path"])
    assert (front.count("Ant"), back.count("Six legs")) == (3, 3)


def test_the_sheet_wins_over_the_file_with_a_warning():
    write("cardgen.toml", 'paper = "a4"\n[decks.Bugs]\nsize = "mini"\nquantity_column = "none"')
    built = Built(
        write_book("a.xlsx", Bugs=SHEET, Decks=[["Deck", "Quantity Column"], ["Bugs", "Many"]])
    )
    assert (built.cards, [(w["file"], w["line"]) for w in built.warnings]) == (
        3,
        [("cardgen.toml", 4)],
    )


@pytest.mark.parametrize(
    ("settings", "line", "words"),
    [
        ('[decks.Bugs]\nname_column = "Bog"', 2, 'did you mean "Bug"'),
        ('[decks.Bugs]\n\nsize = "huge"', 3, "not a card size"),
        ('[decks.Bugs]\npaper = "a4"', 2, "above the first"),
        ('[decks.Bogs]\nsize = "mini"', 1, 'did you mean "Bugs"'),
        ('[decks]\nsize = "mini"', 1, "name no deck"),
    ],
)
def test_a_mistake_in_a_decks_settings_names_its_line(settings, line, words):
    write("cardgen.toml", settings)
    problem = cardgen("check", write_book("a.xlsx", Bugs=SHEET), "--json").problems[0]
    assert (problem["line"], words in f"{problem['message']} {problem['hint']}") == (line, True)


@pytest.mark.parametrize("option", ["name", "nam=Bug", "name=Bog"])
def test_a_wrong_column_option_is_wrong_usage(option):
    assert cardgen("build", write_book("a.xlsx", Bugs=SHEET), "--column", option).status == 2


def test_a_long_sheet_is_read_as_a_short_one_is():
    def roles(count):
        rows = (f"Beast {n},{'Fish' if n % 2 else 'Bird'},Draws {n} cards" for n in range(count))
        [deck] = read_workbook(write("a.csv", "\n".join(["Creature,Type,", *rows]))).decks.values()
        return deck.cards[0].name, deck.reading.left_off

    assert roles(6100) == roles(60) == ("Beast 0", {})


def test_a_repeated_heading_takes_a_number_that_no_other_column_has():
    built = Built("Name,Cost,Cost,Cost 2 / Ant,11,22,33 / Bee,44,55,66")
    assert all(each in built.text for each in ("11", "22", "33"))
