# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Prize Marrow
version: "0.1"
players: {min: 2, max: 4}
include: [play.yaml, examples.yaml]

rules:
  weeks: 8
  hand_size: 4
  market_size: 5
  jobs: 2        # how many cards you may use in a turn
  head_start: {1: 0, 2: 2, 3: 3, 4: 4}   # each seat's extra pence in its first turn
  slug_cost: 1   # the points that each Slug costs you

values:
  colours: {Crop: "#3B7A3A", Tool: "#1F3A68", Pest: "#C23B22", Friend: "#1F7A74", Building: "#8A4E9B", Nuisance: "#5C4D38"}

sets:
  cards:
    items: cards.csv   # a card's `effect` is both what it prints and what it does
    front: packet
    back: gingham
  weeks:
    title: Week tokens
    kind: token
    shape: round
    size: 25mm
    front: week
    items:
      - {name: Week, copies: "{{ rules.weeks }}"}
