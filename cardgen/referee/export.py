"""A game as a workbook for its designer."""

from datetime import datetime

from cardgen.play.settings import is_brief, setting_name, setting_text
from cardgen.referee.context import RefereeContext
from cardgen.referee.replay import game_of, replay, saved_game
from cardgen.referee.request import Request
from cardgen.referee.views import Sheets, Spreadsheet, View

_FORMAT = 2


def export(request: Request, context: RefereeContext) -> View:
    with context.host.storage() as storage:
        saved = saved_game(storage, request)
    rules, pages = game_of(saved, context)
    played = replay(rules, saved)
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
                if is_brief(v)
            ),
            ("Export Format", _FORMAT),
        ],
        **pages.export(played),
        "Notes": [
            ("When", "Who", "Note"),
            *((_moment(n.at), n.author, n.text) for n in saved.notes),
        ],
    }
    return Spreadsheet(f"{saved.rules}-{_moment(saved.started):%Y-%m-%d-%H%M}.xlsx", sheets)


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds))
