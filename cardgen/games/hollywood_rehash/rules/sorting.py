"""Cards that have been shown to the referee, sorted into films. What is in doubt stays unsorted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from cardgen.games.hollywood_rehash.rules.cards import (
    DIRECTOR,
    PlayedCard,
    Script,
    Talent,
    Twist,
    named_film,
    played_card,
)
from cardgen.names import normalised, quoted, suggestion
from cardgen.play.card_index import CardIndex
from cardgen.play.detected_code import DetectedCode
from cardgen.play.photo_rows import rows_of
from cardgen.play.printing import CodedCard, design_of
from cardgen.problems import ProblemError

_ONE_EACH = ("script", "twist", "director")


def played(card: CodedCard) -> PlayedCard:
    return played_card(card.deck, card.identity, card.copy, card.label, card.play)


def kind_of(card: PlayedCard) -> str:
    if isinstance(card, Talent):
        return "director" if card.role == DIRECTOR else "actor"
    return "script" if isinstance(card, Script) else "twist" if isinstance(card, Twist) else "event"


def genres_of(index: CardIndex) -> list[str]:
    talent = [card for card in index.known.values() if card.deck == "talent"]
    names = {
        normalised(genre): genre
        for card in reversed(talent)
        for genre in card.play.get("values", ())
    }
    return sorted(names.values())


def own_film(index: CardIndex, title: str, genres: Sequence[str]) -> Script:
    known = {normalised(genre): genre for genre in genres_of(index)}
    for genre in genres:
        if normalised(genre) not in known:
            raise ProblemError(
                f"there is no genre {quoted(genre)}", hint=suggestion(genre, known.values())
            )
    return named_film(title, *(known[normalised(genre)] for genre in genres))


def any_twist(card: CodedCard, index: CardIndex, number: int) -> Twist | None:
    """Twists of one genre play alike, so one that is not scanned claims no card of its own."""
    if card.deck != "twists":
        return None
    twins = [c for c in index.in_play("twists") if normalised(c.name) == normalised(card.name)]
    piece = f"{design_of(card.piece)}/typed {number}"
    return Twist(piece, "", played(card).name, len(twins) or 1)


@dataclass
class ShownCards:
    films: list[list[PlayedCard]] = field(default_factory=list)
    unsorted: list[PlayedCard] = field(default_factory=list)
    actors: int = 0
    """The cast size, if it is not the settings'."""
    is_studio: bool = False
    """A studio has exactly its three films."""
    missed: list[str] = field(default_factory=list)
    """What photos showed and could not read. Each stays until somebody deals with it."""
    casts: dict[str, int] = field(default_factory=dict)
    """The cast size that was agreed for one film alone, by its director's piece."""
    latest: int = 0
    """The film that was last added to, which is shown first."""

    @property
    def cards(self) -> list[PlayedCard]:
        return [*(card for film in self.films for card in film), *self.unsorted]

    def add_photo(
        self,
        seen: Sequence[tuple[PlayedCard, DetectedCode]],
        largest_cast: int,
        is_newest: bool = False,
        is_live: bool = False,
    ) -> None:
        """The newest photo of a table overrules earlier ones. Other photos only add to them."""
        cards: list[PlayedCard] = []
        codes = []
        for card, sighting in seen:
            if card not in cards:
                cards.append(card)
                codes.append(sighting)
        self._identify_twists(cards)
        count = films_among(cards)
        films = _rows(cards, codes, count) if count > 1 else [cards]
        extra: list[PlayedCard] = []
        if not films:
            films, extra = _rows_apart_from_strays(cards, codes)
        elif is_live and count == 1 and self._is_next_film(cards, largest_cast):
            self._start_film(cards)
            return
        if not films:
            self._ask_about(cards if is_newest else [c for c in cards if c not in self.cards])
        elif is_newest and (count > 1 or _is_whole(cards)):
            self._retake(films, largest_cast)
        else:
            for film in films:
                strays = self._elsewhere(film) if is_newest or _is_whole(film) else []
                self._ask_about(strays)
                self.add([c for c in film if c not in strays], largest_cast, is_film=count > 1)
        self._ask_about(extra if is_newest else [c for c in extra if c not in self.cards])

    def _identify_twists(self, cards: Sequence[PlayedCard]) -> None:
        """A twist that was named by its genre is the one that is now seen with its film."""
        for seen in (card for card in cards if isinstance(card, Twist) and card not in self.cards):
            groups = [group for group in self.films if any(card in group for card in cards)]
            groups = groups or ([*self.films, self.unsorted] if len(cards) == 1 else [])
            for group, index in ((each, n) for each in groups for n in range(len(each))):
                card = group[index]
                if isinstance(card, Twist) and card.copies and card.name == seen.name:
                    group[index] = seen
                    break

    def _is_next_film(self, cards: Sequence[PlayedCard], largest_cast: int) -> bool:
        """Whether the camera has moved on from films that are whole, to cards that are all new."""
        own = [card for card in cards if kind_of(card) != "event"]
        films = [film for film in self.films if film]
        is_wanted = any(_lacks(film, card, largest_cast) for film in films for card in own)
        is_new = own and not any(card in self.cards for card in cards)
        return bool(films and is_new and not is_wanted and all(map(_is_whole, films)))

    def _home_of(self, cards: Sequence[PlayedCard]) -> list[PlayedCard] | None:
        """The film that has most of these, not counting events, which move from film to film."""
        own = [card for card in cards if kind_of(card) != "event"]
        best = max(self.films, key=lambda film: sum(card in film for card in own), default=[])
        return best if any(card in best for card in own) else None

    def _elsewhere(self, cards: Sequence[PlayedCard]) -> list[PlayedCard]:
        """Those that were seen with one film and are in another."""
        home = self._home_of(cards)
        others = [card for film in self.films if film is not home for card in film]
        return [card for card in cards if card in others] if home or _is_whole(cards) else []

    def _ask_about(self, cards: Sequence[PlayedCard]) -> None:
        for film in self.films:
            film[:] = [card for card in film if card not in cards]
        self.unsorted += [card for card in cards if card not in self.unsorted]

    def _retake(self, rows: list[list[PlayedCard]], largest_cast: int) -> None:
        """Films go in the order of their rows. A card that is no longer there is asked about."""
        homes = [self._home_of(row) for row in rows]
        if len(rows) == 1 and homes[0] is None and not self._elsewhere(rows[0]):
            self.add(rows[0], largest_cast, is_film=True)
            return
        seen = [card for row in rows for card in row]
        is_all = self.is_studio and len(rows) >= len(self.films)
        for film in self.films:
            is_retaken = is_all or any(film is home for home in homes)
            self.unsorted += [card for card in film if is_retaken and card not in seen]
            film[:] = [card for card in film if not is_retaken and card not in seen]
        self.unsorted = [card for card in self.unsorted if card not in seen]
        free = [film for film in self.films if not film]
        free.sort(key=lambda film: not any(film is home for home in homes))
        places = [film for film in self.films if any(film is each for each in free[: len(rows)])]
        for row, place in zip_longest(rows, places):
            if place is None:
                self._start_film(row)
            else:
                place += row
        if not self.is_studio:
            self.films = [film for film in self.films if film]

    def add(self, cards: Sequence[PlayedCard], largest_cast: int, is_film: bool = False) -> None:
        """Adds cards that were seen together. One that is here already counts once."""
        homes = [film for film in self.films if any(card in film for card in cards)]
        is_film = is_film or len({kind_of(card) for card in cards} & set(_ONE_EACH)) > 1
        if is_film:
            self.unsorted = [card for card in self.unsorted if card not in cards]
        new = [card for card in cards if card not in self.cards]
        if not new:
            return
        filled = [film for film in self.films if film]
        is_lone = len(filled) == 1 and not self.is_studio and not self.unsorted
        if len(homes) == 1:
            homes[0] += new
        elif homes:
            self.unsorted += new
        elif is_lone and (not is_film or _could_be_one([*filled[0], *new])):
            filled[0] += new
        elif is_film or not (self.cards or self.is_studio):
            self._start_film(new)
        else:
            for card in new:
                lacking = [film for film in self.films if _lacks(film, card, largest_cast)]
                (lacking[0] if len(lacking) == 1 else self.unsorted).append(card)

    def _start_film(self, cards: list[PlayedCard]) -> None:
        if [] not in self.films and not self.is_studio:
            self.films.append([])
        next((film for film in self.films if not film), self.unsorted).extend(cards)

    def move(self, card: PlayedCard, film: int | None) -> None:
        """To a film, or with None off the table."""
        for group in (*self.films, self.unsorted):
            if card in group:
                group.remove(card)
        if film == len(self.films) and not self.is_studio:
            self.films.append([])
        if film is not None:
            self.films[film].append(card)
        if not self.is_studio:
            self.films = [each for each in self.films if each]


