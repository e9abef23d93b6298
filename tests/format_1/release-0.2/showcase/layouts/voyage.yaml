# yaml-language-server: $schema=../../../templates/schemas/layout.json
background: "{{ values.night }}"
style: {colour: "{{ values.night }}"}
draw:
  card:
    shape: rect
    box: {inset: 3}
    radius: 2.5
    fill: "{{ values.sand }}"
    clip: true
    draw:
      scene:
        shape: rect
        box: {top: 0, height: 47}
        fill: "{{ sky }}"
        clip: true
        draw:
          beams: {pattern: rays, box: {x: 39.5, y: 12.4, width: 120, height: 120}, colour: "{{ sky | lighter(0.5) }}"}
          isle: {picture: isle, box: {right: 0, bottom: 5, width: 35, height: 38}}
          water: {picture: water, box: {bottom: 0, height: 11}, fit: stretch}
          boat: {picture: boat, box: {left: 2, bottom: 3, width: 21, height: 23}, colour: "{{ values.coral }}"}
      ribbon:
        shape: rect
        box: {top: 46, height: 10}
        fill: "{{ values.coral }}"
        draw:
          name: {text: "{{ name }}", box: {inset: 1.5}, font: title, size: 14, colour: white}
      cargo: {icon: "{{ cargo }}", repeat: {n: crates}, rows: 1, gap: 1, box: {top: 59, width: "{{ 12 * crates }}", height: 11}}
      order: {text: "Take {{ crates | plural('Crate') }} to **{{ isle }}**.", box: {inset: 2, top: 72}, size: 11}
  reward:
    shape: circle
    box: {left: 5, top: 5, width: 13, height: 13}
    fill: white
    stroke: "{{ values.night }}"
    stroke_width: 0.6
    draw:
      pearls: {text: "{{ pearls }}", font: title, size: 20}
