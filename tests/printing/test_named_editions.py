"""Editions have names, and a print remembers its options."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pypdfium2
import pytest

from cardgen import Project
from cardgen.record.attachment import read_printing
from tests.printing.forge import CARDS, build, edited, forge, run, words
from tests.support import cardgen, page_texts, text_of, write, write_book


def names():
    editions = run("editions").json["editions"]
    return {each["name"]: each["edition"] for each in editions if each["name"]}


def test_a_name_is_on_the_cover_and_in_every_margin_and_serves_as_an_edition():
    forge()
    write("rulebook.md", "# Forge\n\nPlay cards.")
    kit = build("--as", "v0.3").files["kit"]
    cover, _, *pages = page_texts(kit["path"])
    assert f"Edition v0.3 ({kit['edition']})" in cover
    assert all("· v0.3 ·" in page for page in pages if page)
    assert (kit["name"], kit["cards"], names()) == ("v0.3", 7, {"v0.3": kit["edition"]})
    forge(edited(B2=5))
    assert words(" V0.3 ") == words(kit["edition"]) == ["Forge Golem: Cost 4 → 5"]


@pytest.mark.parametrize("where", ["kit", "Cards"])
def test_a_print_is_named_later_by_the_code_on_its_cover_or_in_its_margin(where):
    forge()
    files = build().files
    forge(edited(B2=5))
    build()
    run("editions", "--name", files[where]["edition"].lower(), "Tuesday")
    assert names() == {"Tuesday": files["kit"]["edition"]}
    assert words("tuesday") == ["Forge Golem: Cost 4 → 5"]
    forge()
    assert "Edition Tuesday" in text_of(build().files["kit"]["path"])


def test_a_name_never_stands_for_other_cards_until_it_is_withdrawn():
    forge()
    first = build("--as", "v1").files["kit"]
    before = Path(first["path"]).read_bytes()
    forge(edited(B2=5))
    for command in ("build", "publish"):
        refused = cardgen(command, "--as", "V1", "--json")
        assert refused.status == 1 and first["edition"] in refused.errors[0]["message"]
    assert Path(first["path"]).read_bytes() == before
    second = build().files["kit"]["edition"]
    assert cardgen("editions", "--name", second, "v1").status == 1
    run("editions", "--withdraw", "v1")
    assert names() == {} and words("v1") == ["Forge Golem: Cost 4 → 5"]
    build("--as", "v1")
    assert names() == {"v1": second}


def test_the_same_cards_in_another_form_share_the_name():
    forge()
    build("--as", "v1", "--low-ink")
    assert [each["name"] for each in run("publish").json["editions"]] == ["v1"]
    forge(edited(B3=2))
    assert build("--changed-since", "v1").files["kit"]["cards"] == 3
    assert build("--changed-since", "v1", "--full-ink").files["kit"]["cards"] == 3


def test_a_renamed_edition_is_still_found_by_the_name_in_its_margins():
    forge()
    edition = build("--as", "v1").files["kit"]["edition"]
    Project().name_edition("v1", "Spring")
    forge(edited(B2=5))
    assert names() == {"Spring": edition}
    assert words("v1") == words("spring") == ["Forge Golem: Cost 4 → 5"]
    assert '"Spring"' in cardgen("build", "--changed-since", "Sprng").err


def test_going_back_to_old_cards_can_be_a_new_edition():
    for name, cost in (("v1", 4), ("v2", 5), ("v3", 4)):
        forge(edited(B2=cost))
        build("--as", name)
    assert [each["name"] for each in run("publish").json["editions"]] == ["v1", "v2", "v3"]
    assert (words("v1"), words("v2")) == ([], ["Forge Golem: Cost 5 → 4"])


def test_a_name_follows_a_renamed_workbook_and_tab():
    forge()
    build("--as", "v1")
    Path("spreadsheets/forge.xlsx").unlink()
    write_book("spreadsheets/smithy.xlsx", Units=edited(B2=5))
    assert "Forge Golem: Cost 4 → 5" in words("v1")


@pytest.mark.parametrize("name", ["", " ", "x" * 31, "old.pdf", "𓀀", "a\x07"])
def test_a_name_that_would_not_work_is_refused(name):
    forge()
    assert cardgen("build", "--as", name).status == 2 and not Path("output").exists()


def test_the_longest_name_fits_the_cover_and_the_patch():
    forge([[*row, "Players" if row is CARDS[0] else "2+"] for row in CARDS])
    build("--as", "W" * 30, "--players", 2, "--address", "example.org/forge")
    forge([[*row, "Players" if row[0] == "Name" else "2+"] for row in edited(B2=5)])
    assert "<b>&" in text_of(
        build("--changed-since", "W" * 30, "--as", "<b>&" + "M" * 26).files["kit"]["path"]
    )


def test_picked_cards_and_a_build_with_errors_get_no_name():
    forge()
    assert cardgen("build", "--only", "Imp", "--as", "v1").status == 2
    forge(edited(D2="many"), Other=[["Name"], ["A"], ["B"]])
    result = cardgen("build", "--as", "v1", "--json")
    assert 'the name "v1" is not kept' in result.problems[-1]["message"] and names() == {}
    assert "v1" not in text_of(result.files["Other"]["path"])


def test_each_game_of_a_project_has_its_own_names():
    forge()
    write_book("spreadsheets/pond.xlsx", Fish=[["Name", "Size"], ["Carp", 1], ["Pike", 2]])
    build("forge", "--as", "v1", "--low-ink")
    build("pond", "--as", "v1")
    forge(edited(B3=2))
    write_book("spreadsheets/pond.xlsx", Fish=[["Name", "Size"], ["Carp", 1], ["Pike", 3]])
    assert words("v1") == ["Imp: Cost 1 → 2", "Pike: Size 2 → 3"]
    assert words("v1", "pond") == ["Pike: Size 2 → 3"]
    assert "more than one game" in cardgen("editions", "--withdraw", "v1").err


WITH_MORE = [
    [*row, *more]
    for row, more in zip(
        CARDS,
        [
            ["Players", "Name (de)", "Text (de)"],
            *([n, f"Karte {i}", "Tut was."] for i, n in enumerate(("2+", "2+", "3+", "4+"))),
        ],
        strict=True,
    )
]


@pytest.mark.parametrize("by", ["edition", "file"])
@pytest.mark.parametrize(
    "options",
    [
        ["--low-ink"],
        ["--box", "--sleeves", "--stock", "0.5"],
        ["--players", 2],
        ["--language", "de"],
        ["--column", "skip=Text"],
        ["--paper", "a5", "--sides", "fold", "--bleed", 2, "--margin", 4],
    ],
    ids=lambda options: options[0],
)
def test_changes_are_printed_as_their_print_was(options, by):
    def size(file):
        with pypdfium2.PdfDocument(file["path"]) as pdf:
            return pdf[0].get_size()

    forge(WITH_MORE)
    kit = build(*options).files["kit"]
    shutil.copy(kit["path"], "kept.pdf")
    forge(edited(WITH_MORE, B2=5))
    result = build("--changed-since", kit["edition"] if by == "edition" else "kept.pdf")
    assert [len(each["pull"]) for each in result.json["changes"] if each["pull"]] == [1]
    assert result.files["kit"]["cards"] == 2 and size(result.files["kit"]) == size(kit)
    assert result.files["kit"]["edition"] == build(*options).files["kit"]["edition"]


def test_a_prints_options_outlast_the_settings_file_an_export_and_a_site():
    forge()
    edition = build("--paper", "a4").files["kit"]["edition"]
    run("publish")
    forge(edited(B2=5))
    build("--format", "tts")
    write("cardgen.toml", "low_ink = true\nbox = true")
    result = build("--changed-since", edition)
    assert result.files["kit"]["cards"] == 2
    assert result.json["notes"] == [f"as edition {edition} was printed: A4"]


def test_an_export_is_not_a_print():
    forge()
    build()
    forge(edited(B2=5))
    build("--format", "tts")
    printed = [
        each["is_printed"] for each in run("editions").json["editions"] if each["deck"] == "kit"
    ]
    assert printed == [True, False]
    assert words("output/forge/kit.pdf") == ["Forge Golem: Cost 4 → 5"]


def test_a_site_is_not_the_kit_in_the_output_folder():
    forge()
    build()
    forge(edited(B2=5))
    run("publish")
    assert words("output/forge/kit.pdf") == ["Forge Golem: Cost 4 → 5"]
    assert "output/forge/kit.pdf" in build("--deck", "Cards").json["out_of_date"]


def test_another_way_of_printing_the_same_cards_can_be_given_the_name_later():
    forge()
    build("--as", "v1")
    pale = build("--low-ink").files["kit"]["edition"]
    forge(edited(B2=5))
    other = build("--low-ink").files["kit"]["edition"]
    assert cardgen("editions", "--name", other, "v1").status == 1
    editions = run("editions", "--name", pale, "v1").json["editions"]
    assert [each["name"] for each in editions if each["deck"] == "kit"] == ["v1", "v1", None]


def test_a_name_means_its_last_print_and_the_others_are_named():
    forge(WITH_MORE)
    whole = build("--as", "v1").files["kit"]["edition"]
    two = build("--as", "v1", "--players", 2, "--low-ink").files["kit"]["edition"]
    forge(edited(WITH_MORE, B2=5))
    result = build("--changed-since", "v1")
    assert (
        result.json["changes"][0]["since"] == two and f"{whole} (Letter)" in result.json["notes"][1]
    )


def test_patches_from_before_a_sites_kit_are_not_taken_for_later_ones():
    forge(WITH_MORE)
    first = build().files["kit"]["edition"]
    forge(edited(WITH_MORE, B2=5))
    build("--changed-since", first)
    forge(edited(WITH_MORE, B2=6))
    site = Path(run("publish").json["sites"][0])
    small = read_printing(site / "kits/2-players-a4.pdf")
    forge(edited(WITH_MORE, B2=7))
    assert (
        words(small.edition) == words(small.decks["Cards"].edition) == ["Forge Golem: Cost 6 → 7"]
    )


def test_a_margin_code_names_its_kit_or_says_that_it_is_only_one_deck():
    def others(size):
        return {"Fish": [["Name", "Size"], ["Carp", 1], ["Pike", size]]}

    forge(**others(2))
    first = build().files
    run("editions", "--name", first["Cards"]["edition"], "v1")
    assert names() == {"v1": first["kit"]["edition"]}
    for size in (3, 4):
        forge(edited(B2=5), **others(size))
        cards = build().files["Cards"]["edition"]
    assert "only Cards" in cardgen("editions", "--name", cards, "v2").out
    assert "Fish may have changed too" in build("--changed-since", "v2").json["notes"][-1]
    changes = Path(run("publish").json["sites"][0], "changes.html").read_text("utf-8")
    assert "v2 (only Cards)" in changes and "Size 2 → <b>4" in changes


def test_a_trials_note_is_on_its_patch_and_nowhere_else():
    forge()
    first = build().files["kit"]["edition"]
    forge(edited(B2=5))
    run("publish", "--as", "v2", "--note", "Dearer golems.")
    assert "My memo" in text_of(
        build("--changed-since", first, "--note", "My memo").files["kit"]["path"]
    )
    front = Path(run("publish").json["sites"][0], "index.html").read_text("utf-8")
    assert "Dearer golems." in front and "My memo" not in front


def test_a_name_with_players_means_their_kit_from_the_site():
    forge(WITH_MORE)
    build("--as", "v1")
    small = read_printing(Path(run("publish").json["sites"][0], "kits/3-players-a4.pdf"))
    forge(edited(WITH_MORE, B2=5))
    result = build("--changed-since", "v1", "--players", 3)
    assert result.json["changes"][0]["since"] == small.edition
    assert "For 3 players" in page_texts(result.files["kit"]["path"])[0]


def test_a_name_that_another_edition_had_is_warned_of():
    for name, cost in (("v1", 4), ("v2", 5)):
        forge(edited(B2=cost))
        build("--as", name)
    assert cardgen("editions", "--name", "v2", "beta").err == ""
    assert '"v2" was the name of beta before' in cardgen("editions", "--name", "v1", "v2").err


def test_an_earlier_cardgens_print_shows_its_own_ink_box_and_players():
    kit = cardgen("build", "reel-clues", "--players", 2, "--low-ink", "--no-box", "--json").files[
        "kit"
    ]
    with closing(sqlite3.connect(".cardgen/records.sqlite")) as database, database:
        database.execute("UPDATE prints SET options = '{}'")
    result = build("--changed-since", kit["edition"])
    assert result.files == {} and "low ink and 2 players" in result.json["notes"][0]


def test_a_patch_in_another_form_finds_its_editions_name_and_the_site_knows_its_code():
    forge()
    build("--as", "a", "--box")
    forge(edited(B2=5))
    run("publish", "--as", "b")
    patch = build("--changed-since", "a").files["kit"]
    assert patch["name"] == "b"
    forge(edited(B2=6))
    assert [*Path(run("publish").json["sites"][0]).glob(f"patches/{patch['edition']}-*")]


def test_a_trial_patch_that_was_undone_is_warned_of_by_todays_names():
    forge()
    first = build().files["kit"]["edition"]
    forge(edited(A2="Trial Golem"))
    build("--changed-since", first)
    forge()
    [warning] = cardgen("build", "--changed-since", first, "--json").problems
    assert '"Forge Golem" again' in warning["hint"]
