"""Players' notes on cards, their answers after a game, and the file that takes them home."""

import json
import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from cardgen.play.illegal import IllegalError, require
from cardgen.play.printing import design_of
from cardgen.problems import ProblemError
from cardgen.referee import game_file
from cardgen.referee.context import RefereeContext
from cardgen.referee.game_pages import rules_and_pages
from cardgen.referee.host import Remark, SavedGame, Storage
from cardgen.referee.request import Refusal, Request, refusal_text
from cardgen.referee.views import Page, Redirect, TextFile, View

FORMAT = 3
QUESTIONS = {
    "fun": ("Was it fun?", ("Not much", "Quite", "Very")),
    "length": ("How was its length?", ("Too short", "Right", "Too long")),
    "clarity": ("Were the rules clear?", ("No", "Mostly", "Yes")),
}
THUMBS = ("up", "down")
_NOT_A_PLAYTEST = "That is not a playtest that cardgen sent, or it is damaged"


class Playtest(NamedTuple):
    games: Sequence[SavedGame]
    remarks: Sequence[Remark]
    """With those that were removed, which say nothing, so that they overrule older files."""
    removed: Sequence[str] = ()
    """The ids of games."""
    sent: float = 0


def _games_with_cards(context: RefereeContext) -> list[str]:
    return [name for name in context.games if context.index(name).known]


def show(request: Request, context: RefereeContext, refusal: str = "") -> View:
    names = _games_with_cards(context)
    with context.host.storage() as storage:
        remarks, games = storage.remarks(), storage.ids()
        latest = storage.game(games[0]) if games else None
    wanted = request.text("rules") or (latest.rules if latest else "")
    names.sort(key=lambda name: (name != wanted, not context.index(name).built))
    if not names:
        raise ProblemError("this project has no cards with codes")
    index = context.index(names[0])
    note = next((each for each in remarks if each.card and each.id == request.text("note")), None)
    card = index.known.get(request.text("code"))
    secret = rules_and_pages(index.game).pages.secret_decks
    variables = {
        "rules": names[0],
        "others": {name: context.index(name).title for name in names[1:]},
        "decks": ",".join(dict.fromkeys(each.deck for each in index.known.values())),
        "card": card,
        "name": secret.get(card.deck, card.name) if card else "",
        "notes": [each for each in remarks if each.card and (each.text or each.thumb)],
        "changing": note,
        "secret": secret,
        "games": len(games),
        "is_kept": "kept" in request,
        "refusal": refusal,
    }
    return Page("notes.html", variables, 422 if refusal else 200)


def keep_note(request: Request, context: RefereeContext) -> View:
    try:
        if "note" in request:
            return _change_note(request, context)
        index = context.index(request.text("rules"))
        card, thumb = index.by_code(request.text("code")), request.text("thumb")
        text = request.paragraphs("text", 4000)
        require(text or thumb in THUMBS, "Write the note first, or tap a thumb")
        remark = Remark(
            request.nonce,
            request.now,
            request.text("author", 40),
            card.rules,
            index.title,
            index.edition,
            card=design_of(card.piece),
            name=card.name,
            label=card.label,
            thumb=thumb if thumb in THUMBS else "",
            text=text,
        )
        with context.host.storage(writes=True) as storage:
            storage.keep_remark(remark)
    except Refusal as error:
        return show(request, context, refusal_text(error))
    return Redirect(f"/notes?kept&rules={card.rules}")


def _change_note(request: Request, context: RefereeContext) -> View:
    text, thumb = request.paragraphs("text", 4000), request.text("thumb")
    text, thumb = ("", "") if "remove" in request else (text, thumb if thumb in THUMBS else "")
    with context.host.storage(writes=True) as storage:
        notes = [each for each in storage.remarks() if each.id == request.text("note")]
        require(notes, "There is no such note")
        author = request.text("author", 40)
        storage.keep_remark(
            notes[0]._replace(at=request.now, author=author, thumb=thumb, text=text)
        )
    return Redirect(f"/notes?rules={notes[0].rules}")


def add_answers(request: Request, saved: SavedGame, edition: str, storage: Storage) -> None:
    answers: dict[str, Any] = {name: request.text(name) for name in QUESTIONS}
    answers = {name: each for name, each in answers.items() if each in QUESTIONS[name][1]}
    require(answers, "Answer a question first")
    remark = Remark(request.nonce, request.now, "", saved.rules, saved.title, edition, saved.id)
    storage.keep_remark(remark._replace(**answers))


def everything_in(storage: Storage) -> Playtest:
    games = [game for each in storage.ids() if (game := storage.game(each))]
    removed = storage.removed_ids()
    return Playtest(games, [r for r in storage.remarks() if r.game not in removed], removed)


def send(request: Request, context: RefereeContext) -> View:
    with context.host.storage() as storage:
        games, remarks, removed, _ = everything_in(storage)
    stored = {
        "cardgen playtest": FORMAT,
        "games": list(map(game_file.stored, games)),
        "remarks": [remark._asdict() for remark in remarks],
        "removed": removed,
        "sent": request.now,
    }
    return TextFile(f"playtest-{datetime.now():%Y-%m-%d-%H%M}.txt", json.dumps(stored))


def read(text: str) -> Playtest:
    """A single game's file will do too."""
    try:
        stored = json.loads(text)
        if "cardgen game" in stored:
            return Playtest([game_file.loaded(stored)], [])
        require(stored["cardgen playtest"] <= FORMAT, "That playtest is from a newer cardgen")
        remarks = [Remark(**each) for each in stored["remarks"]]
        for remark in remarks:
            datetime.fromtimestamp(remark.at)
            require(re.fullmatch("[0-9a-f]{12}", remark.id), _NOT_A_PLAYTEST)
            "".join(remark[2:]).encode()
        removed = list(map(str, stored.get("removed", ())))
        games = list(map(game_file.loaded, stored["games"]))
        return Playtest(games, remarks, removed, float(stored.get("sent", 0)))
    except game_file.DAMAGE:
        raise IllegalError(_NOT_A_PLAYTEST) from None
