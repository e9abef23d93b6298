# yaml-language-server: $schema=../../schemas/game.json
# The rules in play.yaml play these out, and the rulebook shows what happened.
examples:
  - id: bank
    title: Banking in time
    rolls: [4, 6, 3]
    decisions: [roll again, roll again, bank]
    expect: {player 1's score: 13}

  - id: greed
    title: One roll too many
    start: {turn: player 2, player 1's score: 13}
    rolls: [5, 6, 1]
    decisions: [roll again, roll again]
    expect: {player 2's score: 0}
