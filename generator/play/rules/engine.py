"""The engine of any game that has `play`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from generator.base.diagnostics import Problem, Report
from generator.content.game import Game
from generator.content.tree import Map
from generator.play.chance import Chance
from generator.play.engine.engine import Engine
from generator.play.engine.schema import Schema
from generator.play.expert.bot import EXPERT, expert, experts, prepare
from generator.play.protocol import Metric, Play
from generator.play.rules.checking.idle import check_idle
from generator.play.rules.checking.needs import check_needs
from generator.play.rules.checking.parts import check_pieces, in_play, shuffled_together
from generator.play.rules.checking.playtests import try_out
from generator.play.rules.checking.printed_numbers import check_printed_numbers
from generator.play.rules.checking.tidying import tidied
from generator.play.rules.checking.unseen import check_unseen
from generator.play.rules.checking.wrong_player import check_who_is_meant
from generator.play.rules.compiling.program import compile_rules, program_for
from generator.play.rules.dice import unprinted_dice
from generator.play.rules.model import Rules
from generator.play.rules.played import cards_played, choices_of
from generator.play.rules.plays_by import plays_by
from generator.play.rules.reading.read import read_rules
from generator.play.rules.running.state import Playing

if TYPE_CHECKING:
    from generator.play.engine.scenes import Scenes
    from generator.play.rules.examples.example import Played
    from generator.rulebook.figures import Easel, Figures
    from generator.rulebook.lines import Line


class Keys(Schema):
    """What a game with rules adds. `read` checks them, since it needs their places."""

    play: Any = None
    rules: Any = None
    examples: Any = None


def read(game: Game, report: Report, written: Map | None = None) -> Rules | None:
    """`written` stands in for the game's own `play`."""
    play = written or game.tree.get("play")
    if not isinstance(play, Map):
        raise Problem("wrong-type", game.place("play"), "'play' must hold the game's rules.", "See docs/rules.md.")
    found = Report()
    if rules := read_rules(game, play, found):
        if "examples" in game.tree and not written:
            from generator.play.rules.examples.reading import read_examples

            rules = replace(rules, examples=tuple(read_examples(rules, game.tree["examples"], found)))
        check_needs(rules, found)
    if rules and not found.has_errors:
        for players in rules.player_counts:
            compile_rules(rules, players, found)
    if rules and not found.has_errors:
        check_unseen(rules, found)
        check_who_is_meant(rules, found)
        check_idle(rules, found)
        check_pieces(game, rules, found)
        check_printed_numbers(game, rules, found)
    report.extend(tidied(found))
    return None if found.has_errors else rules


def start(rules: Rules, players: int, chance: Chance, log: list[Any] | None = None) -> Playing:
    return Playing(program_for(rules, players), chance, log).run()


def _start_to_tell(rules: Rules, players: int, chance: Chance, log: list[Any] | None = None) -> Playing:
    """A game keeps its own records, which mean nothing without its table. So its log holds just the game."""
    state = start(rules, players, chance)
    if log is not None:
        log.append(state)
    return state


def _tell(rules: Rules, log: Sequence[Any]) -> Iterable[str]:
    from generator.play.rules.telling.story import replay_lines

    return replay_lines(log[0])


def _phrases(rules: Rules) -> Iterable[str]:
    from generator.play.rules.telling.names import own_words

    return own_words(rules)


def _examples(rules: Rules) -> Sequence["Played"]:
    from generator.play.rules.examples.playing import play_example

    return [play_example(rules, example) for example in rules.examples]


def _figures(game: Game, rules: Rules, easel: "Easel") -> "Figures":
    from generator.play.rules.figures.pictures import figures

    return figures(game, rules, easel)


def _in_words(game: Game, rules: Rules) -> Mapping[str, Iterable["Line"]]:
    from generator.play.rules.wording.book import sections

    return sections(game, rules)


def _scenes(game: Game, rules: Rules, easel: "Easel") -> "Scenes":
    from generator.play.rules.scenes.scene import scenes

    return scenes(game, rules, easel)


def _check_parts(game: Game, rules: Rules, easel: "Easel", report: Report) -> None:
    from generator.play.rules.scenes.spaces import check_boards

    check_boards(game, rules, easel, report)


def metrics_of(rules: Rules) -> tuple[Metric, ...]:
    programs = [program_for(rules, players) for players in rules.player_counts]
    shares = {name: name in program.shares for program in programs for name in program.measures}
    own = [Metric(name, name.replace("_", " ").capitalize(), is_share) for name, is_share in shares.items()]
    return (*own, Metric("decisions", "Decisions in a game"))


def fitted(rules: Rules) -> Engine[Rules]:
    play: Play[Rules] = Play(
        start=_start_to_tell,
        tell=_tell,
        bots={EXPERT: expert},
        check_bots=("random",),
        default_bots=(EXPERT,),
        prepare=prepare,
        crowds={EXPERT: experts},
        further_choices=choices_of,
        cards_played=cards_played,
        stand_in=Playing.stand_in,
        metrics=metrics_of(rules),
    )
    return replace(ENGINE, fields=rules.fields_used, play=play, shuffled=shuffled_together, fitted=None)


ENGINE: Engine[Rules] = Engine(
    schema=Keys,
    examples=_examples,
    figures=_figures,
    scenes=_scenes,
    check_parts=_check_parts,
    phrases=_phrases,
    plays_by=plays_by,
    in_words=_in_words,
    unprinted_dice=unprinted_dice,
    read=read,
    in_play=in_play,
    try_out=try_out,
    fitted=fitted,
    stall_limit=("play",),
)
