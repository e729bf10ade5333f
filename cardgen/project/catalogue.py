"""Finding a printed card by its code, printed ID or name: in the workbook, the record and PDFs."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from cardgen.codes import as_hash, is_cardgen_code, parse_code
from cardgen.files import shown
from cardgen.games.model import Deck, Game
from cardgen.games.ruleset import rulesets
from cardgen.games.settings import setting_name, setting_text
from cardgen.names import key, listed, nearest, quoted
from cardgen.problems import Place, ProblemError, errors, raise_first
from cardgen.project.folder import Project
from cardgen.project.reading import coded_cards, read_workbook
from cardgen.record.attachment import read_printing
from cardgen.record.printing import CodedCard, Printing

_GIVE_THE_PDF = "give the PDF that it was printed from, with --cards FILE.pdf"


def read_card_files(paths: Sequence[Path]) -> dict[str, Printing]:
    return {shown(path): read_printing(path) for path in paths}


class Catalogue:
    """Every known version of every card of one game's rules."""

    def __init__(self, project: Project, rules: str, pdfs: dict[str, Printing]) -> None:
        self._project, self.ruleset = project, rulesets()[rules]
        self.pdfs = {name: printing for name, printing in pdfs.items() if printing.rules == rules}
        self.other_games_pdfs = [name for name in pdfs if name not in self.pdfs]
        decks = [plan.name for plan in self.ruleset.plans]
        games = {path: read_workbook(path, decks) for path in project.own_workbooks()}
        self._games = {path: game for path, game in games.items() if game.rules == rules}
        self._errors = [
            problem
            for game in games.values()
            if game.rules == rules or not game.deck_names
            for problem in errors(game.all_problems)
        ]
        self.sent = _by_code(card for each in self.pdfs.values() for card in each.coded_cards())
        self.current = _by_code(
            card
            for game in self._games.values()
            for deck in game.decks.values()
            for card in _sound(game, deck)
        )
        self.known = {**self.sent, **self.current}
        for card in project.records.cards(rules):
            self.known.setdefault(card.code, card)

    @property
    def game(self) -> Game | None:
        return next(iter(self._games.values()), None)

    @property
    def title(self) -> str:
        titles = [each.title for each in self.pdfs.values()] + [
            g.title for g in self._games.values()
        ]
        return titles[0] if titles else self.ruleset.name.replace("-", " ").title()

    def in_play(self, deck: str) -> list[CodedCard]:
        """The deck as it is on the table: the last PDF's that has it, else the workbook's."""
        for printing in reversed(self.pdfs.values()):
            if deck in printing.decks:
                return [card for card in printing.coded_cards() if card.deck == deck]
        current = [card for card in self.current.values() if card.deck == deck]
        return list({card.piece: card for card in current}.values())

    def settings(self) -> dict[str, Any]:
        sources = {name: dict(printing.settings) for name, printing in self.pdfs.items()}
        if not sources:
            for game in self._games.values():
                self._refuse_errors(game)
            sources = {shown(path): game.settings for path, game in self._games.items()}
        if not sources:
            self._refuse_errors(None)
            message = f"this project has no {self.ruleset.name} workbook to take the settings from"
            raise ProblemError(message, hint="give the game's PDF with --cards FILE.pdf")
        (first, settings), *others = sources.items()
        for name, other in others:
            if differing := differences(settings, other):
                raise ProblemError(
                    f"{first} and {name} disagree on the settings: {listed(differing)}",
                    Place(name),
                    "give PDFs of one edition of the rules, with --cards",
                )
        return {name: self._checked(name, settings, first) for name in self.ruleset.defaults}

    def _checked(self, name: str, settings: dict[str, Any], file: str) -> Any:
        default, allowed = self.ruleset.defaults[name], self.ruleset.allowed[name]
        value = settings.get(name, default)
        if type(value) is not type(default) or (
            not isinstance(allowed, type) and value not in allowed
        ):
            raise ProblemError(
                f"its {setting_name(name)} setting is damaged", Place(file), "build it again"
            )
        return value

    def _refuse_errors(self, game: Game | None) -> None:
        raise_first(error for error in self._errors if game is None or error in game.problems)

    def printed_settings(self) -> dict[str, Any] | None:
        """Those of the last rules sheet that this project built."""
        built = (self._project.records.latest(path.stem, "rules") for path in self._games)
        return next((dict(printing.settings) for printing in built if printing), None)

    def by_code(self, code: str) -> CodedCard:
        if card := self.known.get(code):
            return card
        if not parse_code(code) and is_cardgen_code(code):
            raise ProblemError(
                f"{code} was printed by a newer cardgen", hint="install a newer cardgen"
            )
        raise ProblemError(
            f"the code {code} is on no {self.title} card that this project has printed",
            hint=f"{_GIVE_THE_PDF}; or take it out, if it is from another game",
        )

    def find(self, text: str) -> list[CodedCard]:
        """The cards that this can mean. They all play alike, as copies do."""
        if is_cardgen_code(code := text.strip()[:3].upper() + as_hash(text.strip()[3:])):
            return [self.by_code(code)]
        found = [card for card in self.known.values() if has_label(card, text)]
        for cards in (self.sent, self.current):
            found = found or [c for c in cards.values() if key(c.name) == key(text)]
            found = found or [
                c for c in cards.values() if c.id.casefold() == text.strip().casefold()
            ]
        if not found:
            raise self._not_found(text)
        if any((card.deck, card.play) != (found[0].deck, found[0].play) for card in found):
            labels = listed((f"{card.label} ({card.deck})" for card in found), "or")
            raise ProblemError(
                f"{quoted(text)} could be {labels}", hint="type the ID that is printed on the card"
            )
        return found

    def _not_found(self, text: str) -> ProblemError:
        stem = text.strip().rpartition("-")[0].casefold()
        if stem and any(card.id.casefold() == stem for card in self.known.values()):
            message = f"no card that this project has printed has the ID {text.strip()}"
            return ProblemError(
                message, hint=f"check its last three characters; or {_GIVE_THE_PDF}"
            )
        hint = "use a photo, a code, a printed ID or a card's name"
        names = list(
            dict.fromkeys(card.name for card in (*self.sent.values(), *self.current.values()))
        )
        if longer := [quoted(name) for name in names if key(text) and key(text) in key(name)]:
            hint = f"did you mean {listed(longer[:5], 'or')}?"
        elif near := nearest(text, names):
            hint = f'did you mean "{near}"?'
        elif self._errors:
            hint = f"the workbook has errors, which may hide it: {self._errors[0].message}"
        return ProblemError(f"there is no card {quoted(text)}", hint=hint)

    def note_on(self, card: CodedCard) -> str:
        """Says so when the sheet has moved on from this card."""
        is_only_sent = card.code in self.sent and not (self._project.root / "spreadsheets").is_dir()
        if card.code in self.current or is_only_sent:
            return ""
        return f"{card.name} ({card.label}) scores as printed; the sheet has since changed"


