# yaml-language-server: $schema=../../schemas/game.json
# The rules in play.yaml play these out, and the rulebook shows what happened.
examples:
  - id: going-home
    title: Knowing when to stop
    start:
      deck: [Key, Crown, Trap]   # the top card comes first
    decisions: [go on, go on, go home]
