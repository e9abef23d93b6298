# yaml-language-server: $schema=../schemas/layout.json
# Shows a face of a die: its pips, up to 6, or whatever a token would show.
extends: basic-token
defaults:
  pips: ""
  colour: "#F6ECD2"
draw:
  pips:
    when: pips is given
    box: {inset: 19%}
    grid: square
    columns: 3
    rows: 3
    stroke: none
    draw:
      pip:
        when: "space.number in [[], [5], [3, 7], [3, 5, 7], [1, 3, 7, 9], [1, 3, 5, 7, 9], [1, 3, 4, 6, 7, 9]][pips]"
        box: {inset: 8%}
        draw:
          on-colour: {shape: circle, ink: full, fill: "{{ colour | readable }}"}
          on-white: {shape: circle, ink: low, fill: "#2B2118"}
