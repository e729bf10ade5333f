"""Running a layout's Jinja, to get its boxes. Mistakes name the file and line."""

import math
import re
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from functools import partial
from typing import Any

import jinja2
from jinja2.environment import TemplateModule
from jinja2.runtime import Context
from jinja2.utils import Namespace
from markupsafe import Markup, escape

from cardgen.layout.assets.folder import LayoutFolder
from cardgen.layout.template.filters import caption, initials
from cardgen.layout.template.loader import BUNDLED_PREFIX, LayoutLoader, Marks
from cardgen.layout.template.macro_cache import MacroCache, call_key
from cardgen.layout.template.numbers import READABLE, ReadableNumbers, Rounded, readable, rounded
from cardgen.layout.template.parser import MARK, BadElement, BoxParser
from cardgen.layout.template.playing_cards import is_red, rank, suit
from cardgen.layout.template.tree import Container
from cardgen.problems import NOWHERE, Kind, Place, ProblemError
from cardgen.sandbox.environment import LONGEST, MOST_STEPS, Sandbox, too_much
from cardgen.sandbox.values import CellText, NotANumberError, RowView
from cardgen.sheets.cells import Cell

LINE_BREAK = "\u2028"
"""Stands for a cell's own line break, which the layout's line breaks must not be taken for."""
_NO_ATTRIBUTE = re.compile(r"'cardgen[\w.]+ object' has no attribute")


def _escaped(value: object) -> Markup:
    """Jinja's own would copy each macro's XML, which is then slow to recognise."""
    return value if type(value) is Markup else escape(value)


