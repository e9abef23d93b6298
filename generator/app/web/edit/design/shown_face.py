"""One face, for the page: its layers as they are written, and where each was drawn."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from generator.app.web.edit.design.looks import SideLook
from generator.app.web.edit.draft import as_data
from generator.app.web.edit.reading import Reading
from generator.app.web.routes import Json
from generator.base.diagnostics import Place
from generator.base.files.folder import shown
from generator.content.names import field_name
from generator.content.tree import Map, Tree, key_place
from generator.graphics.drawing.geometry import IDENTITY, Box, Transform, box_around
from generator.graphics.drawing.nodes import Node
from generator.layout.elements import Element, respelt
from generator.layout.keys import INHERITED, SORTS
from generator.layout.layouts import is_built_in
from generator.layout.tracing import Trace

Publish = Callable[[Node, Box], str]
_MOST_SPOTS = 1500


class ShownLayers:
    def __init__(self, reading: Reading, look: SideLook, item: str) -> None:
        self._reading, self._look = reading, look
        self._messages: dict[tuple[str, int | None], list[int]] = {}
        for number, found in enumerate(reading.report):
            cause = reading.causes.get(found)
            if cause is None or item in cause.fields:
                file, line = cause.drawn_at[:2] if cause and cause.drawn_at else (found.file or "", found.line)
                self._messages.setdefault((file, line), []).append(number)

    def root(self) -> Json:
        tree = self._look.tree
        style = respelt(given) if isinstance(given := tree.get("style"), Map) else Map()
        inside = self._layers(tree, [], as_data(style), self._look.layout.root if self._look.layout else None)
        keys = {
            key: self._value(value) for key, value in [*style.items(), ("background", tree.get("background"))] if value
        }
        where = self._file(self._look.files[0])
        defaults = list(self._look.layout.defaults.written) if self._look.layout else []
        root = {"path": [], "keys": keys, "inside": inside, "where": where, "defaults": defaults}
        return root | {"messages": self._about(tree, [])}

    def _layers(self, holder: Map, path: list[str], handed: Mapping[str, Any], compiled: Element | None) -> list[Json]:
        written, layers = holder.get("draw"), []
        for name, given in written.items() if isinstance(written, Map) else ():
            keys = respelt(given) if isinstance(given, Map) else Map()
            own = {key: value for key, value in keys.items() if key != "draw"}
            element = next((each for each in compiled.children if each.name == name), None) if compiled else None
            handing = {**handed, **{key: as_data(own[key]) for key in INHERITED if key in own}}
            inside = self._layers(keys, [*path, name], handing, element)
            assert isinstance(written, Map)
            place = key_place(written, name)
            layers.append(
                {
                    "path": [*path, name],
                    "sort": next((sort for sort in SORTS if sort in keys), ""),
                    "where": f"{self._file(Path(place.file).absolute())}, line {place.line}, column {place.column}",
                    "keys": {key: self._value(value) for key, value in own.items()},
                    "handed": handed,
                    "reads": self._reads(element),
                    "inside": inside,
                    "messages": self._about(keys, [place]),
                }
            )
        return layers

    def _value(self, value: Tree) -> Json:
        file = Path(value.place.file).absolute()
        return {"value": as_data(value), "from": "" if file == self._look.files[0] else self._file(file)}

    def _file(self, file: Path) -> str:
        return f"built-in {file.stem}" if is_built_in(Place(shown(file))) else self._reading.name_of(file)

    def _reads(self, element: Element | None) -> list[str]:
        """With what the layout's defaults were worked out from."""
        names = [name for quoting, _ in element.reads() for name in sorted(quoting.names)] if element else []
        quoted = self._look.layout.defaults.quoted if self._look.layout else {}
        for name in names:
            names += [each for each in quoted[name].names if each not in names] if name in quoted else []
        return list(dict.fromkeys(map(field_name, names)))

    def _about(self, keys: Map, places: list[Place]) -> list[int]:
        """The messages on its own lines. What lies inside has had its turn, since it may share a line."""
        for key, value in keys.items():
            if key != "draw":
                places += [key_place(keys, key), value.place]
                places += [each.place for each in value.values()] if isinstance(value, Map) else []
        return [number for place in places for number in self._messages.pop((place.file, place.line), ())]


def spots(traces: Sequence[Trace], room: Box, publish: Publish) -> list[Json]:
    """From the bottom up."""
    return list(islice(_spots(traces, [], IDENTITY, room, "", publish), _MOST_SPOTS))


def _spots(
    traces: Sequence[Trace], path: list[str], outer: Transform, room: Box, stack: str, publish: Publish
) -> Iterator[Json]:
    for element, repeats in groupby(traces, key=lambda trace: trace.element):
        alike = list(repeats)
        whole = box_around(trace.box for trace in alike)
        for trace in alike:
            keys, box = trace.keys, whole if element.repeat else trace.box
            turn = keys.get("turn", 0)
            is_solid = trace.element.sort not in ("", "pattern", "shape", "path", "grid") or bool(keys.get("fill"))
            yield {
                "path": [*path, element.name],
                "box": box,
                "outer": outer,
                "turn": turn if turn % 90 and len(alike) == 1 else 0,
                "room": (trace.room or room).size,
                "ink": outer.box(trace.node.bounds if trace.node and "text" in keys else trace.box),
                "isSolid": is_solid,
                "sort": element.sort,
                "stack": {"across": 0, "rows": 0, "down": 1, "columns": 1}.get(stack),
                "colours": {key: value for key, value in keys.items() if isinstance(value, str) and value[:1] == "#"},
                "ghost": publish(trace.node, box)
                if trace.node and min(box.size) > 0 and not turn and len(alike) == 1
                else None,
            }
            inner = trace.transform.then(outer)
            yield from _spots(trace.inside, [*path, element.name], inner, trace.box, keys.get("stack", ""), publish)
