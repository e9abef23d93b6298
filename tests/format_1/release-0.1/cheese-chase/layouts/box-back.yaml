# yaml-language-server: $schema=../../../templates/schemas/layout.json
# The back of the tuck box. The thumb notch is cut from its top edge.
background: "{{ values.colours.yellow }}"
style: {colour: "{{ values.colours.ink }}"}
draw:
  panel:
    shape: rect
    box: {inset: 3.5, top: 5.5}
    radius: 2
    fill: "{{ values.colours.paper }}"
    stroke: "{{ values.colours.ink }}"
    stroke_width: 0.6
    padding: 3
    stack: down
    gap: 1.5
    draw:
      heading: {text: Who has the cat?, box: {height: 8}, font: title, size: 14}
      blurb:
        text: One of you is the cat, and one the mouse. The rest are cheese. But cards change hands on every turn, so trust nobody for long.
        size: 9.5
      cast:
        repeat: {card: 'sets.cards | rejectattr("role", "==", "cat") | list'}
        rows: 2
        gap: 1
        picture: "{{ card.id }}"
        otherwise: "{{ card.role }}"
      credit:
        text: After the game by Nova Suecia
        box: {height: 8}
        size: 8
