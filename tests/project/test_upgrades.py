"""Projects that earlier releases started, with the copies of layouts that those made."""

import shutil
from pathlib import Path

import pytest

from cardgen.layout.assets.released import layout_fingerprint, released_fingerprints
from cardgen.project.folder import game_folders
from cardgen.record.attachment import read_printing
from tests.app.asking import previewing
from tests.project.designer import build, scored
from tests.support import CLUES, cardgen, pages, symbols, text_of, write

OLD = Path(__file__).with_name("init-0.1.0")
SHEETS = Path("layouts/common/sheets.xml")
MINE = '<text bottom="0" height="5">Mine</text>'
ADDRESS = "https://example.org/game/"


@pytest.fixture
def old_project(folder):
    shutil.copytree(OLD, folder, dirs_exist_ok=True)


def test_untouched_copies_give_way_to_todays_layouts(old_project, built):
    shutil.copy(CLUES, write("spreadsheets/reel-clues.xlsx", ""))
    for deck in ("rules", "tokens"):
        bundled = read_printing(built / "reel-clues" / f"{deck}.pdf")
        assert build("--deck", deck).files[deck]["edition"] == bundled.edition


def test_an_edited_copy_is_kept_and_every_feature_works_with_it(old_project):
    SHEETS.write_text(SHEETS.read_text().replace(">{{ title }}<", ">My {{ title }}<"))
    scored()
    write("rulebook.md", "# Rules\n\nDeal the cards.")
    for options in ((), ("--address", ADDRESS, "--box", "--sides", "no-backs")):
        result = build(*options)
        assert (result.problems, "My pool" in text_of(result.files["scoring"]["path"])) == (
            [],
            True,
        )
    cover = pages(result.files["kit"]["path"])[0]
    assert [code.text for code in symbols(cover)] == [ADDRESS]


def test_a_macro_that_the_designers_file_lacks_comes_from_the_bundled_one():
    write(
        SHEETS,
        "{% macro foot(words, edition) %}" + MINE + "{% endmacro %}",
    )
    scored()
    assert "Mine" in text_of(build().files["scoring"]["path"])


def test_the_editor_edits_what_it_shows_in_place_of_an_untouched_copy(old_project):
    shutil.copy(CLUES, write("spreadsheets/reel-clues.xlsx", ""))
    with previewing() as page:
        seen = page.ask("/editor/view", deck="rules").json()
        bases = {name: file["base"] for name, file in seen["files"].items()}
        edit = {"do": "set", "file": seen["layout"], "number": 0, "values": {"fill": "cream"}}
        assert page.ask("/editor/edit", deck="rules", bases=bases, edits=[edit]).is_success
    assert "address" in Path("layouts", seen["layout"]).read_text()


def test_init_copies_only_the_games_own_files():
    cardgen("init", ".", "--game", "reel-clues")
    assert [path.name for path in Path("layouts").iterdir()] == ["reel-clues"]


def test_each_bundled_layout_is_listed_so_that_a_later_release_knows_its_copies():
    unlisted = {
        name: layout_fingerprint(path)
        for root in (folder / "layouts" for folder in game_folders())
        for path in root.rglob("*.xml")
        if layout_fingerprint(path)
        not in released_fingerprints().get(name := path.relative_to(root).as_posix(), ())
    }
    assert unlisted == {}, "add these to released.json, and take nothing out of it"
