"""An example, played."""

from dataclasses import replace

from generator.play.chance import Stacked
from generator.play.engine.examples import Fault, PlayedExample
from generator.play.rules.compiling.program import program_for
from generator.play.rules.examples.captions import caption
from generator.play.rules.examples.example import Example, Illegal, Played, position_of
from generator.play.rules.examples.positions import lay_over, nouns_in, surprises
from generator.play.rules.examples.rehearsal import set_up
from generator.play.rules.examples.script import Script
from generator.play.rules.model import Rules
from generator.play.rules.running.events import as_seen
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NOBODY
from generator.play.rules.telling.names import Names


def play_example(rules: Rules, example: Example) -> Played:
    """Whatever is wrong with it comes back as `stopped` or `surprises`."""
    program = program_for(rules, example.players)
    state, before, stopped, differences = Playing(program, Stacked()), None, None, list[Fault]()
    try:
        state = rehearsal = set_up(program, Stacked(), example.starts_from)
        state.records.clear()
        rehearsal.keep_on_top(lay_over(state, example.start))
        written = [*nouns_in(state.table, "start", example.start), *nouns_in(state.table, "expect", example.expect)]
        before = position_of(state)._replace(
            named_piles=frozenset(noun.on(state.table) for _, noun, _ in written if noun.sort == "pile"),
            named_counters=frozenset(noun.on(state.table) for _, noun, _ in written if noun.sort == "counter"),
        )
        state = Script(state, example).follow()
        differences += surprises(position_of(state), example.expect)
    except Illegal as illegal:
        stopped = illegal.fault
    after = position_of(state)
    events = [as_seen(record, state.table, NOBODY) for record in state.records]
    while events and events[-1].what == "turn":
        events.pop()
    played = PlayedExample(
        id=example.id,
        title=example.title,
        before=before or after,
        after=after,
        events=tuple(events),
        caption="",
        stopped=stopped,
        surprises=tuple(differences),
    )
    return replace(played, caption=caption(Names(program), played))
