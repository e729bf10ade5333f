"""What the playtests of each edition show."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import Any, NamedTuple

from cardgen.balance.report import Statistic
from cardgen.balance.statistics import Tally
from cardgen.decks.model import Card, GameData
from cardgen.play.printing import design_of
from cardgen.problems import NOWHERE, Place
from cardgen.referee.feedback import QUESTIONS, Playtest
from cardgen.referee.game_pages import rules_and_pages
from cardgen.referee.host import Remark, SavedGame
from cardgen.referee.replay import replay
from cardgen.registry import installed_games

BotsFigures = Callable[[GameData], Mapping[str, float | None]]
"""Each card's effect on winning, by "deck/identity"."""


class CardNote(NamedTuple):
    remark: Remark
    place: Place
    """Nowhere, if it is about a whole game or about a card that has left the workbook."""
    is_changed: bool = False


class CardFigure(NamedTuple):
    name: str
    result: Statistic
    bots: float | None
    place: Place


@dataclass
class Edition:
    title: str
    edition: str
    games: int = 0
    minutes: list[float] = field(default_factory=list)
    """Of each game that was finished."""
    winners: Counter[str] = field(default_factory=Counter)
    answers: dict[str, Counter[str]] = field(default_factory=dict)
    measure: str = ""
    cards: list[CardFigure] = field(default_factory=list)
    notes: list[CardNote] = field(default_factory=list)

    @property
    def usual_minutes(self) -> float | None:
        return median(self.minutes) if self.minutes else None

    def as_json(self) -> dict[str, Any]:
        return {
            "title": self.title,
            "edition": self.edition or None,
            "games": self.games,
            "finished": len(self.minutes),
            "minutes": self.usual_minutes,
            "winners": self.winners,
            "answers": self.answers,
            "cards": [
                {
                    "name": name,
                    "times": int(result.estimate.cases),
                    **result.as_json("result"),
                    "bots": bots,
                }
                for name, result, bots, _ in self.cards
            ],
            "notes": [
                {
                    "card": remark.name or None,
                    "id": remark.label or None,
                    "author": remark.author,
                    "thumb": remark.thumb or None,
                    "text": remark.text,
                    "file": place.file or None,
                    "sheet": place.sheet or None,
                    "cell": next(iter(place.cells), None),
                    "is_changed": is_changed,
                }
                for remark, place, is_changed in self.notes
            ],
        }


def by_edition(playtest: Playtest, books: Sequence[GameData], bots: BotsFigures) -> list[Edition]:
    groups: dict[tuple[str, str, str], tuple[list[SavedGame], list[Remark]]] = {}
    for saved in playtest.games:
        rules, _ = rules_and_pages(installed_games()[saved.rules])
        edition = str(rules.codec.load(saved.setup).get("edition", ""))
        groups.setdefault((saved.rules, saved.title, edition), ([], []))[0].append(saved)
    for remark in playtest.remarks:
        groups.setdefault((remark.rules, remark.title, remark.edition), ([], []))[1].append(remark)
    editions = []
    for (name, title, edition), (games, remarks) in groups.items():
        own = [book for book in books if book.rules == name]
        book = next(
            (each for each in own if title in (each.title, *each.former_names)),
            own[0] if len(own) == 1 else None,
        )
        editions.append(found := Edition(title, edition, len(games)))
        _add_games(found, games, book, bots)
        _add_remarks(found, remarks, _cards_of(book))
    return editions


def _cards_of(book: GameData | None) -> dict[str, list[Card]]:
    cards: dict[str, list[Card]] = {}
    for deck in book.decks.values() if book else ():
        for card in deck.cards:
            cards.setdefault(f"{deck.key}/{card.identity}", []).append(card)
        # A new card may have taken a renamed card's name. A note's printed ID tells them apart.
        for former, identity in deck.memory.renamed_cards.items() if deck.memory else ():
            renamed = cards.get(f"{deck.key}/{identity}", [])
            own = (card for card in renamed if card.identity == identity)
            cards[f"{deck.key}/{former}"] = [*own, *cards.get(f"{deck.key}/{former}", ())]
    return cards


def _place(cards: Sequence[Card], label: str = "") -> Place:
    """The cell with its name."""
    card = next((each for each in cards if each.label == label), next(iter(cards), None))
    if not (card and card.row):
        return NOWHERE
    named = (cell for cell in card.row if " ".join(cell.text.split()) == card.name)
    return next((cell.place for cell in named), card.row.place)


def _add_games(
    edition: Edition, games: Sequence[SavedGame], book: GameData | None, bots: BotsFigures
) -> None:
    tally, names, cards = Tally(), dict[str, str](), _cards_of(book)
    for saved in games:
        history = replay(rules_and_pages(installed_games()[saved.rules]), saved)
        state, pages = history.final_state, history.pages
        edition.measure = pages.card_measure
        for at, author, text, _ in saved.notes:
            edition.notes.append(CardNote(Remark("", at, author, "", "", "", text=text), NOWHERE))
        if result := pages.summary(state).result:
            edition.winners[result] += 1
            ended = max((turn.at for turn in history.played), default=0)
            edition.minutes.append(max(0, ended - saved.started) / 60)
        for piece, name, outcome in pages.card_results(state):
            names[design := design_of(piece)] = name
            tally.add(design, outcome)
        tally.end_game()
    expected = bots(book) if book and names else {}
    figures = [
        CardFigure(
            name,
            Statistic(name, tally.mean(d), "change"),
            expected.get(d),
            _place(cards.get(d, ())),
        )
        for d, name in names.items()
    ]
    edition.cards = sorted(figures, key=lambda each: (-each.result.estimate.value, each.name))


def _add_remarks(
    edition: Edition, remarks: Sequence[Remark], cards: Mapping[str, list[Card]]
) -> None:
    for remark in remarks:
        for name in QUESTIONS:
            if answer := getattr(remark, name):
                edition.answers.setdefault(name, Counter())[answer] += 1
        if remark.card:
            own = cards.get(remark.card, [])
            is_changed = bool(own) and all(card.label != remark.label for card in own)
            edition.notes.append(CardNote(remark, _place(own, remark.label), is_changed))
    edition.notes.sort(key=lambda note: (note.remark.name, note.remark.at))
