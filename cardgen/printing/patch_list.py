"""The page that a patch begins with: what to take out, and what has changed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.decks.kinds import PieceKind
from cardgen.layout.piece import Piece
from cardgen.names import counted, listed
from cardgen.press.marks import MarginNotes
from cardgen.printing.changes.spans import spans_of
from cardgen.printing.changes.versions import Audience
from cardgen.printing.changes.wording import lines_of
from cardgen.printing.plan import PrintPlan
from cardgen.printing.printings import breakable, edition_words
from cardgen.printing.proofs import GameProof, card_count
from cardgen.printing.rulebook.blocks import Block, Rulebook, Span
from cardgen.printing.rulebook.pages import rulebook_sheets
from cardgen.problems import errors, raise_first
from cardgen.progress import no_progress
from cardgen.record.releases import Release

LAYOUT = "common/patch.xml"
_LONG_WORD = re.compile(r"\S{40}(?=\S)")


def patch_list(
    game: GameProof, plan: PrintPlan, name: str, notes: Sequence[Release]
) -> list[Piece]:
    """`name` is that of the edition which the patch leads to."""
    earlier = {each.earlier.printing.edition: each.earlier for each in plan.comparisons}
    old = listed(edition_words(code, each.name) for code, each in earlier.items())
    new = edition_words(game.edition, name)
    blocks = [_opening(plan, old, new), *_notes(notes, name), *_lists(game, plan)]
    printable = MarginNotes(game.engine.typesetter)
    blocks = [
        replace(block, spans=tuple(_printable(span, printable) for span in block.spans))
        for block in blocks
    ]
    book = Rulebook(game.path, f"Patch to edition {new}", blocks)
    data, subtitle = (
        replace(game.game, keywords=None),
        f"Patch to edition\n{breakable(name) or game.edition}"
        + f"\nFor {game.game.players}" * bool(game.game.players),
    )
    sheets, problems = rulebook_sheets(book, data, game.engine, no_progress, LAYOUT, subtitle)
    raise_first(errors(problems))
    return [sheet.laid.piece for sheet in sheets]


def _paragraph(*spans: Span, bullet: str = "", is_quoted: bool = False) -> Block:
    return Block("paragraph", 0, spans, depth=bool(bullet), bullet=bullet, is_quoted=is_quoted)


def _heading(words: str, level: int) -> Block:
    return Block("heading", 0, (Span(words),), level)


def _opening(plan: PrintPlan, old: str, new: str) -> Block:
    proofs = [proof for each in plan.to_print for proof in each.proofs]
    cards = card_count(proofs)
    noun = "card" if all(each.part.kind is PieceKind.CARDS for each in proofs) else "piece"
    things = [counted(cards, noun)] * bool(cards) + ["the other pages"] * (len(proofs) > cards)
    steps = ["take out what is listed here"] * any(c.swaps.to_pull for c in plan.comparisons)
    steps += [f"put in what follows: {listed(things)}"] if cards else ["put in what follows"]
    ending = listed(steps) if proofs else f"{steps[0]}. There is nothing new to print"
    return _paragraph(
        Span("To turn edition "),
        Span(old, ("b",)),
        Span(" into "),
        Span(new, ("b",)),
        Span(f", {ending}." + " Print it at actual size." * bool(proofs)),
    )


def _notes(releases: Sequence[Release], name: str) -> Iterator[Block]:
    for each in releases:
        whose = Span(
            f"{each.name}: " if each.name and (releases[1:] or each.name != name) else "", ("b",)
        )
        yield _paragraph(whose, Span(each.note), is_quoted=True)


def _lists(game: GameProof, plan: PrintPlan) -> Iterator[Block]:
    decks = [
        (each, own) for each in plan.comparisons if (own := each.differences(Audience.PLAYERS))
    ]
    if any(found.take_out for _, found in decks):
        yield _heading("Take out", 2)
    for found in (found for _, found in decks if found.take_out):
        words = "; ".join(each.removeprefix(f"{found.title}, ") for each in found.take_out)
        yield _paragraph(Span(f"{found.old_title}: ", ("b",)), Span(words), bullet="•")
    yield _heading("What has changed", 2)
    for comparison, found in decks:
        has_markup = comparison.deck and (comparison.deck.deck.markup or found.sections)
        yield _heading(found.title, 3)
        for line in lines_of(found):
            yield _paragraph(*spans_of(line, game.engine.icons if has_markup else None), bullet="•")


def _printable(span: Span, notes: MarginNotes) -> Span:
    """An old card's words may need a font that the project no longer has."""
    if span.kind != "words":
        return span
    text = "".join(c if c == "\n" or c >= " " else " " for c in span.text)
    if not text.isascii() and not notes.can_print(" ".join(text.split())):
        text = "".join(c if c.isspace() or notes.can_print(c) else "?" for c in text)
    return span._replace(text=_LONG_WORD.sub("\\g<0>\u200b", text))
