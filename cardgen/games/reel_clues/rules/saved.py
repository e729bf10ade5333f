"""The rules as saved games replay them. The names in quotes are stored, and must stay."""

from cardgen.games.reel_clues.rules import moves
from cardgen.games.reel_clues.rules.play import apply
from cardgen.games.reel_clues.rules.state import Clue, Settings, State, Team, new_game
from cardgen.play.codec import MoveCodec
from cardgen.play.rules import Rules, Setup

CODEC = MoveCodec(
    {
        "Roll": moves.Roll,
        "Choose": moves.Choose,
        "DrawClue": moves.DrawClue,
        "ReuseClues": moves.ReuseClues,
        "SecondChance": moves.SecondChance,
        "StartTimer": moves.StartTimer,
        "Answer": moves.Answer,
        "Guess": moves.Guess,
        "Miss": moves.Miss,
        "Foul": moves.Foul,
        "Trade": moves.Trade,
        "KeepChips": moves.KeepChips,
        "Clue": Clue,
    }
)


def _start(setup: Setup) -> State:
    teams = [Team(name, tuple(members), piece) for name, members, piece in setup["teams"]]
    return new_game(
        Settings(**setup["settings"]), teams, setup["board"], setup["deck"], setup["clue_count"]
    )


RULES = Rules(_start, apply, CODEC)
