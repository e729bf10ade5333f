"""Cards that are hidden and left out today, and that a named edition would bring to the site."""

from collections.abc import Iterator, Sequence

from cardgen.decks.model import Deck, GameData
from cardgen.decks.plain.rows import name_cell
from cardgen.names import quoted, short_list
from cardgen.printing.kit import BOX
from cardgen.problems import Kind, Place, Problem
from cardgen.record.releases import Release
from cardgen.sheets.cells import Cell, place_of
from cardgen.sheets.table import Table

_WITHDRAW = "withdraw that edition, under Editions in the app"


def hidden_in_editions(game: GameData, releases: Sequence[Release]) -> list[Problem]:
    """Returns an error for each such edition. One that is published has nothing left to reveal."""
    unpublished = [each for each in releases if each.name and not each.is_published]
    decks = list(game.decks.values())
    return list(_hidden_decks(game, unpublished)) or _hidden_rows(decks, unpublished)


def _hidden_decks(game: GameData, unpublished: Sequence[Release]) -> Iterator[Problem]:
    if not (game.listed and game.listed.hidden_sheets):
        return
    hidden = {each.sheet: each for each in game.listed.hidden_sheets}
    today = {deck.key for deck in game.decks.values()}
    sheet_of = {game.key_of(n): deck.sheet or n for n, deck in game.listed.memory.decks.items()}
    unknown = [place for sheet, place in hidden.items() if sheet not in sheet_of.values()]
    for release in unpublished:
        decks = {key: deck for form in release.forms for key, deck in form.printing.decks.items()}
        for key in (key for key in decks if key not in today):
            sheet, title = sheet_of.get(key), decks[key].title or key
            was_on_a_sheet = any(cells.printed for cells in decks[key].cells.values())
            if sheet in hidden:
                yield _in_a_hidden_sheet(f"the hidden sheet {sheet}", hidden[sheet], release)
            elif unknown and was_on_a_sheet and sheet not in game.skipped_sheets:
                deck = f"{title}, which may now be the hidden sheet {unknown[0].sheet}"
                yield _in_a_hidden_sheet(deck, unknown[0], release)


def _in_a_hidden_sheet(deck: str, sheet: Place, release: Release) -> Problem:
    return Problem(
        f"the site would name cards of {deck}, since the edition {quoted(release.name)} has them",
        sheet,
        f"if they are private, {_WITHDRAW}. If not, unhide the sheet, and set its Print to no",
        kind=Kind.IN_A_NAMED_EDITION,
    )


def _hidden_rows(decks: Sequence[Deck], unpublished: Sequence[Release]) -> list[Problem]:
    tables = [deck.table for deck in decks if deck.table]
    if not (unpublished and any(table.sheet.hidden_rows for table in tables)):
        return []
    today = {card.name for deck in decks for card in deck.cards}
    in_the_sheets = set(today)
    hidden: list[Cell] = []
    for table in tables:
        for number, name in _names_by_row(table).items():
            in_the_sheets.add(name.text)
            if number in table.sheet.hidden_rows and name.text not in today:
                hidden.append(name)
    problems = []
    for release in unpublished if hidden else ():
        printed = set(_names_in(release, ()))
        gone = [name for name in _names_in(release, decks) if name not in in_the_sheets]
        if same := [cell for cell in hidden if cell.text in printed]:
            problems.append(_still_there(same, release))
        elif gone:
            problems.append(_perhaps_renamed(gone, hidden, release))
    return problems


def _names_by_row(table: Table) -> dict[int, Cell]:
    rows = table.sheet.grid.items()
    return {number: name_cell(table, row) for number, row in rows if number > table.header_row}


def _names_in(release: Release, decks: Sequence[Deck]) -> Iterator[str]:
    """Yields its cards' names, but for the cards that one of these decks has under a new name."""
    renamed = set()
    for deck in decks:
        identities = {card.identity for card in deck.cards}
        renamed |= {(deck.key, old) for old, new in deck.renamed_cards.items() if new in identities}
    for form in release.forms:
        for key, printed in form.printing.decks.items():
            if key != BOX:
                yield from (c.name for c in printed.cards if (key, c.identity) not in renamed)


def _still_there(hidden: list[Cell], release: Release) -> Problem:
    message = (
        f"the site would name {_listed([cell.text for cell in hidden])}, which is hidden in the "
        f"sheet, since the edition {quoted(release.name)} has it"
    )
    hint = f"if that is private, {_WITHDRAW}"
    return _error(message, hidden, hint)


def _perhaps_renamed(gone: list[str], hidden: list[Cell], release: Release) -> Problem:
    """A card that was renamed and rewritten at once can't be told from one that was deleted."""
    message = (
        f"the site would name {_listed(gone)}, since the edition {quoted(release.name)} has it. "
        f"It has left the sheet, and may be the hidden {_listed([cell.text for cell in hidden])} "
        "under an older name"
    )
    hint = f"if it is the same card, {_WITHDRAW}"
    return _error(message, hidden, hint)


def _listed(names: list[str]) -> str:
    return short_list(map(quoted, dict.fromkeys(names)))


def _error(message: str, hidden: list[Cell], hint: str) -> Problem:
    place = place_of(cell for cell in hidden if cell.origin == hidden[0].origin)
    hint += ". If not, unhide the row, which stays left out"
    return Problem(message, place, hint, kind=Kind.IN_A_NAMED_EDITION)
