# yaml-language-server: $schema=../../schemas/game.json
# How the game is played. What each card does is in the `effect`, `when` and `then` columns of cards.csv.
play:
  piles:
    deck: {each: player, starts_with: cards where cost == 0, seen_by: nobody, refilled_from: compost}
    hand: {each: player, seen_by: owner}
    bench: {each: player, seen_by: everyone}     # the cards that you have used this turn
    compost: {each: player, seen_by: everyone}
    plot: {each: player, seen_by: everyone}      # Buildings stay here
    stand: {each: player, seen_by: everyone}     # only these cards score
    supply: {starts_with: cards where cost > 0, seen_by: nobody, refilled_from: leftovers}
    market: {seen_by: everyone, order: row}
    leftovers: {seen_by: everyone}
    hedge: {starts_with: cards where name == "Slug", seen_by: everyone}
    calendar: {starts_with: weeks, seen_by: everyone}
  counters:
    purse: {each: player}
    score: {each: player}

  formulas:
    fit to enter: points > 0 and name not in different(your stand, name)
    slugs: count(your deck + your hand + your compost, name == "Slug")

  steps:
    - shuffle the supply
    - fill the market
    - each player:
        - shuffle your deck
        - draw rules.hand_size cards
        - earn rules.head_start[your seat] pence
    - repeat until count(calendar) == 0:
        - move a token from the calendar to the box
        - each player in turn:
            - work
            - enter a card
            - go shopping
            - tidy up
    # On show day, everyone has one last entry, from all of their cards.
    - each player:
        - move your deck to your hand
        - move your compost to your hand
        - enter a card

  verbs:
    # The parts of a turn.
    work:
      - repeat rules.jobs times:
          - you may choose a card from your hand to use as used where effect:
              - move used to your bench
              - do the effect of used
          - otherwise: stop repeating
    enter a card:
      - you may choose a card from your hand to enter as entry where fit to enter:
          - move entry to your stand
          - add the points of entry to your score
    go shopping:
      - move your hand to your bench as sold
      - earn sum(sold, pence) pence
      - you may choose a card from the market to buy as bought where cost <= your purse:
          - move bought to your compost
      - otherwise: move the market to the leftovers
      - fill the market
    tidy up:
      - set your purse to 0
      - move your bench to your compost
      - draw rules.hand_size cards
    fill the market: move rules.market_size - count(market) cards from the supply to the market if you can

    # The words on the cards.
    draw N cards: move N cards from your deck to your hand if you can
    earn N pence: add N to your purse
    build this card: move this card to your plot
    burn up to N cards:
      - choose up to N cards from your hand to burn as rubbish
      - move rubbish to the box
    give each rival a Slug:
      - each rival:
          - announce an attack:
              - move a card from the hedge to your compost if you can
    make each rival discard a card:
      - each rival:
          - announce an attack:
              - if count(your hand) >= rules.hand_size:
                  - choose a card from your hand to discard as lost
                  - move lost to your compost

  ending:
    - each player:
        - subtract your slugs * rules.slug_cost from your score
        - measure final_score as your score
        - measure slugs_kept as your slugs
    - measure marrow_shown as any(players, any(their stand, name == "Marrow"))
  winner: highest score, then highest seat

  needs:
    - rules.weeks >= 1
    - rules.hand_size >= 1
    - that: rules.market_size <= count(supply)
      message: There are too few cards to fill the market.
      hint: Add cards that have a cost, or lower rules.market_size.
