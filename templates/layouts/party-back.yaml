# yaml-language-server: $schema=../schemas/layout.json
# The back of a party card: the game's title, at a tilt.
defaults:
  back_image: ""
  back_colour: "#5B2FB0"
background: "{{ back_colour }}"
draw:
  rays: {pattern: rays, points: 14, colour: "{{ back_colour | lighter(0.12) }}"}
  confetti: {pattern: dots, spacing: 2.6, weight: 0.42, colour: "{{ back_colour | darker(0.2) }}", fade: top}
  contents:
    box: {inset: 10%}
    stack: down
    gap: 5%
    draw:
      image: {picture: "{{ back_image }}", when: back_image is given, box: {max_height: 40%}, colour: "{{ back_colour | readable }}"}
      sticker:
        shape: rect
        box: {height: auto, max_height: 85%}
        turn: -6
        radius: 4
        fill: white
        shadow: {x: 1.2, y: 1.2, blur: 0, colour: "{{ back_colour | darker(0.55) }}"}
        padding: 3
        draw:
          title: {text: "{{ game.title }}", box: {height: auto}, font: title, size: 15%, line_height: 1.05, colour: "{{ back_colour | darker(0.5) }}"}
