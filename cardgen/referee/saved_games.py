"""The pages that every game has: the list, starting, moving, undoing and notes."""

from datetime import datetime

from cardgen.play.illegal import require
from cardgen.problems import ProblemError
from cardgen.referee import corrections, feedback, history
from cardgen.referee.context import RefereeContext
from cardgen.referee.game_pages import rules_and_pages
from cardgen.referee.host import SavedGame, Storage
from cardgen.referee.replay import game_of, replay, saved_game
from cardgen.referee.request import Refusal, Request, refusal_text
from cardgen.referee.views import Page, PlainText, Redirect, View

_STALE = "The game had already moved on, so that tap changed nothing."


def listing(request: Request, context: RefereeContext) -> View:
    with context.host.storage() as storage:
        saved = [each for game in storage.ids() if (each := storage.game(game))]
        removed = storage.game(request.text("removed"))
    games, damaged = [], []
    for each in saved:
        started = datetime.fromtimestamp(each.started)
        try:
            rules, pages = game_of(each, context)
            games.append((each, started, *pages.summary(replay(rules, each).state)))
        except ProblemError:
            damaged.append((each, started))
    indexes = {name: context.index(name) for name in context.games}
    has_own = any(each.known and each.game.is_for_any_workbook for each in indexes.values())
    titles = {
        name: each.title
        for name, each in indexes.items()
        if each.known or not (has_own or each.game.is_for_any_workbook)
    }
    return Page(
        "games.html", {"games": games, "damaged": damaged, "titles": titles, "removed": removed}
    )


def new_game_form(request: Request, context: RefereeContext, refusal: str = "") -> View:
    name = request.path_parts["rules"]
    index = context.index(name)
    variables = {
        "title": index.title,
        "rules": name,
        "settings": index.settings(),
        "differing": index.unprinted_settings(),
        "typed": request.fields,
        "refusal": refusal,
    }
    return Page(f"{name}/new.html", variables, 422 if refusal else 200)


def start(request: Request, context: RefereeContext) -> View:
    index = context.index(request.path_parts["rules"])
    rules, pages = rules_and_pages(index.game)
    try:
        game = request.nonce
        setup = {
            "settings": index.settings(),
            "edition": index.edition,
            **pages.set_up(request, index),
        }
        rules.start(setup)
    except Refusal as error:
        return new_game_form(request, context, refusal_text(error))
    with context.host.storage(writes=True) as storage:
        storage.start(game, index.game.name, index.title, rules.codec.dump(setup), request.now)
    return Redirect(f"/games/{game}")


def show(request: Request, context: RefereeContext, refusal: str = "", status: int = 200) -> View:
    with context.host.storage() as storage:
        saved = saved_game(storage, request)
        correction = corrections.latest(saved, storage)
        answered = sum(remark.game == saved.id for remark in storage.remarks())
    rules, pages = game = game_of(saved, context)
    played, index = replay(rules, saved), context.index(saved.rules)
    try:
        own = pages.view(request, played.state, index)
    except Refusal as error:
        own = pages.view(request.without_fields(), played.state, index)
        refusal, status = refusal or refusal_text(error), max(status, 422)
    usual = {
        "game": saved,
        "state": played.state,
        "settings": played.setup["settings"],
        "result": pages.summary(played.state).result,
        "refusal": refusal,
        "last_move": played.moves[-1] if played.moves else None,
        "before": played.states[-2] if played.moves else None,
        "entries": history.entries(game, saved),
        "pending": history.pending(game, saved, played.state, correction),
        "correction": correction.words if correction else "",
        "questions": feedback.QUESTIONS,
        "answered": answered,
    }
    return Page(f"{saved.rules}/game.html", {**usual, **own}, status)


def version(request: Request, context: RefereeContext) -> View:
    with context.host.storage() as storage:
        return PlainText(str(storage.version(request.path_parts["game"])))


def move(request: Request, context: RefereeContext) -> View:
    try:
        with context.host.storage(writes=True) as storage:
            saved = saved_game(storage, request)
            is_stale = request.number("version") != saved.version
            if not is_stale:
                _move(request, context, saved, storage)
    except Refusal as error:
        return show(request, context, refusal_text(error), 422)
    if is_stale:
        return show(request.without_fields(), context, _STALE, 409)
    return Redirect(f"/games/{saved.id}")


def _move(request: Request, context: RefereeContext, saved: SavedGame, storage: Storage) -> None:
    rules, pages = game = game_of(saved, context)
    if request.text("do") == "undo":
        history.undo(saved, storage)
    elif request.text("do") == "redo":
        history.redo(game, saved, storage)
    else:
        state = replay(rules, saved).state
        moves = pages.moves(request, state, context.index(saved.rules))
        history.play(game, saved, storage, state, rules.codec.dump(moves))


def remove(request: Request, context: RefereeContext) -> View:
    with context.host.storage(writes=True) as storage:
        game, is_removed = saved_game(storage, request).id, "back" not in request
        storage.set_removed(game, is_removed)
    return Redirect(f"/games?removed={game}" if is_removed else "/games")


def add_answers(request: Request, context: RefereeContext) -> View:
    try:
        with context.host.storage(writes=True) as storage:
            saved = saved_game(storage, request)
            edition = game_of(saved, context).rules.codec.load(saved.setup).get("edition", "")
            feedback.add_answers(request, saved, edition, storage)
    except Refusal as error:
        return show(request, context, refusal_text(error), 422)
    return Redirect(f"/games/{saved.id}")


def add_note(request: Request, context: RefereeContext) -> View:
    try:
        with context.host.storage(writes=True) as storage:
            saved, text = saved_game(storage, request), request.paragraphs("text", 4000)
            require(text, "Write the note first")
            storage.add_note(request.nonce, saved.id, request.text("author", 40), text, request.now)
    except Refusal as error:
        return show(request, context, refusal_text(error), 422)
    return Redirect(f"/games/{saved.id}")
