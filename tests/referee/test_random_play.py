"""Players make mistakes and correct them at random. The game is always as if entered cleanly."""

import json
from functools import reduce
from random import Random

import pytest

from cardgen.play.illegal import IllegalError
from cardgen.referee import game_file
from tests.referee.table import Desk, Table, photo
from tests.referee.test_copies import pool

SETUPS = {
    "sheet-scored": {"player": ["A", "B", "C"]},
    "hollywood-rehash": {"player": ["North", "South"], "way": "whole"},
    "reel-clues": {"team": ["Red", "Blue"], "members": ["", ""]},
}
DROPPED_QUIETLY = 3


def hand_tap(state, cards, chance):
    if chance.random() < 0.3:
        return {"do": "done"}
    card = chance.choice(cards["Cards"])
    is_typed = card.name in ("Fish", "Crown")
    return {"do": "add", **({"code": card.code} if is_typed else photo(card.code))}


def draft_tap(state, cards, chance):
    def code(deck):
        return chance.choice(cards[deck]).code

    target = 3 * state.picker + chance.randrange(3)
    return {
        "set-up": {"do": "begin", "first": chance.randrange(2)},
        "pick": {"do": "pick", "code": code("talent"), "target": target},
        "leak": {"do": "leak", "code": code("twists"), "genre": 1},
        "announce": {"do": "announce", "code": code("scripts")},
    }.get(state.step, {"do": "out-of-cards"})


def quiz_tap(state, cards, chance):
    ends = [{"do": "answer", "number": chance.randint(1, 5)}, {"do": "miss"}, {"do": "foul"}]
    ready = [{"do": "start"}, {"do": "draw", "code": chance.choice(cards["clues"]).code}]
    taps = {"choose": [{"do": "choose", "take": 3}], "ready": ready, "play": ends, "steal": ends}
    return chance.choice(taps.get(state.step, [{"do": "roll", "value": chance.randint(1, 6)}]))


TAPS = dict(zip(SETUPS, (hand_tap, draft_tap, quiz_tap), strict=True))


def essence(value):
    """Leaves out which copy a typed card was taken for."""
    if isinstance(value, str):
        return value.partition("/typed")[0]
    if isinstance(value, frozenset):
        return sorted(map(essence, value))
    return [essence(each) for each in value] if isinstance(value, tuple | list) else value


class WatchedTable(Table):
    """Its game is opened once after each request that may change it, and not for each look."""

    _opened_at = None

    @property
    def shown(self):
        if self._opened_at != (now := (self.path, self.desk.posts)):
            self._opened_at, self._shown = now, super().shown
        return self._shown


