"""The Jinja environment of every web page."""

from collections.abc import Callable

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup

from cardgen.names import by_reason, counted, listed

_ICON = Markup('<span class="icon" aria-hidden="true">{}</span>')


class _CompiledPages(jinja2.BytecodeCache):
    """Each referee and each site has its own environment, and they compile the same pages."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._kept:
            bucket.bytecode_from_string(self._kept[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _CompiledPages()


def page_templates(
    loader: jinja2.BaseLoader, icon_character: Callable[[str], str | None]
) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=loader,
        bytecode_cache=_COMPILED,
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {
        "icon": lambda name: _ICON.format(icon_character(name) or ""),
        "counted": counted,
        "listed": listed,
        "by_reason": by_reason,
        "icon_character": icon_character,
    }
    return environment
