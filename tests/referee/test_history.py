"""Any move can be corrected in its place, and each correction undone and redone."""

import json
from pathlib import Path

import pytest

from cardgen.referee import game_file
from tests.referee.table import Desk, Table, photo, rows
from tests.support import OZ, RIVAL, SPIES, WANDA, Book, cardgen, write

OURS = (WANDA, OZ, SPIES)


@pytest.fixture
def desk():
    return Desk()


@pytest.fixture
def draft(desk):
    table = Table(desk, "hollywood-rehash", player=["North", "South"], way="whole")
    table.tap("begin", first=0)
    for season, films in enumerate(zip(OURS, RIVAL, strict=True)):
        for place in range(2, 6):
            for player, film in enumerate(films):
                table.tap("pick", code=table.codes[film[place]][0], target=3 * player + season)
                if place < 4:
                    code = table.codes[film[3 - place]][0]
                    table.tap("leak" if place == 2 else "announce", code=code, genre=1)
    return table


def lay_out(table, player, films):
    page = f"/studios/{player}"
    for film in films:
        table.tap("add", page, **photo(*(table.codes[name][0] for name in (film[0], *film[2:]))))
    for season, film in enumerate(films):
        table.tap("add", page, code=table.codes[film[1]][0], to=season)
    return page


def test_a_correction_is_undone_and_redone_and_says_so(draft):
    whole = draft.state
    draft.replace("Sandra Bullock", "Tom Hanks")
    corrected = draft.state
    draft.tap("undo")
    assert draft.state == whole and "Took back: Replaced Sandra Bullock with Tom" in draft.page
    draft.tap("redo")
    assert draft.state == corrected != whole and "Put back: Replaced Sandra" in draft.page


def test_a_move_after_a_correction_is_undone_with_no_false_alarm(desk):
    table = Table(desk, "hollywood-rehash", player=["North", "South"], way="whole")
    table.tap("begin", first=0)
    table.tap("pick", code=table.codes["Tom Hanks"][0], target=0)
    table.replace("Tom Hanks", "Al Pacino")
    table.tap("leak", code=table.codes["War"][0])
    table.tap("undo")
    assert "no longer works" not in table.page and "Took back: The twist" in table.page
    assert "Redo" in table.page


def test_a_stopped_move_is_mended_and_the_rest_follow(draft):
    draft.replace(WANDA[2], RIVAL[1][2])
    assert "no longer works" in draft.page and not draft.shown["result"]
    draft.tap("pick", code=draft.codes["Ang Lee"][0], target=5)
    assert "Played now, it would mean: The twist of South’s fall film" in draft.page
    draft.tap("undo")
    draft.replace(RIVAL[1][2], WANDA[2])
    assert draft.shown["result"] and "no longer works" not in draft.page


def test_a_wrong_season_is_changed_in_its_place(desk):
    table = Table(desk, "hollywood-rehash", player=["North", "South"], way="whole")
    table.tap("begin", first=0)
    for name, target in (("Tom Hanks", 0), ("Al Pacino", 3)):
        table.tap("pick", code=table.codes[name][0], target=target)
        table.tap("leak", code=table.codes["War"][0], genre=1)
    table.correct("Tom Hanks", "instead")
    assert "Changing a move" in table.page and "North picks" in table.page
    table.tap("pick", code=table.codes["Tom Hanks"][0], target=1)
    table.tap("accept", "/correct", turn=table.shown["waiting"].turn)
    cards = [[len(film.cards) for film in studio] for studio in table.state.studios]
    assert cards == [[0, 2, 0], [2, 0, 0]]


def test_only_the_latest_confirmation_of_a_studio_offers_its_cards(desk):
    table = Table(desk, "hollywood-rehash", player=["North", "South"])
    page = lay_out(table, 0, OURS)
    table.tap("confirm", page)
    table.tap("swap", page, season=0, to=1)
    table.tap("confirm", page)
    first, second = table.shown["entries"]
    assert (first.cards, len(second.cards)) == ([], 18)
    fields = {"turn": first.turn, "piece": second.cards[2].piece, "code": table.codes["Ang Lee"][0]}
    assert "no longer counts" in table.attempt("/correct", **fields)


def test_a_later_studio_follows_when_the_one_before_it_is_mended(desk):
    table = Table(desk, "hollywood-rehash", player=["A", "B", "C"])
    index = desk.host.index(desk.referee.games["hollywood-rehash"])
    used = {name for film in (*OURS, *RIVAL) for name in film}
    free = [card for card in index.known.values() if card.name not in used]
    actors = [card.name for card in free if card.play.get("role") == "Actor"]
    directors = [card.name for card in free if card.play.get("role") == "Director"]
    scripts = [c.name for c in free if c.deck == "scripts" and "War" not in c.play["genres"]]
    third = [[scripts[n], "War", directors[n], *actors[3 * n : 3 * n + 3]] for n in range(3)]
    for player, films in enumerate((OURS, RIVAL, third)):
        table.tap("confirm", lay_out(table, player, films))
    table.replace(WANDA[3], RIVAL[0][3])
    assert "B’s studio was confirmed.</b>" in table.page
    cards = desk.ask(f"{table.path}/studios/1").variables["shown"].cards
    table.tap("remove", "/studios/1", card=[card.name for card in cards].index(RIVAL[0][3]))
    table.tap("add", "/studios/1", code=table.codes[WANDA[3]][0])
    table.tap("confirm", "/studios/1")
    assert all(studio[0].talent for studio in table.state.studios)
    assert table.shown["waiting"] is None


