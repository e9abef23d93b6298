# yaml-language-server: $schema=../../schemas/game.json
# How the game is played. Try `cheesepress play`, to play it, and `cheesepress simulate`, to test it.
play:
  piles:
    deck: {starts_with: cards, seen_by: nobody}
    cupboard: {seen_by: nobody}
    hand: {each: player, seen_by: owner}
    haunt: {each: player, seen_by: owner}   # the room that you are hiding in
    discard: {seen_by: everyone, order: none}
    supply: {starts_with: candles, seen_by: everyone}
    winnings: {each: player, seen_by: everyone}
  counters:
    clues: {each: player, holds: list}   # what you have had to admit about your haunt

  formulas:
    rooms: different(sets.cards, name)

  steps:
    - give the turn to a random player
    - repeat rules.nights times:
        - shuffle the deck
        - move rules.locked cards from the deck to the cupboard
        - deal rules.hand cards from the deck to each player's hand
        - each player at once: hide
        - take turns until count(players) == 1:
            - choose one:
                - choose a card from your hand to play as played:
                    - move played to the discard
                    - do the effect of played   # a column of cards.csv
                    - if you in players: move a card from the deck to your hand if you can
                - choose a rival to pounce on as target:
                    - guess at target
                    - if target in players: be caught by target   # a wrong guess
                    - measure good_pounces as you in players
        - each player:   # only the last ghost is still in
            - move a token from the supply to your winnings
            - leave the house
            - give the next turn to you
        - bring back everyone
        - move the cupboard to the deck
        - move the discard to the deck

  # Steps with names, which the cards use too. A word in capitals is a blank.
  verbs:
    hide:
      - choose a card from your hand to haunt as room
      - move room to your haunt
      - set your clues to []
    own up to CLUE:
      - if CLUE not in your clues: add CLUE to your clues
    guess at GHOST:
      - choose a value from rooms to guess as room
      - if the name of GHOST's haunt == room: catch GHOST
    face GHOST:
      - show your haunt to GHOST
      - show GHOST's haunt to you
      - if the number of your haunt < the number of GHOST's haunt: catch GHOST
      - otherwise if the number of your haunt > the number of GHOST's haunt: be caught by GHOST
    catch GHOST:
      - for GHOST: be caught by the current player
    be caught by GHOST:
      - move a token from the supply to GHOST's winnings
      - leave the house
      - knock out you
    leave the house:
      - move your haunt to the discard
      - move your hand to the discard
      - set your clues to []

  ending:
    - measure turns_per_night as turns / rules.nights
  winner: highest count(winnings)

  # A build stops if a change breaks one of these.
  needs:
    - rules.hand >= 1
    - that: count(deck) >= rules.locked + rules.hand * player count
      message: There are too few cards to deal.
      hint: Add cards, or lower rules.hand or rules.locked.
    - that: count(supply) >= rules.nights * player count
      message: There are too few Candles. Each night gives out one for each player.
      hint: Raise their copies, or lower rules.nights.
