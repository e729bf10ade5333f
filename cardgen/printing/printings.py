"""The data that a print leaves: in its PDF, and in the project's record."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardgen.play.game import Cut
from cardgen.play.printing import KIT, Printing
from cardgen.printing.proofs import DeckProof, GameProof, card_count
from cardgen.record.records import Purpose, Records


def printing_of(
    game: GameProof, deck: DeckProof | None, options: Mapping[str, Any], is_whole: bool = True
) -> Printing:
    """Returns a deck's, or without one the whole kit's."""
    data, options = game.game, dict(options)
    if deck is None:
        parts = (part for each in game.decks for part in each.deck.parts)
        options["box"] = any(part.size.cut is Cut.DRAWN for part in parts)
    if not data.players:
        options.pop("players", None)
    return Printing(
        data.record_name(game.path),
        data.title,
        data.rules,
        data.settings,
        {each.deck.key: each.printed for each in ([deck] if deck else game.decks)},
        (deck or game).edition,
        is_kit=deck is None,
        is_whole=is_whole,
        language=data.language,
        options=options,
        players=[options["players"]] if "players" in options else [],
    )


def keep_print(
    records: Records,
    game: GameProof,
    deck: DeckProof | None,
    printing: Printing,
    file: Path,
    purpose: Purpose,
    is_reprint: bool = False,
) -> None:
    """Records a deck, or without one the whole kit."""
    if deck:
        cards, count = deck.deck.coded_cards(game.game.rules), len(deck.proofs)
    else:
        cards, count = [], sum(card_count(each.proofs) for each in game.decks)
    records.keep(deck.deck.key if deck else KIT, printing, cards, file, is_reprint, purpose, count)


def edition_words(edition: str, name: str) -> str:
    return f"{name} ({edition})" if name else edition


def breakable(name: str) -> str:
    """Returns an edition's name such that a masthead can set it on two lines."""
    return re.sub(r"\S{20}(?=\S)", "\\g<0>\u200b", name)
