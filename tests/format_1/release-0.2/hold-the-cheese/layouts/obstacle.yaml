# yaml-language-server: $schema=../.schemas/layout.json
# An obstacle: its picture, which is in art/ under its id, over a few words on what it does.
extends: palette
defaults:
  colour: "{{ paper }}"
  label: "{{ name }}"
background: "{{ ink }}"
draw:
  plate: {shape: rect, box: {inset: 0.8}, radius: 2, fill: "{{ colour }}"}
  frame: {shape: rect, box: {inset: 0.8}, radius: 2, stroke_width: 0.6, ink: low}
  picture: {picture: "{{ id }}", otherwise: any-obstacle, box: {inset: 1.6, bottom: 6.2}}
  label: {text: "{{ label }}", box: {inset: 3}, size: 8, bold: true, valign: bottom, line_height: 1, stroke: "{{ colour }}"}
