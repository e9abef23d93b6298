"""The translations of a list, each given to its own entry."""

from collections import Counter

from generator.content.names import slug, unmarked_slug
from generator.content.translation.review import Review
from generator.content.tree import Map, Scalar, Seq, Tree


def entry_names(entries: Seq) -> list[str]:
    """Namesakes go by their places."""
    names = [entry_name(entry, number) for number, entry in enumerate(entries, 1)]
    counts = Counter(names)
    return [name if counts[name] == 1 else str(number) for number, name in enumerate(names, 1)]


def entry_name(entry: Tree, number: int, *keys: str) -> str:
    """An entry of a list goes by its id or name, or else by its place."""
    names = [entry[key] for key in keys or ("id", "name") if key in entry] if isinstance(entry, Map) else []
    is_named = names and isinstance(names[0], Scalar) and "{" not in names[0]
    return (is_named and slug(str(names[0]))) or str(number)


def numbers_of(given: Map, written: Seq, review: Review) -> dict[str, int]:
    """The place in the list, from 1, of what each key translates."""
    names, numbers = entry_names(written), [str(number) for number in range(1, len(written) + 1)]
    ids: dict[str, str] = {}
    for spellings in (numbers, map(unmarked_slug, names), names):
        ids.update(zip(spellings, numbers, strict=True))
    followed = review.follow(given, ids, dict(zip(numbers, written, strict=True)))
    for key in given:
        number = followed.get(key)
        is_formerly_spelt = key not in names and not key.isdecimal()
        if (number != ids.get(key) or (number and is_formerly_spelt)) and (path := review.path_to(given, key)):
            review.new_keys[path] = names[int(number) - 1] if number else ""
    return {key: int(number) for key, number in followed.items()}
