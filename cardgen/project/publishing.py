"""Publishing one workbook: its address, and its whole kit in both inks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec import structs

from cardgen.decks.model import GameData
from cardgen.files import display_path
from cardgen.play.printing import Printing
from cardgen.press.printer import Sides
from cardgen.printing.options import BuildOptions, Result
from cardgen.printing.print_options import PrintOptions
from cardgen.printing.proofs import GameProof
from cardgen.printing.site_folder import SITE, SiteFolder
from cardgen.problems import Problem, ProblemError, has_errors
from cardgen.progress import Progress
from cardgen.project.building import remember_print
from cardgen.project.engines import Engines
from cardgen.project.folder import Folder
from cardgen.project.setups import Proofs, setup_for
from cardgen.project.workbooks import Workbooks
from cardgen.publish.kits import Kit
from cardgen.publish.privacy import checked_for_a_site, secrets_in_the_rulebook
from cardgen.publish.site import write_site
from cardgen.record.releases import Release, Releases, form_of


def site_address(folder: Folder, out: Path, path: Path, game: GameData) -> str:
    """Returns the one that this game was last published with, if any."""
    address = Releases(folder.records).address(game.record_name(path))
    return SiteFolder(out / game.output_name(path) / SITE).address() if address is None else address


def publish(
    folder: Folder,
    engines: Engines,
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
    proofs = Proofs(engines, books, path, progress)

    def lay_out(options: PrintOptions, owned: Sequence[Printing]) -> GameProof:
        # How a box is made depends on the sides, and a site's kits are all two-sided.
        return proofs.of(structs.replace(options, sides=str(Sides.LONG_EDGE)), owned)

    def whole_kit(low_ink: bool) -> Kit:
        setup = setup_for(structs.replace(asked, low_ink=low_ink), usual)
        options = setup.remembered.without_paper()
        return Kit(lay_out(options, ()), options)

    full = whole_kit(low_ink=False)
    releases = Releases(folder.records).of(games[path].record_name(path))
    problems = checked_for_a_site(full.proof, books.opened(path), releases)
    result += Result(problems, full.proof.notes, [full.proof])
    if has_errors(result.problems):
        return result
    pale = whole_kit(low_ink=True)
    result += Result(list(map(_in_low_ink, pale.proof.problems)))
    if has_errors(result.problems):
        return result
    result += Result(remember_print(folder, books, full.proof))
    is_today = partial(proofs.is_today, asked)
    result.notes += [*secrets_in_the_rulebook(full.proof), *_old_sites(wanted.out, full.proof)]
    try:
        _keep_likely_options(releases, proofs, Releases(folder.records))
        return result + write_site(full, pale, lay_out, is_today, wanted, folder.records, progress)
    except ProblemError as error:
        return result + Result([error.problem])


def _in_low_ink(problem: Problem) -> Problem:
    """The kit in full ink had no error, and is all that the designer has seen."""
    if problem.severity != "error":
        return problem
    return replace(problem, message=f"in the site's low-ink kit, {problem.message}")


def _keep_likely_options(releases: Sequence[Release], proofs: Proofs, store: Releases) -> None:
    """An earlier cardgen's print that was named needs them, for a patch that fits it."""
    for release in (each for each in releases if each.is_on_site):
        old = [form for form in release.forms if "low_ink" not in form.options]
        likely = [form_of(proofs.with_likely_options(form.printing), form.purpose) for form in old]
        if [form.options for form in likely] != [form.options for form in old]:
            release.add(likely)
            store.keep(release)


def _old_sites(out: Path, game: GameProof) -> list[str]:
    folders = (out / name / SITE for name in game.game.former_names if name != game.path.stem)
    return [
        f"{display_path(folder)} is from before the workbook was renamed, and is out of date"
        for folder in folders
        if folder.is_dir()
    ]
