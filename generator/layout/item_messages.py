"""What is found while drawing. A message that many items share is reported once, naming them."""

from typing import NamedTuple

from generator.diagnostics import Diagnostic, Place, Problem, Report, Severity, listing


class Message(NamedTuple):
    """About an item, which it doesn't yet name."""

    severity: Severity
    code: str
    place: Place | None
    text: str
    hint: str
    sort: type[Diagnostic] = Diagnostic

    @classmethod
    def of(cls, problem: Problem) -> "Message":
        return cls("error", problem.code, problem.place, problem.message, problem.hint, type(problem.diagnostic()))


class ItemMessages:
    def __init__(self) -> None:
        self._items: dict[Message, dict[str, None]] = {}

    def add(self, item: str, message: Message) -> None:
        self._items.setdefault(message, {})[item] = None

    def report_to(self, report: Report) -> None:
        for (severity, code, place, text, hint, sort), items in self._items.items():
            report.add(sort.at(severity, code, place, f"{listing(items, most=3)}: {text}", hint))
