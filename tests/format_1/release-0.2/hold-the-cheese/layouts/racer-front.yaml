# yaml-language-server: $schema=../.schemas/layout.json
# One face of a racer's standee. Its base takes the background colour.
extends: palette
defaults:
  colour: "{{ cheese }}"
  figure: "racers/{{ id }}-front"
  label: "{{ number }} {{ name }}"
background: "{{ colour }}"
draw:
  arch: {shape: rect, box: {inset: 0.8, bottom: 8}, radius: 2, fill: "{{ paper }}", stroke: "{{ ink }}"}
  figure: {picture: "{{ figure }}", otherwise: any-racer, box: {inset: 1.4, bottom: 8.6}, colour: "{{ colour }}"}
  stripe: {shape: rect, box: {bottom: 1, height: 1.2}, fill: "{{ colour }}", ink: low}
  label: {text: "{{ label }}", box: {inset: 3, top: 100% - 8.3}, bold: true, size: 8, line_height: 1, colour: "{{ colour | readable }}"}
