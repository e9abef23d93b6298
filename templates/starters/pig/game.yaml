# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Pig
players: {min: 2, max: 2}
include: [play.yaml]
rules:
  goal: 100
sets:
  aid: {items: [{name: Pig}]}
