# Kuhn poker is small enough to solve by hand, so its figures are known exactly.
format: 1
title: Kuhn poker
players: {min: 2, max: 2}
sets:
  cards:
    items: [{name: Jack, rank: 1}, {name: Queen, rank: 2}, {name: King, rank: 3}]
play:
  piles:
    deck: {starts_with: cards, seen_by: nobody}
    hand: {each: player, seen_by: owner}
  counters:
    stake: {each: player, starts_at: 1}
    gain: {each: player}
  steps:
    - shuffle the deck
    - deal a card from the deck to each player's hand
    - take turns until turns >= 2 and player 1's stake == player 2's stake:
        - choose one:
            - pass:
                - if your stake < the next player's stake:
                    - pay the next player
                    - end the game
            - bet: add 1 to your stake
    - each player: show your hand
    - for the player with lowest sum(their hand, rank): pay the next player
  verbs:
    pay RIVAL:
      - subtract your stake from your gain
      - add your stake to RIVAL's gain
  winner: highest gain
