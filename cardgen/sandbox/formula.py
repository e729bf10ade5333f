"""What a designer types in a Checks, Scoring or Odds cell, compiled."""

import math
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from copy import deepcopy
from typing import Any

from jinja2 import TemplateSyntaxError, nodes
from jinja2.environment import TemplateExpression
from jinja2.parser import Parser
from jinja2.visitor import NodeTransformer

from cardgen.names import suggestion
from cardgen.problems import ProblemError
from cardgen.sandbox.environment import Sandbox
from cardgen.sandbox.sought_texts import Pointer, Sought, in_formula, pointers_in
from cardgen.sandbox.values import NO_FIGURE, RowView
from cardgen.sheets.table import Row, Table

FIGURES = ("count", "total", "average", "lowest", "highest", "kinds", "fewest", "most")
FIGURES_OF_HANDS = ("values", "run", "sets")
COMPARISONS = ("place", "tied", "majority")
"""Their first argument is worked out for every player's hand."""
_ALL_FIGURES = (*FIGURES, *FIGURES_OF_HANDS)
_CONDITIONS = (nodes.Compare, nodes.And, nodes.Or, nodes.Not, nodes.Test)
_AS_TYPED = str.maketrans({"“": '"', "”": '"', "≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "×": "*"})
_SINGLE_QUOTES = re.compile("‘([^‘’]*)’")
EXAMPLE = 'a rule reads like: Cost <= Attack + Defence, or: fewest("Faction") >= 10'
_IF = "write it as: 5 if count() > 2 else 0"
Names = Mapping[str, Any]


def _table(number: float, *steps: Any) -> Any:
    listed = steps[0] if len(steps) == 1 and isinstance(steps[0], list | tuple) else steps
    number = number or 0
    if not listed or number != int(number):
        raise ProblemError(
            "table needs a whole number, then its steps", hint="table(count(), 1, 3)"
        )
    return listed[min(int(number), len(listed)) - 1] if number >= 1 else 0


def _among_numbers(pick: Callable[..., Any]) -> Callable[..., Any]:
    """The lowest of no cards compares with nothing, so here it is 0."""
    return lambda *values: pick(*(0 if each is NO_FIGURE else each for each in values))


PLAIN_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "len": lambda text: len(text if isinstance(text, list) else str(text)),
    "abs": abs,
    "min": _among_numbers(min),
    "max": _among_numbers(max),
    "round": lambda number: int(math.copysign(math.floor(abs(number) + 0.5), number or 0)),
    "table": _table,
}


def as_typed(text: str) -> str:
    return _SINGLE_QUOTES.sub(r"'\1'", text).translate(_AS_TYPED).replace("<>", "!=")


def _called(call: nodes.Call) -> str:
    target = call.node
    if isinstance(target, nodes.Getattr) and getattr(target.node, "name", "") == "hand":
        return target.attr
    return target.name if isinstance(target, nodes.Name) else ""


class Part:
    """An argument that its function works out for itself, such as the test in count(Cost < 3)."""

    def __init__(self, formula: "Formula", names: Names) -> None:
        self.formula, self.names = formula, names

    def holds_for(self, card: RowView, table: Table) -> bool:
        own = {name: card.counted()[name] for name in self.formula.columns(table)}
        own |= {"card": self.names["card"].counted()} if "card" in self.names else {}
        answer = self.formula.value({**self.names, **own})
        if not isinstance(answer, bool):
            hint = 'write count(Cost <= 2), or count(Faction="Red")'
            raise ProblemError("what is to be counted needs a comparison", hint=hint)
        return answer


class Formula(NodeTransformer):
    def __init__(self, tree: nodes.Expr, sandbox: Sandbox, functions: Collection[str]) -> None:
        self._sandbox, self._functions = sandbox, functions
        self.parts: dict[str, Formula] = {}
        self.conditions: list[Formula] = []
        self.calls: list[nodes.Call] = []
        self._tree = nodes.Output([self.visit(tree)])
        called = {id(call.node) for call in self.calls}
        free = {name.name for name in self._tree.find_all(nodes.Name) if id(name) not in called}
        self.names: set[str] = free - self.parts.keys()
        """Other than its functions, and those within its conditions."""
        for part in self.parts.values():
            self.names |= set() if part in self.conditions else part.names
        # Compiling rewrites the tree that it is given.
        result = nodes.Assign(
            nodes.Name("result", "store"), deepcopy(self._tree.nodes[0]), lineno=1
        )
        template = nodes.Template([result], lineno=1).set_environment(sandbox)
        self._run = TemplateExpression(sandbox.from_string(template), False)  # type: ignore[arg-type]

    def visit_Call(self, call: nodes.Call) -> nodes.Node:
        if name := _called(call):
            if name not in self._functions:
                hint = _IF if name.lower() == "if" else suggestion(name, self._functions)
                raise ProblemError(f"there is no function {name}", hint=hint)
            self.calls.append(call)
        for index, argument in enumerate(call.args):
            is_test = isinstance(argument, _CONDITIONS) or (
                name == "count" and not isinstance(argument, nodes.Const)
            )
            if (name in _ALL_FIGURES and is_test) or (name in COMPARISONS and not index):
                _refuse_self_comparison(argument)
                part = Formula(argument, self._sandbox, self._functions)
                call.args[index] = nodes.Name(key := f"_part{len(self.parts)}", "load")
                self.parts[key] = part
                self.conditions += [part] * (name in _ALL_FIGURES)
            elif name in _ALL_FIGURES and isinstance(argument, nodes.Name):
                call.args[index] = nodes.Const(argument.name)
        return self.generic_visit(call)

    def value(self, names: Names) -> Any:
        return self._run({**names, **{key: Part(part, names) for key, part in self.parts.items()}})

    def columns(self, table: Table) -> list[str]:
        return sorted(n for n in self.names if table.knows(n) and n not in ("card", "cards"))

    def columns_compared_together(self, table: Table) -> list[str]:
        """Returns the columns that share a comparison with another column."""
        found: set[str] = set()
        for compared in self._tree.find_all(nodes.Compare):
            names = {each.name for each in compared.find_all(nodes.Name)} & set(self.columns(table))
            found |= names if len(names) > 1 else set()
        return sorted(found)

    def with_parts(self) -> Iterator["Formula"]:
        yield self
        for part in self.parts.values():
            yield from part.with_parts()

    @property
    def compares_players(self) -> bool:
        return any(
            _called(call) in COMPARISONS for each in self.with_parts() for call in each.calls
        )

    @property
    def is_about_one_card(self) -> bool:
        """Whether, as a condition, it needs nothing but the card that it is tried on."""
        is_plain = all(_called(call) in PLAIN_FUNCTIONS for call in self.calls)
        return is_plain and self.names.isdisjoint(("card", "cards", "hand", "each", "settings"))

    def absent_texts(self, table: Table) -> list[Sought]:
        """Returns the texts that it looks for in a column, and that no row has there."""
        known = (each for each in self.sought_texts() if each.column in table)
        return [each for each in known if not each.is_in(table.rows)]

    def words(self) -> Iterator[str]:
        """Yields each name and text in it that could be a heading."""
        for part in self.with_parts():
            yield from part._names_and_texts()
            yield from (key.key for call in part.calls for key in call.kwargs)

    def _names_and_texts(self) -> Iterator[str]:
        yield from self.names
        yield from (c.value for c in self._tree.find_all(nodes.Const) if type(c.value) is str)
        yield from (each.attr for each in self._tree.find_all(nodes.Getattr))

    def sought_texts(self) -> list[Sought]:
        return [each for part in self.with_parts() for each in in_formula(part._tree)]

    def pointers(self, each: str) -> list[Pointer]:
        return [one for part in self.with_parts() for one in pointers_in(part._tree, each)]

    def view_of(self, row: Row) -> tuple[object, ...]:
        """All that it can tell about a card. Cards with the same view count alike."""
        table, card, seen = row.table, RowView(row, []), list[object]()
        tests = [key for call in self.calls for key in call.kwargs if _is_fixed(key.value)]
        for test in tests:
            wanted = test.value.as_const()
            seen.append((card[test.key] == wanted, row[test.key].text == str(wanted).strip()))
        for part in self.parts.values():
            is_simple = part in self.conditions and part.is_about_one_card
            seen.append(
                Part(part, PLAIN_FUNCTIONS).holds_for(card, table)
                if is_simple
                else part.view_of(row)
            )
        words = {
            *self._names_and_texts(),
            *(key.key for call in self.calls for key in call.kwargs if not _is_fixed(key.value)),
        }
        words = {column.name for column in table.columns} if self._reads_any_column() else words
        return (*seen, *((row[w].value, row[w].text) for w in sorted(words) if table.knows(w)))

    def _reads_any_column(self) -> bool:
        named = [a for call in self.calls if _called(call) in _ALL_FIGURES for a in call.args]
        named += [each.arg for each in self._tree.find_all(nodes.Getitem)]
        is_computed = (not _is_fixed(a) and getattr(a, "name", "") not in self.parts for a in named)
        return "cards" in self.names or any(is_computed)


def _refuse_self_comparison(test: nodes.Node) -> None:
    for compared in nodes.Output([test]).find_all(nodes.Compare):
        if isinstance(left := compared.expr, nodes.Name):
            for right in (o.expr for o in compared.ops):
                if left in (right, getattr(right, "left", None)):
                    hint = f"for the other one, write card.{left.name}; or each, under a heading"
                    raise ProblemError(
                        f"it compares each card's {left.name} with itself", hint=hint
                    )


def _is_fixed(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Const)


def compiled(text: str, sandbox: Sandbox, functions: Collection[str]) -> Formula:
    try:
        parser = Parser(sandbox, as_typed(text), state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            parser.fail("something follows its end")
        return Formula(tree, sandbox, functions)
    except (TemplateSyntaxError, RecursionError, SyntaxError, ValueError):
        hint = f"compare with ==, multiply with *, join with lower-case and, or; {EXAMPLE}"
        raise ProblemError("it is not written as a rule", hint=hint) from None
