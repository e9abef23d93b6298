# yaml-language-server: $schema=../../../schemas/layout.json
# An auctioneer's paddle, in the colour of its side.
background: "{{ side.colour }}"
style: {font: title, colour: "#F6ECD2"}
draw:
  sunburst: {pattern: rays, points: 24, colour: "{{ side.colour | lighter(0.1) }}"}
  handle: {shape: rect, box: {top: 56, width: 10, height: 25}, radius: 4, fill: "#E8B02A", stroke: "#2B2118", stroke_width: 0.8}
  grip: {repeat: {n: 3}, shape: rect, box: {top: "{{ 66 + 3 * n }}", width: 10, height: 0.6}, fill: "#2B2118"}
  paddle:
    shape: circle
    box: {top: 17, width: 47, height: 47}
    fill: "#F6ECD2"
    stroke: "#2B2118"
    stroke_width: 0.8
    draw:
      ring: {shape: circle, box: {inset: 2.5}, stroke: "{{ side.colour }}", stroke_width: 0.8}
      value: {text: "{{ value }}", box: {inset: 6}, size: 68, wrap: false, colour: "{{ side.colour }}"}
  corner: {text: "{{ value }}", box: {left: 4.5, top: 4, width: 16, height: 11}, size: 24, align: left}
  sign: {icon: "{{ side.icon }}", box: {right: 4.5, top: 4.5, width: 10, height: 10}, colour: "#E8B02A"}
