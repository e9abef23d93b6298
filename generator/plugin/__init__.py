"""All that an engine needs. Its drawings, if it has any, use `generator.plugin.drawing`. See docs/engines.md."""

from generator.content.game import Game, Item, ItemSet
from generator.content.sizes import size_of
from generator.content.validation import read_settings, validate
from generator.diagnostics import Place, Problem, Report, choices, counted, listing
from generator.language.phrasebook import Say
from generator.play.chance import Chance, Stacked
from generator.play.protocol import Bot, Choice, HeatMap, Metric, Play, Result, Script, Scripted, State
from generator.play.statistics import Estimate, estimate
from generator.play.summary import Summary
from generator.plugin.engine import Engine
from generator.plugin.examples import ExampleSpec, Fault, PlayedExample, captioned, follow
from generator.plugin.parts import played_items
from generator.plugin.schema import Schema
from generator.plugin.words import in_english, joined
from generator.units import Size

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
