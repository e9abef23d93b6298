# yaml-language-server: $schema=../../../templates/schemas/layout.json
# A starting card: its steps, large and again in the corner, over its racer on the move.
extends: card
defaults:
  pose: "{{ 'jog' if steps < 2 else 'run' if steps < 3 else 'flail' }}"
  figure: "racers/{{ racer.id if racer }}-{{ pose }}"
draw:
  figure: {picture: "{{ figure }}", otherwise: any-racer, box: {inset: 5, top: 31, bottom: 11.5}, colour: "{{ colour }}"}
  corner: {text: "{{ steps }}", box: {left: 4.5, top: 4, width: 9, height: 11}, font: title, size: 24, colour: "{{ on_colour }}"}
  number:
    box: {left: 17.5, top: 1, width: 22.5, height: 32}
    font: title
    size: 76
    draw:
      shadow: {text: "{{ steps }}", box: {left: 1, top: 1, width: 100%, height: 100%}, stroke: "{{ ink }}", stroke_width: 0.8, ink: full}
      face: {text: "{{ steps }}", colour: white, stroke: "{{ ink }}", stroke_width: 0.8}
  unit: {text: "{{ steps | noun('step') }}", box: {left: 42, right: 4, top: 20.5, height: 8}, font: title, size: 14, align: left}
