"""The editor's addresses. Each names its deck, side and card, and most answer with the view."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from starlette.routing import Route

from cardgen.app.editor import card_icons, card_types, deck_edits, messages, sharing, uploads
from cardgen.app.editor.choices import found_shapes
from cardgen.app.editor.design_pictures import design_pictures
from cardgen.app.editor.designs import DesignChoice
from cardgen.app.editor.earlier_layouts import earlier_pictures
from cardgen.app.editor.edits import LayoutEdits
from cardgen.app.editor.messages import Where
from cardgen.app.editor.session import OpenDeck, Session, card_index
from cardgen.app.editor.themes import theme_changes
from cardgen.app.editor.view import view
from cardgen.app.project_files import Changes, Step
from cardgen.app.requests import Endpoint, Json, Requests
from cardgen.designs.icon_suggestions import suggested_icons
from cardgen.layout.editing import structure
from cardgen.layout.editing.document import document_of
from cardgen.names import counted, short_list
from cardgen.problems import ProblemError
from cardgen.project.icon_copies import keep_copies

_MOST_AT_ONCE = 40
Asked = TypeVar("Asked", bound=Where)


def editor_routes(session: Session, requests: Requests) -> list[Route]:
    editor = _Editor(session)

    def take(kind: type[Asked], handle: Callable[[Asked], Json]) -> Endpoint:
        def answer(asked: Asked) -> Json:
            with session.files.made_at(asked):
                return handle(asked)

        return requests.taking_json(kind, answer)

    endpoints = {
        "view": take(Where, editor.view),
        "edit": take(messages.Edits, editor.edit),
        "undo": take(Where, editor.undo),
        "redo": take(Where, editor.redo),
        "copy": take(messages.Copy, editor.copy),
        "own_copy": take(messages.OwnCopy, editor.own_copy),
        "rebind": take(messages.Rebind, editor.rebind),
        "designs": take(messages.Designs, editor.designs),
        "design": take(messages.Design, editor.design),
        "earlier_layout": take(messages.EarlierLayout, editor.earlier_layout),
        "theme": take(messages.ThemeChange, editor.theme),
        "own_layout": take(messages.OwnLayout, editor.own_layout),
        "shared_layout": take(Where, editor.shared_layout),
        "suggest_icons": take(Where, editor.suggest_icons),
        "card_icon": take(messages.IconChoice, editor.card_icon),
        "size": take(messages.Resize, editor.size),
        "no_back": take(Where, editor.no_back),
        "share": take(Where, editor.share),
        "cards": take(messages.Strip, editor.cards),
        "fonts": take(Where, editor.fonts),
        "font": take(messages.Font, editor.font),
        "icons": take(messages.Search, editor.icons),
        "shapes": take(messages.Search, editor.shapes),
        "upload": requests.taking_file(messages.Upload, editor.upload, uploads.limit_for),
    }
    return [Route(f"/editor/{name}", each, methods=["POST"]) for name, each in endpoints.items()]


def _is_of_color(asked: messages.Edits) -> bool:
    return any(isinstance(edit, messages.SetCardColor) for edit in asked.edits)


class _Editor:
    def __init__(self, session: Session) -> None:
        self._session, self._files = session, session.files

    def _remembered(self, asked: Where) -> OpenDeck:
        """Returns the deck, once the reading that its design rests on is written down."""
        self._session.preview.project.remember(self._session.workbook(asked.workbook))
        self._session.forget(set())
        opened = self._session.open(asked)
        # A view may fall back on the first deck, but a change must not.
        meant = (asked.workbook or opened.workbook.stem, asked.deck or opened.deck.name)
        if meant != (opened.workbook.stem, opened.deck.name):
            raise ProblemError(f"{meant[1]} has gone, or has no cards", hint="choose a deck again")
        return opened

    def _write(self, asked: Where, changes: Changes) -> None:
        if not asked.is_for_all_decks:
            sharing.ask_if_shared(self._session, self._session.open(asked), changes)
        self._files.write(changes)

    def view(self, asked: Where) -> Json:
        return view(self._session, asked)

    def edit(self, asked: messages.Edits) -> Json:
        opened = self._session.open(asked)
        edits, index = LayoutEdits(self._session, opened, asked.bases), card_index(opened, asked)
        related = card_types.related_layouts(opened, index, asked.side)
        for edit in asked.edits:
            if edit.file.startswith("plain/"):
                message = "this card is laid out automatically, as every plain deck is"
                raise ProblemError(message, hint="choose Designs, and pick Plain to edit this look")
            is_shared = asked.is_for_all_types and edit.file == opened.layout_of(index, asked.side)
            edits.apply(edit, related if is_shared else ())
        picture = self.view(asked)["picture"] if _is_of_color(asked) else None
        to_redo = [*self._files.undone]
        self._write(asked, changes := edits.changes())
        shown = self.view(asked)
        is_typed = any(isinstance(edit, messages.Source) for edit in asked.edits)
        if changes and not shown["root"] and not is_typed:
            cause = next((each["message"] for each in shown["problems"] if each["line"]), "")
            if cause:  # and not one card's cell
                self._files.undo()
                self._files.undone[:] = to_redo
                raise ProblemError(f"that would break the layout: {cause}", hint="it was not made")
        self._keep_icons(asked)
        notices = [f"layouts/{name} is now your own copy." for name in edits.copied]
        if picture and picture == shown["picture"]:
            notices.append("If nothing has changed, choose Card colour for a fill or a text.")
        notices += card_types.passed_over_notice(opened, asked.side, edits.passed_over)
        return shown | {"selected": edits.selected, "notice": " ".join(notices)}

    def _keep_icons(self, asked: Where) -> None:
        """Copies the icons of the face that was last shown into the project.

        A build does so too, but it skips a card that has errors.
        """
        faces = list(self._session.faces.values())[-1:]
        folder = self._session.open(asked).engine.folder
        keep_copies(self._session.preview.folder.root, folder, (face.drawing for face in faces))

    def undo(self, asked: Where) -> Json:
        return self._reversed(asked, self._files.undo(), "Undone")

    def redo(self, asked: Where) -> Json:
        return self._reversed(asked, self._files.redo(), "Redone") | {"selected": []}

    def _reversed(self, asked: Where, step: Step | None, word: str) -> Json:
        """Shows the face on which that step was made, with what was selected then."""
        if not step:
            return self.view(asked)
        if not step.where:
            names = short_list(path.name for path in step.changes)
            return self.view(asked) | {"notice": f"{word}: {step.what or f'a change to {names}'}."}
        faces = [(each.workbook, each.deck, each.side) for each in (asked, step.where)]
        shown = self.view(step.where) | {"selected": step.where.selected}
        place = f"{word}, on the {shown['side']} of {shown['deck']}."
        return shown | {"notice": place} if faces[0] != faces[1] else shown

    def own_copy(self, asked: messages.OwnCopy) -> Json:
        changes, names = sharing.own_copies(self._session, self._remembered(asked), asked.files)
        self._files.write(changes)
        return self.view(asked) | {"copies": names}

    def rebind(self, asked: messages.Rebind) -> Json:
        opened = self._session.open(asked)
        self._write(asked, deck_edits.column_changes(self._session, opened, [asked.old], asked.new))
        shown = self.view(asked)
        if asked.old in shown["lacking_columns"]:
            notice = f"The layout still computes with {asked.old}. Choose Show the line."
        elif asked.new is None:
            notice = f"{asked.old} is off the card."
        else:
            notice = f"What printed {asked.old} now prints {asked.new}."
        return shown | {"selected": [], "notice": notice}

    def copy(self, asked: messages.Copy) -> Json:
        text = LayoutEdits(self._session, self._session.open(asked), asked.bases).text(asked.file)
        return {"xml": structure.source_of(document_of(text), asked.number)}

    def designs(self, asked: messages.Designs) -> Json:
        opened = self._session.open(asked)
        where = self._session, opened, card_index(opened, asked), asked.side
        choice = DesignChoice(*where, asked.is_for_all_types)
        with tempfile.TemporaryDirectory() as folder:
            designs = design_pictures(self._session, opened, choice, asked, Path(folder))
        return {"designs": designs, "earlier": earlier_pictures(*where)}

    def design(self, asked: messages.Design) -> Json:
        opened = self._remembered(asked)
        where = self._session, opened, card_index(opened, asked), asked.side
        choice = DesignChoice(*where, asked.is_for_all_types)
        return self._restructured(asked, *choice.changes(asked.design, asked.palette))

    def earlier_layout(self, asked: messages.EarlierLayout) -> Json:
        opened = self._remembered(asked)
        where = self._session, opened, card_index(opened, asked), asked.side
        choice = DesignChoice(*where, asked.is_for_all_types)
        return self._restructured(asked, *choice.restoring(asked.file))

    def _restructured(self, asked: Where, changes: Changes, notice: str) -> Json:
        """Makes changes that give a deck new files, which must then be remembered as its own."""
        self._write(asked, changes)
        self._remembered(asked)
        return self.view(asked) | {"selected": [], "notice": notice}

    def theme(self, asked: messages.ThemeChange) -> Json:
        self._write(asked, theme_changes(self._session, self._session.open(asked), asked))
        return self.view(asked)

    def own_layout(self, asked: messages.OwnLayout) -> Json:
        opened = self._remembered(asked)
        where = self._session, opened, card_index(opened, asked), asked.side
        return self._restructured(asked, *card_types.own_layout_changes(*where, asked.column))

    def shared_layout(self, asked: Where) -> Json:
        opened = self._remembered(asked)
        where = self._session, opened, card_index(opened, asked), asked.side
        return self._restructured(asked, *card_types.shared_layout_changes(*where))

    def suggest_icons(self, asked: Where) -> Json:
        opened = self._remembered(asked)
        icons = suggested_icons(opened.deck)
        changes = card_icons.icon_changes(self._session, opened, icons)
        notice = (
            f"{counted(len(icons), 'card has', 'cards have')} a new icon. Click one to change it."
        )
        return self._restructured(asked, changes, notice)

    def card_icon(self, asked: messages.IconChoice) -> Json:
        opened = self._remembered(asked)
        index = card_index(opened, asked)
        self._files.write(card_icons.choice_changes(self._session, opened, index, asked.icon))
        self._remembered(asked)
        return self.view(asked)

    def size(self, asked: messages.Resize) -> Json:
        opened = self._remembered(asked)
        changes = deck_edits.size_changes(self._session, opened, asked.size, asked.is_scaled)
        self._write(asked, changes)
        return self.view(asked)

    def no_back(self, asked: Where) -> Json:
        self._files.write(deck_edits.no_back_changes(self._session, self._remembered(asked)))
        return self.view(asked)

    def share(self, asked: Where) -> Json:
        self._files.write(deck_edits.sharing_changes(self._session, self._remembered(asked)))
        return self.view(asked) | {"notice": "Those decks now have this front and back."}

    def cards(self, asked: messages.Strip) -> Json:
        """Returns a few cards for the strip, so that an edit never waits long behind them."""
        opened = self._session.open(asked)
        start = max(0, asked.start)
        end = min(asked.end, start + _MOST_AT_ONCE, len(opened.cards))
        cards = []
        for index in range(start, end):
            piece, problems = opened.lay_out(index)
            _, card = opened.cards[index]
            face = piece.back if asked.side == "back" else piece.front
            cells = [
                card.row[name] for name in asked.columns if card.row and name in card.row.table
            ]
            cards.append(
                {
                    "index": index,
                    "name": card.name,
                    "picture": self._session.picture(face) if face and asked.is_shown else None,
                    "severity": min((problem.severity for problem in problems), default=None),
                    "letters": sum(len(cell.text) for cell in cells),
                }
            )
        return {"cards": cards}

    def fonts(self, _: Where) -> Json:
        return {"fonts": list(uploads.computers_fonts())}

    def font(self, asked: messages.Font) -> Json:
        uploads.copy_font(self._session, asked.font)
        return self.view(asked)

    def icons(self, asked: messages.Search) -> Json:
        opened = self._session.open(asked)
        return card_icons.found_icons(opened, card_index(opened, asked), asked.words)

    def shapes(self, asked: messages.Search) -> Json:
        return {"shapes": found_shapes(self._session.open(asked), asked.words)}

    def upload(self, query: messages.Upload, data: bytes) -> Json:
        return uploads.upload(self._session, self._session.open(query), query.name, data)
