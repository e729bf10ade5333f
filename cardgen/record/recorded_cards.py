"""One game's cards, out of all that a project has built."""

from collections.abc import Collection, Sequence

from cardgen.files import display_path
from cardgen.play.card_index import RecordedCards
from cardgen.play.game import AnyGame
from cardgen.play.printing import KIT, Printing
from cardgen.record.records import Records


def recorded_cards(
    records: Records, game: AnyGame, workbook: str, workbooks: Collection[str]
) -> RecordedCards:
    """`workbook` tells apart games that have the same rules. `workbooks` are all of the project's.

    Both are the names that prints are recorded under.
    """
    decks, names = [deck.name for deck in game.decks], None
    on_paper: list[Printing] = []
    if game.is_for_any_workbook:
        every = records.all_printings(game.name)
        prints = [each for each in every if workbook_of(each, every, workbooks) == workbook]
        decks = list(dict.fromkeys(deck for each in prints for deck in each.decks))
        names = {each.workbook for each in prints}
        cards = list({card.code: card for each in prints for card in each.coded_cards()}.values())
        on_paper = [p for p in records.all_printings(game.name, False) if p.workbook in names]
    else:
        cards = records.cards(game.name)
    last_built = {deck: records.last_built(game.name, deck, names) for deck in decks}
    kit = next(iter(records.last_built(game.name, KIT, names)), None)
    is_kit = kit and all(
        prints[0].edition == kit.decks[deck].edition
        for deck, prints in last_built.items()
        if prints and deck in kit.decks
    )
    edition = kit.edition if kit and is_kit else ""
    return RecordedCards(display_path(records.path), last_built, cards, edition, on_paper)


def workbook_of(printing: Printing, others: Sequence[Printing], workbooks: Collection[str]) -> str:
    """Returns the workbook that a print is of. A translation is recorded as NAME-de."""
    name = printing.workbook
    if printing.format > 2:
        return name.removesuffix(f"-{printing.language}") if printing.language else name
    # Earlier formats do not say, but a translation has its original's title, and a sequel has not.
    if name in workbooks or printing.title == name:
        return name
    titles = {(each.workbook, each.title) for each in others}
    for first in {*workbooks, *(each for each, _ in titles)}:
        has_its_title = (first, printing.title) in titles or all(w != first for w, _ in titles)
        if name.startswith(f"{first}-") and len(name) <= len(first) + 9 and has_its_title:
            return first
    return name
