# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Hearts
players: {min: 4, max: 4}
include: [play.yaml]
rules:
  queen: 13
values:
  ranks: {2: Two, 3: Three, 4: Four, 5: Five, 6: Six, 7: Seven, 8: Eight, 9: Nine, 10: Ten, 11: Jack, 12: Queen, 13: King, 14: Ace}
sets:
  cards:
    back: basic-back
    combine: {suit: [clubs, diamonds, hearts, spades], rank: [2..14]}
    defaults: {name: "{{ values.ranks[rank] }} of {{ suit }}"}
