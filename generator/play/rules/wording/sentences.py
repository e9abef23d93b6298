"""One step as a sentence, with no capital or full stop yet, and without the steps under it."""

import re
from collections.abc import Callable

from generator.play.rules.checking.written import is_name
from generator.play.rules.compiling.operators import SUMS
from generator.play.rules.model import Formula, Step
from generator.play.rules.telling.english import takes_an_object
from generator.play.rules.wording.conditions import holds, that
from generator.play.rules.wording.things import Things

_PLAIN = {
    "shuffle": "shuffle {what}",
    "swap": "swap {what} with {other}",
    "look": "look at {what}",
    "add": "add {value} to {what}",
    "subtract": "subtract {value} from {what}",
    "choose one": "choose one of these",
    "may": "you may",
    "stop repeating": "stop repeating",
    "stop turns": "stop taking turns",
    "end turn": "your turn ends",
    "give turn": "{who} will play next",
    "reverse": "reverse the order of play",
    "knock out": "{who} must drop out",
    "bring back": "bring {who} back in",
    "do": "carry out {what}",
    "say": "say “{value}”",
}


def sentence(say: Things, step: Step) -> str:
    if step.word in _PLAIN:
        return _PLAIN[step.word].format_map({blank: say(formula) for blank, formula in step.parts.items()})
    words = _WORDERS.get(step.word, _choice)(say, step)
    if "can" not in step.said or step.word == "if you can":
        return words
    if step.word.startswith("choose"):
        return f"{words}, if you can"
    if step.word == "deal" or words.endswith(")"):
        return f"{words}, while they last"
    return f"{words}, {'if there is one' if words.startswith('move a ') else 'or as many as there are'}"


def _so_many(say: Things, count: Formula | None, noun: str) -> tuple[str, str]:
    """The words for so many, and any that must come later because they are long."""
    if count is None or say.lexicon.number(count) == 1:
        return f"a {noun}" if noun in ("card", "token", "die") else f"1 {noun}", ""
    plural = "dice" if noun == "die" else f"{noun}s"
    words = say(count)
    return (f"{words} {plural}", "") if " " not in words else (plural, f" (as many as {words})")


def _cards(say: Things, step: Step) -> tuple[str, str]:
    noun = "token" if step.said & {"token", "tokens"} else "card"
    if step.said & {"all", "any"}:
        return f"all the {noun}s" if "all" in step.said else f"any number of {noun}s", ""
    words, later = _so_many(say, step.parts.get("count"), noun)
    return ("up to " + words.replace("a ", "1 ") if "up" in step.said else words), later


def _place(say: Things, formula: Formula) -> str:
    is_an_end = formula.op == "end" and not formula.parts[1:]
    return f"the {formula.value} of {say(formula.parts[0])}" if is_an_end else say(formula)


def _move(say: Things, step: Step) -> str:
    source, target, count = step.parts["source"], _place(say, step.parts["target"]), step.parts.get("count")
    if "from" not in step.said:
        return f"move {'everything in ' * say.lexicon.is_pile(source)}{say(source)} to {target}"
    is_named = count and (say.lexicon.is_cards(count) or "card" in say.names.get(count.value, ""))
    cards, later = (say(count), "") if count and is_named else _cards(say, step)
    return f"move {cards} from {_place(say, source)} to {target}{later}"


def _deal(say: Things, step: Step) -> str:
    (cards, later), owner = _cards(say, step), "team" if "team" in step.said else "player"
    return (
        f"deal {cards} from {_place(say, step.parts['source'])} to each {owner}’s {say.bare(step.parts['pile'])}{later}"
    )


def _choice(say: Things, step: Step) -> str:
    parts, later = step.parts, ""
    source = parts.get("source") or parts.get("what") or parts["low"]
    if step.word == "choose cards":
        cards, later = _cards(say, step)
        what = f"{cards} from {say(source)}"
    elif step.word == "choose number":
        what = f"a number from {say(source)} to {say(parts['high'])}"
    elif step.word != "choose":
        what = f"one of {say(source)}"
    elif say.lexicon.is_players(source):
        what = "a " + say.kind_of(source.parts[0] if source.op == "one" else source, is_one=True)
    else:
        what = source.text
    purpose = f" to {step.label}" * bool(step.label)
    words = f"{'secretly ' * ('secretly' in step.said)}choose {what.replace('a other', 'another')}{purpose}{later}"
    if step.label and not takes_an_object(step.label):
        words = words.replace(purpose, f",{purpose}")
    each, is_one = say.over(source), "cards" not in what
    firm = [parts["filter"]] if "filter" in parts else []
    firm += [inner.parts["condition"] for inner in step.body if inner.word == "where"]
    if firm := [test for test in firm if not say.lexicon.truth(test)]:
        words += f": only {'one' if is_one else 'those'} " + " and ".join(that(each, test, is_one) for test in firm)
    return words


