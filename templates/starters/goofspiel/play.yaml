# yaml-language-server: $schema=../../schemas/game.json
play:
  piles:
    deck: {starts_with: prizes, seen_by: nobody}
    offer: {seen_by: everyone}
    hand: {each: player, starts_with: bids, seen_by: owner}
    spent: {each: player, seen_by: everyone}
    winnings: {each: player, seen_by: everyone}
  formulas:
    points: sum(your winnings, value)
  steps:
    - shuffle the deck
    - repeat until count(deck) == 0:
        - move a card from the deck to the offer
        - each player at once:
            - choose a card from your hand to bid as bid
            - move bid to your spent
        - let best be the players with highest value of the top card of their spent
        - if count(best) == 1: move the offer to best's winnings
        - otherwise: move the offer to the box
  ending:
    - measure tie as count(players with highest points) > 1
  winner: highest points
