"""Telling that a workbook, a sheet, a column or a card is an old one under a new name.

Each is known by what it holds. While a name is still there, it mostly wins.
"""

import re
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache

from cardgen.decks.memory import SeenTable, WorkbookMemory
from cardgen.names import matching
from cardgen.problems import ProblemError
from cardgen.sheets.table import Column, Table
from cardgen.sheets.workbook import Workbook

ALIKE = 0.5
"""More than this share of what something held must still be there."""
_A_COPY = re.compile(r"(?i)(?<![a-z])(back-?up|bak|copy|kopie|copie|copia|old)(?![a-z])|\(\d\)$")
_SAMPLE = 100
_LONGEST_WORDS = 60
_ALIGNED_ROWS = 500
_MOST_PAIRS = 250_000
Likeness = Callable[[str, str], float]


def follow(old: Collection[str], new: Collection[str], likeness: Likeness) -> dict[str, str]:
    """Returns today's name for each old one that is still there, renamed or not.

    Something gives up its name only to another old one, so a copy never takes its place.
    """
    namesakes = _namesakes(old, new)
    found = {name: own for name, own in namesakes.items() if likeness(name, own) > ALIKE}
    loose = [name for name in new if name not in found.values()]

    def preferring_originals(one: str, other: str) -> float:
        share = likeness(one, other)
        return min(share, ALIKE + share / 1000) if _A_COPY.search(other) else share

    moves = _best_pairs([name for name in old if name not in found], loose, preferring_originals)
    while held := [n for n in moves if n in namesakes and namesakes[n] not in moves.values()]:
        moves = {name: own for name, own in moves.items() if name not in held}
    found |= moves
    rest = {n: own for n, own in namesakes.items() if n not in found and own not in found.values()}
    return found | rest


def _namesakes(old: Collection[str], new: Collection[str]) -> dict[str, str]:
    found = {name: name for name in old if name in new}
    for name in (name for name in old if name not in found):
        own = next(iter(matching(name, new)), None)
        if own is not None and own not in found.values():
            found[name] = own
    return found


def _best_pairs(old: Sequence[str], new: Sequence[str], likeness: Likeness) -> dict[str, str]:
    scored = [(likeness(one, other), one, other) for one in old for other in new]
    pairs: dict[str, str] = {}
    taken = set()
    for score, one, other in sorted(scored, key=lambda each: -each[0]):
        if score > ALIKE and one not in pairs and other not in taken:
            pairs[one] = other
            taken.add(other)
    return pairs


class SheetWords:
    """The words on each sheet of a workbook, gathered when they are first asked for."""

    def __init__(self, workbook: Workbook) -> None:
        self._workbook = workbook
        self.of = cache(self._words)

    def _words(self, name: str) -> frozenset[str]:
        try:
            rows = self._workbook.sheet(name).grid.values()
        except ProblemError:  # Its deck says why it can't be read.
            return frozenset()
        return frozenset(cell.text[:_LONGEST_WORDS] for row in rows for cell in row.values())

    def sample(self, name: str) -> list[str]:
        """Returns words that are this sheet's own. Headings and numbers are on many sheets."""
        try:
            headings, *rows = self._workbook.sheet(name).grid.values()
        except (ProblemError, ValueError):
            return []
        cells = [cell for row in rows or [headings] for cell in row.values()]
        words = [cell for cell in cells if isinstance(cell.value, str)] or cells
        counts = Counter(cell.text[:_LONGEST_WORDS] for cell in words)
        own = [text for text, times in counts.items() if times == 1]
        own = own if 2 * len(own) >= len(rows) else list(counts)
        return sorted(own, key=lambda text: zlib.crc32(ascii(text).encode()))[:_SAMPLE]

    def likeness(self, sample: Sequence[str], name: str) -> float:
        words = self.of(name) if sample else frozenset()
        return sum(text in words for text in sample) / (len(sample) or 1)


def samples_of(memory: WorkbookMemory) -> dict[str, list[str]]:
    """Returns each remembered sheet's words. Without the record of those, its headings do."""
    by_headings = {
        deck.sheet: [*deck.columns, *deck.other_columns] for deck in memory.decks.values()
    }
    return {sheet: memory.samples.get(sheet, words) for sheet, words in by_headings.items()}


