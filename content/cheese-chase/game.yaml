# yaml-language-server: $schema=../../templates/schemas/cheese-chase.json
format: 1
title: Cheese Chase
version: "1.0"
engine: cheese-chase   # draws the rulebook's examples in this game's own way
players: {min: 2, max: 9}

include:
  - rules.yaml      # the numbers in the rules
  - play.yaml       # the rules themselves
  - cards.yaml      # the cards, the tally sheet and the box
  - examples.yaml   # the rulebook's worked examples

# Layouts quote these, as in {{ values.colours.ink }}.
values:
  colours:
    ink: "#2B2118"
    paper: "#F6ECD2"
    yellow: "#F4BE2C"
    red: "#C23B22"
