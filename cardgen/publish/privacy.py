"""Signs that a site would show what its designer meant to keep private."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.decks.model import Deck
from cardgen.decks.roles import Role
from cardgen.decks.settings import DeckSetting
from cardgen.decks.stated_roles import stated_headings
from cardgen.names import quoted
from cardgen.play.game import Secret
from cardgen.printing.proofs import DeckProof, GameProof
from cardgen.printing.rulebook.blocks import PicturedCard
from cardgen.printing.rulebook.source import rulebook_of
from cardgen.problems import NOWHERE, Kind, Problem, warning
from cardgen.record.releases import Release
from cardgen.sheets import headings
from cardgen.sheets.table import Column, Table


def checked_for_a_site(game: GameProof, releases: Sequence[Release]) -> list[Problem]:
    """Returns the game's problems, and those that only matter once it is public."""
    problems = list(map(_as_for_a_site, game.problems))
    kits = [each.main_form for each in releases if each.is_on_site and each.main_form.is_kit]
    before = kits[-1].printing.decks if kits else {}
    for deck in game.decks:
        if deck.deck.key in before:
            problems += _lost_secret(deck, before[deck.deck.key].secret)
        problems += _printed_notes(deck)
    return problems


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
    settings, names = deck.settings, [column.name]
    leave = settings.adding("Leave it off", DeckSetting.SKIP_COLUMNS, names)
    keep = settings.adding("It is for players", DeckSetting.SHOW_COLUMNS, names)
    cure = "delete it from the card in the editor" if deck.is_designed else "leave it off"
    return warning(
        f"the column {quoted(column.name)} prints on the cards, so the site shows it",
        table.heading(column).place,
        f"if it is private, {cure}, and publish again before you upload"
        + ". If not, take it out of Skip Columns" * is_skipped,
        fixes=[] if is_skipped else keep if deck.is_designed else [*leave, *keep],
    )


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
