from hypothesis import given
from hypothesis import strategies as st

from cardgen.codes import card_code, parse_code, printed_id
from tests.support import Book, cardgen, codes_in

PLAY = {"name": "Żółć", "role": "Actor", "values": {"War": 2, "Action": 5}}


def test_the_recipe_is_pinned():
    """Printed cards depend on it. The hash was worked out apart from cardgen, with sha256sum."""
    code = card_code("hollywood-rehash", "talent", "a01", 1, PLAY)
    assert code == "CG14RI6ZSUG5E7Z7"
    assert (printed_id("A01", code), printed_id("", code)) == (
        f"A01-{code[3:6]}",
        f"{code[3:6]}-{code[6:9]}",
    )


def test_only_what_play_reads_changes_a_code():
    book = Book()
    before = codes_in(book.path)
    book.set("Talent", "Al Pacino", "Known For", "Heat")
    book.set("Game", "Title", "Value", "Another Name")
    book.add_column("Talent", "Qty")
    book.set("Talent", "Al Pacino", "Qty", 2)
    book.set("Talent", "Tom Hanks", "Horror", 2)
    after = codes_in(book.path.rename("renamed.xlsx"))
    assert [name for name in before if before[name] != after[name]] == ["Tom Hanks"]


@given(st.text(max_size=20) | st.from_regex(r"\s?[Cc][Gg]1[A-Za-z0-9]{12,14}\s?", fullmatch=True))
def test_any_text_is_a_code_or_is_not(text):
    code = parse_code(text)
    assert code is None or (
        len(code) == 16 and code == text.strip().upper() and not set(code[3:]) & set("0189")
    )


def test_a_code_of_a_later_version_is_refused_as_such():
    assert "newer cardgen" in cardgen("score", "CG2AAAAAAAAAAAAA").err
