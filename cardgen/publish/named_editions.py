"""Cards that are hidden and left out today, and that a named edition would bring to the site."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from cardgen.decks.model import Deck, GameData
from cardgen.names import normalised, quoted, short_list
from cardgen.play.printing import PrintedDeck
from cardgen.printing.kit import BOX
from cardgen.problems import Kind, Place, Problem, ProblemError
from cardgen.publish.hidden_rows import HiddenRow, hidden_rows, names_in_sheets
from cardgen.record.releases import Release
from cardgen.sheets.cells import Cell, place_of
from cardgen.sheets.workbook import Workbook

_ROWS_TO_A_HEADER = 20
_WORDS_TO_A_NAME = 6
_WORDS_TO_A_SENTENCE = 3
_UNHIDE = "unhide the sheet, and set its Print to no on a Decks sheet"


def hidden_in_editions(
    workbook: Workbook, game: GameData, releases: Sequence[Release]
) -> list[Problem]:
    """Returns an error for each such edition. One that is published has nothing left to reveal."""
    unpublished = [each for each in releases if each.name and not each.is_published]
    if not unpublished:
        return []
    of_sheets = list(_hidden_decks(workbook, game, unpublished))
    return of_sheets or list(_hidden_cards(workbook, list(game.decks.values()), unpublished))


def _hidden_decks(
    workbook: Workbook, game: GameData, unpublished: Sequence[Release]
) -> Iterator[Problem]:
    hidden = [name for name in workbook.sheets if not workbook.is_visible(name)]
    remembered = game.listed.memory.decks if game.listed else {}
    sheet_of = {game.key_of(name): deck.sheet or name for name, deck in remembered.items()}
    unknown = [name for name in hidden if name not in sheet_of.values()]
    today = {deck.key for deck in game.decks.values()}
    for release in unpublished if hidden else ():
        decks = {key: deck for form in release.forms for key, deck in form.printing.decks.items()}
        for key in (key for key in decks if key not in today):
            sheet = sheet_of.get(key, "")
            if sheet in hidden:
                words = f"the hidden sheet {sheet}"
            elif sheet in workbook.sheets:
                continue
            elif alike := [
                name for name in unknown if _has_headings_of(decks[key], name, workbook)
            ]:
                sheet = alike[0]
                words = f"{decks[key].title or key}, which may now be the hidden sheet {sheet}"
            else:
                continue
            yield _in_a_hidden_sheet(words, Place(workbook.place.file, sheet), release)


def _has_headings_of(deck: PrintedDeck, sheet: str, workbook: Workbook) -> bool:
    """Returns whether the sheet has most of those that the deck printed."""
    firsts = {heading for cells in deck.cells.values() for heading in cells.printed}
    printed = {normalised(deck.headings.get(each, each)) for each in firsts}
    try:
        top = islice(workbook.sheet(sheet).grid.values(), _ROWS_TO_A_HEADER)
    except ProblemError:  # A sheet that can't be read is no deck.
        return False
    found = printed & {normalised(cell.text) for row in top for cell in row.values()}
    return 2 * len(found) > len(printed)


def _in_a_hidden_sheet(deck: str, sheet: Place, release: Release) -> Problem:
    name = quoted(release.name)
    message = f"the site would name cards of {deck}, since the edition {name} has them"
    hint = "if they are private, {withdraw}. If not, " + _UNHIDE
    return _to_withdraw(message, sheet, hint, release)


def _to_withdraw(message: str, place: Place, hint: str, release: Release) -> Problem:
    """The page and the terminal each have their own way to {withdraw}."""
    command = f"cardgen editions --withdraw {quoted(release.name)}"
    return Problem(
        message,
        place,
        hint.format(withdraw=f"withdraw that edition, with `{command}`"),
        kind=Kind.IN_A_NAMED_EDITION,
        page_hint=hint.format(withdraw="withdraw that edition, under Editions"),
    )


def _hidden_cards(
    workbook: Workbook, decks: Sequence[Deck], unpublished: Sequence[Release]
) -> Iterator[Problem]:
    names = {card.name for deck in decks for card in deck.cards}
    today = names | {cell.text for deck in decks for row in deck.rows for cell in row}
    revealed = [
        (each, (set(_names_in(each, ())) - names) | (set(_sentences_in(each)) - today))
        for each in unpublished
    ]
    if not any(texts for _, texts in revealed):
        return
    hidden = list(hidden_rows(workbook, decks))
    left_out = [row for row in hidden if row.name.text not in names]
    in_the_sheets = names | names_in_sheets(workbook, decks)
    for release, texts in revealed if hidden else ():
        gone = [name for name in _names_in(release, decks) if name not in in_the_sheets]
        if same := [cell for row in hidden for cell in row.cells if cell.text in texts]:
            yield _still_there(same, release, workbook)
        elif gone and (cards := _like_its_cards(left_out, gone, release, workbook)):
            yield _perhaps_renamed(gone, cards, release, workbook)


def _sentences_in(release: Release) -> Iterator[str]:
    """A site shows how these have changed."""
    for deck in (deck for form in release.forms for deck in form.printing.decks.values()):
        texts = (text for cells in deck.cells.values() for text in cells.printed.values())
        yield from (text for text in texts if len(text.split()) >= _WORDS_TO_A_SENTENCE)


def _like_its_cards(
    hidden: list[HiddenRow], gone: list[str], release: Release, workbook: Workbook
) -> list[Cell]:
    """Returns the names of the rows that have a gone card's words, or else that look like cards."""
    printed = [deck for form in release.forms for deck in form.printing.decks.values()]
    telling = _words_only_on(set(gone), printed)
    if alike := [row.name for row in hidden if any(_has_any(each, telling) for each in row.cells)]:
        return alike
    of_cards = {
        sheet
        for sheet in {row.name.origin.sheet for row in hidden}
        if any(_has_headings_of(deck, sheet, workbook) for deck in printed)
    }
    rows = (row for row in hidden if not row.may_be_headings)
    return [row.name for row in rows if row.is_of_a_deck or row.name.origin.sheet in of_cards]


