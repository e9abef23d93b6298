# yaml-language-server: $schema=../../../templates/schemas/layout.json
background: "{{ values.night }}"
draw:
  beams: {pattern: rays, box: {x: 50%, y: 36.5, width: 160, height: 160}, colour: "{{ values.night | lighter(0.14) }}"}
  title: {text: "{{ title }}", box: {inset: 5, top: 5, height: 20}, font: title, size: 24, line_height: 1, colour: "{{ values.gold }}"}
  isle: {picture: isle, box: {top: 26, width: 48, height: 52}}
  water: {picture: water, box: {bottom: 0, height: 17}, fit: stretch}
  count: {text: "{{ box.cards | plural('card') }}", box: {bottom: 3.5, height: 5}, bold: true, colour: white}
