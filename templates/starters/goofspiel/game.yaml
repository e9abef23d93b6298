# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Goofspiel
players: {min: 2, max: 2}
include: [play.yaml]
sets:
  bids:
    for_each: {side: [Red, Blue]}
    combine: {value: [1..13]}
    defaults: {name: "{{ value }}"}
  prizes:
    combine: {value: [1..13]}
    defaults: {name: "Prize {{ value }}"}
