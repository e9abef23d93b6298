"""Adding blanks to a language's file. Text is only ever inserted, so a translator's comments and quotes all stay."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

from generator.base.language.phrasebook import Gap, phrase_key
from generator.content.editing.yaml_words import UNPRINTABLE, word
from generator.content.names import slug, tidy_name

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
    root = yaml.compose(text, yaml.SafeLoader)
    if not isinstance(root, yaml.MappingNode):
        return text + _block(blanks, 0)
    # From the end, so that the other places stay right. Of two at one place, the deeper comes out first.
    for at, words in sorted(_insertions(root, blanks, text), key=lambda each: each[0])[::-1]:
        text = text[:at] + words + text[at:]
    return text


def _insertions(node: yaml.Node, blanks: Blanks, text: str) -> Iterator[_Insertion]:
    missing = dict(blanks)
    if isinstance(node, yaml.SequenceNode):
        entries = [(str(number), entry) for number, entry in enumerate(node.value, 1)]
        for name, entry in entries:
            if isinstance(inside := blanks.get(name), dict) and isinstance(entry, yaml.MappingNode):
                yield from _insertions(entry, inside, text)
        more = [gap for name, gap in blanks.items() if name.isdigit() and int(name) > len(entries)]
        if more and not node.flow_style:
            indent = " " * node.start_mark.column
            yield _line_after(node, text), "".join(_comment(gap, indent) for gap in more if isinstance(gap, Gap))
        return
    for key, value in node.value:
        spellings = (key.value, phrase_key(key.value), slug(key.value), tidy_name(key.value))
        name = key.value if key.value in blanks else next((each for each in spellings if each in missing), "")
        if not isinstance(inside := missing.pop(name, None), dict):
            continue
        if isinstance(value, yaml.CollectionNode):
            yield from _insertions(value, inside, text)
        elif not value.value and not value.style and not node.flow_style:  # type: ignore[attr-defined]
            yield text.index("\n", key.end_mark.index) + 1, _block(inside, key.start_mark.column + 2)
    if missing and node.flow_style:  # type: ignore[attr-defined]
        yield node.start_mark.index + 1, _flow(missing) + ", " * bool(node.value)
    elif missing:
        yield _line_after(node, text), _block(missing, node.value[0][0].start_mark.column)


def _line_after(node: Any, text: str) -> int:
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        # An alias is marked where its anchor is, so the key may be the later of the two.
        return max(_line_after(each, text) for each in (last if isinstance(last, tuple) else [last]))
    return text.index("\n", node.end_mark.index - 1) + 1


def _key(name: str) -> str:
    return name if re.fullmatch(r"\w[\w-]*", name) else word(name, '"')


def _comment(gap: Gap, indent: str) -> str:
    return "".join(f"{indent}# {UNPRINTABLE.sub(' ', line)}".rstrip() + "\n" for line in gap.text.splitlines())


def _block(blanks: Blanks, column: int) -> str:
    lines, indent = [], " " * column
    for name, inside in blanks.items():
        key = _key(name) if len(_key(name)) < _LONGEST_PLAIN_KEY else f"? {_key(name)}\n{indent}"
        if isinstance(inside, dict):
            lines += [f"{indent}{key}:\n", _block(inside, column + 2)]
        else:
            lines += [_comment(inside, indent) * (inside.text != name), f'{indent}{key}: ""\n']
    return "".join(lines)


def _flow(blanks: Blanks) -> str:
    values = {name: f"{{{_flow(inside)}}}" if isinstance(inside, dict) else '""' for name, inside in blanks.items()}
    return ", ".join(f"{_key(name)}: {value}" for name, value in values.items())
