"""A plain sheet's pictures are found where people keep them, and its colours print as given."""

from pathlib import Path

import pytest
from PIL import Image

from cardgen.names import nearest
from tests.decks.built import Built
from tests.support import cardgen, pages, read_workbook, write, write_book

RED = (250, 0, 0)


def picture(path):
    Image.new("RGB", (600, 600), RED).save(write(path, ""))


def colors_in(built):
    return {color for _, color in pages(built.file["path"], 3)[0].getcolors(10**6)}


@pytest.mark.parametrize(
    ("heading", "cell", "file"),
    [
        ("cat", "tom_final", "cats/tom_final.png"),
        ("cat", "tom", "data/cats/tom.png"),
        ("Art", "Images/owl.png", "Images/owl.png"),
        ("Art", "images/ant.png", "layouts/art/ant.png"),
    ],
)
def test_a_picture_is_found(heading, cell, file):
    picture(file)
    built = Built(write("data/c.csv", f"Name,{heading}\nImp,{cell}"))
    assert (built.warnings, RED in colors_in(built), cell in built.text) == ([], True, False)


def test_init_takes_along_the_pictures_from_the_folder_above():
    picture("Images/owl.png")
    cardgen("init", "mine", "--from", write("data/c.csv", "Name,Art\nImp,Images/owl.png"))
    assert Path("mine/spreadsheets/Images/owl.png").exists()


def test_a_name_in_two_folders_is_not_guessed_between():
    picture("red/ant.png")
    picture("blue/ant.png")
    assert "placeholder" in Built("Name,Art / Ant,ant.png").warnings[0]["message"]


def test_a_type_that_also_has_a_picture_still_prints():
    picture("types/fire.png")
    assert "fire" in Built("Name,Type / Imp,fire / Orc,fire").text


CODES = {"#000080": (0, 0, 128), "#417dc3": (65, 125, 195), "#87CEEB": (135, 206, 235)}
CODES |= {"#ffffff": (255, 255, 255), "#ffffe0": (255, 255, 224)}
SHADES = "Name,Shade,Cost,Text / " + " / ".join(f"Imp,{code},1,Nips" for code in CODES)


def test_colour_codes_print_as_they_are_with_lettering_that_can_be_read():
    built = Built(SHADES)
    assert (colors_in(built) >= set(CODES.values()), built.warnings) == (True, [])
    assert CODES["#87CEEB"] not in colors_in(Built(SHADES, "--low-ink"))


@pytest.mark.parametrize("design", ["plain", "creature", "full-art", "words", "playing-card"])
def test_a_design_can_be_read_in_any_of_them(design):
    sheet = write("elsewhere/a.csv", SHADES.replace(" / ", "\n"))
    cardgen("init", ".", "--from", sheet, "--design", design)
    assert cardgen("check", "--json").errors == []


def test_a_missing_picture_is_likest_the_one_with_its_number():
    assert nearest("a5.png", ["a65.png", "a05.png", "a50.png"], 0.8) == "a05.png"


@pytest.mark.parametrize(
    ("names", "files", "cells"),
    [
        (["heroes/knight.png", "villains/knight.png"], ["knight.png"], ["B2", "B3"]),
        (["heroes/knight.png", "art/knight.png"], ["knight.png"], []),
        (["mole", "knight.png"], ["mole.png", "mole.jpg", "knight.png", "knight.jpg"], ["B2"]),
    ],
)
def test_a_picture_that_may_be_the_wrong_one_is_pointed_out(names, files, cells):
    for name in files:
        Image.new("RGB", (700, 700), "red").save(write(f"layouts/art/{name}", ""))
    built = Built("Name,Image / Ant,{} / Bee,{}".format(*names))
    assert [cell for each in built.warnings for cell in each["cells"]] == cells


@pytest.mark.parametrize(
    ("values", "blank"),
    [(["Red", "Green"], "grey"), (["Red", "Grey"], "night"), (["Elves", "Orcs"], "")],
)
def test_a_card_with_no_colour_does_not_pass_for_one_that_has(values, blank):
    rows = [["Name", "Faction"], *zip("ABCD", values * 2, strict=True), ["Saffron", None]]
    [deck] = read_workbook(write_book("spreadsheets/a.xlsx", Goods=rows)).decks.values()
    assert deck.cards[-1].variables["card_color"] == blank
