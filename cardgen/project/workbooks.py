"""Workbooks as games. One that won't open is a game with a problem and no decks."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from cardgen.decks.deck_list import KIT
from cardgen.decks.languages import languages_in
from cardgen.decks.model import Deck, GameData
from cardgen.decks.stated_roles import headings_in
from cardgen.decks.workbook import NO_OPTIONS, DeckOptions, read_game
from cardgen.names import listed, matching, nearest, normalised, quoted, suggestion
from cardgen.play.game import AnyGame
from cardgen.play.printing import CodedCard
from cardgen.problems import Problem, ProblemError, UsageError, has_errors, warning
from cardgen.registry import installed_games
from cardgen.sheets.workbook import Workbook


def coded_cards(rules: str, deck: Deck) -> list[CodedCard]:
    return [
        CodedCard(
            card.code, rules, deck.name, card.identity, card.copy, card.id, card.name, card.play
        )
        for card in deck.cards
        if card.code
    ]


def rules_to_play(game: GameData) -> AnyGame | None:
    """Play Columns alone give codes, but nothing to referee or simulate."""
    rules = installed_games().get(game.rules)
    is_unscored = rules and rules.is_for_any_workbook and "Scoring" not in game.own_sheets
    return None if is_unscored else rules


def read_workbook(
    path: Path, wanted: Sequence[str] = (), options: DeckOptions = NO_OPTIONS
) -> GameData:
    try:
        return read_game(Workbook(path), wanted, options)
    except UsageError:
        raise
    except ProblemError as error:
        return GameData(path.stem, problems=[error.problem])


def read_workbooks(
    paths: Sequence[Path], wanted: Sequence[str] = (), options: DeckOptions = NO_OPTIONS
) -> dict[Path, GameData]:
    """The games that have a wanted deck, and those too broken to tell."""
    games = {path: read_workbook(path, wanted, options) for path in paths}
    broken = {
        path for path, game in games.items() if not game.deck_names and has_errors(game.problems)
    }
    decks = [deck for game in games.values() for deck in game.decks.values()]
    found = {normalised(deck.name) for deck in decks}
    found |= {normalised(deck.table.origin.sheet) for deck in decks if deck.table}
    for name in wanted:
        if normalised(name) not in found and not broken:
            offered = dict.fromkeys(name for game in games.values() for name in game.deck_names)
            hint = "the kit is built when no --deck is given" if normalised(name) == KIT else ""
            raise UsageError(
                f"there is no deck {quoted(name)}", hint=hint or suggestion(name, offered)
            )
    tables = [deck.table for deck in decks if deck.table]
    for stated in options.roles if tables and not broken else ():
        known = (name in t for t in tables for name in headings_in(stated, t))
        if normalised(stated.heading) != "none" and not any(known):
            columns = dict.fromkeys(column.name for table in tables for column in table.columns)
            message = f"no deck has a column {quoted(stated.heading)}"
            raise UsageError(message, hint=suggestion(stated.heading, columns))
    games = {p: game for p, game in games.items() if game.decks or p in broken or not wanted}
    return _in_language(games, options.language, broken) if options.language else games


def _in_language(
    games: dict[Path, GameData], language: str, broken: set[Path]
) -> dict[Path, GameData]:
    known = {path: languages_in(game) for path, game in games.items()}
    wanted = {language, language.partition("-")[0]}
    found = {path: game for path, game in games.items() if wanted & known[path] or path in broken}
    if not found:
        others = sorted(set().union(*known.values()))
        hint = f"use {listed(others, 'or')}" if others else f'add one such as "Name ({language})"'
        raise UsageError(f'no deck has a column in the language "{language}"', hint=hint)
    return found


def unused_settings(
    games: Iterable[GameData], options: DeckOptions, are_all: bool
) -> list[Problem]:
    """Decks in cardgen.toml that no workbook has. Of some workbooks, only near misses can tell."""
    names = [name for game in games for name in (*game.deck_names, *game.skipped_sheets)]
    cells = (settings["Deck"] for settings in options.settings)
    return [
        warning(
            f"there is no deck {quoted(cell.text)}, so its settings do nothing",
            cell.place,
            suggestion(cell.text, names),
        )
        for cell in cells
        if names and not matching(cell.text, names) and (are_all or nearest(cell.text, names))
    ]
