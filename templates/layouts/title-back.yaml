# yaml-language-server: $schema=../schemas/layout.json
# Like basic-back, in any colour and with a picture. That one reads no fields, so that no field can change it.
defaults:
  back_image: ""
  back_colour: "#1F3A68"
  trim_colour: "{{ back_colour | readable('#E8B02A', '#2B2118') }}"
background: "{{ back_colour }}"
draw:
  frame:
    shape: rect
    box: {inset: 4}
    radius: 2
    stroke: "{{ trim_colour }}"
    stroke_width: 0.6
    clip: true
    draw:
      rays: {pattern: rays, points: 24, colour: "{{ back_colour | lighter(0.12) }}"}
      dots: {pattern: dots, colour: "{{ back_colour | darker(0.25) }}"}
      diamond: {shape: diamond, box: {inset: 4%, left: 7%, right: 7%}, fill: "{{ back_colour }}", stroke: "{{ trim_colour }}", stroke_width: 0.4}
      upper-star: {icon: star, when: back_image is not given, box: {y: 23%, width: 14%, height: 11%}, colour: "{{ trim_colour }}"}
      lower-star: {icon: star, when: back_image is not given, box: {y: 77%, width: 14%, height: 11%}, colour: "{{ trim_colour }}", turn: 180}
      image: {picture: "{{ back_image }}", when: back_image is given, box: {top: 16%, width: 56%, height: 42%}, colour: "{{ trim_colour }}"}
      plate:
        shape: rect
        box: {y: "{{ '77%' if back_image is given else '50%' }}", width: 90%, height: 32%}
        radius: 2
        fill: "#F6ECD2"
        stroke: "{{ trim_colour }}"
        stroke_width: 0.8
        draw:
          title: {text: "{{ game.title }}", box: {inset: 1.5}, font: title, size: 12%, line_height: 1.05, colour: "{{ back_colour | darker(0.6) }}"}
