# yaml-language-server: $schema=../../../templates/schemas/layout.json
background: "{{ values.night }}"
defaults:
  cargoes: [wheat, wood, drop]
draw:
  title: {text: The Quay, box: {left: 7, top: 6, height: 18}, align: left, font: title, size: 34, colour: "{{ values.gold }}"}
  bays:
    grid: square
    columns: 7
    rows: 3
    box: {width: 266, bottom: 7, height: 114}
    fill: "{{ values.sand }}"
    stroke: "{{ values.night }}"
    stroke_width: 0.8
    draw:
      planks: {pattern: stripes, spacing: 6.33, weight: 0.08, angle: "{{ space.number % 2 * 90 }}", colour: "{{ values.sand | darker(0.14) }}"}
      cargo: {icon: "{{ cargoes[space.row - 1] }}", box: {inset: 10}, colour: "{{ values.coral if space.column == 1 else values.sand | darker(0.3) }}"}
