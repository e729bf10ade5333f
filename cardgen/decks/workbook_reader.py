"""The help that a game gets in reading its workbook."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from cardgen.decks.cards import CardRow, Codes, make_cards, struck_text
from cardgen.decks.copies import USUAL_HEADINGS, usual_column
from cardgen.decks.model import CardGroup, Deck, GameData
from cardgen.decks.plain.deck_rows import chosen_rows
from cardgen.decks.roles import Role
from cardgen.decks.settings import DeckSetting, DeckSettings
from cardgen.decks.stated_roles import stated_columns
from cardgen.decks.validator import CellValidator
from cardgen.names import nearest, quoted, suggestion
from cardgen.problems import Place, Problem, ProblemError, warning
from cardgen.sheets.contents import times
from cardgen.sheets.sheet import Sheet
from cardgen.sheets.table import Row, Table
from cardgen.sheets.table_finder import known_table, misspelt_headings
from cardgen.sheets.workbook import Workbook


def sheet_named(workbook: Workbook, name: str, asked_at: Place | None = None) -> Sheet:
    if sheet := workbook.find(name):
        return workbook.sheet(sheet)
    near = nearest(name, workbook.sheets)
    hint = (
        f'did you mean "{near}"? The names must agree' if near else f'add a sheet called "{name}"'
    )
    if asked_at and not near:
        hint += "; or, if that deck is gone for good, delete its settings here"
    raise ProblemError(
        f"the workbook has no {quoted(name)} sheet", asked_at or workbook.place, hint
    )


def sheet_of(workbook: Workbook, spec: DeckSettings) -> Sheet:
    return sheet_named(workbook, spec.sheet, spec.place_of(DeckSetting.SHEET) or spec.named_at)


@dataclass(frozen=True)
class WorkbookReader:
    workbook: Workbook
    game: GameData
    specs: Mapping[str, DeckSettings]

    def table(
        self,
        sheet: Sheet,
        required: Sequence[str],
        optional: Sequence[str],
        validator: CellValidator,
    ) -> Table:
        table = known_table(sheet, required, optional)
        validator.problems += table.problems
        return table

    def new_deck(self, name: str, title: str, advice: str = "") -> Deck:
        if name not in self.specs:
            message = f"{self.game.rules} reads a deck {quoted(name)} that is not among its decks"
            raise ProblemError(message, hint=suggestion(name, self.specs))
        self.game.decks[name] = Deck(name, title, advice=advice)
        return self.game.decks[name]

    def read_cards(
        self,
        deck: Deck,
        required: Sequence[str],
        optional: Sequence[str],
        read_row: Callable[[Row, CellValidator], CardRow],
    ) -> list[CardRow]:
        """Fills the deck with coded cards, and returns the rows that gave at least one."""
        spec, validator = self.specs[deck.name], CellValidator(deck.problems)
        with validator.collecting_errors():
            sheet = sheet_of(self.workbook, spec)
            deck.table = table = self.table(
                sheet, required, ("ID", *optional, *USUAL_HEADINGS), validator
            )
            stated = stated_columns(table, spec, (), deck.problems).get(Role.COPIES)
            quantity = (
                usual_column(table, table.columns) if stated is None else next(iter(stated), None)
            )
            deck.problems += [*misspelt_headings(table, optional, {}), *_unused_settings(spec)]
            content = [table.column(name) for name in (*required, *optional)]
            deck.rules_columns = content[: len(required)]
            entries = []
            chosen = chosen_rows(table, spec, self.game.settings, deck.problems).rows
            for row in (row for row in table.rows if row in chosen):
                if all(row.at(column).is_blank for column in content):
                    message = f"skipped row {row.number}: it has no card in it"
                    deck.problems.append(warning(message, row.place, "fill it in if it is a card"))
                elif not (quantity and times(row.at(quantity)) == 0):
                    entries.append(read_row(row, validator))
            deck.problems += struck_text((entry.row for entry in entries), content)
            codes = Codes(self.game.rules, deck.name)
            cards = make_cards(entries, codes, quantity, table.column("ID"), validator)
            deck.parts.append(CardGroup(cards, spec.front, spec.back, spec.size))
            return entries
        return []


def _unused_settings(spec: DeckSettings) -> list[Problem]:
    unused = [DeckSetting.CELLS, DeckSetting.HEADER, DeckSetting.SKIP_ROWS, DeckSetting.SHOW_ROWS]
    unused += [DeckSetting.KIND, DeckSetting.GRID]
    return [
        warning(
            f"{setting} does nothing for {spec.name}, whose game finds its own table",
            spec.given[setting].cell.place,
            "delete this setting. To leave a card out, give it 0 in a Qty column",
        )
        for setting in unused
        if setting in spec.given
    ]
