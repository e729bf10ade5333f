"""The referee without a server: requests in, views out."""

from pathlib import Path
from random import Random

from cardgen.project.card_index import ProjectCards
from cardgen.project.folder import Folder
from cardgen.record.attachment import read_printing
from cardgen.referee.laptop.host import LaptopHost
from cardgen.referee.request import Request
from cardgen.referee.router import Referee
from cardgen.referee.views import Page, Redirect
from cardgen.registry import installed_games
from tests.support import cardgen


def ask(referee, path, now=0.0, **fields):
    given = {name: value if type(value) is list else [str(value)] for name, value in fields.items()}
    return referee.answer(Request("POST" if fields else "GET", path, given, now, Random(4), "a"))


def test_chance_and_time_come_with_the_request():
    referee = Referee(LaptopHost(ProjectCards(Folder(Path.cwd()))), installed_games())
    game = ask(referee, "/new/reel-clues", nonce="0" * 12, team=["Red", "Blue"], members=["", ""])
    assert game == Redirect("/games/000000000000")
    for version, value in enumerate((6, 1, "")):
        assert ask(referee, game.path, version=version, do="roll", value=value) == game
    assert ask(referee, game.path, now=1000.0, version=3, do="start") == game
    state = ask(referee, game.path).variables["state"]
    assert (state.round.roll, state.deadline) == (Random(4).choice(range(1, 7)), 1060.0)


def test_the_first_page_suits_the_projects_games():
    def first_page():
        return ask(Referee(LaptopHost(ProjectCards(Folder(Path.cwd()))), installed_games()), "/")

    assert first_page().template == "hollywood-rehash/score.html"
    cardgen("init", ".", "--game", "reel-clues")
    assert first_page().template == "games.html"
    assert [link.label for link in first_page().variables["links"]] == ["Games", "Notes"]


def test_a_page_that_is_not_there():
    referee = Referee(LaptopHost(ProjectCards(Folder(Path.cwd()))), installed_games())
    for path in ("/nothing", "/games/1", "/games/1/studios/0", "/new/chess", "/score/reel-clues"):
        view = ask(referee, path)
        assert (type(view), view.status) == (Page, 404)


def test_a_games_own_edges_are_those_of_its_printed_cards(built):
    for name in ("hollywood-rehash", "reel-clues"):
        game = installed_games()[name]
        printed = read_printing(built / name / "kit.pdf").decks
        assert {deck.name: deck.edges for deck in game.decks} == {
            deck: each.edges for deck, each in printed.items() if deck != "box"
        }


def test_a_bug_in_a_replay_is_logged_as_ours(monkeypatch, caplog):
    referee = Referee(LaptopHost(ProjectCards(Folder(Path.cwd()))), installed_games())
    game = ask(referee, "/new/reel-clues", nonce="0" * 12, team=["Red", "Blue"], members=["", ""])
    monkeypatch.setattr("cardgen.referee.replay.History", lambda *_: {}["a bug"])
    assert "fault in cardgen" in ask(referee, game.path).variables["refusal"]
    assert [each.exc_info[0] for each in caplog.records] == [KeyError]
