# yaml-language-server: $schema=../../templates/schemas/hold-the-cheese.json
sets:
  # An obstacle's id is its kind. What each does is in rules.yaml.
  # `label` goes on the token, and `reminder` on the player aid.
  obstacles:
    kind: token
    size: 21x18mm
    front: obstacle
    items:
      - id: mud
        name: Mud
        copies: 10
        colour: "#F6DDA8"
        label: Slide {{ rules.mud.slide }}
        reminder: Slide {{ rules.mud.slide | plural('space') }}, adding Speed. The Cheese slides too.
      - id: stone
        name: Stone
        copies: 10
        colour: "#CFE6F5"
        label: "Halt or :plaster:"
        reminder: Halt, or take an Injury. The Cheese skips {{ rules.stone.cheese_skips | plural('space') }}.
      - id: shrub
        name: Shrub
        copies: 10
        colour: "#FFFDF6"
        label: "{{ -rules.shrub.discards | signed }} {{ rules.shrub.discards | noun('card') }}"
        reminder: Discard {{ rules.shrub.discards | plural('unplayed card') }}, from the left.
