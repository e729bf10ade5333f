"""Moves in words. They give no answer away."""

from cardgen.games.reel_clues.rules import moves
from cardgen.games.reel_clues.rules.state import LIGHTNING, State, Step
from cardgen.names import counted


def describe(state: State, move: moves.Move) -> str:
    team = state.teams[state.stealer if state.step == Step.STEAL else state.turn].name
    match move:
        case moves.Roll(value):
            return f"{team} rolled {value}"
        case moves.Choose(take):
            return f"{team} chose Take {take}"
        case moves.DrawClue(card):
            return f"The Reader drew card {card.label}"
        case moves.ReuseClues():
            return "The clue cards were used again"
        case moves.SecondChance():
            return f"{team} took the second chance"
        case moves.StartTimer():
            return "The timer started"
        case moves.Answer(_, number) if state.round and state.round.take == LIGHTNING:
            return f"{team} got {counted(number, 'answer')}"
        case moves.Answer(_, number) if number and state.step != Step.STEAL:
            return f"{team} answered rightly, on clue {number}"
        case moves.Answer():
            return f"{team} {'stole it' if state.step == Step.STEAL else 'answered rightly'}"
        case moves.Guess(_, title, _):
            return f"{team} called {title} the odd one"
        case moves.Miss():
            return f"{team} missed"
        case moves.Foul():
            return "The Reader fouled"
        case moves.Trade(trader, kind, _):
            article = "an" if kind == "Actor" else "a"
            return f"{state.teams[trader].name} bought {article} {kind.lower()}"
        case moves.KeepChips(trader):
            return f"{state.teams[trader].name} kept its chips"
