# yaml-language-server: $schema=../schemas/layout.json
# Shows a face of a die: its pips, up to 6, or whatever a token would show.
extends: basic-token
defaults:
  pips: ""
  colour: "#F6ECD2"
draw:
  pips:
    repeat: {place: 9}
    when: "pips is given and place in {0: [], 1: [5], 2: [3, 7], 3: [3, 5, 7], 4: [1, 3, 7, 9], 5: [1, 3, 5, 7, 9], 6: [1, 3, 4, 6, 7, 9]}[pips]"
    box: {inset: 19%}
    columns: 3
    draw:
      on-colour: {shape: circle, box: {inset: 8%}, ink: full, fill: "{{ colour | readable }}"}
      on-white: {shape: circle, box: {inset: 8%}, ink: low, fill: "#2B2118"}
