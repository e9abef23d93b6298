"""What many games have reached: steps, cards and the counters' highest values."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from generator.base.diagnostics import Problem
from generator.play.rules.checking.written import conditions_of, names_in
from generator.play.rules.compiling.formulas import new_scope
from generator.play.rules.compiling.program import program_for
from generator.play.rules.model import BOX, Formula, Rules, Step
from generator.play.rules.running.state import Playing


class Coverage:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.games, self.effort = rules, 0, 0
        self.reached: dict[int, tuple[int, int] | None] = {}
        """By step, the players and the number of the first random game to reach it."""
        self.offered: set[int] = set()
        self.done: set[tuple[str, int]] = set()
        self.held: dict[str, dict[int, tuple[int, int] | None]] = defaultdict(dict)
        """By pile, each kind of card that has lain there, and in which game."""
        self.highest: dict[str, float] = defaultdict(float)
        self._visited: set[int] = set()
        programs = [program_for(rules, players) for players in rules.player_counts]
        self._compiled = {step.number for program in programs for step in program.steps if step}
        """Steps that a figure switches off aren't among these."""

    def watch(self, state: Playing, at: int) -> None:
        self._visited.add(at)
        self.effort += 1

    def note(self, state: Playing, number: int | None = None) -> None:
        table, steps = state.table, state.program.steps
        game = (table.players, number) if number else None
        self.games += 1
        self.effort += state.work // 4 + len(table.cards)
        for at in self._visited:
            if step := steps[at]:
                self.reached.setdefault(step.number, game)
        self._visited = set()
        arrivals = list(enumerate(state.program.piles))
        changes = list(enumerate(state.program.counters))
        for what, step_number, _, cards, _, _, target, value, _ in state.records:
            if what == "move":
                arrivals.append((target, cards))
            elif what == "count":
                changes.append((target, value[1]))
            elif what == "do":
                self.done.add((value, table.kind_of[cards[0]]))
            elif what == "choose":
                self.reached.setdefault(step_number, game)
        for pile, cards in arrivals:
            held = self.held[table.piles[pile].spec.name]
            for card in cards:
                held.setdefault(table.kind_of[card], game)
        for counter, value in changes:
            if isinstance(value, int | float):
                name = table.counters[counter].spec.name
                self.highest[name] = max(self.highest[name], value)

    def is_complete(self) -> bool:
        return not (any(self.unreached()) or any(self.unplayed()))

    def _is_reached(self, step: Step) -> bool:
        return any(each.number in self.reached for each in step.walk())

    def unreached(self) -> Iterator[tuple[Step, Step | None, Step | None]]:
        """The first of each run of steps that no game reached, with the step that holds it and the one before it."""
        for steps in self.rules.routines:
            if any(map(self._is_reached, steps)):
                yield from self._unreached_among(steps, None)

    def _unreached_among(
        self, steps: Sequence[Step], parent: Step | None
    ) -> Iterator[tuple[Step, Step | None, Step | None]]:
        before = None
        for step in steps:
            if self._is_reached(step):
                yield from self._unreached_among(step.body, step)
                yield from self._unreached_among(step.otherwise, step)
                before = step
            elif any(each.number in self._compiled for each in step.walk()):
                yield step, parent, before
                if not (parent and parent.word == "choose one"):
                    return

    def unplayed(self) -> Iterator[tuple[int, list[Step]]]:
        """Each kind of card that is meant to be played and never was, with the choices that might have offered it."""
        rules = self.rules
        idle = {kind for column, kind in rules.effects if (column, kind) not in self.done}
        for number in range(len(rules.kinds)):
            choices = [
                step
                for step, piles, barred in self._card_choices
                if number not in barred and any(number in self.held[pile] for pile in piles)
            ]
            is_kept_back = number not in self.offered and any(map(conditions_of, choices))
            if number in idle or is_kept_back:
                yield number, choices

    def is_only_boxed(self, kind: int) -> bool:
        return [pile for pile, held in self.held.items() if kind in held] == [BOX]

    @cached_property
    def _card_choices(self) -> list[tuple[Step, set[str], set[int]]]:
        """Each with its piles, and the kinds that it leaves out on purpose, by what is on them alone."""
        rules, found = self.rules, []
        for step in rules.every_step.values():
            if step.word == "choose cards" and step.number in self.reached:
                source = step.parts["source"]
                while source.op == "where":
                    source = source.parts[0]
                piles = names_in([source], rules) & set(rules.piles) if source.op in ("name", "of") else set()
                found.append((step, piles, {kind for each in conditions_of(step) for kind in self._failing(each)}))
        return found

    def _failing(self, condition: Formula) -> set[int]:
        rules = self.rules
        if not names_in([condition], rules) <= {*rules.field_names, *rules.formulas, "yes", "no", "true", "false"}:
            return set()
        table = program_for(rules, rules.player_counts[-1]).table
        try:
            answers = new_scope(table).with_card().code(condition).by_card or ()
        except Problem:
            return set()
        return {kind for kind, holds in zip(table.kind_of, answers, strict=False) if not holds}
