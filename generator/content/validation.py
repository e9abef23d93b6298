"""A tree checked against our dataclass or an engine's pydantic model, with each fault worded plainly at its line."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar, cast, get_args

from pydantic_core import ErrorDetails, ValidationError

from generator.base.diagnostics import Report, listing
from generator.content.tree import FormattedNumber, Map, Seq, Tree, locate, mapping, plain, with_entry
from generator.content.typos import Misspelt
from generator.content.validators import validator_for

Model = TypeVar("Model")

_MUST_BE = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "text",
    "list": "a list, like [a, b]",
    "tuple": "a list, like [a, b]",
    "dict": "names and values, like {a: 1}",
    "model": "names and values, like {a: 1}",
    "dataclass": "names and values, like {a: 1}",
}
_BOUNDS = {
    "greater_than": "more than {gt}",
    "greater_than_equal": "{ge} or more",
    "less_than": "less than {lt}",
    "less_than_equal": "{le} or less",
    "too_short": "a list of at least {min_length}",
    "too_long": "a list of at most {max_length}",
    "literal_error": "{expected}",
    "enum": "{expected}",
}


def validate(model: type[Model], tree: Tree, report: Report) -> Model | None:
    """The typed value, or None with every fault reported."""
    if isinstance(tree, Map):
        tree.modelled |= set(keys_of_model(model))
    read = validator_for(cast(type, model)).validate_python if is_dataclass(model) else cast(Any, model).model_validate
    try:
        return cast(Model, read(tree))
    except ValidationError as failure:
        by_path: dict[tuple[str | int, ...], list[ErrorDetails]] = {}
        for error in failure.errors(include_url=False):
            by_path.setdefault(_written_path(tree, error), []).append(error)
        for key, value in tree.items() if isinstance(tree, Map) else ():
            if isinstance(tree, Map) and isinstance(value, FormattedNumber) and (key,) in by_path:
                return validate(model, with_entry(tree, key, plain(value)), report)  # It wanted the number.
        for path, errors in by_path.items():
            # A union reports each of its branches; the one that got deepest is the one that was meant.
            if not any(other != path and other[: len(path)] == path for other in by_path):
                _report(model, tree, path, errors, report)
        return None


def read_settings(model: type[Model], tree: Map, report: Report) -> Model | None:
    """Like `validate`, for only those keys of the tree that the model names."""
    keys = keys_of_model(model)
    return validate(model, mapping((pair for pair in tree.items() if pair[0] in keys), tree.place), report)


def _written_path(tree: Tree, error: ErrorDetails) -> tuple[str | int, ...]:
    """The error's path without the names that pydantic adds for a union's branches."""
    path: list[str | int] = []
    for step in error["loc"]:
        if isinstance(tree, Map) and str(step) in tree:
            tree = tree[str(step)]
        elif isinstance(tree, Seq) and isinstance(step, int) and step < len(tree):
            tree = tree[step]
        else:
            continue
        path.append(step)
    return (*path, error["loc"][-1]) if error["type"] == "missing" else tuple(path)


def _report(model: type, tree: Any, path: tuple[str | int, ...], errors: list[ErrorDetails], report: Report) -> None:
    error = errors[0]
    name = next((f"'{step}'" for step in reversed(path) if isinstance(step, str)), "This")
    place = locate(tree, *path)
    if error["type"] == "missing":
        report.error("missing-key", place, f"{name} is missing here.", f"Add {path[-1]}: and its value.")
    elif error["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        for step in path[:-1]:
            tree = tree[step if isinstance(tree, Seq) else str(step)]
        report.problem(Misspelt(tree, str(path[-1]), _keys_at(model, path[:-1]), f"{name} is not a key here."))
    elif error["type"] in ("value_error", "assertion_error"):
        report.error("bad-value", place, str(error.get("ctx", {}).get("error", error["msg"])))
    else:
        wanted = " or ".join(dict.fromkeys(_wanted(each) for each in errors))
        given = f", not '{error['input']}'" if isinstance(error["input"], str) else ""
        keys = _keys_at(model, path) if error["type"] in ("model_type", "dataclass_type") else []
        hint = f"Its names are: {listing(keys, most=25)}." if keys else f"Change it to {wanted}."
        report.error("bad-value", place, f"{name} must be {wanted}{given}.", hint)


def _wanted(error: ErrorDetails) -> str:
    if error["type"] in _BOUNDS:
        return _BOUNDS[error["type"]].format(**error.get("ctx", {}))
    return _MUST_BE.get(error["type"].partition("_")[0], f"valid ({error['msg'].lower()})")


def keys_of_model(model: Any) -> dict[str, Any]:
    """Each key as it is written, with its type. Empty for what is no model."""
    if is_dataclass(model):
        return {field.name: field.type for field in fields(model)}
    return {field.alias or name: field.annotation for name, field in getattr(model, "model_fields", {}).items()}


def _keys_at(model: type, path: tuple[str | int, ...]) -> list[str]:
    models = [model]
    for step in path:
        types = [annotation for each in models for key, annotation in keys_of_model(each).items() if key == step]
        models = [inner for annotation in types for inner in _models_in(annotation)] or models
    return list(dict.fromkeys(key for each in models for key in keys_of_model(each)))


def _models_in(annotation: Any) -> Iterator[type]:
    if not get_args(annotation) and (is_dataclass(annotation) or hasattr(annotation, "model_fields")):
        yield cast(type, annotation)
    for argument in get_args(annotation):
        yield from _models_in(argument)
