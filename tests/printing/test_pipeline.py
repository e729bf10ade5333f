import os
import pty
import sqlite3
import subprocess
import threading
from contextlib import suppress
from pathlib import Path

import pytest

from cardgen.press.printer import A4, Printer
from cardgen.project.folder import Folder
from cardgen.project.options import printer_flags, printer_for
from cardgen.project.settings_file import read_settings
from cardgen.project.watcher import saves
from tests.support import CLUES, COMMAND, Book, cardgen, text_of, write, write_book


def test_one_deck_in_an_empty_folder():
    result = cardgen("build", "--deck", "Talent", "--json")
    [file] = result.json["files"]
    assert file == {
        "deck": "talent",
        "path": "output/hollywood-rehash/talent.pdf",
        "cards": 108,
        "pages": 24,
        "edition": file["edition"],
    }
    assert (result.problems, result.err) == ([], "")


def test_the_same_input_gives_the_same_bytes_anywhere(built):
    subprocess.run([*COMMAND, "build", "--out", "else where/é"], check=True, capture_output=True)
    pdfs = sorted(path.relative_to(built) for path in built.rglob("*.pdf"))
    assert len(pdfs) == 15
    assert [
        pdf for pdf in pdfs if (built / pdf).read_bytes() != ("else where/é" / pdf).read_bytes()
    ] == []


@pytest.mark.parametrize(
    "arguments",
    [["--deck", "tallent"], ["--paper", "a9"], ["--margin", "nan"], ["--preset", "mpc"]],
)
def test_wrong_usage(arguments):
    result = cardgen("build", *arguments)
    assert result.status == 2
    assert ('did you mean "talent"?' in result.err) == ("tallent" in arguments)


def test_an_error_stops_its_deck_and_the_kit_and_names_their_old_pdfs():
    book = Book()
    cardgen("build")
    before = {path.name: path.read_bytes() for path in Path("output").rglob("*.pdf")}
    book.set("Talent", 2, "War", 7)
    book.set("Events", 2, "Points", 1)
    result = cardgen("build", "--json")
    assert (result.status, sorted(result.files)) == (1, ["events", "rules", "scripts", "twists"])
    assert [p["message"] for p in result.problems if p["severity"] == "warning"] == [
        "talent.pdf is out of date",
        "box.pdf is out of date",
        "kit.pdf is out of date",
    ]
    kept = {
        path.name
        for path in Path("output").rglob("*.pdf")
        if path.read_bytes() == before[path.name]
    }
    assert kept == {"talent.pdf", "box.pdf", "kit.pdf", "scripts.pdf", "twists.pdf"}


def test_building_one_changed_deck_says_that_the_kit_is_behind():
    book = Book(CLUES).keep("Clues", 2)
    cardgen("build")
    assert "out of date" not in cardgen("build", "--deck", "clues").out
    for change in (("Clues", 2, "Category", "Other"), ("Game", "Timer Seconds", "Value", 45)):
        book.set(*change)
        assert "kit.pdf is from an earlier build" in cardgen("build", "--deck", "clues").out
        cardgen("build")


def test_the_pdf_of_a_deck_that_has_gone_is_named():
    cardgen("build", write_book("a.xlsx", Old=[["Name"], ["Imp"]]))
    result = cardgen("build", write_book("a.xlsx", New=[["Name"], ["Imp"]]), "--json")
    assert result.json["out_of_date"] == ["output/a/Old.pdf"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("papre = 'a4'", 'line 1\n  hint: did you mean "paper"?'),
        ("\nmargin = 99", "line 2"),
        ("paper = a4", "can't be read"),
        ("version = 2", "newer"),
    ],
)
def test_a_bad_printer_setting(text, words):
    write("cardgen.toml", text)
    result = cardgen("build", "--deck", "events")
    assert (result.status, words in result.err) == (1, True)


def test_a_file_that_cannot_be_written_is_named_with_its_cause():
    Path("output/hollywood-rehash/events.pdf").mkdir(parents=True)
    result = cardgen("build", "--deck", "events", "--deck", "twists", "--json")
    assert (result.status, list(result.files)) == (1, ["twists"])
    assert result.errors[0]["message"] == "can't write events.pdf: Is a directory"
    assert sorted(path.name for path in Path("output/hollywood-rehash").iterdir()) == [
        "events.pdf",
        "twists.pdf",
    ]


def test_a_pdf_that_is_open_in_a_viewer(monkeypatch):
    """Only Windows locks an open file, so this gives its answer to the one call that it refuses."""

    def locked(*_):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", locked)
    assert (
        "can't write events.pdf: it is open in another program"
        in cardgen("build", "--deck", "events").err
    )
    assert list(Path("output/hollywood-rehash").iterdir()) == []


