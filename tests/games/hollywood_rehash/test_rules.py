import random
from contextlib import suppress

import pytest

from cardgen.games.hollywood_rehash.rules import moves
from cardgen.games.hollywood_rehash.rules.cards import (
    ROLES,
    Event,
    Script,
    Settings,
    Talent,
    Twist,
    named_film,
)
from cardgen.games.hollywood_rehash.rules.ending import judge
from cardgen.games.hollywood_rehash.rules.film import Film, can_form_films, cast_sizes, faults
from cardgen.games.hollywood_rehash.rules.play import apply
from cardgen.games.hollywood_rehash.rules.state import Step, new_game
from cardgen.play.illegal import IllegalError

GENRES = "abcde"


def star(name, points=9, role="Actor"):
    values = dict.fromkeys(GENRES, 0) | {"a": points}
    return Talent(f"talent/{name}/1", name, name, role, values)


def script(name="s", genres="ab"):
    return Script(f"scripts/{name}/1", name, name, tuple(genres))


def twist(genre="c", copy=1):
    return Twist(f"twists/{genre}/{copy}", genre, genre)


def event(points, copy=1):
    return Event(f"events/{points}/{copy}", "E", "Event", points)


def film(*totals, events=()):
    talent = tuple(
        star(f"t{n}", points, "Actor" if n else "Director") for n, points in enumerate(totals)
    )
    return Film(script(), twist(), talent, tuple(map(event, events)))


def outcome(*studios, draws=()):
    films = [
        [film(*f) if isinstance(f, tuple) and not isinstance(f, Film) else f for f in studio]
        for studio in studios
    ]
    return judge("ABCDEF"[: len(studios)], films, draws)


HIGH, LOW, EVEN = (12, 12, 12, 12), (9, 9, 9, 9), (10, 10, 10, 10)


def test_nomination_is_above_the_bar_with_events_and_scales_with_the_cast():
    assert not film(14, 12, 12, 12).is_nominated(Settings())
    assert film(14, 12, 12, 12, events=[1]).is_nominated(Settings())
    assert [film(*cards).is_nominated(Settings()) for cards in ((13, 12, 12), (13, 13, 12))] == [
        False,
        True,
    ]
    assert film(1, 1, 1, 1, events=[-3, -2]).total == 0


def test_a_repeated_genre_counts_twice_where_allowed_but_never_for_a_named_film():
    cards = film(5, 5, 5, 5)._replace(twist=twist("a"))
    allowed = Settings(allow_repeated_genre=True)
    assert "may not repeat" in faults(cards.cards, Settings(), [3])[0].rule
    assert (faults(cards.cards, allowed, [3]), cards.total) == ([], 40)
    assert faults(cards._replace(script=named_film("Mine", "a", "b")).cards, allowed, [3])


def test_a_hand_that_cannot_form_three_films():
    scripts = [script(str(n), "ab") for n in range(5)]
    assert not can_form_films(scripts, [twist(g, n) for n, g in enumerate("aabcd")], Settings())
    assert can_form_films([*scripts[:2], script("x", "cd")], [twist(g) for g in "cda"], Settings())


def test_two_seasons_win_whatever_the_totals():
    assert outcome([EVEN, EVEN, (1, 1, 1, 1)], [LOW, LOW, HIGH]).winners == (0,)
    assert outcome([EVEN, EVEN, (1, 1, 1, 1)], [LOW, LOW, HIGH], [LOW, LOW, LOW]).winners == (0,)


def test_with_three_players_and_a_season_each_the_total_wins():
    result = outcome([HIGH, LOW, LOW], [LOW, HIGH, EVEN], [LOW, LOW, HIGH])
    assert (result.winners, result.reason) == (
        (1,),
        "Nobody took two seasons, and B has the highest total.",
    )


def test_a_tie_goes_to_the_best_card_then_the_second_best():
    result = outcome([(13, 9, 9, 9), HIGH, LOW], [(13, 10, 9, 8), LOW, HIGH])
    assert result.winners == (1,)
    assert result.contests[0].steps == (
        "A and B tie on 40.",
        "Best talent card: A 13, B 13.",
        "Second-best talent card: A 9, B 10.",
    )


def test_a_missing_card_compares_as_0():
    assert outcome(
        [film(10, 10, 10, events=[2]), HIGH, LOW], [(10, 10, 10, 2), LOW, HIGH]
    ).winners == (1,)


