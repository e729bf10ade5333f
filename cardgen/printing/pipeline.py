"""From games that have been read to files: lay them out, plan the print, and export it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from cardgen.decks.model import GameData
from cardgen.layout.engine import LayoutEngine
from cardgen.printing import earlier_prints, picked_cards
from cardgen.printing.earlier_prints import EarlierPrint
from cardgen.printing.exporters import exporter_for
from cardgen.printing.options import BuildOptions, Result
from cardgen.printing.plan import plan_print
from cardgen.printing.proofs import GameProof, lay_out
from cardgen.problems import Problem, ProblemError, errors, has_errors
from cardgen.progress import Progress
from cardgen.record.records import Records


def build(
    games: Mapping[Path, GameData],
    prints: Sequence[EarlierPrint],
    options: BuildOptions,
    engine_for: Callable[[Path], LayoutEngine],
    remember: Callable[[GameProof], list[Problem]],
    records: Records,
    progress: Progress,
) -> Result:
    """`prints` are those that `options.changed_since` names.

    `remember` is given each game before it is printed, so no code rests on a guess that is lost.
    """
    if prints:
        named = options.changed_since
        games = earlier_prints.covered_games(games, prints, named, bool(options.decks))
    try:
        picked = picked_cards.picked_games(options.only, games) if options.only else games
    except ProblemError as error:  # Another problem may be why the card is not there.
        others = [problem for game in games.values() for problem in errors(game.all_problems)]
        return Result([*others, error.problem])
    result = Result()
    for path, game in picked.items():
        proof = lay_out(
            path, game, engine_for(path), progress, not options.decks, bool(options.only)
        )
        own = earlier_prints.prints_of(path, game, prints, len(games) == 1)
        result += Result(proof.problems, proof.notes, [proof])
        result += Result(remember(proof))
        result += _print(proof, own, options, records, progress)
    return result


def _print(
    game: GameProof,
    prints: Sequence[EarlierPrint],
    options: BuildOptions,
    records: Records,
    progress: Progress,
) -> Result:
    doubts = earlier_prints.doubts(game, prints, (options.out, options.usual_out), records)
    if has_errors(doubts):
        return Result(doubts)
    plan = plan_print(game, prints, options)
    exporter = exporter_for(options.format)(game, options, records, progress)
    return Result([*doubts, *plan.problems], changes=plan.changes) + exporter.export(plan)
