"""`cardgen.Project`, from a script that runs somewhere else."""

from pathlib import Path

import pypdfium2
import pytest

from cardgen import Project
from cardgen.problems import UsageError
from tests.manual import blocks, page
from tests.support import cardgen, write, write_book

ROWS = [["Name", "Amount"], ["Ant", 3], ["Bee", 2]]


def width_in_mm(file):
    with pypdfium2.PdfDocument(file.path) as pdf:
        return round(min(pdf[0].get_size()) * 25.4 / 72)


@pytest.fixture
def project():
    write_book("mine/spreadsheets/a.xlsx", Bugs=ROWS)
    write("mine/cardgen.toml", 'paper = "a4"')
    return Project("mine")


def test_a_keyword_wins_over_the_file_and_the_file_over_the_default(project):
    assert width_in_mm(project.build().files[0]) == 210
    assert width_in_mm(project.build(paper="letter").files[0]) == 216


def test_names_start_from_the_projects_folder(project):
    [file] = project.build("spreadsheets/a.xlsx", deck="bugs", out="prints").files
    assert (file.path, file.cards) == (Path("mine/prints/a/Bugs.pdf").absolute(), 5)
    assert project.build(changed_since="prints/a/Bugs.pdf").files == []
    assert [path.name for path in Path().iterdir()] == ["mine"]


@pytest.mark.parametrize("column", ["copies=none", ["copies=none"], {"copies": "none"}])
def test_a_role_is_stated_in_any_form(project, column):
    result = project.build(column=column)
    assert (result.files[0].cards, result.problems) == (2, [])


def test_checking_writes_nothing_and_a_fix_can_be_taken(project):
    before = sorted(Path("mine").rglob("*"))
    [doubt] = project.check().problems
    assert sorted(Path("mine").rglob("*")) == before
    project.apply(doubt.fixes[1])
    result = project.build()
    assert (result.files[0].cards, result.problems) == (2, [])


def test_a_mistake_in_the_project_is_a_problem_and_one_in_the_call_is_raised(project):
    for keywords in ({"paper": "a0"}, {"margin": 99}, {"format": "gif"}, {"deck": "Bogs"}):
        with pytest.raises(UsageError):
            project.build(**keywords)
    write("mine/cardgen.toml", "paper = a4")
    [problem] = project.build().problems
    assert (problem.severity, problem.place.file) == ("error", "mine/cardgen.toml")


def test_the_manuals_example(capsys):
    cardgen("init", "my-game", "--game", "tide-pool")
    exec(blocks(page("python.md"), "python")[0], {})
    assert "Creatures.pdf 40" in capsys.readouterr().out
