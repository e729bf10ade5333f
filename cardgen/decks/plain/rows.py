"""Acting on the classifier's verdicts: a sure one skips its row, and a doubt gets a warning."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from cardgen.decks.kinds import PieceKind
from cardgen.decks.plain.recall import Recalled
from cardgen.decks.plain.renamed_rows import renamed_row
from cardgen.decks.plain.table import own_cells, range_of
from cardgen.decks.roles import Role, Roles
from cardgen.decks.settings import DeckSetting, DeckSettings
from cardgen.decks.stated_roles import split_list
from cardgen.names import counted, normalised, quoted, short_list
from cardgen.problems import Fix, Kind, Problem, warning
from cardgen.sheets import headings
from cardgen.sheets.cells import Cell, label_of, place_of
from cardgen.sheets.contents import times
from cardgen.sheets.row_verdicts import RowKind, Verdict
from cardgen.sheets.rows import judge_nameless_rows, judge_rows
from cardgen.sheets.table import Row, Table
from cardgen.sheets.total_rows import SUMS_OTHER_ROWS

_OTHER_TABLES = (RowKind.OTHER_HEADER, RowKind.OTHER_TABLE)
_BY_NEIGHBOURS = (RowKind.TOTALS, RowKind.REMARK)
_MOST_OFFERED = 3
Verdicts = Mapping[int, Verdict]


class KeptRows(NamedTuple):
    verdicts: Verdicts
    shown: Collection[int]
    """The rows that Show Rows names."""
    skipped: Mapping[str, Sequence[int]]
    """The rows that each entry of Skip Rows names."""
    problems: list[Problem]


def keep_cards(
    table: Table, settings: DeckSettings, recalled: Recalled, outside: Iterable[str]
) -> KeptRows:
    """Takes the rows that are not cards out of the table.

    `outside` are the texts past its Cells.
    """
    verdicts = _judged(table, settings)
    skipped = rows_called(table, settings.entries(DeckSetting.SKIP_ROWS), verdicts)
    taken = set(chain(*skipped.values()))
    for name in [name for name, rows in skipped.items() if not rows]:
        free = (row for row in table.rows if row.number not in taken)
        if row := renamed_row(name, free, recalled.seen):
            skipped[name] = [row.number]
            taken.add(row.number)
    free = (row for row in table.rows if row.number not in taken and row.number not in verdicts)
    problems = _names_of_no_row(skipped, outside, settings, _new_names(table, free, recalled))
    if any(skipped.values()):
        table.skip(dict.fromkeys(chain(*skipped.values()), "as asked"))
        verdicts = _judged(table, settings)
    called = rows_called(table, settings.entries(DeckSetting.SHOW_ROWS), verdicts)
    shown = set(chain(*called.values()))
    for number in shown:
        verdicts.pop(number, None)
    printed = recalled.printed_words
    for number, verdict in verdicts.items():
        # A change to its neighbours must not take a card out of the deck.
        depends_on_others = verdict.kind in _BY_NEIGHBOURS and verdict.reason != SUMS_OTHER_ROWS
        if depends_on_others and verdict.cell.text in printed:
            verdicts[number] = verdict._replace(is_sure=False)
    table.skip({number: _what(each) for number, each in verdicts.items() if each.is_sure})
    return KeptRows(verdicts, shown, skipped, problems)


def _judged(table: Table, settings: DeckSettings) -> dict[int, Verdict]:
    own = {column.number for column in table.columns if not column.is_beside}
    is_bounded = settings.cells and settings.cells.has_end
    verdicts = judge_rows(table, own, may_hold_others=not is_bounded) if table.rows else {}
    return verdicts if settings.kind is PieceKind.CARDS else _for_pieces(verdicts)


def _for_pieces(verdicts: Verdicts) -> dict[int, Verdict]:
    """Returns the verdicts that still hold for pieces other than cards.

    A board's space may well have only a name, and the numbers on counters often add up by chance.
    """
    found: dict[int, Verdict] = {}
    for number, verdict in verdicts.items():
        if verdict.kind is RowKind.REMARK:
            if verdict.is_sure:
                found[number] = verdict._replace(is_sure=verdict.cell.text.endswith(":"))
        elif verdict.kind not in (RowKind.TOTALS, RowKind.FIGURE) or _says_totals(verdict):
            found[number] = verdict
    return found


def _says_totals(verdict: Verdict) -> bool:
    return verdict.reason == SUMS_OTHER_ROWS or headings.mentions(verdict.cell.text, "total")


def _what(verdict: Verdict) -> str:
    return str(RowKind.OTHER_TABLE if verdict.kind in _OTHER_TABLES else verdict.kind)


def rows_called(table: Table, entries: Sequence[str], verdicts: Verdicts) -> dict[str, list[int]]:
    """Returns the rows that each entry names: by a card's name, or by the first words in a row.

    A section's heading, such as Spell, never names the cards whose first cell says Spell too.
    """
    if not entries:
        return {}
    columns = _name_columns(table)
    judged = defaultdict(list)
    by_name = defaultdict(list)
    by_label = defaultdict(list)
    for row in table.rows:
        names = {normalised(row.cells[number].text) for number in columns if number in row.cells}
        for name in names:
            by_name[name].append(row.number)
        if row.number in verdicts:
            judged[normalised(verdicts[row.number].cell.text)].append(row.number)
        if not names:
            by_label[normalised(label_of(row).text)].append(row.number)
    unique = {label: rows for label, rows in by_label.items() if len(rows) == 1}
    rows = unique | by_name | judged
    typed = split_list(entries, lambda text: normalised(text) in rows)
    return {name: rows.get(normalised(name), []) for name in typed}


def name_cell(table: Table, cells: Mapping[int, Cell]) -> Cell:
    """Returns the cell by which Skip Rows and Show Rows know a row."""
    names = (cells[number] for number in _name_columns(table) if number in cells)
    return next(names, label_of(cells.values()))


def _name_columns(table: Table) -> list[int]:
    return [each.number for each in table.columns if headings.says(each.name, "name")]


def _new_names(table: Table, rows: Iterable[Row], recalled: Recalled) -> Iterator[str]:
    known = {text for row in recalled.seen.rows for text in row.cells}
    names = (name_cell(table, table.sheet.grid[row.number]).text for row in rows if known)
    yield from (name for name in names if name not in known)


def _names_of_no_row(
    skipped: Mapping[str, list[int]],
    outside: Iterable[str],
    settings: DeckSettings,
    new_names: Iterable[str],
) -> list[Problem]:
    unknown = [name for name, rows in skipped.items() if not rows]
    past_the_cells = set(map(normalised, outside)) if unknown else set()
    unknown = [name for name in unknown if normalised(name) not in past_the_cells]
    if not unknown:
        return []
    rest = tuple(name for name in skipped if name not in unknown)
    message = f"no one row is called {short_list(map(quoted, unknown))}, so none is skipped for it"
    hint = "if it has a new name, it may be printing now; give its name, or its first words"
    page_hint = (
        "if you renamed that card, it is printing now. Press the button with its new name; "
        "or untick it under Sheet, and then press the last button"
    )
    fixes = []
    if len(unknown) == 1:
        for name in islice(new_names, _MOST_OFFERED):
            label = f"It is now {quoted(name)}: leave that out"
            fixes += settings.fixes(label, {DeckSetting.SKIP_ROWS: (*rest, name)})
    fixes += settings.fixes("I deleted it, or it may print", {DeckSetting.SKIP_ROWS: rest or None})
    place = settings.given[DeckSetting.SKIP_ROWS].cell.place
    problem = warning(message, place, hint, fixes=fixes)
    return [replace(problem, kind=Kind.LOST_WHAT_WAS_SKIPPED, page_hint=page_hint)]


def doubts_on_rows(table: Table, settings: DeckSettings, verdicts: Verdicts) -> list[Problem]:
    """Returns one warning for the doubtful rows at the foot, and one for each other kind."""
    doubts = {
        number: verdict
        for number, verdict in verdicts.items()
        if number not in table.skipped and verdict.kind not in _OTHER_TABLES
    }
    last_card = max((row.number for row in table.rows if row.number not in verdicts), default=0)
    foot = [verdict for number, verdict in doubts.items() if number > last_card]
    groups: dict[RowKind, list[Verdict]] = {}
    problems = []
    if last_card and any(each.kind is RowKind.FIGURE for each in foot):
        above = {DeckSetting.CELLS: str(range_of(own_cells(table, end=last_card + 1)))}
        problems.append(_doubt(foot, settings, settings.fixes("End the table above", above)))
        doubts = {number: each for number, each in doubts.items() if number < last_card}
    for verdict in doubts.values():
        groups.setdefault(verdict.kind, []).append(verdict)
    for group in groups.values():
        labels = [each.cell.text for each in group]
        label = "Leave them out" if group[1:] else "Leave it out"
        problems.append(
            _doubt(group, settings, settings.adding(label, DeckSetting.SKIP_ROWS, labels))
        )
    return problems


def _doubt(group: Sequence[Verdict], settings: DeckSettings, fixes: list[Fix]) -> Problem:
    first, *rest = group
    message = f"{quoted(first.cell.text)} prints as a card, but may be {first.kind}: {first.reason}"
    message += f" (and {len(rest):,} more like it)" if rest else ""
    labels = (each.cell.text for each in group)
    label = "They are cards" if rest else "It is a card"
    fixes += settings.adding(label, DeckSetting.SHOW_ROWS, labels)
    return warning(message, place_of(each.cell for each in group), fixes=fixes)


def skip_nameless_rows(table: Table, roles: Roles, shown: Collection[int]) -> list[Problem]:
    """Takes out the rows that are only numbered, and those that wait for a name and a text."""
    name, apart = roles.one(Role.NAME), roles.all(Role.COPIES, Role.ID)
    column = roles.one(Role.COPIES)
    copies = {row.number: times(row.at(column)) for row in table.rows} if column else {}
    content = {c.number for c in table.columns if c not in apart and not c.is_beside}
    telling = {column.number for column in roles.all(Role.ART, Role.FACE, Role.BACK, Role.TEXT)}
    verdicts = judge_nameless_rows(table, name, content, telling)
    verdicts = {number: each for number, each in verdicts.items() if number not in shown}
    for number, verdict in verdicts.items():
        # Whoever asks for several copies of a row with a type and no name wants blank cards.
        if verdict.kind is RowKind.NAMELESS and (copies.get(number) or 0) > 1:
            verdicts[number] = verdict._replace(is_sure=False)
    names = [cell.text for cell in table.filled(name)] if name else []
    is_headed = name and headings.mentions(name.name, "name", "card")
    if not name or not (is_headed or 2 * len(set(names)) > len(names)):
        table.skip({n: str(v.kind) for n, v in verdicts.items() if v.kind is RowKind.EMPTY})
        return []
    table.skip({number: str(each.kind) for number, each in verdicts.items() if each.is_sure})
    waiting = [v.cell for v in verdicts.values() if v.is_sure and v.kind is RowKind.NAMELESS]
    printed = (row for row in table.rows if copies.get(row.number) != 0 and row.number not in shown)
    unnamed = [row.at(name) for row in printed if name.number not in row.cells]
    # Where most cards have no name, that is how the deck is.
    is_usual = 2 * len(unnamed) > len(table.rows)
    unnamed = [cell for cell in unnamed if cell.row in verdicts or not is_usual]
    hint = "give each a name, or delete it"
    messages = {"skipped {} with no name or text": waiting, "{} will print with no name": unnamed}
    return [
        warning(message.format(counted(len(cells), "row")), place_of(cells), hint)
        for message, cells in messages.items()
        if cells
    ]


def notes_on_rows(table: Table, roles: Roles) -> list[str]:
    """Returns notes on what a designer may have meant as leaving a card out."""
    hidden = [row.number for row in table.rows if row.number in table.sheet.hidden_rows]
    struck = [row.number for row in table.rows if _is_struck(row, roles)]
    copies = roles.heading(Role.COPIES)
    cure = f"put 0 under {copies}" if copies else "give it 0 in a Qty column"
    labels = []
    for number, what in sorted(table.skipped.items()):
        if what in (RowKind.REMARK, RowKind.TOTALS, RowKind.FIGURE):
            text = label_of(table.sheet.grid[number].values()).text
            labels.append(quoted(text) if text else f"row {number}")
    notes = []
    if labels:
        notes.append(
            f"not taken for cards: {short_list(labels, 12)}. "
            "To print one, tick its row under Sheet, or name it in Show Rows"
        )
    for how, rows in (("hidden", hidden), ("struck through", struck)):
        if rows:
            notes.append(
                f"{how}, and still printed: {named(rows)}. To leave one out, delete it or {cure}"
            )
    return notes


def named(rows: list[int]) -> str:
    return f"{'row' if len(rows) == 1 else 'rows'} {short_list(rows)}"


def _is_struck(row: Row, roles: Roles) -> bool:
    name = roles.one(Role.NAME)
    cell = row.at(name) if name else next(iter(row))
    return bool(cell.runs) and all(run.emphasis.strike for run in cell.runs)
