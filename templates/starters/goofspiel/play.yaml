# yaml-language-server: $schema=../../schemas/game.json
play:
  piles:
    deck: {starts_with: prizes, seen_by: nobody}
    offer: {seen_by: everyone}
    hand: {each: player, starts_with: bids, seen_by: owner}
    spent: {each: player, seen_by: everyone}
    winnings: {each: player, seen_by: everyone}

  formulas:
    latest bid: the value of the top card of your spent
    points: sum(your winnings, value)

  steps:
    - shuffle the deck
    - repeat until count(deck) == 0:
        - move a card from the deck to the offer
        # Nobody sees a bid until everyone has chosen.
        - each player at once:
            - choose a card from your hand to bid as bid
            - move bid to your spent
        - let best be the players with highest latest bid
        - if count(best) == 1: move the offer to best's winnings
        - otherwise: move the offer to the box   # out of the game

  ending:
    - measure tie as count(players with highest points) > 1
  winner: highest points

  needs:
    - rules.cards >= 1
    - that: rules.cards <= count(deck)
      message: There aren't that many cards.
      hint: Lower rules.cards, or lengthen both lists under `combine` in game.yaml.
    - that: count(your hand) >= count(deck)
      message: Each player needs a bid for every prize.
