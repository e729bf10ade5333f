"""Workbooks as other programs write them, and whose fault it is when one can't be read."""

from pathlib import Path
from zipfile import ZipFile

import pytest
import xlsxwriter
from PIL import Image

from cardgen.sheets import xlsx
from tests.decks.built import Built
from tests.support import cardgen, pages, patched, write_book

RED = (255, 0, 0)
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def rewritten(path, change):
    with ZipFile(path) as old:
        parts = {name: old.read(name) for name in old.namelist()}
    change(parts)
    with ZipFile(path, "w") as new:
        for name, data in parts.items():
            new.writestr(name, data)
    return path


def with_formula(formula):
    return write_book("a.xlsx", Deck=[["Name", "Art"], ["Ant", formula]])


def link_to(target):
    link = f'<Relationship Id="p" Type="{LINKS}/image" Target="{target}"/>'
    return f"<Relationships>{link}</Relationships>"


def has_the_picture(built):
    colors = {color for _, color in pages(built.file["path"], 2)[0].getcolors(10**6)}
    return (built.warnings, RED in colors) == ([], True)


def test_a_picture_that_wps_keeps_in_a_cell():
    def add_picture(parts):
        Image.new("RGB", (700, 700), RED).save("red.png")
        parts["xl/media/red.png"] = Path("red.png").read_bytes()
        parts["xl/_rels/cellimages.xml.rels"] = link_to("media/red.png")
        parts["xl/cellimages.xml"] = (
            f'<cellImages xmlns:r="{LINKS}"><cellImage><pic><nvPicPr><cNvPr name="ID_7"/></nvPicPr>'
            '<blipFill><blip r:embed="p"/></blipFill></pic></cellImage></cellImages>'
        )

    assert has_the_picture(Built(rewritten(with_formula('=_xlfn.DISPIMG("ID_7",1)'), add_picture)))


def test_a_picture_that_excel_fetched_for_its_image_function(folder):
    Image.new("RGB", (700, 700), RED).save("red.png")
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet("Deck")
        sheet.write_row(0, 0, ["Name", "Art"])
        sheet.write(1, 0, "Ant")
        sheet.embed_image(1, 1, "red.png")

    def as_fetched(parts):
        structure = "xl/richData/rdrichvaluestructure.xml"
        local, web = b"_rvRel:LocalImageIdentifier", b"WebImageIdentifier"
        parts[structure] = parts[structure].replace(local, web)
        del parts["xl/richData/richValueRel.xml"]
        parts["xl/richData/_rels/rdRichValueWebImage.xml.rels"] = link_to("../media/image1.png")
        parts["xl/richData/rdRichValueWebImage.xml"] = (
            f'<webImagesSrd xmlns:r="{LINKS}"><webImageSrd><address r:id="a"/><blip r:id="p"/>'
            "</webImageSrd></webImagesSrd>"
        )

    assert has_the_picture(Built(rewritten(folder / "a.xlsx", as_fetched)))


@pytest.mark.parametrize(
    ("formula", "kind", "stored"),
    [
        ("_xlfn.IMAGE(C2)", "e", "#VALUE!"),
        ("IMAGE(C2)", "str", ""),
        ('_xlfn.DISPIMG("ID_7",1)', "str", '=DISPIMG("ID_7",1)'),
    ],
)
def test_a_picture_that_the_file_does_not_hold_is_said(formula, kind, stored):
    cell = f'<c r="B2" t="{kind}"><f>{formula}</f><v>{stored}</v></c></row></sheetData>'
    path = patched(with_formula(None), lambda xml: xml.replace("</row></sheetData>", cell))
    built = Built(path)
    assert [(w["cell"], "does not hold" in w["message"]) for w in built.warnings] == [("B2", True)]
    assert "DISPIMG" not in built.text


def test_the_workbooks_part_may_have_any_name():
    def rename(parts):
        parts["xl/main.xml"] = parts.pop("xl/workbook.xml")
        parts["xl/_rels/main.xml.rels"] = parts.pop("xl/_rels/workbook.xml.rels")
        parts["_rels/.rels"] = parts["_rels/.rels"].replace(b"xl/workbook.xml", b"/xl/main.xml")

    assert Built(rewritten(with_formula(None), rename)).cards == 1


def test_damage_is_the_files_fault_and_a_bug_is_logged_as_ours(monkeypatch, caplog):
    damaged = patched(with_formula(None), lambda xml: xml[:-30])
    assert ("damaged" in cardgen("check", damaged).err, caplog.records) == (True, [])
    monkeypatch.setattr(xlsx, "_text_cell", lambda *_: {}["a bug"])
    assert "fault in cardgen" in cardgen("check", with_formula(None)).err
    assert {each.exc_info[0] for each in caplog.records} == {KeyError}
