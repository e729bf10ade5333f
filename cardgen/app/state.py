"""The cards as they stand after the latest save, with their problems beside them."""

import gc
import secrets
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen import game_icons
from cardgen.app.project_files import ProjectFiles
from cardgen.decks.kinds import PieceKind
from cardgen.decks.model import Card, Deck, GameData, SheetReading
from cardgen.decks.roles import Role
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.shapes import Face
from cardgen.printing.paper_forms import nets, on_paper
from cardgen.printing.picked_cards import pick_of
from cardgen.printing.proofs import DeckProof, Proof, lay_out
from cardgen.problems import Problem, ProblemError, has_errors, merge_problems
from cardgen.project import options
from cardgen.project.engines import Engines
from cardgen.project.options import ReadingKeywords
from cardgen.project.project import Project
from cardgen.project.settings_file import read_settings
from cardgen.project.watcher import saves
from cardgen.project.workbooks import Workbooks

_EARLIER_STATES = 2
_IDLE_SECONDS = 0.5


@dataclass
class ShownCard:
    name: str
    id: str
    faces: Sequence[Face]
    look: str
    words: str
    """What a search looks in."""
    problems: list[Problem]
    index: int
    """Among its deck's different cards."""
    pick: str
    row: int
    copies: int = 1
    is_changed: bool = False


@dataclass
class ShownDeck:
    deck: Deck
    reading: SheetReading | None
    cards: list[ShownCard]
    problems: list[Problem]
    folded: list[Face]
    """Its dice's nets, or a standee with its base."""
    all_problems: list[Problem]
    missing_art: list[str]


@dataclass
class ShownGame:
    data: GameData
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
    mark: str = field(default_factory=lambda: secrets.token_hex(6))
    """A page gives this back, and is then sent only the cards that differ."""

    def cards_of(self, workbook: Path, deck: str) -> list[ShownCard]:
        decks = self.games[workbook].decks if workbook in self.games else []
        return next((each.cards for each in decks if each.deck.name == deck), [])

    @property
    def all_problems(self) -> list[Problem]:
        """Errors first."""
        found = list(self.problems)
        for game in self.games.values():
            found += game.problems
            found += (problem for deck in game.decks for problem in deck.all_problems)
        return sorted(dict.fromkeys(found), key=lambda problem: problem.severity != "error")


class Preview:
    """Cards are drawn again only when the page asks, so a save costs the editor nothing."""

    def __init__(
        self,
        project: Project,
        workbooks: Sequence[Path],
        keywords: ReadingKeywords | None = None,
        decks: Sequence[str] = (),
    ) -> None:
        self.project, self.folder = project, project.folder
        self.named, self._decks = [*workbooks], decks
        self.keywords = keywords or ReadingKeywords()
        self._reading = options.reading(**self.keywords)
        self._engines = Engines(self.folder, shows_faults=True)
        self._earlier: deque[PreviewState] = deque(maxlen=_EARLIER_STATES)
        self._showing, self._drawing = PreviewState(), threading.Lock()
        self._saves: list[set[Path]] = [set()]
        self.files = ProjectFiles(self.folder.root, self.saved)
        self.listeners: list[Callable[[set[Path]], None]] = []
        self.version = secrets.token_hex(6)

    @property
    def is_new(self) -> bool:
        """Whether the bundled games stand in for a project."""
        return not (self.named or self.folder.has_own_workbooks)

    def workbooks(self) -> list[Path]:
        return self.named or self.folder.workbooks()

    def check_decks(self) -> None:
        if self._decks:
            Workbooks(self.folder).kits(self.workbooks(), self._decks, self._reading)

    def game(self, path: Path, decks: Sequence[str] = ()) -> GameData:
        return Workbooks(self.folder).kit(path, decks, self._reading)

    def saved(self, changed: set[Path]) -> None:
        """With no files, anything may have changed."""
        self._saves.append(changed)
        for listener in self.listeners:
            listener(changed)
        self.version = secrets.token_hex(6)

    @property
    def showing(self) -> PreviewState:
        with self._drawing:
            if saves := [self._saves.pop() for _ in range(len(self._saves))]:
                self._earlier.append(self._showing)
                self._redraw(set().union(*saves) if all(saves) else set())
            return self._showing

    def earlier(self, mark: str) -> PreviewState:
        """Returns the state that a page has, if that is one of the last few."""
        states = (*self._earlier, self._showing)
        return next((each for each in states if each.mark == mark), PreviewState())

    def face(self, digest: str) -> Face | None:
        return self._showing.faces.get(digest)

    @contextmanager
    def watching(self) -> Iterator[None]:
        stop, begun = threading.Event(), threading.Event()

        def watch() -> None:
            try:
                for changed in saves(self.folder, self.named, stop):
                    if not changed or not all(map(self.files.is_as_written, changed)):
                        self.saved(changed)
                    begun.set()
            finally:
                begun.set()

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        threading.Thread(target=self._collect_garbage_when_idle, args=(stop,), daemon=True).start()
        try:
            begun.wait()
            yield
        finally:
            stop.set()
            watcher.join(2)

    def _collect_garbage_when_idle(self, stop: threading.Event) -> None:
        """Python would otherwise stop for that in the middle of a redraw, after a save."""
        version = self.version
        while not stop.wait(_IDLE_SECONDS):
            is_idle = version == self.version and not self._drawing.locked()
            if is_idle and 2 * gc.get_count()[0] > gc.get_threshold()[0]:
                gc.collect()
            version = self.version

    def _redraw(self, changed: set[Path]) -> None:
        try:
            paths = self.workbooks()
            saved = [path for path in paths if path.resolve() in changed]
            if not self._showing.games or not saved or len(saved) < len(changed):
                saved = paths
            low_ink = self.low_ink()
            for path in saved:
                self._redraw_game(path, paths, self._engines.of(path, low_ink))
            games = {path: shown.data for path, shown in self._showing.games.items()}
            unused = Workbooks(self.folder).unused_settings(games, self._decks)
            self._showing = replace(self._showing, problems=unused)
        except ProblemError as error:
            self._showing = replace(self._showing, problems=[error.problem])
        except OSError as error:  # a file that went away in the middle of being saved
            problem = Problem(str(error), hint="save it again")
            self._showing = replace(self._showing, problems=[problem])

    def low_ink(self) -> bool:
        return read_settings(self.folder.root).printer.low_ink

    def _redraw_game(self, path: Path, paths: list[Path], engine: LayoutEngine) -> None:
        read = self.game(path, self._decks)
        proof = lay_out(path, read, engine, is_all=not self._decks)
        before, decks = self._showing.games.get(path), [_shown_deck(d, engine) for d in proof.decks]
        game = ShownGame(read, decks, merge_problems(read.problems))
        if before and not (game.decks or read.skipped_sheets) and has_errors(game.problems):
            game = replace(before, problems=game.problems, is_stale=True)
        elif before:
            _mark_changes(game.cards, before.cards)
        games = {
            each: shown
            for each in paths
            if (shown := game if each == path else self._showing.games.get(each))
        }
        faces = {
            face.digest: face
            for each in games.values()
            for card in each.cards
            for face in card.faces
        }
        folded = (face for each in games.values() for deck in each.decks for face in deck.folded)
        faces |= {face.digest: face for face in folded}
        self._showing = PreviewState(games, [], faces)


