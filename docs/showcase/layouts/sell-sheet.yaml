# yaml-language-server: $schema=../../../templates/schemas/layout.json
style: {colour: "{{ values.night }}", size: 13}
draw:
  cover: {part: cover, box: {left: 8, top: 8, width: 116, height: 87}}
  facts:
    text: |
      **{{ game.players.min }} to {{ game.players.max }} players**
      {{ sets.voyages | total }} Voyages
      {{ sets.winds | total }} Winds
      {{ sets.boats | total }} boats
      3 boards
      1 die
    box: {left: 130, right: 8, top: 8, height: 87}
    size: 17
    line_height: 1.6
    align: left
  pitch:
    text: Catch the wind, load your hold, and be the first to finish **{{ rules.voyages }} Voyages**.
    box: {left: 8, right: 8, top: 99, height: 16}
    size: 15
  set-up: {part: set-up, box: {left: 8, right: 8, top: 119, height: 116}}
