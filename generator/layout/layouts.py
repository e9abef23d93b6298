"""Finding a layout by name, with its parents merged in."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache, reduce
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Place, Problem, Report, choices, located
from generator.base.files.folder import Folder, read_text, shown
from generator.base.language.phrasebook import spoken
from generator.base.records import record
from generator.base.resources import TEMPLATES
from generator.content.names import field_name, tidy_name
from generator.content.quoting.both_wordings import quoting
from generator.content.quoting.templates import Input, Template, input_of
from generator.content.quoting.values import is_template
from generator.content.read.yaml_file import parsed_map
from generator.content.translation.phrases import with_phrases
from generator.content.tree import Map, Scalar, Tree, key_place
from generator.layout.elements import Element, Quote, compile_elements, need_map, need_text, respelt
from generator.layout.extending import overlaid
from generator.layout.flow.linking import link
from generator.layout.idle_keys import note_idle_keys
from generator.layout.key_readers import OneOf
from generator.layout.keys import INHERITED, LAYOUT_KEYS
from generator.layout.memo import Reader, reader
from generator.layout.paint.compound import parts_of

BUILT_IN = TEMPLATES / "layouts"


def is_built_in(place: Place) -> bool:
    return Path(place.file).parent == Path(shown(BUILT_IN))


@record
class Defaults:
    written: dict[str, Tree]
    quoted: dict[str, Template]
    """Those that are worked out for each item, in order."""

    @cached_property
    def steps(self) -> list[tuple[str, Template, Reader, list[Input], Input]]:
        """Each that is quoted, with the inputs that read its name before it has its value, and the one that it is."""
        steps, so_far = [], set[Input]()
        for name, quote in self.quoted.items():
            so_far.update(quote.inputs)
            early = [each for each in so_far if name in (each.name, tidy_name(each.name), field_name(each.name))]
            steps.append((name, quote, reader(quote.inputs), early, input_of(name, "value")))
        return steps


@record
class Layout:
    name: str
    background: Mapping[str, Quote]
    """Its colour as `fill`, or the parts of its gradient."""
    defaults: Defaults
    root: Element
    overflow: str = "error"
    """For a set that doesn't give its own."""
    has_errors: bool = False
    """It lacks what was at fault, and is drawn only to find the faults of the items."""

    @cached_property
    def refines_low_ink(self) -> bool:
        return any(element.fixed.get("ink") == "low" for element in self.root.walk())

    @cached_property
    def read_all(self) -> Reader:
        return reader({*self.root.inputs, *(each for quote in self.background.values() for each in quote.inputs)})

    @cached_property
    def background_names(self) -> frozenset[str]:
        return frozenset(name for quote in self.background.values() for name in quote.template.names)

    def reads(self) -> Iterator[tuple[Template, Place]]:
        yield from ((quote.template, quote.place) for quote in self.background.values())
        yield from ((quote, self.defaults.written[name].place) for name, quote in self.defaults.quoted.items())
        for element in self.root.walk():
            yield from element.reads()


class _Source(NamedTuple):
    text: str
    file: str


