"""The plain card as a design: its own layouts, worked out once for the fullest of cards."""

import re
from typing import Any, NamedTuple, cast

from lxml import etree

from cardgen.decks.model import Deck
from cardgen.decks.settings import PLAIN_BACK, PLAIN_FOR_SHAPES, PLAIN_FRONT
from cardgen.designs.slots import Slots
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.editing import logic
from cardgen.layout.editing.structure import HOLDERS
from cardgen.layout.template.environment import Templates
from cardgen.play.game import Cut
from cardgen.references import escaped
from cardgen.resources import BUNDLED
from cardgen.sandbox.values import RowView
from cardgen.sheets.table import Row

_LEAST_POINTS = "4.5"
"""So that its labels still fit if the deck is given a smaller size."""
_LABEL = "\ue000"
"""Stands in for the ID that goes with a card's code."""


class PlainDesign(NamedTuple):
    front: str
    back: str
    stats: list[str]
    """The columns that the front has given places of their own."""


def plain_design(deck: Deck, slots: Slots) -> PlainDesign:
    templates = Templates(LayoutFolder([BUNDLED / "layouts"]), is_caching=False)
    templates.globals["low_ink"] = False
    part = deck.parts[0]
    width, height, cut = part.size
    variables = {
        "columns": {**cast(dict[str, object], part.variables["columns"]), "is_name_secret": True},
        "card": RowView(_fullest_row(slots, has_art=cut is not Cut.RECTANGLE), []),
        "card_color": "{{ color }}",
        "card_icon": "image-outline" if slots.art or slots.has_icons else "",
        "deck": deck.title,
        "label": _LABEL,
        "width": width,
        "height": height,
        "shape": str(cut),
    }

    def drawn(layout: str, runs_on: bool = False) -> Any:
        layout = layout if cut is Cut.RECTANGLE else PLAIN_FOR_SHAPES[layout]
        card = etree.fromstring(templates.xml(layout, {**variables, "runs_on": runs_on}))
        card.attrib.update({"drawn-for": f"{width:g} x {height:g}", "markup": "yes"})
        card.set("min-size", _LEAST_POINTS)
        for foot in card.xpath("//*[@slot='foot']"):
            foot.attrib.update({"line-height": "1", "min-size": "4"})
        return card

    front, back = drawn(PLAIN_FRONT), drawn(PLAIN_BACK)
    if cut is Cut.RECTANGLE:
        running_on = drawn(PLAIN_BACK, runs_on=True)
        for needs, card in (("no runs on", back), ("runs on", running_on)):
            for child in card:
                child.set("needs", needs)
        back.extend(running_on)
    for panel in front.xpath("//*[@slot='text panel']"):
        for picture in front.xpath("//*[@slot='picture']"):
            del picture.attrib["height"]
            panel.set("max-grow", "6")
    stats = front.xpath("//*[@slot='fixed stat']/*/@field")
    usual = templates.get_template("plain/parts.xml").module.color_of(deck.title)  # type: ignore[attr-defined]
    head = f'{{% set color = card_color or "{usual.strip()}" %}}\n'
    return PlainDesign(head + _spelt(front, deck) + "\n", _spelt(back, deck) + "\n", stats)


def _fullest_row(slots: Slots, has_art: bool) -> Row:
    """Returns a row with each column's longest cell. A card without art has room for both."""
    table = slots.table
    columns = (each for each in table.columns if has_art or each.name != slots.art)
    filled = ([cell for cell in table.filled(each) if not cell.fault] for each in columns)
    longest = (max(cells, key=lambda cell: len(cell.text)) for cells in filled if cells)
    return Row(table, 0, {cell.column: cell for cell in longest})


def _spelt(element: Any, deck: Deck, indent: str = "\n") -> str:
    """Returns its XML, with a line for each element, and with the sheet's words kept as words."""
    attributes = "".join(
        f' {name}="{logic.as_text(value, True) if name in ("field", "name") else value}"'
        for name, value in element.items()
    )
    if element.tag in HOLDERS:
        inner = indent + "  "
        content = "".join(inner + _spelt(child, deck, inner) for child in element)
        content += indent if content else ""
    else:
        parts = (_spelt(child, deck) + _words(child.tail, deck) for child in element)
        content = (_words(element.text, deck) + "".join(parts)).strip()
    xml = f"<{element.tag}{attributes}" + (f">{content}</{element.tag}>" if content else "/>")
    if element.get("slot") != "fixed stat":
        return xml
    condition = logic.condition_source({"column": element[-1].get("field"), "test": "filled"})
    return f"{{% if {condition} %}}{xml}{{% endif %}}"


def _words(text: str | None, deck: Deck) -> str:
    assert deck.table
    variables = {deck.title.strip(): "{{ deck }}", _LABEL: "{{ label }}"}
    words = re.sub("[ \n]+", " ", text or "")
    if words.strip() in variables:
        return variables[words.strip()]
    for column in deck.table.columns:
        if column.label and words.strip() == " ".join(column.label.split()):
            return words.replace(words.strip(), logic.heading(column.name))
    return logic.as_text(escaped(words))
