"""Which file is a workbook's rulebook, and the numbers and cards that it may name."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path, PureWindowsPath

from cardgen.decks.model import Deck, GameData
from cardgen.files import cannot_read, display_path
from cardgen.names import matching, normalised, quoted, suggestion
from cardgen.play.settings import setting_name, setting_text
from cardgen.printing.rulebook.blocks import PicturedCard, Rulebook
from cardgen.problems import Place, ProblemError, has_errors
from cardgen.sheets.cells import Cell

SETTING = "rulebook"
MOST_BYTES = 1_000_000
VALUE = re.compile(r"\{\{\s*(?:settings\.)?([^{}\n]{1,80}?)\s*\}\}")
Settings = Mapping[str, tuple[Cell, Cell]]


def find_rulebook(workbook: Path, settings: Settings, language: str) -> Path | None:
    """Beside the workbook, or in the project's own folder."""
    folders = [
        workbook.parent,
        *[workbook.parent.parent] * (workbook.parent.name == "spreadsheets"),
    ]
    stated = settings[SETTING][1] if SETTING in settings else None
    if stated and normalised(stated.text) in ("none", "no"):
        return None
    is_stated = bool(stated and stated.text.lower().endswith((".md", ".markdown", ".txt")))
    names = [f"{workbook.stem}-rulebook.md", "rulebook.md"]
    if stated and is_stated:
        names = [PureWindowsPath(stated.text).name]
    if language:
        names = [*(f"{Path(name).stem}-{language}{Path(name).suffix}" for name in names), *names]
    files = [path for folder in folders for path in sorted(folder.glob("[!.]*.*"))]
    for name in names:
        # Notepad adds .txt, and Windows then hides it.
        for path in files:
            if normalised(path.name) in (normalised(name), normalised(f"{name}.txt")):
                return path
    if stated and is_stated:
        hint = "put it beside the workbook, or in the project's folder"
        raise ProblemError(f"there is no rulebook {quoted(stated.text)}", stated.place, hint)
    return None


def text_of(path: Path) -> str:
    place = Place(display_path(path))
    try:
        if path.stat().st_size > MOST_BYTES:
            message = f"{path.name} is larger than the limit of {MOST_BYTES // 10**6} MB"
            raise ProblemError(message, place, "keep its pictures in files of their own")
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        message = f"{path.name} can't be read as UTF-8 text"
        raise ProblemError(message, place, "save it as plain text, in UTF-8") from error
    except OSError as error:
        raise cannot_read(path, error) from error


def settings_named_in(path: Path | None) -> set[str]:
    """These are no slips on the Game sheet, whatever the game's rules know."""
    try:
        return {SETTING, *map(normalised, VALUE.findall(text_of(path) if path else ""))}
    except ProblemError:  # its own deck reports that
        return {SETTING}


class GameFacts:
    """What a rulebook can ask of its game."""

    def __init__(self, game: GameData, settings: Settings) -> None:
        self._game, self._settings = game, settings

    def value(self, name: str) -> str:
        known = {setting_name(n): setting_text(value) for n, value in self._game.settings.items()}
        for found in matching(name, known):
            return known[found]
        if normalised(name) == "title":
            return self._game.title
        if normalised(name) not in self._settings:
            names = ["Title", *known, *(label.text for label, _ in self._settings.values())]
            message = f"the Game sheet has no setting {quoted(name)}"
            raise ProblemError(message, hint=suggestion(name, dict.fromkeys(names)))
        cell = self._settings[normalised(name)][1].require_value()
        if not cell.text:
            raise ProblemError(
                f"the rulebook prints {name}, which is blank", cell.place, "fill it in"
            )
        return cell.text

    @cached_property
    def _cards(self) -> dict[str, list[PicturedCard]]:
        cards: dict[str, list[PicturedCard]] = {}
        for deck in self._game.decks.values():
            for part in deck.parts:
                for card in part.cards:
                    first = (cell.original for cell in card.row or () if cell.text == card.name)
                    called = [card.name, *filter(None, first)]  # in either language
                    names = (*called, card.id, *(f"{deck.name}: {each}" for each in called))
                    for name in dict.fromkeys(filter(None, map(normalised, names))):
                        cards.setdefault(name, []).append(PicturedCard(deck, part, card, False))
        return cards

    def card(self, typed: str) -> PicturedCard:
        name = re.sub(r"\s*[|,]\s*(back|front)$", "", typed.strip(), flags=re.I)
        alike = self._cards.get(normalised(name), [])
        found = matching(name, alike, lambda each: each.card.name) or alike
        if not found:
            names = {each[0].card.name for each in self._cards.values()}
            raise ProblemError(f"there is no card {quoted(name)}", hint=suggestion(name, names))
        first = found[0]
        if other := next((each for each in found if each.deck is not first.deck), None):
            message = f"{first.deck.name} and {other.deck.name} both have a card {quoted(name)}"
            raise ProblemError(message, hint=f"write [[{first.deck.name}: {name}]]")
        if has_errors(first.deck.problems):
            message = f"{name} can't be shown while its deck has errors"
            raise ProblemError(message, hint=f"mend {first.deck.name} first", cause="its deck")
        return first._replace(
            is_back=name != typed.strip() and typed.lower().strip().endswith("back")
        )


def rulebook_deck(name: str, path: Path, facts: GameFacts) -> Deck:
    from cardgen.printing.rulebook.markdown import read_blocks

    deck = Deck(name, "Rulebook", advice="Keep it whole", origin=Place(display_path(path)))
    try:
        title, blocks = read_blocks(text_of(path), facts, display_path(path), deck.problems)
        deck.rulebook = Rulebook(path, title, blocks)
    except ProblemError as error:
        deck.problems.append(error.problem)
    return deck
