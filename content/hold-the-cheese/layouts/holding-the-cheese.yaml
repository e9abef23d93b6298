# yaml-language-server: $schema=../../../templates/schemas/layout.json
# The card that shows who is carrying the Cheese.
extends: card
defaults:
  colour: "{{ red }}"
  tint: "{{ cheese }}"
draw:
  panel:
    draw:
      hill: {shape: rect, box: {left: -1, right: -1, bottom: 0, height: 19}, fill: white, stroke: "{{ ink }}", stroke_width: 0.5}
      tab: {when: false}
      strip:
        box: {left: -1, right: -1, top: 0, height: 11}
        draw:
          accent: {box: {bottom: 0, height: 1}}
          label: {box: {inset: 3.5, height: 9}, size: 15, wrap: false}
  trophy: {picture: trophy, box: {inset: 4.5, top: 15.5, bottom: 20}}
  rule:
    text: |-
      Cross the line with it for **{{ rules.scoring.cheese | plural('point') }}**.
      While you hold it, it plays no cards, but a rival can {{ sets.bonus | selectattr('ability', 'eq', 'grab') | map(attribute='name') | first | default('Grab') }} it.
    box: {inset: 5.5, bottom: 4.5, height: 15}
    size: 9.5
