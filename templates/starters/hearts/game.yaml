# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Hearts
version: "0.1"
players: {min: 4, max: 4}
include: [play.yaml, examples.yaml]

rules:
  queen: 13   # what the queen of spades costs

values:
  names: {2: Two, 3: Three, 4: Four, 5: Five, 6: Six, 7: Seven, 8: Eight, 9: Nine, 10: Ten, 11: Jack, 12: Queen, 13: King, 14: Ace}
  letters: {11: J, 12: Q, 13: K, 14: A}

sets:
  cards:
    front: costed
    back: playing-back
    secret: true
    # A card for each suit and strength.
    combine: {suit: [clubs, diamonds, hearts, spades], strength: [2..14]}
    defaults:
      name: "{{ strength | lookup(values.names) }} of {{ suit }}"
      rank: "{{ strength | lookup(values.letters, otherwise=strength) }}"
      cost: "{{ rules.queen if name == 'Queen of spades' else 1 if suit == 'hearts' else 0 }}"
      back_image: heart
