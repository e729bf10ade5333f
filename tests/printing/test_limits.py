"""Each limit gives a clear refusal, in a process whose memory and processor time are capped."""

import io
import resource
import signal
import struct
import subprocess
import zipfile
import zlib
from functools import partial
from pathlib import Path

import openpyxl
import pypdfium2
import pytest
from PIL import Image

from tests.forks import Fork
from tests.support import COMMAND, WANDA, cardgen, converted, patched, write, write_book


def capped(*arguments, file_size=resource.RLIM_INFINITY):
    limits = {
        resource.RLIMIT_DATA: 700 * 2**20,
        resource.RLIMIT_CPU: 30,
        resource.RLIMIT_FSIZE: file_size,
    }
    with Fork(list(map(str, arguments)), limits=limits) as process:
        words = process.stdout.read()
    assert "Traceback" not in words
    return process.wait(), words


def refusal(*arguments, **limits):
    status, words = capped(*arguments, **limits)
    assert status == 1
    return words


def sparse(name, size):
    with Path(name).open("wb") as file:
        file.truncate(size)
    return name


def test_a_workbook_over_50_mb():
    assert "limit of 50 MB" in refusal("check", sparse("a.xlsx", 2 * 10**9))


@pytest.mark.parametrize(("is_honest", "words"), [(True, "limit of 200 MB"), (False, "damaged")])
def test_a_zip_bomb(is_honest, words):
    with zipfile.ZipFile("a.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb:
        with bomb.open("xl/workbook.xml", "w") as part:
            for _ in range(300):
                part.write(bytes(10**6))
        if not is_honest:
            bomb.getinfo("xl/workbook.xml").file_size = 1000
    assert words in refusal("check", "a.xlsx")


def test_a_million_empty_rows_simply_work():
    empty = "".join(f'<row r="{n}" ht="15" customHeight="1"/>' for n in range(3, 1_000_001))
    book = patched(
        write_book("a.xlsx", Deck=[["Name"], ["Imp"]]),
        lambda xml: xml.replace("</sheetData>", f"{empty}</sheetData>"),
    )
    status, words = capped("check", book)
    assert (status, words.splitlines()[-1]) == (0, "a.xlsx: 1 card in 1 deck, no problems")


def ods(rows):
    names = (
        'xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" '
        'xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0" '
        'xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"'
    )
    with zipfile.ZipFile("a.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {names}><office:body><office:spreadsheet><table:table "
            f'table:name="Deck">{rows}</table:table></office:spreadsheet></office:body></office:document-content>',
        )
    return "a.ods"


def ods_row(text, rows=1, columns=1):
    value = (
        f' office:value-type="string"><text:p>{text}</text:p></table:table-cell>' if text else "/>"
    )
    return (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
        f'table:number-columns-repeated="{columns}"{value}</table:table-row>'
    )


def test_an_ods_that_repeats_empty_rows_works_and_one_that_repeats_full_rows_is_refused():
    assert (
        capped("check", ods(ods_row("Name") + ods_row("Imp") + ods_row("", 1_048_000, 1024)))[0]
        == 0
    )
    assert "limit" in refusal("check", ods(ods_row("Name") + ods_row("Imp", 90_000, 1000)))


@pytest.mark.parametrize("quantities", [[10**9], [30_000, 30_000]])
def test_too_many_copies(quantities):
    words = refusal(
        "build", write_book("a.xlsx", Deck=[["Name", "Qty"], *(["Imp", n] for n in quantities)])
    )
    assert "50,000" in words and "Deck!B2" in words


def test_too_many_rows():
    assert "limit of 50,000 cards" in refusal(
        "build", write("a.csv", "Name\n" + "Imp\n" * 2_000_000)
    )


def test_an_endless_layout_is_tried_once_not_for_every_card():
    write(
        "layouts/a/a-front.xml",
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    )
    assert "loops or multiplies" in refusal(
        "build", write("a.csv", "Name\n" + "".join(f"{n}\n" for n in range(5000)))
    )


def test_an_endless_rule_is_tried_once_not_for_every_card():
    deck = [["Name", "Cost"], *([f"Card {n}", n] for n in range(400))]
    checks = [["Deck", "Rule", "Message"], ["Deck", "[Cost] * 10 ** 6 == cards", "never"]]
    assert "Checks!B2" in refusal("check", write_book("a.xlsx", Deck=deck, Checks=checks))


def test_a_photo_over_30_mb():
    assert "limit of 30 MB" in refusal("score", sparse("a.jpg", 2 * 10**9))


@pytest.mark.parametrize("side", [11_000, 60_000])
def test_a_photo_over_120_megapixels(side):
    data = io.BytesIO()
    Image.new("RGB", (1, 1)).save(data, "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data.getvalue()[24:29]
    Path("a.png").write_bytes(
        data.getvalue()[:12] + header + struct.pack(">I", zlib.crc32(header)) + data.getvalue()[33:]
    )
    assert "limit of 120 megapixels" in refusal("score", "a.png")


@pytest.mark.parametrize("room", [20_000, 150_000])
def test_a_full_disk_leaves_the_old_pdf_and_a_sound_record(room):
    cardgen("build", "--deck", "talent")
    pdf = Path("output/hollywood-rehash/talent.pdf")
    before = pdf.read_bytes()
    assert "disk" in refusal("build", "--deck", "talent", "--low-ink", file_size=room)
    assert (list(pdf.parent.iterdir()), pdf.read_bytes()) == ([pdf], before)
    assert cardgen("score", *WANDA).status == 0


def test_ctrl_c_leaves_only_whole_files(built):
    with subprocess.Popen(
        [*COMMAND, "build"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as build:
        while build.poll() is None and not any(Path("output").glob("*/*")):
            pass
        build.send_signal(signal.SIGINT)
        assert (b"Traceback" in build.stderr.read(), build.wait()) == (False, 130)
    left = [path.relative_to("output") for path in Path("output").glob("*/*")]
    assert len(left) < 13 and all(
        (built / path).read_bytes() == ("output" / path).read_bytes() for path in left
    )
    assert cardgen("editions").status == 0


def test_a_row_of_stray_cells_is_named():
    write("a.csv", "Name,Cost\nAnt,1\nBee,2" + ",x" * 680)
    assert "row 3 takes this sheet to 682 columns" in refusal("check", "a.csv")


@pytest.mark.parametrize(("columns", "words"), [(600, "600 columns"), (400, "5,000,000 filled")])
def test_a_vast_csv_is_refused_before_its_cells_are_made(columns, words):
    assert words in refusal("check", write("a.csv", (",".join("x" * columns) + "\n") * 20_000))


def test_one_cell_in_the_far_corner_of_an_xls_takes_little_memory():
    book = openpyxl.load_workbook(write_book("a.xlsx", Deck=[["Name", "Cost"], ["Imp", 1]]))
    book["Deck"]["IV65000"] = "stray"
    book.save("a.xlsx")
    status, words = capped("check", converted("a.xlsx", "xls"))
    assert (status, "1 card in 1 deck" in words, "IV65000" in words) == (0, True, True)


def test_pictures_are_let_go_once_they_are_in_the_pdf():
    write("a.csv", "Name,Art\n" + "".join(f"Card {n},{n}.jpg\n" for n in range(110)))
    write("layouts/a/a-front.xml", '<card><image field="Art" fit="cover"/></card>')
    for n in range(110):
        Image.new("RGB", (1500, 2100), (n, 0, 0)).save(f"layouts/{n}.jpg")
    # A fork would start with all that the tests have loaded, and so this starts from nothing.
    limit = partial(resource.setrlimit, resource.RLIMIT_DATA, (330 * 2**20,) * 2)
    done = subprocess.run([*COMMAND, "build", "a.csv"], preexec_fn=limit, capture_output=True)
    assert done.returncode == 0, done.stderr


def art_refusal(name):
    write("a.csv", f"Name,Art\nImp,{name}\n")
    write("layouts/a/a-front.xml", '<card><image field="Art"/></card>')
    return refusal("check", "a.csv")


@pytest.mark.parametrize(("name", "limit"), [("a.png", 300), ("a.svg", 50)])
def test_a_vast_picture(name, limit):
    assert f"limit of {limit} MB" in art_refusal(sparse(name, limit * 5 * 10**6))


def steps(part, count):
    return "".join(part.format(n + 1, n) for n in range(count))


@pytest.mark.parametrize(
    "inside",
    [
        "<g>" * 2000 + "</g>" * 2000,
        '<defs><rect id="r0" width="9" height="9"/>'
        + steps('<g id="r{0}">' + '<use href="#r{1}"/>' * 10 + "</g>", 9)
        + '</defs><use href="#r9"/>',
        "<style>svg{--v0:red;" + steps("--v{0}:" + "var(--v{1}) " * 900 + ";", 3) + "}</style>",
    ],
    ids=["nested", "reused", "variables"],
)
def test_a_small_svg_that_stands_for_a_vast_one(inside):
    write("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{inside}</svg>')
    assert "a.svg can't be printed" in art_refusal("a.svg")


def test_a_vast_font():
    write("layouts/a/a-front.xml", '<card><text font="Vast">Imp</text></card>')
    sparse(write("layouts/fonts/Vast.ttf", ""), 2 * 10**9)
    assert "limit of 100 MB" in refusal("check", write("a.csv", "Name\nImp\n"))


def test_a_vast_rulebook_or_playtest():
    sparse("rulebook.md", 2 * 10**9)
    assert "limit of 1 MB" in refusal("check", write("a.csv", "Name\nImp\n"))
    assert "limit of 20 MB" in refusal("playtests", "rulebook.md")


def test_an_endless_scoring_line():
    endless = "count(count(" * 9 + "Cost" + " > 0) > 0)" * 9
    book = write_book(
        "a.xlsx",
        Deck=[["Name", "Cost"], *([f"Card {n}", n] for n in range(60))],
        Decks=[["Deck", "Play Columns"], ["Deck", "Cost"]],
        Scoring=[
            ["Line", "Points"],
            ["All", f"{endless} + (range(99999) | list) * 99999 | length"],
        ],
    )
    assert "Scoring!B2" in refusal("check", book)


@pytest.mark.parametrize(
    "name",
    ["cardgen.toml", "cardgen-remembered.toml", "layouts/colors.toml", "layouts/a/a-front.xml"],
)
def test_a_typed_file_over_2_mb(name):
    write(name, " " * 2_000_001)
    [error] = cardgen("check", write("a.csv", "Name\nAnt"), "--json").errors
    assert (error["file"], "limit of 2 MB" in error["message"]) == (name, True)


@pytest.mark.parametrize(
    "sheets",
    [
        {f"S{n}": [] for n in range(500)},
        {"Decks": [["Deck", "Sheet"], *([f"D{n}", "Bugs"] for n in range(501))]},
        {"Checks": [["Deck", "Rule", "Message"], *[["Bugs", "count() > 0", "Empty"]] * 501]},
    ],
    ids=["sheets", "decks", "rules"],
)
def test_over_500_of_a_thing(sheets):
    book = write_book("a.xlsx", Bugs=[["Name"], ["Ant"]], **sheets)
    [error] = cardgen("check", book, "--json").errors
    assert "501" in error["message"] and "the limit is 500" in error["message"]


def test_too_many_pdfs_and_too_much_card_data():
    with pypdfium2.PdfDocument.new() as pdf:
        pdf.new_page(9, 9)
        pdf.new_attachment("cardgen.json").set_data(b" " * 100_000_001)
        pdf.save("a.pdf")
    assert "limit of 100 MB" in refusal("score", *WANDA, "--cards", "a.pdf")
    assert "limit of 100" in refusal("score", *WANDA, *["--cards", "none.pdf"] * 101)
