# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Towpath
version: "0.1"
players: {min: 2, max: 4}
include: [play.yaml, examples.yaml]

rules:
  rope: 7         # how far a horse can be ahead of its boat
  prize: 4        # the points for the first boat home
  hold: 18        # the most crates that a boat can carry
  nosebag: 3      # the most carrots that a crew can have
  head_start: 2   # how far ahead Blue's horse starts, since going second is a handicap

values:
  crews:
    - {name: Red, colour: "#C23B22"}
    - {name: Blue, colour: "#1F3A68"}

sets:
  spaces:
    items: spaces.csv       # `ashore` is what a space does to a horse, and `afloat` what it does to a boat
    defaults: {copies: 0}   # they are printed on the board, and not as cards
  board: {kind: board, size: 360x250mm, front: canal}
  horses:
    kind: token
    shape: round
    size: 20mm
    front: counter
    combine: {crew: crews}
    defaults: {name: "{{ crew.name }} horse", colour: "{{ crew.colour }}", picture: horse}
  boats:
    kind: token
    shape: round
    size: 20mm
    front: counter
    combine: {crew: crews}
    defaults: {name: "{{ crew.name }} boat", colour: "{{ crew.colour }}", picture: boat}
  crates:
    kind: token
    size: 18mm
    front: counter
    items:
      - {name: Crate, picture: crate, colour: "#9A6636", copies: "{{ 2 * rules.hold }}"}
  carrots:
    kind: token
    shape: round
    size: 18mm
    front: counter
    items:
      - {name: Carrot, picture: carrot, colour: "#5E9440", copies: "{{ 2 * rules.nosebag }}"}
