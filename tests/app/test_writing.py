"""What the page may write, and what it must never lose."""

from pathlib import Path

import httpx
import pytest

from tests.app.asking import png, previewing, refusal
from tests.support import cardgen, pages, symbols, text_of, write, write_book

LAYOUT = '<card version="1">\n  <box x="10" y="30" width="20" height="10" fill="blue"/>\n</card>\n'
RED = {"do": "set", "number": 1, "values": {"fill": "red"}}


@pytest.fixture
def page():
    write_book("spreadsheets/a.xlsx", Deck=[["Name", "Text"], ["Fox", "Run."]])
    write("layouts/a/deck-front.xml", LAYOUT)
    with previewing() as page:
        yield page


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_only_the_page_writes_and_only_layouts_and_their_assets(page):
    write("elsewhere/own.xml", LAYOUT)
    Path("layouts/linked").symlink_to("../elsewhere")
    before, seen = files(), page.view()
    for headers in ({}, {"x-token": "guess"}):
        reply = httpx.post(f"{page.server.root}/editor/no_back", json={}, headers=headers)
        assert reply.status_code == 403
    for headers in ({"origin": "http://other.test"}, {"host": "other.test"}):
        assert page.client.post("/editor/no_back", json={}, headers=headers).is_client_error
    for name in ("../spreadsheets/a.xlsx", str(Path("own.xml").absolute()), "linked/own.xml"):
        assert "only inside" in refusal(page.edit(seen, do="source", file=name, text="x"))
    assert "not a layout" in refusal(page.edit(seen, do="source", file="a/x.py", text="x"))
    assert "not a picture, a font" in refusal(page.send("rules.docx", b"PK"))
    for name in ("half.png", "half.svg", "half.ttf", "half.woff2"):
        assert name in refusal(page.send(name, png("red")[:50]))
    assert "limit of 50 MB" in refusal(page.send("large.csv", bytes(50_000_001), "/sheet"))
    assert page.client.post("/editor/edit", content="[1").status_code == 400
    assert files() == before

    assert page.send("../../spreadsheets/fox.png", png("red")).is_success
    [added] = files().keys() - before
    assert added == Path("layouts/art/spreadsheets/fox.png")


def test_a_picture_of_the_same_name_is_kept_aside_and_comes_back(page):
    for color in ("red", "blue"):
        page.send("fox.png", png(color), "/art")
    assert Path("layouts/art/fox.png").read_bytes() == png("blue")
    assert [path.read_bytes() for path in Path("layouts/replaced").iterdir()] == [png("red")]
    page.ask("/editor/undo")
    assert Path("layouts/art/fox.png").read_bytes() == png("red")


def test_a_text_editors_save_is_not_overwritten_by_an_edit_or_an_undo(page):
    layout, theirs = Path("layouts/a/deck-front.xml"), LAYOUT.replace("blue", "green")
    seen = page.edit(page.view(), **RED).json()
    layout.write_text(theirs)
    assert "another program" in refusal(page.edit(seen, do="delete", number=1))
    assert "another program" in refusal(page.ask("/editor/undo"))
    assert layout.read_text() == theirs


def test_a_crash_loses_no_finished_edit(page):
    assert page.edit(page.view(), **RED).is_success
    page.server.process.kill()
    assert Path("layouts/a/deck-front.xml").read_text() == LAYOUT.replace("blue", "red")


def test_settings_keep_the_comments_round_them_and_an_edited_layout_outlives_a_design(page):
    toml = write("cardgen.toml", "version = 1  # mine\n\npaper = 'a4'  # here\n")
    before = toml.read_text()
    assert page.ask("/settings", workbook="a", deck="Deck", role="name", column="Text").is_success
    assert toml.read_text().startswith(before) and page.view()["name"] == "Run."
    assert page.ask("/editor/design", design="quiz", side="front").is_success
    assert Path("layouts/a/deck-front-old.xml").read_text() == LAYOUT


def test_a_column_is_typed_in_any_case_and_a_mistyped_or_lost_one_can_be_typed_over(page):
    layout = Path("layouts/a/deck-front.xml")
    layout.write_text('<card><text><field name="Gone"/></text></card>')
    seen = page.view()
    for typed, shown in (("A [Nmae]", "A [Nmae]"), ("[name]", "[Name]"), (r"\[Name]", r"\[Name]")):
        assert seen["elements"]["a/deck-front.xml#1"]["words"] is not None
        seen = page.edit(seen, do="words", number=1, words=typed).json()
        assert seen["elements"]["a/deck-front.xml#1"]["words"] == shown


def test_a_sheet_downloaded_again_replaces_its_copy(page):
    old = Path("spreadsheets/a.xlsx").read_bytes()
    new = write_book("new.xlsx", Deck=[["Name"], ["Eel"]]).read_bytes()
    assert page.send("a (1).xlsx", new, "/sheet").is_success and page.view()["name"] == "Eel"
    assert [path.read_bytes() for path in Path(".cardgen/replaced").iterdir()] == [old]


def test_the_paper_is_remembered_above_the_decks_settings(page):
    write("cardgen.toml", "[decks.Deck]\nsize = 'mini'\n")
    assert page.ask("/build", workbook="a", kind="kit", paper="A4", sides="fold").is_success
    chosen = page.ask("/choices").json()
    assert (chosen["paper"], chosen["sides"], page.view()["size"]) == ("A4", "fold", "mini")


def test_a_design_goes_to_the_decks_with_its_columns_and_gains_a_code_with_its_id(page):
    rows = [["Name", "Cost"], ["Fox", 1]]
    decks = [["Deck", "Play Columns"], ["Deck", "Cost"], ["Alike", "Cost"], ["Other", None]]
    more = [["Name", "Cost", "Text"], ["Eel", 1, "Swims."]]
    book = write_book("b.xlsx", Decks=decks, Deck=rows, Alike=rows, Other=more)
    page.send("a.xlsx", book.read_bytes(), "/sheet")
    added = {"do": "add", "room": [0, 0, 63, 88]}
    seen = page.edit(page.view(), **added, kind="number", column="Cost", point=[9, 9]).json()
    seen = page.edit(seen, **added, kind="code", point=[63, 88]).json()
    assert (seen["problems"], seen["decks_alike"]) == ([], ["Alike"])
    assert page.ask("/editor/share").json()["decks_alike"] == []
    files = cardgen("build", "--json").files
    [code] = symbols(pages(files["Alike"]["path"])[0])
    assert text_of(files["Alike"]["path"]).startswith(f"1 {code.text[3:6]}")
    assert "Fox" not in text_of(files["Alike"]["path"]) and "Eel" in text_of(files["Other"]["path"])
