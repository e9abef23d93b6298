# yaml-language-server: $schema=../schemas/layout.json
# The front of a box: the game's title, and whichever of name, value, icon, image, colour and text the box has.
defaults:
  name: ""
  value: ""
  icon: ""
  image: ""
  text: ""
  colour: "#1F3A68"
background: "{{ colour }}"
style: {colour: "{{ colour | readable }}", line_height: 1.1}
draw:
  rays: {pattern: rays, points: 20, colour: "{{ colour | lighter(0.08) }}"}
  frame:
    shape: rect
    box: {inset: 3.5}
    radius: 2
    stroke: "{{ colour | readable }}"
    stroke_width: 0.5
    padding: 3%
    stack: down
    gap: 1
    draw:
      title: {text: "{{ game.title }}", grow: 3, font: title, size: 14%}
      art:
        grow: 4
        padding: 5%
        stack: across
        gap: 1
        draw:
          image: {picture: "{{ image }}", when: image is given, grow: 3}
          icon: {icon: "{{ icon if icon is given else 'cards' }}", when: icon is given or image is not given}
          value: {text: "{{ value }}", when: value is given, font: title, size: 25%, wrap: false}
      name: {text: "{{ name }}", when: name is given, grow: 1.2, font: title, size: 7%}
      text: {text: "{{ text }}", when: text is given, grow: 3}
      count:
        when: box.count > 1
        text: '{{ "Box {number} of {total}" | say(number=box.number, total=box.count) }}'
        box: {height: 5}
        bold: true
        size: 9
