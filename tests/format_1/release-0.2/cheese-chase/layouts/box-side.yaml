# yaml-language-server: $schema=../.schemas/layout.json
# The narrow sides, lid and base of the tuck box: a trail of paw prints.
background: "{{ values.colours.ink }}"
draw:
  paws:
    icon: paw
    repeat: {n: 9}
    rows: 1
    box: {left: 4, right: 4, height: 3}
    turn: 90
    colour: "{{ values.colours.yellow }}"
