# yaml-language-server: $schema=../schemas/layout.json
# The back of a playing card. It has a white margin and no words, and is the same either way up.
defaults:
  back_image: ""
  back_colour: "#A81E2D"
  thread_colour: "{{ back_colour | readable('#FFF8EA', '#1B1D29') }}"
  seal_width: "{{ 0.5 * [part.width, part.height] | min }}"
background: white
draw:
  ground: {shape: rect, box: {inset: 3.5}, radius: 2.2, fill: "{{ back_colour }}"}
  frame:
    shape: rect
    box: {inset: 5}
    radius: 1.2
    stroke: "{{ thread_colour }}"
    stroke_width: 0.45
    clip: true
    draw:
      lattice: {pattern: stripes, repeat: {slant: [55, -55]}, angle: "{{ slant }}", spacing: 2.6, weight: 0.09, colour: "{{ thread_colour }}"}
      corners: {shape: circle, repeat: {corner: 4}, box: {x: "{{ corner % 2 * 100 }}%", y: "{{ 100 if corner > 2 else 0 }}%", width: "{{ 0.55 * seal_width }}", height: "{{ 0.55 * seal_width }}"}, fill: "{{ back_colour }}", stroke: "{{ thread_colour }}", stroke_width: 0.45}
      lozenge: {shape: diamond, box: {inset: 4%}, fill: "{{ back_colour }}", stroke: "{{ thread_colour }}", stroke_width: 0.45}
      stitches: {shape: diamond, box: {left: 9%, right: 9%, top: 7.5%, bottom: 7.5%}, stroke: "{{ thread_colour }}", stroke_width: 0.3, dash: 0.3}
      seal:
        shape: circle
        box: {width: "{{ seal_width }}", height: "{{ seal_width }}"}
        fill: "{{ back_colour }}"
        stroke: "{{ thread_colour }}"
        stroke_width: 0.6
        draw:
          petals: {shape: ellipse, when: back_image is not given, repeat: {petal: 12}, box: {width: 90%, height: 30%}, turn: "{{ 15 * petal }}", stroke: "{{ thread_colour }}", stroke_width: 0.2}
          heart: {shape: star, points: 8, when: back_image is not given, box: {inset: 38%}, fill: "{{ thread_colour }}"}
          image: {picture: "{{ back_image }}", when: back_image is given, box: {inset: 17%}, colour: "{{ thread_colour }}"}
