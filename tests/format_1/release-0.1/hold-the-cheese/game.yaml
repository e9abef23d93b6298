# yaml-language-server: $schema=../../templates/schemas/hold-the-cheese.json
format: 1
title: Hold the Cheese
version: "1.0"
engine: hold-the-cheese

# `--players 4` prints the parts of the first four racers only.
players: {min: 2, max: 7, each: racers}

include:
  - rules.yaml      # the numbers in the rules
  - board.yaml      # the hill
  - cards.yaml
  - obstacles.yaml
  - pieces.yaml     # racers, the Cheese, the Whistle, the score pad and the boxes
  - examples.yaml   # the rulebook's worked examples

# Layouts quote these, as in {{ values.colours.ink }}.
values:
  # What each place scores, as the player aid and the score pad put it.
  places: "{% for points in rules.scoring.places %}{{ loop.index | ordinal }} **{{ points }}** · {% endfor %}others **{{ rules.scoring.finisher }}**"
  colours:
    ink: "#2B2118"
    paper: "#F6ECD2"
    red: "#C23B22"
    navy: "#1F3A68"
    cheese: "#E8B02A"
    grass: "#6E9A45"
    sky: "#8EC5E8"
    # From the lowest speed limit to the highest. They get lighter, so they keep their order in grey.
    limits: ["#DE6A4B", "#EC9A55", "#F0C665", "#CFDD9A", "#E4F3E4"]
  board:
    far_grass: "#B5CE7E"       # the top of the hill
    near_grass: "#6FA544"      # its foot
    shadow: "#2F5F2B"          # the dots behind each bank
    no_limit: "#FFFFFF"        # spaces in no segment
    obstacle_rows: "#DDBE8E"   # behind the numbers of the rows that may hold obstacles
    clothes: ["#C23B22", "#2F5A9E", "#E8B02A", "#2B8C85", "#8A4E9B"]   # shared out among the spectators
