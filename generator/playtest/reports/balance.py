"""`balance.html`: what a simulation found, in one file that needs no network and no JavaScript."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from generator.base.diagnostics import counted
from generator.graphics.render.html import render, style_sheet
from generator.playtest.findings import Findings
from generator.playtest.people.beside_bots import Shown, bots_figures
from generator.playtest.played_cards import PlayedCard
from generator.playtest.reports import balance_words
from generator.playtest.reports.balance_charts import SHADES, heat_cells, heat_rates, heat_step, histogram
from generator.playtest.reports.sweep_charts import sweep_charts
from generator.playtest.statistics import Estimate


class Pictures(NamedTuple):
    """Markup for each card by its id, and what they share."""

    by_id: Mapping[str, str] = {}
    definitions: str = ""


class _CardRow(NamedTuple):
    card: PlayedCard
    way: str
    gain: Estimate | None


def balance_html(findings: Findings, pictures: Pictures | None = None, people: Shown | None = None) -> str:
    sweep = findings.sweep
    return render(
        "reports/balance.html",
        style=style_sheet("reports/balance.css", findings.title),
        found=findings,
        pictures=pictures or Pictures(),
        people=people or {"versions": [], "unread": ""},
        bots_figures=bots_figures(findings) if people and people["versions"] else {},
        cards=_card_rows(findings) if len(findings.runs) == 1 else [],
        versions=findings.versions,
        compared=len(findings.runs) > 1,
        words=balance_words,
        sweep_charts=[chart for row in sweep.moved or sweep.figures for chart in sweep_charts(sweep, row)]
        if sweep
        else [],
        histograms=[histogram(row) for row in findings.metrics if not row.metric.share],
        heat_maps=list(_heat_maps(findings)),
        shades=SHADES,
        counted=counted,
    )


def _card_rows(findings: Findings) -> list[_CardRow]:
    """With the best first."""
    effects = findings.trials.by_kind() if findings.trials else {}
    tried = {kind: (words, effect.within()) for kind, (words, effect) in effects.items()}
    rows = [_CardRow(card, *tried.get(card.kind, ("", None))) for card in findings.runs[0].cards or ()]
    rows = [row for row in rows if row.gain or row.card.played.mean]
    return sorted(rows, key=lambda row: (row.gain is None, row.way, -row.gain.mean if row.gain else 0))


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
