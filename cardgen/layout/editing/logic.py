"""The usual logic of a layout as plain data: written as Jinja, and recognised again.

A value has a `kind`: fixed, column, by (a column's value), card-color, automatic, card-icon or
computed.
"""

import html
import json
import re
from collections.abc import Mapping
from typing import Any

from cardgen.problems import ProblemError

Rule = Mapping[str, Any]
CARD_COLOR = "color"
"""The variable that a layout sets once, and colours many things with."""
_STRING = r'"(?:[^"\\]|\\.)*"'
_CELL = rf"card(?:\.(?P<short>\w+)|\[(?P<long>{_STRING})\])"
HEADING = re.compile(r'\{\{ heading_of\(("(?:[^"\\\x00-\x1f]|\\["\\nt])*")\) \}\}')
_BY = re.compile(rf"(?P<values>\{{.*\}})\.get\({_CELL}, (?P<otherwise>{_STRING})\)", re.S)
_AUTOMATIC = re.compile(rf"card_color or ({_STRING})")
_CARD_ICON = re.compile(rf"card_icon or ({_STRING})")
_MIXED_WITH_CARD_COLOR = re.compile(rf"([^{{}}]|\{{\{{ {CARD_COLOR} \}}\}})+")
_PRINTED = re.compile(r"\{\{\s*(.*?)\s*\}\}(?: ([0-9]{1,2})%)?", re.S)
_JINJA = re.compile(r"\{[{%#]")
_UNFIT = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_TESTS = {
    "filled": "{cell} | string",
    "blank": "not {cell} | string",
    "is": "{cell} == {text}",
    "is not": "{cell} != {text}",
    "contains": "{text} | lower in {cell} | string | lower",
    "more than": "{cell} is number and {cell} > {number}",
    "less than": "{cell} is number and {cell} < {number}",
}


def as_text(words: str, in_quotes: bool = False) -> str:
    """What neither XML nor Jinja will take for anything but words."""
    words = html.escape(_UNFIT.sub("", words), in_quotes)
    words = re.sub(r"\{(?=[{%#]|$)", "&#123;", words)
    return re.sub("[\n\u00a0\u2028]", lambda unseen: f"&#{ord(unseen[0])};", words)


def cell(column: str) -> str:
    return f"card[{_quoted(column)}]"


def heading(column: str) -> str:
    return f"{{{{ heading_of({_quoted(column)}) }}}}"


def _quoted(text: object) -> str:
    return json.dumps(_UNFIT.sub("", str(text)), ensure_ascii=False)


def _column(found: re.Match[str]) -> str:
    return found["short"] or str(json.loads(found["long"]))


def expression(rule: Rule) -> str:
    kind = rule["kind"]
    if kind == "column":
        return cell(rule["column"])
    if kind == "by":
        pairs = ", ".join(f"{_quoted(a)}: {_quoted(b)}" for a, b in rule["values"].items())
        return f"{{{pairs}}}.get({cell(rule['column'])}, {_quoted(rule['otherwise'])})"
    if kind == "automatic":
        return f"card_color or {_quoted(rule['otherwise'])}"
    if kind == "card-icon":
        return f"card_icon or {_quoted(rule['otherwise'])}"
    return CARD_COLOR if kind == "card-color" else _quoted(rule["value"])


def read_expression(source: str) -> Rule:
    try:
        if found := re.fullmatch(_CELL, source):
            return {"kind": "column", "column": _column(found)}
        if (found := _BY.fullmatch(source)) and isinstance(
            values := json.loads(found["values"]), dict
        ):
            if all(isinstance(value, str) for value in values.values()):
                rule = {"kind": "by", "column": _column(found), "values": values}
                return {**rule, "otherwise": json.loads(found["otherwise"])}
        elif found := _AUTOMATIC.fullmatch(source):
            return {"kind": "automatic", "otherwise": json.loads(found[1])}
        elif found := _CARD_ICON.fullmatch(source):
            return {"kind": "card-icon", "otherwise": json.loads(found[1])}
        elif re.fullmatch(_STRING, source):
            return {"kind": "fixed", "value": json.loads(source)}
    except ValueError:  # Jinja, but not JSON
        pass
    return (
        {"kind": "card-color"} if source == CARD_COLOR else {"kind": "computed", "source": source}
    )


def attribute_source(rule: Rule) -> str:
    if rule["kind"] == "fixed":
        return as_text(str(rule["value"]), True)
    tint = f" {int(rule['tint'])}%" if rule.get("tint") else ""
    return f"{{{{ {expression(rule)} }}}}{tint}"


def read_attribute(source: str) -> Rule:
    if not _JINJA.search(source):
        return {"kind": "fixed", "value": html.unescape(source)}
    printed = _PRINTED.fullmatch(source)
    rule = read_expression(printed[1]) if printed else None
    if not printed or not rule or rule["kind"] in ("computed", "fixed"):
        is_a_mix = _MIXED_WITH_CARD_COLOR.fullmatch(source)
        return {"kind": "card-color" if is_a_mix else "computed", "source": source}
    return {**rule, "tint": int(printed[2])} if printed[2] else rule


def condition_source(rule: Rule) -> str:
    form, value = _TESTS[rule["test"]], str(rule.get("value", ""))
    number = value.strip().replace(",", ".")
    if "{number}" in form and not re.fullmatch(r"-?(0|[1-9][0-9]{0,8})(\.[0-9]{1,6})?", number):
        raise ProblemError(f'"{rule["test"]}" needs a number', hint="type one, such as 3")
    return form.format(cell=cell(rule["column"]), text=_quoted(value), number=number)


def read_condition(source: str) -> Rule:
    for test, form in _TESTS.items():
        pattern = re.escape(form).replace(r"\{cell\}", f"(?P<cell>{_CELL})", 1)
        pattern = pattern.replace(r"\{cell\}", "(?P=cell)").replace(
            r"\{text\}", f"(?P<text>{_STRING})"
        )
        if found := re.fullmatch(pattern.replace(r"\{number\}", r"(?P<number>-?[0-9.]+)"), source):
            try:
                parts = found.groupdict()
                value = json.loads(parts["text"]) if "text" in parts else parts.get("number", "")
                return {"column": _column(found), "test": test, "value": value}
            except ValueError:
                break
    return {"kind": "computed", "source": source}
