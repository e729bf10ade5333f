"""Running a layout's Jinja, and reading the XML that it yields. Mistakes name file and line."""

import math
import re
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import PureWindowsPath
from typing import Any

import jinja2
from jinja2.environment import TemplateModule
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Context
from jinja2.utils import Namespace
from lxml import etree
from markupsafe import Markup

from cardgen.files import shown
from cardgen.layout.folder import LayoutFolder
from cardgen.layout.repeats import Element, Repeats
from cardgen.layout.vocabulary import MARK
from cardgen.names import quoted, suggestion
from cardgen.problems import NOWHERE, Place, ProblemError
from cardgen.sandbox.environment import LONGEST, MOST_STEPS, Sandbox, too_much
from cardgen.sandbox.values import NotANumberError, RowView, Text
from cardgen.sheets.cells import Cell

LINE_BREAK = "\u2028"
"""Stands for a cell's own line break, which the layout's line breaks must not be taken for."""
_OPENING_TAG = re.compile(r"<[A-Za-z][\w-]*|\n")
_MARKED = re.compile(f' {MARK}="([0-9]+:[0-9]+)"')
_JINJAS_OWN = ("_loop_vars", "_block_vars")


class WrongCellError(ProblemError):
    """The layout can't work with what one of the card's cells holds."""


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
    def _get_default_module(self, ctx: Context | None = None) -> TemplateModule:
        """Jinja keeps a plainly imported module, and with it what one card put in a namespace."""
        templates = self.environment
        assert isinstance(templates, Templates)
        if self._module is not None:
            return self._module
        namespaces, module = templates.namespaces, self.make_module()
        if namespaces == templates.namespaces and templates.is_caching:
            self._module = module
            templates.repeats.adopt(module)
        return module


class _Watched(Context):
    def resolve_or_missing(self, key: str) -> Any:
        self.environment.used.add(key)  # type: ignore[attr-defined]
        return super().resolve_or_missing(key)


class Templates(Sandbox):
    template_class = _Layout
    context_class = _Watched

    def __init__(self, folder: LayoutFolder, is_caching: bool = True) -> None:
        self.is_caching, self.namespaces = is_caching, 0
        self.guesses: list[Cell] = []
        """The cells of words that the layout's `int` or `float` took for 0."""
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
            "namespace": self._namespace,
        }
        for name in ("int", "float"):
            self.filters[name] = partial(self._number, self.filters[name])
        self.filters["caption"] = _caption
        self.filters["initials"] = _initials

    def render(self, name: str, variables: Mapping[str, object]) -> tuple[str, set[str]]:
        """The XML, and the names that the layout looked up to make it."""
        self.steps_left, self.used, self._rendering = MOST_STEPS, set(), NOWHERE
        self.guesses = []
        try:
            template = self.get_template(name)
            self._rendering = Place(template.filename or name, line=1)
            return self._output(template.generate(variables)), self.used
        except NotANumberError as error:
            raise self._wrong_cell(error, error) from None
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
            card = variables.get("card") if isinstance(error, TypeError) else None
            if stray := isinstance(card, RowView) and card.stray_text():
                raise self._wrong_cell(stray, error) from None
            hint = 'a cell is card.Cost or card["Hit Points"], and text and numbers do not mix'
            raise ProblemError(f"{error}", self._line_of(error), hint) from None

    def _wrong_cell(self, wrong: NotANumberError, raised: Exception) -> WrongCellError:
        hint = f"{wrong.problem.hint}; or change {self._line_of(raised)}"
        cause = f"no number in {wrong.cell.column}"
        return WrongCellError(f"the layout {wrong}", wrong.cell.place, hint, cause)

    def _output(self, parts: Iterable[str]) -> str:
        parts = list(parts)
        if sum(map(len, parts)) > LONGEST:
            raise too_much()
        return "".join(map(self.repeats.stand_in, parts))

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
        return next((self.place_of(mark) for mark in marked if mark), self._rendering)

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        run = partial(super().call, __context, __obj, *args, **kwargs)
        named = [(name, value) for name, value in kwargs.items() if name not in _JINJAS_OWN]
        if not __self.repeats.can_remember(__obj, (*args, *(value for _, value in named))):
            return run()
        steps_before = __self.steps_left
        xml, steps = __self.repeats.result(
            __obj, repr((args, named)), lambda: (run(), steps_before - __self.steps_left)
        )
        __self.steps_left = steps_before
        __self.spend(steps)
        return xml

    def _namespace(self, *args: Any, **kwargs: Any) -> Namespace:
        self.namespaces += 1
        return Namespace(*args, **kwargs)

    def _number(
        self, convert: Callable[..., float], value: Any, *args: Any, **kwargs: Any
    ) -> float:
        if not isinstance(value, Text):
            return convert(value, *args, **kwargs)
        if value.cell and not args and not kwargs and convert(value[:], None) is None:
            self.guesses.append(value.cell)
        return convert(value[:], *args, **kwargs)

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
            return value if isinstance(value, Markup) else str(value).replace("\n", LINE_BREAK)
        if callable(value) and not isinstance(value, jinja2.Undefined):
            raise ProblemError("a function can't be printed", hint="call it, with ( ) after it")
        if isinstance(value, list | tuple | dict | Iterator):
            raise ProblemError("a list can't be printed whole", hint='add | join(", "), or loop')
        if type(value) is float:
            return f"{value:.4f}".rstrip("0").rstrip(".")
        return "" if value is None else value

    def _has_picture(self, name: object) -> bool:
        try:
            return self._folder.find_picture(str(name)) is not None
        except ProblemError:
            return False

    def place_of(self, mark: str) -> Place:
        if not mark:
            return self._rendering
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
        return self.place_of(marks[-1]) if marks else None


def _caption(file: object) -> str:
    """What a picture's file name says it shows."""
    return " ".join(re.sub(r"[_-]", " ", PureWindowsPath(str(file)).stem).split())


def _initials(name: object) -> str:
    words = [word for word in re.findall(r"[^\W\d_][\w'’]*", str(name)) if word.lower() != "the"]
    capitals = [word[0] for word in words if word[0].isupper()] or [word[0] for word in words]
    return "".join(capitals[:3]).upper()
