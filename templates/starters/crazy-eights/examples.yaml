# yaml-language-server: $schema=../../schemas/game.json
# The rules in play.yaml play these out, and the rulebook shows what happened.
examples:
  - id: wild
    title: Changing the suit
    start:
      discard: [Five of hearts]
      wanted suit: hearts
      player 1's hand: [Eight of spades, Three of clubs, Jack of clubs]
    decisions: [play eight of spades, call clubs]
    expect: {wanted suit: clubs, turn: player 2}
