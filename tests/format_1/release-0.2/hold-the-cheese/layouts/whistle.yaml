# yaml-language-server: $schema=../.schemas/layout.json
# The start player's token.
extends: palette
background: "{{ navy }}"
draw:
  rim: {shape: burst, points: 24, box: {inset: 1}, fill: "{{ cheese }}"}
  disc: {shape: circle, box: {inset: 3}, fill: "{{ paper }}", stroke: "{{ ink }}", stroke_width: 0.5}
  picture: {picture: whistle, box: {top: 13%, width: 56%, height: 50%}}
  label: {text: "Start\nplayer", box: {top: 63%, width: 50%, height: 22%}, font: title, size: 8.5, line_height: 1}
