"""Every card that is not secret, for a site to show, search and take notes on."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PIL import Image

from cardgen.decks.kinds import PieceKind
from cardgen.files import fingerprint
from cardgen.layout.assets.picture_cache import on_all_cores
from cardgen.layout.outline import outline_of
from cardgen.layout.shapes import Face
from cardgen.play.game import Secret
from cardgen.press.raster import FacePictures, webp_bytes, with_clear_corners
from cardgen.printing.printed_cells import card_on_pages, first_words
from cardgen.printing.proofs import DeckProof, GameProof, Proof, is_a_card
from cardgen.printing.reminders import keywords_on
from cardgen.progress import Progress

_DOTS_PER_MM, _LONGEST_SIDE = 9, 1800
_STRIP_PIXELS, _STRIP_WIDTH, _STRIPS_AT_ONCE = 7_000_000, 9000, 4
_FANNED, _FAN_DOTS_PER_MM = 5, 6


class Picture(NamedTuple):
    """One face in a strip of them. Strips keep a site's files few enough to upload."""

    file: str
    position: float
    """As a percentage, for CSS's object-position."""
    width: int
    height: int
    is_shaped: bool


class ShownCard(NamedTuple):
    key: str
    """As deck/identity."""
    name: str
    label: str
    copies: int
    cells: list[tuple[str, str, str]]
    """Each column's first heading, today's heading, and this card's cell."""
    reminders: list[str]
    front: Picture
    back: Picture | None


class ShownDeck(NamedTuple):
    key: str
    title: str
    size: int
    thing: str
    secret: Secret
    cards: list[ShownCard]


class Gallery:
    def __init__(self, game: GameProof, progress: Progress) -> None:
        self.files: dict[str, bytes] = {}
        self._progress, self._keywords = progress, game.game.keywords
        designs = [
            (deck, _designs(deck)) for deck in game.decks if any(map(is_a_card, deck.proofs))
        ]
        shown = [(deck, own) for deck, own in designs if deck.deck.secret is not Secret.YES]
        faces = [face for deck, own in shown for copies in own for face in _faces(deck, copies[0])]
        self._pictures = self._drawn(faces, _DOTS_PER_MM)
        self.decks = [self._deck(deck, own) for deck, own in designs]
        fanned = _fanned([[copies[0] for copies in own] for deck, own in shown if deck.deck.table])
        self.fan = list(self._drawn(fanned, _FAN_DOTS_PER_MM).values())

    def _deck(self, deck: DeckProof, designs: Sequence[Sequence[Proof]]) -> ShownDeck:
        secret = deck.deck.secret
        cards = [] if secret is Secret.YES else [self._card(deck, copies) for copies in designs]
        size = sum(map(len, designs))
        return ShownDeck(deck.deck.key, deck.deck.title, size, deck.deck.thing, secret, cards)

    def _card(self, deck: DeckProof, copies: Sequence[Proof]) -> ShownCard:
        proof = copies[0]
        card = card_on_pages(proof.printed, proof.cells, deck.deck.secret)
        cells = proof.cells.printed if deck.deck.secret is Secret.NO else proof.cells.front
        keywords = keywords_on(cells.values(), self._keywords)
        front, *back = (self._pictures[face.digest] for face in _faces(deck, proof))
        return ShownCard(
            f"{deck.deck.key}/{card.identity}",
            card.name or first_words(cells) or f"Card {proof.card.number}",
            proof.card.label if card.is_coded else card.id,
            len(copies),
            [(key, deck.printed.headings.get(key, key), text) for key, text in cells.items()],
            [each.reminder for each in keywords if each.word in deck.reminders],
            front,
            next(iter(back), None),
        )

    def _drawn(self, faces: Iterable[Face], dots_per_mm: float) -> dict[str, Picture]:
        """Returns each face's picture, by its digest."""
        alike: dict[object, dict[str, Face]] = {}
        for face in faces:
            alike.setdefault(outline_of(face), {})[face.digest] = face
        strips = []
        for group in (list(each.values()) for each in alike.values()):
            dots = min(dots_per_mm, _LONGEST_SIDE / max(group[0].width, group[0].height))
            size = (max(1, round(group[0].width * dots)), max(1, round(group[0].height * dots)))
            count = max(1, min(_STRIP_WIDTH // size[0], _STRIP_PIXELS // (size[0] * size[1])))
            strips += [(group[n : n + count], size, dots) for n in range(0, len(group), count)]
        found = {}
        batches = [strips[n : n + _STRIPS_AT_ONCE] for n in range(0, len(strips), _STRIPS_AT_ONCE)]
        for batch in self._progress(batches, "Drawing the cards"):
            packed = on_all_cores(_Strip.webp, [_Strip(*each) for each in batch], _STRIP_PIXELS)
            for (own, size, _), data in zip(batch, packed, strict=True):
                self.files[file := f"pictures/{fingerprint(data)}.webp"] = data
                for number, face in enumerate(own):
                    position = round(100 * number / max(1, len(own) - 1), 4)
                    found[face.digest] = Picture(file, position, *size, outline_of(face).is_shaped)
        return found


def _designs(deck: DeckProof) -> list[list[Proof]]:
    """Returns the copies of each different card. Those with codes differ only by them."""
    found: dict[object, list[Proof]] = {}
    for proof in filter(is_a_card, deck.proofs):
        row = proof.card.row
        found.setdefault(row.number if row else proof.printed.look, []).append(proof)
    return list(found.values())


def _faces(deck: DeckProof, proof: Proof) -> Sequence[Face]:
    return proof.piece.faces if deck.deck.secret is Secret.NO else proof.piece.faces[:1]


def _fanned(decks: Sequence[Sequence[Proof]]) -> list[Face]:
    """Returns a few fronts of one size, from all through the decks."""
    decks = [deck for deck in decks if not deck[0].piece.outline.is_shaped]
    decks = [deck for deck in decks if deck[0].part.kind is PieceKind.CARDS] or decks
    largest = max(decks, key=len, default=())
    decks = [deck for deck in decks if deck[0].piece.outline == largest[0].piece.outline]
    spread = (deck[n * len(deck) // _FANNED].piece.front for n in range(_FANNED) for deck in decks)
    return list({face.digest: face for face in spread}.values())[:_FANNED]


class _Strip:
    def __init__(self, faces: Sequence[Face], size: tuple[int, int], dots_per_mm: float) -> None:
        self._pictures = FacePictures(faces, size, dots_per_mm)
        self._outline, self._size, self._count = outline_of(faces[0]), size, len(faces)

    def webp(self) -> bytes:
        return self._pictures.kept(("strip", self._outline), self._drawn)

    def _drawn(self) -> bytes:
        width, height = self._size
        strip = Image.new(
            "RGBA" if self._outline.is_shaped else "RGB", (width * self._count, height)
        )
        for number, picture in enumerate(self._pictures):
            strip.paste(with_clear_corners(picture, self._outline), (number * width, 0))
        return webp_bytes(strip)
