"""The Jinja environment of every web page."""

from collections.abc import Callable

import jinja2
from markupsafe import Markup

from cardgen.names import by_reason, counted, listed

_ICON = Markup('<span class="icon" aria-hidden="true">{}</span>')


def page_templates(
    loader: jinja2.BaseLoader, icon_character: Callable[[str], str | None]
) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=loader,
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
