"""What the terminal and `balance.html` both say in sentences."""

import re
import shlex
from collections.abc import Iterable, Iterator

from generator.base.diagnostics import counted, listing
from generator.playtest.findings import Findings
from generator.playtest.habits import Habits
from generator.playtest.skill import Skill
from generator.playtest.sweep import Sweep

NOT_CAUSES = (
    "These are habits, and not causes: a player who is already ahead may take an option that does no good. "
    "The real test is to play with one player forced to take an option, or forbidden it:"
)


def command_to_copy(words: Iterable[str]) -> str:
    """Double quotes are used where they will do, since every system's terminal reads them."""
    return " ".join(
        f'"{word}"' if shlex.quote(word) != word and not re.search(r'["$`!\\]', word) else shlex.quote(word)
        for word in words
    )


def what_was_played(found: Findings) -> str:
    games, players = counted(found.games, "game"), counted(found.match.players, "player")
    if not found.sweep:
        return f"{games} for {players}"
    return f"{games} with each setting and the same luck" + f", for {players}" * ("players" not in found.sweep.keys)


def shared_wins(found: Findings) -> str:
    """Why the seats' wins don't add up to 100%, where a reader would notice."""
    totals = [run.summary.winners for run in found.runs]
    if all(abs(total - 1) < 0.005 for total in totals):
        return ""
    reasons = ["a win that is shared, in a tie or by a team, counts for each winner"] * (max(totals) > 1)
    reasons += ["some games have no winner"] * (min(totals) < 1)
    sums = " and ".join(dict.fromkeys(f"{total:.0%}" for total in totals))
    return f"Wins by seat add up to {sums}, since {', and '.join(reasons)}."


def two_experts(found: Findings) -> str:
    """Why a difference may be called noise though its two intervals are apart."""
    if not any(row.slack for row in found.metrics):
        return ""
    return "Each version has its own expert, and no two play quite alike. That counts as noise too."


def trial_commands(found: Findings, habits: Habits) -> list[str]:
    option = f"{habits.choice.name}={habits.most_doubtful}"
    is_taken = any(row.taken.mean for row in habits.rows if row.option == habits.most_doubtful)
    return [f"{found.command} {command_to_copy([flag, option])}" for flag in ["--force", *["--forbid"] * is_taken]]


def trial_verdict(found: Findings) -> str:
    trial = found.match.trial
    assert trial
    wins, taken = found.tested(trial)
    name = f"{trial.choice} {trial.option}"
    if taken.samples[0] == taken.samples[1] and wins.samples[0] == wins.samples[1]:
        return f"This test shows nothing: bound or free, the player took {name} just as often."
    doing = f"{'Being made to take' if trial.forced else 'Doing without'} {name}"
    if not (wins.difference and wins.difference.real):
        return f"{doing} changes a player's wins by no more than noise. A small effect may show with more games."
    change = wins.difference.change
    return f"{doing} {'gains' if change > 0 else 'costs'} a player {abs(change) * 100:.1f} wins in 100 games."


def dependence(skill: Skill) -> str:
    others = f"{skill.games} games each among {listing(skill.tables[1:], most=20)} players"
    if not skill.dependent:
        return f"No figure changed by more than noise in {others}. A small change may show with more games."
    return f"Yes. These changed by more than noise in {others}, so they measure the players as well as the game:"


def aim_verdict(sweep: Sweep) -> Iterator[str]:
    aim, row, best = sweep.aim, sweep.aimed, sweep.order[0]
    if not (aim and row):
        return
    wanted = row.figure(aim.value)
    nearest = " with ".join(sweep.settings(best))
    yield f"Nearest to {aim.metric.name} {wanted} is {nearest}, at {row.stated(row.estimates[best])}."
    outcome = "which agrees with the aim" if sweep.is_reached else "which misses the aim by more than noise"
    again = f"Played again with fresh luck, from seed {sweep.fresh_seed}, it gave {row.stated(sweep.confirmed)}"
    yield f"{again}, {outcome}." if sweep.confirmed else f"{again}."
    means = [found.mean for found in row.estimates if found]
    if not (sweep.is_reached or min(means) <= aim.value <= max(means)):
        side = "above" if min(means) > aim.value else "below"
        yield f"Every setting came out {side} {wanted}, so try other values."
    if sweep.as_good:
        alike = listing((" with ".join(sweep.settings(run)) for run in sweep.as_good), most=4)
        yield f"These games can't tell it from {alike}."


def unmoved(sweep: Sweep) -> str:
    moved = [row.metric for row in sweep.moved]
    names = [row.metric.name for row in sweep.figures if row.metric not in moved]
    return f"Changed by no more than noise: {', '.join(names)}." if names else ""
