"""What `simulate` is asked to vary, read from the command line: tweaks, trials, sweeps and aims."""

import math
import re
from collections.abc import Sequence
from itertools import combinations

from generator.base.diagnostics import COMMAND_LINE, Problem, Report, Unusable, choices, listing
from generator.content.overrides import looked_up
from generator.content.quoting.values import typed
from generator.content.tree import Map, Seq, Tree
from generator.play.choices import Trial
from generator.play.engine.installed import engine_stand_ins
from generator.play.loading import Loaded
from generator.play.playing import play_of
from generator.playtest.figures import STALLED
from generator.playtest.findings import Tweak
from generator.playtest.game_pool import packed_setup
from generator.playtest.sweep import Aim


def wrong_call(message: str, hint: str) -> Unusable:
    return Unusable("bad-setting", COMMAND_LINE, message, hint)


def _split(given: str, option: str, example: str) -> tuple[str, str]:
    key, _, value = (part.strip() for part in given.partition("="))
    if not (key and value):
        raise wrong_call(f"{option} can't use '{given}'.", f"Write it like {option} {example}.")
    return key, value


def _look_up(loaded: Loaded, key: str) -> tuple[tuple[str | int, ...], Tree | None]:
    try:
        route, value = looked_up(loaded.game.tree, key)
    except Problem:  # Another setting may add it. If none does, loading says so.
        return tuple(key.split(".")), None
    other = engine_stand_ins(str(loaded.game.spec.engine)).get(".".join(map(str, route)))
    return route, _look_up(loaded, other)[1] if other and value is None else value


def written(value: Tree) -> str:
    if isinstance(value, Map):
        return "{" + ", ".join(f"{key}: {written(each)}" for key, each in value.items()) + "}"
    return f"[{', '.join(map(written, value))}]" if isinstance(value, Seq) else str(value)


def shortened(text: str) -> str:
    return text if len(text) <= 200 else f"{text[:200]}…"


def refuse_repeats(loaded: Loaded, keys: Sequence[str], option: str) -> None:
    """A key that a later one would overwrite would be listed, and never played."""
    for (key, path), (later, later_path) in combinations([(key, _look_up(loaded, key)[0]) for key in keys], 2):
        if path[: len(later_path)] == later_path:
            again = "twice" if path == later_path else f"and then all of '{later}'"
            hint = f"Give each key once. To try several values, write --sweep {key}=A,B."
            raise wrong_call(f"{option} sets '{key}' {again}, so the first would never be played.", hint)


def key_of(setting: str) -> str:
    return setting.partition("=")[0].strip()


def with_changes(loaded: Loaded, settings: Sequence[str], changes: Sequence[str]) -> list[str]:
    """A change takes the place of a `--set` of the same key, which would otherwise be said to do nothing."""
    changed = {_look_up(loaded, key_of(change))[0] for change in changes}
    return [*(each for each in settings if _look_up(loaded, key_of(each))[0] not in changed), *changes]


def play_alike(one: Loaded, other: Loaded) -> bool:
    return bool(one.setup == other.setup) or packed_setup(one) == packed_setup(other)


def read_tweak(original: Loaded, tweaked: Loaded, settings: Sequence[str], report: Report) -> tuple[Tweak, ...]:
    """Each setting with the value that it replaces. It warns of any that changes nothing."""
    tweak, idle = [], 0
    for setting in settings:
        key = key_of(setting)
        old, new = (
            None if (found := _look_up(each, key)[1]) is None else written(found) for each in (original, tweaked)
        )
        tweak.append(Tweak(setting, old and shortened(old)))
        if old is not None and typed(old) == typed(new or ""):
            idle += 1
            message = f"--vs {setting} changes nothing, since '{key}' is {tweak[-1].old} already."
            report.warning("changes-nothing", COMMAND_LINE, message, "Give it another value.")
    if idle < len(settings) and play_alike(original, tweaked):
        message = f"--vs {listing(settings)} changes nothing that the engine plays, so both runs are the same."
        report.warning("changes-nothing", COMMAND_LINE, message, "Change a rule, or a field that the engine reads.")
    return tuple(tweak)


def read_trial(loaded: Loaded, players: int, given: str, forced: bool) -> Trial:
    play, flag = play_of(loaded), "--force" if forced else "--forbid"
    offered = {each.name: each for each in play.all_choices(loaded.setup, players)}
    if not offered and play.further_choices:
        hint = "To see what a card does that nobody chooses, change its copies with --vs."
        raise wrong_call(f"Nobody chooses a card or a named option in {loaded.game.title}, as {flag} needs.", hint)
    if not offered:
        raise wrong_call(f"The engine of {loaded.game.title} names no choices for {flag}.", "See docs/engines.md.")
    first = next(iter(offered.values()))
    name, option = _split(given, flag, f"{first.name}={next(iter(first.options), 'OPTION')}")
    if play.further_choices:  # The rules take no notice of capitals.
        name, option = name.lower(), option.lower()
        if name in offered and option not in offered[name].options:
            option = option.replace(" ", "-")
    if name not in offered:
        raise wrong_call(f"There is no choice called '{name}'.", choices(name, offered))
    if option not in offered[name].options:
        raise wrong_call(f"'{name}' has no option '{option}'.", choices(option, offered[name].options))
    return Trial(name, option, forced)


def read_sweep(given: str) -> tuple[str, list[str]]:
    """A key and its values. A comma inside brackets or quotes is part of a value."""
    key, text = _split(given, "--sweep", "rules.hand_size=1,2,3")
    values, depth = [""], 0
    for piece in re.findall(r"\"[^\"]*\"|(?<!\w)'[^']*'|.", text, re.DOTALL):
        depth += (piece in ("[", "{")) - (piece in ("]", "}"))
        if piece == "," and depth <= 0:
            values.append("")
        else:
            values[-1] += piece
    values = [value.strip() for value in values]
    if "" in values or len(set(values)) < len(values):
        raise wrong_call(f"--sweep {given} has a value that is blank or repeated.", "Give each once, as in KEY=1,2,3.")
    return key, values


def read_aim(loaded: Loaded, given: str) -> Aim:
    metrics = {metric.name: metric for metric in (*play_of(loaded).metrics, STALLED)}
    name, text = _split(given, "--aim", f"{next(iter(metrics))}=0.5")
    if name not in metrics:
        raise wrong_call(f"There is no metric called '{name}'.", choices(name, metrics))
    metric = metrics[name]
    try:
        value = float(text[:-1]) / 100 if metric.share and text.endswith("%") else float(text)
    except ValueError:
        value = math.nan
    if metric.share and not 0 <= value <= 1:
        raise wrong_call(f"'{name}' is a share of games, and can't be {text}.", "Write half as 50% or 0.5.")
    if not math.isfinite(value):
        raise wrong_call(f"'{name}' is a plain number, and can't be {text}.", f"Write it like --aim {name}=10.")
    return Aim(metric, value)
