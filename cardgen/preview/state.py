"""The cards as they stand after the latest save, with their problems beside them."""

import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.build.proofs import DeckProof, Proof, lay_out
from cardgen.decks.workbook import NO_OPTIONS, DeckOptions
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.shapes import Face
from cardgen.problems import Problem, ProblemError, has_errors, merge_problems
from cardgen.project.folder import Project
from cardgen.project.settings_file import read_printer
from cardgen.project.watcher import saves
from cardgen.project.workbooks import read_workbook


@dataclass
class ShownCard:
    name: str
    id: str
    faces: Sequence[Face]
    look: str
    words: str
    """What a search looks in."""
    problems: list[Problem]
    copies: int = 1
    is_changed: bool = False


@dataclass
class ShownDeck:
    title: str
    cards: list[ShownCard]
    problems: list[Problem]


@dataclass
class ShownGame:
    title: str
    decks: list[ShownDeck] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    is_stale: bool = False

    @property
    def cards(self) -> list[ShownCard]:
        return [card for deck in self.decks for card in deck.cards]


@dataclass(frozen=True)
class PreviewState:
    """Replaced whole at each save, so that a page never shows half of one."""

    games: dict[Path, ShownGame] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    faces: dict[str, Face] = field(default_factory=dict)
    version: str = field(default_factory=lambda: secrets.token_hex(6))


class Preview:
    def __init__(
        self, project: Project, workbooks: Sequence[Path], reading: DeckOptions = NO_OPTIONS
    ) -> None:
        self._project, self._named, self._reading = project, workbooks, reading
        self._engines: dict[Path, LayoutEngine] = {}
        self.showing = PreviewState()

    @contextmanager
    def watching(self) -> Iterator[None]:
        stop, drawn = threading.Event(), threading.Event()

        def watch() -> None:
            try:
                for changed in saves(self._project, self._named, stop):
                    self.redraw(changed)
                    drawn.set()
            finally:
                drawn.set()

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            drawn.wait()
            yield
        finally:
            stop.set()
            watcher.join(2)

    def redraw(self, changed: set[Path]) -> None:
        try:
            paths = list(self._named) or self._project.workbooks()
            saved = [path for path in paths if path.resolve() in changed]
            if not self._engines or not saved or len(saved) < len(changed):
                self._engines, saved = {}, paths
            low_ink = read_printer(self._project.root, {}).low_ink
            for path in saved:
                if path not in self._engines:
                    self._engines[path] = LayoutEngine(
                        LayoutFolder(self._project.layout_folders, path), low_ink
                    )
                self._redraw_game(path, paths, self._engines[path])
        except ProblemError as error:
            self.showing = PreviewState(self.showing.games, [error.problem], self.showing.faces)
        except OSError as error:  # a file that went away in the middle of being saved
            problem = Problem(str(error), hint="save it again")
            self.showing = PreviewState(self.showing.games, [problem], self.showing.faces)

    def _redraw_game(self, path: Path, paths: list[Path], engine: LayoutEngine) -> None:
        read = read_workbook(path, (), self._project.deck_options(self._reading))
        proof, before = lay_out(path, read, engine), self.showing.games.get(path)
        game = ShownGame(
            proof.game.title,
            list(map(_shown_deck, proof.decks)),
            merge_problems(proof.game.problems),
        )
        if before and not game.decks and has_errors(game.problems):
            game = replace(before, problems=game.problems, is_stale=True)
        elif before:
            _mark_changes(game.cards, before.cards)
        games = {
            each: shown
            for each in paths
            if (shown := game if each == path else self.showing.games.get(each))
        }
        faces = {
            face.digest: face
            for each in games.values()
            for card in each.cards
            for face in card.faces
        }
        self.showing = PreviewState(games, [], faces)


def _mark_changes(cards: list[ShownCard], before: list[ShownCard]) -> None:
    """One save can arrive as several, so a redraw that changes nothing keeps the last marks."""
    was_changed = {card.look: card.is_changed for card in before}
    is_same = all(card.look in was_changed for card in cards)
    for card in cards:
        card.is_changed = was_changed[card.look] if is_same else card.look not in was_changed


def _shown_deck(deck: DeckProof) -> ShownDeck:
    sheet = deck.deck.table.origin.sheet if deck.deck.table else None
    by_row: dict[int, list[Problem]] = {}
    for problem in deck.problems:
        if problem.place.sheet == sheet:
            for row in problem.place.rows:
                by_row.setdefault(row, []).append(problem)
    cards: dict[object, ShownCard] = {}
    for proof in deck.proofs:
        design = proof.card.row or proof.printed.look
        if design in cards:
            cards[design].copies += 1
        else:
            cards[design] = _shown_card(
                proof, by_row.get(proof.card.row.number, []) if proof.card.row else []
            )
    beside = {problem for card in cards.values() for problem in card.problems}
    return ShownDeck(
        deck.deck.title, list(cards.values()), [p for p in deck.problems if p not in beside]
    )


def _shown_card(proof: Proof, problems: list[Problem]) -> ShownCard:
    card = proof.card
    words = " ".join([card.name, *(cell.text for cell in card.row or ())])
    return ShownCard(card.name, card.id, proof.piece.faces, proof.printed.look, words, problems)
