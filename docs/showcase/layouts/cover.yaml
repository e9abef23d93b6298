# yaml-language-server: $schema=../../../templates/schemas/layout.json
background: {from: "{{ values.night }}", to: "{{ values.sea }}", angle: 90}
draw:
  title: {text: "{{ game.title }}", box: {top: 7, height: 22}, font: title, size: 44, colour: "{{ values.gold }}"}
  left: {part: voyages/seed-corn, box: {x: 46, y: 75, width: 48, height: 67}, turn: -14}
  right: {part: voyages/new-oars, box: {x: 114, y: 75, width: 48, height: 67}, turn: 14}
  middle: {part: voyages/the-great-lamp, box: {x: 80, y: 70, width: 51, height: 71}, shadow: true}
  lamp: {part: lamps, box: {left: 6, bottom: 6, width: 22, height: 22}}
  die: {part: tide/2, box: {right: 8, bottom: 8, width: 17, height: 17}, turn: 20}
