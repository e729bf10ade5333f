"""Moves, and the cards in them, as JSON."""

import json
from collections.abc import Mapping
from typing import Any

from cardgen.problems import ProblemError

_PLAIN = (str, int, float, type(None), list, tuple, dict)


class DamagedError(ValueError):
    """A text is not one that this codec wrote."""


class MoveCodec:
    def __init__(self, types: Mapping[str, type]) -> None:
        """Each NamedTuple by the name that saved games know it by. They hold its fields' too."""
        self.types = types
        self._names = {kind: name for name, kind in types.items()}

    def dump(self, value: object) -> str:
        return json.dumps(self._plain(value))

    def load(self, text: str) -> Any:
        try:
            return self._typed(json.loads(text))
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise DamagedError(error) from error

    def _plain(self, value: Any) -> object:
        if type(value) in self._names:
            return {"type": self._names[type(value)], "fields": self._fields(value._asdict())}
        if hasattr(value, "_asdict") or not isinstance(value, _PLAIN):
            hint = "make it a NamedTuple, and give it a name in the game's MoveCodec"
            raise ProblemError(f"a {type(value).__name__} can't be saved", hint=hint)
        if isinstance(value, dict):
            return {"fields": self._fields(value)}
        return [self._plain(item) for item in value] if isinstance(value, list | tuple) else value

    def _fields(self, values: dict[str, Any]) -> dict[str, object]:
        return {name: self._plain(value) for name, value in values.items()}

    def _typed(self, stored: Any) -> Any:
        if isinstance(stored, dict):
            fields = {name: self._typed(value) for name, value in stored["fields"].items()}
            return self.types[stored["type"]](**fields) if "type" in stored else fields
        return tuple(map(self._typed, stored)) if isinstance(stored, list) else stored
