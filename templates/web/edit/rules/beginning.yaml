# yaml-language-server: $schema=../../../schemas/game.json
# How the game is played. Change one thing at a time, and step through a game to see what it does.
play:
  # Where cards lie, and who can see them.
  piles:
    deck: {starts_with: cards, seen_by: nobody}
    hand: {each: player, seen_by: owner}
    discard: {seen_by: everyone}

  # What is counted. Each starts at 0.
  counters:
    score: {each: player}

  # What happens, from top to bottom. In a turn, "you" are the player whose turn it is.
  steps:
    - shuffle the deck
    - take turns until count(deck) == 0:
        - move a card from the deck to your hand
        - you may choose a card from your hand to play as played:
            - move played to the discard
            - roll a die as pips
            - add pips to your score

  winner: highest score
