"""A kit for a cutting machine: its sheets, their outlines, and a front page that says which go together."""

from dataclasses import replace
from typing import Any

from generator.base.diagnostics import Report
from generator.kit.composing import Composed, Progress
from generator.kit.export.cut_files import as_dxf, as_svg
from generator.kit.front_page.files import add_front_page
from generator.kit.manifest import component_entries, placement_entries
from generator.kit.on_show.values import game_values
from generator.kit.sheet_files import Kit, add_manifest, add_sheets, lay_out_whole
from generator.printing.sheets.cut_plans import cut_plans
from generator.printing.sheets.options import PrintOptions


def make_cutting_kit(
    composed: Composed, options: PrintOptions, corner_radius: float, report: Report, progress: Progress
) -> Kit | None:
    """None after errors."""
    kit = lay_out_whole(composed, replace(options, has_cut_files=True), report)
    plans = list(cut_plans(kit.documents, corner_radius))
    if not plans and not report.has_errors:
        hint = "Try larger paper, --marks none, or --backs duplex."
        report.error("nothing-to-print", composed.game.place("sets"), "There is nothing that a machine can cut.", hint)
    if report.has_errors:
        return None
    add_sheets(kit, progress)
    cuts = []
    for plan in plans:
        svg, dxf = f"{plan.name}.svg", f"{plan.name}.dxf"
        kit.files |= {svg: as_svg(plan, options.paper), dxf: as_dxf(plan, options.paper)}
        box = [round(mm, 3) for mm in plan.bounds]
        cuts.append({"file": plan.file, "pages": plan.pages, "svg": svg, "dxf": dxf, "box_mm": box})
    add_front_page(kit, plans=plans)
    add_manifest(
        kit,
        game_values(kit.on_show, None),
        export="cut",
        cuts=cuts,
        corner_radius_mm=corner_radius,
        **_with_told_ids(kit),
    )
    return kit


def _with_told_ids(kit: Kit) -> dict[str, list[dict[str, Any]]]:
    """As in any export, an id is made only of what is printed."""
    ids = {each.id: kit.on_show.id(each.id, each.part) for each, _ in kit.wanted}
    lists = {
        "components": component_entries(kit.wanted, kit.options, kit.on_show),
        "placements": placement_entries(kit.documents, kit.options),
    }
    return {key: [entry | {"id": ids[entry["id"]]} for entry in entries] for key, entries in lists.items()}
