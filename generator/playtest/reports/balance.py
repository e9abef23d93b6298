"""`balance.html`: what a simulation found, in one file that needs no network and no JavaScript."""

from collections.abc import Iterator
from typing import Any

from generator.base.diagnostics import counted
from generator.graphics.render.html import render, style_sheet
from generator.playtest.findings import Findings
from generator.playtest.reports import balance_words
from generator.playtest.reports.balance_charts import SHADES, heat_cells, heat_rates, heat_step, histogram
from generator.playtest.reports.sweep_charts import sweep_charts


def balance_html(findings: Findings) -> str:
    sweep = findings.sweep
    return render(
        "reports/balance.html",
        style=style_sheet("reports/balance.css", findings.title),
        found=findings,
        versions=findings.versions,
        compared=len(findings.runs) > 1,
        words=balance_words,
        sweep_charts=[chart for row in sweep.moved or sweep.figures for chart in sweep_charts(sweep, row)]
        if sweep
        else [],
        changed=[
            (group, row)
            for group, rows in findings.groups.items()
            for row in rows
            if row.difference and row.difference.real
        ],
        histograms=[histogram(row) for row in findings.metrics if not row.metric.share],
        heat_maps=list(_heat_maps(findings)),
        shades=SHADES,
        counted=counted,
    )


def _heat_maps(findings: Findings) -> Iterator[dict[str, Any]]:
    """Each map beside its tweak's, on one scale."""
    for grids in zip(*(run.heat_maps for run in findings.runs), strict=False):
        rates = [
            heat_rates(grid, run.summary.spots.get(grid.name, {}), findings.games)
            for grid, run in zip(grids, findings.runs, strict=True)
        ]
        step = heat_step([rate for each in rates for rate in each.values()])
        drawn = [(grid, heat_cells(grid, each, step)) for grid, each in zip(grids, rates, strict=True)]
        yield {"title": grids[0].title, "key": grids[0].key, "step": step, "grids": drawn}
