"""A build: which games it is of, and the options of each, which a reprint takes from its print."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardgen.names import listed
from cardgen.printing import earlier_prints, pipeline
from cardgen.printing.earlier_prints import EarlierPrint
from cardgen.printing.kit import BOX
from cardgen.printing.options import BuildOptions, Format, Result, no_record_warning
from cardgen.printing.pipeline import Order
from cardgen.printing.print_options import PrintOptions, options_in
from cardgen.printing.printings import edition_words
from cardgen.printing.proofs import GameProof
from cardgen.problems import Kind, Problem, ProblemError, has_errors
from cardgen.progress import Progress
from cardgen.project.engines import Engines
from cardgen.project.folder import Folder
from cardgen.project.icon_copies import keep_copies
from cardgen.project.setups import Proofs, setup_for
from cardgen.project.workbooks import Workbooks
from cardgen.record.records import Purpose, Records
from cardgen.record.releases import Releases, called


def build(
    folder: Folder,
    engines: Engines,
    books: Workbooks,
    paths: Sequence[Path],
    asked: PrintOptions,
    wanted: BuildOptions,
    progress: Progress,
) -> Result:
    usual, since = books.settings.printer, wanted.changed_since
    prints = earlier_prints.earlier_prints(since, folder.records, folder.root, asked)
    plain = setup_for(asked, usual, wanted.format)
    # Until it is known which game a print is of, a number of players may suit only some of them.
    kit = replace(plain.kit(), players=None) if prints else plain.kit()
    games = books.kits(paths, wanted.decks, plain.reading, kit)
    result, orders = Result(books.unused_settings(games, wanted.decks)), {}
    for path, game in games.items():
        own, setup = earlier_prints.prints_of(path, game, prints, len(games) == 1), plain
        proofs = Proofs(engines, books, path, progress)
        if own:
            own = [
                each._replace(printing=proofs.with_likely_options(each.printing)) for each in own
            ]
            remembered = earlier_prints.options_of(own)
            remembered = remembered if wanted.format is Format.PDF else remembered.without_paper()
            setup = setup_for(asked.over(remembered), usual, wanted.format)
            kit = setup.kit([each.printing for each in own])
            games[path] = books.kit(path, wanted.decks, setup.reading, kit)
            result.notes += _options_note(own[-1], remembered, asked)
            result.notes += _other_prints_note(own[-1], since, folder.records)
        options = replace(
            wanted, printer=setup.printer, players=asked.players, remembered=setup.remembered.given
        )
        is_today = partial(proofs.is_today, asked)
        orders[path] = Order(options, own, partial(proofs.engine, setup.printer), is_today)
    if prints:
        by_game = {path: order.prints for path, order in orders.items()}
        games = earlier_prints.covered_games(games, by_game, prints, since, bool(wanted.decks))
    for path, game in games.items() if prints and not wanted.decks else ():
        if others := [name for name in game.deck_names if name not in (*game.decks, BOX)]:
            result.notes.append(
                f"{listed(since)} is not of the whole of {path.stem}, so {listed(others)} "
                "may have changed too. For those, give the edition on the kit's cover"
            )
    remember = partial(remember_print, folder, books)
    return result + pipeline.build(games, orders, wanted.only, remember, folder.records, progress)


def _options_note(
    earlier: EarlierPrint, remembered: PrintOptions, asked: PrintOptions
) -> list[str]:
    used = options_in({n: value for n, value in remembered.given.items() if n not in asked.given})
    edition = edition_words(earlier.printing.edition, earlier.name)
    return [f"as edition {edition} was printed: {listed(used.words)}"] if used.words else []


def _other_prints_note(earlier: EarlierPrint, since: Sequence[str], records: Records) -> list[str]:
    releases = Releases(records).of(earlier.printing.workbook)
    forms = (form for name in since for each in called(name, releases) for form in each.forms)
    codes = {form.edition for form in forms if form.is_kit} - {earlier.printing.edition}
    ways = [
        f"{each.edition} ({', '.join(options_in(each.options).words)})"
        for each in records.editions()
        if each.edition in codes and each.purpose is Purpose.PAPER
    ]
    words = f"{earlier.name} was also printed as {listed(ways)}. For that patch, give its code"
    return [words] if ways else []


def remember_print(folder: Folder, books: Workbooks, proof: GameProof) -> list[Problem]:
    try:
        if not has_errors(proof.game.problems):
            books.memory.remember(proof.path, proof.game, proof.decks)
        keep_copies(folder.root, proof.engine.folder, proof.drawings)
    except ProblemError as error:
        if error.problem.kind is not Kind.READ_ONLY:
            raise
        return [no_record_warning()]
    return []
