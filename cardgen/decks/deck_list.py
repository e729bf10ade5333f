"""The second step in reading a workbook: which decks it has, and each one's settings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from cardgen.decks import deck_names, pools
from cardgen.decks.context import WorkbookContext
from cardgen.decks.memory import DeckMemory, WorkbookMemory
from cardgen.decks.own_sheets import OwnSheets
from cardgen.decks.plain.sheets import EMPTY, why_not_a_deck
from cardgen.decks.renames import SheetWords
from cardgen.decks.settings import (
    DeckSetting,
    DeckSettings,
    Given,
    GivenDeck,
    Source,
    resolved,
)
from cardgen.decks.stated_roles import split_list
from cardgen.decks.validator import CellValidator
from cardgen.files import file_name
from cardgen.names import matching, normalised, quoted, short_list, suggestion
from cardgen.play.game import AnyGame, Size
from cardgen.play.printing import KIT
from cardgen.problems import Place, Problem, warning
from cardgen.sheets.table import Table
from cardgen.sheets.workbook import Workbook

NOT_PRINTED = "its Print setting is no"
IN_SKIP_SHEETS = "as asked"


@dataclass(frozen=True)
class DeckList:
    settings: dict[str, DeckSettings]
    skipped_sheets: dict[str, str]
    """Why each is not a deck."""
    memory: WorkbookMemory
    """With today's names, and an entry for each deck that is printed or has settings."""
    renamed: dict[str, str]
    """From a deck's name when it was last remembered, to today's, where they differ."""
    used_tables: set[tuple[str, Place]]
    """The name and the place of each table of cardgen.toml that is for one of these decks."""

    def called(self, name: str) -> list[DeckSettings]:
        """Returns the deck of this name, or else those on the sheet of this name."""
        decks = self.settings.values()
        named = matching(name, decks, lambda deck: deck.name)
        return named or matching(name, (d for d in decks if d.sheet), lambda deck: deck.sheet)

    def called_or_once_called(self, name: str) -> list[DeckSettings]:
        former = {n: deck.former_names for n, deck in self.memory.decks.items()}
        renamed = [d for n, d in self.settings.items() if matching(name, former.get(n, ()))]
        return self.called(name) or renamed[:1]


def list_decks(
    workbook: Workbook,
    own: OwnSheets,
    rules: AnyGame | None,
    wanted: Sequence[str],
    context: WorkbookContext,
    validator: CellValidator,
) -> DeckList:
    return _Lister(workbook, own, rules, context, validator).decks(wanted)


def _listed_decks(listing: Table | None, validator: CellValidator) -> list[GivenDeck]:
    rows, decks = listing.rows if listing else [], []
    validator.unique((row["Deck"] for row in rows), "deck")
    for row in rows:
        if name := validator.text(row["Deck"], "the deck's name"):
            cells = {each: row[each] for each in DeckSetting if not row[each].is_blank}
            values = {each: Given(cell, Source.DECKS_SHEET) for each, cell in cells.items()}
            decks.append(GivenDeck(name, row["Deck"].place, Source.DECKS_SHEET, values))
    return decks


