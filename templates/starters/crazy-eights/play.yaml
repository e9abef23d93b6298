# yaml-language-server: $schema=../../schemas/game.json
play:
  piles:
    # When the deck runs out, all but the top card of the discard are shuffled to make a new one.
    deck: {starts_with: cards, seen_by: nobody, refilled_from: discard, keeping: 1}
    discard: {seen_by: everyone}
    hand: {each: player, seen_by: owner}
  counters:
    wanted suit: {holds: word}

  formulas:
    wanted rank: the rank of the top card of the discard
    playable: suit == the wanted suit or rank == the wanted rank or power == "Wild"

  steps:
    - shuffle the deck
    - deal rules.hand cards from the deck to each player's hand
    - move a card from the deck to the discard as opener
    - set the wanted suit to opener's suit
    - take turns:
        - choose a card from your hand to play as played where playable:
            - move played to the discard
            - if count(your hand) == 0: end the game, won by you
            - obey played
        - otherwise: move a card from the deck to your hand if you can

  # A word in capitals is a blank, which the step fills in.
  verbs:
    obey PLAYED:
      - if PLAYED's power == "Wild":
          - choose a suit to call as called
          - set the wanted suit to called
      - otherwise: set the wanted suit to PLAYED's suit
      - if PLAYED's power == "Reverse": reverse the turn order
      - if PLAYED's power == "Skip": skip the next player's turn
      - if PLAYED's power == "Pick up":
          - move rules.pick_up cards from the deck to the next player's hand if you can
          - skip the next player's turn

  ending:
    - each player where any(their hand): measure cards_left as count(your hand)

  needs:
    - rules.hand >= 1
    - rules.pick_up >= 0
    - that: rules.hand * player count < count(deck)
      message: There are too few cards to deal these hands and turn one up.
      hint: Lower rules.hand, or players.max.
