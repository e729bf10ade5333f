"""Choosing a design in the editor, or an earlier layout: the files that change."""

from collections.abc import Mapping
from pathlib import Path

from cardgen.app.editor.card_types import cards_like, own_layout, type_layouts
from cardgen.app.editor.earlier_layouts import (
    earlier_forms,
    earlier_of_card,
    is_earlier,
    set_aside_with,
)
from cardgen.app.editor.left_off import taken_off, unprinted_columns, without_columns
from cardgen.app.editor.session import OpenDeck, Session
from cardgen.app.editor.sharing import theme_of
from cardgen.app.guarded_writes import spare_name
from cardgen.app.project_files import Change, Changes, contents
from cardgen.app.settings import settings_change
from cardgen.decks.model import Card, Deck
from cardgen.decks.settings import PLAIN_BACK, PLAIN_FRONT, DeckSetting
from cardgen.designs import BLANK, DESIGNS
from cardgen.designs.layouts import (
    DesignFiles,
    can_have_designs,
    design_files,
    theme_for,
    theme_name,
)
from cardgen.designs.palettes import palettes_of
from cardgen.names import listed
from cardgen.problems import Kind, ProblemError


class DesignChoice:
    """A design for the layout that is open: the deck's, or one type's; or for all of them."""

    def __init__(
        self, session: Session, opened: OpenDeck, index: int, side: str, is_for_all: bool = False
    ) -> None:
        if not can_have_designs(opened.deck):
            raise ProblemError("this deck has no designs", hint="edit the layout that it has")
        self._session, self._opened, self._index, self._side = session, opened, index, side
        self._is_for_all = is_for_all
        self._own = None if is_for_all else own_layout(opened, index, side)
        column = opened.deck.layout_column
        self.cards: list[Card] = cards_like(opened, index, column) if self._own and column else []
        self._made: dict[str, DesignFiles] = {}
        self._unprinted = unprinted_columns(opened)
        self._taken_off = taken_off(opened, self._unprinted)
        self.deck = without_columns(opened.deck, self._taken_off)
        """As a new design is to see it."""

    def changes(
        self, design: str, palette: str | None, deck: Deck | None = None
    ) -> tuple[Changes, str]:
        """`deck` is the deck as it is about to be, if that is not as it is."""
        if design not in DESIGNS:
            raise ProblemError("there is no such design", hint="choose another")
        deck = without_columns(deck, self._taken_off) if deck else self.deck
        made = design_files(deck, design, palette, self.cards)
        text = made.back if self._side == "back" else made.front
        layouts = {self._own: text} if self._own else self._sharing(text) | self._followers(made)
        changes, notices = self._replacing(layouts)
        notices += self._left_behind(changes) + self._about_columns(design)
        notices += self._add_theme(made, changes)
        changes |= self._unused_themes(changes) | self._back_setting(made, changes)
        return changes, " ".join(notices)

    def restoring(self, file: str) -> tuple[Changes, str]:
        """Brings back an earlier layout, with those that went with it, and its design's back."""
        session, opened = self._session, self._opened
        offered = earlier_of_card(session, opened, self._index, self._side)
        if not (chosen := next((each for each in offered if each.file == file), None)):
            raise ProblemError("that layout is no longer there", hint="open Designs again")
        decks = self._decks_name(self._side)
        names = {decks, *type_layouts(opened, self._side)} if self._is_for_all else set()
        earlier = set_aside_with(chosen, earlier_forms(session, names))
        layouts = {each.name: opened.layout_text(each.file) for each in earlier}
        if text := layouts.get(decks):
            design = self._design_of(text.encode())
            followers = self._followers(self._files_of(design)) if design else {}
            layouts = self._sharing(text) | followers | layouts
        changes, notices = self._replacing(layouts)
        gone = {each.path: Change(contents(each.path), None) for each in earlier}
        notice = " ".join(["Your earlier layout is back.", *notices])
        return changes | self._unused_themes(changes) | gone, notice

    def _about_columns(self, design: str) -> list[str]:
        if not self._unprinted or design == BLANK or self._side == "back":
            return []
        names = listed(column.name for column in self._unprinted)
        if self._taken_off:
            return [f"As before, it leaves off {names}. To print a column, drag it on."]
        return [f"It also prints {names}, which your last layout did not."]

    def _replacing(self, layouts: Mapping[str, str]) -> tuple[Changes, list[str]]:
        """Any that was edited is set aside."""
        changes, kept = Changes(), []
        for name, text in layouts.items():
            path = self._session.files.layout(name)
            before = contents(path)
            if before not in (None, text.encode()) and not self._is_untouched(before):
                changes[spare := spare_name(path)] = Change(None, before)
                kept.append(spare.name)
            changes[path] = Change(before, text.encode() or None)
        notice = f"What you had is kept as {listed(kept)}. Designs offers it again."
        return changes, [notice] if kept else []

    def _left_behind(self, changes: Changes) -> list[str]:
        """Names the deck's other layouts, which keep the look that they have."""
        if self._own:
            return []
        opened, files = self._opened, self._session.files
        names = {name: f"the {value} cards" for value, name in opened.deck.types.items()}
        others = {name: names[name.rpartition("-")[0]] for name in type_layouts(opened, self._side)}
        if self._side == "front" and opened.deck.parts[0].back is not None:
            others[self._decks_name("back")] = "the back"
        paths = {words: files.layout(name) for name, words in others.items()}
        left = [words for words, path in paths.items() if path.exists() and path not in changes]
        return [f"These have a look of their own, and keep it: {listed(left)}."] if left else []

    def untouched_design(self) -> tuple[str, str | None] | None:
        """Returns the design and the palette that the deck's front is, if nobody has edited it."""
        data = contents(self._session.files.layout(self._decks_name("front")))
        design = self._design_of(data)
        if not (data and design and self._files_of(design).front.encode() == data):
            return None
        theme = self._opened.engine.themed(self._files_of(design).theme_name).theme
        return design, theme.palette or None

    def _decks_name(self, side: str) -> str:
        part = self._opened.deck.parts[0]
        given = part.back if side == "back" else part.front
        if given in (None, PLAIN_FRONT, PLAIN_BACK):
            return f"{self._opened.deck.design}-{side}.xml"
        return self._opened.layout_of(self._index, side, is_the_decks=True) or str(given)

    def _sharing(self, text: str) -> dict[str, str]:
        """Returns this text for the deck's layout, and for each type's that is to go with it."""
        files, name = self._session.files, self._decks_name(self._side)
        old = contents(files.layout(name))
        types = type_layouts(self._opened, self._side)
        is_for_all = self._is_for_all or self._is_of_another_kind()
        copies = (n for n in types if is_for_all or contents(files.layout(n)) == old)
        return dict.fromkeys((name, *copies), text)

    def _followers(self, made: DesignFiles) -> dict[str, str]:
        """Returns the back and the box, which follow the front unless they were edited."""
        files, deck = self._session.files, self._opened.deck
        if self._side == "back":
            return {}
        texts = {f"{deck.design}-box.xml": made.box}
        if deck.parts[0].back is not None:
            texts[self._decks_name("back")] = made.back
        if self._is_of_another_kind():
            return texts | {self._decks_name("back"): made.back}
        return {
            n: text for n, text in texts.items() if self._is_untouched(contents(files.layout(n)))
        }

    def _is_of_another_kind(self) -> bool:
        """Returns whether its layouts date from before its Kind was changed."""
        problems = self._opened.lay_out(self._index).problems
        return any(problem.kind is Kind.LAYOUT_OF_ANOTHER_KIND for problem in problems)

    def _files_of(self, design: str) -> DesignFiles:
        if design not in self._made:
            self._made[design] = design_files(self.deck, design, cards=self.cards)
        return self._made[design]

    def _design_of(self, layout: bytes | None) -> str | None:
        """Returns the design whose theme it has."""
        theme = theme_of(layout)
        return next((design for design in DESIGNS if theme.endswith(f"-{design}.toml")), None)

    def _is_untouched(self, layout: bytes | None) -> bool:
        if layout is None:
            return True
        design = self._design_of(layout)
        designs = [design] if design else [each for each in DESIGNS if not palettes_of(each)]
        if design:  # Another deck may have chosen it, and so have named its theme.
            own = theme_name(self._opened.deck, design)
            layout = layout.replace(theme_of(layout).encode(), own.encode())
        return any(layout == text.encode() for d in designs for text in self._files_of(d)[:3])

    def _is_untouched_theme(self, design: str, theme: bytes | None) -> bool:
        themes = (theme_for(self._opened.deck, design, each) for each in palettes_of(design))
        return theme is None or theme.decode(errors="replace") in themes

    def _users(self, theme: str, changes: Changes) -> list[Path]:
        """Returns the layouts that will have this theme, apart from those being written."""
        layouts = self._session.files.layout_data(theme).parent.glob("*.xml")
        after = {path: contents(path) for path in layouts if path not in changes}
        after |= {path: change.after for path, change in changes.items() if is_earlier(path)}
        return [path for path, data in after.items() if theme_of(data) == theme]

    def _add_theme(self, made: DesignFiles, changes: Changes) -> list[str]:
        if not made.theme:
            return []
        path = self._session.files.layout_data(made.theme_name)
        before, design = contents(path), self._design_of(made.front.encode())
        assert design
        is_shared = not all(map(is_earlier, self._users(made.theme_name, changes)))
        if before and (is_shared or not self._is_untouched_theme(design, before)):
            return ["It keeps the colours and fonts that this design has here. Theme changes them."]
        changes[path] = Change(before, made.theme.encode())
        return []

    def _unused_themes(self, changes: Changes) -> Changes:
        gone = Changes()
        for before in {change.before for change in changes.values()}:
            design, name = self._design_of(before), theme_of(before)
            is_needed = any(theme_of(change.after) == name for change in changes.values())
            if design and not is_needed and not self._users(name, changes):
                path = self._session.files.layout_data(name)
                if self._is_untouched_theme(design, theme := contents(path)):
                    gone[path] = Change(theme, None)
        return gone

    def _back_setting(self, made: DesignFiles, changes: Changes) -> Changes:
        """A deck that has no back, or a Front setting, does not find its own back by itself."""
        files, deck, name = self._session.files, self._opened.deck, self._decks_name("back")
        part = deck.parts[0]
        is_found = part.back == name or (part.back is not None and part.own_layouts)
        if is_found or not made.back or files.layout(name) not in changes:
            return {}
        decks = [(each.settings, {DeckSetting.BACK: name}) for each in self._opened.sharing]
        return {files.settings: settings_change(files, decks)}
