"""Edits to a whole deck: its size, who shares its design, and whether it has a back."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.app.editor.card_types import own_layout
from cardgen.app.editor.choices import decks_alike
from cardgen.app.editor.designs import DesignChoice
from cardgen.app.editor.session import OpenDeck, Session
from cardgen.app.editor.sharing import layouts_of
from cardgen.app.project_files import Change, Changes, contents
from cardgen.app.settings import settings_change
from cardgen.decks.kinds import PieceKind, kind_for, size_of_kind
from cardgen.decks.settings import DeckSetting
from cardgen.decks.validator import CellValidator
from cardgen.designs.layouts import can_have_designs, is_a_token
from cardgen.layout.editing.bindings import rebound, unbound
from cardgen.layout.editing.document import document_of
from cardgen.layout.editing.geometry import is_scaled_itself, scaled
from cardgen.printing.piece_specs import card_boxes
from cardgen.problems import NOWHERE, Problem, SettingValue, raise_first
from cardgen.sheets.cells import Cell


def size_changes(session: Session, opened: OpenDeck, typed: str, is_scaled: bool) -> Changes:
    deck, files, problems = opened.deck, session.files, list[Problem]()
    old = deck.parts[0].size
    is_stated = DeckSetting.KIND in deck.settings.given or deck.kind is PieceKind.BOARD
    cell, validator = Cell(NOWHERE, 1, 1, typed, typed), CellValidator(problems)
    new = size_of_kind(cell, deck.kind if is_stated else None, old, validator)
    kind = deck.kind if is_stated or not deck.reading else kind_for(new)
    raise_first([replace(problem, place=NOWHERE) for problem in problems])
    sizes = [(each.settings, {DeckSetting.SIZE: typed}) for each in opened.sharing]
    changes = {files.settings: settings_change(files, sizes)}
    usual = (n for n in range(len(opened.cards)) if not own_layout(opened, n, "front"))
    if can_have_designs(deck) and (is_a_token(old), deck.kind) != (is_a_token(new), kind):
        choice = DesignChoice(session, opened, next(usual, 0), "front")
        if not choice.cards and (design := choice.untouched_design()):
            resized = replace(deck, parts=[replace(deck.parts[0], size=new, kind=kind)])
            return choice.changes(*design, resized)[0] | changes
    for name in _fixed_layouts(opened) if is_scaled else ():
        path = files.layout(name)
        if not (before := contents(path)):
            continue
        document = document_of(before.decode())
        if not is_scaled_itself(document):
            text = scaled(document, new.width / old.width, new.height / old.height)
            changes[path] = Change(before, text.encode())
    return changes


def _fixed_layouts(opened: OpenDeck) -> set[str]:
    """A layout that works its places out from the card's size fits any size already."""
    firsts = {card.own_front: index for index, (_, card) in enumerate(opened.cards)}
    names = set()
    for index in firsts.values():
        boxes = card_boxes(opened.cards[index][1], opened.spec(index), opened.engine)
        for side, face in zip(("front", "back"), (boxes.front, *boxes.backs), strict=False):
            if "width" not in face.used and (name := opened.layout_of(index, side)):
                names.add(name)
    return names


def sharing_changes(session: Session, opened: OpenDeck) -> Changes:
    """They get its very layouts, so that an edit changes them all."""
    files, front = session.files, opened.layout_of(0, "front", is_the_decks=True)
    decks = []
    for deck in decks_alike(opened):
        values: dict[DeckSetting, SettingValue] = {DeckSetting.FRONT: front}
        if DeckSetting.BACK not in deck.settings.given:
            values[DeckSetting.BACK] = opened.spec(0).back or "none"
        decks.append((deck.settings, values))
    return {files.settings: settings_change(files, decks)}


def no_back_changes(session: Session, opened: OpenDeck) -> Changes:
    decks = [(deck.settings, {DeckSetting.BACK: "none"}) for deck in opened.sharing]
    return {session.files.settings: settings_change(session.files, decks)}


def column_changes(
    session: Session, opened: OpenDeck, headings: Sequence[str], new: str | None
) -> Changes:
    """Returns the deck's layouts with another column in place of the one with these headings."""
    changes = Changes()
    for name in (each for each in layouts_of(opened.deck, opened) if each.endswith(".xml")):
        edited = text = opened.layout_text(name)
        for old in headings:
            edited = rebound(edited, old, new) if new else unbound(edited, old, opened.columns)
        if edited != text:
            path = session.files.layout(name)
            changes[path] = Change(contents(path), edited.encode())
    return changes
