"""Pictures in a workbook print on the cards of their rows."""

from zipfile import ZipFile

import pytest
import xlsxwriter
from PIL import Image

from tests.support import cardgen, converted, pages

COLORS = [(255, 0, 0), (0, 255, 0), (0, 0, 255)]


def workbook(put, heading="Art"):
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet("Bugs")
        sheet.write_row(0, 0, ["Name", heading, "Text"])
        sheet.set_column_pixels(1, 1, 80)
        for row, color in enumerate(COLORS, 1):
            Image.new("RGB", (700, 700), color).save(f"{row}.png")
            sheet.set_row_pixels(row, 80)
            sheet.write_row(row, 0, [f"Bug {row}", None, "Digs"])
            put(sheet, row, f"{row}.png")
        Image.new("RGB", (40, 40), "gold").save("logo.png")
        sheet.insert_image(1, 6, "logo.png")
    return "a.xlsx"


SMALL = {"x_scale": 0.1, "y_scale": 0.1}
WAYS = {
    "in the cell": lambda sheet, row, file: sheet.embed_image(row, 1, file),
    "over it": lambda sheet, row, file: sheet.insert_image(row, 1, file, SMALL),
    "a little high": lambda sheet, row, file: sheet.insert_image(
        row, 1, file, {**SMALL, "y_offset": -6, "x_offset": -5}
    ),
    "too large": lambda sheet, row, file: sheet.insert_image(row, 1, file),
}


def art_of(path):
    result = cardgen("build", path, "--json")
    assert (result.problems, result.json["readings"][0]["art"]) == ([], "Art")
    page = pages(result.files["Bugs"]["path"], dots=2)[0]
    return [page.getpixel((90 + 126 * n, 80)) for n in range(3)]


@pytest.mark.parametrize("way", WAYS)
def test_in_excel(way):
    assert art_of(workbook(WAYS[way])) == COLORS


@pytest.mark.parametrize("way", ["over it", "a little high"])
def test_in_libreoffice(way):
    assert art_of(converted(workbook(WAYS[way]), "ods")) == COLORS


def test_two_pictures_in_a_cell_are_pointed_out():
    book = workbook(lambda sheet, row, file: sheet.insert_image(max(row, 2), 1, file, SMALL))
    [warning] = cardgen("build", book, "--json").problems
    assert (warning["cell"], "only the top one" in warning["message"]) == ("B3", True)


def test_a_turned_picture_is_pointed_out():
    with ZipFile(workbook(WAYS["over it"])) as old, ZipFile("b.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"<a:xfrm>", b'<a:xfrm rot="5400000">', 1))
    [warning] = cardgen("build", "b.xlsx", "--json").problems
    assert (warning["cell"], "turned" in warning["message"]) == ("B2", True)


def test_a_picture_over_words_is_pointed_out():
    book = workbook(lambda sheet, row, file: sheet.insert_image(row, 2, file, SMALL), "Cost")
    [warning] = cardgen("build", book, "--json").problems
    assert warning["cells"] == ["C2", "C3", "C4"]


def test_pictures_in_an_old_excel_file_are_pointed_out():
    old = converted(workbook(WAYS["over it"]), "xls")
    assert "save it as .xlsx" in cardgen("check", old, "--json").problems[0]["hint"]
