# yaml-language-server: $schema=../../schemas/game.json
play:
  counters:
    score: {each: player}
    pot:   # what this turn has won so far

  steps:
    - take turns:
        - repeat:
            - roll a die as pips
            - if pips == 1:
                - set the pot to 0
                - end the turn
            - add pips to the pot
            - if your score + the pot >= rules.goal:
                - take the pot
                - end the game
            - choose one:
                - roll again
                - bank:
                    - take the pot
                    - end the turn

  # Steps that are needed twice, and so are given a name.
  verbs:
    take the pot:
      - add the pot to your score
      - set the pot to 0

  winner: highest score

  needs:
    - rules.goal >= 1
