# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Jumble Sale
version: "0.1"
players: {min: 2, max: 4}
include: [play.yaml, examples.yaml]   # how the game is played, and the rulebook's examples

# The cards, the rulebook and play.yaml all quote these, so each is written once.
rules:
  rounds: 2
  hand: 6
  pennies: 6       # each player starts with this many
  tea_set: 9       # the bonus for a Teapot, a Cup and a Jug
  run: {1: 1, 2: 5, 3: 10, 4: 16}   # what a run of so many Volumes scores
  most_gnomes: 9
  most_records: 5
  herd: 3          # this many White Elephants stop being a nuisance,
  in_a_herd: 4     # and each is worth this instead

sets:
  cards:
    items: cards.csv
    front: bargain
    back: bunting
    secret: true
  pennies:
    kind: token
    shape: round
    size: 20mm
    front: penny
    items:
      - {name: Penny, copies: 24}
