# yaml-language-server: $schema=../../../templates/schemas/layout.json
# The front of the tuck box.
background: "{{ values.colours.yellow }}"
style: {colour: "{{ values.colours.ink }}"}
draw:
  rays: {pattern: rays, points: 20, colour: white, opacity: 0.3}
  logo: {picture: logo, box: {inset: 3.5, top: 5, height: 27}}
  hole: {picture: hole, box: {left: 2.5, width: 42, bottom: 12.5, height: 43}, fit: stretch, colour: "{{ values.colours.red }}"}
  cat: {picture: cat, box: {left: 5, width: 36.5, bottom: 12.5, height: 36.5}}
  skirting:
    shape: rect
    box: {bottom: 0, height: 12.5}
    fill: "{{ values.colours.ink }}"
    draw:
      players:
        text: "For {{ players.min }}{% if players.max > players.min %} to {{ players.max }}{% endif %} players"
        box: {inset: 3}
        font: title
        size: 12
        colour: "{{ values.colours.yellow }}"
  mouse: {picture: mouse, flip: true, box: {right: 1, width: 21, bottom: 12.2, height: 21}}
