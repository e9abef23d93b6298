# yaml-language-server: $schema=../.schemas/layout.json
# Short names for the colours in game.yaml. The cards and pieces all start from here.
defaults:
  ink: "{{ values.colours.ink }}"
  paper: "{{ values.colours.paper }}"
  red: "{{ values.colours.red }}"
  navy: "{{ values.colours.navy }}"
  cheese: "{{ values.colours.cheese }}"
  grass: "{{ values.colours.grass }}"
  sky: "{{ values.colours.sky }}"
style: {colour: "{{ ink }}"}
