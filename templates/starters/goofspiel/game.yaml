# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Goofspiel
version: "0.1"
players: {min: 2, max: 2}
include: [play.yaml, examples.yaml]

rules:
  cards: 13   # the bids and the prizes run from 1 to this; try 7 for a quick game

values:
  sides:
    - {name: Red, colour: "#C23B22", icon: sun}
    - {name: Blue, colour: "#1F3A68", icon: moon}

sets:
  bids:
    front: bid
    back: playing-back
    secret: true
    for_each: {side: sides}
    combine: {value: [1..13]}
    defaults:
      name: "{{ value }}"
      copies: "{{ 1 if value <= rules.cards else 0 }}"
      back_colour: "{{ side.colour }}"
      back_image: "{{ side.icon }}"

  prizes:
    front: prize
    back: playing-back
    secret: true
    combine: {value: [1..13]}
    defaults:
      name: "Prize {{ value }}"
      copies: "{{ 1 if value <= rules.cards else 0 }}"
      back_colour: "#1F6F6A"
      back_image: gem
