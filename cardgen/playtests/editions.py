"""What the playtests of each edition show."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import Any, NamedTuple

from cardgen.balance.report import Statistic
from cardgen.balance.statistics import Tally
from cardgen.decks.model import GameData
from cardgen.names import listed, matching
from cardgen.play.printing import design_of
from cardgen.playtests.inbox import Gathered
from cardgen.playtests.places import Found, Places, Sections
from cardgen.playtests.site_notes import SiteNote
from cardgen.problems import Place
from cardgen.record.releases import Release, names_of
from cardgen.referee.feedback import QUESTIONS
from cardgen.referee.game_pages import rules_and_pages
from cardgen.referee.host import Remark, SavedGame
from cardgen.referee.replay import replay
from cardgen.registry import installed_games

BotsFigures = Callable[[GameData], Mapping[str, float | None]]
"""Each card's effect on winning, by "deck/identity"."""


class PlayersNote(NamedTuple):
    at: float
    author: str
    text: str
    thumb: str = ""
    card: str = ""
    label: str = ""
    column: str = ""
    section: str = ""
    found: Found = Found()


class CardFigure(NamedTuple):
    name: str
    result: Statistic
    bots: float | None
    place: Place


@dataclass
class Edition:
    title: str
    edition: str
    name: str = ""
    games: int = 0
    finished: int = 0
    minutes: list[float] = field(default_factory=list)
    """Of each finished game whose length is known."""
    told: list[SiteNote] = field(default_factory=list)
    """The games that players told of, which no referee followed."""
    winners: Counter[str] = field(default_factory=Counter)
    answers: dict[str, Counter[str]] = field(default_factory=dict)
    measure: str = ""
    cards: list[CardFigure] = field(default_factory=list)
    notes: list[PlayersNote] = field(default_factory=list)

    @property
    def usual_minutes(self) -> float | None:
        return median(self.minutes) if self.minutes else None

    @property
    def decks(self) -> dict[str, tuple[int, int]]:
        """How often each was played in a game that somebody won, and how often it won."""
        found: dict[str, tuple[int, int]] = {}
        decided = (game for game in self.told if any(seat.has_won for seat in game.seats))
        for seat in (seat for game in decided for seat in game.seats if seat.deck):
            deck = next(iter(matching(seat.deck, found)), seat.deck)
            played, won = found.get(deck, (0, 0))
            found[deck] = played + 1, won + seat.has_won
        return found

    def as_json(self) -> dict[str, Any]:
        return {
            "title": self.title,
            "edition": self.edition or None,
            "name": self.name or None,
            "games": self.games,
            "finished": self.finished,
            "minutes": self.usual_minutes,
            "winners": self.winners,
            "decks": [
                {"deck": deck, "played": played, "won": won}
                for deck, (played, won) in self.decks.items()
            ],
            "played": [
                {
                    "players": [
                        {"name": s.name, "deck": s.deck, "won": s.has_won} for s in g.seats
                    ],
                    "minutes": g.minutes,
                }
                for g in self.told
            ],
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
                    "card": note.card or None,
                    "id": note.label or None,
                    "column": note.column or None,
                    "section": note.section or None,
                    "author": note.author,
                    "thumb": note.thumb or None,
                    "text": note.text,
                    "file": note.found.place.file or None,
                    "sheet": note.found.place.sheet or None,
                    "cell": next(iter(note.found.place.cells), None),
                    "line": note.found.place.line or None,
                    "is_changed": note.found.is_changed,
                    "change": note.found.change or None,
                }
                for note in self.notes
            ],
        }


@dataclass
class _Group:
    games: list[SavedGame] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    notes: list[SiteNote] = field(default_factory=list)


