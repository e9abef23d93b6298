"""A game's parts as a rulebook finds, lists and tabulates them."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from generator.base.diagnostics import Problem, choices, listing, located
from generator.content.game import Game, Item, ItemSet
from generator.content.items import former_ids
from generator.content.names import slug
from generator.content.quoting.bilingual import as_original, as_shown
from generator.content.quoting.steps import spend
from generator.content.quoting.values import printed
from generator.content.schema import DIE_FACES
from generator.rulebook.document import Gallery, Span, TableBlock, Tile, Words
from generator.rulebook.inventory import MOST_NAMED, headed_names, inventory
from generator.rulebook.pictures import THUMBNAIL, Miniatures
from generator.rulebook.spans import Wording

MOST_PICTURES_IN_A_TABLE = 200
_MOST_IN_A_PILE = 4
_NO_DETAILS = {"name", "colour", "image", "icon", "min_players"}
_BOLD = Span(bold=True)


def designs(item_set: ItemSet) -> list[Item]:
    """What is printed, with a repeated set taken once."""
    items = [item for item in item_set.items if item.copies]
    return [item for item in items if item.group == items[0].group]


class Catalogue:
    def __init__(self, game: Game, miniatures: Miniatures, wording: Wording, source: str) -> None:
        self._game, self._miniatures, self._wording = game, miniatures, wording
        self._headed = headed_names(source)

    def item_set(self, name: object) -> ItemSet:
        text = printed(name)
        for each in self._game.sets.values():
            if slug(each.name) == slug(text):
                return each
        raise Problem("unknown-set", None, f"There is no set '{text}'.", choices(text, self._game.sets))

    @cached_property
    def _by_name(self) -> dict[str, Item]:
        """The first of each wins: a whole id, a set, an id without its repeat, an item's own id, its name."""
        items = [(each.name, item) for each in self._game.sets.values() for item in each.items]
        items.sort(key=lambda each: not each[1].copies)
        names = [(item.id, item) for _, item in items] + items
        names += [(f"{name}/{item.key}", item) for name, item in items]
        names += [(item.key, item) for _, item in items] + [
            (wording(name), item)
            for wording in (as_original, as_shown)
            for _, item in items
            if isinstance(name := item.fields.get("name"), str)
        ]
        for set_name, each in self._game.sets.items():
            owned = {item.key: item for item in each.items if item.group == each.items[0].group}
            for old, key in former_ids(list(owned.values())).items():
                names += (old, owned[key]), (f"{set_name}/{old}", owned[key])
        return {name.lower(): item for name, item in reversed(names)}

    @cached_property
    def _by_view(self) -> dict[int, Item]:
        views = self._game.scope["sets"]
        sets = self._game.sets.items()
        return {id(view): item for name, each in sets for view, item in zip(views[name], each.items, strict=False)}

    def item(self, name: object) -> Item:
        """By its name, or as a loop over `sets` gave it."""
        if isinstance(name, Mapping) and id(name) in self._by_view:
            return self._by_view[id(name)]
        text = printed(as_original(name))
        if text.lower() in self._by_name:
            return self._miniatures.asked_for(self._by_name[text.lower()])
        item_set = self._game.sets.get(text.partition("/")[0])
        sets = [item_set] if item_set else self._game.sets.values()
        known = [f"{each.name}/{item.key}" for each in sets for item in designs(each)]
        raise Problem("unknown-part", None, f"There is no card or piece '{text}'.", choices(text, known))

    def named_designs(self, item_set: ItemSet) -> list[Item]:
        """A set that is asked for by name is shown even if none of it is printed."""
        first = (item for item in item_set.items if item.group == item_set.items[0].group)
        return designs(item_set) or [self._miniatures.asked_for(item) for item in first]

    def parts(self, sets: Sequence[ItemSet]) -> Gallery:
        tiles = []
        for each in sets:
            spend(len(each.items))
            items = designs(each)
            if picture := self._miniatures.pile(items[:_MOST_IN_A_PILE], each.title):
                total = self._miniatures.count(each.items)
                if each.spec.kind == "die":
                    total = total // DIE_FACES * each.spec.dice
                count = Span(f" × {total:,}".replace(" ", "\xa0") * (total > 1), bold=True)
                with located(each.place()):
                    caption = (*self._wording.marked_up(each.title, _BOLD), count, *self._contents(each, items))
                tiles.append(Tile(picture, caption))
        return Gallery(tuple(tiles), is_wide=True)

    def _contents(self, item_set: ItemSet, items: list[Item]) -> Words:
        repeats = len({item.group for item in item_set.items if item.copies})
        if len(items) == 1 or item_set.spec.kind == "die":
            return ()
        held = inventory(items, repeats, self._miniatures.faces, self._headed, self._game.language)
        return self._wording.marked_up("\n" + held)

    def gallery(self, items: Sequence[Item]) -> Gallery:
        tiles = []
        for item in items:
            for picture, name in self._miniatures.cards(item):
                caption = self._wording.marked_up(name + f"\xa0×\xa0{item.copies}" * (item.copies > 1))
                tiles.append(Tile(picture, caption))
        return Gallery(tuple(tiles), is_wide=len(tiles) > MOST_NAMED)

    def table(self, item_set: ItemSet, fields: Sequence[str]) -> TableBlock:
        """With no fields: each item's name and copies, and what else it prints. Its other fields may be private."""
        items, known = designs(item_set), sorted({"picture", "name", "id", "copies", *item_set.field_names})
        for field in fields:
            if field not in known:
                message = f"No item of '{item_set.name}' has the field '{field}'."
                raise Problem("unknown-name", None, message, choices(field, known))
        spend(len(items) * (len(fields) or 4))
        item_set.fields_read.update(fields)
        may_tell = {item: set(fields or self._miniatures.fields_shown(item)) for item in items}
        if not fields:
            shown = set[str]().union(*may_tell.values())
            fields = ["picture"] * (len(items) <= MOST_PICTURES_IN_A_TABLE) + ["name"] * ("name" in shown) + ["copies"]
            fields += [""] * bool(shown - _NO_DETAILS)
        titles = [self._heading(field) for field in fields]
        rows = []
        for item in items:
            with located(item.place()):
                rows.append(tuple(self._cell(item, field, may_tell[item]) for field in fields))
        aligns = tuple("centre" if field in ("picture", "copies") else "left" for field in fields)
        return TableBlock(tuple(map(self._wording.literal, titles)), tuple(rows), aligns, is_wide=len(fields) > 4)

    def _heading(self, field: str) -> str:
        say = self._game.say
        ours = {"picture": "", "": say("Details"), "name": say("Name"), "copies": say("Copies"), "text": say("Text")}
        return ours[field] if field in ours else self._game.language.heading(field.replace("_", " ").capitalize())

    def _cell(self, item: Item, field: str, may_tell: set[str]) -> Words:
        if field == "picture":
            picture = self._miniatures.part(item, room=THUMBNAIL)
            return (Span(picture=picture),) if picture else ()
        if field == "name":
            return self._wording.marked_up(item.name, _BOLD) if field in may_tell else ()
        if field:
            value = {"id": item.key, "copies": item.copies}.get(field, item.fields.get(field))
            return self._wording.marked_up(
                listing(map(printed, value), 99) if isinstance(value, list) else printed(value)
            )
        told = may_tell - _NO_DETAILS
        texts = {key: str(value) for key, value in item.fields.items() if key in told and isinstance(value, str)}
        facts = [f"{self._heading(key)}: {texts[key]}" for key in texts if key != "text"]
        return self._wording.marked_up("\n".join(filter(None, [" · ".join(facts), texts.get("text")])))