def films_among(cards: Sequence[PlayedCard]) -> int:
    """One stray script makes an illegal film, not a second film."""
    counts = Counter(kind_of(card) for card in {card.piece: card for card in cards}.values())
    _, second, most = sorted(counts[kind] for kind in _ONE_EACH)
    return most if second > 1 else 1


def _is_whole(cards: Sequence[PlayedCard]) -> bool:
    """Whether a photo was of a whole film, and not a close look at a few cards."""
    kinds = Counter(map(kind_of, cards))
    return all(kinds[kind] for kind in ("twist", "director")) and kinds["actor"] > 1


def _could_be_one(cards: Sequence[PlayedCard]) -> bool:
    counts = Counter(map(kind_of, cards))
    return all(counts[kind] <= 1 for kind in _ONE_EACH) and counts["actor"] <= 5


def _lacks(film: Sequence[PlayedCard], card: PlayedCard, largest_cast: int) -> bool:
    kind = kind_of(card)
    held = sum(kind_of(other) == kind for other in film)
    return kind == "event" or held < (largest_cast if kind == "actor" else 1)


def twist_buttons(index: CardIndex) -> dict[str, str]:
    """A code for each genre. Twists of one genre play alike."""
    return dict(sorted({card.name: card.code for card in index.in_play("twists")}.items()))


def _rows_apart_from_strays(
    cards: Sequence[PlayedCard], codes: Sequence[DetectedCode]
) -> tuple[list[list[PlayedCard]], list[PlayedCard]]:
    """With one script, twist or director too many: the films, and the cards that could be it."""
    counts = Counter(map(kind_of, cards))
    films = sorted(counts[kind] for kind in _ONE_EACH)[1]
    found: list[list[PlayedCard]] = []
    strays: list[PlayedCard] = []
    for stray in cards:
        if kind_of(stray) in _ONE_EACH and counts[kind_of(stray)] == films + 1:
            rest = [(card, code) for card, code in zip(cards, codes, strict=True) if card != stray]
            if rows := _rows([card for card, _ in rest], [code for _, code in rest], films):
                found, strays = rows, [*strays, stray]
    return [[card for card in row if card not in strays] for row in found], strays


def _rows(
    cards: Sequence[PlayedCard], codes: Sequence[DetectedCode], count: int
) -> list[list[PlayedCard]]:
    rows = rows_of(codes, count, lambda row: _could_be_one([cards[n] for n in row])) or []
    return [[cards[n] for n in row] for row in rows]