class Players:
    """`taps` is the true game as it now stands, and the two stacks hold its earlier forms."""

    def __init__(self, desk, rules, chance):
        self.desk, self.rules, self.chance = desk, rules, chance
        self.table = WatchedTable(desk, rules, **SETUPS[rules])
        self.game = desk.referee.games[rules]
        self.index = desk.host.index(self.game)
        self.cards, self.start = {}, self.table.state
        for card in self.index.known.values():
            self.cards.setdefault(card.deck, []).append(card)
        self.taps, self.done, self.undone = [], [], []

    @property
    def history(self):
        return self.table.shown["history"]

    def clean(self, taps):
        """Returns the state after as many of these as can be played, and their number."""
        state = self.start
        for number, fields in enumerate(taps):
            try:
                request = self.desk.request("", "POST", version=number, **fields)
                moves = self.game.pages.moves(request, state, self.index)
                state = reduce(self.game.rules.apply, moves, state)
            except IllegalError:
                return state, number
        return state, len(taps)

    def becomes(self, taps):
        state, played = self.clean(taps)
        is_over = self.game.pages.summary(state).result and not self.history.waiting
        displaced = self.undone if len(self.undone) > DROPPED_QUIETLY else None
        self.done.append((self.taps, displaced))
        self.taps, self.undone = taps[:played] if is_over else taps, []

    def tap_at(self, index):
        return TAPS[self.rules](self.clean(self.taps[:index])[0], self.cards, self.chance)

    def pick(self):
        index = self.chance.randrange(self.history.position)
        return index, self.history.turns[index].id

    def play(self):
        for _ in range(self.chance.randint(1, 12)):
            fields = TAPS[self.rules](self.table.state, self.cards, self.chance)
            if not self.table.attempt(**fields):
                self.becomes([*self.taps, fields])

    def make_another_move(self):
        (index, turn), how = self.pick(), self.chance.choice(["instead", "before"])
        self.table.tap(how, "/correct", turn=turn)
        assert "Leave it as it was" in self.table.page
        if self.table.attempt(**(fields := self.tap_at(index))):
            self.table.tap(*self.chance.choice([("go-on", "/correct"), ("undo",)]), turn=turn)
        else:
            self.becomes([*self.taps[:index], fields, *self.taps[index + (how == "instead") :]])

    def replace_a_card(self):
        index, turn = self.pick()
        [entry] = (each for each in self.table.shown["entries"] if each.turn == turn)
        for card in entry.cards:
            new = self.chance.choice(self.cards[card.piece.partition("/")[0]])
            if self.rules == "sheet-scored" and new.name not in ("Fish", "Crown"):
                continue
            if not self.table.attempt("/correct", turn=turn, piece=card.piece, code=new.code):
                fields = {**self.taps[index], "code": new.code}
                fields.pop("sightings", None)
                self.becomes([*self.taps[:index], fields, *self.taps[index + 1 :]])
                assert self.history.message.startswith("Replaced")

    def remove_a_move(self):
        index, turn = self.pick()
        self.table.tap("drop", "/correct", turn=turn)
        self.becomes([*self.taps[:index], *self.taps[index + 1 :]])

    def mend(self):
        history = self.history
        index, turn = history.position, history.waiting[0].id
        do = "accept" if history.stop.is_legal else self.chance.choice(["drop", "drop-rest"])
        self.table.tap(do, "/correct", turn=turn)
        rest = {"accept": self.taps[index:], "drop": self.taps[index + 1 :], "drop-rest": []}
        self.becomes([*self.taps[:index], *rest[do]])

    def undo(self):
        for _ in range(min(len(self.done), self.chance.choice([1, 1, 2, 5]))):
            self.table.tap("undo")
            taps, displaced = self.done.pop()
            self.undone = displaced or [*self.undone, (self.taps, displaced)]
            self.taps = taps
            assert self.history.message.startswith("Took back: ")

    def redo(self):
        if self.undone:
            self.table.tap("redo")
            taps, displaced = self.undone.pop()
            self.done.append((self.taps, displaced))
            self.taps = taps

    def send_it_to_another_phone(self):
        saved = self.table.shown["game"]
        sent = saved._replace(id=f"{self.chance.getrandbits(48):012x}")
        assert self.desk.post("/games", file=json.dumps(game_file.stored(sent))) == ""
        self.table.path = f"/games/{sent.id}"

    def step(self):
        history, steps = self.history, [self.undo, self.redo, self.send_it_to_another_phone]
        if history.stop:
            steps += [self.mend] * 6
        else:
            steps += [self.play] * 4
            if history.position:
                steps += [self.make_another_move, self.replace_a_card, self.remove_a_move]
        self.chance.choice(steps)()

    def verify(self):
        history, page = self.history, self.table.page
        state, played = self.clean(self.taps[: history.position + 1])
        if history.stop and history.stop.is_legal:
            state, played = self.clean(self.taps[: history.position])
        assert (played, len(self.taps)) == (history.position, len(history.turns))
        assert essence(history.state) == essence(state)
        assert ("no longer works" in page) == (played < len(self.taps))
        assert (" Undo<" in page, " Redo<" in page) == (bool(self.done), bool(self.undone))


@pytest.mark.parametrize("rules", SETUPS)
def test_the_game_is_always_as_if_it_had_been_entered_cleanly(rules):
    if rules == "sheet-scored":
        pool()
    desk = Desk()
    for seed in range(3):
        players = Players(desk, rules, Random(seed))
        for _ in range(40):
            players.step()
            players.verify()
