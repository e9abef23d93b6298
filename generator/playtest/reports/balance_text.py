"""What a simulation found, for the terminal."""

from collections.abc import Iterator
from itertools import count
from textwrap import wrap

from generator.playtest.figures import Finding
from generator.playtest.findings import Findings
from generator.playtest.habits import Habit
from generator.playtest.reports import balance_words as words
from generator.playtest.reports.terminal import aligned, text_bar
from generator.playtest.skill import Skill
from generator.playtest.statistics import Estimate
from generator.playtest.sweep import Sweep

WIDTH, MOST_DIFFERENCES = 100, 12


def balance_lines(found: Findings) -> Iterator[str]:
    match = found.match
    yield f"{found.title}: {words.what_was_played(found)}."
    yield f"Seed {match.seed}. Bots: {', '.join(match.bots)}. In brackets is each figure's 95% interval."
    if found.against:
        yield from _differences(found)
    elif found.tweak:
        yield f"Tweak: {', '.join(map(str, found.tweak))}"
    yield from _headlines(found)
    if found.sweep:
        yield from _sweep(found.sweep)
        return
    groups = found.groups
    if match.trial:
        yield f"Test: {match.trial}."
        groups = {"The tested player": found.tested(match.trial), **groups}
    heads = [*found.versions, "Difference"] if len(found.runs) > 1 else [""]
    yield from aligned(*([[title, *heads], *map(_cells, rows)] for title, rows in groups.items()))
    for paragraph in filter(None, (words.two_experts(found), words.shared_wins(found))):
        yield from ("", *wrap(paragraph, WIDTH))
    if match.trial:
        yield from ("", *wrap(words.trial_verdict(found), WIDTH))
    elif found.habits():
        yield from _choices(found)
    if found.skill:
        yield from _skill(found.skill)


def _differences(found: Findings) -> Iterator[str]:
    yield f"What differs in {found.against}:" if found.tweak else f"Nothing differs in {found.against}."
    yield from (f"  {each}" for each in found.tweak[:MOST_DIFFERENCES])
    if len(found.tweak) > MOST_DIFFERENCES:
        yield f"  and {len(found.tweak) - MOST_DIFFERENCES:,} more, which balance.html lists"


def _headlines(found: Findings) -> Iterator[str]:
    yield from ("", "What matters") if found.headlines else ()
    problems = count(1)
    for each in found.headlines:
        mark = f"{next(problems)}." if each.level == "problem" else "!" if each.level == "caution" else "-"
        yield from wrap(each.says, WIDTH, initial_indent=f"  {mark:<3}", subsequent_indent=" " * 5)
        yield from wrap(each.evidence, WIDTH, initial_indent=" " * 7, subsequent_indent=" " * 7)


def _cells(row: Finding) -> list[str]:
    return [row.metric.title, *map(row.stated, row.estimates), *([row.verdict] if len(row.estimates) > 1 else [])]


def _share(found: Estimate | None) -> str:
    return f"{found.mean:.1%} ({found.low:.1%} to {found.high:.1%})" if found else ""


def _habit(row: Habit) -> list[str]:
    after = [_share(row.wins), _share(row.used)] if row.taken.mean else ["never taken", ""]
    return [row.option, _share(row.taken), *after]


def _choices(found: Findings) -> Iterator[str]:
    tables = []
    for run, version in enumerate(found.versions):
        for group in found.habits(run):
            title = group.choice.title + f", {version.lower()}" * bool(found.tweak)
            heads = [
                "Players who take it",
                f"Takers who win (par {group.par:.0%})",
                "Takers who use it" * group.is_usable,
            ]
            tables.append([[title, *heads], *map(_habit, group.rows)])
    yield from aligned(*tables)
    yield from ("", *wrap(words.NOT_CAUSES, WIDTH))
    yield from (f"  {command}" for group in found.habits() for command in words.trial_commands(found, group))


def _skill(skill: Skill) -> Iterator[str]:
    if len(skill.tables) > 1:
        yield from ("", *wrap(f"Do the figures depend on who plays? {words.dependence(skill)}", WIDTH))
        yield from (f"  {row.metric.title}: {skill.spread(row)}" for row in skill.dependent)
    if skill.duels:
        yield from ("", f"How much does skill matter? One {skill.lead} played {skill.games} games at each table.")
        rows = [[duel.rival, *map(_share, duel.wins.estimates), duel.verdict] for duel in skill.duels]
        yield from list(aligned([["Its rivals", "It wins", "Each rival wins", "It is"], *rows]))[1:]


def _sweep(sweep: Sweep) -> Iterator[str]:
    def table(row: Finding) -> Iterator[list[str]]:
        top = max(abs(found.mean) for found in row.estimates if found) or 1
        yield [f"{row.metric.title} ({row.metric.name})", "", ""]
        for run in sweep.order:
            found = row.estimates[run]
            yield [", ".join(sweep.settings(run)), row.stated(found), text_bar(found.mean / top if found else 0)]

    yield from aligned(*(list(table(row)) for row in sweep.moved or sweep.figures))
    for paragraph in (words.unmoved(sweep), " ".join(words.aim_verdict(sweep))):
        yield from ("", *wrap(paragraph, WIDTH, break_on_hyphens=False)) if paragraph else ()
