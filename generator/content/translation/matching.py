"""Which card, or entry of a list, each entry of a language's file belongs to. Ids move, so originals come first."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from difflib import SequenceMatcher

from generator.content.quoting.bilingual import as_original
from generator.content.translation.originals import Original, lines_of
from generator.content.tree import Map, Scalar, Tree

Steps = tuple[str, ...]
Texts = Mapping[Steps, str]
Originals = Mapping[Steps, Original]

_ALIKE = 0.6
_MOST_COMPARED = 20_000


def texts_in(tree: Tree, steps: Steps = ()) -> Iterator[tuple[Steps, Scalar]]:
    if isinstance(tree, Scalar):
        yield steps, tree
        return
    for key, inside in tree.items() if isinstance(tree, Map) else enumerate(tree, 1):
        yield from texts_in(inside, (*steps, str(key)))


def wording(tree: Tree) -> Texts:
    return {steps: str(as_original(text)) for steps, text in texts_in(tree)}


def matched(
    entries: Mapping[str, Originals], ids: Mapping[str, str], cards: Mapping[str, Texts], fixed: Collection[str] = ()
) -> dict[str, str]:
    """Each entry's card, if it still has one. `ids` gives the card that its key names; a `fixed` id never moves."""
    found: dict[str, str] = {}
    free = dict(cards)

    def pair(key: str, card: str | None) -> None:
        if key not in found and card in free:
            found[key] = card
            del free[card]

    def agrees(key: str, card: str | None) -> bool:
        return card in free and all(each.says(free[card].get(steps, "")) for steps, each in entries[key].items())

    for key in entries:
        if ids.get(key) in fixed:
            pair(key, ids[key])
    holders = _holders(cards)
    # Those that say most about their cards choose first.
    for size in sorted({len(each) for each in entries.values()} - {0}, reverse=True):
        keys = [key for key, each in entries.items() if len(each) == size]
        for key in keys:
            if agrees(key, ids.get(key)):
                pair(key, ids[key])
        for key in (key for key in keys if key not in found):
            likely = dict.fromkeys(card for texts in _sharing(entries[key], holders) for card in texts)
            pair(key, next((card for card in likely if agrees(key, card)), None))
    for key in entries:
        if key in ids and not (entries[key] and ids[key].rpartition("-")[2].isdecimal()):
            pair(key, ids[key])
    left = {key: each for key, each in entries.items() if each and key not in found}
    for _, key, card in sorted(_likenesses(left, free, holders), key=lambda each: -each[0]):
        pair(key, card)
    for key in entries:
        pair(key, ids.get(key))
    return found


def _holders(cards: Mapping[str, Texts]) -> dict[tuple[Steps, str], list[str]]:
    holders: dict[tuple[Steps, str], list[str]] = {}
    for card, texts in cards.items():
        for steps, text in texts.items():
            holders.setdefault((steps, " ".join(lines_of(text))), []).append(card)
    return holders


def _sharing(entry: Originals, holders: Mapping[tuple[Steps, str], list[str]]) -> list[list[str]]:
    """For each of its originals, the cards that have that text."""
    wordings = ((steps, text) for steps, each in entry.items() for text in {each.text, *each.lines})
    return sorted((holders[each] for each in wordings if each in holders), key=len)


def _likenesses(
    entries: Mapping[str, Originals], cards: Mapping[str, Texts], holders: Mapping[tuple[Steps, str], list[str]]
) -> Iterator[tuple[float, str, str]]:
    """A renamed card still has a text that no other has, and a reworded one has most of its words."""
    for key, entry in entries.items():
        own = Counter(each[0] for each in _sharing(entry, holders) if len(each) == 1)
        yield from ((1 + count, key, card) for card, count in own.items())
        for card, texts in cards.items() if len(entries) * len(cards) <= _MOST_COMPARED else ():
            pairs = ((each.text.split(), texts.get(steps, "").split()) for steps, each in entry.items())
            likeness = sum(SequenceMatcher(None, *pair).ratio() for pair in pairs) / len(entry)
            if likeness >= _ALIKE:
                yield likeness, key, card
