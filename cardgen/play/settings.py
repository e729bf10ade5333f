"""A game's settings: the values that each may have, and how people write them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

Allowed = range | tuple[str, ...] | type[bool] | type[str]
_LONGEST_SHOWN = 40


class Setting(NamedTuple):
    default: int | str | bool
    allowed: Allowed

    def allows(self, value: object) -> bool:
        is_among = isinstance(self.allowed, type) or value in self.allowed
        return type(value) is type(self.default) and is_among


def settings_from(defaults: Mapping[str, Any], **allowed: Allowed) -> dict[str, Setting]:
    return {name: Setting(default, allowed[name]) for name, default in defaults.items()}


def setting_name(setting: str) -> str:
    return setting.replace("_", " ").title()


def setting_text(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def is_brief(value: object) -> bool:
    return value != "" and len(str(value)) <= _LONGEST_SHOWN


def differences(settings: Mapping[str, Any], others: Mapping[str, Any]) -> list[str]:
    return [
        f"{setting_name(name)} ({setting_text(value)}, against {setting_text(others[name])})"
        if is_brief(value) and is_brief(others[name])
        else setting_name(name)
        for name, value in settings.items()
        if others.get(name, value) != value
    ]
