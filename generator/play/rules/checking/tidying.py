"""One slip gives one message, and messages come in the order of their lines."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.base.diagnostics import Diagnostic, listing

_OF_A_NAME = ("unknown-name", "unknown-verb", "missing-set")


def tidied(found: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
    diagnostics = list(found)
    files = list(dict.fromkeys(each.file for each in diagnostics))
    slips: dict[object, list[Diagnostic]] = {}
    for each in sorted(diagnostics, key=lambda each: (files.index(each.file), each.line or 0)):
        words = each.message.rpartition(": ")[2]  # Without a spreadsheet's cell.
        if each.code in _OF_A_NAME:
            slips.setdefault((each.code, words), []).append(each)
        else:
            is_of_a_value = each.code in ("not-a-number", "bad-figure", "acts-on-unseen")
            cause = each.message.partition(", on line")[0] if is_of_a_value else each.message
            slips.setdefault((each.code, each.file, each.line, cause), []).append(each)
    for first, *others in slips.values():
        lines = [
            f"line {each.line}" + f" of {each.file}" * (each.file != first.file)
            for each in others
            if (each.file, each.line) != (first.file, first.line)
        ]
        again = f"{first.message} It is also on {listing(dict.fromkeys(lines))}."
        yield replace(first, message=again) if lines else first
