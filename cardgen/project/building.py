"""Check, then write: the pipeline behind `check`, `build` and `build --watch`."""

import gc
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from cardgen.codes import card_code, printed_id
from cardgen.files import shown
from cardgen.games.reading import KIT
from cardgen.layout.engine import Engine
from cardgen.names import listed
from cardgen.problems import NOWHERE, Place, ProblemError, distinct, has_errors, warning
from cardgen.project import changes
from cardgen.project.folder import Project
from cardgen.project.orders import DeckChanges, Format, Order, Report
from cardgen.project.progress import Progress, unseen
from cardgen.project.proofs import DeckProof, GameProof, Proof, lay_out
from cardgen.project.reading import read_workbooks
from cardgen.project.writing import Writer
from cardgen.record.printing import PrintedCard, Printing


@contextmanager
def _without_collection() -> Iterator[None]:
    """A build keeps nearly all that it makes, so looking for garbage among it only costs time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_without_collection()
def check(
    project: Project,
    workbooks: Sequence[Path],
    decks: Sequence[str] = (),
    progress: Progress = unseen,
) -> list[GameProof]:
    engine = Engine(project.layouts)
    games = (GameProof(*each) for each in read_workbooks(workbooks, decks).items())
    return [_noting_empty(lay_out(game, engine, progress)) for game in games]


def _noting_empty(game: GameProof) -> GameProof:
    for deck in game.decks:
        if not deck.proofs and deck.deck.table and not has_errors(deck.problems):
            message = f"{deck.deck.name} has no cards, so there is nothing to print"
            deck.problems.append(
                warning(message, deck.deck.table.origin, "add a row for each card")
            )
    return game


@_without_collection()
def build(project: Project, order: Order, progress: Progress = unseen) -> Report:
    engine, report = Engine(project.layouts, order.printer.low_ink), Report()
    games = [GameProof(*each) for each in read_workbooks(order.workbooks, order.decks).items()]
    earlier = _earlier(games, order, project) if order.changed_since else {}
    games = [game for game in games if not order.changed_since or game.path in earlier]
    for game in games:
        report.problems += _noting_empty(lay_out(game, engine, progress)).problems
    picked: set[str] = set()
    if order.only:
        with _noting(report):
            picked = changes.picked_names(order.only, games)
    for game in games:
        writer = Writer(game, order, engine, project.records, progress)
        _build_game(game, writer, order, earlier.get(game.path, []), picked, report)
        if order.format is Format.PDF and not order.is_partial:
            _note_out_of_date(game, writer, project, report)
    report.problems = distinct(report.problems)
    return report


@contextmanager
def _noting(report: Report, place: Place = NOWHERE, is_mild: bool = False) -> Iterator[None]:
    try:
        yield
    except ProblemError as error:
        problem = error.problem
        if problem.place == NOWHERE:
            problem = replace(problem, place=place, severity="warning" if is_mild else "error")
        report.problems.append(problem)


def _earlier(games: list[GameProof], order: Order, project: Project) -> dict[Path, list[Printing]]:
    """Each game's earlier prints. Decks that none of them covers are left out of the build."""
    printings = [
        p
        for since in order.changed_since
        for p in changes.earlier_printings(since, project.records)
    ]
    earlier = {}
    for proof in games:
        game, own = proof.game, changes.printings_of(proof, printings, len(games) == 1)
        if not any(printing.is_kit for printing in own):
            uncovered = [name for name in game.decks if not any(name in p.decks for p in own)]
            if uncovered and order.decks and own:
                raise ProblemError(
                    f"{listed(order.changed_since)} does not cover {listed(uncovered)}",
                    hint="give that deck's edition too, or the kit's",
                )
            game.decks = {name: deck for name, deck in game.decks.items() if name not in uncovered}
        if (own and game.decks) or not game.deck_names:
            earlier[proof.path] = own
    if not earlier:
        decks = listed(dict.fromkeys(f"{name} of {p.title}" for p in printings for name in p.decks))
        raise ProblemError(
            f"{listed(order.changed_since)} is a print of {decks}, which this build does not "
            "include",
            hint="name that workbook and deck, or another edition",
        )
    return earlier


