# yaml-language-server: $schema=../../../schemas/layout.json
# The player aid: every room in its place, from the rows of cards.csv.
background: "#F6ECD2"
style: {colour: "#2B2118"}
draw:
  roof:
    path: M0 100 L14 0 L86 0 L100 100 Z
    box: {inset: 4, top: 4, height: 11}
    fill: "#1B2140"
    draw:
      west: {text: WEST, box: {left: 6, width: 24}, font: title, size: 12, colour: "#F4C542"}
      east: {text: EAST, box: {right: 3, width: 24}, font: title, size: 12, colour: "#F4C542"}
  upstairs: {text: UPSTAIRS, box: {left: 3.5, top: 16, width: 4, height: 23}, turn: 270, size: 8, bold: true}
  downstairs: {text: DOWNSTAIRS, box: {left: 3.5, top: 41, width: 4, height: 23}, turn: 270, size: 8, bold: true}
  stairs: {shape: line, box: {inset: 4, y: 40, height: 1}, stroke: "#2B2118", stroke_width: 0.6}
  rooms:
    repeat: {room: sets.cards}
    shape: rect
    box:
      left: "{{ 8.5 if room.wing == 'west' else 34 }}"
      top: "{{ (53 if room.floor == 'downstairs' else 51) - (room.number - 1) // 2 * 11.7 }}"
      width: 24.5
      height: 10.8
    radius: 1
    fill: "{{ room.colour }}"
    draw:
      label: {text: "**{{ room.number }} {{ room.name }}**\n× {{ room.copies }}", size: 9, colour: "{{ room.colour | readable }}"}
  turn:
    text: "**Play** a card, then draw.\n**Or pounce:** guess a rival's haunt. If you are wrong, they catch you."
    box: {inset: 4.5, top: 66}
    size: 9
