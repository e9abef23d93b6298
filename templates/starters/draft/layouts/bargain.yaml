# yaml-language-server: $schema=../../../schemas/layout.json
# A thing for sale. Its name and price tag are at the top, so that they show when the cards overlap.
background: "{{ colour }}"
defaults: {colour: "#1F3A68", art: star, dark: "#2B2118", cream: "#FFFAEE"}
style: {colour: "{{ dark }}"}

draw:
  dots: {pattern: dots, colour: "{{ colour | lighter(0.15) }}", spacing: 2.5, weight: 0.35}

  stall:
    shape: rect
    box: {inset: 4, top: 19, bottom: 4}
    radius: 2.5
    fill: "{{ colour | lighter(0.75) }}"
    clip: true
    draw:
      rays: {pattern: rays, box: {top: 0, height: 48}, points: 16, colour: "{{ colour | lighter(0.85) }}"}
      thing:
        picture: "{{ art }}"
        box: {top: 2.5, width: 42, height: 42}
        draw:
          number: {text: "{{ volume }}", box: {x: 54.5%, y: 44%, width: 11, height: 11}, font: title, size: 24, when: volume}
      label:
        shape: rect
        box: {bottom: 0, height: 18}
        fill: "{{ cream }}"
        stroke: "{{ dark }}"
        stroke_width: 0.6
        draw:
          text: {text: "{{ text }}", box: {inset: 2.5}, size: 11, when: not volume}
          runs:
            when: volume
            table: "In a run | {{ rules.run | join(' | ') }}; Points | {{ rules.run | items | map('last') | join(' | ') }}"
            box: {inset: 2.5}
            fill: "{{ colour }}"
  frame: {shape: rect, box: {inset: 4, top: 19, bottom: 4}, radius: 2.5, stroke: "{{ dark }}", stroke_width: 0.8}

  heading:
    stack: across
    box: {inset: 4, top: 4, height: 12.5}
    gap: 2
    draw:
      tag:
        when: value is given
        path: M0 0 L72 0 L100 50 L72 100 L0 100 Z
        box: {width: 15, height: 11}
        fill: "{{ cream }}"
        stroke: "{{ dark }}"
        stroke_width: 0.6
        draw:
          value: {text: "{{ value }}", box: {left: 1, right: 4}, font: title, size: 19, wrap: false}
          hole: {shape: circle, box: {right: 2, width: 1.6, height: 1.6}, fill: "{{ dark }}"}
      name: {text: "{{ name }}", font: title, size: 20, line_height: 0.95, colour: "{{ colour | readable }}"}
