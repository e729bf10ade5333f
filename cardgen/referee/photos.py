"""A photo's codes as cards, with what could not be read put into words."""

from dataclasses import dataclass, field

from PIL import Image

from cardgen.problems import Place, Problem, ProblemError, warning
from cardgen.project.catalogue import Catalogue
from cardgen.record.printing import CodedCard
from cardgen.scan.reader import scan
from cardgen.scan.sighting import Point, Sighting


@dataclass
class Seen:
    cards: list[tuple[CodedCard, Sighting]] = field(default_factory=list)
    missed: list[Sighting] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def cards_in(photo: Image.Image, catalogue: Catalogue, place: Place) -> Seen:
    result, seen = scan(photo), Seen()
    for sighting in result.codes:
        try:
            seen.cards.append((catalogue.by_code(sighting.text), sighting))
        except ProblemError as error:
            seen.missed.append(sighting)
            message = f"{error}; it lies {_whereabouts(sighting.centre, result.size)}"
            seen.problems.append(Problem(message, place, error.problem.hint))
    for sighting in result.unread:
        seen.missed.append(sighting)
        message = f"a code {_whereabouts(sighting.centre, result.size)} could not be read"
        seen.problems.append(
            warning(message, place, "add that card by a closer photo, or by its name or ID")
        )
    if not result.codes:
        hint = "move closer, keep the codes sharp and out of glare; or type the cards' names"
        seen.problems.append(Problem("no card's code could be read in this photo", place, hint))
    return seen


def _whereabouts(point: Point, size: tuple[int, int]) -> str:
    column, row = (
        min(2, max(0, int(3 * at / length))) for at, length in zip(point, size, strict=True)
    )
    words = " ".join(filter(None, (("top", "", "bottom")[row], ("left", "", "right")[column])))
    return f"at the {words} of the photo" if words else "in the middle of the photo"
