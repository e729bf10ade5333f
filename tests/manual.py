"""Following the manual as it is written."""

import os
import re
import shlex
from pathlib import Path

import openpyxl

from tests.support import ROOT, text_of, write, write_book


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


def follow_tutorial(run):
    """`run` takes a command's arguments, and returns its status and all that it said."""
    text, book = page("tutorial.md"), Path("spreadsheets/garden.xlsx")
    cards, checks = tables(text)
    commands = iter(line for block in blocks(text, "sh") for line in block.splitlines())

    def next_command(status=0):
        program, *arguments = shlex.split(next(commands))
        result = run(*arguments) if program == "cardgen" else (os.chdir(*arguments) or 0, "")
        assert result[0] == status, result
        return result[1]

    def edit(cell, value):
        assert f"`{cell}` to `{value}`" in text
        edited = openpyxl.load_workbook(book)
        edited["Pests"][cell] = value
        edited.save(book)

    write_book("garden.xlsx", Pests=cards)
    assert "output/garden/Pests.pdf  18 cards" in next_command()
    assert "Wrote my-game/layouts/garden/pests-front.xml" in next_command()
    next_command()
    write("layouts/garden/pests-front.xml", blocks(text, "xml")[0])
    write_book(book, Pests=cards, Checks=checks)
    assert blocks(text, "text")[0] in next_command(status=1)
    edit("C11", 7)
    assert "output/garden/kit.pdf" in next_command()
    edit("D4", 2)
    assert "Pull from the old deck:\n    Bee x2" in next_command()
    assert text_of("output/garden/Pests-changes.pdf").count("Discard it after") == 2
    assert next(commands, None) is None
