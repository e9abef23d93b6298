# yaml-language-server: $schema=../../../schemas/layout.json
# The back of every card.
background: "#1B2140"
draw:
  dark: {pattern: chevrons, colour: "#343C6B", spacing: 4}
  moon:
    shape: circle
    box: {width: 52, height: 52}
    fill: "#E8B02A"
    stroke: "#2B2118"
    stroke_width: 0.8
    draw:
      title: {text: "{{ title | upper }}", box: {inset: 2.5}, arc: top, font: title, size: 13, colour: "#1B2140"}
      ghost: {picture: ghost, box: {top: 14, width: 32, height: 32}}
