"""The edits that are tried on a workbook's faults."""

from collections.abc import Callable, Iterator

from cardgen.balance.trials import Edit
from cardgen.decks.model import GameData
from cardgen.games.hollywood_rehash.bots.simulation import DraftSimulation
from cardgen.games.hollywood_rehash.rules.cards import BEST_VALUE, Talent
from cardgen.names import normalised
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


def card_edit(table: DraftSimulation, design: str, step: int, place: Place) -> Edit:
    def change(card: Talent) -> Talent:
        values = {genre: _stepped(value, step) for genre, value in card.values.items()}
        return card._replace(values=values) if card.piece.rpartition("/")[0] == design else card

    words = f"{'lower' if step < 0 else 'raise'} each of its values that is {_how(step)}"
    return Edit(words, place, _with_talent(table, change))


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
