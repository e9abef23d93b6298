# yaml-language-server: $schema=../../../templates/schemas/layout.json
# What every back starts from. They share one edge, so a cut that strays a little can't mark a card.
extends: palette
background: "{{ red }}"
draw:
  dots: {pattern: dots, colour: "{{ red | darker(0.18) }}", spacing: 1.8, weight: 0.5}
