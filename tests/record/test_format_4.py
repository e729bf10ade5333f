"""Named editions, their site's folder and a phone's notes still open.

v1 was printed on A4 in low ink, and published. The Golem's Cost went from 4 to 5 after that.
"""

import shutil
from pathlib import Path

import pytest

from tests.printing.forge import build, run, words
from tests.support import write

SAMPLE = Path(__file__).parent / "format-4"


@pytest.fixture(autouse=True)
def stored(folder):
    shutil.copytree(SAMPLE, folder, dirs_exist_ok=True)
    Path("dot-cardgen").rename(".cardgen")


def test_a_name_has_its_cells_and_its_options_and_so_has_its_pdf():
    assert words("v1") == ["Forge Golem: Cost 4 → 5"]
    shutil.rmtree(".cardgen")
    result = build("--changed-since", "kit.pdf")
    assert result.files["kit"]["cards"] == 2 and "A4 and low ink" in result.json["notes"][0]


def test_its_site_keeps_its_address_its_note_and_the_list_of_its_files():
    site = Path("output/forge/site")
    write(site / ".written.json", Path("written.json").read_text())
    shutil.copy("index.html", site)
    assert [each["name"] for each in run("publish").json["editions"]] == ["v1", None]
    assert "The first try." in (site / "changes.html").read_text("utf-8")
    assert "https://example.org/forge/" in (site / "tts/table.json").read_text()


def test_the_notes_that_a_phone_sent():
    [edition] = run("playtests", "playtest.txt").json["editions"]
    found = [
        (each["text"], each["change"], each["cell"] or each["line"]) for each in edition["notes"]
    ]
    assert found == [("Too few", None, 3), ("Too cheap", "Cost 4 → 5", "B2")]
    assert (edition["name"], edition["decks"]) == ("v1", [{"deck": "Fire", "played": 1, "won": 1}])
