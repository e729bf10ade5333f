"""Macro calls that many cards repeat. Each is run once, and its XML is parsed once."""

from collections.abc import Hashable, Mapping

from jinja2.environment import TemplateModule
from jinja2.runtime import Macro
from markupsafe import Markup

from cardgen.layout.template.parser import BoxParser

_PLAIN = frozenset((str, Markup, int, float, bool))
_JINJAS_OWN = ("_loop_vars", "_block_vars")
_MOST_REMEMBERED = 5000
_Result = tuple[Markup, int]
"""A call's XML, and the steps that it took."""


class MacroCache:
    def __init__(self, parser: BoxParser) -> None:
        self._parser = parser
        self._results: dict[Macro, dict[Hashable, _Result]] = {}
        self._stand_ins: dict[str, str | None] = {}
        self._repeating: set[Macro] = set()

    def adopt(self, module: TemplateModule) -> None:
        """For a module that can see no card and holds nothing that changes."""
        self._results |= {m: {} for m in vars(module).values() if isinstance(m, Macro)}

    def results(self, macro: object) -> dict[Hashable, _Result] | None:
        """Returns its results by their `call_key`, or None if its calls can't be remembered."""
        results = self._results.get(macro) if type(macro) is Macro else None
        return results if results is not None and len(results) < _MOST_REMEMBERED else None

    def repeated(self, macro: Macro, xml: Markup) -> None:
        self._repeating.add(macro)
        self._stand_ins.setdefault(xml, None)

    def first_made(self, macro: Macro, xml: Markup) -> None:
        """XML is worth parsing alone only if it will come again, as its macro's has before."""
        if macro in self._repeating:
            self._stand_ins.setdefault(xml, None)

    def with_stand_ins(self, parts: list[str]) -> str:
        """Joins a layout's finished output, which no filter can look into any more."""
        known = self._stand_ins
        for index in [index for index, part in enumerate(parts) if part in known]:
            xml = parts[index]
            parts[index] = known[xml] = known[xml] or self._parser.stand_in(xml)
        return "".join(parts)


def call_key(args: tuple[object, ...], kwargs: Mapping[str, object]) -> Hashable:
    """Returns what tells this call from others, or None if it has more than plain values."""
    names = [name for name in kwargs if name not in _JINJAS_OWN]
    if names:
        args += tuple([kwargs[name] for name in names])
    kinds = tuple(map(type, args))
    if not _PLAIN.issuperset(kinds):
        return None
    # 1 equals 1.0 and True, and 0.0 equals -0.0, but they print differently.
    return repr(args) if float in kinds else args, kinds, *names
