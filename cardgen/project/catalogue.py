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
from cardgen.names import key, listed, matching, nearest, quoted
from cardgen.problems import Place, Problem, ProblemError, errors, has_errors, raise_first, warning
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
        options = project.deck_options()
        games = {path: read_workbook(path, decks, options) for path in project.own_workbooks()}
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
        self.problems: list[Problem] = []
        recorded = self._read_record(decks)
        self.built = _by_code(
            {
                c.piece: c
                for prints in self._prints.values()
                for p in prints
                for c in p.coded_cards()
            }.values()
        )
        self.recorded = _by_code(recorded)
        self.known = {**self.sent, **self.built, **self.recorded, **self.current}

    def _read_record(self, decks: Sequence[str]) -> list[CodedCard]:
        records, rules = self._project.records, self.ruleset.name
        self._prints: dict[str, list[Printing]] = {}
        try:
            self._prints = {deck: records.last_built(rules, deck) for deck in decks}
            return records.cards(rules)
        except ProblemError as error:
            if not self.pdfs:
                raise
            message = f"{error}, so only the PDFs and the workbook are used"
            self.problems.append(warning(message, error.problem.place, error.problem.hint))
            return []

    @property
    def game(self) -> Game | None:
        return next(iter(self._games.values()), None)

    @property
    def title(self) -> str:
        titles = [each.title for each in self.pdfs.values()] + [
            g.title for g in self._games.values()
        ]
        return titles[0] if titles else self.ruleset.name.replace("-", " ").title()

    def printed(self, deck: str) -> Printing | None:
        """The deck as it is on the table: the last PDF that has it, else as it was last built."""
        whole = [each for each in self._prints.get(deck, ()) if each.is_whole]
        given = [each for each in self.pdfs.values() if deck in each.decks and each.is_whole]
        return next(reversed([*whole, *given]), None)

    def in_play(self, deck: str) -> list[CodedCard]:
        """As printed; or as the workbook has it, if it has never been built."""
        printing = self.printed(deck)
        cards = printing.coded_cards() if printing else self.current.values()
        return list({card.piece: card for card in cards if card.deck == deck}.values())

    def settings(self) -> dict[str, Any]:
        sources = {name: dict(printing.settings) for name, printing in self.pdfs.items()}
        if not sources and (built := self._built_settings()):
            sources = {shown(self._project.records.path): built}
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

    def _built_settings(self) -> dict[str, Any] | None:
        """Those of the last rules sheet; without one, those that some deck was last built with."""
        prints = (*self._prints.get("rules", ())[-1:], *(p[-1] for p in self._prints.values() if p))
        return dict(prints[0].settings) if prints else None

    def unprinted_settings(self) -> list[str]:
        """Where the workbook has moved on from the settings that count."""
        if self.game is None or has_errors(self.game.problems) or self._is_only_sent:
            return []
        return differences(self.settings(), self.game.settings)

    @property
    def _is_only_sent(self) -> bool:
        return bool(self.pdfs) and not (self._project.root / "spreadsheets").is_dir()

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
        found = found or self._named(text)
        if not found:
            raise self._not_found(text)
        if any((card.deck, card.play) != (found[0].deck, found[0].play) for card in found):
            labels = listed((f"{card.label} ({card.deck})" for card in found), "or")
            raise ProblemError(
                f"{quoted(text)} could be {labels}", hint="type the ID that is printed on the card"
            )
        return found

    def _named(self, text: str) -> list[CodedCard]:
        """By name or by bare ID: in the PDFs, else as last built, else as last printed or typed."""
        named = matching(text, self.known.values(), lambda card: card.name)
        numbered = [c for c in self.known.values() if c.id.casefold() == text.strip().casefold()]
        for cards in (self.sent, self.built, self.recorded, self.current):
            if found := [c for c in named if c.code in cards] or [
                c for c in numbered if c.code in cards
            ]:
                return found
        return []

    def note_on_name(self, text: str, card: CodedCard) -> str:
        """Says which version a bare name was taken for, if the table may hold another."""
        if has_label(card, text) or parse_code(text):
            return ""
        if card.code not in self.sent | self.recorded:
            is_built = self.printed(card.deck)
            return (
                f"{card.name} ({card.label}) has not been printed, and scores as in the sheet"
                if is_built
                else ""
            )
        printed = self.recorded | self.sent
        others = [
            c.label for c in printed.values() if c.piece == card.piece and c.code != card.code
        ]
        which = "the one in the PDF" if card.code in self.sent else "the one last built"
        return (
            f"{card.name} was also printed as {listed(others)}; this is {card.label}, {which}"
            if others
            else ""
        )

    def _not_found(self, text: str) -> ProblemError:
        stem = text.strip().rpartition("-")[0].casefold()
        if stem and any(card.id.casefold() == stem for card in self.known.values()):
            message = f"no card that this project has printed has the ID {text.strip()}"
            return ProblemError(
                message, hint=f"check its last three characters; or {_GIVE_THE_PDF}"
            )
        hint = "use a photo, a code, a printed ID or a card's name"
        names = list(dict.fromkeys(card.name for card in self.known.values()))
        if longer := [quoted(name) for name in names if key(text) and key(text) in key(name)]:
            hint = f"did you mean {listed(longer[:5], 'or')}?"
        elif near := nearest(text, names):
            hint = f'did you mean "{near}"?'
        elif self._errors:
            hint = f"the workbook has errors, which may hide it: {self._errors[0].message}"
        return ProblemError(f"there is no card {quoted(text)}", hint=hint)

    def note_on(self, card: CodedCard) -> str:
        """Says so when the sheet has moved on from this card."""
        if card.code in self.current or (card.code in self.sent and self._is_only_sent):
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
