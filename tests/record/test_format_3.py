"""A project with a memory still opens. Its workbook, its tab and a Play Column were renamed."""

import shutil
from pathlib import Path

import pytest

from tests.project.designer import build, codes, edit, total

CODES = ["CG1BW6KRNPU53IRY", "CG1NCFICMXF5DPV3", "CG1XZBPQTZR3GVBN", "CG1Y77UCR7ELV4GP"]


@pytest.fixture(autouse=True)
def stored(folder):
    shutil.copytree(Path(__file__).parent / "format-3", folder, dirs_exist_ok=True)
    Path("dot-cardgen").rename(".cardgen")


def test_printed_codes_score_from_the_record_or_from_the_pdf_alone():
    assert total(*CODES) == 14
    shutil.rmtree(".cardgen")
    shutil.rmtree("spreadsheets")
    assert total(*CODES, "--cards", "fauna.pdf") == 14


def test_its_cells_and_its_codes_survive_another_edit():
    edit(lambda book: book["Fauna"].insert_rows(1), Path("spreadsheets/lagoon.xlsx"))
    result = build()
    assert (codes(result, "Fauna"), result.problems) == (CODES, [])
