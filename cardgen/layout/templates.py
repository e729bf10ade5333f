"""Running a layout's Jinja, and reading the XML that it yields. Mistakes name file and line."""

import math
import re
import traceback
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

import jinja2
from jinja2.environment import TemplateModule
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Context
from lxml import etree
from markupsafe import Markup

from cardgen.files import shown
from cardgen.layout.art import find_art
from cardgen.layout.folder import LayoutFolder
from cardgen.layout.repeats import Element, Repeats
from cardgen.layout.vocabulary import MARK
from cardgen.names import quoted, suggestion
from cardgen.problems import NOWHERE, Place, ProblemError
from cardgen.sandbox.environment import MOST_STEPS, Sandbox

LINE_BREAK = "\u2028"
"""Stands for a cell's own line break, which the layout's line breaks must not be taken for."""
_OPENING_TAG = re.compile(r"<[A-Za-z][\w-]*|\n")
_MARKED = re.compile(f' {MARK}="([0-9]+:[0-9]+)"')
_JINJAS_OWN = ("_loop_vars", "_block_vars")


class _Marks(Extension):
    """Writes into each opening tag the file and line on which it stands."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        assert isinstance(self.environment, Templates)
        file = self.environment.files.index(stream.filename or "")
        for token in stream:
            yield self._marked(token, file) if token.type == "data" else token

    @staticmethod
    def _marked(token: Token, file: int) -> Token:
        line = token.lineno

        def mark(match: re.Match[str]) -> str:
            nonlocal line
            line += match[0] == "\n"
            return "\n" if match[0] == "\n" else f'{match[0]} {MARK}="{file}:{line}"'

        return Token(token.lineno, token.type, _OPENING_TAG.sub(mark, token.value))


class _Layout(jinja2.Template):
    def make_module(
        self, vars: dict[str, Any] | None = None, shared: bool = False, locals: Any = None
    ) -> TemplateModule:
        module = super().make_module(vars, shared, locals)
        if vars is None:
            assert isinstance(self.environment, Templates)
            self.environment.repeats.adopt(module)
        return module


class _Watched(Context):
    def resolve_or_missing(self, key: str) -> Any:
        self.environment.used.add(key)  # type: ignore[attr-defined]
        return super().resolve_or_missing(key)


class Templates(Sandbox):
    template_class = _Layout
    context_class = _Watched

    def __init__(self, folder: LayoutFolder) -> None:
        self.files: list[str] = []
        self.used: set[str] = set()
        self._folder, self._rendering = folder, NOWHERE
        self._parser = etree.XMLParser(
            resolve_entities=False, remove_comments=True, remove_pis=True, collect_ids=False
        )
        self.repeats = Repeats(self._parser)
        super().__init__(
            loader=jinja2.FunctionLoader(self._source),
            autoescape=True,
            auto_reload=False,
            extensions=[_Marks],
            finalize=jinja2.pass_eval_context(lambda _, value: self._printed(value)),
        )
        self.globals |= {
            "sin": lambda degrees: round(math.sin(math.radians(degrees)), 6),
            "cos": lambda degrees: round(math.cos(math.radians(degrees)), 6),
            "has_picture": self._has_picture,
        }
        self.filters["initials"] = _initials

    def render(self, name: str, variables: Mapping[str, object]) -> tuple[str, set[str]]:
        """The XML, and the names that the layout looked up to make it."""
        self.steps_left, self.used, self._rendering = MOST_STEPS, set(), NOWHERE
        try:
            template = self.get_template(name)
            self._rendering = Place(template.filename or name, line=1)
            return template.render(variables), self.used
        except jinja2.TemplateSyntaxError as error:
            place = Place(error.filename or name, line=error.lineno)
            hint = (
                'on this line, compare with ==, close each {% %} and {{ }}, and write card["Two '
                'Words"]'
            )
            raise ProblemError(f"{error.message}", place, hint) from None
        except ProblemError as error:
            if error.problem.place != NOWHERE:
                raise
            raise ProblemError(str(error), self._line_of(error), error.problem.hint) from None
        except RecursionError as error:
            hint = "a macro or an include must not call itself without end"
            raise ProblemError("this layout nests too deeply", self._line_of(error), hint) from None
        # A designer's expression can fail in any way that Python can.
        except Exception as error:
            hint = 'a cell is card.Cost or card["Hit Points"], and text and numbers do not mix'
            raise ProblemError(f"{error}", self._line_of(error), hint) from None

    def tree(self, xml: str) -> Element:
        xml = re.sub(r"\A\s*<\?xml[^>]*>", "", xml)
        try:
            root = etree.fromstring(xml.encode(errors="surrogatepass"), self._parser)
        except etree.XMLSyntaxError as error:
            cause = re.sub(r",? (line|column) \d+", "", error.msg)
            raise ProblemError(
                f"the layout is not well-formed XML: {cause}",
                self._line_before(xml, error) or self._rendering,
                "close every tag, put attributes in straight quotes, and write & as &amp; and < "
                "as &lt;",
            ) from None
        if root.tag != "card" or "<!DOCTYPE" in xml:
            raise ProblemError(
                "a layout must be one <card> element",
                self.place(root),
                'put it all between <card version="1"> and </card>',
            )
        return root

    def place(self, element: Element) -> Place:
        marked = (e.get(MARK) for e in (element, *element.iterancestors()))
        return next((self._place(mark) for mark in marked if mark), self._rendering)

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        run = partial(super().call, __context, __obj, *args, **kwargs)
        named = [(name, value) for name, value in kwargs.items() if name not in _JINJAS_OWN]
        values = (*args, *(value for _, value in named))
        if not __self.repeats.can_remember(__obj, values):
            return run()
        xml, length = __self.repeats.result(__obj, (args, *named, *map(type, values)), run)
        __self.spend(length // 100)
        return xml

    def _source(self, name: str) -> tuple[str, str, Callable[[], bool]]:
        path = self._folder.find(name) or self._folder.find(f"{name}.xml")
        if path is None:
            raise ProblemError(
                f"there is no layout {quoted(name)} in layouts/",
                hint=suggestion(name, self._folder.names("**/*.xml")),
            )
        self.files.append(shown(path))
        try:
            return path.read_text("utf-8-sig"), shown(path), lambda: True
        except (OSError, UnicodeDecodeError) as error:
            message = f"{path.name} can't be read as UTF-8 text"
            raise ProblemError(message, Place(shown(path)), "save it as UTF-8") from error

    def _printed(self, value: object) -> object:
        self.spend(1 + len(value) // 100 if isinstance(value, str) else 1)
        if isinstance(value, str):
            return value if isinstance(value, Markup) else value.replace("\n", LINE_BREAK)
        if callable(value) and not isinstance(value, jinja2.Undefined):
            raise ProblemError("a function can't be printed", hint="call it, with ( ) after it")
        if isinstance(value, list | tuple | dict | Iterator):
            raise ProblemError("a list can't be printed whole", hint='add | join(", "), or loop')
        if type(value) is float:
            return f"{value:.4f}".rstrip("0").rstrip(".")
        return "" if value is None else value

    def _has_picture(self, name: object) -> bool:
        try:
            return find_art(self._folder, str(name)) is not None
        except ProblemError:
            return False

    def _place(self, mark: str) -> Place:
        file, line = mark.split(":")
        return Place(self.files[int(file)], line=int(line))

    def _line_of(self, error: BaseException) -> Place:
        frames = [
            Place(frame.f_code.co_filename, line=line)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename in self.files
        ]
        return frames[-1] if frames else self._rendering

    def _line_before(self, xml: str, error: Any) -> Place | None:
        """The template's line for an XML error: the unclosed tag's, else the last tag's before."""
        lines = xml.split("\n")
        if unclosed := re.search(r"(?:mismatch:|in tag) (\S+) line (\d+)", error.msg):
            line = "".join(lines[int(unclosed[2]) - 1 : int(unclosed[2])])
            marks = re.findall(f"<{re.escape(unclosed[1])}{_MARKED.pattern}", line)
        else:
            number, column = error.position
            marks = _MARKED.findall("".join(lines[: number - 1]) + lines[number - 1][: column + 20])
        return self._place(marks[-1]) if marks else None


def _initials(name: object) -> str:
    words = [word for word in re.findall(r"[^\W\d_][\w'’]*", str(name)) if word.lower() != "the"]
    capitals = [word[0] for word in words if word[0].isupper()] or [word[0] for word in words]
    return "".join(capitals[:3]).upper()
