# yaml-language-server: $schema=../../templates/schemas/hold-the-cheese.json
# The engine plays each example, and the rulebook draws what happened.
# `check` warns when a change to the rules makes one end otherwise than `expect` says.
#
# Decisions are listed in the order that they come up:
#   building a hand   turn a card | stay
#   fixing a deck     fix | no fix | discard card 2 | take grab | remove injury from hand
#   playing a card    play steps | play grab | play jump | play stop | play roll
#   each step         forward | left | right
#   on a stone        halt | go on
#   jumping           jump 3
#   grabbing          grab the cheese | grab racer 2
examples:
  - id: build-hand
    title: Building a hand
    track: &slope   # the examples below share this short track, as *slope
      rows: 8
      lanes:
        - [{from: 1, to: 5, limit: 8}, {from: 6, to: 8, limit: 7}]
        - [{from: 1, to: 2, limit: 7}, {from: 3, to: 8, limit: 9}]
        - [{from: 1, to: 3, limit: 10}, {from: 4, to: 8, limit: 6}]
        - [{from: 1, to: 6, limit: 7}, {from: 7, to: 8, limit: 10}]
        - [{from: 1, to: 4, limit: 9}, {from: 5, to: 8, limit: 8}]
    racers:
      - {lane: 2, row: 1, draw_pile: [2, 1, 3, 2]}
      - {lane: 4, row: 1, draw_pile: [1, 3, injury, 2]}
    decisions:
      - turn a card, turn a card, turn a card, stay
      - turn a card, turn a card, turn a card
    expect:
      racers: [{cards_left: 3}, {cards_left: 3}]

  - id: steps
    title: Taking steps
    track: *slope
    racers:
      - {lane: 2, row: 1, hand: [3, 1]}
    decisions:
      - play steps, forward, right, forward
    expect:
      racers: [{lane: 3, row: 3, speed: 3, injuries: 0}]

  - id: speed-limit
    title: Breaking a speed limit
    track: *slope
    racers:
      - {lane: 3, row: 3, speed: 6, hand: [3]}
    decisions:
      - play steps, forward, forward, forward
    expect:
      racers: [{row: 6, speed: 9, injuries: 1}]

  - id: sidestep
    title: Stepping round a low limit
    track: *slope
    racers:
      - {lane: 3, row: 3, speed: 6, hand: [3]}
    decisions:
      - play steps, left, forward, forward
    expect:
      racers: [{lane: 2, row: 5, speed: 9, injuries: 0}]

  - id: mud
    title: Sliding in the mud
    track: *slope
    racers:
      - {lane: 3, row: 1, speed: 4, hand: [2]}
    obstacles:
      - {kind: mud, lane: 3, row: 2}
    decisions:
      - play steps, forward, forward
    expect:
      racers: [{row: 5, speed: 8, injuries: 1}]

  - id: stone
    title: Two ways to meet a stone
    track: *slope
    racers:
      - {lane: 2, row: 3, hand: [3, 1]}
      - {lane: 4, row: 3, hand: [3, 2]}
    obstacles:
      - {kind: stone, lane: 2, row: 5}
      - {kind: stone, lane: 4, row: 5}
    decisions:
      - play steps, forward, forward, halt
      - play steps, forward, forward, go on, forward
    expect:
      racers: [{row: 5, injuries: 0}, {row: 6, injuries: 1}]

  - id: shrub
    title: Through a shrub
    track: *slope
    racers:
      - {lane: 3, row: 2, hand: [3, 1, 2, 2]}
    obstacles:
      - {kind: shrub, lane: 3, row: 3}
    decisions:
      - play steps, forward, forward, forward
    expect:
      racers: [{row: 5, cards_left: 1}]

  - id: deck-fix
    title: Fixing your deck
    track: *slope
    racers:
      - {lane: 3, row: 2, hand: [1, 3, 1, injury], may_fix: true}
    decisions:
      - fix, discard card 1, discard card 2, remove injury from hand
      - play steps, forward, forward, forward
    expect:
      racers: [{row: 5, injuries: 0, cards_left: 0}]

  - id: jump
    title: Jumping two obstacles
    track: *slope
    racers:
      - {lane: 2, row: 3, speed: 3, hand: [jump]}
    obstacles:
      - {kind: stone, lane: 2, row: 4}
      - {kind: shrub, lane: 2, row: 5}
    decisions:
      - play jump, jump 3
    expect:
      racers: [{row: 6, speed: 3, injuries: 0}]

  - id: roll
    title: Rolling under a limit
    track: *slope
    racers:
      - {lane: 3, row: 2, speed: 6, hand: [roll]}
    decisions:
      - play roll
    expect:
      racers: [{row: 4, speed: 6, injuries: 0}]

  - id: stop
    title: Stopping in time
    track: *slope
    racers:
      - {lane: 3, row: 1, speed: 5, hand: [2, stop, 3]}
    decisions:
      - play steps, forward, forward
      - play stop
    expect:
      racers: [{row: 3, speed: 7, injuries: 0, cards_left: 1}]

  - id: grab-rival
    title: Grabbing a rival
    track: *slope
    racers:
      - {lane: 2, row: 3, hand: [grab]}
      - {lane: 4, row: 3, hand: [3, 1]}
    decisions:
      - play grab, grab racer 2, play steps, forward, forward, forward
      - play steps, forward
    expect:
      racers: [{row: 6, speed: 3}, {row: 4, speed: 1}]

  - id: cheese-rolls
    title: The Cheese rolls on
    track: *slope
    racers:
      - {lane: 1, row: 1, hand: [1, 2]}
    obstacles:
      - {kind: stone, lane: 3, row: 4}
      - {kind: mud, lane: 3, row: 5}
    cheese: {lane: 3, row: 3, cards: [2]}
    decisions:
      - play steps, forward
    expect:
      cheese: {row: 7}

  - id: catch-cheese
    title: Catching the Cheese
    track: *slope
    racers:
      - {lane: 1, row: 2, hand: [3, grab]}
    cheese: {lane: 3, row: 4, cards: [1]}
    decisions:
      - play steps, forward, forward, forward
      - play grab, grab the cheese
    expect:
      racers: [{row: 5, holds_cheese: true}]

  - id: steal-cheese
    title: Stealing the Cheese
    track: *slope
    racers:
      - {lane: 4, row: 7, hand: [grab, 2]}
      - {lane: 2, row: 7, hand: [1], holds_cheese: true}
    decisions:
      - play grab, grab the cheese
      - play steps, forward
      - play steps, forward, forward
    expect:
      racers: [{place: 1, holds_cheese: true}, {row: 8, holds_cheese: false}]