class Layouts:
    """A game's layouts/ comes before the built-in ones."""

    def __init__(self, folder: Folder, report: Report) -> None:
        self._folder, self._report = folder, report
        self._paths: dict[tuple[str, str], Path] = {}
        self._files: dict[Path, list[Path]] = {}
        self.loaded: dict[Path, Layout | None] = {}

    def get(self, name: str, kind: str) -> Layout | None:
        """Its errors are reported, and None is one that can't be read at all."""
        path = self._path(name, kind)
        if path not in self.loaded:
            own, layout = Report(), None
            with own.catching():
                sources = self._sources(self._files.setdefault(path, [path]), own)
                if spoken().source:  # Its words are looked up afresh, which is what counts them as used.
                    layout = _compile(name, with_phrases(_merged(sources), spoken()), own)
                else:
                    layout, remarks = _compiled(name, sources)
                    own.extend(remarks)
            for diagnostic in own:
                # Ours are sound by themselves, so the fault lies in what extends them.
                is_ours = diagnostic.file and is_built_in(Place(diagnostic.file))
                self._report.add(
                    replace(diagnostic, file=shown(path), line=None, column=None, end=None) if is_ours else diagnostic
                )
            self.loaded[path] = replace(layout, has_errors=True) if layout and own.has_errors else layout
        return self.loaded[path]

    def files(self, name: str, kind: str) -> list[Path]:
        """Those that `get` read for it."""
        return self._files[self._path(name, kind)]

    def written(self, name: str, kind: str) -> tuple[list[Path], Map]:
        """Its file and then each that it extends; and what they say together."""
        files = [self._path(name, kind)]
        return files, _merged(self._sources(files, Report()))

    def _path(self, name: str, kind: str) -> Path:
        """A built-in layout may have a variant for the kind of part."""
        if (name, kind) not in self._paths:
            path = self._find(name)
            variant = BUILT_IN / f"{path.stem}-{kind}.yaml"
            self._paths[name, kind] = variant if path.parent == BUILT_IN and variant.is_file() else path
        return self._paths[name, kind]

    def _find(self, name: str, besides: Path | None = None) -> Path:
        stem = re.sub(r"^layouts[/\\]|\.ya?ml$", "", name.strip(), flags=re.IGNORECASE)
        for suffix in (".yaml", ".yml"):
            if (path := self._folder.find(f"layouts/{stem}{suffix}")) and path != besides:
                return path
        built_in = sorted(path.stem for path in BUILT_IN.glob("*.yaml"))
        if stem.lower() in built_in:
            return BUILT_IN / f"{stem.lower()}.yaml"
        files = self._folder.names("layouts")
        own = [file.rpartition(".")[0] for file in files if file.lower().endswith((".yaml", ".yml"))]
        hint = f"{choices(stem, [*own, *built_in])} Your own go in the game's layouts folder."
        if misnamed := [file for file in files if file.lower().startswith(f"{stem.lower()}.")]:
            hint = f"Rename layouts/{misnamed[0]} to {stem}.yaml."
        raise Problem("unknown-layout", None, f"There is no layout '{name}'.", hint)

    def _sources(self, files: list[Path], report: Report) -> tuple[_Source, ...]:
        """The last of these and then its parents, which are added to them."""
        path = files[-1]
        source = _Source(read_text(path, report), shown(path))
        tree, remarks = parsed_map(*source)
        report.extend(remarks)
        if "extends" not in tree:
            return (source,)
        name = need_text(tree["extends"], "extends")
        with located(name.place):
            # A game's own `basic` may extend the built-in one.
            parent = self._find(name, besides=path if (BUILT_IN / f"{path.stem.lower()}.yaml").is_file() else None)
            if parent in files or len(files) - 1 > limits.NESTING:
                raise Problem("layout-cycle", None, f"'{name}' ends up extending itself.", "Remove one `extends`.")
        files.append(parent)
        return source, *self._sources(files, report)


def _merged(sources: tuple[_Source, ...]) -> Map:
    return reduce(overlaid, [parsed_map(*source)[0] for source in reversed(sources)])


@lru_cache(maxsize=64)
def _compiled(name: str, sources: tuple[_Source, ...]) -> tuple[Layout | None, Report]:
    """Most saves change no layout."""
    layout, remarks = None, Report()
    with remarks.catching():
        layout = _compile(name, _merged(sources), remarks)
    return layout, remarks


def _compile(name: str, tree: Map, report: Report) -> Layout:
    style = respelt(need_map(tree["style"], "style", "style: {font: title}")) if "style" in tree else Map()
    for keys, known in ((tree, LAYOUT_KEYS), (style, INHERITED)):
        for key in [key for key in keys if key not in known]:
            report.error("unknown-key", key_place(keys, key), f"'{key}' is not a key here.", choices(key, known))
    background = {}
    if "background" in tree:
        with report.catching(tree["background"].place):
            parts = parts_of("fill", tree["background"], "background")
            background = {part: Quote(quoting(text), key, text.place) for part, key, text in parts}
    written = need_map(tree["defaults"], "defaults", "defaults: {colour: red}") if "defaults" in tree else Map()
    # Under the names that items' fields get, so that the column Color replaces the default for color.
    defaults = {field_name(key): value for key, value in written.items()}
    if "copies" in defaults:
        message = "copies, count, quantity and qty all mean an item's number of copies, which needs no default."
        report.error("bad-name", defaults["copies"].place, message, "Remove this, or give it another name.")
    quoted = {}
    for key, value in defaults.items():
        if isinstance(value, Scalar) and is_template(value):
            with report.catching(value.place):
                quoted[str(key)] = quoting(value)
    children = compile_elements(tree.get("draw"), {key: style[key] for key in INHERITED if key in style}, report)
    inputs = tuple({each for child in children for each in child.inputs})
    root = Element(name, tree.place, children=children, inputs=inputs)
    link(root, report)
    if not is_built_in(tree.place):
        note_idle_keys(tree, report)
    overflow = "error"
    if "overflow" in tree:
        with report.catching(tree["overflow"].place):
            overflow = OneOf("error", "card")(need_text(tree["overflow"], "overflow"))
    return Layout(name, background, Defaults(dict(defaults), quoted), root, overflow)
