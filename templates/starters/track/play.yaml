# yaml-language-server: $schema=../../schemas/game.json
# How the game is played. What each space does is in the `ashore` and `afloat` columns of spaces.csv.
play:
  teams: [Red, Blue]
  pawns:
    horse: {each: team, track: spaces, board: board, pieces: horses}
    boat: {each: team, track: spaces, board: board, pieces: boats}
  counters:
    crates: {each: team, min: 0, max: rules.hold, tokens: crates}
    carrots: {each: team, min: 0, max: rules.nosebag, tokens: carrots}
    rolls: {holds: list}   # the dice that nobody has used yet

  formulas:
    gap: your horse - your boat
    home: your boat == count(sets.spaces)
    points: your crates + if(your home, rules.prize, 0)
    steerer: if(any(teammates), the teammate, you)
    other crew: if(the next player in rivals, the next player, the previous player)

  steps:
    - for the other crew: trot rules.head_start
    - take turns:
        # One die is left over from the other crew's turn.
        - repeat until count(rolls) == 3:
            - roll a die as pips
            - add pips to the rolls
        - lead the horse
        - for the steerer: steer the boat
        - if your home: end the game
        - if the next player in teammates: skip the next player's turn   # with three players

  verbs:
    lead the horse:
      - choose a value from the rolls to move your horse as pips
      - subtract pips from the rolls
      - trot pips
      - do the ashore of your horse's space
    steer the boat:
      - choose a value from the rolls to move your boat as pips
      - subtract pips from the rolls
      - if your carrots > 0:
          - choose one:
              - keep your carrots
              - feed a carrot to go one further: [subtract 1 from your carrots, add 1 to pips]
              - feed a carrot to stop one short if pips > 1: [subtract 1 from your carrots, subtract 1 from pips]
      - if your gap > 0:
          - drift pips
          - do the afloat of your boat's space
          - if your boat == the other crew's boat and the other crew's crates > 0:
              - say "Bump! A crate changes boats."
              - for the other crew: spill 1
              - load 1

    # The words on the board. A horse stops when its rope is tight, and a boat never passes its horse.
    trot N: move your horse forward min(N, rules.rope - your gap) spaces
    dawdle N: move your horse back min(N, your gap) spaces
    pick N: add N to your carrots
    drift N: move your boat forward min(N, your gap) spaces
    load N: add N to your crates
    spill N: subtract N from your crates

  ending:
    - each team: measure cargo as your crates
    - measure first_home_wins as the current player in players with highest points
  winner: highest points, then highest boat

  needs:
    - that: rules.rope >= 3
      message: The rope is too short for a horse to get past an Inn.
      hint: Raise rules.rope to 3 or more.
    - rules.hold >= 1
    - rules.head_start <= rules.rope