def test_two_builds_at_once_leave_whole_files_and_a_sound_record(built):
    builds = [
        subprocess.Popen([*COMMAND, "build", "hollywood-rehash"], stdout=subprocess.DEVNULL)
        for _ in range(2)
    ]
    assert [build.wait() for build in builds] == [0, 0]
    folder = Path("output/hollywood-rehash")
    assert all(
        path.read_bytes() == (built / folder.name / path.name).read_bytes()
        for path in folder.iterdir()
    )
    record = sqlite3.connect(".cardgen/records.sqlite")
    assert record.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    assert record.execute("SELECT count(*) FROM cards").fetchone() == (207,)
    record.close()


def test_a_console_that_cannot_show_a_name_does_not_end_the_command():
    write_book("Żółć 💰.xlsx", Deck=[["Name", "Qty"], ["Imp", "𓀀_x001B_[2J"]])
    done = subprocess.run(
        [*COMMAND, "check", "Żółć 💰.xlsx"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert (done.returncode, b"Traceback" in done.stderr, b"\x1b" in done.stderr) == (
        1,
        False,
        False,
    )
    assert b"\\U00013000" in done.stderr


def test_a_terminal_gets_a_progress_bar():
    ours, theirs = pty.openpty()
    with subprocess.Popen(
        [*COMMAND, "build", "--deck", "talent"],
        stdout=theirs,
        stderr=theirs,
        env=os.environ | {"TERM": "xterm"},
    ):
        os.close(theirs)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(ours, 9999):
                shown += chunk
    os.close(ours)
    assert b"Laying out talent" in shown and b"100%" in shown


def test_help_loads_no_heavy_library():
    done = subprocess.run(
        [COMMAND[0], "-X", "importtime", *COMMAND[1:], "--help"], capture_output=True, text=True
    )
    assert "simulate" in done.stdout
    assert [
        name
        for name in ("reportlab", "openpyxl", "jinja2", "numpy", "PIL", "starlette")
        if f" {name}\n" in done.stderr
    ] == []


def test_watch_builds_again_on_each_save_and_outlives_a_bad_one():
    def until_idle():
        return "".join(iter(watcher.stdout.readline, "Watching for saves. Ctrl-C stops.\n"))

    book = write_book("spreadsheets/a.xlsx", Deck=[["Name"], ["Imp"]])
    with subprocess.Popen(
        [*COMMAND, "build", "--watch"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as watcher:
        try:
            assert "Deck.pdf" in until_idle()
            write("next.xlsx", "PK half").replace(book)
            assert "partly saved" in until_idle()
            write_book("next.xlsx", Deck=[["Name"], ["Ogre"]]).replace(book)
            until_idle()
            assert "Ogre" in text_of("output/a/Deck.pdf")
        finally:
            watcher.kill()


def test_saving_the_printer_settings_is_noticed_under_any_name_that_is_read(folder):
    stop = threading.Event()
    giving_up = threading.Timer(20, stop.set)
    giving_up.start()
    watched = saves(Folder(folder), [], stop)
    next(watched)
    saved = write("Cardgen.TOML.txt", 'paper = "a4"')
    noticed = next(watched, None)
    giving_up.cancel()
    assert noticed == {saved.resolve()}


def test_printer_settings_as_people_save_them(folder):
    write("Cardgen.TOML.txt", '\ufeff[printer]\nPaper = "A4"\nmargin = "7,5 mm"\nlow-ink = true')
    assert printer_for(
        read_settings(folder).printer, printer_flags(bleed=3, paper=None)
    ) == Printer(A4, margin=7.5, bleed=3, low_ink=True)


def test_a_project_that_cannot_be_written_to_builds_elsewhere_and_says_that_it_kept_no_record():
    book = write_book("a.xlsx", Deck=[["Name"], ["Imp"]])
    write(".cardgen", "a file in its way stops even root")
    result = cardgen("build", book, "--out", "elsewhere", "--json")
    assert (result.status, list(result.files)) == (0, ["Deck", "kit"])
    assert ["no record" in problem["message"] for problem in result.problems] == [True]


def test_what_a_killed_build_left_is_cleared_and_nothing_else():
    left, own = write("output/a/png/.0123456789ab.tmp", "half"), write("output/a/.mine.tmp", "mine")
    cardgen("build", write_book("a.xlsx", Deck=[["Name"], ["Imp"]]))
    assert (left.exists(), own.exists()) == (False, True)


def test_a_hidden_label_names_its_heading_and_not_a_cell_of_the_same_words():
    write_book(
        "spreadsheets/a.xlsx",
        Deck=[["Name", "Cost"], ["Imp", 1]],
        Game=[["Setting", "Value"], ["Title", "Cost"]],
    )
    label = '<text height="9">{{ heading_of("Cost") }}</text><box height="20" fill="red"/>'
    write("layouts/a/deck-front.xml", f"<card>{label}</card>")
    assert cardgen("check", "--json").places == ["Deck!B1"]
