# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Crazy Eights
version: "0.1"
players: {min: 2, max: 5}
include: [play.yaml, examples.yaml]

rules:
  hand: 7      # how many cards each player is dealt
  pick_up: 2   # how many a Pick up card makes the next player draw
  # Give a power to another rank, and the cards, the rulebook and the play all follow.
  powers: {2: Pick up, 8: Wild, Q: Skip, A: Reverse}

values:
  names: {A: Ace, 2: Two, 3: Three, 4: Four, 5: Five, 6: Six, 7: Seven, 8: Eight, 9: Nine, 10: Ten, J: Jack, Q: Queen, K: King}
  reminders:
    Pick up: "The next player draws {{ rules.pick_up }}, and misses a turn."
    Wild: Play it on anything, and name a suit.
    Skip: The next player misses a turn.
    Reverse: Turns now go the other way round.

sets:
  cards:
    front: powered
    back: playing-back
    secret: true
    combine: {suit: [clubs, diamonds, hearts, spades], rank: [A, 2..10, J, Q, K]}
    defaults:
      name: "{{ rank | lookup(values.names) }} of {{ suit }}"
      power: "{{ rank | lookup(rules.powers, otherwise='') }}"
      text: "{{ power | lookup(values.reminders) }}"
      back_colour: "#1F6F6A"
      back_image: cycle
