"""A game's decks laid out and checked: everything that a print needs, short of paper."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from cardgen.codes import canonical, is_cardgen_code, short_hash
from cardgen.decks.kinds import PieceKind
from cardgen.decks.model import Card, CardGroup, Deck, GameData, SheetReading
from cardgen.decks.roles import Role
from cardgen.decks.settings import DeckSetting
from cardgen.layout.engine import LaidOut, LayoutEngine
from cardgen.layout.legibility.edges import placed_codes
from cardgen.layout.piece import Piece
from cardgen.layout.shapes import Drawing, QrCode, Rectangle
from cardgen.play.detected_code import CardEdges
from cardgen.play.game import Cut
from cardgen.play.printing import CardCells, PrintedCard, PrintedDeck
from cardgen.press.content import fonts_in
from cardgen.printing.columns_read import ColumnsRead
from cardgen.printing.doubtful_pictures import doubtful_pictures
from cardgen.printing.drafts import EDITION_LENGTH, Draft, drafts_of, is_copy
from cardgen.printing.look_alikes import look_alikes
from cardgen.printing.piece_specs import card_boxes, piece_spec
from cardgen.printing.reminders import printed_reminders
from cardgen.printing.rulebook.blocks import Section, sections_of
from cardgen.printing.rulebook.source import rulebook_of
from cardgen.printing.rules_sheet import rules_blocks, rules_sheets, sections_in
from cardgen.printing.unmet_conditions import unmet_conditions
from cardgen.printing.unseen_values import unseen_values
from cardgen.problems import (
    NOWHERE,
    Kind,
    Problem,
    has_errors,
    merge_problems,
    warning,
)
from cardgen.progress import Progress, no_progress
from cardgen.sheets.cells import Cell


class Proof(Struct, frozen=True):
    card: Card
    part: CardGroup
    piece: Piece
    printed: PrintedCard
    cells: CardCells
    problems: list[Problem]
    shows_edition: bool


@dataclass
class DeckProof:
    deck: Deck
    proofs: list[Proof]
    problems: list[Problem]
    reading: SheetReading | None = None
    """A plain deck's, with the columns that were really printed."""
    sections: Sequence[Section] = ()
    """If it has the game's rules."""
    reminders: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def edition(self) -> str:
        return edition_of(proof.printed.look for proof in self.proofs)

    @cached_property
    def printed(self) -> PrintedDeck:
        deck = self.deck
        firsts = deck.table.first_headings if deck.table else {}
        return PrintedDeck(
            self.edition,
            [proof.printed for proof in self.proofs],
            self.edges,
            deck.title,
            deck.secret,
            {proof.printed.look: proof.cells for proof in self.proofs},
            {first: column.name for column, first in firsts.items() if first != column.name},
            {each.heading: each.words for each in self.sections},
            self.reminders,
        )

    @property
    def edges(self) -> CardEdges | None:
        """Of its first card, about its code."""
        front = self.proofs[0].piece.front if self.proofs else None
        for text, (first, *_, last) in placed_codes(front.drawing) if front else ():
            x, y, side = first.real, first.imag, (last - first).real
            is_upright = side > 0 and abs((last - first).imag - side) < 0.01
            if front and is_upright and is_cardgen_code(text):
                around = (-x, -y, front.width - x, front.height - y)
                return CardEdges(*(round(edge / side - 0.5, 2) for edge in around))
        return None


@dataclass
class GameProof:
    path: Path
    game: GameData
    engine: LayoutEngine
    decks: list[DeckProof]
    is_kit: bool
    """Whether it is the whole game with no errors. Then what prints an edition has the kit's."""

    @property
    def problems(self) -> list[Problem]:
        return merge_problems(
            [*self.game.problems, *(p for deck in self.decks for p in deck.problems)]
        )

    @property
    def edition(self) -> str:
        return _kit_edition({deck.deck.key: deck.edition for deck in self.decks})

    @property
    def name(self) -> str:
        return self.game.output_name(self.path)

    @property
    def drawings(self) -> list[Drawing]:
        return [drawing for deck in self.decks for drawing in drawings_of(deck.proofs)]

    @property
    def notes(self) -> list[str]:
        # An engine goes on knowing a font after the last card that needed it has gone.
        borrowed = sorted(self.engine.fonts.from_computer.items())
        faces = [font.face for font in fonts_in(self.drawings)] if borrowed else []
        used = {(family, face.path) for face in faces for family in face.families}
        return self.game.notes + [
            f"{self.path.name} prints some letters in {family}, from this computer ({path})"
            for family, path in borrowed
            if (family, path) in used
        ]

    def is_stopped(self, deck: DeckProof) -> bool:
        return has_errors(self.game.problems) or has_errors(deck.problems)


