# yaml-language-server: $schema=../../schemas/game.json
play:
  piles:
    deck: {starts_with: cards, seen_by: nobody}
    hand: {each: player, seen_by: owner}
    trick: {seen_by: everyone}
    taken: {each: player, seen_by: everyone}
  counters:
    score: {each: player}
    hearts broken:

  formulas:
    costly: suit == "hearts" or name == "Queen of spades"
    opening trick: any(trick, name == "Two of clubs")
    suit led: the suit of the first card of the trick
    moon shooter: the player where count(their taken, costly) == count(sets.cards, costly)

  steps:
    - shuffle the deck
    - deal all cards from the deck to each player's hand
    - give the turn to the player where any(their hand, name == "Two of clubs")
    - repeat until count(your hand) == 0:
        - each player in turn:
            # Each line narrows the choice, unless it would leave nothing to play.
            - choose a card from your hand to play as played:
                - if you can, name == "Two of clubs"
                - if you can, suit == the suit led
                - if you can, not (costly and the opening trick)
                - if you can, suit != "hearts" or hearts broken or count(trick) > 0
            - move played to the trick
        - if not hearts broken and any(trick, costly): set hearts broken to yes
        - let best be the card in the trick where suit == the suit led with highest strength
        - give the turn to the owner of best
        - move the trick to your taken

  ending:
    - let shooter be the moon shooter
    - each player:
        - if not shooter: set your score to sum(your taken, cost)
        - otherwise if you != shooter: set your score to sum(sets.cards, cost)
        - measure penalty as your score
    - measure moon as any(shooter)
  winner: lowest score

  needs:
    - rules.queen >= 0
    - that: count(deck) % player count == 0
      message: The cards can't be dealt out evenly.
