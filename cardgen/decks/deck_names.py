"""Which remembered deck each of today's is, when its sheet or the deck itself was renamed."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from cardgen.decks.memory import (
    DeckMemory,
    WorkbookMemory,
    first_name,
    unused_name,
    with_former,
)
from cardgen.decks.renames import SheetWords, follow, samples_of
from cardgen.files import file_name
from cardgen.names import matching, normalised


class FollowedDecks(NamedTuple):
    memory: WorkbookMemory
    """With today's names for its sheets and decks."""
    names: dict[str, str]
    """From the name that each deck was last remembered by, to today's."""


def followed_sheets(
    memory: WorkbookMemory, sheets: Sequence[str], words: SheetWords
) -> WorkbookMemory:
    """Returns the memory, with today's name for each of these sheets."""
    samples = samples_of(memory)
    found = follow(samples, sheets, lambda old, new: words.likeness(samples[old], new))
    # A sheet that is gone must not share its name with the one that has taken it.
    now = {old: f"{old} (gone)" for old in samples if old in found.values()} | found
    moves = {old: new for old, new in now.items() if old != new}
    former = {old: moves.get(new, new) for old, new in memory.renamed_sheets.items()}
    former |= {old: new for old, new in found.items() if normalised(old) != normalised(new)}
    return replace(
        memory,
        renamed_sheets={old: new for old, new in former.items() if old != new},
        decks={n: replace(d, sheet=moves.get(d.sheet, d.sheet)) for n, d in memory.decks.items()},
        samples={moves.get(sheet, sheet): each for sheet, each in memory.samples.items()},
    )


def followed_decks(
    memory: WorkbookMemory,
    sheets: Mapping[str, str],
    takes_other_rows: Callable[[DeckMemory, str], bool],
) -> FollowedDecks:
    """`sheets` has the sheet of each deck that there could be today, the likeliest first."""
    tests: list[Callable[[str, str], bool]] = [
        lambda old, new: old == new and memory.decks[old].sheet == sheets[new],
        lambda old, new: bool(matching(old, [new])) and memory.decks[old].sheet == sheets[new],
        lambda old, new: (
            memory.decks[old].sheet == sheets[new]
            and _is_alone(old, new, memory, sheets)
            and not takes_other_rows(memory.decks[old], new)
        ),
        lambda old, new: bool(matching(old, [new])),
    ]
    names: dict[str, str] = {}
    for is_the_same in tests:
        for old in (name for name in memory.decks if name not in names):
            loose = (new for new in sheets if new not in names.values() and is_the_same(old, new))
            if new := next(loose, None):
                names[old] = new
    for old in (name for name in memory.decks if name not in names):
        names[old] = unused_name(old, [*sheets, *names.values()], "{} (gone {})")
    decks = {
        names[old]: replace(deck, former_names=with_former(deck.former_names, old, names[old]))
        for old, deck in memory.decks.items()
    }
    return FollowedDecks(replace(memory, decks=decks), names)


def _is_alone(old: str, new: str, memory: WorkbookMemory, sheets: Mapping[str, str]) -> bool:
    """A deck that shared its sheet, and was deleted, must not pass for the whole sheet."""
    sharing = [name for name, deck in memory.decks.items() if deck.sheet == sheets[new]]
    return new != sheets[new] or old == sharing[0]


def memory_of(name: str, sheet: str, memory: WorkbookMemory) -> DeckMemory:
    """Returns this deck's memory. A new deck gets a name for its codes that no other has had."""
    if name in memory.decks:
        return replace(memory.decks[name], sheet=sheet)
    taken = (first_name(other, deck.former_names) for other, deck in memory.decks.items())
    own = unused_name(name, taken)
    return DeckMemory(sheet, [] if own == name else [own])


def inherited(new: DeckMemory, earlier: Sequence[str], memory: WorkbookMemory) -> DeckMemory:
    """A new deck of a pool reads its sheet as the first of these decks did, and has its design."""
    decks = (memory.decks[name] for name in earlier if name in memory.decks)
    first = next((deck for deck in decks if deck.sheet == new.sheet and deck.columns), None)
    if first is None:
        return new
    return replace(first, former_names=new.former_names, renamed_cards={}, seen=None)


def usual_design(workbook: str, deck: str) -> str:
    """Returns the name that a deck's own layouts start with, when nothing was renamed."""
    return f"{in_a_file_name(workbook)}/{in_a_file_name(deck)}"


def in_a_file_name(name: str) -> str:
    return "-".join(file_name(name).lower().split())


def moved_designs(workbook: str, memory: WorkbookMemory) -> list[str]:
    """Returns the layouts that this workbook's decks took with them to a new name."""
    return [
        deck.design
        for name, deck in memory.decks.items()
        if deck.design not in ("", usual_design(workbook, name))
    ]


def design_of(
    usual: str,
    remembered: str,
    taken: Collection[str],
    has_front: Callable[[str], bool],
    has_files: Callable[[str], bool],
) -> str:
    """Returns the name of a deck's own layouts. They follow it, unless it has newer ones."""
    has_newer = usual not in taken and has_front(usual)
    if remembered and has_files(remembered) and not has_newer:
        return remembered
    return unused_name(usual, filter(has_files, taken), "{}-{}")
