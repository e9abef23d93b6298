# yaml-language-server: $schema=../../schemas/game.json
# How the game is played. Try `cheesepress play`, to play it, and `cheesepress simulate`, to test it.
play:
  # Where cards and tokens lie, and who can see them.
  piles:
    deck: {starts_with: cards, seen_by: nobody}
    haul: {seen_by: everyone}
    supply: {starts_with: medals, seen_by: everyone}
    prizes: {each: player, seen_by: everyone}
  counters:
    score: {each: player}

  # Sums with names. `name` and `value` are columns of cards.csv.
  formulas:
    key bonus: if(any(haul, name == "Crown"), sum(haul where name == "Key", value), 0)

  steps:
    - repeat rules.rounds times:
        - each player: set your score to 0
        - each player in turn:
            - move the haul to the deck
            - shuffle the deck
            - explore
        - each player: measure turn_score as your score   # `simulate` reports its average
        - each player with highest score: move a token from the supply to your prizes if you can

  # Steps with names.
  verbs:
    explore:
      - repeat:
          - move a card from the deck to the haul as found
          - if count(haul, name == "Trap") >= rules.traps: end the turn
          - if found's name == "Map": look at the top card of the deck
          - choose one:
              - go on
              - go home:
                  - set your score to sum(haul, value) + the key bonus
                  - end the turn

  winner: highest count(prizes)

  # A build stops if a change breaks one of these.
  needs:
    - rules.rounds >= 1
    - rules.traps >= 1
    - that: rules.traps <= count(deck, name == "Trap")
      message: There are too few Traps to end a turn, so the deck could run out.
      hint: These rules need cards called Trap. Add some, lower the figure for traps, or change how the game plays.
