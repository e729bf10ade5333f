"""Workbooks as games. One that won't open is a game with a problem and no decks."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.games.model import Deck, Game
from cardgen.games.reading import KIT, read_game
from cardgen.names import key, quoted, suggestion
from cardgen.problems import ProblemError, UsageError, has_errors
from cardgen.record.printing import CodedCard
from cardgen.sheets.workbook import Workbook


def coded_cards(rules: str, deck: Deck) -> list[CodedCard]:
    return [
        CodedCard(
            card.code, rules, deck.name, card.identity, card.copy, card.id, card.name, card.play
        )
        for card in deck.cards
        if card.code
    ]


def read_workbook(path: Path, wanted: Sequence[str] = ()) -> Game:
    try:
        return read_game(Workbook(path), wanted)
    except ProblemError as error:
        return Game(path.stem, problems=[error.problem])


def read_workbooks(paths: Sequence[Path], wanted: Sequence[str] = ()) -> dict[Path, Game]:
    """The games that have a wanted deck, and those too broken to tell."""
    games = {path: read_workbook(path, wanted) for path in paths}
    broken = {
        path for path, game in games.items() if not game.deck_names and has_errors(game.problems)
    }
    decks = [deck for game in games.values() for deck in game.decks.values()]
    found = {key(deck.name) for deck in decks}
    found |= {key(deck.table.origin.sheet) for deck in decks if deck.table}
    for name in wanted:
        if key(name) not in found and not broken:
            offered = dict.fromkeys(name for game in games.values() for name in game.deck_names)
            hint = "the kit is built when no --deck is given" if key(name) == KIT else ""
            raise UsageError(
                f"there is no deck {quoted(name)}", hint=hint or suggestion(name, offered)
            )
    return {
        path: game for path, game in games.items() if game.decks or path in broken or not wanted
    }
