"""Layouts that several decks use: who else an edit would reach, and giving one deck its own."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import count
from pathlib import Path, PurePosixPath

import jinja2
import jinja2.meta

from cardgen.app.editor.session import OpenDeck, Session
from cardgen.app.project_files import Change, Changes, contents
from cardgen.app.requests import QuestionError
from cardgen.app.settings import settings_change
from cardgen.decks.model import Deck
from cardgen.decks.settings import DeckSetting
from cardgen.layout.editing.attributes import value_of
from cardgen.layout.editing.document import document_of
from cardgen.names import short_list
from cardgen.problems import ProblemError, SettingValue


def layouts_of(deck: Deck, opened: OpenDeck) -> dict[str, set[str]]:
    """Returns each layout and theme that it prints with, and those that that one names."""
    names: set[str | None] = {deck.box}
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
        text = opened.layout_text(name)
        found[name] = _existing(filter(None, [*_imports(text), theme_of(text.encode())]), opened)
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
        path = _path(session, names.get(name, name))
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
    # A theme's name must go on ending with its design's.
    starts = (f"{deck.design}-from{number if number > 1 else ''}" for number in count(1))
    names = (f"{start}-{words}{PurePosixPath(name).suffix}" for start in starts)
    return next(each for each in names if not _path(session, each).exists())


def _path(session: Session, name: str) -> Path:
    return session.files.layout_data(name) if name.endswith(".toml") else session.files.layout(name)


@lru_cache(maxsize=256)
def theme_of(layout: bytes | None) -> str:
    try:
        document = document_of((layout or b"").decode(errors="replace"))
    except ProblemError:
        return ""
    cards = (number for number, tag in enumerate(document.tags) if tag.name == "card")
    rules = (value_of(document, number, "theme") or {} for number in cards)
    return next((str(rule.get("value", "")) for rule in rules), "")
