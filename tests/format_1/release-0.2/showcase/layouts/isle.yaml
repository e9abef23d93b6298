# yaml-language-server: $schema=../../../templates/schemas/layout.json
background: "{{ values.foam }}"
draw:
  isle: {picture: isle, box: {top: 3, width: 23, height: 25}}
  water: {shape: rect, box: {top: 26.5}, fill: "{{ values.sea }}"}
  name: {text: "{{ name }}", box: {top: 27, width: 17, height: 5.5}, font: title, size: 11, colour: white}
