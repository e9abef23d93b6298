"""A copy of a tree with one value changed, which YAML's aliases and `<<` merges may share."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from operator import is_
from typing import cast

from generator.base.diagnostics import COMMAND_LINE
from generator.content.tree import Map, Scalar, Seq, Tree, mapping, merged, scalar, with_entry

Route = tuple[str | int, ...]


def at(tree: Tree | None, route: Sequence[str | int]) -> Tree | None:
    for step in route:
        if isinstance(tree, Map):
            tree = tree.get(str(step))
        else:
            tree = tree[step] if isinstance(tree, Seq) and isinstance(step, int) else None
    return tree


def replaced(tree: Tree | None, route: Route, value: Tree) -> Tree:
    """Only here, whatever shares it."""
    if not route:
        return value
    child = replaced(at(tree, route[:1]), route[1:], value)
    if isinstance(tree, Seq):
        changed = copy(tree)
        changed[int(route[0])] = child
        return changed
    owner = tree if isinstance(tree, Map) else mapping((), COMMAND_LINE)
    return with_entry(owner, scalar(str(route[0]), COMMAND_LINE), child)


def as_if_edited(game: Map, route: Route, value: Tree) -> Map:
    """A change to what has an anchor reaches its aliases and merges. A change to an alias reaches no further."""
    changed, successors = replaced(game, route, value), dict[int, Tree]()
    for depth in range(1, len(route) + 1):
        if (old := at(game, route[:depth])) is None:
            break
        if min(_uses(game, old, (), 0), key=lambda use: use[1])[0] != route[:depth]:
            break
        successors[id(old)] = cast(Tree, at(changed, route[:depth]))
    return cast(Map, _following(changed, successors, {}))


def _uses(tree: Tree, wanted: Tree, route: Route, line: int) -> Iterator[tuple[Route, int]]:
    """Each route to this very value, with the furthest line of its file that the route passes through."""
    if tree is wanted:
        yield route, line
    elif not isinstance(tree, Scalar):
        for step, child in _children(tree):
            if child is wanted or not isinstance(child, Scalar):
                place = step.place if isinstance(step, Scalar) else tree.place
                lines = [each.line or 0 for each in (place, tree.place) if each.file == wanted.place.file]
                yield from _uses(child, wanted, (*route, step), max([line, *lines]))


def _following(tree: Tree, successors: dict[int, Tree], done: dict[int, Tree]) -> Tree:
    """With each value that has a successor replaced by that. Both are by `id`, so what was shared still is."""
    tree = successors.get(id(tree), tree)
    if isinstance(tree, Scalar):
        return tree
    if id(tree) not in done:
        made: Tree = tree
        if isinstance(tree, Map):
            made = _merged_again(tree, [_following(each, successors, done) for each in tree.sources])
        for step, child in _children(made):
            if (new := _following(child, successors, done)) is not child:
                made = replaced(made, (step,), new)
        done[id(tree)] = made
    return done[id(tree)]


def _merged_again(tree: Map, sources: list[Tree]) -> Map:
    if all(map(is_, sources, tree.sources)):
        return tree
    taken = merged(mapping((), tree.place), tree.sources)
    own = mapping(((key, each) for key, each in tree.items() if each is not taken.get(key)), tree.place)
    made = merged(own, (each for each in sources if isinstance(each, Map)))
    made.blanks = tree.blanks
    return made


def _children(tree: Tree) -> Iterable[tuple[str | int, Tree]]:
    return tree.items() if isinstance(tree, Map) else enumerate(tree) if isinstance(tree, Seq) else ()
