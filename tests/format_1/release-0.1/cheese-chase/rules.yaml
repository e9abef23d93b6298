# yaml-language-server: $schema=../../templates/schemas/cheese-chase.json
# The cards, the rulebook and the playtests all read these. Change one, and build again.
rules:
  declare: optional              # or always: a mouse with a cheese must be shown
  cheeses_to_find: all           # or a number, to shorten the mouse's job
  cheeses_to_find_with_rows: 3
  rows: {2: 4, 3: 3, 4: 2}       # players: cards each
  max_turns: 1000                # a playtest that lasts this long counts as stalled
