"""Publishing one workbook: its address, and its whole kit in both inks."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec import structs

from cardgen.decks.model import GameData
from cardgen.play.printing import Printing
from cardgen.press.printer import Sides
from cardgen.printing.options import BuildOptions, Result
from cardgen.printing.print_options import PrintOptions
from cardgen.printing.proofs import GameProof
from cardgen.printing.site_folder import SITE, SiteFolder
from cardgen.problems import ProblemError, has_errors
from cardgen.progress import Progress
from cardgen.project.building import remember_print
from cardgen.project.folder import Folder
from cardgen.project.setups import Proofs, setup_for
from cardgen.project.workbooks import Workbooks
from cardgen.publish.kits import Kit
from cardgen.publish.privacy import checked_for_a_site
from cardgen.publish.site import write_site
from cardgen.record.releases import Releases


def site_address(folder: Folder, out: Path, path: Path, game: GameData) -> str:
    """Returns the one that this game was last published with, if any."""
    address = Releases(folder.records).address(game.record_name(path))
    return SiteFolder(out / game.output_name(path) / SITE).address() if address is None else address


def publish(
    folder: Folder,
    books: Workbooks,
    path: Path,
    asked: PrintOptions,
    wanted: BuildOptions,
    progress: Progress,
) -> Result:
    usual = books.settings.printer
    games = books.kits([path], (), setup_for(asked, usual).reading)
    result = Result(books.unused_settings(games, ()))
    if asked.address is None:
        asked = structs.replace(asked, address=site_address(folder, wanted.out, path, games[path]))
    proofs = Proofs(folder, books, path, progress)

    def lay_out(options: PrintOptions, owned: Sequence[Printing]) -> GameProof:
        # How a box is made depends on the sides, and a site's kits are all two-sided.
        return proofs.of(structs.replace(options, sides=str(Sides.LONG_EDGE)), owned)

    def whole_kit(low_ink: bool) -> Kit:
        setup = setup_for(structs.replace(asked, low_ink=low_ink), usual)
        options = setup.remembered.without_paper()
        return Kit(lay_out(options, ()), options)

    full = whole_kit(low_ink=False)
    releases = Releases(folder.records).of(games[path].record_name(path))
    result += Result(checked_for_a_site(full.proof, releases), full.proof.notes, [full.proof])
    if has_errors(result.problems):
        return result
    pale = whole_kit(low_ink=True)
    result += Result(pale.proof.problems)
    if has_errors(result.problems):
        return result
    result += Result(remember_print(books, full.proof))
    is_today = partial(proofs.is_today, asked)
    try:
        return result + write_site(full, pale, lay_out, is_today, wanted, folder.records, progress)
    except ProblemError as error:
        return result + Result([error.problem])
