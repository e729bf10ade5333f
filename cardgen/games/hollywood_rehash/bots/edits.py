"""The edits that are tried on a workbook's faults."""

from collections.abc import Callable, Iterator, Sequence

from cardgen.balance.trials import Edit
from cardgen.decks.model import GameData
from cardgen.games.hollywood_rehash.bots.simulation import DraftSimulation
from cardgen.games.hollywood_rehash.rules.cards import BEST_VALUE, Talent
from cardgen.names import listed, normalised
from cardgen.play.printing import design_of
from cardgen.play.settings import setting_name
from cardgen.problems import Place

_HIGHEST = BEST_VALUE - 1
"""Raising a value to a 5 could break Most Fives."""


def setting_edit(game: GameData, table: DraftSimulation, name: str, value: object) -> Edit:
    edited = table._replace(settings=table.settings._replace(**{name: value}))  # type: ignore[arg-type]
    return Edit(f"set {setting_name(name)} to {value}", game.setting_place(name), edited)


def _with_talent(table: DraftSimulation, change: Callable[[Talent], Talent]) -> DraftSimulation:
    return table._replace(decks=table.decks._replace(talent=tuple(map(change, table.decks.talent))))


def _stepped(value: int, step: int) -> int:
    return max(1, value - 1) if step < 0 else max(value, min(_HIGHEST, value + 1))


def _how(step: int) -> str:
    return "above 1, by 1" if step < 0 else f"below {_HIGHEST}, by 1"


def card_edits(
    table: DraftSimulation, design: str, step: int, place: Place, genres: Sequence[str]
) -> Iterator[Edit]:
    """A few of its values, more of them, and all, each by 1: the furthest out first."""
    own = next(card for card in table.decks.talent if design_of(card.piece) == design)
    keys = {normalised(key): key for key in own.values}
    old = {genre: own.values[keys[normalised(genre)]] for genre in genres}
    movable = sorted(
        (g for g in genres if _stepped(old[g], step) != old[g]), key=lambda g: step * old[g]
    )
    for count in sorted({len(movable) * thirds // 3 for thirds in (1, 2, 3)} - {0}):
        chosen = movable[:count]
        values = {**own.values, **{keys[normalised(g)]: old[g] + step for g in chosen}}
        talent = tuple(
            card._replace(values=values) if design_of(card.piece) == design else card
            for card in table.decks.talent
        )
        words = f"{'lower' if step < 0 else 'raise'} its {listed(chosen)} by 1"
        yield Edit(words, place, table._replace(decks=table.decks._replace(talent=talent)))


def genre_edit(table: DraftSimulation, genre: str, step: int, place: Place) -> Edit:
    def change(card: Talent) -> Talent:
        values = {
            key: _stepped(value, step) if normalised(key) == normalised(genre) else value
            for key, value in card.values.items()
        }
        return card._replace(values=values)

    words = f"{'lower' if step < 0 else 'raise'} each {genre} value that is {_how(step)}"
    return Edit(words, place, _with_talent(table, change))


def event_edits(table: DraftSimulation, are_weak: bool, place: Place) -> Iterator[Edit]:
    old = table.decks.events
    new = tuple(
        card._replace(points=2 * card.points if are_weak else 1 if card.points > 0 else -1)
        for card in old
    )
    words = "double every event's Points" if are_weak else "make every event worth 1 or −1"
    if new != old:
        yield Edit(words, place, table._replace(decks=table.decks._replace(events=new)))
