# yaml-language-server: $schema=../../../templates/schemas/layout.json
style: {colour: "{{ values.night }}"}
draw:
  boat: {picture: boat, box: {left: 8, top: 5, width: 16, height: 17}, colour: "{{ values.coral }}"}
  title: {text: Ship's log, box: {left: 28, top: 6, height: 16}, font: title, size: 26, align: left}
  table:
    grid: square
    columns: "{{ sets.boats | length }}"
    rows: 6
    box: {inset: 8, top: 26}
    stroke: "{{ values.night }}"
    draw:
      heading:
        shape: rect
        when: space.row == 1
        fill: "{{ sets.boats[space.column - 1].colour | lighter(0.6) }}"
        draw:
          name: {text: "{{ sets.boats[space.column - 1].name }}", bold: true, size: 13}
