"""The fields, names and ids that may be told of a kit's parts."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain

from generator.base import limits
from generator.content.game import Item, ItemSet
from generator.content.names import numbered, slug
from generator.content.quoting.bilingual import as_original
from generator.kit.composing import Composed
from generator.kit.on_show.quotes import flat, is_quoted, quotes_on, short
from generator.layout.face import Face
from generator.printing.pieces.flats import owner_name, plain_name
from generator.printing.pieces.parts import Component, Part
from generator.printing.pieces.shown_words import ShownWords

_NOT_WORDING = ("id", "copies")
_LONGEST_MARK = 30


class OnShow:
    """A field is printed if a text on the part quotes it, and all its words can be read there."""

    def __init__(self, composed: Composed, backs: str = "duplex") -> None:
        self.composed, self.markup = composed, composed.studio.setter.markup
        self.faces: dict[Item, list[Face]] = {}
        self._sets: dict[Item, ItemSet] = {}
        for part in composed.parts:
            is_left_off = backs == "none" and part.kind == "card" and not part.is_two_sided
            sides = [part.front, part.back] if part.back and not is_left_off else [part.front]
            self.faces.setdefault(part.item, []).extend(sides)
            self._sets[part.item] = part.item_set
        self._wordings: dict[Item, ShownWords] = {}

    def wording(self, item: Item) -> ShownWords:
        if item not in self._wordings:
            self._wordings[item] = ShownWords.on(self.faces[item], self.markup)
        return self._wordings[item]

    def fields(self, item: Item) -> dict[str, str]:
        quotes, wording = quotes_on(self.faces[item]), self.wording(item)
        return {
            short(key): short(value)
            for key, value in flat(item.fields)
            if is_quoted(key, quotes) and key not in _NOT_WORDING and value != "" and wording.has(value)
        }

    def fields_of(self, components: Sequence[Component]) -> Iterator[dict[str, str] | None]:
        """For each in turn, until the record's allowance is spent."""
        room = limits.RECORDED_CHARACTERS
        for component in components:
            fields = self._fields_on(component) if room > 0 else {}
            room -= sum(map(len, fields)) + sum(map(len, fields.values()))
            yield fields if room > 0 else None

    def _fields_on(self, component: Component) -> dict[str, str]:
        if not component.is_whole_die:
            return self.fields(component.part.item)
        faces = enumerate(component.faces, 1)
        return {f"{number}.{key}": value for number, face in faces for key, value in self.fields(face.item).items()}

    def has_name(self, item: Item) -> bool:
        """A finished picture's words can't be read, so its name stands for them. A board's is on its tiles' tabs."""
        if "name" not in item.fields:
            return False
        is_on_tabs = self._sets[item].spec.kind == "board" and len(self._sets[item].items) > 1
        return is_on_tabs or self.faces[item][0].layout is None or self.wording(item).has(item.name)

    def item_name(self, part: Part) -> str:
        """One that isn't printed gives way to something short that is, or else to the item's number."""
        item = part.item
        if self.has_name(item) or ("name" not in item.fields and self._shows_key(item)):
            return part.name
        marks = (value for value in self.fields(item).values() if len(value) <= _LONGEST_MARK)
        return next(marks, f"#{item.number}") + part.ordinal

    def owner(self, part: Part) -> str:
        """Under `for_each`."""
        group = self.group(part)
        return owner_name(part.item) if group == part.item.group else group

    def group(self, part: Part) -> str:
        return part.item.group and self._groups[part.item_set, part.item.group]

    def part_name(self, part: Part) -> str:
        is_named = self.has_name(part.item) or part.item.count > 1
        return plain_name(part, self.item_name(part) if is_named else "", self.owner(part))

    def name(self, component: Component) -> str:
        if component.is_whole_die:
            return plain_name(component.part, "", self.owner(component.part))
        part = component.part
        if not part.item.group and self.has_name(part.item):
            return component.name
        return component.name.replace(plain_name(part), self.part_name(part))

    def id(self, written: str, part: Part) -> str:
        """For the id of this part, or of one of its components."""
        item = part.item
        if part.kind == "die" and not part.item_set.spec.stickers and written != part.id:
            return "/".join(filter(None, (part.item_set.name, self.group(part), "die")))
        steps = filter(None, (part.item_set.name, self.group(part), self._keys[item]))
        return "/".join(steps) + written.removeprefix(item.id) if self._starts(written, part) else written

    @staticmethod
    def _starts(written: str, part: Part) -> bool:
        """The tiles of a set's only board are named after the set."""
        return written == part.id or part.kind != "board" or len(part.item_set.items) > 1

    @cached_property
    def _keys(self) -> dict[Item, str]:
        keys = {item: item.key for item in self.faces if self._shows_key(item)}
        taken = {item.id for item in keys}
        for item in (item for item in self.faces if item not in keys):
            stem, prefix = slug(item.name) if self.has_name(item) else "", item.id.removesuffix(item.key)
            keys[item] = next(key for key in numbered(stem or str(item.number)) if prefix + key not in taken)
            taken.add(prefix + keys[item])
        return keys

    def _shows_key(self, item: Item) -> bool:
        from_name = re.escape(slug(as_original(item.fields["name"]))) if self.has_name(item) else None
        if item.key == str(item.number) or (from_name and re.fullmatch(rf"{from_name}(-\d+)?", item.key)):
            return True
        return self.wording(item).has(item.key)

    @cached_property
    def _groups(self) -> dict[tuple[ItemSet, str], str]:
        """An owner's name may be printed on another part, such as its standee."""
        owners: dict[ItemSet, dict[str, Item]] = {}
        for item, item_set in self._sets.items():
            if item.group:
                owners.setdefault(item_set, {})[item.group] = item
        anywhere = ShownWords.on(chain(*self.faces.values()) if owners else (), self.markup)
        return {
            (item_set, group): group if anywhere.has(owner_name(item)) else str(number)
            for item_set, groups in owners.items()
            for number, (group, item) in enumerate(groups.items(), 1)
        }