def test_a_twist_that_was_named_by_its_genre_is_the_one_in_a_later_photo(desk):
    table = Table(desk, "hollywood-rehash", player=["North", "South"])
    page = lay_out(table, 0, OURS)
    table.tap("add", page, **photo(*(table.codes[name][-1] for name in WANDA)))
    assert len(desk.ask(table.path + page).variables["shown"].cards) == 18


def test_more_negative_events_than_the_opponents_had_are_refused(desk):
    table = Table(desk, "hollywood-rehash", player=["North", ""])
    page = lay_out(table, 0, OURS)
    known = desk.host.index(desk.referee.games["hollywood-rehash"]).known.values()
    bad = [card.code for card in known if card.play.get("points", 0) < 0][:4]
    table.tap("add", page, **photo(*(table.codes[name][0] for name in WANDA), *bad))
    assert "only 3 negative events" in table.attempt(page, do="confirm")
    assert table.state.players == ("North", "Player 2")


def test_a_file_of_format_1_opens_with_its_moves_and_its_redo(desk, draft):
    saved = draft.shown["game"]
    turns = [entry.text for entry in saved.log]
    old = {"cardgen game": 1, **saved._asdict(), "id": "f" * 12, "moved": 2000}
    old |= {"turns": turns[:-2], "undone": turns[-2:]}
    del old["log"]
    assert desk.post("/games", file=json.dumps(old)) == ""
    whole, draft.path = draft.state, "/games/" + "f" * 12
    assert "Took back: North picked" in draft.page
    draft.tap("redo")
    draft.tap("redo")
    assert draft.state == whole


def test_the_report_counts_a_corrected_game_once_and_to_its_last_move(desk, draft):
    desk.now += 900
    older = json.dumps(game_file.stored(draft.shown["game"]))
    draft.replace("Sandra Bullock", "Tom Hanks")
    assert desk.post("/games", file=older) == ""
    removed = Table(desk, "hollywood-rehash")
    desk.post(f"{removed.path}/answers", nonce="a" * 12, fun="Very")
    desk.post(f"{removed.path}/remove")
    [edition] = cardgen("playtests", "--games", 0, "--json").json["editions"]
    assert (edition["games"], edition["minutes"], edition["answers"]) == (1, 0, {})


def test_notes_are_changed_and_removed_in_the_report_too(desk, draft):
    def notes():
        editions = cardgen("playtests", "--games", 0, "--json").json["editions"]
        return [(note["thumb"], note["text"]) for each in editions for note in each["notes"]]

    card = {"rules": "hollywood-rehash", "code": draft.codes["Tom Hanks"][0]}
    desk.post("/notes", nonce="b" * 12, thumb="up", **card)
    desk.post(f"{draft.path}/notes", nonce="c" * 12, text="Slow")
    write("sent.txt", desk.ask("/playtest").text)
    cardgen("playtests", "sent.txt", "--games", 0)
    desk.now += 5
    desk.post("/notes", note="b" * 12, text="Too good")
    desk.post(f"{draft.path}/notes", written="1000.0", text="Quick")
    assert notes() == [(None, "Quick"), (None, "Too good")]
    assert "Too good" in desk.html("/notes", note="b" * 12)
    desk.now += 5
    desk.post("/notes", note="b" * 12, remove="")
    desk.post(f"{draft.path}/notes", written="1000.0", remove="")
    assert notes() == []


def test_the_wrong_studio_is_replaced_by_the_right_one_in_one_tap(desk):
    table, page = Table(desk, "hollywood-rehash"), "/studios/0"
    for films in (RIVAL, OURS):
        table.tap(
            "add",
            page,
            **rows(*([table.codes[n][films is OURS and n == f[1]] for n in f] for f in films)),
        )
    assert "Was that another studio?" in desk.html(table.path + page)
    table.tap("keep-new", page)
    table.tap("confirm", page)
    assert table.state.studios[0][0].script.name == WANDA[0]


def test_a_pool_photo_with_too_many_cards_gets_one_true_message(desk):
    table = Table(desk, "hollywood-rehash", way="whole", track_pool="on")
    table.tap("begin", first=0)
    known = desk.host.index(desk.referee.games["hollywood-rehash"]).known.values()
    actors = [card.code for card in known if card.play.get("role") == "Actor"][:7]
    refusal = table.attempt(do="deal", **photo(*actors))
    assert refusal == "That has 7 new actor cards, and the pool has room for 6."


