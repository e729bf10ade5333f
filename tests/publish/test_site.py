"""What `cardgen publish` writes."""

import io
import json
import zipfile
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

from tests.support import Book, cardgen, pages, symbols, write


def all_bytes(folder):
    """With what is packed in archives and attached to PDFs."""
    for path in filter(Path.is_file, Path(folder).rglob("*")):
        yield (data := path.read_bytes())
        if path.name == "referee.zip":
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                yield from map(archive.read, archive.namelist())
        elif path.suffix == ".pdf":
            with PdfDocument(path) as pdf:
                for number in range(pdf.count_attachments()):
                    yield bytes(pdf.get_attachment(number).get_data())


@pytest.mark.parametrize("game", ["hollywood-rehash", "reel-clues"])
def test_the_cover_and_the_rules_carry_the_address(published, game):
    site = published(game)
    assert len([*site.glob("kit-*.pdf")]) == 4
    texts = [[symbol.text for symbol in symbols(page)] for page in pages(site / "kit-a4.pdf")[:5]]
    found = [number for number, own in enumerate(texts) if "https://example.org/game/" in own]
    assert found[0] == 0 and len(found) >= 2


def test_it_holds_only_what_is_printed_now_or_was_before():
    book = Book()
    book.add_column("Talent", "Designer notes")
    book.set("Talent", "Tom Hanks", "Designer notes", "a private remark")
    cardgen("build", "hollywood-rehash", "--deck", "talent")
    book.set("Talent", "Tom Hanks", "Name", "Thomas Hanks")
    [site] = cardgen("publish", "hollywood-rehash", "--json").json["sites"]
    assert not any(b"a private remark" in data for data in all_bytes(site))
    assert not [*Path(site).rglob("*.xlsx"), *Path(site).rglob("*.sqlite")]
    with zipfile.ZipFile(Path(site, "referee/referee.zip")) as archive:
        cards = json.dumps(json.loads(archive.read("game.json")))
    assert "Tom Hanks" in cards and "Thomas Hanks" in cards


def test_without_npm_it_says_what_to_install(monkeypatch, folder):
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder))
    result = cardgen("publish", "reel-clues")
    assert result.status == 1 and "install Node.js" in result.err


def test_a_plain_game_has_a_kit_and_no_referee():
    sheet = write("bugs.csv", "Name,Text\n<b>Ant</b>,Digs")
    [site] = cardgen("publish", sheet, "--no-markup", "--json").json["sites"]
    assert "name: Name" in cardgen("publish", sheet, "--no-markup").out
    assert Path(site, "kit-letter.pdf").exists() and not Path(site, "referee").exists()


@pytest.mark.parametrize("address", ["http://example.org/", "mygame", "./site", "https:/a.test/x"])
def test_an_address_must_be_one_that_gives_a_camera(address):
    result = cardgen("publish", "reel-clues", "--address", address)
    assert result.status == 2 and "HTTPS" in result.err
