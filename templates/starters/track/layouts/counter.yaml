# yaml-language-server: $schema=../../../schemas/layout.json
background: "{{ colour }}"
draw:
  face:
    shape: "{{ 'circle' if part.shape == 'round' else 'rect' }}"
    box: {inset: 2.2}
    fill: "{{ colour | lighter(0.8) }}"
    draw:
      art: {picture: "{{ picture }}", box: {inset: 1.8}}
  initial:   # tells the crews apart without colour
    when: crew
    shape: circle
    box: {x: 50%, bottom: 1, width: 5, height: 5}
    fill: "{{ colour }}"
    draw:
      letter: {text: "{{ crew.name | first }}", bold: true, size: 8, colour: white}
defaults: {crew: ""}