def _build_game(
    game: GameProof,
    writer: Writer,
    order: Order,
    earlier: list[Printing],
    picked: set[str],
    report: Report,
) -> None:
    errors_before = sum(problem.severity == "error" for problem in report.problems)
    for deck in game.decks:
        if game.is_stopped(deck):
            continue
        proofs = _changed(deck, game, earlier, report) if earlier else deck.proofs
        proofs = [proof for proof in proofs if not order.only or changes.is_picked(proof, picked)]
        place = Place(shown(game.path), deck.deck.name)
        with _noting(report, place, is_mild=bool(order.preset and not order.decks)):
            if proofs:
                report.files += writer.deck(deck, proofs)
            elif earlier and not order.only:
                writer.keep(deck)
                report.out_of_date += filter(Path.exists, [writer.path_of(deck.deck.name)])
    for printing in earlier if not order.decks and game.game.deck_names else ():
        for name in printing.decks.keys() - set(game.game.deck_names):
            gone = _described(printing.decks[name].cards, printing.rules, name)
            report.changes.append(DeckChanges(game.path.stem, name, [], [], [], gone))
    if writer.is_kit and errors_before == sum(p.severity == "error" for p in report.problems):
        with _noting(report):
            if order.is_partial or order.format is not Format.PDF:
                writer.keep(None)
            elif any(deck.proofs for deck in game.decks):
                report.files.append(writer.kit())


def _changed(
    deck: DeckProof, game: GameProof, earlier: list[Printing], report: Report
) -> list[Proof]:
    name, rules = deck.deck.name, game.game.rules
    old = next((each.decks[name].cards for each in reversed(earlier) if name in each.decks), [])
    found = changes.compare(old, deck.printed.cards)
    groups = (found.new, found.play_differently, found.look_different, found.to_pull)
    report.changes.append(
        DeckChanges(game.path.stem, name, *(_described(g, rules, name) for g in groups))
    )
    return [deck.proofs[index] for index in found.to_print]


def _described(cards: Sequence[PrintedCard], rules: str, deck: str) -> list[str]:
    def describe(card: PrintedCard) -> str:
        label = card.id
        if card.is_coded:
            label = printed_id(card.id, card_code(rules, deck, card.identity, card.copy, card.play))
        return (
            f"{card.name} ({label})" if card.name and label else card.name or label or "(unnamed)"
        )

    copies = Counter(map(describe, cards))
    return [name if count == 1 else f"{name} x{count}" for name, count in copies.items()]


def _note_out_of_date(game: GameProof, writer: Writer, project: Project, report: Report) -> None:
    """Names the earlier PDFs that this build should have replaced and did not."""
    names = [deck.deck.name for deck in game.decks]
    paths = [
        path for name in names for path in (writer.path_of(name), writer.path_of(name, "-poster"))
    ]
    if not names:
        paths = sorted(writer.folder.glob("*.pdf"))
    written, kit = {file.path for file in report.files}, writer.path_of(KIT)
    if kit not in written and kit.exists():
        last = project.records.latest(game.path.stem, KIT)
        editions = {name: deck.edition for name, deck in last.decks.items()} if last else {}
        if has_errors(game.problems) or any(
            editions.get(d.deck.name) != d.edition for d in game.decks
        ):
            paths.append(kit)
    stale = [path for path in dict.fromkeys(paths) if path not in written and path.exists()]
    report.out_of_date += stale
    if has_errors(game.problems):
        hint = "mend the errors and build again before printing it"
        report.problems += [
            warning(f"{path.name} is out of date", Place(shown(path)), hint) for path in stale
        ]
