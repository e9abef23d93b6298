# yaml-language-server: $schema=../../../schemas/layout.json
# The canal winds to and fro through the rows of spaces.csv. There is room for five reaches of eight spaces.
defaults:
  outline: "#2B2118"
  reaches: "{{ (sets.spaces | length + 7) // 8 }}"
background: "#A9CB6B"
style: {colour: "{{ outline }}"}
draw:
  grass: {pattern: dots, colour: "#97BD5A", spacing: 4, weight: 0.3}
  title: {text: "{{ title }}", box: {left: 12, top: 9, width: 104, height: 28}, font: title, size: 60, align: left, colour: "#C23B22", stroke: "#FBF3DC", stroke_width: 1}
  horse: {picture: horse, box: {left: 154, top: 12, width: 25, height: 25}}
  rope: {path: M0 60 Q50 130 100 40, box: {left: 143, top: 26, width: 17, height: 5}, stroke: "{{ outline }}", stroke_width: 0.6}
  boat: {picture: boat, box: {left: 118, top: 14, width: 27, height: 27}}
  trees: {repeat: {x: [196, 213]}, picture: tree, box: {x: "{{ x }}", top: "{{ 8 + x % 2 * 7 }}", width: 25, height: 25}}
  reminder:
    shape: rect
    box: {right: 11, top: 10, width: 119, height: 27}
    radius: 3
    fill: "#FBF3DC"
    stroke: "{{ outline }}"
    stroke_width: 0.6
    draw:
      words:
        text: "**One die for the horse, one for the boat, and one for your rivals.**\nThe corner of a space shows which of them it acts on.\nThe rope is {{ rules.rope | plural('space') }} long. A boat never passes its horse."
        box: {inset: 2}
        size: 11
        line_height: 1.4

  water:
    repeat: {n: reaches}
    shape: rect
    box: {left: 8, right: 8, top: "{{ 40 * n + 7 }}", height: 36}
    radius: 8
    fill: "#3F86BF"
    ink: full
  bends:
    repeat: {n: reaches - 1}
    shape: rect
    box: {x: "{{ 330.5 if n % 2 else 29.5 }}", y: "{{ 45 + 40 * n }}", width: 43, height: 26}
    fill: "#3F86BF"
    ink: full

  spaces:
    repeat: {place: sets.spaces}
    shape: rect
    box:
      x: "{{ 32.3 + 42.2 * (7 - (loop.index - 1) % 8 if (loop.index - 1) // 8 % 2 else (loop.index - 1) % 8) }}"
      y: "{{ 65 + 40 * ((loop.index - 1) // 8) }}"
      width: 37
      height: 32
    radius: 5
    fill: "{{ '#F3D58C' if place.ashore else '#CDE8F7' if place.afloat else '#FBF3DC' }}"
    stroke: "{{ outline }}"
    stroke_width: 0.6
    draw:
      number: {text: "{{ loop.index }}", box: {left: 2.5, top: 1.5, width: 9, height: 6}, font: title, size: 12, align: left}
      name: {text: "{{ place.name }}", box: {left: 9, right: 2.5, top: 2, height: 5}, italic: true, align: right, when: place.picture}
      art: {picture: "{{ place.picture }}", box: {top: 7, height: 16}, when: place.picture}
      who:
        when: place.ashore or place.afloat
        picture: "{{ 'horse' if place.ashore else 'boat' }}"
        box: {left: 2.5, bottom: 2, width: 7, height: 7}
      effect:
        text: "{{ 'Start' if loop.first else 'Home' if loop.last else (place.ashore or place.afloat) | capitalize }}"
        box: {left: "{{ 9.5 if place.ashore or place.afloat else 2.5 }}", right: 2.5, bottom: 2, height: 6.5}
        font: title
        size: 12
      onward:
        when: not loop.last
        shape: triangle
        box:
          x: "{{ 18.5 if loop.index % 8 == 0 else -2.6 if (loop.index - 1) // 8 % 2 else 39.6 }}"
          y: "{{ 36 if loop.index % 8 == 0 else 16 }}"
          width: 5
          height: 3
        turn: "{{ 180 if loop.index % 8 == 0 else -90 if (loop.index - 1) // 8 % 2 else 90 }}"
        fill: white
