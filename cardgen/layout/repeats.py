"""Macro calls that many cards repeat. Each is run once, and its XML is parsed once."""

from collections.abc import Callable
from typing import Any

from jinja2.environment import TemplateModule
from jinja2.runtime import Macro
from jinja2.utils import Namespace
from lxml import etree
from markupsafe import Markup

from cardgen.layout.vocabulary import HOLDERS
from cardgen.sandbox.values import RowView

Element = Any
_STAND_IN = "_again"
_PLAIN = frozenset((str, Markup, int, float, bool, RowView))
_MOST_REMEMBERED = 5000
_OF_THIS_CARD = (" field=", "<field ", "<qr ", " flow=", " continue=")


def reads_its_card(xml: str) -> bool:
    return any(sign in xml for sign in _OF_THIS_CARD)


class Repeats:
    def __init__(self, parser: Any) -> None:
        self._parser = parser
        self._results: dict[Macro, dict[object, tuple[Markup, Markup]]] = {}
        self._elements: dict[str, Element] = {}
        self._is_inside_one = False

    def adopt(self, module: TemplateModule) -> None:
        """A plainly imported macro can't see the card, so the same call gives the same XML."""
        exported = vars(module).values()
        if not any(isinstance(item, Namespace) for item in exported):
            self._results |= {macro: {} for macro in exported if isinstance(macro, Macro)}

    def can_remember(self, macro: object, arguments: tuple[object, ...]) -> bool:
        results = self._results.get(macro) if type(macro) is Macro else None
        is_known = results is not None and len(results) < _MOST_REMEMBERED
        return is_known and _PLAIN.issuperset(map(type, arguments))

    def result(self, macro: Macro, asked: object, run: Callable[[], Markup]) -> tuple[Markup, int]:
        """What to write in the call's place, and the length of the XML that it stands for."""
        results, was_inside = self._results[macro], self._is_inside_one
        if asked not in results:
            self._is_inside_one = True
            try:
                xml = run()
            finally:
                self._is_inside_one = was_inside
            results[asked] = xml, self._stand_in(xml)
        xml, stand_in = results[asked]
        # Stand-ins never nest, or a few lines of layout could stand for endless shapes.
        return xml if was_inside else stand_in, len(xml)

    def _stand_in(self, xml: Markup) -> Markup:
        try:
            element = etree.fromstring(str(xml), self._parser)
        except (etree.XMLSyntaxError, ValueError):  # words, or several elements
            return xml
        if element.tag not in HOLDERS - {"card"} or reads_its_card(xml):
            return xml
        number = str(len(self._elements))
        self._elements[number] = element
        return Markup(f'<{_STAND_IN} n="{number}"/>')

    def expanded(self, element: Element) -> Element:
        return (
            self._elements.get(element.get("n"), element) if element.tag == _STAND_IN else element
        )
