# yaml-language-server: $schema=../.schemas/layout.json
# A two-ended card. The panel is shortened to hold the ability, and a second one, turned right round, holds the steps.
extends: card
defaults:
  colour: "{{ grass }}"
  text: ""
  steps: 0   # a card with an effect needs none
draw:
  panel:
    box: {inset: 3, bottom: 34}
    draw:
      hill: {when: false}
      tab: {box: {left: -3, top: -3, width: 25, height: 14}}
      strip:
        box: {left: -1, right: -1, bottom: -1, height: 15.5}
        fill: white
        draw:
          label: {text: "{{ text }}", box: {inset: 2.5, top: 0.5, bottom: 1.5}, font: text, size: 9.5, line_height: 1.12, colour: "{{ ink }}"}
  name: {text: "{{ name }}", box: {left: 4.5, top: 4, width: 19, height: 9.5}, font: title, size: 18, line_height: 1, colour: "{{ on_colour }}"}
  picture: {picture: "{{ ability or id }}", otherwise: any-ability, box: {left: 21, right: 4.5, top: 5, bottom: 50}}

  steps-end:
    shape: rect
    box: {inset: 3, top: 100% - 32}
    turn: 180
    radius: 3
    fill: "{{ sky | lighter }}"
    stroke: "{{ ink }}"
    stroke_width: 0.6
    clip: true
    draw:
      hill: {path: M-5 52 Q40 72 105 76 V105 H-5 Z, fill: "#8DB550", stroke: "{{ ink }}", stroke_width: 0.5}
      tab: {shape: rect, box: {left: -3, top: -3, width: 15, height: 16}, radius: 3, fill: "{{ colour }}", stroke: "{{ ink }}", stroke_width: 0.5}
      corner: {text: "{{ steps }}", box: {left: 1.5, top: 1, width: 9, height: 11}, font: title, size: 24, colour: "{{ on_colour }}"}
      runner: {picture: any-racer, box: {left: 12, bottom: 2, width: 22, height: 25}, colour: "{{ colour }}"}
      number: {text: "{{ steps }}", box: {right: 3, top: 0, width: 18, height: 21.5}, font: title, size: 52, colour: white, stroke: "{{ ink }}", stroke_width: 0.8}
      unit: {text: "{{ steps | noun('step') }}", box: {right: 2, bottom: 1, width: 20, height: 5.5}, font: title, size: 12}
