"""Each version of a game has its own expert. Two that learnt one game apart play it a little differently, too.

So a difference between versions is real only if it shows when one expert plays both, or is more than learning makes.
"""

from collections.abc import Sequence
from dataclasses import replace

from generator.play.chance import Chance
from generator.play.expert.bot import EXPERT, policy_for
from generator.play.loading import Loaded
from generator.play.playout import Match
from generator.play.rules.compiling.program import program_for
from generator.play.rules.model import Rules
from generator.playtest.figures import Finding
from generator.playtest.findings import Findings
from generator.playtest.statistics import difference

SLACK, SLACK_OF_A_SHARE = 0.5, 0.15
"""What separate learning may move a figure by, in standard deviations of one game's value."""


def learn_apart(versions: Sequence[Loaded], match: Match) -> bool:
    first = versions[0].setup
    return EXPERT in match.bots and isinstance(first, Rules) and any(each.setup != first for each in versions)


def with_borrowed_expert(teacher: Loaded, other: Loaded, players: int) -> Loaded | None:
    """The other version, as the first one's expert plays it. None if it differs too much for that."""
    if not isinstance(other.setup, Rules):
        return None
    policy_for(teacher.setup, players)
    rules = replace(other.setup)
    rules.learnt[players] = teacher.setup.learnt[players]
    fits = _parts(teacher.setup) == _parts(rules) and _widths(teacher.setup, players) == _widths(rules, players)
    return replace(other, setup=rules) if fits else None


def _parts(rules: Rules) -> object:
    """What an expert's knowledge is arranged by."""
    choices = [(at, step.label) for at, step in rules.every_step.items() if step.word.startswith(("choose", "may"))]
    return choices, [kind.id for kind in rules.kinds], list(rules.piles), list(rules.counters)


def _widths(rules: Rules, players: int) -> list[int]:
    """How many numbers describe a position and a move."""
    from generator.play.expert.practice import Practice

    policy = policy_for(rules, players)
    asked = Practice(program_for(rules, players), policy.memories, Chance(1), False, 1_000).run_on()
    return [each.shape[1] for each in policy.features.batch([asked])[:2]] if asked else []


def with_slack(rows: Sequence[Finding]) -> tuple[Finding, ...]:
    return tuple(row._replace(slack=SLACK_OF_A_SHARE if row.metric.share else SLACK) for row in rows)


def discounted(found: Findings, control: Findings | None) -> Findings:
    """`control` compares the same versions with one expert."""
    comparisons = sum(map(len, found.groups.values()))

    def judged(rows: Sequence[Finding], controls: Sequence[Finding]) -> tuple[Finding, ...]:
        shown = {row.metric: row.difference.change for row in controls if row.difference and row.difference.real}
        kept = []
        for row in with_slack(rows):
            if row.difference and row.difference.change * shown.get(row.metric, 0) <= 0:
                before, after = row.samples
                row = row._replace(difference=difference(before, after, row.metric.share, comparisons, row.slack))
            kept.append(row)
        return tuple(kept)

    metrics, seats, bots = (
        judged(rows, control.groups[name] if control else ()) for name, rows in found.groups.items()
    )
    return replace(found, metrics=metrics, seats=seats, bots=bots)
