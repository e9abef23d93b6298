# yaml-language-server: $schema=../../../templates/schemas/layout.json
# What most fronts start from: a panel of rays, a tab in the corner and a strip along the foot.
# Lengths are in mm, and type sizes in points. Later elements are drawn on top of earlier ones.
extends: palette
defaults:
  racer: ""   # only starting cards and player aids belong to a racer
  colour: "{{ racer and racer.colour or cheese }}"
  on_colour: "{{ colour | readable }}"   # for words on that colour: ink or white
  tint: "{{ colour | lighter(0.62) }}"
  label: "{{ name }}"   # for the strip of a card with no racer
background: "{{ paper }}"
draw:
  panel:
    shape: rect
    box: {inset: 3}
    radius: 3
    fill: "{{ tint }}"
    stroke: "{{ ink }}"
    stroke_width: 0.6
    clip: true
    draw:
      rays: {pattern: rays, colour: white, opacity: 0.4}
      hill: {picture: slope, box: {bottom: 6, height: 46%}, fit: fill}
      tab: {shape: rect, box: {left: -3, top: -3, width: 15, height: 16}, radius: 3, fill: "{{ colour }}", stroke: "{{ ink }}", stroke_width: 0.5}
      strip:
        shape: rect
        box: {left: -1, right: -1, bottom: 0, height: 8}
        fill: "{{ colour }}"
        stroke: "{{ ink }}"
        stroke_width: 0.5
        draw:
          kit: {picture: "kits/{{ racer.kit }}", otherwise: none, when: racer and racer.kit is given, box: {inset: 0.25}, fit: stretch, colour: "{{ colour }}"}
          accent: {shape: rect, box: {top: 0, height: 1}, fill: "{{ colour }}", ink: low}   # only with --ink low
          label:
            text: "{% if racer and racer.number %}No. {{ racer.number }} · {% endif %}{{ racer.name if racer else label }}"
            box: {width: 33, height: 7}
            font: title
            line_height: 1
            colour: "{{ on_colour }}"