class _Layout(jinja2.Template):
    @classmethod
    def _from_namespace(
        cls,
        environment: jinja2.Environment,
        namespace: MutableMapping[str, Any],
        globals: MutableMapping[str, Any],
    ) -> jinja2.Template:
        namespace["escape"] = _escaped
        return super()._from_namespace(environment, namespace, globals)

    def _get_default_module(self, ctx: Context | None = None) -> TemplateModule:
        """Jinja keeps a plainly imported module, and with it what one card put in a namespace."""
        templates = self.environment
        assert isinstance(templates, Templates)
        if self._module is not None:
            return self._module
        namespaces, module = templates.namespaces, self.make_module()
        # Bundled layouts may need macros that the designer's own file of this name lacks.
        if bundled := templates.bundled_behind(self.name or ""):
            for name, value in vars(bundled.make_module()).items():
                vars(module).setdefault(name, value)
        if namespaces == templates.namespaces and templates.is_caching:
            self._module = module
            templates.macros.adopt(module)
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
        loader = LayoutLoader(folder, is_caching)
        self._files = loader.files
        self.used: set[str] = set()
        self._folder, self.place = folder, NOWHERE
        self.parser = BoxParser(loader.sources, is_caching)
        self.macros = MacroCache(self.parser)
        super().__init__(
            loader=loader,
            autoescape=True,
            auto_reload=False,
            cache_size=-1,
            extensions=[Marks, ReadableNumbers],
            finalize=self._printed,
        )
        self.globals |= {
            "sin": lambda degrees: round(math.sin(math.radians(degrees)), 6),
            "cos": lambda degrees: round(math.cos(math.radians(degrees)), 6),
            "has_picture": self._has_picture,
            "namespace": self._namespace,
        }
        for name in ("int", "float"):
            self.filters[name] = partial(self._number, self.filters[name])
        self.filters["round"] = partial(rounded, self.filters["round"])
        self.filters[READABLE] = readable
        self.filters["caption"] = caption
        self.filters["initials"] = initials
        self.filters.update(rank=rank, suit=suit, is_red=is_red)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """No layout has globals of its own, and Jinja's chain of two is slow to copy."""
        return self.globals

    def boxes(
        self, name: str, variables: Mapping[str, object], left_out: list[BadElement]
    ) -> Container | None:
        """Afterwards, `used` has the names that the layout looked up, and `place` its file."""
        xml = self._render(name, variables)
        try:
            return self.parser.card(xml, left_out)
        except ProblemError as error:
            raise error.at(self.place) from None

    def xml(self, name: str, variables: Mapping[str, object]) -> str:
        """Returns what the layout's Jinja comes to. It needs templates that are not caching."""
        assert not self.is_caching
        return re.sub(f' {MARK}="[0-9]+"', "", self._render(name, variables))

    def _render(self, name: str, variables: Mapping[str, object]) -> str:
        self.steps_left, self.used, self.place = MOST_STEPS, set(), NOWHERE
        self.guesses = []
        try:
            template = self.get_template(name)
            self.place = Place(template.filename or name, line=1)
            return self._output(template.generate(variables))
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
            raise error.at(self._line_of(error)) from None
        except RecursionError as error:
            hint = "a macro or an include must not call itself without end"
            raise ProblemError("this layout nests too deeply", self._line_of(error), hint) from None
        # A designer's expression can fail in any way that Python can.
        except Exception as error:
            card = variables.get("card") if isinstance(error, TypeError) else None
            if stray := isinstance(card, RowView) and card.stray_text():
                raise self._wrong_cell(stray, error) from None
            hint = 'a cell is card.Cost or card["Hit Points"], and text and numbers do not mix'
            message = _NO_ATTRIBUTE.sub("there is nothing here called", str(error))
            raise ProblemError(message, self._line_of(error), hint) from None

    def _wrong_cell(self, wrong: NotANumberError, raised: Exception) -> ProblemError:
        hint = f"{wrong.problem.hint}; or change {self._line_of(raised)}"
        cause = f"no number in {wrong.cell.column}"
        return ProblemError(
            f"the layout {wrong}", wrong.cell.place, hint, cause, kind=Kind.WRONG_CELL
        )

    def _output(self, parts: Iterable[str]) -> str:
        parts = list(parts)
        if sum(map(len, parts)) > LONGEST:
            raise too_much()
        return self.macros.with_stand_ins(parts)

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        results = __self.macros.results(__obj)
        if results is None or (asked := call_key(args, kwargs)) is None:
            return super().call(__context, __obj, *args, **kwargs)
        if known := results.get(asked):
            __self.spend(known[1])
            __self.macros.repeated(__obj, known[0])
            return known[0]
        steps_before, xml = __self.steps_left, super().call(__context, __obj, *args, **kwargs)
        results[asked] = xml, steps_before - __self.steps_left
        __self.macros.first_made(__obj, xml)
        return xml

    def _namespace(self, *args: Any, **kwargs: Any) -> Namespace:
        self.namespaces += 1
        return Namespace(*args, **kwargs)

    def _number(
        self, convert: Callable[..., float], value: Any, *args: Any, **kwargs: Any
    ) -> float:
        if not isinstance(value, CellText):
            return convert(value, *args, **kwargs)
        if value.cell and not args and not kwargs and convert(value[:], None) is None:
            self.guesses.append(value.cell)
        return convert(value[:], *args, **kwargs)

    @jinja2.pass_eval_context
    def _printed(self, _: object, value: object) -> object:
        """It takes the context only so that Jinja does not call it early, on constants."""
        if isinstance(value, str):
            self.spend(1 + len(value) // 100)
            return value if isinstance(value, Markup) else str(value).replace("\n", LINE_BREAK)
        self.spend(1)
        if type(value) is int:
            return value
        if type(value) in (float, Rounded):
            return f"{value:.4f}".rstrip("0").rstrip(".")
        if callable(value) and not isinstance(value, jinja2.Undefined):
            raise ProblemError("a function can't be printed", hint="call it, with ( ) after it")
        if isinstance(value, list | tuple | dict | Iterator):
            raise ProblemError("a list can't be printed whole", hint='add | join(", "), or loop')
        return "" if value is None else value

    def _has_picture(self, name: object) -> bool:
        return self._folder.picture_or_none(str(name)) is not None

    def bundled_behind(self, name: str) -> jinja2.Template | None:
        """Returns the bundled layout that the project's own of this name hides, if there is one."""
        versions = [] if name.startswith(BUNDLED_PREFIX) else self._folder.versions(name)
        is_hidden = versions[1:] and self._folder.find(name) != versions[-1]
        return self.get_template(BUNDLED_PREFIX + name) if is_hidden else None

    def _line_of(self, error: BaseException) -> Place:
        frames = [
            Place(frame.f_code.co_filename, line=line)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename in self._files
        ]
        return frames[-1] if frames else self.place
