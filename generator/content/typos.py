"""A misspelt key is reported first, and the game is then read as it was meant, so that no error merely follows."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import astuple
from typing import TypeVar

from generator.base.diagnostics import Diagnostic, Place, Report, Unusable, choices, nearest
from generator.content.tree import Map, Scalar, Seq, Tree, key_place, scalar

Spellings = Mapping[tuple[Place, str], str]
"""What was meant by the key written at a place."""
_Node = TypeVar("_Node", bound=Tree)
_Result = TypeVar("_Result")


class Misspelt(Unusable):
    def __init__(self, owner: Map, key: str, known: Iterable[str], message: str, advice: str = "") -> None:
        known = list(known)
        super().__init__("unknown-key", key_place(owner, key), message, choices(key, known) + advice)
        meant = nearest(key, known)
        self.spellings = {(key_place(owner, key), str(key)): meant} if meant and meant not in owner else {}

    def diagnostic(self) -> Diagnostic:
        usual = super().diagnostic()
        if usual.kind == "call" or not self.spellings:
            return usual
        typo = _Typo(*astuple(usual))
        typo.spellings = self.spellings
        return typo


class _Typo(Diagnostic):
    spellings: Spellings


def typos_first(read: Callable[[Spellings, Report], _Result], report: Report) -> _Result:
    """Reads once more if a key was misspelt, and keeps that reading unless the guess brought new errors."""
    first = kept = Report()
    try:
        result = read({}, first)
        if spellings := {key: meant for typo in _typos(first) for key, meant in typo.spellings.items()}:
            second = Report()
            with second.catching():
                mended = read(spellings, second)
                if _errors(second) < _errors(first):
                    kept, result = second, mended
        return result
    finally:
        report.extend([*_typos(first), *kept])


def _typos(report: Report) -> list[_Typo]:
    return [each for each in report if isinstance(each, _Typo)]


def _errors(report: Report) -> int:
    return sum(each.severity == "error" for each in report)


def respelt(tree: _Node, spellings: Spellings) -> _Node:
    if not spellings or isinstance(tree, Scalar):
        return tree
    changed = copy(tree)
    if isinstance(tree, Map) and isinstance(changed, Map):
        changed.clear()
        for key, value in tree.items():
            if isinstance(key, Scalar) and (meant := spellings.get((key.place, key))):
                key = scalar(meant, key.place)
            changed[key] = respelt(value, spellings)
    elif isinstance(tree, Seq) and isinstance(changed, Seq):
        changed[:] = [respelt(entry, spellings) for entry in tree]
    return changed
