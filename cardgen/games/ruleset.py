"""What a game package provides, and the help that it gets in reading its workbook."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import cardgen.games
from cardgen.games.fields import Fields
from cardgen.games.model import Deck, Game, Part
from cardgen.games.plans import Plan
from cardgen.games.rows import QUANTITY_HEADINGS, Entry, make_cards, quantity_column, skip
from cardgen.games.settings import Allowed
from cardgen.names import nearest, quoted
from cardgen.problems import Place, ProblemError
from cardgen.sheets.finding import known_table, lookalikes
from cardgen.sheets.table import Row, Table
from cardgen.sheets.workbook import Workbook


@dataclass(frozen=True)
class Ruleset:
    name: str
    plans: tuple[Plan, ...]
    defaults: Mapping[str, Any]
    allowed: Mapping[str, Allowed]
    read: Callable[["Reading"], None]


@cache
def rulesets() -> dict[str, Ruleset]:
    """Each package here whose `workbook` module has a RULESET."""
    packages = [m.name for m in pkgutil.iter_modules(cardgen.games.__path__) if m.ispkg]
    modules = [importlib.import_module(f"cardgen.games.{name}.workbook") for name in packages]
    found = [module.RULESET for module in modules if hasattr(module, "RULESET")]
    return {ruleset.name: ruleset for ruleset in found}


def sheet_named(workbook: Workbook, name: str, asked_at: Place | None = None) -> Place:
    if sheet := workbook.find(name):
        return Place(workbook.place.file, sheet)
    near = nearest(name, workbook.sheets)
    raise ProblemError(
        f"the workbook has no {quoted(name)} sheet",
        asked_at or workbook.place,
        f'did you mean "{near}"? The names must agree' if near else f'add a sheet called "{name}"',
    )


def sheet_of(workbook: Workbook, plan: Plan) -> Place:
    named_at = plan.row and (plan.row["Sheet"] if plan.row["Sheet"].text else plan.row["Deck"])
    return sheet_named(workbook, plan.sheet, named_at.place if named_at else None)


@dataclass(frozen=True)
class Reading:
    workbook: Workbook
    game: Game
    plans: Mapping[str, Plan]

    def table(
        self, origin: Place, required: Sequence[str], optional: Sequence[str], fields: Fields
    ) -> Table:
        table = known_table(self.workbook.grid(origin.sheet), origin, required, optional)
        fields.problems += table.problems
        return table

    def new_deck(self, name: str, title: str, advice: str = "") -> Deck:
        self.game.decks[name] = Deck(name, title, advice=advice)
        return self.game.decks[name]

    def read_cards(
        self,
        deck: Deck,
        required: Sequence[str],
        optional: Sequence[str],
        read_row: Callable[[Row, Fields], Entry],
    ) -> list[Entry]:
        """Fills the deck with coded cards, and returns the rows that gave at least one."""
        plan, fields = self.plans[deck.name], Fields(deck.problems)
        with fields.noting():
            origin = sheet_of(self.workbook, plan)
            table = self.table(origin, required, ("ID", *optional, *QUANTITY_HEADINGS), fields)
            deck.table, quantity = table, quantity_column(table, plan)
            deck.problems += lookalikes(table, optional, {})
            content = [table.column(name) for name in (*required, *optional)]
            entries = []
            for row in table.rows:
                if all(row.at(column).is_blank for column in content):
                    skip(row, "it has no card in it", fields)
                elif not (quantity and row[quantity].number == 0):
                    entries.append(read_row(row, fields))
            cards = make_cards(entries, deck.name, self.game.rules, quantity, True, fields)
            deck.parts.append(Part(cards, plan.front, plan.back, plan.size))
            return entries
        return []