def _verb(say: Things, step: Step) -> str:
    def filled(found: re.Match[str]) -> str:
        blank, noun = found[1], found[2] or ""
        if not blank.isupper() or (given := step.parts.get(blank.lower())) is None:
            return found[0]
        is_one = say.lexicon.number(given) == 1 and not noun.endswith("ss")
        is_followed = noun or found.end() < len(step.label)
        words = f"({say(given)})" if is_followed and given.op in ("call", *SUMS) and " " in say(given) else say(given)
        return ("a" if given.text == "a" else words) + (noun.removesuffix("s") if is_one else noun)

    return re.sub(r"\b([^\Wa-z][\w-]*)( [a-z]+s\b)?", filled, step.label)


def _set(say: Things, step: Step) -> str:
    what, value = step.parts["what"], step.parts["value"]
    if is_name(value, "yes", "no", "true", "false") and what.op == "name":
        return f"“{what.value}” {'now applies' if say(value) == 'yes' else 'no longer applies'}"
    return f"clear {say(what)}" if value.op == "list" and not value.parts else f"set {say(what)} to {say(value)}"


def _roll(say: Things, step: Step) -> str:
    dice, later = _so_many(say, step.parts.get("count"), "die")
    if "die" in step.parts:
        dice = re.sub("di(c?e)$", lambda found: f"{step.parts['die'].value} {found[0]}", dice)
    return f"roll {dice}{later}"


def _advance(say: Things, step: Step) -> str:
    spaces, later = _so_many(say, step.parts["count"], "space")
    way = "forward" if "forward" in step.said else "back"
    return f"move {say(step.parts['what'])} {way} " + (f"by {say(step.parts['count'])}" if later else spaces)


def _repeat(say: Things, step: Step) -> str:
    if "condition" in step.parts:
        return f"repeat this until {holds(say, step.parts['condition'])}"
    if "count" not in step.parts:
        return "do this again and again"
    times = say(step.parts["count"])
    return "do this " + {"1": "once", "2": "twice"}.get(
        times, f"as many times as {times}" if " " in times else f"{times} times"
    )


def _each(say: Things, step: Step) -> str:
    what = step.parts.get("what")
    one = say.kind_of(what.parts[0] if what.op == "one" else what, is_one=True) if what else "team"
    if step.name:
        return f"for each {one}"
    if "turn" in step.said:
        return f"each {one} takes a turn. On your turn"
    return f"each {one} does this{', all at the same time' * ('once' in step.said)}"


def _turns(say: Things, step: Step) -> str:
    until = f" until {holds(say, step.parts['condition'])}" if step.parts else ""
    return f"take turns{until}. On your turn"


def _end_game(say: Things, step: Step) -> str:
    if not step.parts:
        return "the game ends"
    who = say(step.parts["who"])
    return "you win, and the game ends" if who == "you" else f"the game ends, and is won by {who}"


def _let(say: Things, step: Step) -> str:
    value = step.parts["value"]
    is_found = say.lexicon.is_cards(value) or say.lexicon.is_players(value)
    return f"{'find' if is_found else 'note'} {say(value)}"


def _sort(say: Things, step: Step) -> str:
    what = step.parts["what"]
    return f"sort {say(what)}, from the top: {say.over(what).ranking(step.parts['ranking'].parts)}"


def _pass(say: Things, step: Step) -> str:
    way = "next" if "next" in step.said else "previous"
    return f"everyone passes their {say.bare(step.parts['pile'])} to the {way} player"


def _show(say: Things, step: Step) -> str:
    return f"show {say(step.parts['what'])} to {say(step.parts['who']) if 'who' in step.parts else 'everyone'}"


def _skip(say: Things, step: Step) -> str:
    return f"{say(step.parts['who'])} must miss a turn" if step.parts else "miss your next turn"


def _option(say: Things, step: Step) -> str:
    return step.label + (f" (only if {holds(say, step.parts['condition'])})" if step.parts else "")


def _preference(say: Things, step: Step) -> str:
    words = that(say, step.parts["condition"], is_one=True)
    return f"if you can, it must be one {words}".replace("it must be one for which", "choose it so that")


_WORDERS: dict[str, Callable[[Things, Step], str]] = {
    "move": _move,
    "deal": _deal,
    "verb": _verb,
    "set": _set,
    "roll": _roll,
    "advance": _advance,
    "repeat": _repeat,
    "each": _each,
    "turns": _turns,
    "end game": _end_game,
    "let": _let,
    "sort": _sort,
    "pass": _pass,
    "show": _show,
    "skip": _skip,
    "option": _option,
    "if you can": _preference,
    "if": lambda say, step: f"if {holds(say, step.parts['condition'])}",
    "for": lambda say, step: f"{say(step.parts['who'])} must do this",
    "announce": lambda say, step: f"this is {step.label}, which you may be able to answer with a card",
    "cancel": lambda say, step: f"cancel {step.label or 'it'}",
}
