"""A game's decks laid out and checked: everything that a print needs, short of paper."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from cardgen.codes import canonical, short_hash
from cardgen.games.model import Card, Deck, Game, Part
from cardgen.games.plans import Plan
from cardgen.layout.engine import Design, Engine, LaidOut
from cardgen.layout.shapes import Face
from cardgen.problems import NOWHERE, Problem, distinct, errors, has_errors, raise_first, warning
from cardgen.project.progress import Progress, unseen
from cardgen.record.printing import PrintedCard, PrintedDeck
from cardgen.sandbox.environment import OVER_BUDGET

_EDITION_LENGTH = 6
_STAND_IN_EDITION = "W" * _EDITION_LENGTH


@dataclass(frozen=True, slots=True)
class Proof:
    card: Card
    part: Part
    front: Face
    back: Face | None
    printed: PrintedCard
    problems: list[Problem]
    shows_edition: bool


@dataclass
class DeckProof:
    deck: Deck
    proofs: list[Proof]
    problems: list[Problem]

    @cached_property
    def edition(self) -> str:
        return edition_of(proof.printed.look for proof in self.proofs)

    @property
    def printed(self) -> PrintedDeck:
        return PrintedDeck(self.edition, [proof.printed for proof in self.proofs])


@dataclass
class GameProof:
    path: Path
    game: Game
    engine: Engine
    decks: list[DeckProof]

    @property
    def problems(self) -> list[Problem]:
        return distinct([*self.game.problems, *(p for deck in self.decks for p in deck.problems)])

    @property
    def edition(self) -> str:
        return edition_of(f"{deck.deck.name} {deck.edition}" for deck in self.decks)

    def is_stopped(self, deck: DeckProof) -> bool:
        return has_errors(self.game.problems) or has_errors(deck.problems)


def edition_of(looks: Iterable[str]) -> str:
    return short_hash(canonical(sorted(looks)), _EDITION_LENGTH)


def lay_out(path: Path, game: Game, engine: Engine, progress: Progress = unseen) -> GameProof:
    decks = [_deck_proof(game, deck, engine, progress) for deck in game.decks.values()]
    return GameProof(path, game, engine, decks)


def game_variables(game: Game) -> dict[str, object]:
    return {**game.variables, "title": game.title, "settings": game.settings}


def _design(game: Game, deck: Deck, part: Part, edition: str, engine: Engine) -> Design:
    variables = {**game_variables(game), **part.variables, "deck": deck.title, "edition": edition}
    front, back = part.front, part.back
    if part.own_layouts:
        own_front, own_back = (
            name if engine.folder.find(name) else "" for name in part.own_layouts
        )
        front, back = own_front or front, (own_back or back) if back == Plan.back else back
    headings = map(deck.table.heading, deck.table.columns) if deck.table and deck.reading else ()
    return Design(front, back, part.size, variables, [*game.cells, *headings], front == Plan.front)


def _lay_out_card(card: Card, design: Design, engine: Engine) -> LaidOut:
    own = {**card.variables, "play": card.play, "label": card.label, "name": card.name}
    return engine.lay_out(design, card.row, card.code, own)


def _deck_proof(game: Game, deck: Deck, engine: Engine, progress: Progress) -> DeckProof:
    proofs: list[Proof] = []
    for part in deck.parts:
        # An edition can't be a hash of itself, so cards that print it are hashed with a stand-in.
        design = _design(game, deck, part, _STAND_IN_EDITION, engine)
        for card in progress(part.cards, f"Laying out {deck.name}"):
            if proofs and _is_copy(card, proofs[-1].card):
                printed = proofs[-1].printed._replace(copy=card.copy)
                proofs.append(replace(proofs[-1], card=card, printed=printed))
                continue
            proofs.append(_proof(card, part, _lay_out_card(card, design, engine)))
            if any(problem.message == OVER_BUDGET for problem in proofs[-1].problems):
                break
    found = (_placed(problem, deck) for proof in proofs for problem in proof.problems)
    problems = distinct([*deck.problems, *found])
    if not proofs and deck.table and not has_errors(problems):
        message = f"{deck.name} has no cards, so there is nothing to print"
        problems.append(warning(message, deck.table.origin, "add a row for each card"))
    return DeckProof(deck, proofs, problems)


def _is_copy(card: Card, other: Card) -> bool:
    """Copies that have codes differ by them."""
    return not card.code and card.row is other.row and card.name == other.name


def _proof(card: Card, part: Part, laid: LaidOut) -> Proof:
    look = short_hash(f"{laid.front.digest} {laid.back and laid.back.digest}".encode(), 10)
    printed = PrintedCard(
        card.identity, card.copy, card.id, card.name, card.play, look, bool(card.code)
    )
    return Proof(card, part, laid.front, laid.back, printed, laid.problems, "edition" in laid.used)


def _placed(problem: Problem, deck: Deck) -> Problem:
    if problem.place != NOWHERE or not deck.origin:
        return problem
    return replace(problem, place=deck.origin)


def with_edition(
    proof: Proof, game: Game, deck: Deck, edition: str, engine: Engine
) -> tuple[Face, Face | None]:
    if not proof.shows_edition:
        return proof.front, proof.back
    laid = _lay_out_card(proof.card, _design(game, deck, proof.part, edition, engine), engine)
    raise_first(errors(laid.problems))
    return laid.front, laid.back


def sample_face(game: Game, name: str, engine: Engine) -> Face | None:
    """The front of a deck's first card."""
    deck = game.decks.get(name)
    if not deck or not deck.cards:
        return None
    return _lay_out_card(
        deck.cards[0], _design(game, deck, deck.parts[0], "", engine), engine
    ).front