def test_a_dead_heat_is_drawn_for_until_it_breaks_and_changes_no_total():
    studios = [EVEN, HIGH, LOW], [EVEN, LOW, HIGH]
    draws = [
        moves.Toss(1),
        moves.Draw(1, star("w", 7)),
        moves.Draw(0, star("x", 7)),
        moves.Draw(1, star("y", 3)),
        moves.Draw(0, star("z", 4)),
    ]
    assert [outcome(*studios, draws=draws[:n]).waiting.drawer for n in range(5)] == [
        None,
        1,
        0,
        1,
        0,
    ]
    assert outcome(*studios, draws=draws).winners == (0,)


def test_a_tie_that_cannot_change_the_winner_calls_for_no_draw():
    result = outcome([EVEN, HIGH, HIGH], [EVEN, LOW, LOW])
    assert (result.winners, result.contests[0].settled_by) == ((0,), "no draw")
    assert outcome([EVEN, EVEN, HIGH], [EVEN, EVEN, LOW]).waiting.season == 0


def test_when_the_cards_run_out_nobody_takes_the_season_and_the_win_is_shared():
    result = outcome([EVEN, HIGH, LOW], [EVEN, LOW, HIGH], draws=[moves.OutOfCards()])
    assert (result.contests[0].winner, result.winners) == (None, (0, 1))


def test_tied_totals_compare_all_cards_then_draw_for_the_fall_film():
    third = [LOW, LOW, (9, 9, 9, 10)]
    assert outcome([HIGH, LOW, LOW], [LOW, (13, 12, 12, 11), LOW], third).winners == (1,)
    waiting = outcome([HIGH, LOW, LOW], [LOW, HIGH, LOW], third).waiting
    assert (waiting.title, waiting.season, waiting.players) == ("Totals", 2, (0, 1))


def begun(*face_up, players="AB", **settings):
    state = new_game(Settings(**settings), players)
    for move in (*face_up, moves.Begin(0)):
        state = apply(state, move)
    return state


def test_the_first_card_leaks_the_twist_and_the_second_announces_the_script():
    state = apply(begun(), moves.Pick(0, star("x"), 1))
    with pytest.raises(IllegalError, match="reveals its twist"):
        apply(state, moves.Pick(1, star("y"), 0))
    for move in (
        moves.Leak(twist("a")),
        moves.Pick(1, star("y"), 0),
        moves.Leak(twist("d")),
        moves.Pick(0, star("z"), 1),
    ):
        state = apply(state, move)
    with pytest.raises(IllegalError, match="Name Your Own Films"):
        apply(state, moves.Announce(named_film("Mine", "d", "e")))
    state = apply(state, moves.Announce(script(genres="ab")))
    assert state.step is Step.LEAK
    with pytest.raises(IllegalError, match="turn the next twist"):
        apply(state, moves.Leak(twist("b")))
    assert apply(state, moves.Leak(twist("c"))).studios[0][1].genres == ("a", "b", "c")


@pytest.mark.parametrize(("order", "pickers"), [("fixed", "120120120"), ("rotate", "120201012")])
def test_draft_order(order, pickers):
    state = apply(new_game(Settings(draft_order=order), "ABC"), moves.Begin(1))
    assert "".join(str(state._replace(picks=n).picker) for n in range(9)) == pickers


def test_events_are_placed_in_turn_on_the_right_side():
    face_up = [moves.LayFaceUp(p, s, script(f"{p}{s}")) for p, s in ((0, 0), (0, 2), (1, 1))]
    state = begun(*face_up)
    assert state.event_turns == (0, 1, 0)
    state = state._replace(studios=((film(*EVEN),) * 3,) * 2, picks=24, step=Step.EVENT)
    for move, rule in (
        (moves.PlaceEvent(0, event(1), 1, 0), "your own films"),
        (moves.PlaceEvent(0, event(-1), 0, 0), "opponent's film"),
        (moves.PlaceEvent(1, event(1), 1, 0), "A's turn"),
    ):
        with pytest.raises(IllegalError, match=rule):
            apply(state, move)
    assert apply(state, moves.PlaceEvent(0, event(-2), 1, 2)).studios[1][2].total == 38


