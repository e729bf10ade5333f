import pytest

from cardgen.games.hollywood_rehash.rules import moves
from cardgen.games.hollywood_rehash.rules.cards import Settings, played_card
from cardgen.games.hollywood_rehash.rules.play import apply
from cardgen.games.hollywood_rehash.rules.state import new_game


@pytest.mark.parametrize(
    ("order", "turns"),
    [
        ({}, (1, 2, 0, 1, 2, 0)),
        ({"event_order": "backward"}, (0, 2, 1, 0, 2, 1)),
        ({"event_order": "snake"}, (0, 2, 1, 1, 2, 0)),
    ],
)
def test_events_are_placed_in_the_order_that_is_set(order, turns):
    state = new_game(Settings(**order), ["North", "East", "South"])
    for number in range(6):
        play = {"title": f"Film {number}", "genres": ["War", "Drama"]}
        script = played_card("scripts", str(number), 1, "", play)
        state = apply(state, moves.LayFaceUp(*divmod(number, 2), script))
    assert apply(state, moves.Begin(1)).event_turns == turns
