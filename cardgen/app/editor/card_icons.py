"""Icons in the editor: searching for one, and giving each card its own."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from cardgen import game_icons
from cardgen.app.editor.session import OpenDeck, Session
from cardgen.app.project_files import Change, Changes, contents
from cardgen.app.requests import Json
from cardgen.decks import card_icons
from cardgen.decks.model import Card
from cardgen.decks.roles import Role
from cardgen.designs.icon_suggestions import cards_without_pictures, icons_for, icons_matching
from cardgen.problems import ProblemError
from cardgen.resources import icon_characters

_MOST_GAME_ICONS, _MOST_OTHERS = 120, 40


def icons_shown(opened: OpenDeck, index: int) -> Json:
    deck, card = opened.deck, opened.cards[index][1]
    return {
        "own": card.variables.get(card_icons.VARIABLE, ""),
        "column": _column_with_icon(opened, card),
        "missing": len(cards_without_pictures(deck)) if deck.reading else 0,
        "can_choose": bool(deck.reading),
    }


def _column_with_icon(opened: OpenDeck, card: Card) -> str | None:
    column = opened.deck.reading.roles.one(Role.ICON) if opened.deck.reading else None
    return column.name if column and card.row and not card.row.at(column).is_blank else None


def found_icons(opened: OpenDeck, index: int, typed: str) -> Json:
    """With nothing typed, they are those that suit the card."""
    words, characters = typed.lower().split(), icon_characters()
    own = [name for name in opened.engine.icons.own_names if all(w in name.lower() for w in words)]
    others = [name for name in characters if all(word in name for word in words or ["circle"])]
    found = [{"name": name} for name in own[:_MOST_OTHERS]]
    notice = ""
    try:
        card, typed = opened.cards[index][1], game_icons.name_in(typed)
        names = icons_matching(typed) if words else icons_for(card, opened.deck)
        found += (
            {"name": game_icons.PREFIX + name, "path": game_icons.paths()[name]}
            for name in list(dict.fromkeys(names))[:_MOST_GAME_ICONS]
        )
    except ProblemError as error:
        notice = f"Only the plain icons are here: {error}. To get the others, {error.problem.hint}."
    found += (
        {"name": n, "character": characters[n]} for n in sorted(others, key=len)[:_MOST_OTHERS]
    )
    return {"icons": found, "notice": notice}


def choice_changes(session: Session, opened: OpenDeck, index: int, icon: str) -> Changes:
    card = opened.cards[index][1]
    if column := _column_with_icon(opened, card):
        message = f"this card's icon is named in the workbook, under {column}"
        raise ProblemError(message, hint="change it there, or clear that cell")
    if icon:
        opened.engine.icons.find(icon)
    return icon_changes(session, opened, [(card, icon)])


def icon_changes(session: Session, opened: OpenDeck, icons: Sequence[tuple[Card, str]]) -> Changes:
    if not opened.deck.reading:
        raise ProblemError("this deck's game chooses its icons", hint="edit its layout instead")
    path = session.files.layout_data(card_icons.icons_file(opened.deck.design))
    if before := contents(path):
        card_icons.read_icons(path)  # One that is damaged must not be written over.
    changes = {path: Change(before, card_icons.with_chosen(before, icons))} if icons else {}
    return _copies(session, opened, (icon for _, icon in icons)) | changes


def _copies(session: Session, opened: OpenDeck, icons: Iterable[str]) -> dict[Path, Change]:
    names = {game_icons.name_in(icon) for icon in icons if game_icons.is_marked(icon)}
    return {
        session.files.asset(game_icons.COPIES_FOLDER, f"{name}.svg"): Change(
            None, game_icons.copy_of(name)
        )
        for name in sorted(names)
        if not opened.engine.folder.find(game_icons.copy_name(name))
    }
