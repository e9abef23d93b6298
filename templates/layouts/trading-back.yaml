# yaml-language-server: $schema=../schemas/layout.json
# The back of a trading card: a gilt seal, and the game's title.
defaults:
  back_image: ""
  back_colour: "#27356B"
  seal_width: "{{ [0.64 * part.width, 0.42 * part.height] | min if part.height > part.width else [0.34 * part.width, 0.6 * part.height] | min }}"
background: {from: "{{ back_colour }}", to: "{{ back_colour | darker(0.7) }}", radial: true}
draw:
  frame:
    shape: rect
    box: {inset: 3.5}
    radius: 2.5
    stroke: &gilt {stops: ["#F8E7B0", "#B98A35", "#EED48A", "#9A6F24"], angle: 60}
    stroke_width: 0.7
    clip: true
    draw:
      rays: {pattern: rays, points: 48, weight: 0.3, colour: "#F8E7B0", opacity: 0.12}
      lining: {shape: rect, box: {inset: 1.4}, radius: 1.4, stroke: *gilt, stroke_width: 0.2}
      contents:
        box: {inset: 3}
        stack: "{{ 'across' if part.width > 1.2 * part.height else 'down' }}"
        gap: 3%
        draw:
          seal:
            box: {width: "{{ seal_width }}", height: "{{ seal_width }}"}
            draw:
              points: {shape: burst, points: 16, fill: *gilt, shadow: true}
              disc: {shape: circle, box: {inset: 13%}, fill: "{{ back_colour | darker(0.7) }}", stroke: "#F8E7B0"}
              compass: {shape: star, points: 4, when: back_image is not given, box: {inset: 27%}, turn: 45, fill: "#9A6F24"}
              needle: {shape: star, points: 4, when: back_image is not given, box: {inset: 17%}, fill: *gilt}
              image: {picture: "{{ back_image }}", when: back_image is given, box: {inset: 22%}, colour: "#F3D27E"}
          plate:
            shape: rect
            box: {width: auto, height: auto}
            radius: [2.4, 0.6, 2.4, 0.6]
            fill: "{{ back_colour | darker(0.75) }}"
            stroke: *gilt
            padding: 1.5
            draw:
              title: {text: "{{ game.title }}", box: {width: auto, height: auto}, font: title, size: 8.5%, line_height: 1.05, colour: "#F3D98F"}
