# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: One Ghost Too Many
version: "0.1"
players: {min: 2, max: 4}
include: [play.yaml, examples.yaml]   # how the game is played, and the rulebook's examples

# The cards, the rulebook and play.yaml all quote these, so each is written once.
rules:
  nights: 3
  hand: 3       # one of these becomes your haunt
  locked: 2     # cards that are put aside unseen each night
  flood: 3      # the Cellar catches a ghost in any room up to this one

sets:
  cards:
    items: cards.csv   # its `effect` column says what each card does
    front: room
    back: night
    secret: true
  plans:
    title: House plans
    front: plan
    items:
      - {name: The house, copies: 2}
  candles:
    kind: token
    shape: round
    size: 25mm
    front: candle
    items:
      - {name: Candle, copies: 12}
