# yaml-language-server: $schema=../../../templates/schemas/layout.json
background: "{{ values.sea }}"
style: {colour: "{{ values.night }}"}
draw:
  gusts: {pattern: chevrons, angle: -90, spacing: 6, colour: "{{ values.sea | lighter(0.12) }}"}
  force: {text: "{{ force }}", box: {left: 3, width: 19, top: 5, height: 26}, font: title, size: 56, colour: white}
  arrows: {icon: arrow-right, repeat: {n: force}, rows: 1, box: {x: 12.5, width: "{{ 4.2 * force }}", top: 31, height: 4}, colour: white}
  panel:
    shape: rect
    box: {inset: 3, left: 23}
    radius: 2.5
    fill: "{{ values.sand }}"
    padding: 3
    stack: down
    draw:
      name: {text: "{{ name }}", font: title, size: 15}
      rule: {shape: line, box: {width: 14, height: 1}, stroke: "{{ values.coral }}", stroke_width: 0.7}
      text: {text: "{{ text }}", grow: 1.6, size: 11}
