"""Plays whatever trials a run calls for, and gives it its headlines."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from generator.play.expert.bot import EXPERT, policy_for
from generator.play.loading import Loaded
from generator.play.playout import Match
from generator.play.rules.model import Rules
from generator.playtest.findings import Findings
from generator.playtest.game_pool import GamePool
from generator.playtest.headlines.changes import change_headlines, no_change
from generator.playtest.headlines.headline import Headline, ranked
from generator.playtest.headlines.table import leader_headlines, length_headlines, seat_headlines, skill_headlines
from generator.playtest.headlines.trust import learning_cautions, stall_cautions
from generator.playtest.skill import games_for_skill
from generator.playtest.summary import Summary

if TYPE_CHECKING:
    from generator.playtest.trials.judging import Trials


def with_headlines(found: Findings, pool: GamePool, versions: list[Loaded], has_trials: bool) -> Findings:
    """`versions` has the game, and any other version that it is compared with."""
    loaded, summary, players = versions[0], found.runs[0].summary, found.match.players
    rules = loaded.setup if isinstance(loaded.setup, Rules) else None
    headlines: list[Headline] = []
    has_trials = has_trials and all(games_for_skill(run.summary.games) and run.summary.winners for run in found.runs)
    if has_trials and len(versions) == 1:
        found, headlines = _tried(found, pool, loaded, rules)
    headlines += _cautions(found, versions, found.trials)
    if len(versions) > 1:
        changes = [*change_headlines(found.metrics, found.seats, found.other_version)]
        changes += _tried_in_both(found, pool, versions) if has_trials else []
        headlines += changes or [no_change(found.other_version)]
    elif len(found.runs) == 1 and not found.sweep:
        headlines += seat_headlines(summary, players, rules.teams if rules else ())
        headlines += [*skill_headlines(found.skill), *length_headlines(summary)]
    return replace(found, headlines=ranked(headlines))


def _tried(found: Findings, pool: GamePool, loaded: Loaded, rules: Rules | None) -> tuple[Findings, list[Headline]]:
    # These load numpy, which a quick run does without.
    from generator.playtest.headlines.cards import card_headlines, choice_headlines
    from generator.playtest.trials.named_choices import try_choices

    match, summary = found.match, found.runs[0].summary
    if rules is None:
        games = summary.games * 2 // 5
        tried = try_choices(
            found.habits(), match, lambda bound: pool.play(loaded, bound, games, "trying an option", False)
        )
        return found, list(choice_headlines(list(tried)))
    trials = _cards_tried(pool, loaded, match, summary, confirms=True)
    leaders = leader_headlines(trials.leader_wins, trials.games, summary.winners / match.players)
    return replace(found, trials=trials), [*card_headlines(trials, rules.kinds), *leaders]


def _tried_in_both(found: Findings, pool: GamePool, versions: list[Loaded]) -> list[Headline]:
    if not all(isinstance(each.setup, Rules) for each in versions):
        return []
    from generator.playtest.headlines.trial_changes import card_changes, leader_changes

    trials = [
        _cards_tried(pool, loaded, found.match, run.summary, confirms=False)
        for loaded, run in zip(versions, found.runs, strict=True)
    ]
    kinds = [each.setup.kinds for each in versions]
    return [*card_changes(trials, kinds, found.other_version), *leader_changes(trials, found.other_version)]


def _cards_tried(pool: GamePool, loaded: Loaded, match: Match, summary: Summary, confirms: bool) -> "Trials":
    from generator.playtest.trials.judging import try_cards

    return try_cards(
        loaded.setup, match, summary, lambda lots, n, stage: pool.gather(lots, loaded, match, n, stage), confirms
    )


def _cautions(found: Findings, versions: list[Loaded], trials: "Trials | None") -> Iterator[Headline]:
    match = found.match
    for at, (loaded, run) in enumerate(zip(versions, found.runs, strict=False)):
        version = f" with {found.other_version}" * at
        yield from stall_cautions(run.summary, version)
        if isinstance(loaded.setup, Rules) and EXPERT in match.bots:
            policy = policy_for(loaded.setup, match.players)
            # With no network, there was nothing to decide.
            yield from learning_cautions(policy.progress, trials, version) if policy.network.weights else ()
    if set(match.bots) == {"random"}:
        evidence = "People who try to win may find the cards and the seats very different."
        yield Headline("caution", "random", "These games were played at random.", evidence)