def _mark_changes(cards: list[ShownCard], before: list[ShownCard]) -> None:
    """One save can arrive as several, so a redraw that changes nothing keeps the last marks."""
    was_changed = {card.look: card.is_changed for card in before}
    is_same = all(card.look in was_changed for card in cards)
    for card in cards:
        card.is_changed = was_changed[card.look] if is_same else card.look not in was_changed


def _shown_deck(deck: DeckProof, engine: LayoutEngine) -> ShownDeck:
    sheet = deck.deck.table.origin.sheet if deck.deck.table else None
    by_row: dict[int, dict[Problem, None]] = {}
    for problem in (part for each in deck.problems for part in each.parts or [each]):
        # One that has a fix is shown once, above the cards, and not under each of them.
        if problem.place.sheet == sheet and not problem.fixes:
            for row in problem.place.rows:
                by_row.setdefault(row, {})[problem] = None
    cards: dict[object, ShownCard] = {}
    for proof in deck.proofs:
        if (design := design_of(proof.card)) in cards:
            cards[design].copies += 1
            cards[design].words += f" {proof.card.label}" * bool(proof.card.code)
        else:
            problems = list(by_row.get(proof.card.row.number, ())) if proof.card.row else []
            cards[design] = _shown_card(deck.deck, proof, problems, len(cards))
    beside = {problem for card in cards.values() for problem in card.problems}
    others = [each for each in deck.problems if not beside.issuperset(each.parts or [each])]
    folded = list(nets(deck, deck.proofs, engine.typesetter).values())
    if deck.deck.kind is PieceKind.STANDEE:
        folded = on_paper(deck, deck.proofs[:1], engine.typesetter)
    faces = list({piece.front.digest: piece.front for piece in folded}.values())
    shown, missing = list(cards.values()), _missing_art(deck, engine)
    return ShownDeck(deck.deck, deck.reading, shown, others, faces, deck.problems, missing)


def _missing_art(deck: DeckProof, engine: LayoutEngine) -> list[str]:
    reading = deck.reading
    columns = reading.roles.all(Role.ART, Role.FACE) if reading else []
    printed = [each for each in columns if reading and each.name in reading.printed]
    names = dict.fromkeys(row.at(each).text for row in deck.deck.rows for each in printed)
    files = (name for name in names if name and name not in engine.folder.pasted)
    return [n for n in files if not (game_icons.is_marked(n) or engine.folder.picture_or_none(n))]


def design_of(card: Card) -> object:
    """The same for each copy."""
    return card.row or card.name


def _shown_card(deck: Deck, proof: Proof, problems: list[Problem], index: int) -> ShownCard:
    card, look = proof.card, proof.printed.look
    words = " ".join([card.name, card.label, *(cell.text for cell in card.row or ())])
    where = index, pick_of(deck, card), card.row.number if card.row else 0
    return ShownCard(card.name, card.id, proof.piece.faces, look, words, problems, *where)
