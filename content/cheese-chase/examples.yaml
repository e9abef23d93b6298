# yaml-language-server: $schema=../../templates/schemas/cheese-chase.json
# The rules play each example, and the rulebook draws what happened. Player 1 goes first.
# `check` warns when a change to the rules makes one end otherwise than `expect` says.
#
# Decisions:  draw from player 3 | show cheese 2 | show both | return cat
# With rows:  pick mouse | take card 2
examples:
  - id: turn
    title: The cat slips into another hand
    hands: [[cat], [1], [2], [mouse], [3]]
    decisions: [draw from player 3, show cheese 2, return cat]
    expect:
      hands: [[2], [1], [cat], [mouse], [3]]
      winners: []

  - id: declaration
    title: The mouse finds a cheese
    hands: [[mouse], [cat], [3], [1], [2]]
    decisions: [draw from player 4, show both, return cheese 1]
    expect:
      hands: [[mouse], [cat], [3], [1], [2]]
      crossed_out: [1]

  - id: catch
    title: The mouse draws the cat
    hands: [[mouse], [2], [cat], [1], [3]]
    decisions: [draw from player 3]
    expect:
      winners: [3]

  - id: last-cheese
    title: The last cheese
    hands: [[2], [1], [mouse], [3], [cat]]
    crossed_out: [1, 3]
    decisions: [draw from player 3, show both]
    expect:
      crossed_out: [1, 2, 3]
      winners: [1, 2, 3, 4]

  - id: rows
    title: A turn with rows
    hands: [[1, mouse, 4], [5, 2, cat], [3, 6, 7]]
    decisions: [draw from player 2, pick mouse, take card 2, show both, return mouse]
    expect:
      hands: [[1, 2, 4], [5, mouse, cat], [3, 6, 7]]
      crossed_out: [2]
