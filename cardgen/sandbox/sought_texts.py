"""The texts that a formula or a layout looks for in a column, and whether any row has them."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import permutations
from typing import NamedTuple

from jinja2 import nodes

from cardgen.problems import ProblemError
from cardgen.sandbox.values import RowView
from cardgen.sheets.table import Row

_MATCHING = ("eq", "ne", "in", "notin")


class Use(Enum):
    COMPARED = auto()
    """As in Kind == "Bug", or Kind not in ["Bug"]."""
    ALLOWED = auto()
    """As in Kind in ["Bug", "Pet"]."""
    CONTAINED = auto()
    """As in "Bug" in Kind."""
    FILTER = auto()
    """As in count(Kind="Bug")."""
    KEY = auto()
    """As in {"Bug": "green"}.get(card.Kind)."""


class Sought(NamedTuple):
    column: str
    text: str
    use: Use
    line: int

    def is_in(self, rows: Iterable[Row]) -> bool:
        return any(self.matches(row) for row in rows if row.table.knows(self.column))

    def matches(self, row: Row) -> bool:
        try:
            value = RowView(row, [])[self.column]
        except ProblemError:
            return False
        if self.use is Use.CONTAINED:
            return isinstance(value, str) and self.text in value
        return value == self.text


def in_formula(tree: nodes.Node) -> Iterator[Sought]:
    """In a formula, a bare name is a column too."""
    yield from _compared(tree, names_are_columns=True)
    yield from _looked_up(tree, names_are_columns=True)
    for keyword in tree.find_all(nodes.Keyword):
        yield from _sought(keyword.key, [keyword.value], Use.FILTER)


def in_layout(tree: nodes.Node) -> Iterator[Sought]:
    yield from _compared(tree, names_are_columns=False)
    yield from _looked_up(tree, names_are_columns=False)


class Pointer(NamedTuple):
    """A column whose cells are looked for in another, as Wants is in count(Kind == card.Wants)."""

    column: str
    sought_in: str


def pointers_in(formula: nodes.Node, each: str) -> Iterator[Pointer]:
    """`each` is the column that the line counts for each value of, if there is one."""
    for keyword in formula.find_all(nodes.Keyword):
        if column := _pointing(keyword.value, each) or _column(keyword.value, True):
            yield Pointer(column, keyword.key)
    for compared in formula.find_all(nodes.Compare):
        sides = [compared.expr, *(op.expr for op in compared.ops if op.op in _MATCHING)]
        for own, counted in permutations(sides, 2):
            if isinstance(counted, nodes.Name) and (column := _pointing(own, each)):
                yield Pointer(column, counted.name)


def _pointing(node: nodes.Node, each: str) -> str:
    """Returns the column that this takes from another card than the one that is being counted."""
    match node:
        case nodes.Name(name="each"):
            return each
        case nodes.Call(node=nodes.Name(name="values"), args=[nodes.Const(value=str(heading))]):
            return heading
    return _column(node, names_are_columns=False)


def _looked_up(tree: nodes.Node, names_are_columns: bool) -> Iterator[Sought]:
    for lookup in tree.find_all((nodes.Call, nodes.Getitem)):
        match lookup:
            case (
                nodes.Call(node=nodes.Getattr(node=nodes.Dict(items=pairs)), args=[cell, *_])
                | nodes.Getitem(node=nodes.Dict(items=pairs), arg=cell)
            ):
                keys = [pair.key for pair in pairs]
                yield from _sought(_column(cell, names_are_columns), keys, Use.KEY)


def _compared(tree: nodes.Node, names_are_columns: bool) -> Iterator[Sought]:
    for compared in tree.find_all(nodes.Compare):
        left = _column(compared.expr, names_are_columns)
        for operand in compared.ops:
            right = _column(operand.expr, names_are_columns)
            if operand.op in ("eq", "ne"):
                yield from _sought(left, [operand.expr], Use.COMPARED)
                yield from _sought(right, [compared.expr], Use.COMPARED)
            elif isinstance(operand.expr, nodes.List | nodes.Tuple):
                use = Use.ALLOWED if operand.op == "in" else Use.COMPARED
                yield from _sought(left, operand.expr.items, use)
            elif operand.op in ("in", "notin"):
                yield from _sought(right, [compared.expr], Use.CONTAINED)


def _column(node: nodes.Node, names_are_columns: bool) -> str:
    """Returns the heading that this reads, or nothing if it is no cell."""
    match node:
        case nodes.Name(name=name) if names_are_columns:
            return name
        case nodes.Getattr(node=nodes.Name(name="card"), attr=heading):
            return heading
        case nodes.Getitem(node=nodes.Name(name="card"), arg=nodes.Const(value=str(heading))):
            return heading
    return ""


def _sought(column: str, values: Iterable[nodes.Node], use: Use) -> Iterator[Sought]:
    for each in values if column else ():
        if isinstance(each, nodes.Const) and isinstance(each.value, str) and each.value.strip():
            yield Sought(column, each.value, use, each.lineno)
