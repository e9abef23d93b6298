"""Text that quotes values, compiled once and filled in for each item."""

import re
import traceback
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, Literal

from jinja2 import TemplateError, TemplateSyntaxError, Undefined, UndefinedError, nodes
from jinja2.sandbox import safe_range

from generator.base import limits
from generator.base.diagnostics import OverLimit, Place, Problem, choices
from generator.base.records import record
from generator.content.quoting.sandbox import IN_WORDS, Sandbox, UnknownName
from generator.content.quoting.steps import Budget, spend
from generator.content.quoting.values import BLANK, BlankValue, not_blank, printed

_DOTTED_NAME = re.compile(r"\{\{ *(?!(?:true|false|none|True|False|None|not)\b)([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*) *\}\}")
_FILE = "<template>"


Aspect = Literal["value", "presence", "extent"]
_ASPECT_READ_BY: dict[str, Aspect] = {"given": "presence", "length": "extent", "lines": "extent"}


@record
class Input:
    """A name that a template reads, and how much it learns: the value, whether there is one, or how long it is."""

    name: str
    aspect: Aspect


# Every face looks each one up many times, which is quickest by identity.
input_of = lru_cache(maxsize=4096)(Input)


class Scope(Mapping[str, Any]):
    """Names, looked up in each layer in turn."""

    def __init__(self, *layers: Mapping[str, Any]) -> None:
        self.layers = layers

    def __getitem__(self, name: str) -> Any:
        for layer in self.layers:
            if name in layer:
                return layer[name]
        raise KeyError(name)

    def __contains__(self, name: object) -> bool:
        return any(name in layer for layer in self.layers)

    def __iter__(self) -> Iterator[str]:
        return iter({name: None for layer in self.layers for name in layer})

    def __len__(self) -> int:
        return sum(1 for _ in self)


_FUNCTIONS = {"range": lambda *bounds: safe_range(*map(not_blank, bounds))}


@cache
def _sandbox(finalize: Callable[[Any], str]) -> Sandbox:
    return Sandbox(finalize)


def _operands(tree: nodes.Template) -> list[str]:
    """The names that it does sums with or filters, as against those that it only prints or tests."""
    users = [
        node
        for node in tree.find_all(
            (nodes.BinExpr, nodes.Neg, nodes.Pos, nodes.Filter, nodes.Test, nodes.Call, nodes.Assign)
        )
        if not isinstance(node, nodes.And | nodes.Or) and getattr(node, "name", "") not in ("default", *_ASPECT_READ_BY)
    ]
    return sorted({child.name for node in users for child in node.iter_child_nodes() if isinstance(child, nodes.Name)})


def _members_of(node: nodes.Node, members: Mapping[int, nodes.Getattr]) -> Iterator[str]:
    while member := members.get(id(node)):
        yield member.attr
        node = member


