"""Macro calls that many cards repeat. Each is run once, and its XML is parsed once."""

from collections.abc import Callable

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

    def can_remember(self, macro: object, arguments: tuple[object, ...]) -> bool:
        results = self._results.get(macro) if type(macro) is Macro else None
        is_known = results is not None and len(results) < _MOST_REMEMBERED
        return is_known and _PLAIN.issuperset(map(type, arguments))

    def result(self, macro: Macro, asked: str, run: Callable[[], _Result]) -> _Result:
        results = self._results[macro]
        if asked not in results:
            results[asked] = run()
            self._stand_ins.setdefault(results[asked][0], None)
        return results[asked]

    def stand_in(self, xml: str) -> str:
        """For a piece of a layout's finished output, which no filter can look into any more."""
        known = self._stand_ins.get(xml, xml)
        if known is None:
            known = self._stand_ins[xml] = self._parser.stand_in(xml)
        return known