def test_a_judged_studio_keeps_to_the_cast_split_and_shares_no_card():
    def studio(tag, *casts):
        return tuple(
            Film(
                script(f"{tag}{s}"),
                twist("c", f"{tag}{s}"),
                tuple(
                    star(f"{tag}{s}{n}", 9, "Actor" if n else "Director") for n in range(cast + 1)
                ),
            )
            for s, cast in enumerate(casts)
        )

    state = new_game(Settings(free_cast_size=True), "AB", whole=False)
    with pytest.raises(IllegalError, match="9 actors in all"):
        apply(state, moves.Show(0, studio("p", 3, 3, 2)))
    state = apply(state, moves.Show(0, studio("p", 5, 2, 2)))
    with pytest.raises(IllegalError, match="already in play"):
        apply(state, moves.Show(1, studio("p", 3, 3, 3)))
    with pytest.raises(IllegalError, match="B's studio has not been shown"):
        apply(state, moves.Reveal())
    assert not state.shows_talent_total(0, 0)


def any_move(state, rng, deck):
    """Usually of the kind that is due, and often against the rules."""
    player, season = rng.randrange(len(state.players)), rng.randrange(3)
    card = (
        rng.choice(state.pool) if state.pool and state.step is not Step.DEAL else rng.choice(deck)
    )
    number = rng.randrange(10**6)
    named = rng.random() < 0.2
    a_script = (
        named_film("Mine", *rng.sample(GENRES, 2))
        if named
        else script(number, rng.sample(GENRES, 2))
    )
    likely = player if rng.random() < 0.1 else state.picker
    by_step = {
        Step.SET_UP: [moves.LayFaceUp(player, season, a_script)] * 3 + [moves.Begin(player)],
        Step.DEAL: [moves.Deal(card)] * 30
        + [moves.PileEmpty(r) for r in ROLES if state.is_drafted],
        Step.PICK: [moves.Pick(likely, card, season)],
        Step.LEAK: [moves.Leak(twist(rng.choice(GENRES), number))],
        Step.ANNOUNCE: [moves.Announce(a_script)],
        Step.EVENT: [
            moves.PlaceEvent(
                player,
                event(rng.choice((-2, 1)), number),
                rng.randrange(len(state.players)),
                season,
            )
        ]
        * 5
        + [moves.DiscardEvent(player)],
        Step.TOSS: [moves.Toss(player)],
        Step.DRAW: [moves.Draw(player, card)] * 9 + [moves.OutOfCards()],
    }
    return rng.choice(by_step[state.step if rng.random() < 0.95 else rng.choice(list(by_step))])


@pytest.mark.parametrize("batch", range(4))
def test_random_games_end_legally(batch):
    rng, draws = random.Random(batch), 0
    for _ in range(300):
        best = rng.choice((1, 2, 5))
        deck = [
            Talent(
                f"talent/{n}/1", "", str(n), ROLES[n % 3], {g: rng.randint(1, best) for g in GENRES}
            )
            for n in range(180)
        ]
        flags = {
            name: rng.random() < 0.4
            for name, value in Settings()._asdict().items()
            if value is False
        }
        settings = Settings(
            draft_order=rng.choice(("fixed", "rotate")), pool_size=rng.randint(1, 4), **flags
        )
        state = new_game(
            settings,
            "ABCDEF"[: rng.choice((2, 2, 2, 3, 3, 4, 5, 6))],
            track_pool=rng.random() < 0.2,
        )
        for _ in range(20_000):
            with suppress(IllegalError):
                state = apply(state, any_move(state, rng, deck))
            if state.step is Step.OVER:
                break
            if not settings.score_as_finished and (not state.is_drafted or state.event_turns):
                assert not state.shows_talent_total(*state.latest)
        assert state.step is Step.OVER
        films = [each for studio in state.studios for each in studio]
        pieces = [card.piece for each in films for card in each.cards if card.piece]
        assert len(pieces) == len(set(pieces))
        assert all(faults(each.cards, settings, cast_sizes(settings)) == [] for each in films)
        assert all(sum(len(each.talent) for each in studio) == 12 for studio in state.studios)
        assert sum(len(each.events) for each in films) <= sum(each.is_face_up for each in films)
        for season, contest in enumerate(state.outcome.contests[:3]):
            totals = [studio[season].total for studio in state.studios]
            assert {totals[leader] for leader in contest.leaders} == {max(totals)}
        takers = [contest.winner for contest in state.outcome.contests[:3]]
        doubles = {p for p in takers if p is not None and takers.count(p) > 1}
        sums = [sum(each.total for each in studio) for studio in state.studios]
        if doubles:
            assert set(state.outcome.winners) == doubles
        elif len(sums) > 2:
            assert {sums[winner] for winner in state.outcome.winners} == {max(sums)}
        draws += bool(state.tie_breaks)
    assert draws > 10
