"""Edits to a whole deck: its design, its size, and whether it has a back."""

from dataclasses import replace
from pathlib import Path

from cardgen.app.editor.choices import decks_alike
from cardgen.app.editor.messages import Where
from cardgen.app.editor.session import OpenDeck, Session
from cardgen.app.editor.view import layout_of
from cardgen.app.project_files import Change, contents, spare_name
from cardgen.app.requests import Json
from cardgen.app.settings import Values, settings_change
from cardgen.decks.settings import PLAIN_BACK, PLAIN_FRONT, DeckSetting
from cardgen.decks.sizes import size_in
from cardgen.decks.validator import CellValidator
from cardgen.designs import designs_for, layouts_for
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.editing.document import Document
from cardgen.layout.editing.geometry import scaled
from cardgen.layout.engine import LayoutEngine
from cardgen.printing.piece_specs import card_boxes
from cardgen.problems import NOWHERE, Problem, ProblemError, SettingValue, raise_first
from cardgen.sheets.cells import Cell

Changes = dict[Path, Change]
_SHOWN_OF_EACH = 2


def _own_names(opened: OpenDeck) -> list[str]:
    """Of its front and back, once it has its own."""
    usual = [f"{opened.deck.design}-{side}.xml" for side in ("front", "back")]
    part = opened.deck.parts[0]
    return [
        own if given in (None, plain) else layout_of(opened, Where(side=side)) or str(given)
        for own, given, plain, side in zip(
            usual,
            (part.front, part.back),
            (PLAIN_FRONT, PLAIN_BACK),
            ("front", "back"),
            strict=True,
        )
    ]


def design_changes(
    session: Session, opened: OpenDeck, design: str, side: str
) -> tuple[Changes, str]:
    """A layout that is more than an untouched design is kept under another name."""
    deck, files, changes, kept = opened.deck, session.files, Changes(), []
    if design not in designs_for(deck):
        raise ProblemError("this deck has no such design", hint="choose another")
    names = _own_names(opened)
    settings: Values = {}
    for number, (name, text) in enumerate(zip(names, layouts_for(deck, design), strict=True)):
        path, is_back = files.layout(name), bool(number)
        before = contents(path)
        is_untouched = before is None or any(
            before == layouts_for(deck, each)[number].encode() for each in designs_for(deck)
        )
        is_wanted = is_back and is_untouched and deck.parts[0].back is not None
        if side != ("front", "back")[number] and not is_wanted:
            continue
        if not is_untouched:
            changes[spare := spare_name(path)] = Change(None, before)
            kept.append(spare.name)
        changes[path] = Change(before, text.encode())
        if is_back and (deck.parts[0].back is None or not deck.parts[0].own_layouts):
            settings = {} if deck.parts[0].back == name else {DeckSetting.BACK: name}
    if settings:
        changes[files.settings] = settings_change(files, [(deck.settings, settings)])
    return changes, f"Your earlier layout is kept as {' and '.join(kept)}." * bool(kept)


def design_pictures(session: Session, opened: OpenDeck, side: str, folder: Path) -> list[Json]:
    """Each design on the deck's own first cards. Its layouts are written to this scratch folder."""
    designs, shown = designs_for(opened.deck), []
    for design in designs:
        for name, text in zip(("front", "back"), layouts_for(opened.deck, design), strict=True):
            (folder / f"{design}-{name}.xml").write_text(text, "utf-8")
    layouts = LayoutFolder([folder, *opened.engine.folder.roots], opened.workbook)
    layouts.homes = opened.engine.folder.homes
    layouts.pasted = opened.game.pictures
    engine = LayoutEngine(layouts)
    for design, title in designs.items():
        spec = replace(opened.spec(0), front=f"{design}-front.xml", back=f"{design}-back.xml")
        cards = [card for _, card in opened.cards[:: max(1, len(opened.cards) // _SHOWN_OF_EACH)]]
        pieces = [
            engine.lay_out(card_boxes(card, spec, engine)).piece for card in cards[:_SHOWN_OF_EACH]
        ]
        faces = [piece.faces[side == "back"] for piece in pieces]
        shown.append(
            {"name": design, "title": title, "pictures": list(map(session.picture, faces))}
        )
    return shown


def size_changes(session: Session, opened: OpenDeck, typed: str, is_scaled: bool) -> Changes:
    deck, files, problems = opened.deck, session.files, list[Problem]()
    old = deck.parts[0].size
    new = size_in(Cell(NOWHERE, 1, 1, typed, typed), old, CellValidator(problems))
    raise_first([replace(problem, place=NOWHERE) for problem in problems])
    changes = {files.settings: settings_change(files, [(deck.settings, {DeckSetting.SIZE: typed})])}
    boxes = card_boxes(opened.cards[0][1], opened.spec(0), opened.engine)
    # A layout that works its places out from the card's size fits any size already.
    faces = zip(("front", "back"), (boxes.front, *boxes.backs), strict=False)
    fixed = (side for side, face in faces if is_scaled and "width" not in face.used)
    for name in {layout_of(opened, Where(side=side)) for side in fixed}:
        if name and (before := contents(path := files.layout(name))):
            text = scaled(Document(before.decode()), new.width / old.width, new.height / old.height)
            changes[path] = Change(before, text.encode())
    return changes


def sharing_changes(session: Session, opened: OpenDeck) -> Changes:
    """They get its very layouts, so that an edit changes them all."""
    files, front = session.files, layout_of(opened, Where())
    decks = []
    for deck in decks_alike(opened):
        values: dict[DeckSetting, SettingValue] = {DeckSetting.FRONT: front}
        if DeckSetting.BACK not in deck.settings.given:
            values[DeckSetting.BACK] = opened.spec(0).back or "none"
        decks.append((deck.settings, values))
    return {files.settings: settings_change(files, decks)}


def no_back_changes(session: Session, opened: OpenDeck) -> Changes:
    files, deck = session.files, opened.deck
    return {files.settings: settings_change(files, [(deck.settings, {DeckSetting.BACK: "none"})])}
