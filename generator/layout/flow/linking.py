"""The checks that the keys of flow need once a whole layout has been read."""

from generator.base.diagnostics import Report, choices
from generator.layout.elements import Element
from generator.layout.flow.entries import SIZES
from generator.layout.measures import AUTO

_LIMITS = {f"{end}_{size}" for end in ("min", "max") for size in SIZES}


def link(element: Element, report: Report, holders: tuple[Element, ...] = ()) -> None:
    """Marks what each `around` names, and refuses keys that would do nothing where they stand."""
    given = element.fixed.keys() | element.quoted.keys()
    for key in sorted({"around", "continues"} & element.quoted.keys()):
        message = f"`{key}` can't quote a value."
        report.error("bad-value", element.quoted[key].place, message, "Use two elements, each with a `when`.")
    for key in sorted({"pack", "line_up"} & given) if "stack" not in given else ():
        message = f"'{key}' would do nothing to '{element.name}'."
        report.error("unknown-key", element.place, message, "It is for a stack. Add `stack: down` or `stack: across`.")
    for size in SIZES:
        is_fixed = size in element.fixed and element.fixed[size] is not AUTO
        is_free = size not in given and not (holders and "stack" in {*holders[-1].fixed, *holders[-1].quoted})
        for key in sorted({f"min_{size}", f"max_{size}"} & given) if is_fixed or is_free else ():
            message = f"'{key}' would do nothing to '{element.name}'."
            report.error("unknown-key", element.place, message, f"Give its box `{size}: auto`.")
    if element.fixed.get("continues") and any(each.repeat or each.sort == "grid" for each in (*holders, element)):
        message = f"'{element.name}' is repeated, so it can't continue."
        report.error("bad-value", element.place, message, "Join the repeats into one text, with `join` or `for`.")
    line = (*holders, element)
    beside = {
        child.name: child
        for holder in holders
        if holder.sort != "grid" and "stack" not in {*holder.fixed, *holder.quoted}
        for child in holder.children
        if child not in line
    }
    for name in element.fixed.get("around", ()):
        if name in beside:
            beside[name].is_obstacle = True
            next(holder for holder in holders if beside[name] in holder.children).measures_children = True
        else:
            message = f"There is no element '{name}' that '{element.name}' could run round."
            hint = f"{choices(name, beside)} It must lie beside the text or beside what holds it, and not in a stack."
            report.error("unknown-name", element.place, message, hint)
    for child in element.children:
        link(child, report, line)
    _sum_up(element)


def _sum_up(element: Element) -> None:
    """So that a layout with none of these keys is drawn without a look inside."""
    children = element.children
    element.holds_type = element.sort in ("text", "table") or any(child.holds_type for child in children)
    element.holds_around = "around" in element.fixed or any(child.holds_around for child in children)
    element.holds_continuing = bool(element.fixed.get("continues")) or any(child.holds_continuing for child in children)
    for child in children:
        element.measures_children |= not _LIMITS.isdisjoint({*child.fixed, *child.quoted})
        for size in SIZES:
            quote = child.quoted.get(size)
            if child.fixed.get(size) is AUTO:
                element.measures_children = True
            elif quote and not child.repeat:
                element.quoted_sizes += (quote,)
