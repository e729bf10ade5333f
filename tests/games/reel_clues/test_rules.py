import random
from collections import Counter

import pytest

from cardgen.games.reel_clues.rules import moves
from cardgen.games.reel_clues.rules.play import apply
from cardgen.games.reel_clues.rules.state import MOVIE, Clue, Settings, Step, Team, new_game
from cardgen.play.illegal import IllegalError

DECK = [kind for kind, count in MOVIE.items() for _ in range(4 * count)]
CARD = Clue(
    "clues/c1/1",
    "C1",
    ("a", "b", "c", "d", "Ghost"),
    ("Alien", "Ghost", "Gladiator"),
    "Ridley Scott",
)
TEAMS = [Team("A", ("one", "two")), Team("B"), Team("C")]


def play(state, *played):
    for move in played:
        state = apply(state, move)
    return state


def ready(take, clue_count=50, **settings):
    """Three teams; A has won the roll-off and landed on this Take."""
    state = new_game(Settings(**settings), TEAMS, range(6), DECK, clue_count)
    return play(state, *map(moves.Roll, (6, 1, 1, take or 6)))


def timed(take, *before):
    return play(ready(take), *before, moves.StartTimer(100))


def chips(state):
    return [team.chips for team in state.teams]


def test_the_highest_roll_starts_and_ties_roll_again():
    state = play(new_game(Settings(), TEAMS, range(6), DECK, 9), *map(moves.Roll, (2, 5, 5)))
    assert (state.step, state.contenders) == (Step.ROLL_OFF, (1, 2))
    assert play(state, moves.Roll(1), moves.Roll(3)).turn == 2


@pytest.mark.parametrize(
    ("take", "number", "won"), [(1, 1, 5), (1, 5, 1), (2, 4, 4), (3, 0, 3), (4, 0, 3), (5, 0, 3)]
)
def test_chips_for_each_take(take, number, won):
    state = apply(timed(take), moves.Answer(160, number))
    assert (chips(state), state.turn, state.teams[0].reader) == ([won, 0, 0], 1, "two")


def test_the_next_team_steals_one_chip_within_its_seconds():
    state = apply(timed(3), moves.Miss(130))
    assert chips(apply(state, moves.Answer(140))) == [0, 1, 0]
    with pytest.raises(IllegalError, match="before the timer ends"):
        apply(state, moves.Answer(140.5))


def test_take_2_and_a_foul_have_no_steal():
    assert apply(timed(2), moves.Miss(160)).step is Step.ROLL
    fouled = apply(timed(3), moves.Foul())
    assert (fouled.step, chips(fouled)) == (Step.ROLL, [0, 0, 0])


def test_the_second_chance():
    assert chips(apply(timed(4, moves.SecondChance()), moves.Answer(110))) == [1, 0, 0]
    for state, rule in (
        (ready(3), "Only Take 4"),
        (timed(4), "before the timer"),
        (apply(ready(4), moves.SecondChance()), "one second chance"),
    ):
        with pytest.raises(IllegalError, match=rule):
            apply(state, moves.SecondChance())


def test_take_5_is_judged_and_a_steal_needs_the_link():
    state = timed(5, moves.DrawClue(CARD))
    assert chips(apply(state, moves.Guess(110, "Ghost"))) == [3, 0, 0]
    state = apply(state, moves.Guess(110, "Alien"))
    assert chips(apply(state, moves.Guess(115, "Ghost"))) == [0, 0, 0]
    assert chips(apply(state, moves.Guess(115, "Ghost", named_link=True))) == [0, 1, 0]


def test_start_picks_a_take_before_the_card_is_drawn():
    with pytest.raises(IllegalError, match="picks its Take"):
        apply(ready(0), moves.DrawClue(CARD))
    assert apply(ready(0), moves.Choose(2)).round.take == 2


