"""`schema`: JSON Schema, which gives an editor completion and hints. `check` has the last word on what is allowed."""

import ast
import inspect
import json
import textwrap
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic import create_model
from pydantic.json_schema import GenerateJsonSchema

from generator.base.diagnostics import COMMAND_LINE, Unusable, choices
from generator.content.schema import OWN_RULES, GameSpec
from generator.content.validation import keys_of_model
from generator.layout.key_readers import OneOf, read_names
from generator.layout.keys import BOX_KEYS, INHERITED, KEYS, LAYOUT_KEYS, STRUCTURE_KEYS, Key
from generator.layout.paint.compound import PARTS
from generator.play.engine.installed import engine_names, find_engine
from generator.play.engine.schema import Schema
from generator.play.rules.examples.reading import WrittenExample
from generator.play.rules.reading.keys import PlaySpec

Json = dict[str, Any]

# Every value is read as text, whatever an editor's YAML reader makes of it.
_TEXT: Json = {"type": ["string", "number", "boolean"]}
_QUOTE = r"\{[{%]"
_ITEM_FIELDS = {
    "name": "What it is called.",
    "id": "What --set, reprints and messages know it by. By default, its name.",
    "copies": "How many to print. By default, 1.",
    "front": "A layout for its front, in place of the set's.",
    "back": "A layout for its back, in place of the set's, or none.",
    "min_players": "--players leaves it out for fewer than this.",
    "playtest": "With false it is printed, and the engine leaves it out.",
    "value": "A number or a short word, which the basic layout shows.",
    "icon": "A built-in icon or a file in art/, which the basic layout shows.",
    "image": "A picture in art/, which the basic layout shows.",
    "colour": "The colour of the basic layout.",
    "text": "Words, which may have **bold**, *italics* and :icons:.",
}


def schema_names() -> list[str]:
    """Of the files in a game's folder."""
    return list(dict.fromkeys(["game", "layout", "language", *engine_names()]))


def schema_file(name: str) -> bytes:
    if name not in schema_names():
        hint = choices(name, [*schema_names(), "printer"])
        raise Unusable("bad-option", COMMAND_LINE, f"There is no schema '{name}'.", hint)
    if name == "layout":
        return _as_file("layout", _layout())
    if name == "language":
        return _as_file("translation", _language())
    if name == "game":
        return _as_file("game", _game(None))
    return _as_file(f"game for the engine {name}", _game(find_engine(name).schema))


def printer_schema_file(options: Mapping[str, tuple[str, str]]) -> bytes:
    """`options` gives each print option's usage, like `full|low`, and its meaning."""
    keys: Json = {"format": {"const": 1, "description": "The version of this file format: 1."}}
    for name, (usage, meaning) in options.items():
        words = [word for word in usage.split("|") if word.islower()]
        value = (
            {"enum": words} if "|".join(words) == usage else {"type": ["string", "number", "array"], "examples": words}
        )
        keys |= dict.fromkeys([name, name.replace("-", "_")], value | {"description": meaning})
    return _as_file("printer.yaml", _only(keys))


def _language() -> Json:
    """Any other key is a list of the game's, or an engine's."""

    def group(meaning: str, each: Json | bool = True) -> Json:
        return {"type": ["object", "null"], "additionalProperties": each, "description": meaning}

    words = {"type": ["string", "number", "boolean", "null"]}
    of_a_set = {
        "title": words | {"description": "What the rulebook and the kit's front page call this set."},
        "items": group("Each item's id, with its fields translated.", group("Its fields, translated.")),
        "defaults": group("The set's defaults, translated."),
        **{key: group("Its lists, translated.") for key in ("combine", "for_each")},
        **{key: words | {"description": "A layout for this language alone."} for key in ("front", "back", "side")},
    }
    keys = {
        "title": words | {"description": "The game's name."},
        "values": group("The game's values, translated."),
        "sets": group("Each set, by its name.", _only(of_a_set)),
        "phrases": group("Whole texts, such as a layout's or our own, each with its translation.", words),
    }
    return {"type": "object", "properties": keys}


def _as_file(title: str, schema: Json) -> bytes:
    whole = {"$schema": "http://json-schema.org/draft-07/schema#", **schema, "title": f"A cheesepress {title}"}
    return (json.dumps(whole, indent=1, ensure_ascii=False) + "\n").encode()


def _only(keys: Json) -> Json:
    return {"type": "object", "properties": keys, "additionalProperties": False}


def _or_text(schema: Json, pattern: str = _QUOTE) -> Json:
    return {"anyOf": [schema, {"type": "string", "pattern": pattern}]}


@cache
def _field_docstrings(model: type) -> dict[str, str]:
    """pydantic can read these itself, but does so on import, which would slow every build."""
    found = {}
    for owner in reversed(model.__mro__):
        if (issubclass(owner, Schema) or is_dataclass(owner)) and owner.__module__ != __name__:
            (definition,) = ast.parse(textwrap.dedent(inspect.getsource(owner))).body
            for field, below in pairwise(ast.iter_child_nodes(definition)):
                match field, below:
                    case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(meaning))):
                        found[name] = inspect.cleandoc(meaning)
    return found


