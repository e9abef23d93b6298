import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli import options, playing
from generator.cli.messages import plain
from generator.cli.progress import progress_bar
from generator.cli.run import running
from generator.diagnostics import counted

if TYPE_CHECKING:
    from generator.play.findings import Finding, Findings

MOST_GAMES = 1_000_000
MOST_JOBS = 61  # All that Windows allows.


@click.command("simulate")
@options.game
@playing.players
@click.option(
    "--games", type=click.IntRange(1, MOST_GAMES), default=1000, metavar="N", help="How many to play. [default: 1000]"
)
@playing.seed
@playing.bots
@click.option("--vs", "tweak", multiple=True, metavar="KEY=VALUE", help="Play this tweak too, and compare the two.")
@click.option("--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N", help="How many cores to use. [default: all]")
@options.settings
@options.output
@options.as_json
def command(
    game: str | None,
    players: int | None,
    games: int,
    seed: int,
    bots: tuple[str, ...],
    tweak: tuple[str, ...],
    jobs: int | None,
    settings: tuple[str, ...],
    output: Path,
    as_json: bool,
) -> None:
    """Have bots play many games, and report on the balance."""
    from generator.commands.simulate import simulate, write_balance
    from generator.pipeline.playing import load_playable, match_for

    with running() as run:
        folder = run.one_game(game)
        wanted = [settings, settings + tweak] if tweak else [settings]
        versions = [loaded for each in wanted if (loaded := load_playable(folder, each, run.report))]
        if len(versions) < len(wanted):
            return
        match = match_for(versions[0], players, bots, seed)
        match_for(versions[-1], match.players, match.bots, seed)
        with progress_bar(folder.name) as progress:
            findings = simulate(versions, match, games, settings=settings, tweak=tweak, jobs=jobs, progress=progress)
        run.results += [json.dumps(findings.as_json(), indent=2)] if as_json else map(plain, _table(findings))
        # The figures are shown even if the page then can't be written.
        page = write_balance(findings, output / folder.name)
        if not as_json:
            run.results += ["", f"Charts: {page}"]


def _cells(row: "Finding") -> list[str]:
    figures = [f"{row.figure(each.mean)} ({row.interval(each)})" if each else "none" for each in row.estimates]
    return [f"  {row.metric.title}", *figures, *([row.verdict] if len(figures) > 1 else [])]


def _table(findings: "Findings") -> Iterator[str]:
    match = findings.match
    yield f"{findings.title}: {counted(findings.games, 'game')} for {counted(match.players, 'player')}."
    yield f"Seed {match.seed}. Bots: {', '.join(match.bots)}. In brackets is each figure's 95% interval."
    if findings.tweak:
        yield f"Tweak: {', '.join(findings.tweak)}"
    heads = ["Original", "Tweak", "Difference"] if findings.tweak else [""]
    groups = [[[title, *heads], *map(_cells, rows)] for title, rows in findings.groups.items()]
    widths = [max(map(len, column)) for column in zip(*(row for group in groups for row in group), strict=True)]
    for group in groups:
        yield ""
        for row in group:
            yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
