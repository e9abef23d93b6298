# yaml-language-server: $schema=.schemas/hold-the-cheese.json
# The cards, the rulebook and the playtests all read these. Change one, and build again.
rules:
  speed_limits: {min: 6, max: 10}          # the range that the limits in board.yaml must keep to
  deck_fix: {discards: 2}                  # cards given up to fix your deck
  mud: {slide: 2}                          # spaces slid
  stone: {cheese_skips: 2}                 # spaces that a stone bounces the Cheese
  shrub: {discards: 2}                     # cards lost
  obstacles: {first_row: 8, last_row: 78}  # where they may be placed
  grab: {reach: 2}                         # lanes to either side
  jump: {max: 3}                           # the longest jump, in spaces
  roll: {spaces: 2}
  cheese:
    head_start: 6      # its row at the start
    extra_cards: 1     # cards it plays once the racers have run out
    at_bottom: waits   # waits on the last row until someone finishes; or escapes
  scoring: {places: [5, 4, 3], finisher: 2, cheese: 7, injury: -1}
  max_rounds: 300      # a playtest that lasts this long counts as stalled
