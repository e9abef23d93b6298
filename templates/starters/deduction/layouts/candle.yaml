# yaml-language-server: $schema=../../../schemas/layout.json
background: "#1B2140"
draw:
  glow: {shape: burst, box: {inset: 1.5}, points: 14, fill: "#4A5594", ink: full}
  candle: {picture: candle, box: {inset: 4, top: 3, bottom: 5}}
