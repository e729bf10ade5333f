"""Jinja's sandbox keeps files and Python out of reach; this adds a budget of time and memory."""

import re
from collections.abc import Callable, Iterable, Iterator, Sized
from functools import partial, wraps
from typing import Any

from jinja2 import StrictUndefined, Template, Undefined, nodes, pass_context
from jinja2.compiler import CodeGenerator, Frame
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from cardgen.problems import Kind, ProblemError
from cardgen.sandbox.arithmetic import corrected, settled
from cardgen.sandbox.values import AnyCaseDict, CellFloat, CellText, RowView

MOST_STEPS = 200_000
LONGEST = 2_000_000
_MOST_BITS = 256

# Each of these yields little more than it is given, or is checked before it runs.
_FILTERS = """abs capitalize d default dictsort e escape first float groupby int items last length
    count list lower map max min reject rejectattr reverse select selectattr sort string sum title
    trim unique upper wordcount"""
_CHECKED_FILTERS = ("batch", "format", "join", "replace", "round")
_TEXT_METHODS = re.compile(
    "capitalize|count|(end|start)swith|find|is[a-z]+|lower|[lr]?strip|r?partition|r?split"
    "|remove(pre|suf)fix|splitlines|title|upper"
)
_WIDE_FORMAT = re.compile(r"%[^a-zA-Z%]*(\d{3}|\*)|%\(")


def too_much() -> ProblemError:
    return ProblemError(
        "this loops or multiplies past the limit for one card",
        hint=f"keep it under {MOST_STEPS:,} steps and {LONGEST:,} characters",
        kind=Kind.OVER_BUDGET,
    )


def _any_case(value: Any) -> Any:
    return AnyCaseDict(value) if type(value) is dict else value


def _without_point_zero(value: Any) -> Any:
    """So that "x" ~ 6 / 2 is x3."""
    is_sum = isinstance(value, float) and not isinstance(value, CellFloat)
    return int(value) if is_sum and value.is_integer() else value


def _trimmed(trim: Callable[..., str], value: Any, *args: Any, **kwargs: Any) -> Any:
    """A cell that has nothing to trim stays a cell, and so still matches in any letter case."""
    result = trim(value, *args, **kwargs)
    return value if isinstance(value, CellText) and str(value) == result else result


