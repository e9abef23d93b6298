# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Prize Marrow
version: "0.1"
players: {min: 2, max: 4}
include: [play.yaml]

rules:
  weeks: 9
  hand_size: 4
  market_size: 5
  jobs: 2        # how many cards you may use in a turn
  slug_cost: 1   # the points that each Slug costs you

sets:
  cards:
    items: cards.csv   # a card's `effect` is both what it prints and what it does
    back: basic-back
  weeks:
    title: Week tokens
    kind: token
    shape: round
    size: 25mm
    items:
      - {name: Week, icon: sun, copies: "{{ rules.weeks }}"}
