"""The rules as saved games replay them. The names in quotes are stored, and must stay."""

from cardgen.games.hollywood_rehash.rules import moves
from cardgen.games.hollywood_rehash.rules.cards import Event, Script, Settings, Talent, Twist
from cardgen.games.hollywood_rehash.rules.film import Film
from cardgen.games.hollywood_rehash.rules.play import apply
from cardgen.games.hollywood_rehash.rules.state import State, new_game
from cardgen.play.codec import MoveCodec
from cardgen.play.rules import Rules, Setup

CODEC = MoveCodec(
    {
        "LayFaceUp": moves.LayFaceUp,
        "Begin": moves.Begin,
        "Deal": moves.Deal,
        "PileEmpty": moves.PileEmpty,
        "ForgetPool": moves.ForgetPool,
        "Pick": moves.Pick,
        "Leak": moves.Leak,
        "Announce": moves.Announce,
        "PlaceEvent": moves.PlaceEvent,
        "DiscardEvent": moves.DiscardEvent,
        "LayOut": moves.LayOut,
        "Show": moves.Show,
        "Withdraw": moves.Withdraw,
        "Reveal": moves.Reveal,
        "Toss": moves.Toss,
        "Draw": moves.Draw,
        "OutOfCards": moves.OutOfCards,
        "Talent": Talent,
        "Script": Script,
        "Twist": Twist,
        "Event": Event,
        "Film": Film,
    }
)


def _start(setup: Setup) -> State:
    return new_game(
        Settings(**setup["settings"]), setup["players"], setup["whole"], setup["track_pool"]
    )


RULES = Rules(_start, apply, CODEC)
