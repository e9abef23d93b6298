"""Jinja for strangers' games. Jinja's own sandbox stops code from running; this one also bounds the work."""

import math
import operator
from collections.abc import Callable, Iterator, Mapping, Sized
from itertools import islice
from typing import Any, NoReturn

from jinja2 import StrictUndefined, TemplateSyntaxError, Undefined, nodes, pass_context
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import missing
from jinja2.visitor import NodeTransformer

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem, choices
from generator.content.quoting.filters import FILTERS
from generator.content.quoting.steps import note_blank, spend
from generator.content.quoting.values import BLANK, not_blank, printed

IN_WORDS = "in_words"
"""It is written as a filter, but needs the game's rules, so it is looked up among the game's names."""
_UNBOUNDED = (
    *(nodes.Macro, nodes.CallBlock, nodes.FilterBlock, nodes.AssignBlock, nodes.Block),
    *(nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends),
)


def _weigh(value: Any) -> None:
    spend(len(value) + 1 if isinstance(value, str | list | tuple | dict | range) else 1)
    if isinstance(value, list | tuple | dict):
        for entry in value.values() if isinstance(value, dict) else value:
            _weigh(entry)


@pass_context  # Keeps Jinja from running it, and what is inside it, while compiling.
def _metered(_: Context, value: Any, steps_each: int = 0) -> Any:
    if isinstance(value, Iterator):
        value = list(islice(value, limits.TEMPLATE_STEPS))
    _weigh(value)
    if steps_each and isinstance(value, Sized):
        spend(steps_each * len(value))
    return value


@pass_context
def _repeated(_: Context, text: str, times: int) -> str:
    """`"★" * 3`. Only text written in the template repeats, so that a cost of X times 2 is an error and not XX."""
    spend(len(text) * max(not_blank(times), 0))
    return text * times


class _Meter(NodeTransformer):
    """Charges for each loop, and for each value that a template builds."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if isinstance(node, _UNBOUNDED) or getattr(node, "recursive", False):
            raise TemplateSyntaxError("only if, for and set can be used between {% and %}", node.lineno)
        if isinstance(node, nodes.Const) and node.value == math.inf:  # Jinja would compile it as a name.
            raise TemplateSyntaxError("a number is too large", node.lineno)
        node = super().generic_visit(node)
        if isinstance(node, nodes.Mul) and isinstance(node.left, nodes.Const) and isinstance(node.left.value, str):
            return nodes.Filter(node.left, "_repeated", [node.right], [], None, None, lineno=node.lineno)
        if isinstance(node, nodes.Filter) and node.name == IN_WORDS and node.node:
            name = nodes.Name(IN_WORDS, "load", lineno=node.lineno)
            return self._charged(nodes.Call(name, [node.node, *node.args], [], None, None, lineno=node.lineno), 0)
        if isinstance(node, nodes.For):
            node.iter = self._charged(node.iter, sum(1 for _ in node.find_all(nodes.Node)))
        elif isinstance(node, nodes.Concat | nodes.List | nodes.Dict | nodes.Filter | nodes.Add) or (
            isinstance(node, nodes.Tuple) and node.ctx == "load"
        ):
            return self._charged(node, 0)
        return node

    def _charged(self, node: nodes.Node, steps_each: int) -> nodes.Expr:
        return nodes.Filter(node, "_metered", [nodes.Const(steps_each)], [], None, None, lineno=node.lineno)


class UnknownName(Problem):
    """Its hint is filled in by whoever knows the names in scope."""

    def __init__(self, name: str) -> None:
        super().__init__("unknown-name", None, f"Nothing here is called '{name}'.")
        self.name = name


class _Unknown(StrictUndefined):
    def _fail_with_undefined_error(self, *args: Any, **kwargs: Any) -> NoReturn:
        name, owner = str(self._undefined_name), self._undefined_obj
        if self._undefined_hint:
            raise Problem("template", None, f"This can't be worked out: {self._undefined_hint}.")
        if owner is missing:
            raise UnknownName(name)
        known = [str(key).replace("-", "_").replace(" ", "_") for key in owner] if isinstance(owner, Mapping) else []
        raise Problem("unknown-name", None, f"There is no '{name}' in there.", choices(name, known))

    def __getattr__(self, name: str) -> Any:
        if name.startswith(("__", "jinja_")):
            raise AttributeError(name)
        self._fail_with_undefined_error()


for _name in ("str", "iter", "len", "eq", "ne", "bool", "hash", "contains", "int", "float", "call", "getitem"):
    setattr(_Unknown, f"__{_name}__", _Unknown._fail_with_undefined_error)
for _name in ("add", "radd", "sub", "rsub", "mul", "rmul", "truediv", "rtruediv", "lt", "le", "gt", "ge", "neg"):
    setattr(_Unknown, f"__{_name}__", _Unknown._fail_with_undefined_error)


def is_given(value: object) -> bool:
    return not isinstance(value, Undefined) and value is not None and not (isinstance(value, str) and not len(value))


class Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**", "%"))

    def __init__(self, finalize: Callable[[Any], str] = printed) -> None:
        super().__init__(undefined=_Unknown, finalize=finalize, optimized=False, keep_trailing_newline=True)
        self.filters = {**FILTERS, "_metered": _metered, "_repeated": _repeated}
        self.tests = {**self.tests, "given": is_given}
        for name in ("divisibleby", "odd", "even"):  # They use %, which on text would format it.
            self.tests[name] = lambda *numbers, test=self.tests[name]: test(*(float(not_blank(n)) for n in numbers))
        self.globals = {}

    def metered(self, source: str) -> nodes.Template:
        tree = _Meter().visit(self.parse(source))
        assert isinstance(tree, nodes.Template)
        tree.set_environment(self)
        return tree

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Only data: `card.items` is a field, and no method can be reached."""
        if isinstance(obj, LoopContext) and attribute in ("index", "index0", "first", "last", "length"):
            return getattr(obj, attribute)
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, Undefined):
            obj._fail_with_undefined_error()
        if isinstance(obj, Mapping | list | tuple | str):
            try:
                value = obj[argument]
            except (LookupError, TypeError):
                pass
            else:
                if value is BLANK:
                    note_blank(obj, str(argument))
                return value
        return self.undefined(obj=obj, name=argument)

    def call_binop(self, context: Context, operator_: str, left: Any, right: Any) -> Any:
        for side in (left, right):
            if isinstance(side, Undefined):
                side._fail_with_undefined_error()
            not_blank(side)
        if not isinstance(left, int | float) or not isinstance(right, int | float):
            raise Problem("template", None, f"'{operator_}' needs a number on each side.", "Is a value blank, or text?")
        too_large = OverLimit(None, f"This number is over the limit of {limits.LARGEST_NUMBER:,}.")
        if operator_ == "**" and abs(right) > 64:
            raise too_large
        result = {"*": operator.mul, "**": operator.pow, "%": operator.mod}[operator_](left, right)
        if abs(result) > limits.LARGEST_NUMBER:
            raise too_large
        return result
