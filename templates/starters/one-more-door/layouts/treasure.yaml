# yaml-language-server: $schema=../../../schemas/layout.json
# How a card looks. {{ name }} stands for the card's own entry in the `name` column, and so on.
# Lengths are in mm, and type sizes in points. Later elements lie on top of earlier ones.
background: "{{ colour }}"

# For a card that leaves a cell blank.
defaults: {colour: "#1F3A68", icon: star}

draw:
  sunburst: {pattern: rays, points: 20, colour: "{{ colour | lighter(0.12) }}"}

  name:
    text: "{{ name }}"
    box: {left: 5, right: 5, top: 4, height: 13}
    font: title
    size: 22
    colour: "{{ colour | readable }}"   # white on a dark card, and dark on a pale one

  door:
    shape: rect
    box: {top: 19, width: 38, height: 60}
    radius: 19
    fill: "{{ colour | lighter(0.85) }}"
    stroke: "{{ colour | darker(0.5) }}"
    stroke_width: 0.8
    draw:   # these are placed inside the door
      picture: {icon: "{{ icon }}", box: {top: 11, width: 24, height: 24}, colour: "{{ colour | darker(0.25) }}"}

  panel:
    shape: rect
    box: {inset: 4, bottom: 4, height: 26}
    radius: 2.5
    fill: "#FFFAEE"
    stroke: "{{ colour | darker(0.5) }}"
    stroke_width: 0.8
    draw:
      text: {text: "{{ text }}", box: {inset: 3}, size: 11}

  badge:
    when: value is given   # so a Trap has none
    shape: circle
    box: {left: 4, top: 19, width: 15, height: 15}
    fill: "#F4C542"
    stroke: "{{ colour | darker(0.5) }}"
    stroke_width: 0.8
    draw:
      value: {text: "{{ value }}", box: {inset: 2}, font: title, size: 22}
