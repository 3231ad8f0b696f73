"""Turns an expression into a function.

Jinja2 only parses it. Its tree becomes closures over the operators and filters of this package, so no Python code is
ever generated or run, and no attribute of a Python object can be named.
"""

import inspect
from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.parser import Parser

from ..._model.diagnostic import Fault, quote, suggest
from ..._project.number_style import NumberFormat
from .filters import FILTERS, TESTS, count, plural
from .operators import OPERATORS, entries, number, whole
from .values import Missing, Styled, Use, changed, find, formatted, joined, part_of, to_text
from .work import Work

Function: TypeAlias = Callable[[Mapping[str, Any], Work], Any]

_MAX_DEPTH = 60
_SYNTAX_HINT = "write an expression such as {{ name }}, {{ cost + 1 }} or {{ 'a' if rare else 'b' }}"
# These are given None for a look-up that finds nothing.
_FORGIVING = ("default", "given", "defined", "undefined")
# These make text of a number, so it takes the language's format first.
_PRINTING = ("bold", "italic", "color", "join")


class Compiled(NamedTuple):
    evaluate: Function
    uses: tuple[Use, ...]


@cache
def _environment() -> Environment:
    return Environment()


def parse_expression(text: str) -> nodes.Expr:
    try:
        parser = Parser(_environment(), text, state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            parser.fail(f"{quote(parser.stream.current.value)} is not expected there")
    except TemplateSyntaxError as error:
        raise Fault("bad-expression", f"cannot read {quote(text)}: {error.message}", _SYNTAX_HINT) from error
    except (RecursionError, SyntaxError, ValueError) as error:
        raise Fault("bad-expression", f"cannot read {quote(text)}", _SYNTAX_HINT) from error
    return tree


@lru_cache(maxsize=4096)
def compile_expression(text: str, language: str, numbers: NumberFormat | None = None) -> Compiled:
    return compile_tree(parse_expression(text), language, numbers, len(text))


def compile_tree(tree: nodes.Expr, language: str, numbers: NumberFormat | None = None, cost: int = 0) -> Compiled:
    compiler = _Compiler(language, numbers)
    function = compiler.compile(tree)

    def evaluate(values: Mapping[str, Any], work: Work) -> Any:
        work.spend(cost)
        try:
            return function(values, work)
        except Missing as missing:
            raise missing.explained() from None

    return Compiled(evaluate, tuple(compiler.uses))


def path_of(node: nodes.Node) -> tuple[str, ...]:
    """The names in a.b.c; nothing for any other expression."""
    if isinstance(node, nodes.Getattr) and (before := path_of(node.node)):
        return (*before, node.attr)
    return (node.name,) if isinstance(node, nodes.Name) else ()


def _texts(node: nodes.Node) -> tuple[str, ...]:
    constants = node.items if isinstance(node, nodes.List | nodes.Tuple) else [node]
    return tuple(item.value for item in constants if isinstance(item, nodes.Const) and isinstance(item.value, str))


def _constant(value: Any) -> Function:
    if isinstance(value, str) and any("\ud800" <= character <= "\udfff" for character in value):
        raise Fault("bad-expression", "this \\u escape is half a character", "type the character itself")
    if isinstance(value, int | float):
        number(value)
    return lambda *_: "" if value is None else value


def _slice(value: Any, *limits: Any) -> Any:
    start, stop, step = (None if limit == "" else whole(limit) for limit in limits)
    cut = slice(start, stop, step or None)
    if isinstance(value, str) and not step:
        return part_of(value, *cut.indices(len(value))[:2])
    if isinstance(value, str):
        return changed(str.__str__(value) if isinstance(value, Styled) else value, lambda text: text[cut])
    return entries(value)[cut]


class _Compiler:
    def __init__(self, language: str, numbers: NumberFormat | None) -> None:
        self._shown: Callable[[Any], Any] = partial(formatted, numbers.write) if numbers else lambda value: value
        self.uses: list[Use] = []
        self._language = language
        self._depth = 0

    def compile(self, node: nodes.Node | None, is_tested: bool = False, against: tuple[str, ...] = ()) -> Function:
        if node is None:
            return _constant("")
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            raise Fault("limit", f"this expression is nested over {_MAX_DEPTH} deep", "simplify it")
        if path := path_of(node):
            self.uses.append(Use(path, is_tested, against))
        function = partial(_follow, path) if path else self._logic(node, is_tested) or self._value(node)
        self._depth -= 1
        return function

    def _logic(self, node: nodes.Node, is_tested: bool) -> Function | None:
        """These leave out what they do not need, so `a / b if b` is safe."""
        match node:
            case nodes.CondExpr():
                test, yes, no = self.compile(node.test, True), self.compile(node.expr1), self.compile(node.expr2)
                return lambda *given: yes(*given) if test(*given) else no(*given)
            case nodes.And():
                first, second = self.compile(node.left, True), self.compile(node.right, is_tested)
                return lambda *given: first(*given) and second(*given)
            case nodes.Or():
                first, second = self.compile(node.left, is_tested), self.compile(node.right, is_tested)
                return lambda *given: first(*given) or second(*given)
            case nodes.Not():
                inner = self.compile(node.node, True)
                return lambda *given: not inner(*given)
            case nodes.Compare():
                return self._comparison(node)
        return None

    def _value(self, node: nodes.Node) -> Function:
        match node:
            case nodes.Const():
                return _constant(node.value)
            case nodes.List() | nodes.Tuple():
                return self._call(lambda *values: list(values), *node.items)
            case nodes.Dict():
                parts = [part for pair in node.items for part in (pair.key, pair.value)]
                return self._call(lambda *flat: dict(zip(map(to_text, flat[::2]), flat[1::2], strict=True)), *parts)
            case nodes.Getattr():
                return self._entry(node.node, nodes.Const(node.attr))
            case nodes.Getitem(arg=nodes.Slice() as cut):
                return self._call(_slice, node.node, cut.start, cut.stop, cut.step)
            case nodes.Getitem(arg=nodes.Neg(node=nodes.Const(value=int(back)))):
                # Only a minus that is written counts from the end: names[cost - 1] must not, when cost is 0.
                return self._call(lambda values: find(values, FILTERS["length"].apply(values) - back), node.node)
            case nodes.Getitem():
                return self._entry(node.node, node.arg)
            case nodes.Concat():
                return self._call(lambda *values: joined([to_text(self._shown(one)) for one in values]), *node.nodes)
            case nodes.Neg():
                return self._call(lambda value: -number(value), node.node)
            case nodes.Pos():
                return self._call(number, node.node)
            case nodes.BinExpr() if node.operator in OPERATORS:
                return self._call(OPERATORS[node.operator], node.left, node.right)
            case nodes.Filter() | nodes.Test():
                return self._filter(node)
            case nodes.Call(node=nodes.Name(name="range"), kwargs=[], dyn_args=None, dyn_kwargs=None):
                return self._call(count, *node.args)
            case nodes.Call():
                hint = "use a filter, as in {{ name | upper }}"
                raise Fault("bad-expression", "range() is the only function", hint)
        raise Fault("bad-expression", "expressions cannot do this", "use + - * / // and % for arithmetic")

    def _call(self, function: Callable[..., Any], *arguments: nodes.Node | None) -> Function:
        return _applying(function, [self.compile(argument) for argument in arguments])

    def _entry(self, container: nodes.Node, key: nodes.Node) -> Function:
        """Costs nothing more for a large table than for a small one."""
        within, named = self.compile(container), self.compile(key)
        return lambda *given: find(within(*given), named(*given))

    def _comparison(self, node: nodes.Compare) -> Function:
        first = node.ops[0]
        is_match = first.op in ("eq", "ne") or (first.op in ("in", "notin") and not isinstance(first.expr, nodes.Const))
        sides = [self.compile(node.expr, against=_texts(first.expr) if is_match else ())]
        sides += [self.compile(operand.expr) for operand in node.ops]
        comparisons = [OPERATORS[operand.op] for operand in node.ops]

        def compare(*values: Any) -> bool:
            return all(holds(*pair) for holds, pair in zip(comparisons, pairwise(values), strict=True))

        return _applying(compare, sides)

    def _filter(self, node: nodes.Filter | nodes.Test) -> Function:
        what, table = ("filter", FILTERS) if isinstance(node, nodes.Filter) else ("test", TESTS)
        if node.name not in table:
            raise Fault("unknown-name", f"there is no {what} {quote(node.name)}", suggest(node.name, table))
        apply, description, needs_language = table[node.name]
        apply = partial(apply, self._language) if needs_language else apply
        try:
            if node.kwargs or node.dyn_args or node.dyn_kwargs:
                raise TypeError
            inspect.signature(apply).bind(node.node, *node.args)
        except TypeError:
            wanted = ", ".join(list(inspect.signature(apply).parameters)[1:])
            hint = f"write {node.name}{f'({wanted})' if wanted else ''}, with values alone: {description}"
            raise Fault("bad-expression", f"{node.name} does not take these arguments", hint) from None
        value = self.compile(node.node)
        if node.name in _PRINTING:
            value = _applying(self._shown, [value])
        elif node.name == "plural":
            apply = partial(plural, language=self._language, shown=self._shown)
        arguments = [_or_none(value) if node.name in _FORGIVING else value, *map(self.compile, node.args)]
        return _applying(apply, arguments)


def _follow(path: tuple[str, ...], values: Mapping[str, Any], _: Work) -> Any:
    value = values[path[0]]
    for key in path[1:]:
        value = find(value, key)
    return value


def _applying(function: Callable[..., Any], arguments: list[Function]) -> Function:
    return lambda values, work: work.handle(function(*[work.handle(argument(values, work)) for argument in arguments]))


def _or_none(function: Function) -> Function:
    def attempt(values: Mapping[str, Any], work: Work) -> Any:
        try:
            return function(values, work)
        except Missing:
            return None

    return attempt
