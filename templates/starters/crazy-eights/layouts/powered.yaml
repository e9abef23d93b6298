# yaml-language-server: $schema=../../../schemas/layout.json
# The built-in playing card, with its power in place of its name, and a sign for that in the corners.
extends: playing
defaults:
  signs: {Pick up: cards, Wild: star, Skip: cross, Reverse: cycle}
draw:
  card:
    draw:
      middle:
        draw:
          name: {text: "{{ power }}", when: power is given, size: 15}
  reminder:
    when: power is given
    repeat: {end: [0, 180]}
    turn: "{{ end }}"
    draw:
      seal:
        shape: circle
        box: {left: 3.2, top: 20, width: 7, height: 7}
        fill: "#E8B02A"
        draw:
          sign: {icon: "{{ power | lookup(signs) }}", box: {inset: 1.2}, colour: "#2B2118"}
