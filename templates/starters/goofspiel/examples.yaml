# yaml-language-server: $schema=../../schemas/game.json
# The rules in play.yaml play these out, and the rulebook shows what happened.
examples:
  - id: just-enough
    title: Just enough
    start:
      offer: [Prize 4]
    decisions: [bid 3, bid 4]
    expect: {player 2's winnings: [Prize 4]}
