"""The first step in reading a workbook: cardgen's own sheets, and the rules that they name."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardgen.decks.game_sheet import setting_cells
from cardgen.decks.keywords_sheet import keywords_table
from cardgen.decks.reserved_sheets import reserved_sheet
from cardgen.decks.settings import ALSO_CALLED, DeckSetting
from cardgen.decks.validator import CellValidator
from cardgen.play.game import AnyGame
from cardgen.problems import Problem, ProblemError, raise_first
from cardgen.registry import game_names, installed_games, load_game
from cardgen.sheets.cells import Cell
from cardgen.sheets.table import Table
from cardgen.sheets.workbook import Workbook

CHECKS_HEADINGS = ("Rule", "Deck", "Message")
_ODDS_HEADINGS = ("Deck", "Draw", "Question")
_TELLING_SHEETS = 3
"""Fewer of a game's sheet names can be in any workbook by chance."""


@dataclass(frozen=True)
class OwnSheets:
    rules: AnyGame | None
    """None for a workbook that brings its own decks."""
    settings: Mapping[str, tuple[Cell, Cell]]
    """The Game sheet's rows: a label and a value, by the label's key."""
    tables: Mapping[str, Table]
    """Those that it has, of Game, Decks, Keywords, Checks, Scoring and Odds."""

    def other_sheets(self, workbook: Workbook) -> list[str]:
        """Returns the sheets that could be plain decks."""
        own = {table.origin.sheet for table in self.tables.values()}
        return [] if self.rules else [sheet for sheet in workbook.sheets if sheet not in own]


def read_own_sheets(workbook: Workbook, validator: CellValidator) -> OwnSheets:
    game = reserved_sheet(workbook, "Game", ("Setting", "Value"), (), validator)
    decks = reserved_sheet(workbook, "Decks", ("Deck",), list(DeckSetting), validator, ALSO_CALLED)
    checks = reserved_sheet(workbook, "Checks", CHECKS_HEADINGS, ("Severity",), validator)
    settings = setting_cells(game, validator) if game else {}
    rules = _rules(workbook, game, settings)
    tables = {"Game": game, "Decks": decks, "Keywords": keywords_table(workbook, validator)}
    tables["Checks"] = checks
    if not rules:
        tables["Scoring"] = reserved_sheet(
            workbook, "Scoring", ("Line", "Points"), ("For Each", "Text"), validator, is_strict=True
        )
    tables["Odds"] = reserved_sheet(workbook, "Odds", _ODDS_HEADINGS, (), validator, is_strict=True)
    return OwnSheets(rules, settings, {name: table for name, table in tables.items() if table})


def _rules(
    workbook: Workbook, table: Table | None, settings: Mapping[str, tuple[Cell, Cell]]
) -> AnyGame | None:
    if "rules" in settings and not settings["rules"][1].is_blank:
        problems: list[Problem] = []
        name = CellValidator(problems).choice(settings["rules"][1], "Rules", game_names())
        raise_first(problems)
        rules = load_game(name or "")
        return None if rules.is_for_any_workbook else rules
    for known in installed_games().values():
        sheets = [deck.sheet for deck in known.decks if deck.sheet]
        if len(sheets) >= _TELLING_SHEETS and all(map(workbook.find, sheets)):
            raise ProblemError(
                f"this workbook has the sheets of {known.name}, but names no rules",
                table.origin if table else workbook.place,
                f"on a Game sheet with the columns Setting and Value, set Rules to {known.name}",
            )
    return None
