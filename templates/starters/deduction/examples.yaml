# yaml-language-server: $schema=../../schemas/game.json
# Each example is played by the rules, and the rulebook draws what happened.
examples:
  - id: pounce
    title: Upstairs and east, and it can't be a Belfry
    players: 3
    from: take turns
    start:
      turn: player 1
      player 1's haunt: [Parlour]
      player 1's hand: [Belfry, Library]
      player 2's haunt: [Nursery]
      player 2's hand: [Kitchen, Attic]
      player 2's clues: [upstairs, east]
      player 3's haunt: [Bathroom]
      player 3's hand: [Cellar, Attic]
      discard: [Library, Parlour, Belfry]
    decisions: [pounce on player 2, guess Nursery]
    expect:
      out: [player 2]
      player 1's winnings: 1
