"""The keys of a set that suit only some kinds of part."""

from generator.base.diagnostics import Report, Unusable
from generator.content.game import ItemSet
from generator.content.schema import KEYS_OF_ONE_KIND

RUN_ON = ("card", "sheet")


def check_keys(item_set: ItemSet, report: Report) -> None:
    """Raises a Problem where the set can't be drawn at all."""
    spec = item_set.spec
    for key, kind in KEYS_OF_ONE_KIND.items():
        if key in item_set.tree and spec.kind != kind:
            message, hint = f"Only a {kind} has '{key}'.", f"Add kind: {kind}, or remove it."
            report.problem(Unusable("unknown-key", item_set.place(key), message, hint))
    if spec.kind == "board" and (spec.back or "back" in item_set.field_names):
        raise Unusable(
            "unknown-key", item_set.place("back"), "A board has no back.", "Make the other side a second board."
        )
    with report.catching():
        _check_flow_keys(item_set)


def _check_flow_keys(item_set: ItemSet) -> None:
    spec, place = item_set.spec, item_set.place
    if spec.overflow != "error" and spec.kind not in RUN_ON:
        raise Unusable("unknown-key", place("overflow"), "Only cards and sheets have 'overflow'.", "Remove it.")
    if spec.one_type_size and spec.kind == "box":
        raise Unusable("unknown-key", place("one_type_size"), "A box doesn't have 'one_type_size'.", "Remove it.")
    if spec.overflow == "back" and spec.secret:
        message = "These backs are secret, so text can't continue on them."
        raise Unusable("bad-value", place("overflow"), message, "Write overflow: card, or remove `secret`.")
