# yaml-language-server: $schema=../../../templates/schemas/layout.json
background: "{{ values.night }}"
defaults:
  rings: [11, 16, 47, 52]
  port: 32
draw:
  title: {text: "{{ title }}", box: {left: 12, top: 8, height: 24}, align: left, font: title, size: 48, colour: "{{ values.gold }}"}
  spaces:
    grid: hex
    columns: 9
    rows: 7
    box: {inset: 9, top: 34}
    fill: "{{ values.sea }}"
    stroke: "{{ values.foam }}"
    stroke_width: 0.7
    draw:
      shallows: {shape: hexagon, when: (space.row + 2 * space.column) % 3 == 0, fill: "{{ values.sea | lighter(0.14) }}"}
      ripple:
        path: M0 60 Q17 100 33 20 Q50 100 67 20 Q83 100 100 60
        when: space.number not in rings and space.number != port
        box: {x: "{{ 40 + space.number * 7 % 20 }}%", y: "{{ 38 + space.number * 11 % 26 }}%", width: 13, height: 3}
        stroke: "{{ values.sea | lighter(0.5) }}"
        stroke_width: 0.6
      ring: {shape: circle, when: space.number in rings, box: {inset: 7}, stroke: "{{ values.gold }}", stroke_width: 1.2, dash: 2}
      port:
        shape: hexagon
        when: space.number == port
        fill: "{{ values.sand }}"
        draw:
          anchor: {icon: anchor, box: {inset: 8}, colour: "{{ values.night }}"}