def _described(schema: Json, model: type) -> Json:
    aliases = {name: field.alias for name, field in getattr(model, "model_fields", {}).items()}
    for name, meaning in _field_docstrings(model).items():
        schema["properties"][aliases.get(name) or name]["description"] = meaning
    return schema


class _AsWritten(GenerateJsonSchema):
    """A quote may stand for any value, and no key is required, since it may be in another of the game's files."""

    def str_schema(self, schema: Any) -> Json:
        return dict(_TEXT)

    def int_schema(self, schema: Any) -> Json:
        return _or_text(super().int_schema(schema), rf"{_QUOTE}|^[+-]?[0-9]+$")

    def float_schema(self, schema: Any) -> Json:
        return _or_text(super().float_schema(schema), rf"{_QUOTE}|^[+-]?[0-9.]+$")

    def bool_schema(self, schema: Any) -> Json:
        return _or_text(super().bool_schema(schema), rf"{_QUOTE}|^([Yy]es|[Nn]o|[Tt]rue|[Ff]alse)$")

    def literal_schema(self, schema: Any) -> Json:
        return _or_text(super().literal_schema(schema))

    def model_schema(self, schema: Any) -> Json:
        return _described(super().model_schema(schema), schema["cls"])

    def dataclass_schema(self, schema: Any) -> Json:
        return _described(super().dataclass_schema(schema), schema["cls"])

    def field_is_required(self, field: Any, total: bool) -> bool:
        return False

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _game(engine_keys: type[Schema] | None) -> Json:
    theirs = keys_of_model(engine_keys)
    ours: Json = {field.name: (field.type, field) for field in fields(GameSpec) if field.name not in theirs}
    examples = list[WrittenExample] | list[Any], None  # Without `play`, it is any list.
    rules: Json = {} if engine_keys else {OWN_RULES: (PlaySpec | list[Any], None), "examples": examples}
    model = create_model("Game", __base__=engine_keys or Schema, **ours, **rules)
    schema = model.model_json_schema(schema_generator=_AsWritten, ref_template="#/definitions/{model}")
    for name in ours:
        schema["properties"][name]["description"] = _field_docstrings(GameSpec)[name]
    definitions = schema["definitions"] = schema.pop("$defs")
    item = {"type": "object", "properties": {name: {"description": text} for name, text in _ITEM_FIELDS.items()}}
    definitions["item"], reference = item, {"$ref": "#/definitions/item"}
    of_a_set = definitions["SetSpec"]["properties"]
    of_a_set["items"]["anyOf"] = [{"type": "array", "items": reference}, {"type": ["string", "null"]}]
    of_a_set["defaults"]["allOf"] = [reference]
    schema["properties"]["include"]["type"] = ["array", "string"]
    if rules:
        schema["properties"][OWN_RULES]["description"] = "The rules of the game, by which it is checked and played."
        schema["properties"]["examples"]["description"] = "Worked examples, which the rules play for the rulebook."
    if "PlaySpec" in definitions:
        counters = definitions["PlaySpec"]["properties"]["counters"]
        bare = {"type": ["string", "number", "boolean", "null"]}  # `pot:` and `pot: 5`.
        counters["additionalProperties"] = {"anyOf": [counters["additionalProperties"], bare]}
    return schema | {"additionalProperties": {"type": "array", "description": "A list for for_each to repeat over."}}


def _values(keys: Mapping[str, Key], names: Iterable[str]) -> Json:
    def value(key: Key) -> Json:
        if key.parse is read_names:
            return {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]}
        # Capitals and other spellings are read too, but only these are offered.
        return _or_text({"enum": list(key.parse.names)}) if isinstance(key.parse, OneOf) else _TEXT

    def whole(name: str) -> Json:
        return _with_parts(name, value(keys[name])) if keys is KEYS and name in PARTS else value(keys[name])

    return {name: whole(name) | {"description": keys[name].meaning} for name in names}


def _with_parts(name: str, word: Json) -> Json:
    parts = _values(PARTS[name], PARTS[name])
    if "stops" in parts:
        parts["stops"] |= {"type": ["array", "string"]}
    if "colour" in parts:
        parts["color"] = parts["colour"]
    four = [{"type": "array", "minItems": 4, "maxItems": 4}] * (name == "radius")
    return {"anyOf": [word, _only(parts), *four]}


def _layout() -> Json:
    draw = {"type": "object", "additionalProperties": {"$ref": "#/definitions/element"}}
    shapes = {
        "box": _only(_values(BOX_KEYS, BOX_KEYS)),
        "repeat": {"type": "object", "minProperties": 1, "maxProperties": 1},
        "draw": draw,
        "background": _with_parts("fill", _TEXT),
        "defaults": {"type": "object"},
        "style": _only(_values(KEYS, INHERITED)),
    }

    def described(meanings: Mapping[str, str]) -> Json:
        return {name: shapes.get(name, _TEXT) | {"description": meaning} for name, meaning in meanings.items()}

    element = _values(KEYS, KEYS) | described(STRUCTURE_KEYS)
    element["color"] = element["colour"]
    return _only(described(LAYOUT_KEYS)) | {"definitions": {"element": _only(element)}}
