# yaml-language-server: $schema=../../../schemas/layout.json
defaults: {crew: ""}
background: "{{ colour }}"
draw:
  face:
    shape: "{{ 'circle' if part.shape == 'round' else 'rect' }}"
    box: {inset: 1.6}
    fill: "{{ colour | lighter(0.3 if crew else 0.8) }}"
    draw:
      art: {picture: "{{ picture }}", box: {inset: 1.6}}
  initial:   # tells the crews apart without colour
    when: crew
    shape: circle
    box: {bottom: 2, width: 5, height: 5}
    fill: "{{ colour }}"
    draw:
      letter: {text: "{{ crew.name | first }}", bold: true, size: 8, colour: white}