def is_a_card(proof: Proof) -> bool:
    """Tokens and boards are too. The box is not, nor is a page that is used whole."""
    return not (proof.part.is_sheet or proof.part.size.cut is Cut.DRAWN)


def drawings_of(proofs: Iterable[Proof]) -> list[Drawing]:
    return [face.drawing for proof in proofs for face in proof.piece.faces]


def card_count(proofs: Iterable[Proof]) -> int:
    return sum(map(is_a_card, proofs))


def edition_of(looks: Iterable[str]) -> str:
    return short_hash(canonical(sorted(looks)), EDITION_LENGTH)


def _kit_edition(decks: Mapping[str, str]) -> str:
    return edition_of(f"{name} {edition}" for name, edition in decks.items())


def lay_out(
    path: Path,
    game: GameData,
    engine: LayoutEngine,
    progress: Progress = no_progress,
    is_all: bool = True,
    is_picked: bool = False,
) -> GameProof:
    """`is_all` is False when only some decks were asked for, and `is_picked` for some cards."""
    engine.folder.pasted = game.pictures
    drafts = {name: drafts_of(game, deck, engine, progress) for name, deck in game.decks.items()}
    editions = {
        game.decks[name].key: edition_of(draft.look for draft in each)
        for name, each in drafts.items()
    }

    def proof(is_kit: bool) -> GameProof:
        printed = dict.fromkeys(editions, _kit_edition(editions)) if is_kit else editions
        decks = [
            _deck_proof(game, deck, drafts[name], printed[deck.key], engine, is_picked)
            for name, deck in game.decks.items()
        ]
        return GameProof(path, game, engine, decks, is_kit)

    whole = proof(is_all and not is_picked and len(game.decks) == len(game.deck_names))
    return proof(False) if whole.is_kit and has_errors(whole.problems) else whole


def _deck_proof(
    game: GameData,
    deck: Deck,
    drafts: Sequence[Draft],
    edition: str,
    engine: LayoutEngine,
    is_picked: bool,
) -> DeckProof:
    proofs: list[Proof] = []
    specs = {id(part): piece_spec(game, deck, part, edition, engine) for part in deck.parts}
    for card, part, look, early, _, cells in drafts:
        if proofs and is_copy(card, proofs[-1].card):
            laid = LaidOut(proofs[-1].piece, proofs[-1].problems)
        else:
            laid = early or engine.lay_out(card_boxes(card, specs[id(part)], engine))
        printed = PrintedCard(
            card.identity, card.copy, card.id, card.name, card.play, look, bool(card.code)
        )
        proofs.append(Proof(card, part, laid.piece, printed, cells, laid.problems, early is None))
    found = (_placed(problem, deck) for proof in proofs for problem in proof.problems)
    problems = merge_problems([*deck.problems, *found])
    reading = deck.reading
    reads = [(draft.card, draft.reads) for draft in drafts if draft.reads]
    # A layout that stopped on an error has not read all that it would.
    if reads and not any(has_errors(proof.problems) for proof in proofs):
        columns = ColumnsRead(deck, reads)
        first = card_boxes(drafts[0].card, specs[id(drafts[0].part)], engine)
        reading = columns.reading(words for face in engine.contents(first) for words in face.words)
        problems += merge_problems(columns.problems(is_whole=not is_picked))
        problems += merge_problems(doubtful_pictures(_picture_cells(deck, reading), engine.folder))
        if deck.is_designed and deck.table:
            all_rows = [row for each in game.decks.values() for row in each.rows]
            problems += unmet_conditions(deck.table, _own_layouts(deck, engine), all_rows)

    def look_of(draft: Draft, card: Card) -> str:
        return engine.look(card_boxes(card, specs[id(draft.part)], engine))

    if not has_errors(problems):
        problems += unseen_values(deck, drafts, look_of)
    if deck.play_columns and not has_errors(problems) and (codeless := _without_code(proofs)):
        layout = f"the layout of {codeless.name}" if deck.layout_column else "its layout"
        message = f"{deck.name} has Play Columns, but {layout} prints no code to scan"
        hint = "in the editor, add a Code or choose a design again; in a layout's text, add a <qr>"
        problems.append(warning(message, deck.origin or NOWHERE, hint))
    if deck.reading and deck.table and proofs and not problems and _have_empty_fronts(proofs):
        hint = "drag columns onto it, under Design in the app"
        problems.append(warning(f"the front of {deck.name} is empty", deck.table.origin, hint))
    if deck.kind in (PieceKind.COUNTER, PieceKind.DIE) and not has_errors(problems):
        problems += look_alikes((proof.card, proof.piece) for proof in proofs)
    if not proofs and deck.table and not has_errors(problems):
        message = f"{deck.name} has no cards, so there is nothing to print"
        problems.append(warning(message, deck.table.origin, "add a row for each card"))
    problems = _with_way_out([_with_way_round_npm(each, deck) for each in problems], deck, game)
    sections = [] if has_errors(problems) else _sections(game, deck, engine)
    cards = {proof.printed.look: (proof.cells, proof.piece) for proof in proofs}
    reminders = printed_reminders(cards.values(), game.keywords)
    return DeckProof(deck, proofs, problems, reading, sections, reminders)


