# yaml-language-server: $schema=../../../templates/schemas/layout.json
background: "{{ values.night }}"
draw:
  sky: {shape: rect, box: {top: 0, height: 24}, fill: "{{ values.foam }}"}
  water: {picture: water, box: {top: 19, height: 6}, fit: stretch}
  boat: {picture: boat, box: {top: 1.5, width: 21, height: 22}, colour: "{{ colour }}"}
  name: {text: "{{ name }}", box: {inset: 3, top: 25.5}, font: title, size: 11, colour: white}
