# yaml-language-server: $schema=../../templates/schemas/cheese-chase.json
# The rules that `check`, `simulate` and `play` go by. docs/rules.md explains their words, and
# docs/cheese-chase.md has some changes to try. If you change a rule here, change it in rulebook.md too.
play:
  piles:
    deck: {starts_with: cards, seen_by: nobody}
    hand: {each: player, seen_by: owner, order: row}
    pair: {each: player, seen_by: owner}   # the two cards that you read in your turn

  counters:
    tally: {holds: list}   # the numbers of the cheeses that are crossed out
    goal:                  # how many must be

  formulas:
    is cat: role == "cat"
    is mouse: role == "mouse"
    is cheese: role == "cheese"
    is fresh: is cheese and number not in the tally
    can declare: any(your pair, is mouse) and any(your pair, is fresh)
    has the cat: any(their hand + their pair, is cat)
    row length: rules.rows[player count]
    cards each: row length or 1
    cheeses: the cards in the deck where is cheese
    wanted: if(row length, rules.cheeses_to_find_with_rows, rules.cheeses_to_find)
    # These are for `needs`, at the end.
    is a known role(WORD): WORD in ["cat", "mouse", "cheese"]
    has a number: number >= 1
    cheeses numbered(N): count(cheeses, number == N)
    can be found(N): N == "all" or 1 <= N <= count(cheeses)

  steps:
    # Set up. The cheeses with the highest numbers stay in the box.
    - sort the deck by highest is cat, then highest is mouse, then lowest number
    - move count(deck) - player count * cards each from the bottom of the deck to the box
    - set the goal to if(wanted == "all", count(cheeses), min(wanted, count(cheeses)))
    - shuffle the deck
    - deal cards each from the deck to each player's hand
    - give the turn to a random player

    - take turns:
        # 1. Draw.
        - choose a rival to draw from as target
        - if cards each > 1:
            - choose a card from your hand to pick as own
            - choose a card from target's hand to take as drawn
        - otherwise:
            - let own be the card in your hand
            - let drawn be the card in target's hand
        - move own to your pair
        - move drawn to your pair

        # 2. Show.
        - if any(your pair, is cat) and any(your pair, is mouse):
            - show your pair
            - end the game, won by if(own's role == "cat", you, target)
        - choose one:
            - show both if can declare:
                - show your pair
                - add the number of the card in your pair where is cheese to the tally
                - if count(tally) >= the goal: end the game, won by the players where not has the cat
            - choose a card from your pair to show as shown:
                - where is cheese
                - where rules.declare == "optional" or not can declare
                - show shown

        # 3. Return. Mixing a row gives the least away, so both players always do.
        - choose a card from your pair to return as returned
        - move returned to target's hand
        - move your pair to your hand
        - shuffle your hand
        - shuffle target's hand

  ending:
    - measure cat_wins as any(your pair, is cat)   # you had the last turn
    - measure turns as turns
    - measure cheeses_found as count(tally)
    - each player: show your hand

  cards_called: if(is cheese, "cheese " & number, role)
  stalls_after: rules.max_turns

  # What `check` insists on. If you change the rules on purpose, take out whatever no longer holds.
  needs:
    # The cards.
    - of_each: the deck
      that: is a known role(role)
      code: unknown-role
      message: The rules don't know this role.
      hint: "Write cat, mouse or cheese. To print it and leave it out of playtests, add playtest: false."
    - that: any(deck, is cat or not is a known role(role))
      code: no-cat
      at: sets.cards.items
      message: There is no cat.
      hint: "Add a card with role: cat."
    - that: any(deck, is mouse or not is a known role(role))
      code: no-mouse
      at: sets.cards.items
      message: There is no mouse.
      hint: "Add a card with role: mouse."
    - of_each: the bottom card of (the deck where is cat)
      that: count(deck, role == "cat") == 1
      code: second-cat
      message: There is more than one cat. The game needs exactly one, since whoever holds it wins or loses alone.
      hint: Keep one cat, or change the rules and their `needs` in play.yaml.
    - of_each: the bottom card of (the deck where is mouse)
      that: count(deck, role == "mouse") == 1
      code: second-mouse
      message: There is more than one mouse. The designer tried a second mouse and dropped it, so the rules allow exactly one.
      hint: Keep one mouse, or see docs/cheese-chase.md for the rules with two.
    - that: count(deck) <= 20
      code: too-many-cards
      at: sets.cards.items
      message: There are more than the limit of 20 cards.
      hint: Remove some cheeses.

    # The cheeses' numbers.
    - of_each: the cheeses
      that: has a number
      code: missing-key
      message: This cheese has no number from 1 up.
      hint: "Add number: and one."
    - of_each: the cheeses where has a number
      that: cheeses numbered(number) == 1
      code: cheese-number-repeats
      message: More than one cheese has this number.
      hint: Give each cheese a number of its own.
    - of_each: the cheeses where all(cheeses, has a number)
      that: number == 1 or cheeses numbered(number - 1) > 0
      code: cheese-number-skips
      message: The cheeses' numbers skip the one before this.
      hint: Number them 1, 2, 3 and so on.

    # The players.
    - that: player count >= 2
      code: too-few-players
      at: players.min
      message: The game needs at least 2 players.
      hint: "Write players: {min: 2, max: 9}."
    - that: row length or count(deck) >= player count
      code: too-few-cards
      at: players.max
      message: The deck hasn't a card for each player.
      hint: Add cheeses, or lower players.max.
    - that: not row length or count(deck) >= player count * row length
      code: too-few-cards
      at: rules.rows
      message: The deck hasn't enough cards for their rows.
      hint: Add cheeses, or shorten their rows.

    # The figures in rules.yaml.
    - that: rules.declare in ["optional", "always"]
      code: bad-value
      message: Declaring is either optional or always.
      hint: Write one of those two words.
    - that: row length >= 1 or player count not in [2, 3, 4]
      code: row-missing
      at: rules.rows
      message: The table of rows doesn't say how many cards each has.
      hint: "Give 1 or more for each of 2, 3 and 4 players, like {2: 4, 3: 3, 4: 2}."
    - that: not row length or player count in [2, 3, 4]
      code: bad-value
      at: rules.rows
      message: Rows are only for 2 to 4 players.
      hint: Remove this entry.
    - that: can be found(rules.cheeses_to_find)
      code: too-many-to-find
      message: The mouse must find at least one cheese, and no more than the deck has.
      hint: Change it, or write all.
    - that: can be found(rules.cheeses_to_find_with_rows)
      code: too-many-to-find
      message: The mouse must find at least one cheese, and no more than the deck has.
      hint: Change it, or write all.
