# yaml-language-server: $schema=../../../templates/schemas/layout.json
# Starting, bonus and Injury cards are shuffled together, so they share this back.
extends: back
draw:
  scene: {picture: cameo, box: {inset: 5, top: 16}, anchor: top}
  logo: {picture: logo, box: {inset: 5, top: 6.5, height: 30}}
