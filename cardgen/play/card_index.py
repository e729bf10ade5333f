"""Finding a printed card by its code, printed ID or name: in the workbook, the record and PDFs."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.codes import as_hash, is_cardgen_code, parse_code
from cardgen.names import listed, matching, nearest, normalised, quoted, short_list
from cardgen.play.detected_code import CardEdges
from cardgen.play.game import AnyGame
from cardgen.play.printing import CodedCard, Play, Printing, design_of
from cardgen.play.settings import differences, setting_name
from cardgen.problems import Place, Problem, ProblemError, raise_first

_GIVE_THE_PDF = "give the PDF that it was printed from, with --cards FILE.pdf"
ASK_THE_DESIGNER = "if it is new, reload with a connection; or ask the designer to publish it"


class WorkbookCards(NamedTuple):
    """What a workbook would print today."""

    file: str
    title: str
    settings: Mapping[str, Any]
    cards: Sequence[CodedCard]
    pieces: Mapping[str, Sequence[Play]]
    """The play of every piece of each deck that has no errors, with a code or without."""
    errors: Sequence[Problem]
    """Those that touch every deck, and leave the settings in doubt."""


@dataclass(frozen=True)
class RecordedCards:
    """What a project has built."""

    file: str = ""
    last_built: Mapping[str, Sequence[Printing]] = field(default_factory=dict)
    """For each deck: its latest edition, then the cards that were picked for printing after it."""
    cards: Sequence[CodedCard] = ()
    edition: str = ""
    """The kit's, unless a deck has been built differently since."""
    prints: Sequence[Printing] = ()
    """Those on paper, the latest first, where a game's settings differ from print to print."""
    site_editions: Sequence[str] = ()
    """On a site, the only ones that it knows."""