class _Lister:
    def __init__(
        self,
        workbook: Workbook,
        own: OwnSheets,
        rules: AnyGame | None,
        context: WorkbookContext,
        validator: CellValidator,
    ) -> None:
        self.workbook, self.context, self.validator = workbook, context, validator
        self.has_rules = own.rules is not None
        self.sheets = own.other_sheets(workbook)
        self.listed = _listed_decks(own.tables.get("Decks"), validator)
        self.built_in = {
            deck.name: DeckSettings(deck.name, deck.sheet, deck.front, deck.back, Size(*deck.size))
            for deck in (rules.decks if rules else ())
        }
        self.words = SheetWords(workbook)
        self.memory = deck_names.followed_sheets(context.memory, workbook.sheets, self.words)
        self.possible = self.possible_decks()
        self.memory, self.names = deck_names.followed_decks(
            self.memory, self.successors(), self.takes_other_rows
        )

    def successors(self) -> dict[str, str]:
        """Returns the possible decks, less each sheet whose one deck has just got a new name."""
        listed = [matching(row.name, self.possible)[0] for row in self.listed]
        sheets = [self.possible[name] for name in listed]
        new = (name for name in listed if name not in self.memory.decks)
        taken = {self.possible[name] for name in new if sheets.count(self.possible[name]) == 1}
        whole = {row.name for row in self.listed if DeckSetting.CELLS not in row.values}
        taken &= {self.possible[name] for name in listed if name in whole}
        return {n: sheet for n, sheet in self.possible.items() if n in listed or n not in taken}

    def takes_other_rows(self, old: DeckMemory, new: str) -> bool:
        """Returns whether the sheet still has what the old deck chose by, and this one does not."""
        tables = (each for each in (*self.context.tables, *self.listed) if each.name == new)
        today = pools.choosing_words({k: v for table in tables for k, v in table.values.items()})
        is_there = bool(old.chosen_by) and self.words.of(old.sheet).issuperset(old.chosen_by)
        return is_there and today != old.chosen_by

    def sheet_called(self, name: str) -> str | None:
        """Returns the sheet that has this name, or that had it."""
        renamed = self.memory.renamed_sheets
        former = (self.workbook.find(renamed[old]) for old in matching(name, renamed))
        return self.workbook.find(name) or next(former, None)

    def possible_decks(self) -> dict[str, str]:
        """Returns the sheet of each deck that something names, and then each sheet as a deck."""
        possible = {name: deck.sheet for name, deck in self.built_in.items()}
        with_sheets = [table for table in self.context.tables if DeckSetting.SHEET in table.values]
        for table in (*self.listed, *with_sheets):
            given = table.values.get(DeckSetting.SHEET)
            name = next(iter(matching(table.name, possible)), table.name)
            sheet = self.sheet_called(given.cell.text if given else name)
            if table.source is Source.DECKS_SHEET or sheet:
                possible.setdefault(name, sheet or name)
        return possible | {each: each for each in self.sheets if not matching(each, possible)}

    def decks_of(self, table: GivenDeck) -> list[str]:
        """Returns the decks that a table of cardgen.toml is for, whatever they are called now."""
        decks = self.memory.decks
        today = matching(table.name, self.possible)[:1]
        once = [
            n for n in self.possible if n in decks and matching(table.name, decks[n].former_names)
        ]
        if table.source is Source.EVERY_WORKBOOK:
            sheet = table.values.get(DeckSetting.SHEET)
            if sheet and not self.sheet_called(sheet.cell.text) and not self.has_rules:
                return []
            return list(dict.fromkeys([*today, *once]))
        last = [self.names[name] for name in matching(table.name, self.names)[:1]]
        return [name for name in (last or today or once[:1]) if name in self.possible]

    def decks(self, wanted: Sequence[str]) -> DeckList:
        tables: dict[str, list[GivenDeck]] = {name: [] for name in self.built_in}
        for row in self.listed:
            tables.setdefault(matching(row.name, self.possible)[0], []).append(row)
        used = set()
        for table in self.context.tables:
            for name in self.decks_of(table):
                tables.setdefault(name, []).append(table)
                used.add((table.name, table.place))
        named = self.with_pools(tables)
        asked_off = self.sheets_to_skip()
        settings, skipped = self.with_plain_sheets(named, wanted, asked_off)
        remembered = {**named, **settings}
        for name, deck in list(settings.items()):
            is_off = deck.sheet in asked_off and DeckSetting.PRINT not in deck.given
            may_be_off = deck.sheet and not self.has_rules and not matching(name, wanted)
            if may_be_off and (is_off or not deck.is_printed):
                del settings[name]
                if not deck.is_shared_out:
                    skipped[name] = IN_SKIP_SHEETS if is_off else NOT_PRINTED
        renamed = {old: new for old, new in self.names.items() if old != new}
        return DeckList(settings, skipped, self.remembering(remembered), renamed, used)

    def with_pools(self, tables: Mapping[str, Sequence[GivenDeck]]) -> dict[str, DeckSettings]:
        """A sheet that was a deck before it was shared out hands its settings on."""
        named = {name: self.settings(name, own) for name, own in tables.items()}
        plain = [deck for deck in named.values() if deck.name not in self.built_in]
        wholes = {
            deck.sheet: deck
            for deck in plain
            if deck.name == deck.sheet and not deck.is_listed
            if not deck.is_printed or (self.listed and DeckSetting.PRINT not in deck.given)
        }
        for pool in pools.pools_among(deck for deck in plain if deck.name not in wholes):
            if (whole := wholes.get(pool[0].sheet)) and whole.cells == pool[0].cells:
                defaults = list(map(pools.as_defaults, tables[whole.name]))
                for deck in pool:
                    named[deck.name] = self.settings(deck.name, [*defaults, *tables[deck.name]])
                named[whole.name] = replace(whole, is_printed=False, is_shared_out=True)
        sharing = {d.name: named[d.name] for d in plain if not named[d.name].is_shared_out}
        return named | pools.with_pools(sharing)

    def settings(self, name: str, tables: Sequence[GivenDeck]) -> DeckSettings:
        usual = self.built_in.get(name) or DeckSettings(name, name)
        # A table with today's name wins over one with a former name.
        tables = sorted(tables, key=lambda table: normalised(table.name) == normalised(name))
        found = resolved(usual, tables, self.context.options.roles, self.validator)
        sheet = self.sheet_called(found.sheet) if found.sheet else None
        return replace(found, sheet=sheet or found.sheet, workbook=self.workbook.path.stem)

    def sheets_to_skip(self) -> set[str]:
        given, found = self.context.skip_sheets, set()
        for name in split_list(
            given.entries if given else (), lambda n: bool(self.sheet_called(n))
        ):
            if sheet := self.sheet_called(name):
                found.add(sheet)
            elif given:
                message = f"there is no sheet {quoted(name)} to skip"
                hint = suggestion(name, self.sheets)
                self.validator.problems.append(warning(message, given.cell.place, hint))
        return found

    def with_plain_sheets(
        self, named: Mapping[str, DeckSettings], wanted: Sequence[str], asked_off: set[str]
    ) -> tuple[dict[str, DeckSettings], dict[str, str]]:
        """Adds the sheets that are asked for. Without a Decks sheet, adds all that look right."""
        is_listed = bool(self.listed)
        unknown = (name for name in wanted if not matching(name, named))
        asked = {sheet for name in unknown for sheet in matching(name, self.sheets)}
        found: dict[str, DeckSettings] = {}
        skipped: dict[str, str] = {}
        for sheet in self.sheets:
            if on_it := {name: deck for name, deck in named.items() if deck.sheet == sheet}:
                found |= on_it
                continue
            if sheet in asked or sheet in asked_off:
                reason = ""
            elif is_listed:
                reason = "not on the Decks sheet"
            elif wanted and self.workbook.is_visible(sheet):
                reason = ""
            else:
                reason = why_not_a_deck(self.workbook, sheet, sheet in self.memory.decks)
            if not reason and sheet not in named:
                found[sheet] = self.settings(sheet, ())
            elif reason not in ("", EMPTY) and not wanted:
                skipped[sheet] = reason
        self.warn_of_unlisted(named.values(), skipped)
        return ({**named, **found} if is_listed else {**found, **named}), skipped

    def warn_of_unlisted(self, decks: Iterable[DeckSettings], skipped: Iterable[str]) -> None:
        """Whoever adds a Decks sheet just for its Play Columns means to lose no other deck."""
        if not any(deck.is_on_decks_sheet(DeckSetting.PLAY_COLUMNS) for deck in decks):
            return
        if lost := [sheet for sheet in skipped if not why_not_a_deck(self.workbook, sheet)]:
            message = f"the Decks sheet leaves out {short_list(lost)}, so those cards don't print"
            hint = "give each a row there, with Print set to no if that is meant"
            self.validator.problems.append(warning(message, self.workbook.place, hint))

    def remembering(self, decks: Mapping[str, DeckSettings]) -> WorkbookMemory:
        memory = self.memory
        for name, deck in decks.items():
            is_plain = name not in self.built_in
            if deck.sheet in self.workbook.sheets and (is_plain or deck.has_table):
                own = deck_names.memory_of(name, deck.sheet, memory)
                if deck.pool and name not in memory.decks:
                    earlier = (deck.sheet, *(each.name for each in deck.pool))
                    own = deck_names.inherited(own, earlier, memory)
                chosen_by = pools.choosing_words(deck.given) if deck.pool else []
                memory.decks[name] = structs.replace(own, chosen_by=chosen_by)
        return memory


def check_file_names(
    decks: Iterable[DeckSettings], workbook: Workbook, validator: CellValidator
) -> None:
    owners = {KIT: "the kit"}
    for deck in decks:
        stem = file_name(deck.name).casefold()
        if owner := owners.get(stem):
            place = deck.named_at or Place(workbook.place.file, deck.sheet)
            message = f'the deck "{deck.name}" would get the same file as {owner}'
            validator.problems.append(Problem(message, place, "rename it"))
        owners |= {stem + end: f'"{deck.name}"' for end in ("", "-changes", "-poster")}
