# yaml-language-server: $schema=../.schemas/layout.json
# The front of a tuck box: the back of a card, with a label to say what is inside.
extends: race-back
draw:
  scene: {box: {inset: 4, top: 13, bottom: 8}}
  logo: {box: {top: 4, width: 57, height: 31}}
  plate:
    shape: rect
    box: {bottom: 4, width: 46, height: 9}
    radius: 2
    fill: "{{ cheese }}"
    stroke: "{{ ink }}"
    stroke_width: 0.6
    draw:
      name: {text: "{{ name }}", box: {inset: 1}, font: title, size: 13}
