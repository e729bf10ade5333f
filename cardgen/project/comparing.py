"""What has changed between two of a workbook's editions, or since one. It records no print."""

from pathlib import Path

from cardgen.play.printing import KIT, Printing
from cardgen.printing.changes.differences import differences_in
from cardgen.printing.changes.marking import Line
from cardgen.printing.changes.versions import Audience
from cardgen.printing.changes.wording import lines_of
from cardgen.printing.earlier_prints import EarlierPrint, no_such_edition, options_of
from cardgen.printing.kit import BOX
from cardgen.printing.printings import printing_of
from cardgen.problems import errors, raise_first
from cardgen.progress import no_progress
from cardgen.project.engines import Engines
from cardgen.project.folder import Folder
from cardgen.project.setups import Proofs
from cardgen.project.workbooks import Workbooks


def changes_between(
    folder: Folder, path: Path, earlier: str, later: str = ""
) -> list[tuple[str, list[Line]]]:
    """Returns each changed deck's title and lines. With no `later`, that is today's cards."""
    old = _kit(folder, earlier)
    proofs = Proofs(Engines(folder), Workbooks(folder), path, no_progress)
    game = proofs.of(options_of([EarlierPrint(old)]), [old])
    if not later:
        raise_first(errors(game.problems))
    new = _kit(folder, later) if later else printing_of(game, None, old.options)
    today = {each.deck.key: each for each in game.decks}
    is_same_ink = bool(old.options.get("low_ink")) == bool(new.options.get("low_ink"))
    decks = (
        differences_in(key, old, new, Audience.DESIGNER, today.get(key), is_same_ink)
        for key in dict.fromkeys([*new.decks, *old.decks])
        if key != BOX
    )
    return [(deck.title, lines) for deck in decks if (lines := lines_of(deck))]


def _kit(folder: Folder, edition: str) -> Printing:
    for each in folder.records.editions(edition) if edition else ():
        if each.deck == KIT:
            return folder.records.printing(each)
    raise no_such_edition(edition, [])
