# yaml-language-server: $schema=../../../templates/schemas/layout.json
# A step card, with the Cheese in place of a racer. It bounces harder with more steps.
extends: step
defaults:
  colour: "{{ navy }}"
  tint: "{{ cheese | lighter(0.25) }}"
  figure: "cheese-{{ 1 if steps < 2 else 2 if steps < 3 else 3 }}"
  label: Cheese Roll
draw:
  panel:
    draw:
      hill: {box: {bottom: 12, height: 36%}, anchor: top}
      strip:
        box: {left: -1, right: -1, bottom: 0, height: 15}
        draw:
          label: {box: {top: 0.5, height: 6, width: 50}}
          rule:
            text: >-
              {% if rules.cheese.at_bottom == "waits" %}It waits on the last row until someone has finished.
              {% else %}Once over the finish line, it is out of the game.{% endif %}
            box: {bottom: 1.3, height: 7.5, width: 42}
            size: 9
            line_height: 1.05
            colour: "{{ on_colour }}"
  figure: {box: {inset: 5, top: 30, bottom: 19}}
