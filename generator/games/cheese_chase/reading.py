"""Reading a copy of the game: with the rules that it was released with, or with rules that have been changed."""

from dataclasses import fields, replace
from pathlib import Path

from generator.content.read.yaml_file import read_yaml
from generator.content.tree import Map, Scalar, Seq, Tree, mapping, scalar, seq, with_entry
from generator.games.cheese_chase.any_rules import for_any_rules
from generator.games.cheese_chase.schema import ExamplesKey, RulesKey
from generator.play.rules import engine as general
from generator.play.rules.model import Rules
from generator.play.rules.plays_by import gist
from generator.plugin import Game, Place, Report, read_settings

RELEASED = Path(__file__).with_name("released.yaml")
_ONLY_OF_THE_WHOLE_DECK = ("cheese-number-skips", "too-many-to-find")


class Released(Rules):
    """The rules are unchanged, and every example gives `hands`. Only then do our own pictures and captions hold."""


def read(game: Game, report: Report) -> Rules | None:
    released, examples = read_yaml(RELEASED, report)["play"], game.tree.get("examples")
    own = game.tree.get("play")
    assert isinstance(released, Map)
    if not isinstance(own, Map):  # A list called `play` is one for `for_each`.
        own = _for_a_stored_copy(released, game)
    elif gist(own) != gist(released) or not _all_give_hands(examples):
        tree = with_entry(game.tree, "examples", for_any_rules(examples)) if examples else game.tree
        return general.read(replace(game, tree=tree), report)
    figures, written = read_settings(RulesKey, game.tree, report), read_settings(ExamplesKey, game.tree, report)
    rules = general.read(game, report, own) if figures else None
    if rules is None or written is None:
        return None
    values = {each.name: getattr(rules, each.name) for each in fields(rules) if each.init}
    marked = replace(Released(**values), examples=written.examples)
    marked.compiled.update(rules.compiled)
    return marked


def _all_give_hands(examples: Tree | None) -> bool:
    return not isinstance(examples, Seq) or all("hands" in each for each in examples if isinstance(each, Map))


def _for_a_stored_copy(released: Map, game: Game) -> Map:
    """Its messages can point only at its own files. And a need sees no card that `min_players` leaves out."""
    needs, cards = released["needs"], game.sets.get("cards")
    if cards and any(item.min_players > game.player_counts[0] for item in cards.items):
        kept = [need for need in needs if isinstance(need, Map) and need["code"] not in _ONLY_OF_THE_WHOLE_DECK]
        released = with_entry(released, "needs", seq(kept, needs.place))
    moved = _moved(released, game.place("engine").whole_line)
    assert isinstance(moved, Map)
    return moved


def _moved(tree: Tree, place: Place) -> Tree:
    if isinstance(tree, Scalar):
        return scalar(tree, place)
    if isinstance(tree, Seq):
        return seq((_moved(each, place) for each in tree), place)
    moved = mapping(((scalar(key, place), _moved(value, place)) for key, value in tree.items()), place)
    moved.blanks = tuple(scalar(key, place) for key in tree.blanks)
    return moved
