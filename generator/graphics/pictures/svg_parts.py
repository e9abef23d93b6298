"""Less than the whole of an SVG: one layer or object, as `icons.svg#wood` names it, or its page without margins."""

import re
from itertools import pairwise
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

from generator.base.diagnostics import Problem, choices
from generator.graphics.drawing.geometry import Box
from generator.graphics.pictures.svg_file import SvgFile, local
from generator.graphics.pictures.svg_fonts import SvgFonts
from generator.graphics.pictures.svg_prepared import PreparedSvg
from generator.graphics.pictures.svg_raster import drawn
from generator.graphics.pictures.svg_shapes import SHAPES

_INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
_DRAWABLE = ("g", "a", "svg", "symbol", "switch", "use", "image", "text", "flowRoot", *SHAPES)
_GRID = 600
_LINK = re.compile(r"""#([^\s"')]+)""")


def keep_only(svg: SvgFile, name: str, fonts: SvgFonts) -> None:
    """A layer keeps the page, so that layers line up. An object is cropped to what it paints."""
    part, space = _named(svg, name), svg.root.tag.removesuffix("svg")
    parents = {child: parent for parent in svg.root.iter() for child in parent}
    chain = [part]
    while chain[-1] is not svg.root:
        chain.append(parents[chain[-1]])
    if any(local(each.tag) in ("defs", "symbol") for each in chain):
        # It is drawn only where it is used.
        part.set("id", part.get("id") or "part")
        svg.by_id[part.attrib["id"]] = part
        chain = [SubElement(svg.root, f"{space}use", href=f"#{part.get('id')}"), svg.root]
    needed = _needed_by(chain, svg, parents)
    for child, parent in pairwise(chain):
        # What it links to stays within reach. The rest goes, or each object would cost as much as the whole sheet.
        rest = Element(f"{space}defs")
        rest.extend(each for each in parent if each is not child and each in needed)
        parent[:] = [rest, child]
    for each in chain:
        if "none" in each.get("display", "") + each.get("style", ""):  # Artists hide the layers that they aren't using.
            each.set("style", f"{each.get('style', '')};display:inline")
    if part.get(f"{_INKSCAPE}groupmode") != "layer":
        svg.view = _painted_area(svg, name, fonts)
        svg.size = svg.view.size


def trim_empty_margins(svg: SvgFile, fonts: SvgFonts) -> None:
    """The layout places the picture, so blank room round its viewBox would only make it smaller."""
    painted = drawn(PreparedSvg(svg, "black", fonts), (_GRID // 3, _GRID // 3)).getchannel("A")
    across, down = painted.width / svg.view.width, painted.height / svg.view.height
    x, y = (svg.view_box.x - svg.view.x) * across, (svg.view_box.y - svg.view.y) * down
    painted.paste(0, (int(x) - 1, int(y) - 1, painted.width - int(x) + 1, painted.height - int(y) + 1))
    if painted.getbbox() is None:
        svg.view, svg.size = svg.view_box, svg.view_box.size


def _needed_by(chain: list[Element], svg: SvgFile, parents: dict[Element, Element]) -> set[Element]:
    """All that the part, its holders and the style sheets link to, however indirectly, and whatever holds that."""
    waiting = [*chain, *chain[0].iter(), *(each for each in svg.root.iter() if local(each.tag) == "style")]
    needed: set[Element] = set()
    linked: set[Element] = set()
    while waiting:
        if (each := waiting.pop()) not in needed:
            needed.add(each)
            waiting += [parents[each]] if each in parents else []
            for value in (*each.attrib.values(), each.text or ""):
                for link in (value.strip()[1:], *_LINK.findall(value)) if "#" in value else ():
                    for target in {svg.by_id.get(link), svg.by_id.get(unquote(link))} - linked:
                        if target is not None:
                            linked.update(target.iter())
                            waiting += target.iter()
    return needed


def _named(svg: SvgFile, name: str) -> Element:
    parts = [each for each in svg.root.iter() if each is not svg.root and local(each.tag) in _DRAWABLE]
    keys = ("id", f"{_INKSCAPE}label", "data-name")
    for fold in (str, str.casefold):
        for key in keys:
            found = [each for each in parts if fold(each.get(key, "")) == fold(name)]
            if len(found) > 1 and key != "id":
                message = f"{svg.subject} has {len(found)} layers or objects called '{name}'."
                raise Problem("same-name", None, message, "Rename all but one of them.")
            if found:
                return found[0]
    names = [label for key in reversed(keys) for each in parts if (label := each.get(key))]
    message = f"{svg.subject} has no layer or object '{name}'."
    raise Problem("missing-picture", None, message, choices(name, dict.fromkeys(names)))


def _painted_area(svg: SvgFile, name: str, fonts: SvgFonts) -> Box:
    """Found in pixels, since strokes, text and blurs all count: first from afar, and then closely."""
    area = svg.view_box.inset(-2 * max(svg.view_box.size))
    for margin in (1, 1, 0):
        svg.view = area
        edges = drawn(PreparedSvg(svg, "black", fonts), (_GRID, _GRID)).getchannel("A").getbbox()
        if edges is None:
            message = f"{svg.subject} shows nothing in '{name}'."
            raise Problem("bad-picture", None, message, "Choose a layer or object that has something in it.")
        left, top, right, bottom = edges
        across, down = area.width / _GRID, area.height / _GRID
        x, y = area.x + (left - margin) * across, area.y + (top - margin) * down
        area = Box(x, y, (right - left + 2 * margin) * across, (bottom - top + 2 * margin) * down)
    return area
