# yaml-language-server: $schema=../../../templates/schemas/layout.json
# A board can be one picture.
draw:
  view: {picture: coast, fit: fill}
