"""What is found while drawing. Each cause is reported once, naming the items that share it."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from generator.base.diagnostics import Diagnostic, Place, Problem, Report, Severity, listing
from generator.content.tree import where
from generator.layout.tracing import Cause

# These depend on every size and name being right, so beside another fault they may only follow from it.
_MAY_FOLLOW = (
    "text-overflow",
    "no-room",
    "template",
    "unknown-name",
    "not-text",
    "text-hidden",
    "off-the-part",
    "piled-up",
)
_MOST_NAMED, _MOST_ROWS_NAMED = 3, 20


class Message(NamedTuple):
    """About an item, which it doesn't yet name."""

    severity: Severity
    code: str
    place: Place | None
    text: str
    hint: str
    sort: type[Diagnostic] = Diagnostic
    reads: frozenset[str] = frozenset()
    """The names that the value at fault was quoted from."""
    advice: str = ""
    """Another way out, which holds whoever wrote the layout. It follows the hint."""
    topic: str = ""
    """Messages that share one have one cause, though each item's wording differs. The first is told."""

    @classmethod
    def of(cls, problem: Problem, place: Place | None = None, reads: Iterable[str] = ()) -> tuple["Message", ...]:
        """A problem that knows its own place, such as a damaged file, keeps it."""
        messages = []
        for cause in problem.causes:
            at, read = (cause.place, frozenset[str]()) if cause.place else (place, frozenset(reads))
            messages.append(cls("error", cause.code, at, cause.message, cause.hint, type(cause.diagnostic()), read))
        return tuple(messages)

    @property
    def stands_alone(self) -> bool:
        """It holds whatever else is wrong."""
        return self.severity == "error" and self.code not in _MAY_FOLLOW


def has_errors(messages: Iterable[Message]) -> bool:
    return any(message.severity == "error" for message in messages)


class Blame(NamedTuple):
    """Where a message is mended, when that is in the designer's data and not in the layout."""

    place: Place
    fields: tuple[str, ...] = ()
    drawn_by: Place | None = None


class ItemMessages:
    def __init__(self) -> None:
        self._causes: dict[Hashable, tuple[Message, dict[str, Blame | None]]] = {}

    def add(self, item: str, message: Message, blame: Blame | None = None) -> None:
        about = message.topic or message.text
        cause = message.severity, message.code, about, message.hint, None if blame else message.place
        self._causes.setdefault(cause, (message, {}))[1].setdefault(item, blame)

    def report_to(self, report: Report) -> dict[Diagnostic, Cause]:
        causes = {}
        for message, items in self._causes.values():
            report.add(diagnostic := _worded(message, items))
            fields = {item: blame.fields if blame else () for item, blame in items.items()}
            causes[diagnostic] = Cause(message.place, fields)
        return causes


def _worded(message: Message, items: dict[str, Blame | None]) -> Diagnostic:
    blames = [blame for blame in items.values() if blame]
    place, text, hint = blames[0].place if blames else message.place, message.text, message.hint
    hint = f"{hint} {message.advice}" if message.advice else hint
    if fields := dict.fromkeys(f"'{name}'" for blame in blames for name in blame.fields):
        text = f"in {' or '.join(fields)}, {text[0].lower()}{text[1:]}"
    if drawn_by := next((blame.drawn_by for blame in blames if blame.drawn_by), None):
        hint = f"{hint} It is drawn by {where(drawn_by)}.".strip()
    # Each of several rows has to be found and mended, while one line of a layout mends them all.
    names = listing(items, _MOST_ROWS_NAMED if len({blame.place for blame in blames}) > 1 else _MOST_NAMED)
    return message.sort.at(message.severity, message.code, place, f"{names}: {text}", hint)