class Template:
    """Raises Problems. Given a `file`, they carry their line in it; otherwise the caller knows the place."""

    _HOW_TO_WRITE = "Values are quoted like {{ hand_size }}, with _ for a space. To print braces, write {{ '{{' }}."

    def __init__(
        self,
        source: str,
        file: str | None = None,
        finalize: Callable[[Any], str] = printed,
        steps: int = limits.TEMPLATE_STEPS,
    ) -> None:
        self.source, self._file, self._finalize, self._steps = source, file, finalize, steps
        self._compiled: Any = None
        self._own: set[str] = set()
        self.filters: frozenset[str] = frozenset()
        # Most templates only name one value, and need no compiling.
        plain = _DOTTED_NAME.fullmatch(source)
        self._path = plain[1].split(".") if plain else []
        self.inputs = tuple([input_of(self._path[0], "value")] if plain else [])
        """All that its result depends on."""
        self.is_plain, self.paths = bool(plain), {tuple(self._path)} if plain else set()
        """Each name that it reads, with the members after it, as in `values.colours.ink`."""
        self.names = frozenset(self._path[:1]) if plain else self._compile()

    def _compile(self) -> frozenset[str]:
        sandbox = _sandbox(self._finalize)
        try:
            tree = sandbox.metered(self.source)
            self._compiled = sandbox.from_string(tree)
        except TemplateSyntaxError as error:
            hint = self._HOW_TO_WRITE
            raise Problem(
                "template", self._place(error.lineno), f"This can't be read: {error.message}.", hint
            ) from error
        except (RecursionError, SyntaxError, MemoryError, ValueError) as error:
            raise OverLimit(
                self._place(1), "This template is nested past the limit of what Python can compile."
            ) from error
        uses = list(tree.find_all((nodes.Name, nodes.Test, nodes.Filter, nodes.Call)))
        names = [use for use in uses if isinstance(use, nodes.Name)]
        # A field may be called range, so that name is the function's only where it is called.
        called = {call.node.name for call in uses if isinstance(call, nodes.Call) and isinstance(call.node, nodes.Name)}
        self._own = {name.name for name in names if name.ctx != "load"} | {"loop", *(called & _FUNCTIONS.keys())}
        aspects = {
            id(use.node): _ASPECT_READ_BY.get(use.name, "value")
            for use in uses
            if isinstance(use, nodes.Test | nodes.Filter)
        }
        read = [name for name in names if name.ctx == "load"]
        self.inputs = tuple({input_of(each.name, aspects.get(id(each), "value")) for each in read})
        members = {id(use.node): use for use in tree.find_all(nodes.Getattr)}
        self.paths = {(each.name, *_members_of(each, members)) for each in read}
        self.filters = frozenset(use.name for use in uses if isinstance(use, nodes.Filter))
        return frozenset(name.name for name in read)

    @property
    def needed_names(self) -> frozenset[str]:
        """The names that it reads and doesn't set itself."""
        return self.names - self._own

    def _place(self, line: int | None) -> Place | None:
        return Place(self._file, line) if self._file else None

    def render(self, scope: Mapping[str, Any]) -> str:
        if self._path:
            try:
                value: Any = scope
                for name in self._path:
                    value = value[name]
            except (KeyError, TypeError):
                if self._compiled is None:
                    self._compile()
            else:
                return self._finalize(value)
        return self._run(scope)[0]

    def _run(self, scope: Mapping[str, Any]) -> tuple[str, Mapping[str, Any]]:
        running = None
        try:
            names = {**_FUNCTIONS, **{name: scope[name] for name in self.names if name in scope}}
            context = self._compiled.new_context(names, shared=True)
            pieces = []
            with Budget(self._steps) as running:
                running.last_blank = None
                for piece in self._compiled.root_render_func(context):
                    spend(len(piece))
                    pieces.append(piece)
            return "".join(pieces), context.vars
        except Problem as problem:
            if isinstance(problem, BlankValue) and not problem.fields and not problem.place:
                named = BlankValue(self._blanks(scope, running.last_blank if running else None))
                named.place = self._place(self._line_of(problem))
                raise named from problem
            if isinstance(problem, UnknownName) and problem.name == IN_WORDS:
                problem.hint = "It puts a card's steps in words, so the game needs rules. See docs/rules.md."
            if isinstance(problem, UnknownName) and not problem.hint:
                in_quotes = f' If it is a word, put it in quotes: "{problem.name}".' * ("==" in self.source)
                problem.hint = choices(problem.name, scope) + in_quotes
            problem.place = problem.place or self._place(self._line_of(problem))
            raise
        except (OverflowError, RecursionError) as error:
            raise OverLimit(self._place(self._line_of(error)), f"This is over a limit: {error}.") from error
        except (TemplateError, ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            hint = "Look for a value that is blank, or is text where a number is needed."
            raise Problem(
                "template", self._place(self._line_of(error)), f"This can't be worked out: {error}.", hint
            ) from error

    def _blanks(self, scope: Mapping[str, Any], entry: tuple[Any, str] | None) -> str:
        operands = _operands(_sandbox(self._finalize).metered(self.source))
        names = [f"'{name}'" for name in operands if name in scope and scope[name] is BLANK]
        if entry:
            owner, name = entry
            title = owner.get("name") or owner.get("id") if isinstance(owner, Mapping) else None
            names.append(f"'{name}' of {title}" if title else f"'{name}'")
        return " or ".join(names)

    def _line_of(self, error: BaseException) -> int | None:
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == _FILE]
        return self._compiled.get_corresponding_lineno(lines[0]) if lines else None


class Expression(Template):
    """A condition or a sum, with or without the braces."""

    _HOW_TO_WRITE = 'Compare with ==, put a word in quotes, and write _ for a space in a name: main_suit == "Sun".'

    def __init__(self, source: str) -> None:
        inner = source.strip().removeprefix("{{").removesuffix("}}").strip()
        super().__init__(f"{{% set result = ({inner}) %}}")

    def value(self, scope: Mapping[str, Any]) -> Any:
        result = self._run(scope)[1].get("result")
        if isinstance(result, Undefined):
            try:
                result._fail_with_undefined_error()
            except UnknownName as problem:
                problem.hint = choices(problem.name, scope)
                raise
            except UndefinedError:  # An `if` with no `else`, which didn't hold.
                return BLANK
        return result


template = lru_cache(maxsize=4096)(Template)
expression = lru_cache(maxsize=4096)(Expression)