def workbook_likeness(memory: WorkbookMemory, workbook: Workbook, words: SheetWords) -> float:
    """Returns how much of a remembered workbook is in this one."""

    def kept(sheet: str, sample: list[str]) -> float:
        if sheet in workbook.sheets and (own := words.likeness(sample, sheet)) > ALIKE:
            return own
        return max((words.likeness(sample, each) for each in workbook.sheets), default=0)

    # Sheets that were deleted long ago are still remembered, and must not count against it.
    samples = {sheet: each for sheet, each in samples_of(memory).items() if each}
    shares = sorted((kept(sheet, sample) for sheet, sample in samples.items()), reverse=True)
    best = shares[: (len(shares) + 1) // 2]
    return sum(best) / (len(best) or 1)


def renamed_columns(seen: SeenTable, table: Table) -> dict[str, Column]:
    """Returns the column that each remembered heading is now, if it is still there."""
    columns = {column.name: column for column in table.columns if not column.is_beside}
    # A column with no heading is called by its letter, which says nothing of what it is.
    namesakes = _namesakes(seen.headings, columns)
    found = {old: new for old, new in namesakes.items() if columns[new].is_named}
    gone = [heading for heading in seen.headings if heading not in found]
    fresh = [name for name in columns if name not in found.values()]
    if gone and fresh:
        rows = seen.rows[:_ALIGNED_ROWS]
        old = {name: [row.cells[n] for row in rows] for n, name in enumerate(seen.headings)}
        new = {name: [row.at(each).text for row in table.rows] for name, each in columns.items()}
        pairs = [*found.items(), *((one, other) for one in gone for other in fresh)]
        aligned = _aligned_rows((old[one], new[other]) for one, other in pairs)
        aligned = aligned or [(n, n) for n in range(min(len(rows), len(table.rows)))]

        def likeness(one: str, other: str) -> float:
            values = [(old[one][a], new[other][b]) for a, b in aligned]
            filled = [pair for pair in values if any(pair)]
            share = sum(a == b for a, b in filled) / (len(filled) or 1)
            is_in_place = seen.headings.index(one) == list(columns).index(other)
            return share + 0.001 * is_in_place if share > ALIKE else 0

        found |= _best_pairs(gone, fresh, likeness)
    rest = {a: b for a, b in namesakes.items() if a not in found and b not in found.values()}
    return {heading: columns[name] for heading, name in (found | rest).items()}


def _aligned_rows(pairs: Iterable[tuple[list[str], list[str]]]) -> list[tuple[int, int]]:
    """Returns the old and the new index of rows, by the column that tells most of them apart."""
    best: tuple[int, list[tuple[int, int]]] = (0, [])
    for old, new in pairs:
        before, after = _single_values(old), _single_values(new)
        shared = [text for text in before if text in after]
        weight = sum(1 + any(map(str.isalpha, text)) for text in shared)
        if weight > best[0]:
            best = weight, [(before[text], after[text]) for text in shared]
    return best[1]


def _single_values(texts: list[str]) -> dict[str, int]:
    counts = Counter(texts)
    return {text: index for index, text in enumerate(texts) if text and counts[text] == 1}


def renamed_cards(
    old: Mapping[str, Sequence[str]], new: Mapping[str, Sequence[str]]
) -> dict[str, str]:
    """Returns the new identity of each card that has one. Both give each card's other cells."""
    gone = [identity for identity in old if identity not in new]
    fresh = [identity for identity in new if identity not in old]
    before, after = ({identity: n for n, identity in enumerate(each)} for each in (old, new))
    if len(gone) * len(fresh) > _MOST_PAIRS:
        by_cells = {tuple(new[identity]): identity for identity in fresh}
        return {each: by_cells[key] for each in gone if (key := tuple(old[each])) in by_cells}

    def likeness(one: str, other: str) -> float:
        filled = [pair for pair in zip(old[one], new[other], strict=True) if any(pair)]
        # Long text says more than a small number, and a card's place counts for a little.
        weights = [(min(len(a or b), 10), a == b) for a, b in filled]
        weights.append((1, before[one] == after[other]))
        share = sum(weight for weight, is_same in weights if is_same) / sum(w for w, _ in weights)
        if share < ALIKE:
            return 0
        return share + 0.1 * (SequenceMatcher(None, one, other).ratio() - 0.3)

    return _best_pairs(gone, fresh, likeness)