def test_a_used_card_is_noticed_until_the_deck_has_run_out():
    turn = [moves.DrawClue(CARD), moves.StartTimer(0), moves.Answer(1), moves.Roll(3)]
    with pytest.raises(IllegalError, match="already been used"):
        play(ready(3), *turn, moves.DrawClue(CARD))
    assert play(ready(3, clue_count=1), *turn, moves.DrawClue(CARD)).round.card == CARD


def test_the_readers_team_trades_first():
    state = timed(3)
    state = apply(
        state._replace(teams=tuple(t._replace(chips=5) for t in state.teams)), moves.Answer(101)
    )
    with pytest.raises(IllegalError, match="A trades first"):
        apply(state, moves.Trade(2, "Actor"))
    state = play(state, moves.Trade(0, "Actor"), moves.KeepChips(1), moves.Trade(2, "Location"))
    assert chips(state) == [3, 5, 0]
    with pytest.raises(IllegalError, match="costs 5 chips"):
        apply(state, moves.Trade(0, "Actor"))


def test_spares_become_the_new_deck():
    state = apply(timed(1), moves.Answer(101, 1))
    hoarder = state.teams[0]._replace(cards=("Director",) * 3)
    state = apply(
        state._replace(teams=(hoarder, *state.teams[1:]), deck=("Actor",)), moves.Trade(0, "Actor")
    )
    assert (state.teams[0].cards, state.deck, state.must_reshuffle) == (
        ("Actor", "Director"),
        ("Director",) * 2,
        True,
    )


def any_move(state, rng):
    at, team = state.deadline + rng.choice((-5, -5, 0, 1)), rng.randrange(len(state.teams))
    answers = [moves.Answer(at, rng.randint(0, 6))] * 5 + [
        moves.Miss(at),
        moves.Foul(),
        moves.Guess(at, "Ghost"),
    ]
    by_step = {
        Step.ROLL_OFF: [moves.Roll(rng.randint(0, 7))],
        Step.ROLL: [
            moves.Roll(rng.randint(1, 6)),
            moves.KeepChips(team),
            *[moves.Trade(team, rng.choice(DECK))] * 4,
        ],
        Step.CHOOSE: [moves.Choose(rng.randint(0, 6))],
        Step.READY: [moves.StartTimer(at)] * 4
        + [moves.SecondChance(), moves.DrawClue(CARD), moves.ReuseClues()],
        Step.PLAY: answers,
        Step.STEAL: answers,
    }
    return rng.choice(by_step[state.step if rng.random() < 0.95 else rng.choice(list(by_step))])


@pytest.mark.parametrize("batch", range(4))
def test_random_games_keep_their_chips_and_cards(batch):
    rng, reshuffles = random.Random(batch), 0
    for _ in range(300):
        teams, price = [Team(name) for name in "ABCD"[: rng.randint(2, 4)]], rng.randint(1, 3)
        deck = [kind for kind, count in MOVIE.items() for _ in range(len(teams) * count)] + [
            "Director"
        ] * rng.randrange(4)
        state, spent = (
            new_game(
                Settings(chips_per_card=price), teams, [0, *rng.choices(range(1, 6), k=9)], deck, 20
            ),
            0,
        )
        while state.step is not Step.OVER:
            move = any_move(state, rng)
            try:
                state = apply(state, move)
            except IllegalError:
                continue
            if isinstance(move, moves.Trade):
                spent += price
                assert Counter(
                    state.deck + sum((team.cards for team in state.teams), ())
                ) == Counter(deck)
                assert (state.winner is not None) == any(not team.needs for team in state.teams)
            assert min(chips(state)) >= 0
        assert sum(chips(state)) + spent == sum(each.chips for each in state.history)
        order = [each.team for each in state.history if each.result != "given up"]
        assert order == [(order[0] + n) % len(teams) for n in range(len(order))]
        assert not any(each.take == 2 and each.result == "stolen" for each in state.history)
        reshuffles += state.reshuffles
    assert reshuffles
