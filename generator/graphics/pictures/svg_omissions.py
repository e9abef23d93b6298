"""Elements that resvg leaves out or draws otherwise than a browser. An error is for what would print wrongly."""

import re
from collections.abc import Iterator, Mapping
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator.graphics.pictures.picture import Omission
from generator.graphics.pictures.svg_file import local

_ANIMATIONS = ("animate", "animateTransform", "animateMotion", "animateColor", "set")
# Browsers measure it in the pixels of the screen, so what it cuts off depends on how large the picture is shown.
ROOT_CLIP = Omission(
    "warning",
    "a browser's way of placing the 'clip-path' on its outermost <svg>",
    "It is cut as a drawing program shows it. Move the clip-path to a group inside, on which all programs agree.",
)
PRESS_INKS = Omission(
    "warning",
    "the press inks that its 'icc-color' or 'device-cmyk' names",
    "Its screen colours are printed, though a browser shows black there. Save it with plain RGB colours.",
)


def omissions_of(
    source: Element, style: Mapping[str, str], around: Mapping[str, str], painted_with: set[str]
) -> Iterator[Omission]:
    """`style` is the element's own, and `around` adds what it inherits. `painted_with` has the ids in use."""
    tag, is_stroked = local(source.tag), around.get("stroke", "none") != "none"
    if tag in (*_ANIMATIONS, "script"):
        yield Omission("note", f"what its <{tag}> does", "It is drawn as it stands before that.")
    if tag.lower() in ("meshgradient", "mesh", "hatch", "solidcolor") and source.get("id") in painted_with:
        yield Omission("error", f"a <{tag}>")
    if "transform" in style and style.get("transform-box", "view-box") != "view-box":
        yield Omission("error", f"'transform-box: {style['transform-box']}'")
    if is_stroked and "pathLength" in source.attrib and around.get("stroke-dasharray", "none") != "none":
        yield Omission("error", "dashes that are measured by 'pathLength'")
    if is_stroked and style.get("vector-effect", "none") != "none":
        hint = "The line would grow and shrink with the picture. In your drawing program, turn the stroke into a path."
        what = f"'vector-effect: {style['vector-effect']}'"
        yield Omission("error" if re.search("scale|matrix", around.get("transform", "")) else "note", what, hint)


def stand_ins_for(source: Element, made: Element) -> Iterator[tuple[Element, Omission]]:
    """Turns the copy of a foreignObject into a group that holds a hidden box of its size."""
    words = " ".join("".join(source.itertext()).split())
    is_painted = any(
        local(each.tag) in ("img", "svg") or "background" in each.get("style", "") for each in source.iter()
    )
    area = {name: made.get(name, "0") for name in ("x", "y", "width", "height")}
    made.tag, made.text = "g", None
    if words or is_painted:
        what = f"the text '{words[:30]}' in a foreignObject" if words else "the HTML in a foreignObject"
        hint = "In your drawing program, turn the text into outlines, or export the picture as a PNG."
        shape = ElementTree.SubElement(made, "rect", area, fill="#f0f", display="none")
        yield shape, Omission("error", what, hint)
