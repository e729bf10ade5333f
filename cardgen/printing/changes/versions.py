"""A printed deck's different cards, as an audience may know them; and which became which."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from cardgen.codes import canonical, card_code, printed_id
from cardgen.decks.renames import renamed_cards
from cardgen.play.game import Secret
from cardgen.play.printing import CardCells, PrintedCard, Printing
from cardgen.printing.changes.swaps import NO_DECK, Look
from cardgen.printing.printed_cells import card_on_pages, first_words

_TELLING_LETTERS, _TELLING_WORDS, _MOST_WORDS = 8, 4, 0.65
_MOST_PAIRS = 250_000


class Audience(Enum):
    DESIGNER = auto()
    """Is told of any cell that a layout reads."""
    PLAYERS = auto()
    """Are told only what prints, and no secrets."""


@dataclass(eq=False)
class Version:
    """All the copies of one card, in one print."""

    name: str
    cells: dict[str, str]
    """Those that the audience may see."""
    all_cells: CardCells
    copies: list[PrintedCard] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    """The ID that each copy prints, if any."""

    @property
    def card(self) -> PrintedCard:
        return self.copies[0]


def label_of(card: PrintedCard, rules: str, deck: str) -> str:
    if not card.is_coded:
        return card.id
    return printed_id(card.id, card_code(rules, deck, card.identity, card.copy, card.play))


def versions_in(printing: Printing, key: str, audience: Audience, secret: Secret) -> list[Version]:
    found: dict[Hashable, Version] = {}
    deck = printing.decks.get(key, NO_DECK)
    for card in deck.cards:
        cells = deck.cells_of(card)
        told = card_on_pages(card, cells, secret) if audience is Audience.PLAYERS else card
        alike = (card.identity, card.name, canonical(card.play), card.is_coded or card.look)
        if alike not in found:
            name = told.name or first_words(
                cells.front if secret is Secret.BACKS else cells.printed
            )
            found[alike] = Version(name, _visible(cells, audience, secret), cells)
        found[alike].copies.append(card)
        found[alike].labels.append(label_of(card if card.is_coded else told, printing.rules, key))
    return list(found.values())


def _visible(cells: CardCells, audience: Audience, secret: Secret) -> dict[str, str]:
    if audience is Audience.DESIGNER:
        return {**cells.printed, **cells.unprinted}
    return {Secret.NO: cells.printed, Secret.BACKS: {**cells.front}, Secret.YES: {}}[secret]


def successors(
    old: Sequence[Version], new: Sequence[Version], look: Look, renamed: Mapping[str, str]
) -> dict[Version, Version]:
    """Returns the old version of each new one that has any.

    `renamed` has today's identity for those that cards are known to have had before.
    """
    pairs: dict[Version, Version] = {}

    def unpaired() -> tuple[list[Version], list[Version]]:
        taken = set(pairs.values())
        return [v for v in old if v not in taken], [v for v in new if v not in pairs]

    def pair_by(keys_of: Callable[[Version], Iterable[Hashable]]) -> None:
        before, after = unpaired()
        waiting: dict[Hashable, list[Version]] = {}
        for version in reversed(before):
            for key in keys_of(version):
                waiting.setdefault(key, []).append(version)
        taken = set()
        for version in after:
            alike = (each for key in keys_of(version) for each in reversed(waiting.get(key, ())))
            if (earlier := next((each for each in alike if each not in taken), None)) is not None:
                pairs[version] = earlier
                taken.add(earlier)

    pair_by(lambda v: [(v.card.identity, look(card)) for card in v.copies])
    pair_by(lambda v: [(v.card.identity, canonical(v.all_cells.printed), canonical(v.card.play))])
    pair_by(lambda v: [(v.card.identity, card.copy) for card in v.copies])
    pair_by(lambda v: [v.card.identity])
    pair_by(lambda v: [v.card.name] if v.card.name else [])
    pair_by(lambda v: [renamed.get(v.card.identity, v.card.identity)])
    pairs |= _alike(old, new, *unpaired())
    return pairs | _reworded(*unpaired())


def _reworded(gone: Sequence[Version], fresh: Sequence[Version]) -> dict[Version, Version]:
    """Pairs cards that are mostly one long text, where most of its words are still there."""
    if len(gone) * len(fresh) > _MOST_PAIRS:
        return {}
    words = {
        version: set(" ".join(version.all_cells.printed.values()).casefold().split())
        for version in (*gone, *fresh)
    }
    shares = (
        (len(words[old] & words[new]) / len(words[old] | words[new]), old, new)
        for old in gone
        for new in fresh
        if len(words[old] & words[new]) >= _TELLING_WORDS
    )
    pairs: dict[Version, Version] = {}
    for share, old, new in sorted(shares, key=lambda each: -each[0]):
        if share >= _MOST_WORDS and new not in pairs and old not in pairs.values():
            pairs[new] = old
    return pairs


def _alike(
    old: Sequence[Version],
    new: Sequence[Version],
    gone: Sequence[Version],
    fresh: Sequence[Version],
) -> dict[Version, Version]:
    """Pairs those that went with those that came, where most of their other cells agree."""
    columns = dict.fromkeys(key for v in (*gone, *fresh) for key in _other_cells(v))
    if not (gone and fresh and columns):
        return {}

    def rows(
        versions: Sequence[Version], loose: Sequence[Version], side: str
    ) -> dict[str, Version]:
        wanted = set(loose)
        return {f"{side}{n} {v.card.name}": v for n, v in enumerate(versions) if v in wanted}

    def cells(versions: Mapping[str, Version]) -> dict[str, list[str]]:
        others = {name: _other_cells(version) for name, version in versions.items()}
        return {name: [own.get(key, "") for key in columns] for name, own in others.items()}

    before, after = rows(old, gone, "-"), rows(new, fresh, "+")
    found = renamed_cards(cells(before), cells(after))
    # A few small numbers agree by chance.
    return {
        after[later]: before[earlier]
        for earlier, later in found.items()
        if len("".join(_other_cells(before[earlier]).values())) >= _TELLING_LETTERS
    }


def _other_cells(version: Version) -> dict[str, str]:
    own = (version.card.name, version.card.id)
    return {key: text for key, text in version.all_cells.printed.items() if text not in own}
