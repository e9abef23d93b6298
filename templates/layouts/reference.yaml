# yaml-language-server: $schema=../schemas/layout.json
# A spell or reference card: as many words as will fit, and the rest on the next card.
defaults:
  name: ""
  level: ""
  type: ""
  icon: ""
  image: ""
  time: ""
  range: ""
  duration: ""
  cost: ""
  table: ""
  text: ""
  footer: ""
  colour: "#6B2D5C"
  # Worked out from those. Lengths are written for a standard card, and scaled by `zoom_by`.
  zoom_by: "{{ [part.width, part.height] | min / 63 }}"
  ink_outside: "{{ colour | readable }}"
  ink_inside: '{{ colour | darker(0.2 if ink_outside == "#ffffff" else 0.65) }}'
overflow: card
background: "{{ colour }}"
style: {colour: "#231C17", size: 7, line_height: 1.12, align: left}
draw:
  contents:
    box: {inset: 3.1}
    stack: down
    gap: "{{ 1.2 * zoom_by }}"
    draw:
      header:
        when: name is given or type is given or level is given or icon is given
        box: {height: auto}
        stack: across
        gap: "{{ 1.6 * zoom_by }}"
        colour: "{{ ink_outside }}"
        draw:
          badge: {icon: "{{ icon }}", when: icon is given, box: {width: "{{ 7 * zoom_by }}", height: "{{ 7 * zoom_by }}"}}
          titles:
            box: {height: auto}
            stack: down
            gap: 0.4
            draw:
              name: {text: "{{ name }}", box: {height: auto, max_height: "{{ [7.4 * zoom_by + 3, 10.4] | max }}"}, font: title, size: "{{ [11 * zoom_by, 8] | max }}", line_height: 1}
              type: {text: "{{ type }}", when: part.page == 1, box: {height: auto}, italic: true, size: "{{ [7.5 * zoom_by, 7] | max }}"}
          seal:
            when: level is given
            shape: rect
            box: {width: auto, min_width: "{{ 7.6 * zoom_by }}", max_width: 40%, height: "{{ 7.6 * zoom_by }}"}
            radius: [1, 1, 50%, 50%]
            fill: "#FFFCF4"
            draw:
              level: {text: "{{ level }}", box: {left: 1.2, right: 1.2, bottom: 0.4}, font: title, size: "{{ 12 * zoom_by }}", wrap: false, align: centre, colour: "{{ ink_inside }}"}
      page:
        shape: rect
        radius: 1.6
        fill: "#FFFCF4"
        clip: true
        draw:
          watermark: {icon: "{{ icon }}", when: icon is given, box: {right: 3, bottom: 3, width: "{{ 24 * zoom_by }}", height: "{{ 24 * zoom_by }}"}, colour: "{{ colour }}", opacity: 0.07, ink: full}
          column:
            stack: down
            pack: start
            draw:
              image: {picture: "{{ image }}", when: image is given and part.page == 1, box: {height: 24%}, fit: fill}
              facts:
                when: part.page == 1
                shape: rect
                box: {height: auto}
                fill: "{{ colour | lighter(0.85) }}"
                padding: "{{ 1.6 * zoom_by }}"
                stack: rows
                pack: start
                line_up: start
                gap: "{{ 0.8 * zoom_by }}"
                draw:
                  fact:
                    repeat: {fact: "[['clock', time], ['target', range], ['hourglass', duration], ['gem', cost]]"}
                    when: fact[1] is given
                    box: {width: "{{ '50% - 0.6' if part.width > 55 else '100%' }}", height: auto}
                    draw:
                      sign: {icon: "{{ fact[0] }}", box: {left: 0, top: 0, width: 2.7, height: 2.7}, colour: "{{ ink_inside }}"}
                      words: {text: "{{ fact[1] }}", box: {left: 3.6, height: auto}, font: text Medium}
              body:
                padding: "{{ 1.8 * zoom_by }}"
                stack: down
                pack: start
                gap: 1.5
                size: "{{ [8.5 * zoom_by, 7] | max }}"
                draw:
                  text: {text: "{{ text }}", box: {height: auto}, valign: top, paragraph_spacing: 40%, bullets: true, continues: true}
                  table: {table: "{{ table }}", when: table is given and part.page == part.pages, box: {height: auto}, size: 7.5, fill: "{{ ink_inside }}", stripe: "{{ colour | lighter(0.9) }}", rules: none}
      foot:
        when: footer is given or part.pages > 1
        box: {height: auto}
        stack: across
        gap: 1.5
        colour: "{{ ink_outside }}"
        draw:
          footer: {text: "{{ footer }}", box: {height: auto}}
          count: {text: "{{ part.page }}/{{ part.pages }}{{ ' :arrow-right:' if part.page < part.pages }}", when: part.pages > 1, box: {width: auto, height: auto}, bold: true}
