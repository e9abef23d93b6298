"""All that an engine needs. Its drawings, if it has any, use `generator.plugin.drawing`. See docs/engines.md."""

from generator.base.diagnostics import Place, Problem, Report, choices, counted, listing
from generator.base.language.phrasebook import Say
from generator.base.units import Size
from generator.content.game import Game, Item, ItemSet
from generator.content.sizes import size_of
from generator.content.validation import read_settings, validate
from generator.play.chance import Chance, Stacked
from generator.play.engine.engine import Engine
from generator.play.engine.examples import ExampleSpec, Fault, PlayedExample, captioned, follow
from generator.play.engine.parts import played_items
from generator.play.engine.schema import Schema
from generator.play.engine.words import in_english, joined
from generator.play.protocol import Bot, Choice, HeatMap, Metric, Play, Result, Script, Scripted, State
from generator.playtest.statistics import Estimate, estimate
from generator.playtest.summary import Summary

__all__ = [
    "Bot",
    "Chance",
    "Choice",
    "Engine",
    "Estimate",
    "ExampleSpec",
    "Fault",
    "Game",
    "HeatMap",
    "Item",
    "ItemSet",
    "Metric",
    "Place",
    "Play",
    "PlayedExample",
    "Problem",
    "Report",
    "Result",
    "Say",
    "Schema",
    "Script",
    "Scripted",
    "Size",
    "Stacked",
    "State",
    "Summary",
    "captioned",
    "choices",
    "counted",
    "estimate",
    "follow",
    "in_english",
    "joined",
    "listing",
    "played_items",
    "read_settings",
    "size_of",
    "validate",
]
