"""Layouts that several decks use: who else an edit would reach, and giving one deck its own."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from pathlib import PurePosixPath

import jinja2
import jinja2.meta

from cardgen.app.editor.session import OpenDeck, Session
from cardgen.app.guarded_writes import spare_name
from cardgen.app.project_files import Change, Changes, contents
from cardgen.app.requests import QuestionError
from cardgen.app.settings import settings_change
from cardgen.decks.model import Deck
from cardgen.decks.settings import DeckSetting
from cardgen.names import short_list
from cardgen.problems import ProblemError, SettingValue


def layouts_of(deck: Deck, opened: OpenDeck) -> dict[str, set[str]]:
    """Returns each layout that it prints with, and those that that one imports."""
    names: set[str | None] = set()
    for part in deck.parts:
        own = [
            each if opened.engine.folder.has_layout(each) else ""
            for each in part.own_layouts or ("", "")
        ]
        names |= {own[0] or part.front, part.back and (own[1] or part.back)}
        names |= {name for card in part.cards for name in (card.own_front, card.own_back)}
    found: dict[str, set[str]] = {}
    waiting = _existing(filter(None, names), opened)
    while waiting:
        name = waiting.pop()
        found[name] = _existing(_imports(opened.layout_text(name)), opened)
        waiting |= found[name] - found.keys()
    return found


def _existing(names: Iterable[str], opened: OpenDeck) -> set[str]:
    find = opened.engine.folder.find
    paths = (find(name) or find(f"{name}.xml") for name in names)
    return {opened.layout_name(path) for path in paths if path}


@lru_cache(maxsize=256)
def _imports(text: str) -> list[str]:
    try:
        parsed = jinja2.Environment().parse(text)
    except jinja2.TemplateSyntaxError:
        return []
    return list(filter(None, jinja2.meta.find_referenced_templates(parsed)))


def ask_if_shared(session: Session, opened: OpenDeck, changes: Changes) -> None:
    """A pool's decks are one design, which the editor says all the time."""
    layouts = session.files.layouts
    changed = {p.relative_to(layouts).as_posix() for p in changes if p.is_relative_to(layouts)}
    decks, files = [], set[str]()
    for path in session.preview.workbooks():
        for deck in session.game(path).decks.values():
            if path == opened.workbook and deck.design == opened.deck.design:
                continue
            try:
                reached = changed & layouts_of(deck, opened).keys()
            except ProblemError:  # That deck says what is wrong with its layouts.
                continue
            if reached:
                decks.append(deck.title)
                files |= reached
    if decks:
        message = f"that would change {short_list(decks)} too"
        raise QuestionError(message, {"decks": decks, "files": sorted(files)})


def own_copies(
    session: Session, opened: OpenDeck, shared: Collection[str]
) -> tuple[Changes, dict[str, str]]:
    """Returns the changes that part this deck from these layouts, and each copy's name."""
    files, used = session.files, layouts_of(opened.deck, opened)
    others = (
        deck
        for path in session.preview.workbooks()
        for deck in session.game(path).decks.values()
        if (path, deck.design) != (opened.workbook, opened.deck.design)
    )
    theirs = {name for deck in others for name in layouts_of(deck, opened)}
    rewritten = used.keys() & set(shared)
    while importers := {name for name in used.keys() - rewritten if used[name] & rewritten}:
        rewritten |= importers
    names = {name: _copy_name(session, opened.deck, name) for name in sorted(rewritten & theirs)}
    changes = Changes()
    for name in rewritten:
        text = opened.layout_text(name)
        for old, new in names.items():
            text = text.replace(f'"{old}"', f'"{new}"').replace(f"'{old}'", f"'{new}'")
        path = files.layout(names.get(name, name))
        changes[path] = Change(contents(path), text.encode())
    front, back = (opened.layout_of(0, side, is_the_decks=True) for side in ("front", "back"))
    if names.keys() & {front, back}:
        values: dict[DeckSetting, SettingValue] = {
            DeckSetting.FRONT: names.get(front or "", front),
            DeckSetting.BACK: names.get(back or "", back or "none"),
        }
        decks = [(deck.settings, values) for deck in opened.sharing]
        changes[files.settings] = settings_change(files, decks)
    return changes, names


def _copy_name(session: Session, deck: Deck, name: str) -> str:
    words = "-".join(PurePosixPath(name).with_suffix("").parts[-2:])
    path = session.files.layout(f"{deck.design}-from-{words}.xml")
    path = spare_name(path, "copy") if path.exists() else path
    return path.relative_to(session.files.layouts).as_posix()
