"""The playtest files that a project has taken in. Each is kept as it came."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.files import cannot_read, display_path, fingerprint, write_whole
from cardgen.play.illegal import IllegalError
from cardgen.playtests.site_notes import SiteNote, site_notes
from cardgen.problems import Place, Problem, ProblemError, warning
from cardgen.referee import feedback
from cardgen.referee.database import Database
from cardgen.referee.feedback import Playtest
from cardgen.referee.game_file import ANOTHER_COPY
from cardgen.referee.game_pages import rules_and_pages
from cardgen.referee.host import Note, Remark, SavedGame
from cardgen.referee.replay import replay
from cardgen.registry import installed_games

MOST_BYTES = 20_000_000
_MOST_FILES = 2000


class Gathered(NamedTuple):
    games: Sequence[SavedGame]
    remarks: Sequence[Remark]
    notes: Sequence[SiteNote]


def _read(path: Path) -> tuple[bytes, Playtest, list[SiteNote]]:
    place, hint = Place(display_path(path)), "ask the player to send it again, from Notes"
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise ProblemError(
                f"this is larger than the limit of {MOST_BYTES // 10**6} MB", place, hint
            )
        text = data.decode("utf-8-sig")
        return data, feedback.read(text), site_notes(text)
    except OSError as error:
        raise cannot_read(path, error) from error
    except UnicodeDecodeError:
        raise ProblemError("this is not a playtest that cardgen sent", place, hint) from None
    except IllegalError as error:
        raise ProblemError(str(error).replace("That", "this", 1), place, hint) from None


def take_in(data_folder: Path, paths: Sequence[Path]) -> list[Problem]:
    folder = data_folder / "playtests"
    problems: list[Problem] = []
    if len(paths) > _MOST_FILES:
        return [_too_many(folder)]
    kept = {path.name for path in folder.glob("*.json")}
    for path in paths:
        try:
            data, playtest, _ = _read(path)
            if not all(map(can_be_replayed, playtest.games)):
                message = "this holds a game that is damaged, or that this cardgen does not have"
                raise ProblemError(message, Place(display_path(path)), "ask for it again")
            name = f"{fingerprint(data)}.json"
            if name not in kept and len(kept) >= _MOST_FILES:
                return [*problems, _too_many(folder)]
            write_whole(folder / name, data)
            kept.add(name)
        except ProblemError as error:
            problems.append(error.problem)
    return problems


def _too_many(folder: Path) -> Problem:
    message = f"a project may have {_MOST_FILES:,} playtest files, and these would be more"
    return Problem(message, hint=f"move the oldest out of {display_path(folder)}, or give fewer")


def can_be_replayed(saved: SavedGame) -> bool:
    game = installed_games().get(saved.rules)
    if not (game and game.rules and game.pages):
        return False
    try:
        game.pages.summary(replay(rules_and_pages(game), saved).final_state)
    except (IllegalError, ProblemError):
        return False
    return True


def gathered(data_folder: Path, problems: list[Problem]) -> Gathered:
    """With what the laptop's referee has. A game that came twice counts once, as last seen."""
    playtests, notes = [], []
    for path in sorted((data_folder / "playtests").glob("*.json")):
        try:
            _, playtest, own = _read(path)
            playtests.append(playtest)
            notes += own
        except ProblemError as error:
            problems.append(warning(f"{error}, so it is left out", error.problem.place))
    if (data_folder / "referee.sqlite").exists():
        with Database(data_folder, installed_games().values()).open() as storage:
            playtests.append(feedback.everything_in(storage)._replace(sent=math.inf))
    removed: set[str] = set()
    for each in sorted(playtests, key=lambda playtest: playtest.sent):
        removed = removed - {game.id for game in each.games} | set(each.removed)
    games = _latest([g for each in playtests for g in each.games if g.id not in removed])
    whole = list(filter(can_be_replayed, games))
    if len(whole) < len(games):
        problems.append(warning("some games can't be opened by this cardgen, and are left out"))
    remarks = sorted((r for each in playtests for r in each.remarks), key=lambda each: each.at)
    latest = {remark.id: remark for remark in remarks if remark.game not in removed}
    said = [each for each in latest.values() if each.game or each.text or each.thumb]
    newest = {note.id: note for note in sorted(notes, key=lambda note: note.changed)}
    kept = sorted((each for each in newest.values() if not each.is_removed), key=lambda n: n.at)
    return Gathered(sorted(whole, key=lambda game: game.started), said, kept)


def _latest(games: Sequence[SavedGame]) -> list[SavedGame]:
    """Returns each game as it was last played, with the notes of all its copies."""
    copies: dict[tuple[float, str], list[SavedGame]] = {}
    for game in games:
        copies.setdefault((game.started, game.setup), []).append(game)
    found = []
    for own in copies.values():
        last = max(own, key=lambda g: (max((entry.at for entry in g.log), default=0), g.version))
        notes: dict[float, Note] = {}
        for note in sorted((n for each in own for n in each.notes), key=lambda n: n.changed):
            notes[note.at] = note
        kept = sorted(note for note in notes.values() if note.text)
        found.append(last._replace(title=last.title.removesuffix(ANOTHER_COPY), notes=kept))
    return found
