# yaml-language-server: $schema=../../schemas/game.json
# Each example is played by the rules, and the rulebook draws what happened.
examples:
  - id: auction
    title: A Jug that completes a tea set
    players: 3
    from: each player in turn
    start:
      turn: player 1
      player 1's hand: [Jug]
      player 2's hand: [Record]
      player 3's hand: [Clock]
      player 3's finds: [Teapot, Cup]
    decisions: [bid 2, bid 4, pass]
    expect:
      player 3's finds: [Teapot, Cup, Jug]
