"""Scoring the cards on a table, which were photographed or named in any order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from cardgen.names import counted, listed, quoted
from cardgen.play.card_index import CardIndex
from cardgen.play.options import GivenOptions, Option
from cardgen.play.photo_cards import PhotoCards
from cardgen.play.printing import CodedCard
from cardgen.problems import Place, Problem, ProblemError, has_errors, merge_problems, warning

_TOO_MANY = "given too often"


@dataclass(frozen=True)
class CardsToScore:
    index: CardIndex
    photos: Sequence[PhotoCards]
    """The fullest first, so that the order in which they were given changes nothing."""
    named: Sequence[CodedCard]
    options: GivenOptions
    rivals: Sequence["CardsToScore"] = ()

    @property
    def cards(self) -> list[CodedCard]:
        """Each once, however many photos it is in."""
        pictured = (card for photo in self.photos for card, _ in photo.cards)
        return list({card.code: card for card in (*pictured, *self.named)}.values())


class ScoreTable(NamedTuple):
    rows: Sequence[Sequence[object]]
    word_columns: int = 1
    """The others hold figures."""


class HandScore(NamedTuple):
    json: dict[str, object]
    working: Sequence[str | ScoreTable]


@dataclass
class ScoreResult:
    scores: list[HandScore] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


class Scoring(NamedTuple):
    score: Callable[[CardsToScore], ScoreResult]
    json_key: str = "hands"
    options: Sequence[Option[object]] = ()
    takes_rivals: bool = False
    """Whether "vs" parts one player's cards from the next's."""


def score_cards(
    scoring: Scoring,
    index: CardIndex,
    given: Sequence[str],
    options: GivenOptions,
    read_photo: Callable[[str], PhotoCards | None],
) -> ScoreResult:
    """`read_photo` gives None for what is not a photo's name."""
    problems = _settings_problems(index)
    groups = groupby(given, lambda text: scoring.takes_rivals and text.lower() == "vs")
    gathered = [_gather(index, [*own], read_photo, problems) for is_vs, own in groups if not is_vs]
    if scoring.takes_rivals:  # where cards have copies, one too many is no slip of the hand
        problems = [replace(p, severity="error") if p.cause == _TOO_MANY else p for p in problems]
    pictured = [card for photos, _ in gathered for photo in photos for card, _ in photo.cards]
    hands, taken = [], list(pictured)
    for photos, typed in gathered or [([], [])]:
        own = [card for photo in photos for card, _ in photo.cards]
        free = [[c for c in copies if c in own or c not in taken] or copies for copies in typed]
        photos.sort(key=lambda photo: (-len(photo.cards), sorted(c.code for c, _ in photo.cards)))
        hands.append(CardsToScore(index, photos, _choose_copies(free, own), options))
        taken += hands[-1].named
    notes = filter(None, map(index.note_on, taken))
    hint = "to reprint it, build with --changed-since and the edition on your print"
    problems += [warning(note, hint=hint) for note in notes]
    if has_errors(problems):
        return ScoreResult([], merge_problems(problems))
    result = scoring.score(replace(hands[0], rivals=hands[1:]))
    return ScoreResult(result.scores, merge_problems([*problems, *result.problems]))


def _settings_problems(index: CardIndex) -> list[Problem]:
    index.settings()
    for name in index.other_games_pdfs:
        raise ProblemError(f"this PDF is not of {index.title}", Place(name), "give that game's PDF")
    problems = list(index.problems)
    if differing := index.unprinted_settings():
        message = f"these count as printed, and have changed in the workbook: {listed(differing)}"
        problems.append(warning(message, hint="build and print the rules to play by the new ones"))
    return problems


def _gather(
    index: CardIndex,
    given: Sequence[str],
    read_photo: Callable[[str], PhotoCards | None],
    problems: list[Problem],
) -> tuple[list[PhotoCards], list[list[CodedCard]]]:
    photos, typed = [], []
    for text in given:
        try:
            if photo := read_photo(text):
                photos.append(photo)
                problems += photo.problems
                continue
            typed.append(index.find(text))
            if given.count(text) > len(typed[-1]):
                copies = counted(len(typed[-1]), "copy", "copies")
                message = f"{quoted(text)} is given {given.count(text)} times, and has {copies}"
                problems.append(warning(message, hint="no card counts twice", cause=_TOO_MANY))
            if note := index.note_on_name(text, typed[-1][0]):
                problems.append(warning(note, hint="to be sure, type the ID that is on the card"))
        except ProblemError as error:
            problems.append(error.problem)
    return photos, typed


def _choose_copies(typed: list[list[CodedCard]], pictured: list[CodedCard]) -> list[CodedCard]:
    """A name means a copy in a photo, if there is one. Typed again, it means another copy."""
    chosen: list[CodedCard] = []
    for copies in sorted(typed, key=len):
        free = [card for card in copies if card not in chosen] or copies
        chosen.append(next((card for card in free if card in pictured), free[0]))
    return chosen
