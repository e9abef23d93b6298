# yaml-language-server: $schema=../../../templates/schemas/layout.json
# An Injury. One from a starting deck names its racer, and a spare says so.
extends: card
defaults:
  colour: "{{ racer and racer.colour or 'silver' }}"
  tint: "{{ red }}"
  label: Spare
draw:
  panel:
    draw:
      rays: {opacity: 0.16}
      hill: {shape: rect, box: {left: -1, right: -1, bottom: 0, height: 23}, fill: white, stroke: "{{ ink }}", stroke_width: 0.5}
      tab: {fill: white}
  corner: {picture: plaster, box: {left: 5, top: 5.5, width: 8, height: 8}}
  casualty: {picture: injury, box: {inset: 5.5, top: 21, bottom: 25}, anchor: bottom, colour: "{{ colour }}"}
  oof: {picture: oof, box: {right: 3, top: 2, width: 62%, height: 22}, turn: 8}
  name: {text: "{{ name }}", box: {bottom: 16.5, height: 9, width: 50}, font: title, size: 18, colour: "{{ red }}"}
  rule:
    text: Turn no more cards. Scores **{{ rules.scoring.injury | signed }}**.
    box: {inset: 5, bottom: 12, height: 5}
    size: 9.5
