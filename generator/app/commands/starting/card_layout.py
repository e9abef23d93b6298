"""A layout that shows every column of a sheet, each in the way that suits what it holds."""

import re
from collections.abc import Callable

import yaml

from generator.app.commands.starting.columns import SheetColumn
from generator.app.commands.starting.headings import KINDS, NAMES, RULES
from generator.base.colours import parse_colour
from generator.base.diagnostics import Problem
from generator.graphics.pictures.library import icon_names

PALETTE: tuple[str, ...] = ("#1F3A68", "#8C2F2B", "#2E6145", "#5B3A7A", "#8A5410", "#1D5F6B", "#7A2E55", "#4A4F57")
PALETTE += ("#2563B0", "#B5451B", "#5C6B1E", "#A3267C", "#5A3A22", "#0F7B6C", "#3F3D9E", "#1E1E24")
_ASIDES = r"flavou?r(_?text)?|quote|lore|snark"
_BOXES_ACROSS, _MOST_BOXES = 4, 12
_Keys = dict[str, object]


def card_layout(columns: list[SheetColumn], colour: str) -> bytes:
    pictures = [each for each in columns if each.is_shown and each.has_pictures]
    left = [each for each in columns if each.is_shown and not each.has_pictures]

    def take(named: str = ".*", suits: Callable[[SheetColumn], object] = lambda _: True) -> SheetColumn | None:
        found = next((each for each in left if re.fullmatch(named, each.field) and each.values and suits(each)), None)
        return left.pop(left.index(found)) if found else None

    own_colour = take("colour", lambda each: all(map(_is_colour, each.values)))
    icon = None if pictures else take("icon", lambda each: {value.lower() for value in each.values} <= {*icon_names()})
    number = take("id")
    name = take(NAMES, lambda each: each.longest <= 70) or take(f"(?!({RULES}|front_text)$).*", _could_be_names)
    kind = take(KINDS, lambda each: each.longest <= 28)
    aside = take(_ASIDES, lambda each: each.longest <= 160 and not any("\n" in value for value in each.values))
    boxes = [each for each in left if _fits_a_box(each)][:_MOST_BOXES]
    words = [each for each in left if each not in boxes]

    # In a list of names, each fills its card.
    is_list = not (pictures or icon or boxes or aside or any(each.values for each in words))

    defaults: _Keys = {"band_colour": colour}
    if own_colour:
        defaults = {"band_colour": f"{{{{ colour or '{colour}' }}}}"}
    elif kind and 1 < len(kinds := {value.casefold(): value for value in kind.values}) <= len(PALETTE):
        looked_up = f"{{{{ {kind.field} | lookup(band_colours, otherwise='{colour}') }}}}"
        defaults = {"band_colours": dict(zip(kinds.values(), PALETTE, strict=False)), "band_colour": looked_up}
    parts: _Keys = {}
    if kind or (name and not is_list):
        parts["heading"] = _heading(None if is_list else name, kind)
    if name and is_list:
        parts["name"] = _text(name, font="title", size=20, colour="{{ band_colour }}" if not own_colour else "black")
    if arts := pictures or ([icon] if icon else []):
        sort = "picture" if pictures else "icon"
        drawn = {each.field: {sort: _quote(each), "when": _given(each), "colour": "{{ band_colour }}"} for each in arts}
        parts["art"] = {"when": _given(*arts), "grow": 0.8, "stack": "across", "gap": 1, "draw": drawn}
    for at in range(0, len(boxes), _BOXES_ACROSS):
        parts[f"figures-{at // _BOXES_ACROSS + 1}"] = _row(boxes[at : at + _BOXES_ACROSS], bool(words or aside))
    if words:
        parts["words"] = _paragraphs(words)
    if aside:
        height = 1 + 3.4 * (1 + aside.longest // 40)
        parts["aside"] = _text(aside, box={"height": round(height, 1)}, size=8, italic=True, colour="#4A4A4A")
    if number:
        parts["number"] = {"text": "{{ id }}", "box": {"height": 3.2}, "size": 7, "align": "right"}
    return _framed(defaults, parts)


def back_layout(column: SheetColumn, colour: str) -> bytes:
    return _framed({"band_colour": colour}, {"words": _text(column, size=14)})


def _framed(defaults: _Keys, parts: _Keys) -> bytes:
    frame = {"shape": "rect", "box": {"inset": 2.5}, "radius": 2.5, "stroke": "{{ band_colour }}", "stroke_width": 0.7}
    contents = {"box": {"inset": 4}, "stack": "down", "gap": 1.2, "draw": parts}
    layout = {"defaults": defaults, "draw": {"frame": frame, "contents": contents} if parts else {"frame": frame}}
    top = "# yaml-language-server: $schema=../.schemas/layout.json\n# {{ name }} shows the column called Name.\n"
    return (top + yaml.dump(layout, Dumper=_Writer, sort_keys=False, allow_unicode=True, width=1000)).encode()


class _Writer(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "|" if "\n" in data else '"' if data.startswith(("{", "#")) else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Writer.add_representer(str, _Writer.represent_str)


def _is_colour(text: str) -> bool:
    try:
        return bool(parse_colour(text))
    except Problem:
        return False


def _could_be_names(column: SheetColumn) -> bool:
    values = column.values
    are_words = sum(bool(re.search(r"[^\W\d]{2}", value)) for value in values) > 0.8 * len(column.cells)
    return are_words and column.longest <= 40 and len(set(values)) > 0.7 * len(values)


def _fits_a_box(column: SheetColumn) -> bool:
    label = _label(column)
    is_short = len(label) <= 16 and all(len(word) <= 9 for word in label.split())
    return is_short and 0 < column.longest <= 6 and not re.fullmatch(f"{RULES}|front_text", column.field)


def _label(column: SheetColumn) -> str:
    label = re.sub(r"[\s_{}]+", " ", column.label).strip()
    return re.sub(r"[*:]", r"\\\g<0>", label[:1].upper() + label[1:].rstrip(":"))


def _quote(column: SheetColumn) -> str:
    return f"{{{{ {column.field} }}}}"


def _given(*columns: SheetColumn) -> str:
    return " or ".join(f"{each.field} is given" for each in columns)


def _text(column: SheetColumn, **keys: object) -> _Keys:
    return {"text": _quote(column), "when": _given(column), **keys}


def _heading(name: SheetColumn | None, kind: SheetColumn | None) -> _Keys:
    height = (8.5 if name.longest <= 18 else 11.5 if name.longest <= 45 else 14) if name else 3
    lines: _Keys = {"name": _text(name, font="title", size=12, line_height=1.05)} if name else {}
    if kind:
        lines["kind"] = _text(kind, box={"height": 3.8}, size=8) if name else _text(kind, font="title", size=11)
    return {
        "shape": "rect",
        "box": {"height": height + 1 + 3.8 * bool(kind)},
        "radius": 1.5,
        "fill": "{{ band_colour }}",
        "colour": "{{ band_colour | readable }}",
        "padding": 1,
        "stack": "down",
        "draw": lines,
    }


def _row(columns: list[SheetColumn], has_words: bool) -> _Keys:
    """With no words on the card, the figures share its room."""
    label_height = 6.2 if any(len(_label(each)) > 9 for each in columns) else 3.2
    boxes = {
        each.field: {
            "shape": "rect",
            "when": _given(each),
            "radius": 1.5,
            "fill": "{{ band_colour | lighter(0.88) }}",
            "padding": 0.5,
            "stack": "down",
            "draw": {
                "label": {"text": _label(each) or " ", "box": {"height": label_height}, "size": 7, "line_height": 1.1},
                "value": {
                    "text": _quote(each),
                    "size": 10 if each.longest > 3 else 13 if has_words else 20,
                    "bold": True,
                },
            },
        }
        for each in columns
    }
    box = {"box": {"height": label_height + 6.6}} if has_words else {}
    return {"when": _given(*columns), **box, "stack": "across", "gap": 1, "draw": boxes}


def _paragraphs(columns: list[SheetColumn]) -> _Keys:
    """One text, so that it all shrinks together, and a short cell leaves its room to a long one."""
    main = next((each for each in columns if re.fullmatch(f"{RULES}|front_text", each.field)), None)
    lines = []
    for each in sorted(columns, key=lambda each: each is main):
        label = f"**{_label(each)}:** " if each is not main and _label(each) else ""
        label = "\n" if each is main and columns[1:] else label
        lines.append(f"{{% if {_given(each)} %}}{label}{_quote(each)}\n{{% endif %}}")
    longest = sum(each.longest + len(each.label) + 20 for each in columns)
    keys: _Keys = {
        "box": {"inset": 0.8},
        "size": 14 if longest < 80 and not lines[1:] else 11 if longest < 160 else 9,
        "align": "left" if lines[1:] else "centre",
    }
    return {"draw": {"text": {"text": "".join(lines), "when": _given(*columns), **keys}}}