def _own_layouts(deck: Deck, engine: LayoutEngine) -> list[Path]:
    stems = dict.fromkeys((deck.design, *deck.types.values()))
    names = (f"{stem}-{face}.xml" for stem in stems for face in ("front", "back"))
    return [path for name in names if (path := engine.folder.find(name))]


def _picture_cells(deck: Deck, reading: SheetReading) -> list[Cell]:
    columns = reading.roles.all(Role.ART, Role.FACE)
    printed = [column for column in columns if column.name in reading.printed]
    return [cell for row in deck.rows for each in printed if (cell := row.at(each)).text]


def _without_code(proofs: Sequence[Proof]) -> Card | None:
    """Tries the first card of each type."""
    firsts = {proof.card.own_front: proof for proof in reversed(proofs)}.values()
    return next((p.card for p in firsts if not any(map(is_cardgen_code, codes_on(p.piece)))), None)


def _with_way_round_npm(problem: Problem, deck: Deck) -> Problem:
    """A column that was only guessed to be icons must not stop a designer who can't get them."""
    if problem.kind is not Kind.NO_PACKAGE or not (
        deck.reading and deck.reading.roles.all(Role.ICON)
    ):
        return problem
    fixes = deck.settings.fixes("Do without icons", {DeckSetting.ICON_COLUMN: "none"})
    return replace(problem, fixes=tuple(fixes))


def _sections(game: GameData, deck: Deck, engine: LayoutEngine) -> list[Section]:
    if book := rulebook_of(deck):
        return sections_of(book)
    with_rules, _ = rules_sheets(game) or (None, ())
    return sections_in(rules_blocks(game, engine)) if deck is with_rules else []


def _with_way_out(problems: list[Problem], deck: Deck, game: GameData) -> list[Problem]:
    """An error on a sheet that was only guessed to be cards says how to leave that sheet out."""
    is_guessed = deck.first_name and deck.settings.named_at is None and not deck.is_designed
    first = next((n for n, each in enumerate(problems) if each.severity == "error"), None)
    if first is None or not is_guessed or len(game.deck_names) < 2:
        return problems
    fixes = deck.settings.fixes(f"{deck.name} is not cards", {DeckSetting.PRINT: False})
    error = replace(problems[first], fixes=(*problems[first].fixes, *fixes))
    return [*problems[:first], error, *problems[first + 1 :]]


def _have_empty_fronts(proofs: Sequence[Proof]) -> bool:
    """Tokens may well be plain colour."""
    first = proofs[0].piece.front.drawing.shapes
    is_bare = (
        all(type(each) is Rectangle for each in first) and not proofs[0].piece.outline.is_shaped
    )
    return is_bare and all(proof.piece.front.drawing.shapes == first for proof in proofs)


def codes_on(piece: Piece) -> list[str]:
    """Returns the text of each QR code that it has."""
    shapes = (shape for face in piece.faces for shape in face.drawing.all_shapes())
    return [shape.text for shape in shapes if isinstance(shape, QrCode)]


def _placed(problem: Problem, deck: Deck) -> Problem:
    if problem.place != NOWHERE or not deck.origin:
        return problem
    return replace(problem, place=deck.origin)
