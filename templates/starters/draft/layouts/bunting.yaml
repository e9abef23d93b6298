# yaml-language-server: $schema=../../../schemas/layout.json
# The back of every card.
background: "#C23B22"
draw:
  cloth: {pattern: checks, colour: "#8F2815", spacing: 4, angle: 45}
  poster:
    shape: rect
    box: {width: 48, height: 62}
    radius: 2
    fill: "#F6ECD2"
    stroke: "#2B2118"
    stroke_width: 0.8
    draw:
      flags:
        repeat: {flag: "['#1F3A68', '#E8B02A', '#2B8C85', '#C23B22', '#8EC5E8']"}
        columns: 5
        gap: 0.6
        path: M0 0 L100 0 L50 100 Z
        box: {inset: 2.5, top: 0, height: 9}
        fill: "{{ flag }}"
        stroke: "#2B2118"
        stroke_width: 0.5
      title: {text: "{{ title }}", box: {inset: 4, top: 11, height: 21}, font: title, size: 26, line_height: 1, colour: "#1F3A68"}
      teapot: {picture: teapot, box: {bottom: 2, height: 28}}