class _Metering(NodeTransformer):
    """Sends every loop, and every list or text that is built, past the budget."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = self._through("_each", node.iter)
        elif isinstance(node, nodes.Operand) and node.op in ("in", "notin"):
            node.expr = self._through("_weighed", node.expr)
        elif isinstance(node, nodes.Compare):
            sides: list[nodes.Compare | nodes.Operand] = [node, *node.ops]
            for side in sides:
                if not isinstance(side.expr, nodes.Const) or type(side.expr.value) is float:
                    side.expr = self._through("_settled", side.expr)
        elif isinstance(node, nodes.Concat):
            node.nodes = [self._through("_joined", part) for part in node.nodes]
            return self._through("_weighed", node)
        elif (
            isinstance(node, nodes.List | nodes.Dict)
            or (isinstance(node, nodes.Tuple) and node.ctx == "load")
            or (isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice))
        ):
            return self._through("_weighed", node)
        return node

    def _through(self, name: str, node: nodes.Node) -> nodes.Filter:
        return nodes.Filter(
            node, name, [], [], None, None, lineno=node.lineno, environment=node.environment
        )


class _MeteredCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(_Metering().visit(node), frame)


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = _MeteredCode
    intercepted_binops = frozenset(["+", "*", "**", "%"])

    def __init__(self, **options: Any) -> None:
        super().__init__(undefined=StrictUndefined, optimized=False, **options)
        self.steps_left = MOST_STEPS
        self.globals = {name: self.globals[name] for name in ("range", "namespace")}
        names = (*_FILTERS.split(), *_CHECKED_FILTERS)
        self.filters = {name: self._metered(name, self.filters[name]) for name in names}
        self.filters["_each"] = pass_context(lambda _, items: self._each(items))
        self.filters["_weighed"] = pass_context(lambda _, value: _any_case(self.weighed(value)))
        self.filters["_joined"] = pass_context(lambda _, value: _without_point_zero(value))
        self.filters["_settled"] = settled
        self.filters["trim"] = partial(_trimmed, self.filters["trim"])
        self.tests["in"] = lambda value, items: value in _any_case(items)
        self.concat = self._joined  # type: ignore[method-assign]

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise too_much()

    def weighed(self, value: Any) -> Any:
        """Charges for a value by its size, counting what it holds as often as it holds it."""
        if isinstance(value, float):
            return value
        if isinstance(value, str):
            if len(value) > LONGEST:
                raise too_much()
            if len(value) >= 100:
                self.spend(len(value) // 100)
        elif isinstance(value, int):
            if value.bit_length() > _MOST_BITS:
                raise too_much()
        elif isinstance(value, range):
            self.spend(len(value) // 10)
        elif isinstance(value, (list, tuple, dict)):
            self.spend(len(value))
            for item in value.values() if isinstance(value, dict) else value:
                if type(item) is not str or len(item) >= 100:
                    self.weighed(item)
        return value

    def getattr(self, obj: Any, attribute: str) -> Any:
        # The sandbox's own checks are slow, and these two are read in every loop.
        if type(obj) is TemplateModule and attribute in obj.__dict__ and attribute[0] != "_":
            return obj.__dict__[attribute]
        if type(obj) is LoopContext and attribute in ("index", "index0"):
            return getattr(obj, attribute)
        if isinstance(obj, RowView):
            return obj[attribute]
        if isinstance(obj, dict):
            if attribute in obj:
                return obj[attribute]
            obj = _any_case(obj)
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, RowView):
            return obj[argument]
        if isinstance(obj, dict) and isinstance(argument, str):
            if argument in obj:
                return obj[argument]
            obj = _any_case(obj)
        return super().getitem(obj, argument)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, str):
            return _TEXT_METHODS.fullmatch(attr) is not None
        return not isinstance(obj, int | float) and super().is_safe_attribute(obj, attr, value)

    def wrap_str_format(self, value: Any) -> None:
        """Leaves str.format to is_safe_attribute, which refuses it: it can pad without limit."""

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        __self.spend(5)
        for argument in (*args, *kwargs.values()):
            __self.weighed(argument)
        return __self.weighed(super().call(__context, __obj, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "*":
            for items, times in ((left, right), (right, left)):
                if isinstance(items, Sized) and isinstance(times, int):
                    self.spend(max(0, len(items) * times // 100))
        elif (operator == "**" and isinstance(right, int | float) and abs(right) > _MOST_BITS) or (
            operator == "%" and isinstance(left, str) and _WIDE_FORMAT.search(left)
        ):
            raise too_much()
        return self.weighed(super().call_binop(context, operator, left, right))

    def get_template(self, name: Any, parent: Any = None, globals: Any = None) -> Template:
        self.spend(20)
        return super().get_template(name, parent, globals)

    def _each(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self.spend(1)
            yield item

    def _joined(self, parts: Iterable[str]) -> str:
        parts = list(parts)
        if sum(map(len, parts)) > LONGEST:
            raise too_much()
        return "".join(parts)

    def _metered(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        first = 1 if hasattr(function, "jinja_pass_arg") else 0

        @wraps(function)
        def metered(*args: Any, **kwargs: Any) -> Any:
            given = [
                list(self._each(a)) if isinstance(a, Iterator) else self.weighed(a) for a in args
            ]
            if name in _CHECKED_FILTERS:
                self._check_growth(name, given[first], [*given[first + 1 :], *kwargs.values()])
            return self.weighed(function(*given, **kwargs))

        return metered

    def _check_growth(self, name: str, value: Any, options: list[Any]) -> None:
        if name == "format" and _WIDE_FORMAT.search(str(value)):
            raise too_much()
        if name in ("batch", "round") and any(isinstance(o, int) and abs(o) > 999 for o in options):
            raise too_much()
        if name in ("join", "replace") and not isinstance(value, Undefined):
            length = len(value if isinstance(value, Sized) else str(value))
            self.spend(length * max((len(str(option)) for option in options), default=0) // 100)


class FormulaSandbox(Sandbox):
    """For Checks, Scoring and Odds. Without `is_settled`, fractions compare as they are stored."""

    intercepted_binops = Sandbox.intercepted_binops | {"-", "//"}

    def __init__(self, is_settled: bool = True) -> None:
        super().__init__()
        self.is_settled = is_settled
        self.filters["_settled"] = self.settled

    def settled(self, value: Any) -> Any:
        return settled(value) if self.is_settled else value

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        named = {name: __self.settled(value) for name, value in kwargs.items()}
        return super().call(__context, __obj, *map(__self.settled, args), **named)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        result = super().call_binop(context, operator, left, right)
        return corrected(operator, left, right, result) if self.is_settled else result
