"""A game as a workbook for its designer."""

from datetime import datetime

from cardgen.play.settings import is_brief, setting_name, setting_text
from cardgen.referee.context import RefereeContext
from cardgen.referee.game_file import file_stem
from cardgen.referee.replay import OpenGame, saved_game
from cardgen.referee.request import Request
from cardgen.referee.views import Sheets, Spreadsheet, View

_FORMAT = 2


def export(request: Request, context: RefereeContext) -> View:
    with context.host.storage() as storage:
        saved = saved_game(storage, request)
    game = OpenGame(saved, context)
    rules, pages = game.rules, game.pages
    played = rules.replay(saved.setup, [rules.codec.dump(t.moves) for t in game.history.played])
    (players, result), settings = pages.summary(played.state), played.setup["settings"]
    sheets: Sheets = {
        "Game": [
            ("Item", "Value"),
            ("Title", saved.title),
            ("Started", _moment(saved.started)),
            ("Players", players),
            ("Result", result or "Not finished"),
            *(
                (setting_name(name), setting_text(v) if isinstance(v, bool) else v)
                for name, v in settings.items()
                if is_brief(v) and name not in pages.unshown_settings
            ),
            ("Export Format", _FORMAT),
        ],
        **pages.export(played),
        "Notes": [
            ("When", "Who", "Note"),
            *((_moment(n.at), n.author, n.text) for n in saved.notes if n.text),
        ],
    }
    return Spreadsheet(f"{file_stem(saved)}.xlsx", sheets)


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds))
