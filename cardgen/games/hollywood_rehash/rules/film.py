"""A film: what makes it legal, and what it scores."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from cardgen.games.hollywood_rehash.rules.cards import (
    DIRECTOR,
    FREE_CAST,
    USUAL_CAST,
    Event,
    PlayedCard,
    Script,
    Settings,
    Talent,
    Twist,
    role_of,
)
from cardgen.names import counted, listed, normalised
from cardgen.play.illegal import IllegalError


class Film(NamedTuple):
    script: Script | None = None
    twist: Twist | None = None
    talent: tuple[Talent, ...] = ()
    events: tuple[Event, ...] = ()
    is_face_up: bool = False
    remake_title: str = ""

    @property
    def genres(self) -> tuple[str, ...]:
        """Those that the table has seen so far."""
        genres = self.script.genres if self.script else ()
        return (*genres, self.twist.name) if self.twist else genres

    @property
    def has_director(self) -> bool:
        return DIRECTOR in map(role_of, self.talent)

    @property
    def cast_size(self) -> int:
        return len(self.talent) - self.has_director

    @property
    def cards(self) -> list[PlayedCard]:
        return [card for card in (self.script, self.twist, *self.talent, *self.events) if card]

    def points(self, card: Talent) -> tuple[int, ...]:
        return tuple(card.values[normalised(genre)] for genre in self.genres)

    @property
    def card_totals(self) -> list[int]:
        genres = [normalised(genre) for genre in self.genres]
        return [sum([card.values[genre] for genre in genres]) for card in self.talent]

    @property
    def total(self) -> int:
        return max(0, sum(self.card_totals) + sum(event.points for event in self.events))

    def nomination_bar(self, settings: Settings) -> float:
        return settings.nomination_above * len(self.talent) / (1 + USUAL_CAST)

    def is_nominated(self, settings: Settings) -> bool:
        return self.total > self.nomination_bar(settings)


def can_pair(script: Script, twist: Twist, settings: Settings) -> bool:
    if settings.allow_repeated_genre and script.piece:
        return True
    return normalised(twist.name) not in map(normalised, script.genres)


def pairing_rule(script: Script, twist: Twist) -> str:
    return (
        f"{script.name} is already {twist.name}, and a twist may not repeat one of its script's "
        "genres"
    )


def can_form_films(
    scripts: Sequence[Script], twists: Sequence[Twist], settings: Settings, films: int = 3
) -> bool:
    """False for a hand that must be shuffled back and redealt."""
    if not films or len(scripts) < films:
        return not films
    first, rest = scripts[0], scripts[1:]
    return any(
        can_pair(first, twist, settings)
        and can_form_films(rest, [*twists[:n], *twists[n + 1 :]], settings, films - 1)
        for n, twist in enumerate(twists)
    ) or can_form_films(rest, twists, settings, films)


def missing_values(talent: Iterable[Talent], genres: Sequence[str]) -> list[str]:
    return [
        f"{card.name} ({card.label}) was printed with no value for {genre}, so it can't be scored"
        for card in talent
        for genre in genres
        if normalised(genre) not in card.values
    ]


def cast_sizes(settings: Settings) -> Sequence[int]:
    return FREE_CAST if settings.free_cast_size else (USUAL_CAST,)


class FaultKind(Enum):
    CARDS = auto()
    CAST_SIZE = auto()
    NO_TWIST = auto()


class Fault(NamedTuple):
    rule: str
    kind: FaultKind = FaultKind.CARDS
    cards: Sequence[PlayedCard] = ()
    """Taking one of these out would mend it."""


def faults(cards: Sequence[PlayedCard], settings: Settings, cast: Sequence[int]) -> list[Fault]:
    """Every rule that these cards break as one film, and every card that is missing."""
    scripts = [card for card in cards if isinstance(card, Script)]
    twists = [card for card in cards if isinstance(card, Twist)]
    talent = [card for card in cards if isinstance(card, Talent)]
    directors = [card for card in talent if card.role == DIRECTOR]
    actors = [card for card in talent if card.role != DIRECTOR]
    found = []
    for piece, count in Counter(card.piece for card in cards).items():
        versions = [card for card in cards if card.piece == piece]
        if piece and count > 1:
            labels = listed(card.label for card in versions)
            rule = f"{labels} are two versions of one card, {versions[0].name}; keep one"
            found.append(Fault(rule, cards=versions))
    if found:
        return found
    ones: dict[str, Sequence[PlayedCard]] = {
        "script": scripts,
        "twist": twists,
        "director": directors,
    }
    for kind, given in ones.items():
        if not given:
            which = FaultKind.NO_TWIST if kind == "twist" else FaultKind.CARDS
            found.append(Fault(f"The {kind} is missing", which))
        elif len(given) > 1:
            names = listed(card.name for card in given)
            found.append(
                Fault(f"A film has one {kind}, and there are {len(given)}: {names}", cards=given)
            )
    if len(actors) not in cast:
        short = f"{counted(cast[0] - len(actors), 'actor is', 'actors are')} missing: a"
        names = f" ({listed(card.name for card in actors)})" if actors else ""
        rule = (
            f"{short if len(actors) < cast[0] else 'Too many actors: a'} film has "
            f"{listed(cast, 'or')} actors or actresses, and this one has {len(actors)}{names}"
        )
        found.append(Fault(rule, FaultKind.CAST_SIZE, actors if len(actors) > cast[-1] else ()))
    if len(scripts) == len(twists) == 1:
        if not can_pair(scripts[0], twists[0], settings):
            found.append(Fault(pairing_rule(scripts[0], twists[0]), cards=twists))
        found += map(Fault, missing_values(talent, Film(scripts[0], twists[0]).genres))
    return found


def finished_film(cards: Sequence[PlayedCard], settings: Settings, cast: Sequence[int]) -> Film:
    """The film that these cards make, in any order."""
    if broken := faults(cards, settings, cast):
        raise IllegalError(". ".join(fault.rule for fault in broken))
    talent = [card for card in cards if isinstance(card, Talent)]
    return Film(
        next(card for card in cards if isinstance(card, Script)),
        next(card for card in cards if isinstance(card, Twist)),
        tuple(sorted(talent, key=lambda card: card.role != DIRECTOR)),
        tuple(card for card in cards if isinstance(card, Event)),
    )
