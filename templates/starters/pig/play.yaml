# yaml-language-server: $schema=../../schemas/game.json
play:
  counters:
    score: {each: player}
    pot:
  steps:
    - take turns:
        - repeat:
            - roll a die as pips
            - if pips == 1:
                - set the pot to 0
                - end the turn
            - add pips to the pot
            - if your score + the pot >= rules.goal:
                - bank
                - end the game
            - choose one:
                - roll again
                - bank: [bank, end the turn]
  verbs:
    bank:
      - add the pot to your score
      - set the pot to 0
  winner: highest score
  needs:
    - rules.goal >= 1