@dataclass(eq=False)
class CardIndex:
    """Every known version of every card of one game."""

    game: AnyGame
    workbooks: Sequence[WorkbookCards]
    record: RecordedCards
    all_pdfs: Mapping[str, Printing]
    has_own_workbooks: bool = True
    """False when the bundled ones stand in."""
    workbook_errors: Sequence[Problem] = ()
    problems: Sequence[Problem] = ()
    workbook: str = ""
    """What its prints are recorded under, where several workbooks can have these rules."""

    def __post_init__(self) -> None:
        self.pdfs = {name: p for name, p in self.all_pdfs.items() if p.rules == self.game.name}
        self.other_games_pdfs = [name for name in self.all_pdfs if name not in self.pdfs]
        self._prints = self.record.last_built
        built = (c for prints in self._prints.values() for p in prints for c in p.coded_cards())
        self.sent = _by_code(card for each in self.pdfs.values() for card in each.coded_cards())
        self.built = _by_code({card.piece: card for card in built}.values())
        self.recorded = _by_code(self.record.cards)
        self.current = _by_code(card for book in self.workbooks for card in book.cards)
        self.known = {**self.sent, **self.built, **self.recorded, **self.current}

    @property
    def title(self) -> str:
        titles = [*(pdf.title for pdf in self.pdfs.values()), *(w.title for w in self.workbooks)]
        titles += [each.title for prints in self._prints.values() for each in prints]
        return titles[0] if titles else self.game.name.replace("-", " ").title()

    @property
    def edition(self) -> str:
        kits = [pdf.edition for pdf in self.pdfs.values() if pdf.is_kit]
        return kits[-1] if kits else self.record.edition

    def printed(self, deck: str) -> Printing | None:
        """The deck as it is on the table: the last PDF that has it, else as it was last built."""
        whole = [each for each in self._prints.get(deck, ()) if each.is_whole]
        given = [each for each in self.pdfs.values() if deck in each.decks and each.is_whole]
        return next(reversed([*whole, *given]), None)

    def earlier_prints(self, codes: set[str]) -> Iterator[Printing]:
        """Yields a print with all of these cards for each other set of settings that it has had."""
        seen = [self.settings()]
        for printing in () if self.pdfs else self.record.prints:
            if printing.settings in seen:
                continue
            if codes <= {card.code for card in printing.coded_cards()}:
                seen.append(dict(printing.settings))
                yield printing

    def in_play(self, deck: str) -> list[CodedCard]:
        """As printed; or as the workbook has it, if it has never been built."""
        printing = self.printed(deck)
        cards = printing.coded_cards() if printing else self.current.values()
        return list({card.piece: card for card in cards if card.deck == deck}.values())

    def copies_of(self, card: CodedCard) -> int:
        design = design_of(card.piece)
        return len({each.piece for each in self.known.values() if design_of(each.piece) == design})

    def pieces(self, deck: str) -> Sequence[Play]:
        """The play of a deck that needs no codes, such as a board."""
        if printing := self.printed(deck):
            return [card.play for card in printing.decks[deck].cards]
        if not self.workbooks or deck not in self.workbooks[0].pieces:
            hint = "run `cardgen check`, or give --cards kit.pdf"
            raise ProblemError(f"the workbook's {deck} has errors", hint=hint)
        return self.workbooks[0].pieces[deck]

    def edges(self, deck: str) -> CardEdges | None:
        printing = self.printed(deck)
        usual = next((each.edges for each in self.game.decks if each.name == deck), None)
        return (printing.decks[deck].edges if printing else None) or usual

    def settings(self) -> dict[str, Any]:
        sources = {name: printing.settings for name, printing in self.pdfs.items()}
        if not sources and (built := self._built_settings()):
            sources = {self.record.file: built}
        if not sources:
            raise_first(error for book in self.workbooks for error in book.errors)
            sources = {book.file: book.settings for book in self.workbooks}
        if not sources:
            raise_first(self.workbook_errors)
            message = f"this project has no {self.game.name} workbook to take the settings from"
            raise ProblemError(message, hint="give the game's PDF with --cards FILE.pdf")
        (first, settings), *others = sources.items()
        for name, other in others:
            if differing := differences(settings, other):
                raise ProblemError(
                    f"{first} and {name} disagree on the settings: {listed(differing)}",
                    Place(name),
                    "give PDFs of one edition of the rules, with --cards",
                )
        values = {name: settings.get(name, usual) for name, usual in self.game.defaults.items()}
        for name, value in values.items():
            if not self.game.settings[name].allows(value):
                message = f"its {setting_name(name)} setting is damaged"
                raise ProblemError(message, Place(first), "build it again")
        return values

    def _built_settings(self) -> dict[str, Any] | None:
        """Those of the last rules sheet; without one, those that some deck was last built with."""
        prints = [*self._prints.get(self.game.rules_deck, ())[-1:]]
        # A workbook's own scoring is printed on that sheet, and on no card.
        if not (self.game.is_for_any_workbook and self.workbooks):
            prints += [each[-1] for each in self._prints.values() if each]
        return dict(prints[0].settings) if prints else None

    def unprinted_settings(self) -> list[str]:
        """Where the workbook has moved on from the settings that count."""
        if not self.workbooks or self.workbooks[0].errors or self._is_only_sent:
            return []
        return differences(self.settings(), self.workbooks[0].settings)

    @property
    def _is_only_sent(self) -> bool:
        return bool(self.pdfs) and not self.has_own_workbooks

    @property
    def unpublished(self) -> str:
        """Says why a site does not know a card. Empty anywhere else."""
        editions = self.record.site_editions
        known = f"edition{'s' * (len(editions) > 1)} {short_list(reversed(editions))}"
        return (
            f"from another game, or from a print that was not published: this site has {known}"
            * bool(editions)
        )

    def by_code(self, code: str) -> CodedCard:
        if card := self.known.get(code):
            return card
        if not parse_code(code) and is_cardgen_code(code):
            raise ProblemError(
                f"{code} was printed by a newer cardgen", hint="install a newer cardgen"
            )
        if self.unpublished:
            raise ProblemError(f"that card is {self.unpublished}", hint=ASK_THE_DESIGNER)
        raise ProblemError(
            f"the code {code} is on no {self.title} card that this project has printed",
            hint=f"{_GIVE_THE_PDF}; or take it out, if it is from another game",
        )

    def find(self, text: str) -> list[CodedCard]:
        """The cards that this can mean. They all play alike, as copies do."""
        if is_cardgen_code(code := text.strip()[:3].upper() + as_hash(text.strip()[3:])):
            return [self.by_code(code)]
        found = [card for card in self.known.values() if has_printed_id(card, text)]
        found = found or self._named(text)
        if not found:
            raise self._not_found(text)
        if any((card.deck, card.play) != (found[0].deck, found[0].play) for card in found):
            labels = listed(
                (f"{card.label} ({self._telling(card, found)})" for card in found), "or"
            )
            raise ProblemError(
                f"{quoted(text)} could be {labels}", hint="type the ID that is printed on the card"
            )
        return found

    def _telling(self, card: CodedCard, others: Sequence[CodedCard]) -> str:
        """What sets it apart from them."""
        own = (f"{n} {v}" for n, v in card.play.items() if any(o.play.get(n) != v for o in others))
        is_shown = self.game.is_for_any_workbook and all(o.deck == card.deck for o in others)
        return ", ".join(own) if is_shown else card.deck

    def _named(self, text: str) -> list[CodedCard]:
        """By name or by bare ID: in the PDFs, else as last built, else as last printed or typed."""
        named = matching(text, self.known.values(), lambda card: card.name)
        numbered = [c for c in self.known.values() if c.id.casefold() == text.strip().casefold()]

        def among(cards: Mapping[str, CodedCard]) -> list[CodedCard]:
            return [c for c in named if c.code in cards] or [c for c in numbered if c.code in cards]

        return (
            among(self.sent)
            or among(self.built)
            or self._last_printed_as(text)
            or among(self.recorded)
            or among(self.current)
        )

    def _last_printed_as(self, name: str) -> list[CodedCard]:
        for cards in self._cards_of_prints:
            if found := matching(name, cards, lambda card: card.name):
                return [self.known[card.code] for card in found]
        return []

    @cached_property
    def _cards_of_prints(self) -> list[list[CodedCard]]:
        """Under the names that each print gave them, as in a translation. The latest is first."""
        built = (each for prints in self._prints.values() for each in prints)
        return [
            [card for card in printing.coded_cards() if card.code in self.known]
            for printing in (*self.pdfs.values(), *self.record.prints, *built)
        ]

    @cached_property
    def printed_names(self) -> dict[str, set[str]]:
        """The names that each code was printed with."""
        found: dict[str, set[str]] = {}
        for card in (card for cards in self._cards_of_prints for card in cards):
            found.setdefault(card.code, set()).add(card.name)
        return found

    def note_on_name(self, text: str, card: CodedCard) -> str:
        """Says which version a bare name was taken for, if the table may hold another."""
        if has_printed_id(card, text) or parse_code(text):
            return ""
        if card.code not in self.sent | self.recorded:
            is_built = self.printed(card.deck)
            return (
                f"{card.name} ({card.label}) has not been printed, and scores as in the sheet"
                if is_built
                else ""
            )
        printed = self.recorded | self.sent

        def is_another_version(other: CodedCard) -> bool:
            has_moved = other.name == card.name and other.deck != card.deck
            return has_moved or (other.piece == card.piece and other.code != card.code)

        others = [each.label for each in printed.values() if is_another_version(each)]
        which = "the one last built" if card.code in self.built else "the last to have that name"
        which = "the one in the PDF" if card.code in self.sent else which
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
        if longer := [
            quoted(name)
            for name in names
            if normalised(text) and normalised(text) in normalised(name)
        ]:
            hint = f"did you mean {listed(longer[:5], 'or')}?"
        elif near := nearest(text, names):
            hint = f'did you mean "{near}"?'
        elif self.workbook_errors:
            hint = f"the workbook has errors, which may hide it: {self.workbook_errors[0].message}"
        return ProblemError(f"there is no card {quoted(text)}", hint=hint)

    def note_on(self, card: CodedCard) -> str:
        """Says so when the sheet has moved on from this card."""
        if card.code in self.current or (card.code in self.sent and self._is_only_sent):
            return ""
        if self.game.is_for_any_workbook and not self.workbooks:
            return ""
        return f"{card.name} ({card.label}) scores as printed; the sheet has since changed"


def has_printed_id(card: CodedCard, text: str) -> bool:
    typed, label = re.sub(r"[\s-]", "", text), re.sub(r"[\s-]", "", card.label)
    cut = -3 if card.id else -6
    return as_hash(typed[cut:]) == label[cut:] and typed[:cut].casefold() == label[:cut].casefold()


def _by_code(cards: Iterable[CodedCard]) -> dict[str, CodedCard]:
    return {card.code: card for card in cards}
