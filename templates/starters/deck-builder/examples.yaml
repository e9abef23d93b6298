# yaml-language-server: $schema=../../schemas/game.json
# Each build plays these by the rules, and draws them in the rulebook.
examples:
  - id: a-turn
    title: Work, enter and shop
    start:
      player 1's hand: [Trowel, Radish, Spud, Carrot]
      player 1's deck: [Spud, Radish]
      market: [Onion, Marrow, Hedgehog, Lettuce, Beehive]
    decisions: [use trowel, pass, enter carrot, buy onion]
    expect:
      player 1's stand: [Carrot]
      player 1's score: 3
