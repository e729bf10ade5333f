import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.support import Book, cardgen, page_texts, pages, text_of, write, write_book

RULES = """# How to play

Start with {{ Starting Gold }} {circle} and **{{tiles}}** tiles & <3 luck. <!-- private -->

## Set up

3. Shuffle.
4. Deal:
   - one each

![The table](pictures/set up.png)

[[ant]] [[Ant | back]]

| Pest | Cost |
|---|--:|
| [[Bee]] | 2 |
"""


@pytest.fixture
def book():
    Image.new("RGB", (400, 200), "#00ff00").save(write("pictures/set up.png", ""))
    game = [["Setting", "Value"], ["Title", "Garden"], ["Starting Gold", 5], ["Tiles", 12]]
    pests = [["Name", "Text"], ["Ant", "Never alone"], ["Bee", "Stings once"]]
    write("rulebook.md", RULES)
    return write_book("spreadsheets/garden.xlsx", Game=game, Pests=pests)


def rulebook():
    result = cardgen("build", "--deck", "rulebook", "--json")
    assert result.problems == []
    return result.files["rulebook"]


def test_everything_in_it_prints_and_it_leads_the_kit(book):
    pdf = rulebook()["path"]
    text = text_of(pdf)
    for words in ("How to play", "Start with 5", "12 tiles & <3 luck", "3. Shuffle", "– one each"):
        assert words in text
    assert "Never alone" in text and "Stings once" in text and "private" not in text
    green = (np.asarray(pages(pdf, 2)[0]) == (0, 255, 0)).all(2).sum() / 4
    assert green == pytest.approx(67.7 * 33.9, rel=0.05)
    assert "Start with 5" in page_texts(cardgen("build", "--json").files["kit"]["path"])[2]


def test_at_any_length_no_word_is_lost_and_no_heading_is_left_behind(book):
    words = (f"w{n}x" for n in range(10**6))

    def take(count, joint=" "):
        return joint.join(next(words) for _ in range(count))

    parts = [f"## {take(2)}\n\n{take(20 + n * 7)}\n\n- {take(5)}\n- {take(30)}" for n in range(25)]
    parts += [take(2500), take(90, "  \n"), f"```\n{take(120, chr(10))}\n```", take(400, "** **")]
    parts.append(
        "| Left | Right |\n|-|-|\n" + "".join(f"| {take(1)} | {take(9)} |\n" for _ in range(70))
    )
    write("rulebook.md", source := "\n\n".join(parts))
    texts = page_texts(rulebook()["path"])
    assert re.findall(r"w\d+x", " ".join(texts)) == re.findall(r"w\d+x", source)
    assert f"Page {len(texts) - 1} of" in texts[-2] and texts[-2].startswith("Left Right")
    headings = re.findall(r"## (.*)", source)
    assert not any(f"{heading} Garden" in text for heading in headings for text in texts)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("[[Aunt]]", 'did you mean "Ant"'),
        ("{{ Startin Gold }}", 'did you mean "Starting Gold"'),
        ("![](gone.png)", "no picture"),
        ("![](../../secret.png)", "outside"),
        ("![](https://127.0.0.1/a.png)", "from the web"),
        ("a|b\n-|-\n1|2|3", "more cells"),
        ("\U00013000", "font"),
    ],
)
def test_a_mistake_names_its_line_and_stops_only_the_rulebook(book, line, words):
    write("rulebook.md", f"# Rules\n\nFine.\n\n{line}\n")
    result = cardgen("build", "--json")
    [error] = result.errors
    assert (error["file"], error["line"]) == ("rulebook.md", 5 + line.count("\n"))
    assert words in error["message"] + error["hint"] and set(result.files) == {"Pests"}


def test_markdown_as_people_type_it_loses_nothing(book):
    text = "---\ntitle: Garden Wars\n---\n##Set up\n\n[Gold]: 5\n\n![[pictures/set up.png]]\n\n"
    write("rulebook.md", text + "|A|B|\n|-|-|\n| [[Ant | back]] | three |\n\n<style>p {}</style>")
    printed = text_of(rulebook()["path"])
    assert re.match(r"\W*Garden Wars Rulebook Set up \[Gold\]: 5 A B Ant three", printed)
    assert "style" not in printed


def test_its_edition_follows_its_words_numbers_pictures_and_cards(book):
    editions = [rulebook()["edition"]]
    Image.new("RGB", (400, 200), "#0000ff").save("pictures/set up.png")
    editions.append(rulebook()["edition"])
    write("layouts/garden/pests-front.xml", '<card><text field="Name"/></card>')
    editions.append(rulebook()["edition"])
    Path("rulebook.md").write_bytes(b"\xef\xbb\xbf" + RULES.replace("\n", "\r\n").encode())
    assert len(set(editions)) == 3 and rulebook()["edition"] == editions[-1]


def test_a_bundled_game_takes_one_by_the_name_on_its_game_sheet():
    book = Book()
    book["Game"].append(["Rulebook", "How.md"])
    assert cardgen("check", book.save().path, "--json").errors[0]["cell"] == "B13"
    write("how.md", "Deal {{ Hand Size }}.\n\n[[Al Pacino]]")
    assert re.search("Deal 5.*Al Pacino", text_of(rulebook()["path"]))


def test_the_site_has_it_as_text(book):
    write("rulebook.md", RULES + "\n\\<script>x\\</script> [a](javascript:x) [b](https://a.b/c)")
    assert cardgen("publish", "--json").problems == []
    site = Path("output/garden/site")
    html = (site / "rulebook.html").read_text("utf-8")
    assert "rulebook.html" in (site / "index.html").read_text("utf-8")
    assert "<b>12</b>" in html and "&lt;script&gt;" in html and 'href="javascript' not in html
    pictures = re.findall(r'<img src="([^"]+)"', html)
    assert len(pictures) == 4 and all((site / name).is_file() for name in pictures)


def test_one_past_the_limit_or_not_text_is_refused(book):
    write("rulebook.md", "word " * 200_001)
    assert "limit of 1 MB" in cardgen("check").err
    Path("rulebook.md").write_bytes("Größe".encode("latin-1"))
    assert "UTF-8" in cardgen("check").err


BITS = [
    "# ",
    "- ",
    "1. ",
    "> ",
    "|a|b|\n|-|-|\n",
    "|",
    "\n",
    "\n\n",
    "    ",
    "```",
    "**",
    "_",
    "~~",
]
BITS += ["[[Ant]]", "[[", "]]", "{{", "}}", "{heart}", "{x y}", "![](a)", "<b>", "</i>", "<br>"]
BITS += ["<", "&", "&#0;", "&#1;", "\\", "\x00", "\u2028", "é", "שלום", "word ", "x" * 200, "---"]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(BITS), max_size=25))
def test_any_markdown_gives_pages_or_a_problem_in_it(bits):
    write_book("a.xlsx", Deck=[["Name"], ["Ant"], ["Bee"]])
    write("rulebook.md", "".join(bits))
    result = cardgen("check", "a.xlsx", "--deck", "rulebook", "--json")
    assert {problem["file"] for problem in result.problems} <= {"rulebook.md"}
    assert not any("XML" in problem["message"] for problem in result.problems)
