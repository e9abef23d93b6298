# yaml-language-server: $schema=../schemas/layout.json
# Shows a token's icon or image beside its value, above its name and text.
defaults:
  name: ""
  value: ""
  icon: ""
  image: ""
  text: ""
  colour: "#1F3A68"
  # Worked out from those. Words keep 3 mm inside the cut, whatever its shape.
  has_art: "{{ icon is given or image is given }}"
  has_mark: "{{ has_art or value is given }}"
  room_across: "{{ (part.width - 6) * {'square': 0.98, 'round': 0.76, 'hex': 0.66}[part.shape] }}"
  room_down: "{{ [(part.height - 6) * (0.98 if part.shape == 'square' else 0.63), 3.1] | max }}"
  # Under a picture or a value, a name is a caption, and needs room for one line.
  has_caption: "{{ name is given and (not has_mark or room_down >= 8 and 7 * part.widths.bold[name] < room_across) }}"
  # A value shares the row with a picture by how many digits wide it is.
  digits_across_value: "{{ [(part.widths.title[value] / part.widths.title[0]) | round, 1] | max }}"
  has_words: "{{ has_caption or value is given or text is given }}"
  rim_shape: "{{ {'square': 'rect', 'round': 'ellipse', 'hex': 'hexagon'}[part.shape] }}"
background: "{{ colour }}"
style: {colour: "{{ colour | readable }}"}
draw:
  rim:
    shape: "{{ rim_shape }}"
    ink: full
    box: {inset: 1.5}
    radius: 1.2
    fill: "{{ colour | lighter(0.1) }}"
    stroke: "{{ colour | lighter(0.6) if colour | readable == '#ffffff' else colour | darker(0.45) }}"
    stroke_width: 0.4
  # In low ink, this is all that says whose token it is.
  ring: {shape: "{{ rim_shape }}", ink: low, box: {inset: 1.5}, radius: 1.2, stroke: "{{ colour }}", stroke_width: 0.8}
  no-caption:
    when: name is given and not has_caption
    note: Its name doesn't fit under its picture or value, so it isn't printed. Shorten it, or make the token larger.
  contents:
    box: {width: "{{ room_across if has_words else '58%' }}", height: "{{ room_down if has_words else '58%' }}"}
    stack: down
    draw:
      marks:
        when: has_mark
        stack: across
        gap: 0.4
        draw:
          image: {picture: "{{ image }}", when: image is given}
          icon: {icon: "{{ icon }}", when: icon is given}
          value: {text: "{{ value }}", when: value is given, grow: "{{ 0.6 + 0.3 * digits_across_value }}", font: title, size: 46%, wrap: false}
      name:
        text: "{{ name }}"
        when: has_caption
        box: {height: "{{ '15% + 1.6' if has_mark or text is given else '100%' }}"}
        bold: true
        size: "{{ '16%' if has_mark or text is given else '24%' }}"
        line_height: 1.05
      text: {text: "{{ text }}", when: text is given, grow: 1.4, size: 9, line_height: 1.05}
