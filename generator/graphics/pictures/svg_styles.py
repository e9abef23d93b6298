"""An SVG's style sheets, worked out for each element as a browser does it. resvg knows only the simplest CSS."""

import re
from collections.abc import Iterable, Mapping
from copy import copy, deepcopy
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from generator.base import limits
from generator.graphics.pictures.svg_file import SvgFile, local

Declarations = list[tuple[str, str]]
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*+))?\)")
_ON_PAPER = re.compile(r"(only\s+)?(all|screen)\b[^(]*|.*prefers-color-scheme\s*:\s*light.*|", re.DOTALL)
_NEVER = re.compile(r"print|.*prefers-.*", re.DOTALL)
_ONE_NAME = re.compile(r"\s*\w*[.#][\w-]+\s*")
_MOST_STEPS = 4  # Of one selector. Each multiplies the work of matching it.


def declared_styles(root: Element) -> tuple[dict[Element, Declarations], list[str]]:
    """Each element's declarations, with the one that wins last; and the rules that we couldn't apply."""
    sheet = _StyleSheet(limits.SVG_STYLE_MATCHES // sum(1 for _ in root.iter()))
    for element in root.iter():
        if local(element.tag) == "style" and _ON_PAPER.fullmatch(element.get("media", "")):
            sheet.add(tinycss2.parse_stylesheet("".join(element.itertext()), True, True))
    styles = {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        found = [each for *_, pseudo, given in sheet.matcher.match(wrapper) if not pseudo for each in given]
        found += _declarations(wrapper.etree_element.get("style", ""))
        styles[wrapper.etree_element] = [(name, value) for _, name, value in sorted(found, key=lambda each: each[0])]
    return styles, sheet.left_out


def with_sheets_applied(svg: SvgFile) -> SvgFile:
    """A copy whose style sheets are written on its elements, or itself if some rule can't be."""
    flat = copy(svg)
    flat.root = deepcopy(svg.root)
    styles, left_out = declared_styles(flat.root)
    if left_out:
        return svg
    copies = dict(zip(svg.root.iter(), flat.root.iter(), strict=True))
    flat.by_id = {name: copies[element] for name, element in svg.by_id.items() if element in copies}
    for element, declarations in styles.items():
        element.set("style", ";".join(f"{name}:{value}" for name, value in declarations))
        if local(element.tag) == "style":
            element.text = None
    return flat


def paints_in_use(styles: Mapping[Element, Declarations]) -> set[str]:
    """The ids that a fill or a stroke names. Drawing programs keep others that are no longer used."""
    pairs = (pair for element, declared in styles.items() for pair in (*element.items(), *declared))
    paints = (value for name, value in pairs if name in ("fill", "stroke"))
    return {name for paint in paints for name in re.findall(r"#([^)'\"\s]+)", paint)}


def with_variables(value: str, variables: Mapping[str, str]) -> str:
    """One that has no value leaves the property unset."""
    for _ in range(limits.NESTING):
        if "var(" not in value:
            return "unset" if "\0" in value else value
        longest = max(map(len, variables.values()), default=0)
        if len(value) + value.count("var(") * longest > limits.TEXT_LENGTH:
            break
        value = _VARIABLE.sub(lambda found: variables.get(found[1], found[2] or "\0"), value)
    raise ValueError(value)


def _declarations(block: Any) -> list[tuple[bool, str, str]]:
    return [
        (
            each.important,
            each.name if each.name.startswith("--") else each.lower_name,
            re.sub(r"(?s)/\*.*?(\*/|$)", " ", tinycss2.serialize(each.value)).strip(),
        )
        for each in (tinycss2.parse_blocks_contents(block, True, True) if block else ())
        if each.type == "declaration"
    ]


class _StyleSheet:
    def __init__(self, searches: int) -> None:
        """`searches` is how many selectors may be tried on every element. A lone class or id is looked up instead."""
        self.matcher, self._searches = cssselect2.Matcher(), searches
        self.left_out: list[str] = []

    def add(self, rules: Iterable[Any]) -> None:
        for rule in rules:
            prelude = tinycss2.serialize(getattr(rule, "prelude", ())).strip()
            if rule.type == "qualified-rule":
                self._add_rule(rule, prelude)
            elif rule.type != "at-rule" or not rule.content or rule.lower_at_keyword.endswith(("face", "keyframes")):
                continue
            elif rule.lower_at_keyword == "media" and _ON_PAPER.fullmatch(prelude):
                self.add(tinycss2.parse_rule_list(rule.content, True, True))
            elif not (rule.lower_at_keyword == "media" and _NEVER.fullmatch(prelude)):
                self.left_out.append(f"@{rule.at_keyword} {prelude}")

    def _add_rule(self, rule: Any, prelude: str) -> None:
        searched = [each for each in prelude.split(",") if not _ONE_NAME.fullmatch(each)]
        self._searches -= len(searched)
        is_long = any(len(re.findall(r"[^\s>+~(]+", each)) > _MOST_STEPS for each in searched)
        if (searched and self._searches < 0) or is_long or any(token == "&" for token in rule.content):
            self.left_out.append(prelude)
            return
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except cssselect2.SelectorError:
            self.left_out.append(prelude)
            return
        declarations = _declarations(rule.content)
        for selector in selectors:
            self.matcher.add_selector(selector, declarations)
