"""The top-level key `examples`, as plain values."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from generator.base.diagnostics import Problem, Report, choices
from generator.content.tree import Map, Scalar, Seq, Tree, key_place, locate
from generator.content.validation import validate
from generator.play.engine.schema import Schema
from generator.play.rules.checking.written import goes_round
from generator.play.rules.examples.example import ENDING, Example, Written
from generator.play.rules.examples.nouns import noun_for
from generator.play.rules.examples.rehearsal import steps_called
from generator.play.rules.model import Rules
from generator.play.rules.reading.words import name_key


class WrittenExample(Schema):
    """One entry of `examples`."""

    id: str
    """The name that the rulebook asks for it by."""
    title: str
    """The heading of its figure."""
    players: int | None = None
    """How many are playing. It is the fewest, unless you say."""
    starts_from: str = Field(default="", alias="from")
    """The first words of the step to start from, or `ending`. It is the first turn or decision, unless you say."""
    start: dict[str, Any] = Field(default_factory=dict)
    """What lies where, like {player 1's hand: [Coin], pot: 3, turn: player 2}."""
    rolls: list[str] = Field(default_factory=list, max_length=100)
    """What each die shows, in order."""
    decisions: list[Any] = Field(default_factory=list, max_length=100)
    """What the players choose, in order, one to an entry."""
    expect: dict[str, Any] = Field(default_factory=dict)
    """How it should end, in the words of `start`, with any `winners`."""


def read_examples(rules: Rules, written: Tree, report: Report) -> Iterator[Example]:
    """Cards and decisions are judged when it is played, since a change to the game's figures can outdate those."""
    if not isinstance(written, Seq):
        report.error("wrong-type", written.place, "'examples' must be a list.", "Start each example with `- id:`.")
        return
    for entry in written:
        if (spec := validate(WrittenExample, entry, report)) and isinstance(entry, Map):
            with report.catching(entry.place):
                yield _example(rules, spec, entry, report)


def _example(rules: Rules, spec: WrittenExample, entry: Map, report: Report) -> Example:
    counts = rules.player_counts
    players = counts[0] if spec.players is None else spec.players
    if players not in counts:
        hint = f"Write {counts[0]}." if len(counts) == 1 else f"Choose from {counts[0]} to {counts[-1]}."
        raise Problem("bad-figure", locate(entry, "players"), f"The game isn't for {players} players.", hint)
    if (words := spec.starts_from) and name_key(words) != ENDING and not steps_called(rules, words):
        hint = choices(words, [*(step.text for step in rules.every_step.values() if goes_round(step)), ENDING])
        raise Problem("unknown-name", locate(entry, "from"), f"No step starts with '{words}'.", hint)
    decisions = entry.get("decisions")
    return Example(
        id=str(spec.id),
        title=str(spec.title),
        players=players,
        starts_from=str(words),
        start=dict(_position(rules, players, "start", entry, report)),
        rolls=tuple(map(str, spec.rolls)),
        decisions=tuple(map(_decision, decisions)) if isinstance(decisions, Seq) else (),
        expect=dict(_position(rules, players, "expect", entry, report)),
    )


def _decision(written: Tree) -> str:
    """YAML takes `player 2: bid 9` for a mapping, and `play Act 1: Dawn` too."""
    if isinstance(written, Map) and len(written) == 1:
        ((before, after),) = written.items()
        return f"{before}: {_decision(after)}"
    if not isinstance(written, Scalar):
        raise Problem("wrong-type", written.place, "Each entry must be one thing.", "Give each a line of its own.")
    return str(written)


def _position(rules: Rules, players: int, section: str, entry: Map, report: Report) -> Iterator[tuple[str, Written]]:
    if not isinstance(written := entry.get(section), Map):
        return
    for typed in dict.fromkeys([*written, *written.blanks]):
        with report.catching(key_place(written, typed)):
            noun_for(rules, players, section, typed)
            value = written.get(typed)
            if isinstance(value, Map):
                raise Problem("wrong-type", value.place, f"'{typed}' must be a value, or a list like [a, b].")
            yield str(typed), str(value) if isinstance(value, Scalar) else tuple(map(_decision, value or ()))
