# yaml-language-server: $schema=../../../templates/schemas/layout.json
background: "#B8C7CE"
draw:
  mist: {pattern: stripes, spacing: 4, colour: "#CBD7DC"}
  mark: {text: "?", box: {inset: 9}, font: title, size: 44, colour: "{{ values.night }}"}
