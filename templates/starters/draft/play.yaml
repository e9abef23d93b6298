# yaml-language-server: $schema=../../schemas/game.json
# How the game is played. Try `cheesepress play`, to play it, and `cheesepress simulate`, to test it.
play:
  piles:
    deck: {starts_with: cards, seen_by: nobody}
    hand: {each: player, seen_by: owner}
    finds: {each: player, seen_by: everyone}
    block: {seen_by: everyone}   # the card that is up for auction
  counters:
    purse: {each: player, starts_at: rules.pennies, tokens: pennies}
    price:
    buyer: {holds: player}

  steps:
    - shuffle the deck
    - give the turn to a random player
    - repeat rules.rounds times:
        - deal rules.hand cards from the deck to each player's hand
        - repeat rules.hand - 1 times:
            - each player at once:   # nobody sees a choice until all have chosen
                - choose a card from your hand to keep as kept
                - move kept to your finds
            - pass each player's hand to the next player
        - each player in turn: auction your last card
        - reverse the turn order

  verbs:
    auction your last card:
      - move your hand to the block
      - let seller be you
      - set the price to 0
      - set the buyer to seller   # who is stuck with it, if nobody bids
      - each rival: make a bid
      - if the price > 0: make a bid
      - subtract the price from the buyer's purse
      - if the buyer != seller: add the price to seller's purse
      - move the block to the buyer's finds
      - measure sale_price as the price
    make a bid:
      - you may:
          - choose a number from the price + 1 to your purse to bid as offer
          - set the price to offer
          - set the buyer to you

  # Scoring. `name`, `kind`, `value` and `volume` are columns of cards.csv.
  formulas:
    owned(THING): count(your finds, name == THING)
    has most(THING): your owned(THING) >= max(1, max(players, their owned(THING)))
    tea points: rules.tea_set * min(owned("Teapot"), owned("Cup"), owned("Jug"))
    book points: sum(runs(your finds, volume), rules.run[count(group)])
    gnome points: if(has most("Gnome"), rules.most_gnomes, 0)
    record points: if(has most("Record"), rules.most_records, 0)
    has a herd: owned("White Elephant") >= rules.herd
    face value: sum(your finds, if(kind == "elephant" and has a herd, rules.in_a_herd, value))
    points: face value + tea points + book points + gnome points + record points + your purse

  ending:
    - each player:
        - measure final_score as your points
        - measure herds as has a herd
  winner: highest points, then highest purse

  # A build stops if a change breaks one of these.
  needs:
    - rules.hand >= 2
    - that: rules.run[count(different(deck, volume))] > 0
      message: The longest run of Volumes has no score.
      hint: Add it to rules.run.
    - that: count(deck) >= rules.rounds * rules.hand * player count
      message: There are too few cards to deal every round.
      hint: Add cards, or lower rules.hand or rules.rounds.
