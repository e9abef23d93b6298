# yaml-language-server: $schema=../../../schemas/layout.json
# A room. Its picture is the file in `art` that has its name, or else a ghost.
background: "{{ colour }}"
defaults: {colour: "#1F3A68", dark: "#2B2118", cream: "#FFFAEE"}
style: {colour: "{{ dark }}"}

draw:
  wallpaper: {pattern: stripes, colour: "{{ colour | darker(0.12) }}", spacing: 4, angle: 90}

  plate:
    shape: circle
    box: {left: 4, top: 4, width: 12, height: 12}
    fill: "#E8B02A"
    stroke: "{{ dark }}"
    stroke_width: 0.7
    draw:
      number: {text: "{{ number }}", font: title, size: 21}
  name: {text: "{{ name }}", box: {left: 18, right: 4, top: 4, height: 12}, font: title, size: 20, align: left, colour: "{{ colour | readable }}"}

  scene:
    shape: rect
    box: {inset: 4, top: 18, height: 39}
    radius: [9, 9, 0, 0]
    fill: "{{ colour | lighter(0.4) }}"
    stroke: "{{ dark }}"
    stroke_width: 0.8
    draw:
      picture: {picture: "{{ name }}", otherwise: ghost, box: {inset: 2.5, bottom: 0.5}, anchor: bottom}

  panel:
    shape: rect
    box: {inset: 4, top: 57, bottom: 4}
    radius: [0, 0, 2.5, 2.5]
    fill: "{{ cream }}"
    stroke: "{{ dark }}"
    stroke_width: 0.8
    draw:
      where:
        shape: rect
        box: {top: 0, height: 6.5}
        fill: "{{ dark }}"
        draw:
          words: {text: "{{ floor | upper }} · {{ wing | upper }} WING", size: 9, bold: true, letter_spacing: 4%, colour: "#F4C542"}
      text: {text: "{{ text }}", box: {inset: 2.5, top: 8}, size: 10.5}
