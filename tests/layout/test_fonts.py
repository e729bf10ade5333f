"""The designer's fonts are taken as they are."""

import shutil
from pathlib import Path

import pytest
from fontTools.ttLib import TTCollection, TTFont
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.layout.shapes import Glyphs
from cardgen.resources import dejavu_file, fira_file, package_file
from tests.layout.drawn import difference, drawn
from tests.layout.made_fonts import SERIF, as_cff, small
from tests.layout.shapes import flat, only_problem
from tests.support import write


@pytest.fixture(autouse=True)
def fonts(folder):
    Path("layouts/fonts").mkdir(parents=True)


def used(laid):
    assert laid.problems == []
    return list(dict.fromkeys(run.font.name for run in flat(laid.piece.front.drawing, Glyphs)))


def packed(path, flavor):
    font = small(SERIF)
    font.flavor = flavor
    font.save(path)


def collected(path):
    fonts = TTCollection()
    fonts.fonts = [small(fira_file()), small(SERIF)]
    fonts.save(path)


KINDS = {
    "x.otf": lambda path: as_cff(SERIF, path),
    "x.woff": lambda path: packed(path, "woff"),
    "X.WOFF2": lambda path: packed(path, "woff2"),
    "x.ttc": collected,
}


@pytest.mark.parametrize("file", KINDS)
def test_every_kind_of_file_prints_the_same_letters(lay, file):
    layout = '<text font="pt serif" size="30" x="3" y="3">Dragon</text>'
    shutil.copy(SERIF, "layouts/fonts/y.ttf")
    wanted = drawn(lay(layout))
    Path("layouts/fonts/y.ttf").unlink()
    KINDS[file](f"layouts/fonts/{file}")
    assert difference(drawn(lay(layout)), wanted) < 25


def test_a_family_is_grouped_by_its_own_names(lay):
    for number, style in enumerate(("", "-Bold", "-Italic", "-BoldItalic")):
        Path(f"layouts/fonts/{number}").mkdir()
        shutil.copy(
            SERIF.with_stem(f"PT_Serif-Web{style or '-Regular'}"), f"layouts/fonts/{number}/f.ttf"
        )
    laid = lay('<text font="PT Serif">a<b>b</b><i>c<b>d</b></i></text>')
    runs = flat(laid.piece.front.drawing, Glyphs)
    assert (laid.problems, [run.font.face.path.parent.name for run in runs]) == ([], [*"0123"])


def test_a_variable_font_prints_at_any_weight(lay):
    shutil.copy(package_file("manimgx_fonts", "NotoSans[wght].ttf"), "layouts/fonts/v.ttf")
    inks = [
        sum(drawn(lay(f'<text font="v" size="40" weight="{weight}">Ox</text>')).histogram()[:99])
        for weight in ("regular", 450, "semibold", "bold")
    ]
    assert inks == sorted(set(inks))


def test_a_font_in_the_project_comes_before_the_bundled_one_for_its_script(lay):
    assert used(lay("<text>שלום</text>")) == ["Noto Sans Hebrew 400"]
    shutil.copy(dejavu_file(), "layouts/fonts/Mine.ttf")
    assert used(lay("<text>שלום</text>")) == ["DejaVu Sans 400"]


@pytest.mark.parametrize("rights", [2, 0x200, 0x204])
def test_a_font_that_forbids_embedding_or_is_no_font_says_so(lay, rights):
    font = TTFont(SERIF)
    font["OS/2"].fsType = rights
    font.save("layouts/fonts/Closed.ttf")
    write("layouts/fonts/Broken.woff2", "wOF2 and no more")
    assert "forbids" in only_problem(lay('<text font="Closed">a</text>'))
    assert "damaged" in only_problem(lay('<text font="Broken">a</text>'))
    assert 'did you mean "PT Serif"' in only_problem(lay('<text font="PT Serf">a</text>'))


@settings(max_examples=25)
@given(st.integers(0, SERIF.stat().st_size - 20_000))
def test_a_font_that_is_cut_short_is_an_error_or_prints_whole(lay, length):
    layout = '<text font="Cut" size="30">Dragon</text>'
    shutil.copy(SERIF, "layouts/fonts/Cut.ttf")
    wanted = drawn(lay(layout))
    Path("layouts/fonts/Cut.ttf").write_bytes(SERIF.read_bytes()[:length])
    laid = lay(layout)
    assert laid.problems or difference(drawn(laid), wanted) < 10
