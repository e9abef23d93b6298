# yaml-language-server: $schema=../../../schemas/layout.json
# The built-in playing card, with what it costs in two corners.
extends: playing
draw:
  card:
    draw:
      middle:
        draw:
          name: {when: false}
  price:
    when: cost > 0
    repeat: {end: [0, 180]}
    turn: "{{ end }}"
    draw:
      seal:
        shape: burst
        points: 14
        box: {left: 2.5, top: 20, width: 8, height: 8}
        fill: "#E8B02A"
        draw:
          cost: {text: "{{ cost }}", box: {inset: 1.1}, font: title, size: 9, colour: "#2B2118", wrap: false}
