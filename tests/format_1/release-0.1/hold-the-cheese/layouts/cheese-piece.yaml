# yaml-language-server: $schema=../../../templates/schemas/layout.json
# The Cheese stands up like a racer.
extends: racer-front
defaults:
  colour: "{{ paper }}"   # unlike any racer's
  figure: cheese
  label: "{{ name }}"
draw:
  arch:
    fill: "{{ sky }}"
    clip: true
    draw:
      bunting: {picture: bunting, box: {left: 0, top: 1.5, width: 200%, height: 5}}
      hill: {picture: slope, box: {bottom: 0, height: 13}, fit: fill}
  figure: {box: {inset: 1.4, top: 8, bottom: 11}}
