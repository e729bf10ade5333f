"""Hints are written for a terminal. The page has a control for each option that they name."""

import re

_CONTROLS = {
    r"add --column copies=.*": "choose it under Sheet",
    r" in the preview or add --markup; to keep it, --no-markup": ", under Sheet",
    r"\. --draft prints without it": ". Or drop it on this page",
    r"in the preview or with --column .*": "under Sheet",
    r", or choose another folder with --out": "",
    r"`cardgen editions --withdraw \w+`": "Withdraw, under Editions",
    r"`cardgen editions`": "Editions",
    r"`cardgen check`": "Cards",
    r" in `cardgen preview`|in `cardgen preview`, ": "",
    r"with --only": "by picking them under Cards",
    r", with --deck .*": "",
    r"use --sides fronts": "set Sides to No decorative backs",
    r"use --format pages": "choose Print shop",
    r"leave out --preset, and give the printer's bleed with --bleed": "set Printer to Any",
    r"give --changed-since the edition": "choose the edition that is",
    r"write --address": "type it as",
    r"start a project with `cardgen init[^`]*`": "paste a link under Sheet",
    r"name it in Show Rows": "tick its row under Sheet",
    r"put it beside the workbook, in .* layouts/art/": "drop it here, or put it by the workbook",
    r"--players": "Players",
    r"--games": "Games",
}


def in_page_words(words: str) -> str:
    for pattern, control in _CONTROLS.items():
        words = re.sub(pattern, control, words)
    return words
