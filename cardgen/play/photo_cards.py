"""A photo's codes as cards, with what could not be read put into words."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from cardgen.play.card_index import ASK_THE_DESIGNER, CardIndex
from cardgen.play.detected_code import DetectedCode, Point, Scan
from cardgen.play.printing import CodedCard
from cardgen.problems import NOWHERE, Place, Problem, ProblemError, warning


@dataclass
class PhotoCards:
    cards: list[tuple[CodedCard, DetectedCode]] = field(default_factory=list)
    missed: list[DetectedCode] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def cards_in(
    scan: Scan, index: CardIndex, place: Place = NOWHERE, whose: Callable[[str], str] | None = None
) -> PhotoCards:
    """`whose` says what an unknown code is on, in place of spelling it out."""
    seen, cure = PhotoCards(), ASK_THE_DESIGNER if index.unpublished else "take it off the table"
    for code in scan.codes:
        try:
            seen.cards.append((index.by_code(code.text), code))
        except ProblemError as error:
            seen.missed.append(code)
            where = _whereabouts(code.centre, scan.size)
            seen.problems.append(
                Problem(f"a card {where} is {whose(code.text)}", place, cure)
                if whose
                else Problem(f"{error}; it lies {where}", place, error.problem.hint)
            )
    so_far = Counter[str]()
    for code in scan.unread:
        seen.missed.append(code)
        so_far[where := _whereabouts(code.centre, scan.size)] += 1
        # Equal messages are shown as one, and each of these has to be dealt with.
        message = f"a code {where} could not be read" + f" ({so_far[where]})" * (so_far[where] > 1)
        seen.problems.append(
            warning(message, place, "add that card by a closer photo, or by its name or ID")
        )
    if not scan.codes:
        hint = (
            "turn each card to the side that has its code, move closer and keep out of glare; or "
            "type its name or ID"
        )
        seen.problems.append(Problem("no card's code could be read in this photo", place, hint))
    return seen


def _whereabouts(point: Point, size: tuple[int, int]) -> str:
    column, row = (
        min(2, max(0, int(3 * at / length))) for at, length in zip(point, size, strict=True)
    )
    words = " ".join(filter(None, (("top", "", "bottom")[row], ("left", "", "right")[column])))
    return f"at the {words} of the photo" if words else "in the middle of the photo"
