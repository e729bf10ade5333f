"""`cardgen score`: photos, codes, IDs and names in any order become scored films."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.files import shown
from cardgen.games.hollywood_rehash.cards import PlayedCard, Script, Settings
from cardgen.games.hollywood_rehash.film import Film, cast_sizes, faults, finished_film
from cardgen.names import listed
from cardgen.problems import Place, Problem, ProblemError, distinct, has_errors, warning
from cardgen.project.catalogue import Catalogue
from cardgen.record.printing import CodedCard
from cardgen.referee.photos import Seen, cards_in
from cardgen.referee.rehash.tray import Tray, films_among, played
from cardgen.scan.photo import SUFFIXES, load_photo


@dataclass
class Scores:
    settings: Settings
    films: list[Film] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def score(
    catalogue: Catalogue, given: Sequence[str], actors: int | None, script: Script | None
) -> Scores:
    scores = Scores(Settings(**catalogue.settings()))
    for name in catalogue.other_games_pdfs:
        raise ProblemError(
            f"this PDF is not of {catalogue.title}", Place(name), "give that game's PDF"
        )
    scores.problems += catalogue.problems
    if differing := catalogue.unprinted_settings():
        message = (
            f"the settings count as printed, and the sheet has since changed {listed(differing)}"
        )
        scores.problems.append(
            warning(message, hint="build and print the rules to play by the new ones")
        )
    cast = (actors,) if actors else cast_sizes(scores.settings)
    photos, typed = _gather(catalogue, given, scores.problems)
    tray = Tray()
    # The fullest view comes first, so that the order of the arguments changes nothing.
    for seen in sorted(
        photos, key=lambda seen: (-len(seen.cards), sorted(c.code for c, _ in seen.cards))
    ):
        tray.add_photo([(played(card), sighting) for card, sighting in seen.cards], cast[-1])
    pictured = [card for seen in photos for card, _ in seen.cards]
    named = _choose_copies(typed, pictured)
    loose: list[PlayedCard] = [*map(played, named), *filter(None, [script])]
    for card in loose:
        tray.add([card], cast[-1])
    notes = filter(None, map(catalogue.note_on, (*pictured, *named)))
    scores.problems += [
        warning(note, hint="reprint it with `cardgen build --changed-since`") for note in notes
    ]
    if not has_errors(scores.problems):
        scores.problems += _refusals(tray, scores.settings, cast)
    if not has_errors(scores.problems):
        scores.films = [finished_film(cards, scores.settings, cast) for cards in tray.films]
    scores.problems = distinct(scores.problems)
    return scores


def _gather(
    catalogue: Catalogue, given: Sequence[str], problems: list[Problem]
) -> tuple[list[Seen], list[list[CodedCard]]]:
    photos, typed = [], []
    for text in given:
        try:
            if text.lower().endswith(".pdf"):
                raise ProblemError(
                    "a PDF is not a photo of cards", Place(text), "give it with --cards"
                )
            # Unlike Path.is_file, this takes a card's name of any length in its stride.
            if text.lower().endswith(SUFFIXES) or os.path.isfile(text):  # noqa: PTH113
                photos.append(cards_in(load_photo(Path(text)), catalogue, Place(shown(Path(text)))))
                problems += photos[-1].problems
            else:
                typed.append(catalogue.find(text))
                if note := catalogue.note_on_name(text, typed[-1][0]):
                    problems.append(
                        warning(note, hint="to be sure, type the ID that is on the card")
                    )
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


def _refusals(tray: Tray, settings: Settings, cast: Sequence[int]) -> list[Problem]:
    if tray.unsorted:
        films = max(len(tray.films), films_among(tray.cards))
        names = listed(card.name for card in tray.unsorted) if tray.films else "each card"
        return [
            Problem(
                f"there are cards of {films} films here, and it is not clear which film {names} "
                "belongs to",
                hint="score that film by itself"
                if tray.films
                else "lay each film in its own straight row, with a gap between rows",
            )
        ]
    problems = []
    for number, cards in enumerate(tray.films, 1):
        title = next((card.name for card in cards if isinstance(card, Script)), f"row {number}")
        for fault in faults(cards, settings, cast):
            hint = "cards counted: " + listed(card.name for card in cards)
            hint += "; for the advanced game, give --actors N" * ("actors or actresses" in fault)
            problems.append(
                Problem(f"{title}: {fault}" if len(tray.films) > 1 else fault, hint=hint)
            )
    return problems
