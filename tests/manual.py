"""Following the manual as it is written."""

import os
import re
import shlex
from pathlib import Path

import openpyxl

from tests.support import ROOT, text_of, write_book

GARDEN = Path("spreadsheets/garden.xlsx")


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def blocks(text, language):
    return re.findall(f"```{language}\n(.*?)```", text, re.S)


def tables(text):
    found = re.findall(r"(?:^\|.*\n)+", text, re.M)
    rows = [
        [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()]
        for table in found
    ]
    return [
        [[int(cell) if cell.isdigit() else cell for cell in row] for row in (t[0], *t[2:])]
        for t in rows
    ]


def edit_as_told(cell, value, path=GARDEN):
    assert f"`{cell}` to `{value}`" in page("tutorial.md")
    book = openpyxl.load_workbook(path)
    book["Pests"][cell] = value
    book.save(path)


def follow_tutorial(run):
    """In a terminal. `run` takes a command's arguments, and returns its status and its words."""
    text = page("tutorial.md")
    cards, checks = tables(text)
    commands = iter(blocks(text, "sh")[-1].splitlines())

    def next_command(status=0):
        program, *arguments = shlex.split(next(commands), comments=True)
        result = run(*arguments) if program == "cardgen" else (os.chdir(*arguments) or 0, "")
        assert result[0] == status, result
        return result[1]

    write_book("garden.xlsx", Pests=cards)
    assert "Wrote my-game/layouts/garden/pests-front.xml" in next_command()
    next_command()
    write_book(GARDEN, Pests=cards, Checks=checks)
    assert blocks(text, "text")[0] in next_command(status=1)
    edit_as_told("C11", 7)
    assert "output/garden/kit.pdf" in next_command()
    edit_as_told("D4", 2)
    assert "Pull from the old deck:\n    Bee x2" in next_command()
    assert text_of("output/garden/Pests-changes.pdf").count("Discard it after") == 2
    assert next(commands, None) is None
