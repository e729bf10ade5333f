"""The deck and card that the editor has open, read again only when their files are saved."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cardgen.app.editor.messages import Where
from cardgen.app.state import Preview, design_of
from cardgen.decks.kinds import PieceKind
from cardgen.decks.model import Card, CardGroup, Deck, GameData
from cardgen.files import MOST_TYPED_BYTES, cannot_read, display_path
from cardgen.layout.boxes.tracer import Traced
from cardgen.layout.engine import LaidOut, LayoutEngine, PieceSpec
from cardgen.layout.shapes import Face
from cardgen.names import quoted
from cardgen.printing.piece_specs import card_boxes, card_spec, piece_spec
from cardgen.problems import Place, ProblemError, errors, raise_first
from cardgen.project.engines import Engines

_MOST_FACES = 400
_ANY_EDITION = "ABC123"


@dataclass
class OpenDeck:
    workbook: Path
    game: GameData
    deck: Deck
    engine: LayoutEngine

    @cached_property
    def cards(self) -> list[tuple[CardGroup, Card]]:
        """Returns the first copy of each different card, with the group that it is in."""
        firsts: dict[object, tuple[CardGroup, Card]] = {}
        for part in self.deck.parts:
            for card in part.cards:
                firsts.setdefault(design_of(card), (part, card))
        return list(firsts.values())

    @cached_property
    def _specs(self) -> dict[int, PieceSpec]:
        return {
            id(part): piece_spec(self.game, self.deck, part, _ANY_EDITION, self.engine)
            for part in self.deck.parts
        }

    @property
    def renamed_columns(self) -> dict[str, str]:
        """Returns today's heading for each former one that no other column has taken."""
        former, table = self.deck.former_headings, self.deck.table
        pairs = ((old, column) for column, headings in former.items() for old in headings)
        return {old: column.name for old, column in pairs if table and table.column(old) == column}

    @property
    def columns(self) -> list[str]:
        return [column.name for column in self.deck.table.columns] if self.deck.table else []

    @property
    def sharing(self) -> list[Deck]:
        """The decks that have its design, itself among them. They take its settings too."""
        return [deck for deck in self.game.decks.values() if deck.design == self.deck.design]

    def spec(self, index: int) -> PieceSpec:
        return self._specs[id(self.cards[index][0])]

    def card_spec(self, index: int) -> PieceSpec:
        """Returns its deck's, with any layouts that this card's type has."""
        return card_spec(self.cards[index][1], self.spec(index), self.engine)

    def layout_of(self, index: int, side: str, is_the_decks: bool = False) -> str | None:
        """Returns the name of the file for this side of a card, as the project would have it."""
        spec = self.spec(index) if is_the_decks else self.card_spec(index)
        name, find = spec.back if side == "back" else spec.front, self.engine.folder.find
        path = name and (find(name) or find(f"{name}.xml"))
        return self.layout_name(path) if path else None

    def lay_out(self, index: int, traces: list[Traced | None] | None = None) -> LaidOut:
        boxes = card_boxes(self.cards[index][1], self.spec(index), self.engine)
        return self.engine.lay_out(boxes, traces)

    def printed_columns(self, index: int, side: str) -> list[str]:
        """Returns the columns that this side of a piece prints, or none for a deck of cards.

        A piece's layout chooses its columns as it goes, so its text does not say which.
        """
        boxes = card_boxes(self.cards[index][1], self.spec(index), self.engine)
        faces = self.engine.contents(boxes) if self.deck.kind is not PieceKind.CARDS else []
        number = 1 if side == "back" else 0
        return list(faces[number].columns) if number < len(faces) else []

    def layout_name(self, path: Path) -> str:
        """The same for a bundled layout and for the project's copy of it."""
        root = next(root for root in self.engine.folder.roots if path.is_relative_to(root))
        return path.relative_to(root).as_posix()

    def layout_text(self, name: str) -> str:
        path = self.engine.folder.find(name)
        if path is None:
            raise ProblemError(f"there is no layout {name}", hint="reload the page")
        try:
            if path.stat().st_size > MOST_TYPED_BYTES:
                raise ProblemError(
                    f"{path.name} is too large to edit", hint="check that it is the right file"
                )
            return path.read_bytes().decode()
        except UnicodeDecodeError as error:
            message = f"{path.name} can't be read as UTF-8 text"
            raise ProblemError(message, Place(display_path(path)), "save it as UTF-8") from error
        except OSError as error:
            raise cannot_read(path, error) from error


class Session:
    def __init__(self, preview: Preview) -> None:
        self.preview, self.files = preview, preview.files
        self.faces: dict[str, Face] = {}
        self._games: dict[Path, GameData] = {}
        self._engines: dict[Path, LayoutEngine] = {}
        # Cards has engines of its own, since it draws in another thread.
        self._kept_engines = Engines(preview.folder, shows_faults=True)
        self._decks: dict[tuple[Path, str], OpenDeck] = {}
        preview.listeners.append(self.forget)

    def forget(self, changed: set[Path]) -> None:
        """Drops what these saved files make stale. With no files, it drops everything."""
        layouts = self.preview.folder.root.resolve() / "layouts"
        are_layouts = (
            p.is_relative_to(layouts) and p.suffix == ".xml" and p.exists() for p in changed
        )
        if not changed or not all(are_layouts):
            self._games = {}
        self._engines, self._decks = {}, {}

    def workbook(self, stem: str | None) -> Path:
        paths = self.preview.workbooks()
        return next((path for path in paths if path.stem == stem), paths[0])

    def named_workbook(self, stem: str) -> Path:
        if (path := self.workbook(stem)).stem != stem:
            raise ProblemError(f"there is no workbook {quoted(stem)}", hint="reload the page")
        return path

    def game(self, path: Path) -> GameData:
        games = self._games  # a save meanwhile replaces it
        if path not in games:
            games[path] = self.preview.game(path)
        return games[path]

    def open(self, asked: Where) -> OpenDeck:
        """Returns the deck that is asked for, or else the first deck that has cards."""
        decks, engines = self._decks, self._engines  # a save meanwhile replaces them
        path = self.workbook(asked.workbook)
        game = self.game(path)
        filled = [deck for deck in game.decks.values() if deck.cards]
        if not filled:
            raise_first(errors(game.all_problems))
            raise ProblemError(f"{path.name} has no cards yet", hint="add a row for each card")
        deck = next((each for each in filled if each.name == asked.deck), filled[0])
        if path not in engines:
            engines[path] = self._kept_engines.of(path, self.preview.low_ink())
            engines[path].folder.pasted = game.pictures
        return decks.setdefault((path, deck.name), OpenDeck(path, game, deck, engines[path]))

    def picture(self, face: Face) -> str:
        """Keeps the face so that its picture can be served, and returns the picture's address."""
        self.faces.pop(face.digest, None)
        self.faces[face.digest] = face
        if len(self.faces) > _MOST_FACES:
            del self.faces[next(iter(self.faces))]
        return f"/faces/{face.digest}.png"


def card_index(opened: OpenDeck, asked: Where) -> int:
    return max(0, min(asked.card, len(opened.cards) - 1))
