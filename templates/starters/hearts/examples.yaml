# yaml-language-server: $schema=../../schemas/game.json
# The rules in play.yaml play these out, and the rulebook shows what happened.
examples:
  - id: queen
    title: An unwelcome gift
    start:
      turn: player 1
      player 1's hand: [Nine of diamonds, Four of clubs]
      player 2's hand: [King of diamonds, Ace of clubs]
      player 3's hand: [Queen of spades, Six of hearts]
      player 4's hand: [Ace of diamonds, Three of diamonds]
    decisions: [play nine of diamonds, play king of diamonds, play queen of spades, play three of diamonds]
    expect:
      player 2's taken: [Nine of diamonds, King of diamonds, Queen of spades, Three of diamonds]
