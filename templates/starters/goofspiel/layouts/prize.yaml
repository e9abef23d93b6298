# yaml-language-server: $schema=../../../schemas/layout.json
# A ring with a gem for each point.
background: "#F6ECD2"
style: {font: title, colour: "#2B2118"}
draw:
  frame:
    shape: rect
    box: {inset: 3.5}
    radius: 2.5
    stroke: "#1F6F6A"
    stroke_width: 1
    clip: true
    draw:
      sunburst: {pattern: rays, points: 24, colour: "#F0DFAE"}
  ring:
    box: {width: 52, height: 52}
    draw:
      band: {shape: circle, box: {inset: 5}, stroke: "#E8B02A", stroke_width: 2.5}
      spoke:
        repeat: {n: value}
        turn: "{{ (n - 1) * 360 / value }}"
        draw:
          setting:
            shape: circle
            box: {top: 0, width: 10, height: 10}
            fill: "#1F6F6A"
            stroke: "#2B2118"
            stroke_width: 0.5
            draw:
              gem: {icon: gem, box: {inset: 1.8}, colour: white}
      value: {text: "{{ value }}", box: {inset: 12}, size: 50, wrap: false}
  heading: {text: Prize, box: {top: 6.5, height: 9}, size: 17, colour: "#1F6F6A"}
  worth: {text: "{{ value | plural('point') }}", box: {bottom: 6.5, height: 9}, size: 15, colour: "#1F6F6A"}
