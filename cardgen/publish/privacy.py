"""Signs that a site would show what its designer meant to keep private."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.decks.model import Deck
from cardgen.decks.plain.rows import name_cell, rows_called
from cardgen.decks.roles import Role
from cardgen.decks.settings import DeckSetting
from cardgen.decks.stated_roles import headings_in, stated_headings
from cardgen.names import quoted, short_list
from cardgen.play.game import Secret
from cardgen.printing.proofs import DeckProof, GameProof
from cardgen.printing.rulebook.blocks import PicturedCard
from cardgen.printing.rulebook.source import rulebook_of
from cardgen.problems import NOWHERE, Kind, Problem, SettingValue
from cardgen.publish.named_editions import hidden_in_editions
from cardgen.record.releases import Release
from cardgen.sheets import headings
from cardgen.sheets.cells import place_of
from cardgen.sheets.table import Column, Table
from cardgen.sheets.workbook import Workbook


def checked_for_a_site(
    game: GameProof, workbook: Workbook, releases: Sequence[Release]
) -> list[Problem]:
    """Returns the game's problems, and those that only matter once it is public."""
    problems = list(map(_as_for_a_site, game.problems))
    kits = [each.main_form for each in releases if each.is_on_site and each.main_form.is_kit]
    before = kits[-1].printing.decks if kits else {}
    for deck in game.decks:
        if deck.deck.key in before:
            problems += _lost_secret(deck, before[deck.deck.key].secret)
        problems += _printed_notes(deck)
        problems += _hidden_sheet(deck.deck) or _hidden_cards(deck.deck)
    return problems + hidden_in_editions(workbook, game.game, releases)


def _as_for_a_site(problem: Problem) -> Problem:
    """A private column or row that was renamed and rewritten at once is taken for a new one."""
    is_a_risk = problem.kind is Kind.LOST_WHAT_WAS_SKIPPED
    return replace(problem, severity="error") if is_a_risk else problem


def _lost_secret(proof: DeckProof, before: Secret) -> list[Problem]:
    deck = proof.deck
    if deck.settings.secret or deck.secret.strictness >= before.strictness:
        return []
    fixes = [
        *deck.settings.fixes("Keep it secret", {DeckSetting.SECRET: str(before)}),
        *deck.settings.fixes("Show it", {DeckSetting.SECRET: str(Secret.NO)}),
    ]
    message = f"{deck.name} was secret in the last edition, and no longer has that setting"
    place = deck.settings.named_at or (deck.table.origin if deck.table else NOWHERE)
    return [Problem(message, place, "set its Secret to yes, backs or no", fixes=tuple(fixes))]


def _printed_notes(proof: DeckProof) -> Iterator[Problem]:
    deck, table = proof.deck, proof.deck.table
    if not (table and proof.reading):
        return
    stated = {
        heading: each.role
        for each in deck.settings.roles
        for heading in stated_headings(each, table)
        if heading in table
    }
    roles = {table.column(heading): role for heading, role in stated.items()}
    printed = {key for each in proof.proofs for key in each.cells.printed}
    for column in (each for each in table.columns if table.first_heading(each) in printed):
        is_notes = headings.is_exactly(column.name, "notes") or headings.says(
            column.name, "private"
        )
        if roles.get(column) is Role.SKIP or (is_notes and column not in roles):
            yield _printed_column(deck, table, column, roles.get(column) is Role.SKIP)


def _printed_column(deck: Deck, table: Table, column: Column, is_skipped: bool) -> Problem:
    settings = deck.settings
    skipped = headings_in(settings.entries(DeckSetting.SKIP_COLUMNS), table)
    others = tuple(each for each in skipped if each not in table or table.column(each) != column)
    values: dict[DeckSetting, SettingValue] = {
        DeckSetting.SHOW_COLUMNS: (*settings.entries(DeckSetting.SHOW_COLUMNS), column.name)
    }
    if is_skipped:
        values[DeckSetting.SKIP_COLUMNS] = others or None
    fixes = settings.fixes("It is for players", values)
    if deck.is_designed:
        hint = "if it is private, set it to Left off under Sheet, or delete it in the editor"
    else:
        hint = "if it is private, name it in Skip Columns"
        fixes[:0] = settings.adding("Leave it off", DeckSetting.SKIP_COLUMNS, [column.name])
    way_on = (
        "move it from Skip Columns to Show Columns" if is_skipped else "name it in Show Columns"
    )
    return Problem(
        f"the column {quoted(column.name)} prints on the cards, so the site would show it",
        table.heading(column).place,
        f"{hint}. If not, {way_on}",
        fixes=tuple(fixes),
    )


def _hidden_sheet(deck: Deck) -> list[Problem]:
    """A hidden sheet still prints if a setting or the game's rules name it."""
    if not (deck.table and deck.table.sheet.is_hidden and deck.cards):
        return []
    message = f"the site would show {deck.name}, although its sheet is hidden"
    hint, fixes = "if that is meant, unhide the sheet", []
    if deck.reading:  # A bundled game can't do without its own decks.
        hint += ". If not, set its Print to no"
        fixes = deck.settings.fixes("Leave it out", {DeckSetting.PRINT: False})
    return [Problem(message, deck.table.origin, hint, fixes=tuple(fixes))]


def _hidden_cards(deck: Deck) -> list[Problem]:
    """A row may be hidden because it is not ready, or only by a filter that was left on."""
    table, settings = deck.table, deck.settings
    if not (table and table.sheet.hidden_rows):
        return []
    called = rows_called(table, settings.entries(DeckSetting.SHOW_ROWS), {})
    doubtful = table.sheet.hidden_rows.difference(*called.values())
    rows = (each.row for card in deck.cards for each in card.spaces or [card] if each.row)
    names = [name_cell(table, row.cells) for row in dict.fromkeys(rows) if row.number in doubtful]
    if not names:
        return []
    texts, fixes = [cell.text for cell in names], []
    # These settings go by name, and a bundled game's own decks do not have them.
    can_be_named = deck.reading and set(map(len, rows_called(table, texts, {}).values())) == {1}
    if can_be_named:
        them = "them" if names[1:] else "it"
        fixes += settings.adding(f"Leave {them} out", DeckSetting.SKIP_ROWS, texts)
        fixes += settings.adding(f"Publish {them}", DeckSetting.SHOW_ROWS, texts)
    message = f"the site would show what is hidden in the sheet: {short_list(map(quoted, texts))}"
    hint = "if that is meant, unhide those rows or clear the filter. If not, give them 0 copies"
    return [Problem(message, place_of(names), hint, fixes=tuple(fixes))]


def secrets_in_the_rulebook(game: GameProof) -> list[str]:
    """Returns a note on each secret card that the rulebook shows. An example may be meant."""
    books = filter(None, (rulebook_of(each.deck) for each in game.decks))
    shown = (figure.shows for book in books for block in book.blocks for figure in block.figures)
    return [
        f"the site's rulebook shows {each.card.name or each.card.id}, although it is secret"
        for each in shown
        if isinstance(each, PicturedCard)
        if each.deck.secret is Secret.YES or (each.deck.secret is Secret.BACKS and each.is_back)
    ]