def by_edition(
    gathered: Gathered,
    books: Mapping[str, GameData],
    releases: Sequence[Release],
    bots: BotsFigures,
    sections: Sections,
) -> list[Edition]:
    """`books` are by the names that their prints are recorded under."""
    groups: dict[tuple[str, str, str], _Group] = {}
    for saved in gathered.games:
        rules, _ = rules_and_pages(installed_games()[saved.rules])
        edition = str(rules.codec.load(saved.setup).get("edition", ""))
        groups.setdefault((saved.rules, saved.title, edition), _Group()).games.append(saved)
    for each in gathered.remarks:
        groups.setdefault((each.rules, each.title, each.edition), _Group()).remarks.append(each)
    for note in gathered.notes:
        groups.setdefault((note.rules, note.title, note.edition), _Group()).notes.append(note)
    editions = []
    for (name, title, edition), group in groups.items():
        own = [book for book in books.values() if book.rules == name]
        titled = (each for each in own if title in (each.title, *each.former_names))
        of_notes = (books[note.workbook] for note in group.notes if note.workbook in books)
        book = next(of_notes, None) or next(titled, own[0] if name and len(own) == 1 else None)
        on_sites = [each for each in reversed(releases) if each.has_edition(edition)]
        names = listed(names_of(edition, releases), "or")
        forms = (form for each in on_sites for form in each.forms if form.edition == edition)
        editions.append(found := Edition(title, edition, names, len(group.games)))
        places = Places(book, sections, next((form.printing for form in forms), None))
        _add_games(found, group.games, book, places, bots)
        _add_remarks(found, group.remarks, places)
        _add_notes(found, group.notes, places)
        found.notes.sort(key=lambda note: (note.card, note.section, note.at))
    made = {form.edition: each.made for each in releases for form in each.forms}
    if all(each.edition in made for each in editions):
        editions.sort(key=lambda each: made[each.edition])
    return editions


def _add_games(
    edition: Edition,
    games: Sequence[SavedGame],
    book: GameData | None,
    places: Places,
    bots: BotsFigures,
) -> None:
    tally, names = Tally(), dict[str, str]()
    for saved in games:
        history = replay(rules_and_pages(installed_games()[saved.rules]), saved)
        state, pages = history.final_state, history.pages
        edition.measure = pages.card_measure
        for at, author, text, _ in saved.notes:
            edition.notes.append(PlayersNote(at, author, text))
        if result := pages.summary(state).result:
            edition.finished += 1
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
            places.of_printed_card(d).place,
        )
        for d, name in names.items()
    ]
    edition.cards = sorted(figures, key=lambda each: (-each.result.estimate.value, each.name))


def _add_remarks(edition: Edition, remarks: Sequence[Remark], places: Places) -> None:
    for each in remarks:
        _add_answers(edition, each._asdict())
        if each.card:
            note = PlayersNote(each.at, each.author, each.text, each.thumb, each.name, each.label)
            edition.notes.append(note._replace(found=places.of_printed_card(each.card, each.label)))


def _add_answers(edition: Edition, answers: Mapping[str, Any]) -> None:
    for name, (_, choices) in QUESTIONS.items():
        if answers.get(name) in choices:
            edition.answers.setdefault(name, Counter())[answers[name]] += 1


def _add_notes(edition: Edition, notes: Sequence[SiteNote], places: Places) -> None:
    for each in notes:
        _add_answers(edition, each.answers)
        # The others at the table may answer the questions, without telling of the game again.
        if each.seats or each.minutes:
            edition.told.append(each)
            edition.games += 1
            edition.finished += 1
            edition.minutes += [each.minutes] if each.minutes else []
            if winners := [seat.name or seat.deck for seat in each.seats if seat.has_won]:
                edition.winners[listed(filter(None, winners)) or "Somebody"] += 1
        if each.text or each.thumb:
            card = {"card": each.name, "secret": f"{each.name}: {each.which}"}.get(each.kind, "")
            column = next((heading for key, heading, _ in each.cells if key == each.column), "")
            section = each.name if each.kind == "section" else ""
            about = (card, each.label, column, section, places.of_note(each))
            edition.notes.append(PlayersNote(each.at, each.author, each.text, each.thumb, *about))
