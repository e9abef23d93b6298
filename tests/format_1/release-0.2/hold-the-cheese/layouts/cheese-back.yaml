# yaml-language-server: $schema=../.schemas/layout.json
# The back of the Cheese's own cards.
extends: back
draw:
  rosette: {picture: rosette, box: {width: 51, height: 76}}
  name: {text: The Cheese, box: {y: 50% + 16.1, width: 36, height: 8}, font: title, size: 16, wrap: false}
