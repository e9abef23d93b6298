# yaml-language-server: $schema=../../../templates/schemas/layout.json
# The board. The engine draws the scenery, the signs and the track to suit board.yaml, in the colours of game.yaml.
# The scenery's pictures are in art/scenery. The start line's row is 74.5 mm from the top,
# and the finish line is 77 mm from the bottom.
style: {colour: "{{ values.colours.ink }}"}
draw:
  scenery: {drawing: scenery}
  signs: {drawing: signs}
  track: {drawing: track}
  logo: {picture: logo, box: {top: 3, width: 45%, height: 60}}
  start: &banner
    shape: rect
    box: {top: 64.5, width: 42, height: 10}
    radius: 1.5
    fill: "{{ values.colours.red }}"
    stroke: "{{ values.colours.ink }}"
    stroke_width: 0.8
    draw:
      word: {text: START, font: title, size: 20, colour: white}
  finish:
    <<: *banner
    box: {bottom: 56.5, width: 62, height: 15}
    draw:
      word: {text: FINISH, font: title, size: 32, colour: white}
  scoring:
    <<: *banner
    box: {left: 8, right: 8, bottom: 3, height: 11}
    fill: "{{ values.colours.paper }}"
    draw:
      words:
        box: {inset: 1, left: 3, right: 3}
        size: 14
        line_height: 1.05
        text: >-
          **Points:** {% for points in rules.scoring.places %}{{ loop.index | ordinal }} **{{ points }}** · {% endfor %}
          others **{{ rules.scoring.finisher }}** · :cheese: the Cheese **{{ rules.scoring.cheese | signed }}**
          · :plaster: each Injury **{{ rules.scoring.injury | signed }}**
