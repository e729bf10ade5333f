"""How a formula came to its points, in the players' words."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.names import counted, listed, short_list
from cardgen.sandbox.values import NO_FIGURE
from cardgen.sheets.table import Row

_PLACES = ("most", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


class Asked(NamedTuple):
    """One call of a function such as count or total."""

    function: str
    arguments: tuple[Any, ...]
    filters: Mapping[str, object]
    has_condition: bool
    cards: Sequence[Row]
    answer: Any


class Standing(NamedTuple):
    """One comparison with the other players."""

    place: int
    tied_with: Sequence[int]
    """Indexes among the rivals."""
    prizes: Sequence[float] | None = None
    """Those of a majority."""
    has_any: bool = True


def in_words(
    steps: Sequence[Asked | Standing],
    points: float,
    names: Mapping[Row, str],
    rivals: Sequence[str],
) -> str:
    """Returns words such as "2 Knight cards, tied for most with South: 6 shared is 3"."""
    phrases, ending = [], _figure(points)
    for step in steps:
        if isinstance(step, Asked):
            phrases.append(_asked(step, names))
            continue
        phrases.append(_standing(step, rivals))
        prize = step.prizes[step.place - 1 : step.place] if step.prizes and step.has_any else ()
        if prize and step.tied_with and prize[0] // (len(step.tied_with) + 1) == points:
            ending = f"{_figure(prize[0])} shared is {ending}"
    words = ", ".join(dict.fromkeys(filter(None, phrases)))
    return f"{words}: {ending}" if words else ending


def _figure(number: Any) -> str:
    return f"{number:.10g}"


def _asked(asked: Asked, names: Mapping[Row, str]) -> str:
    kinds = (v if isinstance(v, str) else f"{name} {v}" for name, v in asked.filters.items())
    cards = counted(len(asked.cards), " ".join([*filter(None, kinds), "card"]))
    if asked.function == "values":
        return ""
    if not asked.cards or asked.answer is NO_FIGURE:
        return cards
    if asked.function == "count":
        which = short_list(names[card] for card in asked.cards)
        return f"{cards} ({which})" if asked.has_condition else cards
    columns = [each for each in asked.arguments if isinstance(each, str)]
    heading, answer = listed(columns), _figure(asked.answer)
    match asked.function:
        case "total":
            cells = (card[column] for card in asked.cards for column in columns)
            terms = " + ".join(cell.text for cell in cells if not cell.is_blank)
            return f"{heading} {terms or 0} on {cards}"
        case "run":
            return f"a run of {answer} in {heading}, among {cards}"
        case "sets":
            size = asked.arguments[-1]
            return f"{counted(asked.answer, 'set')} of {size} with different {heading}, in {cards}"
        case "kinds":
            return f"{answer} different in {heading}, among {cards}"
        case "fewest" | "most":
            which = "rarest" if asked.function == "fewest" else "commonest"
            return f"{answer} of the {which} {heading}"
    return f"the {asked.function} {heading} is {answer}, among {cards}"


def _standing(standing: Standing, rivals: Sequence[str]) -> str:
    if not standing.has_any:
        return "so no prize"
    places = _PLACES if standing.prizes is not None else ("first", *_PLACES[1:])
    place = places[standing.place - 1] if standing.place <= len(places) else f"{standing.place}th"
    if standing.tied_with:
        return f"tied for {place} with {listed(rivals[each] for each in standing.tied_with)}"
    return "the most" if place == "most" else f"in {place} place"
