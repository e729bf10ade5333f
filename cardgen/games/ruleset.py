"""What a game package provides, and the help that it gets in reading its workbook."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import cardgen.games
from cardgen.games.copies import USUAL_HEADINGS, usual_column
from cardgen.games.fields import Fields
from cardgen.games.model import Deck, Game, Part
from cardgen.games.plans import Plan
from cardgen.games.rows import Entry, make_cards, struck_text
from cardgen.games.settings import Allowed
from cardgen.games.stated_roles import stated_columns
from cardgen.names import nearest, quoted
from cardgen.problems import Place, ProblemError, warning
from cardgen.sheets.contents import times
from cardgen.sheets.sheet import Sheet
from cardgen.sheets.table import Row, Table
from cardgen.sheets.tables import known_table, lookalikes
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


def sheet_named(workbook: Workbook, name: str, asked_at: Place | None = None) -> Sheet:
    if sheet := workbook.find(name):
        return workbook.sheet(sheet)
    near = nearest(name, workbook.sheets)
    raise ProblemError(
        f"the workbook has no {quoted(name)} sheet",
        asked_at or workbook.place,
        f'did you mean "{near}"? The names must agree' if near else f'add a sheet called "{name}"',
    )


def sheet_of(workbook: Workbook, plan: Plan) -> Sheet:
    return sheet_named(workbook, plan.sheet, plan.place_of("Sheet", "Deck"))


@dataclass(frozen=True)
class Reading:
    workbook: Workbook
    game: Game
    plans: Mapping[str, Plan]

    def table(
        self, sheet: Sheet, required: Sequence[str], optional: Sequence[str], fields: Fields
    ) -> Table:
        table = known_table(sheet, required, optional)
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
            sheet = sheet_of(self.workbook, plan)
            deck.table = table = self.table(
                sheet, required, ("ID", *optional, *USUAL_HEADINGS), fields
            )
            stated = stated_columns(table, plan.roles).get("copies")
            quantity = (
                usual_column(table, table.columns) if stated is None else next(iter(stated), None)
            )
            deck.problems += lookalikes(table, optional, {})
            content = [table.column(name) for name in (*required, *optional)]
            entries = []
            for row in table.rows:
                if all(row.at(column).is_blank for column in content):
                    message = f"skipped row {row.number}: it has no card in it"
                    deck.problems.append(warning(message, row.place, "fill it in if it is a card"))
                elif not (quantity and times(row.at(quantity)) == 0):
                    entries.append(read_row(row, fields))
            deck.problems += struck_text((entry.row for entry in entries), content)
            cards = make_cards(entries, deck.name, self.game.rules, quantity, True, fields)
            deck.parts.append(Part(cards, plan.front, plan.back, plan.size))
            return entries
        return []
