"""Pointing all that a layout takes from one column at another."""

import html
import json
import re

from cardgen.layout.editing.logic import as_text
from cardgen.names import normalised

_IN_JINJA = re.compile(r"""\bcard(?:\.(\w+)|\[\s*(?:"([^"]*)"|'([^']*)')\s*\])""")
_IN_XML = re.compile(r"""(\sfield=|<field\s+name=)(?:"([^"]*)"|'([^']*)')""")


def rebound(layout: str, old: str, new: str) -> str:
    def is_old(*spellings: str | None) -> bool:
        return normalised(html.unescape("".join(filter(None, spellings)))) == normalised(old)

    def in_jinja(found: re.Match[str]) -> str:
        return (
            f"card[{json.dumps(new, ensure_ascii=False)}]" if is_old(*found.groups()) else found[0]
        )

    def in_xml(found: re.Match[str]) -> str:
        return f'{found[1]}"{as_text(new, True)}"' if is_old(found[2], found[3]) else found[0]

    return _IN_XML.sub(in_xml, _IN_JINJA.sub(in_jinja, layout))
