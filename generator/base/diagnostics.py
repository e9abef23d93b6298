"""The one kind of message that every stage collects."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from difflib import get_close_matches
from typing import Any, ClassVar, Literal, NamedTuple

Severity = Literal["error", "warning", "note"]


class Place(NamedTuple):
    """Where a value was written. In a spreadsheet `line` is the row."""

    file: str
    line: int | None = None
    cell: str = ""
    column: int | None = None
    """Of its first character, counting characters from 1. Only YAML's values have one."""
    end: tuple[int, int] | None = None
    """The line and the column just after its last character."""

    @property
    def whole_line(self) -> "Place":
        """Compare these to ask whether two values share a line."""
        return Place(self.file, self.line, self.cell)

    @property
    def width(self) -> int | None:
        """In characters, if it is known and lies on one line."""
        return self.end[1] - self.column if self.column and self.end and self.end[0] == self.line else None


COMMAND_LINE = Place("command line")


@dataclass(frozen=True)
class Diagnostic:
    severity: Severity
    code: str
    file: str | None
    line: int | None
    message: str
    hint: str = ""
    column: int | None = field(default=None, compare=False)
    end: int | None = field(default=None, compare=False)
    """The column just after the value. One message serves for a fault that is repeated along a line."""
    kind: ClassVar[Literal["game", "call"]] = "game"
    """Whether the fault is in the game, or in how the command was called."""

    @classmethod
    def at(cls, severity: Severity, code: str, place: Place | None, message: str, hint: str = "") -> "Diagnostic":
        if place is None:
            return cls(severity, code, None, None, message, hint)
        message = f"{place.cell}: {message}" if place.cell else message
        column, end = (place.column, place.column + place.width) if place.column and place.width else (None, None)
        return cls(severity, code, place.file, place.line, message, hint, column, end)

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


class CallDiagnostic(Diagnostic):
    kind = "call"


class Problem(Exception):
    """A user's mistake that stops the step in hand. Whoever knows the place fills it in."""

    def __init__(self, code: str, place: Place | None, message: str, hint: str = "") -> None:
        super().__init__(code, place, message, hint)
        self.code, self.place, self.message, self.hint = code, place, message, hint

    def __str__(self) -> str:
        return self.message

    @property
    def causes(self) -> list["Problem"]:
        return [self]

    def diagnostic(self) -> Diagnostic:
        return Diagnostic.at("error", self.code, self.place, self.message, self.hint)

    def locate(self, place: Place | None) -> None:
        """Unless it has a place already."""
        for cause in self.causes:
            cause.place = cause.place or place


class Problems(Problem):
    """Several that were found at once. Whoever looks no further sees the first."""

    def __init__(self, causes: list[Problem]) -> None:
        super().__init__(causes[0].code, causes[0].place, causes[0].message, causes[0].hint)
        self._others = causes[1:]

    @property
    def causes(self) -> list[Problem]:
        return [self, *self._others]


class Unusable(Problem):
    """A name, option or measure that can't be used. Typed on the command line, it makes the call itself wrong."""

    def diagnostic(self) -> Diagnostic:
        is_call = self.place is not None and self.place.file == COMMAND_LINE.file
        return (CallDiagnostic if is_call else Diagnostic).at("error", self.code, self.place, self.message, self.hint)


class OverLimit(Problem):
    """Stops the whole run, since going on would repeat the excessive work for each item."""

    def __init__(self, place: Place | None, message: str, hint: str = "") -> None:
        super().__init__("over-limit", place, message, hint or "See docs/limits.md.")

    def __reduce__(self) -> tuple[type, tuple[Place | None, str, str]]:
        return OverLimit, (self.place, self.message, self.hint)


class Report:
    """Collects diagnostics in order, each once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self.has_errors = False

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(self._found)

    def add(self, diagnostic: Diagnostic) -> None:
        self._found[diagnostic] = None
        self.has_errors |= diagnostic.severity == "error"

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            self.add(diagnostic)

    def error(self, code: str, place: Place | None, message: str, hint: str = "") -> None:
        self.add(Diagnostic.at("error", code, place, message, hint))

    def warning(self, code: str, place: Place | None, message: str, hint: str = "") -> None:
        self.add(Diagnostic.at("warning", code, place, message, hint))

    def note(self, code: str, place: Place | None, message: str, hint: str = "") -> None:
        self.add(Diagnostic.at("note", code, place, message, hint))

    def problem(self, problem: Problem) -> None:
        self.extend(cause.diagnostic() for cause in problem.causes)

    @contextmanager
    def catching(self, place: Place | None = None) -> Iterator[None]:
        """Record a Problem and carry on after the block."""
        try:
            with located(place):
                yield
        except OverLimit:
            raise
        except Problem as problem:
            self.problem(problem)


@contextmanager
def located(place: Place | None) -> Iterator[None]:
    """Give this place to a Problem that has none."""
    try:
        yield
    except Problem as problem:
        problem.locate(place)
        raise


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    close = get_close_matches(name.lower()[:100], sorted(known), 3, cutoff)
    # Two letters swapped is the commonest slip, and difflib rates it poorly: stes is sets, and not styles.
    return min(close, key=lambda each: sorted(each) != sorted(name.lower()), default=None)


def choices(name: str, known: Iterable[str]) -> str:
    """A hint for a wrong name: the nearest right one, and what is allowed."""
    names = list(known)
    guess = nearest(name, names)
    allowed = f"Choose from: {listing(names, most=25)}." if names else "There are none to choose from."
    return f"Did you mean '{guess}'? {allowed}" if guess else allowed


def listing(names: Iterable[object], most: int = 8) -> str:
    words = [str(name) for name in names]
    more = f" and {len(words) - most} more" if len(words) > most else ""
    return ", ".join(words[:most]) + more


def counted(number: float, one: str, many: str = "") -> str:
    """'1 sheet', '2 sheets'."""
    return f"{number} {one if abs(number) == 1 else many or one + 's'}"