def _words_only_on(names: set[str], decks: Sequence[PrintedDeck]) -> set[str]:
    """Returns the names, IDs and texts of these cards that no other card has."""
    own: set[str] = set()
    others: set[str] = set()
    for deck in decks:
        for card in deck.cards:
            texts = (card.name, card.id, *deck.cells_of(card).printed.values())
            (own if card.name in names else others).update(map(str.casefold, texts))
    return {text for text in own - others if any(map(str.isalpha, text))}


def _has_any(cell: Cell, texts: set[str]) -> bool:
    """A longer name may hold the old one, as "Zed the Great" does."""
    words = re.findall(r"\w+", cell.text.casefold())
    starts = (" ".join(words[:count]) for count in range(1, _WORDS_TO_A_NAME + 1))
    return not texts.isdisjoint((cell.text.casefold(), *starts))


def _names_in(release: Release, decks: Sequence[Deck]) -> Iterator[str]:
    """Yields its cards' names, but for the cards that one of these decks has under a new name."""
    renamed = set()
    for deck in decks:
        identities = {card.identity for card in deck.cards}
        renamed |= {(deck.key, old) for old, new in deck.renamed_cards.items() if new in identities}
        renamed |= {(deck.key, card.identity) for card in deck.cards if card.id}
    for form in release.forms:
        for key, printed in form.printing.decks.items():
            if key != BOX:
                yield from (c.name for c in printed.cards if (key, c.identity) not in renamed)


def _still_there(hidden: list[Cell], release: Release, workbook: Workbook) -> Problem:
    names = [cell.text for cell in hidden]
    verb, pronoun = ("are", "them") if len(set(names)) > 1 else ("is", "it")
    message = (
        f"the site would show {_listed(names)}, which {verb} hidden in the workbook, since the "
        f"edition {quoted(release.name)} has {pronoun}"
    )
    return _error(message, hidden, "if that is private, {withdraw}", release, workbook)


def _perhaps_renamed(
    gone: list[str], hidden: list[Cell], release: Release, workbook: Workbook
) -> Problem:
    """A card that was renamed and rewritten at once can't be told from one that was deleted."""
    message = (
        f"the site would name {_listed(gone)}, since the edition {quoted(release.name)} has it. "
        "It has left the workbook, and may be the hidden "
        f"{_listed([cell.text for cell in hidden])} under an older name"
    )
    return _error(message, hidden, "if it is the same card, {withdraw}", release, workbook)


def _listed(names: list[str]) -> str:
    return short_list(map(quoted, dict.fromkeys(names)))


def _error(
    message: str, hidden: list[Cell], hint: str, release: Release, workbook: Workbook
) -> Problem:
    place = place_of(cell for cell in hidden if cell.origin == hidden[0].origin)
    cure = "unhide the row, which stays left out" if workbook.is_visible(place.sheet) else _UNHIDE
    return _to_withdraw(message, place, f"{hint}. If not, {cure}", release)
