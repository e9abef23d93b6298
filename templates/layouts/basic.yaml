# yaml-language-server: $schema=../schemas/layout.json
# Shows whichever of name, value, icon, image, colour and text an item has.
defaults:
  name: ""
  value: ""
  icon: ""
  image: ""
  text: ""
  colour: "#1F3A68"
  # The rest are worked out from those, once for all the cards that are alike.
  # A pale colour gets dark lettering and a dark icon.
  ink_outside: "{{ colour | readable }}"
  ink_inside: '{{ colour | darker(0.15) if ink_outside == "#ffffff" else ink_outside }}'
  bar_mm: "{{ [0.17 * [part.width, part.height] | min, 8] | max }}"
  flow_of_body: "{{ 'across' if part.width > part.height else 'down' }}"
  # Under art, the panel is as tall as its text, but has this share at least, so that most cards are alike.
  panel_least: "{{ 0.7 / 1.7 }}"
  has_art: "{{ icon is given or image is given }}"
  has_window: "{{ has_art or value is given or text is not given }}"
  has_header: "{{ has_art or value is given or text is given }}"
  is_under_art: "{{ has_art and flow_of_body == 'down' }}"
  # Elsewhere it grows in steps: an `auto` width would take all the room, and a large value would shrink the text with it.
  # They go by the text's length in mm, in one line at 10 pt, with a line's worth for each break.
  mm_of_text: '{{ 0 if is_under_art else 10 * part.widths.text[text | replace("\n", " ")] + 42 * (text | lines - 1) }}'
  panel_step: "{{ 0.7 if mm_of_text <= 165 else 1.1 if mm_of_text <= 420 else 3 }}"
  # A value as narrow as two digits has a round badge.
  width_round_value: "{{ bar_mm if part.widths.title[value] <= 2.4 * part.widths.title[0] else 'auto' }}"
  panel_points: "{{ 10 if has_window else 12 }}"
background: "{{ colour }}"
draw:
  contents:
    box: {inset: 3.2}
    stack: down
    gap: 1.5
    draw:
      header:
        when: has_header and (value is given or name is given)
        box: {height: "{{ bar_mm }}"}
        stack: across
        gap: 1.2
        font: title
        draw:
          badge:
            when: value is given
            shape: rect
            box: {width: "{{ width_round_value }}", min_width: "{{ bar_mm }}", max_width: "{{ 3 * bar_mm }}"}
            radius: 50%
            fill: "#FFFAEE"
            stroke: "#2B2118"
            stroke_width: 0.4
            draw:
              value: {text: "{{ value }}", box: {inset: 12%}, size: 11.5%, wrap: false}
          name: {text: "{{ name }}", size: 8.5%, line_height: 1.05, colour: "{{ ink_outside }}"}
      body:
        stack: "{{ flow_of_body }}"
        gap: 1.5
        draw:
          window: &window
            when: has_art
            shape: rect
            radius: 2
            fill: "{{ colour | lighter(0.85) }}"
            stroke: "{{ colour | darker(0.3) }}"
            stroke_width: 0.4
            clip: true
            colour: "{{ ink_inside }}"
            draw:
              rays: &rays {pattern: rays, when: image is not given, colour: "{{ colour | lighter(0.76) }}"}
              image: {picture: "{{ image }}", when: image is given, box: {inset: 1}}
              icon: {icon: "{{ icon }}", when: icon is given and image is not given, box: {inset: 14%}}
              corner:
                when: icon is given and image is given
                shape: circle
                box: {right: 1, top: 1, width: "{{ bar_mm }}", height: "{{ bar_mm }}"}
                fill: "#FFFAEE"
                stroke: "{{ ink_inside }}"
                draw:
                  corner-icon: {icon: "{{ icon }}", box: {inset: 18%}}
          # With no art, the value fills the window. With nothing else at all, the name does.
          word-window:
            <<: *window
            when: has_window and not has_art
            draw:
              rays: *rays
              value: {text: "{{ value }}", box: {inset: 8%}, font: title, size: 55%}
              name: {text: "{{ name }}", when: not has_header, box: {inset: 8%}, font: title, size: 16%}
          panel:
            when: text is given
            box:
              height: "{{ 'auto' if is_under_art else '' }}"
              min_height: "{{ 100 * panel_least }}% - {{ 1.5 * panel_least }}"
              max_height: "{{ '75%' if is_under_art else '100%' }}"
            grow: "{{ panel_step * (1.7 if flow_of_body == 'across' else 1) }}"
            draw:
              paper: {shape: rect, radius: 2, fill: "#FFFAEE", stroke: "{{ colour | darker(0.3) }}", stroke_width: 0.4}
              text: {text: "{{ text }}", box: {inset: 1.8}, size: "{{ panel_points }}", continues: true}
