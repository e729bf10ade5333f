"""The pages that every game has: the list, starting, moving, undoing and notes."""

from datetime import datetime

from cardgen.play.illegal import require
from cardgen.problems import ProblemError
from cardgen.referee import corrections, feedback
from cardgen.referee.context import RefereeContext
from cardgen.referee.game_pages import rules_and_pages
from cardgen.referee.history import GO_ON, REDO, UNDO
from cardgen.referee.host import Note, Storage
from cardgen.referee.replay import OpenGame, saved_game
from cardgen.referee.request import Refusal, Request, refusal_text
from cardgen.referee.views import Page, PlainText, Redirect, View

_STALE = "The game had already moved on, so that tap changed nothing."


def listing(request: Request, context: RefereeContext) -> View:
    with context.host.storage() as storage:
        saved = [each for id in storage.ids() if (each := storage.game(id))]
        removed = storage.game(request.text("removed"))
    games, damaged = [], []
    for each in saved:
        started = datetime.fromtimestamp(each.started)
        try:
            game = OpenGame(each, context)
            games.append((each, started, *game.pages.summary(game.history.final_state)))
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
            "workbook": index.workbook,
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
        answered = sum(remark.game == saved.id for remark in storage.remarks())
    game = OpenGame(saved, context)
    history, pages = game.history, game.pages
    try:
        own = pages.view(request, history.state, game.index)
    except Refusal as error:
        own = pages.view(request.without_fields(), history.state, game.index)
        refusal, status = refusal or refusal_text(error), max(status, 422)
    last = history.turns[history.position - 1].moves if history.position else ()
    before = history.state_before(history.position - 1) if last else None
    waiting = next(iter(history.waiting), None)
    usual = {
        "game": saved,
        "history": history,
        "state": history.state,
        "settings": history.setup["settings"],
        "unshown_settings": pages.unshown_settings,
        "result": pages.summary(history.state).result,
        "refusal": refusal,
        "last_move": last[-1] if last else None,
        "before": history.after(before, last[:-1])[0],
        "entries": corrections.entries(history),
        "waiting": waiting and corrections.entry_of(history, waiting),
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
                _move(request, OpenGame(saved, context), storage)
    except Refusal as error:
        return show(request, context, refusal_text(error), 422)
    if is_stale:
        return show(request.without_fields(), context, _STALE, 409)
    return Redirect(f"/games/{saved.id}")


def _move(request: Request, game: OpenGame, storage: Storage) -> None:
    undo = GO_ON if game.history.hold else UNDO
    if entry := {"undo": undo, "redo": REDO}.get(request.text("do")):
        game.write(storage, entry, request.now)
    else:
        game.play(storage, game.pages.moves(request, game.history.state, game.index), request.now)


def remove(request: Request, context: RefereeContext) -> View:
    with context.host.storage(writes=True) as storage:
        game, is_removed = saved_game(storage, request).id, "back" not in request
        storage.set_removed(game, is_removed)
    return Redirect(f"/games?removed={game}" if is_removed else "/games")


def add_answers(request: Request, context: RefereeContext) -> View:
    try:
        with context.host.storage(writes=True) as storage:
            saved = saved_game(storage, request)
            edition = OpenGame(saved, context).history.setup.get("edition", "")
            feedback.add_answers(request, saved, edition, storage)
    except Refusal as error:
        return show(request, context, refusal_text(error), 422)
    return Redirect(f"/games/{saved.id}")


def keep_note(request: Request, context: RefereeContext) -> View:
    """Adds a note; or with the time at which one was `written`, changes or removes it."""
    try:
        with context.host.storage(writes=True) as storage:
            saved, text = saved_game(storage, request), request.paragraphs("text", 4000)
            written = (note for note in saved.notes if repr(note.at) == request.text("written"))
            if note := next(written, None):
                text = "" if "remove" in request else text
                storage.change_note(saved.id, note._replace(text=text, changed=request.now))
            else:
                require(text, "Write the note first")
                note = Note(request.now, request.text("author", 40), text)
                storage.add_note(request.nonce, saved.id, note)
    except Refusal as error:
        return show(request, context, refusal_text(error), 422)
    return Redirect(f"/games/{saved.id}")
