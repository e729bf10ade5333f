"""Putting a deck's columns into a design's slots.

An element with slot="name" prints the card's name, and so on. One with needs="art" is kept only for
a deck that has art; "no art", "text or code" and "name and type" work too.
"""

from collections.abc import Iterable

from cardgen.designs.slots import BADGES, Slots
from cardgen.layout.editing import logic, words
from cardgen.layout.editing.attributes import Values, attribute_patches
from cardgen.layout.editing.document import Document, document_of
from cardgen.sheets import headings

_LONGEST_HEADLINE = 100
"""Longer words may run on to the back."""
_TESTS = {
    "runs on": "runs_on",
    "no runs on": "not runs_on",
    "no rank": "not rank",
    "unknown suit": "not suit_name",
}
"""What differs from card to card."""


def slots_in(design: str) -> set[str]:
    document = document_of(design)
    return {slot for n in range(len(document.tags)) if (slot := document.attribute(n, "slot"))}


def filled(design: str, slots: Slots, facts: Iterable[str] = ()) -> str:
    """Returns an ordinary layout. `facts` are further things that an element may need."""
    document = document_of(design)
    return _Filler(document, slots, set(facts)).within(None, 0, len(design), "")


class _Filler:
    def __init__(self, document: Document, slots: Slots, facts: set[str]) -> None:
        self._document, self._slots = document, slots
        self._columns = [column.name for column in slots.table.columns]
        self._has_named_deck = False
        held = {
            "name": slots.name,
            "art": slots.art,
            "picture": slots.art or slots.has_icons,
            "type": slots.types,
            "stats": slots.stats,
            "main": slots.main,
            "long main": slots.main and slots.longest(slots.main) > _LONGEST_HEADLINE,
            "caption": slots.caption,
            "suit": slots.suit,
            "text": slots.has_text,
            "code": slots.has_code,
            "id": slots.footer != "deck",
            "back": slots.back,
            "back art": slots.back_art,
        }
        self._facts = {*facts, *slots.badges, *(name for name in held if held[name])}

    def within(self, parent: int | None, start: int, end: int, column: str) -> str:
        """Returns this part of the design, with its elements filled in or left out."""
        document, text = self._document, ""
        for child in (n for n, tag in enumerate(document.tags) if tag.parent == parent):
            before, after = document.tags[child].span
            own, gap = self._element(child, column), document.text[start:before]
            text += gap + own if own else gap.rstrip()
            start = after
        return text + document.text[start:end]

    def _element(self, number: int, column: str) -> str:
        """`column` is that of the stat or the badge that it is in."""
        slot = self._document.attribute(number, "slot") or ""
        condition = self._condition(self._document.attribute(number, "needs") or "")
        if condition is None or (slot in (*BADGES, "stats", "art") and slot not in self._facts):
            return ""
        if slot in BADGES or slot == "stat":
            column = self._slots.badges.get(slot, column)
            condition = logic.condition_source({"column": column, "test": "filled"})
        xml = self._slot(number, slot, column)
        return f"{{% if {condition} %}}{xml}{{% endif %}}" if condition else xml

    def _condition(self, needs: str) -> str | None:
        """Returns None if no card needs it, and otherwise any test for the cards that do."""
        if needs == "no art" and self._slots.art:
            return logic.condition_source({"column": self._slots.art, "test": "blank"})
        tests = []
        for way in (each.split(" and ") for each in needs.split(" or ")):
            if all(self._holds(fact) for fact in way if fact and fact not in _TESTS):
                tests.append(" and ".join(_TESTS[fact] for fact in way if fact in _TESTS))
        if not tests:
            return None
        return " or ".join(tests) if all(tests) else ""

    def _holds(self, fact: str) -> bool:
        return (fact.removeprefix("no ") in self._facts) != fact.startswith("no ")

    def _slot(self, number: int, slot: str, column: str) -> str:
        slots = self._slots
        fields = {"art": slots.art, "back art": slots.back_art, "value": column}
        fields |= {"name": slots.name, "main": slots.main, "caption": slots.caption}
        fields |= {"suit": slots.suit}
        if slot == "main" and "long main" in self._facts:
            return self._written(number, {"field": slots.main, "flow": "main"}, "")
        if fields.get(slot):
            return self._written(number, {"field": fields[slot]}, "")
        if slot == "icon":
            usual = self._document.attribute(number, "name")
            return self._written(number, {"name": {"kind": "card-icon", "otherwise": usual}})
        if slot == "symbol":
            usual = self._document.attribute(number, "name") or ""
            is_health = headings.says(column, "health")
            return self._written(
                number, {"name": usual.replace("shield", "heart") if is_health else usual}
            )
        if slot == "stats":
            [stat] = self._document.children(number)
            inner = self._document.line_start(self._document.tags[stat].span[0]) or ""
            stats = "".join(inner + self._element(stat, each) for each in slots.stats)
            return self._written(number, {"columns": str(slots.stats_across)}, stats + inner[:-2])
        if (lines := self._lines(slot, column)) is not None:
            indent = self._document.line_start(self._document.tags[number].span[0]) or ""
            content = words.content_source("\n".join(lines), self._columns, indent)
            return self._written(number, {}, content)
        return self._written(number, {}, column=column)

    def _lines(self, slot: str, column: str) -> list[str] | None:
        """Returns the words for a slot that holds text."""
        slots = self._slots
        match slot:
            case "name" | "main":
                return [words.typed_column("deck")]
            case "type":
                self._has_named_deck |= not slots.types
                return [slots.type_line()]
            case "heading":
                return [words.typed_heading(column)]
            case "back heading":
                headed = slots.back if len(slots.back) == 1 else []
                return [words.typed_heading(each) for each in headed]
            case "footer" if slots.footer == "deck" and self._has_named_deck:
                return []
            case "footer":
                return [words.typed_column(slots.footer)]
            case "text":
                return slots.text()
            case "short values":
                return [slots.short_values()]
            case "back":
                return slots.back_text()
        return None

    def _written(
        self, number: int, values: Values, content: str | None = None, column: str = ""
    ) -> str:
        """Returns the element with these attributes; and with this content, or else its own."""
        document, tag = self._document, self._document.tags[number]
        patches = attribute_patches(document, number, {"slot": None, "needs": None, **values})
        start, end = tag.opening
        opening = document.text[start:end]
        for patch in sorted(patches, reverse=True):
            opening = opening[: patch.start - start] + patch.text + opening[patch.end - start :]
        if content is None:
            content = self.within(number, *tag.content, column) if tag.content else ""
        opening = opening.removesuffix(">").removesuffix("/")
        return f"{opening}>{content}</{tag.name}>" if content else f"{opening}/>"
