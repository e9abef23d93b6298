"""Adding blanks to a language's file. Text is only ever inserted, so a translator's comments and quotes all stay."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from generator.base.language.phrasebook import Gap, phrase_key
from generator.content.editing.spans import TextSpan, column_of, spliced
from generator.content.editing.yaml_spans import Written, read_to_edit
from generator.content.editing.yaml_words import UNPRINTABLE, word
from generator.content.names import formerly_named, slug, tidy_name, without_marks

Blanks = dict[str, "Blanks | Gap"]
_Insertion = tuple[int, str]
_LONGEST_PLAIN_KEY = 1000  # YAML's own limit, for a key without a question mark.


def with_blanks(text: str, gaps: Iterable[Gap]) -> str:
    """A blank that is there already isn't added again."""
    blanks: Blanks = {}
    for gap in gaps:
        level: Any = blanks
        for step in gap.path[:-1]:
            level = level.setdefault(step, {})
        level[gap.path[-1]] = gap
    text += "\n" * (not text.endswith("\n"))
    root = read_to_edit(text)
    if root is None or root.kind != "map":
        return text + _block(blanks, 0)
    # Of two at one place, the deeper comes first, as it was found.
    return spliced(text, [(TextSpan(at, at), words) for at, words in _insertions(root, blanks, text)])


def _insertions(node: Written, blanks: Blanks, text: str) -> Iterator[_Insertion]:
    if node.kind == "list":
        for number, entry in enumerate(node.entries, 1):
            if isinstance(inside := blanks.get(str(number)), dict) and entry.value.kind == "map":
                yield from _insertions(entry.value, inside, text)
        more = [gap for name, gap in blanks.items() if name.isdigit() and int(name) > len(node.entries)]
        if more and not node.style:
            indent = " " * column_of(text, node.span.start)
            yield (
                _line_after(text, node.span.end),
                "".join(_comment(gap, indent) for gap in more if isinstance(gap, Gap)),
            )
        return
    missing = dict(blanks)
    for entry in node.entries:
        key, value = str(entry.key), entry.value.target or entry.value
        spellings = (key, phrase_key(key), slug(key), tidy_name(key), formerly_named(key, missing) or key)
        name = key if key in blanks else next((each for each in spellings if each in missing), "")
        if not isinstance(inside := missing.pop(name, None), dict):
            continue
        if value.kind != "text":
            yield from _insertions(value, inside, text)
        elif not value.text and not value.style and not node.style:
            yield _line_after(text, entry.key_end), _block(inside, column_of(text, entry.start) + 2)
    if missing and node.style:
        yield node.span.start + 1, _flow(missing) + ", " * bool(node.entries)
    elif missing:
        yield _line_after(text, node.span.end), _block(missing, column_of(text, node.span.start))


def _line_after(text: str, at: int) -> int:
    return text.index("\n", at) + 1


def _key(name: str) -> str:
    return name if re.fullmatch(r"\w[\w-]*", without_marks(name)) else word(name, '"')


def _comment(gap: Gap, indent: str) -> str:
    return "".join(f"{indent}# {UNPRINTABLE.sub(' ', line)}".rstrip() + "\n" for line in gap.text.splitlines())


def _block(blanks: Blanks, column: int) -> str:
    lines, indent = [], " " * column
    for name, inside in blanks.items():
        key = _key(name) if len(_key(name)) < _LONGEST_PLAIN_KEY else f"? {_key(name)}\n{indent}"
        if isinstance(inside, dict):
            lines += [f"{indent}{key}:\n", _block(inside, column + 2)]
        else:
            lines += [f'{indent}{key}: ""\n']
    return "".join(lines)


def _flow(blanks: Blanks) -> str:
    values = {name: f"{{{_flow(inside)}}}" if isinstance(inside, dict) else '""' for name, inside in blanks.items()}
    return ", ".join(f"{_key(name)}: {value}" for name, value in values.items())
