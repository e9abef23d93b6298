# yaml-language-server: $schema=../../../templates/schemas/layout.json
# Every card has this back, and it is the same upside down. Quote nothing from the card here.
background: "#2B2118"   # the colour at the edge of art/back.svg
draw:
  # Just short of the cut, so that only the plain background runs on past it.
  art: {picture: back, box: {inset: 0.5}}
