# yaml-language-server: $schema=.schemas/hold-the-cheese.json
sets:
  # `effect` is what an obstacle does in a playtest, and its figures are in rules.yaml.
  # `label` goes on the token, and `reminder` on the player aid.
  obstacles:
    kind: token
    size: 21x18mm
    front: obstacle
    items:
      - id: mud
        name: Mud
        effect:
          - slide: "{{ rules.mud.slide }}"
          - cheese: [{slide: "{{ rules.mud.slide }}"}]
        copies: 10
        colour: "#F6DDA8"
        label: Slide {{ rules.mud.slide }}
        reminder: Slide {{ rules.mud.slide | plural('space') }}, adding Speed. The Cheese slides too.
      - id: stone
        name: Stone
        effect:
          - choose: {halt: [{halt: true}], go on: [{injury: 1}]}
          - cheese: [{skip: "{{ rules.stone.cheese_skips }}"}]
        copies: 10
        colour: "#CFE6F5"
        label: "Halt or :plaster:"
        reminder: Halt, or take an Injury. The Cheese skips {{ rules.stone.cheese_skips | plural('space') }}.
      - id: shrub
        name: Shrub
        effect: [{discard: "{{ rules.shrub.discards }}"}]
        copies: 10
        colour: "#FFFDF6"
        label: "{{ -rules.shrub.discards | signed }} {{ rules.shrub.discards | noun('card') }}"
        reminder: Discard {{ rules.shrub.discards | plural('unplayed card') }}, from the left.
