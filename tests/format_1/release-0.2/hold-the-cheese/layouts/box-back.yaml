# yaml-language-server: $schema=../.schemas/layout.json
# The back of a tuck box.
extends: back
draw:
  panel: {shape: rect, box: {inset: 5}, radius: 3, fill: "{{ paper }}", stroke: "{{ ink }}", stroke_width: 0.6}
  contents:
    box: {inset: 7.5}
    stack: down
    draw:
      bunting: {picture: bunting, box: {height: 7}}
      slogan: {text: "One hill. One cheese.\nNo brakes.", box: {height: 14}, font: title, size: 12, colour: "{{ red }}"}
      picture: {picture: grab}
      blurb:
        text: Turn up as many cards as you dare, then hurtle downhill after the Double Gloucester. Too fast, and it will hurt.
        box: {height: 16}
        size: 9
      players: {text: "For {{ players.min }} to {{ players.max }} players", box: {height: 6}, font: title}
