# yaml-language-server: $schema=../../../schemas/layout.json
# A seed packet. Its picture is the file in `art` that has the card's name, and its rule is its own `effect`.
defaults:
  colour: "{{ type | lookup(values.colours) }}"
  outline: "#2B2118"
background: "{{ colour }}"
style: {colour: "{{ outline }}"}
draw:
  paper: {shape: rect, box: {inset: 3}, radius: 2.5, fill: "#FBF3DC", stroke: "{{ outline }}", stroke_width: 0.6}
  name: {text: "{{ name }}", box: {inset: 5, top: 4.5, height: 9}, font: title, size: 17, colour: "{{ colour }}", wrap: false}
  window:
    shape: rect
    box: {inset: 6, top: 14, height: 35}
    radius: [9, 9, 1, 1]
    fill: "{{ colour | lighter(0.72) }}"
    stroke: "{{ outline }}"
    stroke_width: 0.6
    clip: true
    draw:
      rays: {pattern: rays, points: 16, colour: "{{ colour | lighter(0.82) }}"}
      art: {picture: "{{ name | lower | replace(' ', '-') }}", otherwise: leaf, box: {inset: 2, bottom: 3}}
  ribbon:
    path: M0 0 L100 0 L95 50 L100 100 L0 100 L5 50 Z
    box: {top: 47, width: 38, height: 5}
    fill: "{{ colour }}"
    draw:
      type: {text: "{{ 'Starting ' if cost == 0 }}{{ type }}", bold: true, size: 8.5, colour: white}

  words:
    stack: down
    box: {inset: 6, top: 53, bottom: 17.5}
    gap: 0.8
    size: 9.5
    draw:
      use: {when: effect, box: {height: auto}, text: "**Use:** {{ effect | replace(';', ', and') }}."}
      trigger:
        when: then
        box: {height: auto}
        text: "**{{ 'When' if 'your turn' in when else 'On' }} {{ when }}:** {{ then | replace(';', ', and') }}."
      slug: {when: name == "Slug", box: {height: auto}, text: "**Lose {{ rules.slug_cost | plural('point') }}** on show day."}
      flavour: {when: flavour, box: {height: auto}, text: "{{ flavour }}", italic: true, size: 9}

  pence:
    shape: circle
    box: {left: 5.5, bottom: 5.5, width: 12, height: 12}
    fill: "#F0C665"
    stroke: "{{ outline }}"
    stroke_width: 0.6
    draw:
      number: {text: "{{ pence }}p", font: title, size: 13}
  price:
    when: cost > 0
    path: M14 0 L100 0 L100 100 L14 100 L0 50 Z
    box: {bottom: 8, width: 22, height: 7}
    fill: white
    stroke: "{{ outline }}"
    stroke_width: 0.4
    draw:
      number: {text: "Costs {{ cost }}p", box: {left: 2}, bold: true, size: 10.5}
  rosette:
    when: points
    shape: burst
    points: 14
    box: {right: 4.75, bottom: 4.75, width: 13.5, height: 13.5}
    fill: "#C23B22"
    stroke: "{{ outline }}"
    stroke_width: 0.5
    draw:
      number: {text: "{{ points }}", font: title, size: 13, colour: white}
