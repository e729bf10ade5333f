"""Finding and compiling layouts. A file's text is compiled once, however many engines use it."""

import re
import threading
from collections import OrderedDict
from collections.abc import Iterator, MutableMapping
from functools import partial
from itertools import count
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

import jinja2
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from cardgen.files import display_path, typed_text
from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.template.parser import MARK
from cardgen.layout.template.source import OPENING_TAG, LayoutFile, Source
from cardgen.names import quoted, suggestion
from cardgen.problems import Place, ProblemError

BUNDLED_PREFIX = "bundled|"
"""Asks for the bundled layout, past the project's own. No file can have this in its name."""
_MOST_KEPT = 300
_LEXER, _MARKS, _LOCK = jinja2.Environment(), count(), threading.Lock()


class _Compiled(NamedTuple):
    code: CodeType
    sources: dict[int, Source]
    """Their file may be another project's, which has the same name and text."""


_compiled: OrderedDict[tuple[str, str, str], _Compiled] = OrderedDict()


class Marks(Extension):
    """Writes into each opening tag the number of its Source."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        loader, numbers = self.environment.loader, count()
        assert isinstance(loader, LayoutLoader)
        file = loader.files[stream.filename or ""]

        def mark(token: Token, match: re.Match[str]) -> str:
            line = token.lineno + token.value.count("\n", 0, match.start())
            loader.sources[own := next(_MARKS)] = Source(file, next(numbers), line)
            return f'{match[0]} {MARK}="{own}"'

        for token in stream:
            if token.type == "data":
                token = token._replace(value=OPENING_TAG.sub(partial(mark, token), token.value))
            yield token


class LayoutLoader(jinja2.BaseLoader):
    def __init__(self, folder: LayoutFolder, is_caching: bool) -> None:
        self._folder, self._kept = folder, _compiled if is_caching else OrderedDict()
        self.files: dict[str, LayoutFile] = {}
        self.sources: dict[int, Source] = {}

    def load(
        self,
        environment: jinja2.Environment,
        name: str,
        globals: MutableMapping[str, Any] | None = None,
    ) -> jinja2.Template:
        path, text = self._read(name)
        file = LayoutFile(display_path(path), text, _LEXER, path)
        self.files[file.name] = file
        with _LOCK:
            key = file.name, name, text
            compiled = self._kept.pop(key, None) or self._compile(environment, name, file)
            self._kept[key] = compiled
            if len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)
        self.sources |= {mark: each._replace(file=file) for mark, each in compiled.sources.items()}
        given = {} if globals is None else globals
        return environment.template_class.from_code(environment, compiled.code, given)

    def _compile(self, environment: jinja2.Environment, name: str, file: LayoutFile) -> _Compiled:
        code = environment.compile(file.text, name, file.name)
        return _Compiled(code, {n: each for n, each in self.sources.items() if each.file is file})

    def _read(self, name: str) -> tuple[Path, str]:
        path = self._folder.find(name) or self._folder.find(f"{name}.xml")
        if name.startswith(BUNDLED_PREFIX):
            path = self._folder.versions(name.removeprefix(BUNDLED_PREFIX))[-1]
        if path is None:
            raise ProblemError(
                f"there is no layout {quoted(name)} in layouts/",
                hint=suggestion(name, self._folder.names("**/*.xml")),
            )
        try:
            return path, typed_text(path)
        except (OSError, UnicodeDecodeError) as error:
            message = f"{path.name} can't be read as UTF-8 text"
            raise ProblemError(message, Place(display_path(path)), "save it as UTF-8") from error
