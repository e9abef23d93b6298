# yaml-language-server: $schema=../../../schemas/layout.json
background: "#D58B4E"
draw:
  coin: {picture: penny, box: {inset: 1.5}}
