from pathlib import Path

from PIL import Image

from tests.support import Book, cardgen, pages, symbols, text_of, write, write_book

SHEET = """Name,Name (de),Type,Type (DE),Range (km),Text,Text (de),Text (fr)
Ant,Ameise,Bug,Käfer,3,Digs a hole,Gräbt ein Loch,Creuse un trou
Bee,Biene,Bug,Käfer,4,Stings a foe,,Pique"""


def test_a_translation_has_its_own_folder_and_says_what_it_lacks():
    sheet = write("a.csv", SHEET)
    first, german = (
        cardgen("build", sheet, *more, "--json") for more in ((), ("--language", "de"))
    )
    text = text_of(first.files["a"]["path"])
    assert first.problems == [] and "Range (km)" in text and "Ameise" not in text
    assert german.files["a"]["path"] == "output/a-de/a.pdf"
    text = text_of(german.files["a"]["path"])
    assert all(words in text for words in ("Ameise", "Gräbt ein Loch", "Stings a foe"))
    assert "Digs" not in text and "Creuse" not in text
    assert [(p["severity"], p["cells"]) for p in german.problems] == [("warning", ["G3"])]
    french = cardgen("check", sheet, "--language", "fr-CA", "--json")
    assert "untranslated: Name and Type" in french.problems[0]["message"]
    assert "use de or fr" in cardgen("build", sheet, "--language", "it").err


def test_a_layouts_tests_hold_in_any_language():
    layout = (
        '<card><text>{{ card.Type | upper }} {{ {"Bug": "six legs"}[card.Type] }}</text></card>'
    )
    write("layouts/a/a-front.xml", layout)
    result = cardgen("build", write("a.csv", SHEET), "--language", "de", "--json")
    assert "KÄFER six legs" in text_of(result.files["a"]["path"])


def test_filters_names_icons_and_pictures_go_by_the_original():
    Path("layouts/art").mkdir(parents=True)
    Image.new("RGB", (900, 900), "red").save("layouts/art/Ant.png")
    layout = """<card><text height="20">{{ card.Type | lower == "bug" and "crawls" }}
      {% if name == "Ant" %}first{% endif %} <icon field="Type"/></text>
      {% if name == "Ant" %}<image src="{{ name }}.png" y="30" height="9"/>{% endif %}</card>"""
    write("layouts/a/a-front.xml", layout)
    result = cardgen("build", write("a.csv", SHEET), "--language", "de", "--json")
    assert result.errors == [] and "crawls first" in text_of(result.files["a"]["path"])


def test_keywords_and_a_games_own_words_say_that_they_are_untranslated():
    cards, words = [["Name", "Name (de)"], ["Ant", "Ameise"]], [["Word"], ["Flying"]]
    book = write_book("a.xlsx", Bugs=cards, Keywords=words)
    [warning] = cardgen("check", book, "--language", "de", "--json").problems
    assert (warning["sheet"], warning["cell"]) == ("Keywords", "A2")
    book = Book().keep("Talent", 1)
    book.add_column("Talent", "Role (de)")
    book.set("Talent", 2, "Role (de)", "Schauspieler")
    assert "in spite of Role (de)" in cardgen("check", "--language", "de").err


def test_without_a_plain_column_the_first_language_is_the_original():
    sheet = write("a.csv", "Name (en),Name (de),Cost\nAnt,Ameise,1")
    for more, name in (
        ((), "Ant"),
        (("--language", "en"), "Ant"),
        (("--language", "de"), "Ameise"),
    ):
        result = cardgen("build", sheet, *more, "--json")
        assert result.problems == [] and text_of(result.files["a"]["path"]).startswith(
            f"{name} Cost"
        )


def test_a_translated_card_keeps_its_code():
    book = Book().keep("Events", 1)
    book.add_column("Events", "Title (de)")
    book.set("Events", 2, "Title (de)", "Gute Presse")
    pdfs = [
        cardgen("build", "--deck", "events", *more, "--json").files["events"]["path"]
        for more in ((), ("--language", "de"))
    ]
    first, german = ([symbol.text for symbol in symbols(pages(pdf)[0])] for pdf in pdfs)
    assert first == german != [] and "Gute Presse" in text_of(pdfs[1])


def test_a_translation_follows_its_column_when_only_that_is_renamed():
    def printed(heading, *options):
        rows = [[heading, "Name (de)", "Cost"], ["Ant", "Ameise", 1], ["Bee", "Biene", 2]]
        write_book("spreadsheets/a.xlsx", Bugs=rows)
        result = cardgen("build", "--json", *options)
        assert result.problems == []
        return text_of(result.files["Bugs"]["path"])

    before = printed("Name")
    assert printed("Title") == before and "Biene" not in before
    german = printed("Title", "--language", "de")
    assert "Biene" in german and "Bee" not in german