def has_label(card: CodedCard, text: str) -> bool:
    typed, label = re.sub(r"[\s-]", "", text), re.sub(r"[\s-]", "", card.label)
    cut = -3 if card.id else -6
    return as_hash(typed[cut:]) == label[cut:] and typed[:cut].casefold() == label[:cut].casefold()


def differences(settings: dict[str, Any], others: dict[str, Any]) -> list[str]:
    return [
        f"{setting_name(name)} ({setting_text(value)}, against {setting_text(others[name])})"
        for name, value in settings.items()
        if others.get(name, value) != value
    ]


def _by_code(cards: Iterable[CodedCard]) -> dict[str, CodedCard]:
    return {card.code: card for card in cards}


def _sound(game: Game, deck: Deck) -> list[CodedCard]:
    """A row with an error holds stand-in values, and must never be scored."""
    if deck.table is None:
        return []
    bad_rows = {
        row
        for problem in errors(deck.problems)
        if problem.place.sheet == deck.table.origin.sheet
        for row in problem.place.rows
    }
    if deck.table.header_row in bad_rows:
        return []
    cards = zip(
        coded_cards(game.rules, deck), (card for card in deck.cards if card.code), strict=True
    )
    return [coded for coded, card in cards if card.row and card.row.number not in bad_rows]