def test_the_report_has_an_unfinished_games_clues_but_no_voided_card(desk):
    table = Table(desk, "reel-clues", team=["Red", "Blue"], members=["", ""])
    known = desk.host.index(desk.referee.games["reel-clues"]).known.values()
    clues = [card for card in known if card.deck == "clues"]
    for value in (6, 1):
        table.tap("roll", value=value)
    for clue, ending in zip(clues, ("foul", "answer"), strict=False):
        table.tap("roll", value=3)
        table.tap("draw", code=clue.code)
        table.tap("start")
        table.tap(ending, number=1)
    [edition] = cardgen("playtests", "--games", 0, "--json").json["editions"]
    assert [(card["name"], card["result"]) for card in edition["cards"]] == [(clues[1].label, 1)]


def test_a_toss_goes_with_the_tie_that_a_correction_removes():
    book = Book()
    for row in book["Talent"].iter_rows(min_row=2, min_col=2):
        for cell in row[3:]:
            cell.value = 4 if row[0].value in ("Tom Hanks", "Tom Cruise") else 3
    book.save()
    table = Table(Desk(), "hollywood-rehash", player=["North", "South"])
    for player, films in enumerate((OURS, RIVAL)):
        table.tap("confirm", lay_out(table, player, films))
    table.replace(OZ[3], "Tom Hanks")
    table.tap("reveal")
    table.tap("toss", first=1)
    table.replace(WANDA[3], "Tom Cruise")
    assert (table.shown["result"], table.shown["waiting"]) == ("North won", None)
    assert "was dropped: South won the toss for spring" in table.page
    table.tap("undo")
    assert table.state.step == "draw"


def test_a_game_that_is_removed_and_put_back_counts_as_the_latest_file_says(desk, draft):
    for number, fields in enumerate(({"back": ""}, {}, {"back": ""})):
        desk.now += 5
        desk.post(f"{draft.path}/remove", **fields)
        write(f"{number}.txt", desk.ask("/playtest").text)
    Path(".cardgen/referee.sqlite").unlink()
    reports = [cardgen("playtests", f"{n}.txt", "--games", 0, "--json").json for n in range(3)]
    assert [len(report.get("editions", ())) for report in reports] == [1, 0, 1]


def test_a_forgotten_event_counts_whichever_way_it_is_added(desk):
    table = Table(desk, "hollywood-rehash", player=["North", "South"])
    for player, films in enumerate((OURS, RIVAL)):
        table.tap("confirm", lay_out(table, player, films))
    table.tap("reveal")
    whole = table.state
    table.correct("North’s studio", "before")
    assert "The 2 moves after it" in table.page
    table.tap("undo")
    assert table.state == whole
    table.correct("North’s studio", "before")
    seen = (table.codes[name][0] for name in (*WANDA, "Festival Ovation"))
    table.tap("add", "/studios/0", **photo(*seen))
    table.tap("confirm", "/studios/0")
    assert table.state.studios[0][0].total == whole.studios[0][0].total + 2
    assert table.shown["result"]


def test_two_players_studios_are_swapped(desk):
    table = Table(desk, "hollywood-rehash", player=["North", "South"])
    for player, films in enumerate((RIVAL, OURS)):
        table.tap("confirm", lay_out(table, player, films))
    table.tap("reveal")
    assert "Change a studio" in table.page
    table.correct("North’s studio", "instead")
    assert "swap studios" not in desk.html(f"{table.path}/studios/0")
    table.tap("undo")
    table.correct("The envelope", "before")
    table.tap("exchange", "/studios/0", player=1)
    for player in range(2):
        table.tap("confirm", f"/studios/{player}")
    assert [studio[0].script.name for studio in table.state.studios] == [WANDA[0], RIVAL[0][0]]
    assert table.shown["result"]


def test_a_remakes_title_is_there_when_its_move_is_made_again(desk):
    table = Table(desk, "hollywood-rehash", way="whole")
    table.tap("begin", first=0)
    for place in (2, 3):
        for player, film in enumerate((WANDA, OZ)):
            table.tap("pick", code=table.codes[film[place]][0], target=3 * player)
            do = "leak" if place == 2 else "announce"
            table.tap(do, code=table.codes[film[3 - place]][0], title="Once More")
    table.correct(WANDA[0], "instead")
    assert 'value="Once More"' in table.page


def test_the_film_that_was_added_last_is_scored_on_top(desk):
    codes = desk.codes("hollywood-rehash")
    for film in (WANDA, OZ):
        desk.post("/", do="add", **photo(*(codes[name][0] for name in film)))
    page = desk.html("/")
    assert page.index(OZ[0]) < page.index(WANDA[0])


def test_notes_open_on_the_game_that_was_started_last(desk):
    Table(desk, "reel-clues", team=["Red", "Blue"], members=["", ""])
    assert desk.ask("/notes").variables["rules"] == "reel-clues"
