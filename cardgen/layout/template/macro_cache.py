"""Macro calls that many cards repeat. Each is run once, and its XML is parsed once."""

from jinja2.environment import TemplateModule
from jinja2.runtime import Macro
from markupsafe import Markup

from cardgen.layout.template.parser import BoxParser

_PLAIN = frozenset((str, Markup, int, float, bool))
_MOST_REMEMBERED = 5000
_Result = tuple[Markup, int]
"""A call's XML, and the steps that it took."""


class MacroCache:
    def __init__(self, parser: BoxParser) -> None:
        self._parser = parser
        self._results: dict[Macro, dict[str, _Result]] = {}
        self._stand_ins: dict[str, str | None] = {}

    def adopt(self, module: TemplateModule) -> None:
        """For a module that can see no card and holds nothing that changes."""
        self._results |= {m: {} for m in vars(module).values() if isinstance(m, Macro)}

    def results(self, macro: object, arguments: tuple[object, ...]) -> dict[str, _Result] | None:
        """By how they were asked for. None if this call can't be remembered."""
        results = self._results.get(macro) if type(macro) is Macro else None
        is_known = results is not None and len(results) < _MOST_REMEMBERED
        return results if is_known and _PLAIN.issuperset(map(type, arguments)) else None

    def expect(self, xml: Markup) -> None:
        """For a call that has come twice. One that comes once is not worth parsing alone."""
        self._stand_ins.setdefault(xml, None)

    def stand_in(self, xml: str) -> str:
        """For a piece of a layout's finished output, which no filter can look into any more."""
        known = self._stand_ins.get(xml, xml)
        if known is None:
            known = self._stand_ins[xml] = self._parser.stand_in(xml)
        return known
