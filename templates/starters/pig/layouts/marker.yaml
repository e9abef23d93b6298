# yaml-language-server: $schema=../../../schemas/layout.json
background: "{{ colour }}"
draw:
  ring: {shape: circle, box: {inset: 1}, stroke: "{{ colour }}", stroke_width: 1.2, ink: low}
  picture: {picture: "{{ image }}", box: {inset: 2}}
