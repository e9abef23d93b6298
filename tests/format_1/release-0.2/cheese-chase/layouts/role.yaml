# yaml-language-server: $schema=../.schemas/layout.json
# The front of every card. Lengths are in mm, and type sizes in points.
background: "{{ values.colours.ink }}"
style: {colour: "{{ values.colours.ink }}"}
draw:
  wall:
    shape: rect
    box: {inset: 2.5, bottom: 27}
    radius: 2
    fill: "{{ wall }}"
    clip: true
    draw:
      wallpaper: {pattern: stripes, angle: 90, spacing: 4, colour: white, opacity: 0.16}
      hole: {picture: hole, box: {inset: 1.5, top: 4, bottom: 0}, fit: stretch, colour: "{{ colour }}"}
      # A card with no picture of its own gets its role's.
      figure: {picture: "{{ id }}", otherwise: "{{ role }}", box: {inset: 4.5, top: 8, bottom: 0.8}, anchor: bottom}

  corner:
    shape: circle
    box: {left: 3.5, top: 3.5, width: 13, height: 13}
    fill: "{{ values.colours.paper }}"
    stroke: "{{ values.colours.ink }}"
    stroke_width: 0.8
    padding: 2
    draw:
      number: {text: "{{ number }}", when: role == "cheese", font: title, size: 22, wrap: false}
      paw: {icon: paw, when: role == "cat", box: {inset: 0.6}, ink: same}
      ears: {icon: mouse-head, when: role == "mouse", box: {inset: 0.3}, ink: same}

  name:
    text: "{{ name | upper }}"
    box: {inset: 4, bottom: 16.5, height: 10}
    font: title
    size: 19
    colour: "{{ values.colours.yellow }}"

  plaque:
    shape: rect
    box: {inset: 2.5, bottom: 2.5, height: 14}
    radius: 2
    fill: "{{ values.colours.paper }}"
    draw:
      aim: {text: "{{ aim }}", box: {inset: 1.5, top: 1.8, height: 5.5}, bold: true, size: 12}
      text: {text: "{{ text }}", box: {inset: 1.2, top: 6.5}, size: 9}
