# yaml-language-server: $schema=../../schemas/game.json
# Each build plays these by the rules, and draws them in the rulebook.
examples:
  - id: a-turn
    title: Stopping at the Mill
    start:
      Red's horse: 6
      Red's boat: 4
      Blue's horse: 9
      Blue's boat: 6
    rolls: [2, 6, 1]
    decisions: [move your horse 2, move your boat 6]
    expect:
      Red's boat: 8
      Red's crates: 3
      rolls: [1]
