# yaml-language-server: $schema=../../../templates/schemas/layout.json
# Measured in per cent, so that it suits cards of any size, either way up.
background: "{{ values.night }}"
draw:
  swell: {pattern: chevrons, spacing: 4, weight: 0.35, colour: "{{ values.night | lighter(0.14) }}"}
  porthole:
    shape: circle
    box: {inset: 16%}
    fill: "{{ values.sea }}"
    stroke: "{{ values.gold }}"
    stroke_width: 1.4
    clip: true
    draw:
      beams: {pattern: rays, colour: "{{ values.sea | lighter(0.15) }}"}
      anchor: {icon: anchor, box: {width: 56%, height: 56%}, colour: "{{ values.sand }}"}
