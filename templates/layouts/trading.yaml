# yaml-language-server: $schema=../schemas/layout.json
# A trading card. Its picture gives way as its words grow.
defaults:
  name: ""
  cost: ""
  type: ""
  image: ""
  icon: ""
  text: ""
  flavor: ""
  flavour: "{{ flavor }}"
  attack: ""
  defense: ""
  defence: "{{ defense }}"
  health: ""
  stats: ""
  credit: ""
  colour: "#2F5D8C"
  # Worked out from those. Lengths are written for a standard card, and scaled by `zoom_by`.
  zoom_by: "{{ [part.width, part.height] | min / 63 }}"
  lies_wide: "{{ part.width > part.height }}"
  has_words: "{{ text is given or flavour is given }}"
  has_window: "{{ part.page == 1 and (image is given or icon is given or not has_words or not lies_wide) }}"
  panel_height: "{{ 'auto' if has_window and not lies_wide else '' }}"
  deep_shade: "{{ colour | darker(0.78) }}"
background: {from: "{{ colour | darker(0.6) }}", to: "{{ colour | darker(0.82) }}", angle: 90}
style: {colour: "#231C17", size: "{{ [9 * zoom_by, 7.5] | max }}", line_height: 1.12}
draw:
  weave: {pattern: stripes, angle: 45, spacing: 1.2, weight: 0.3, colour: "{{ colour }}", opacity: 0.2}
  ring: {shape: rect, ink: low, box: {inset: 1.6}, radius: 2, stroke: "{{ colour }}", stroke_width: 0.7}
  contents:
    box: {inset: 3.1}
    stack: down
    gap: "{{ zoom_by }}"
    draw:
      header:
        when: name is given or cost is given
        box: {height: auto}
        stack: across
        gap: "{{ zoom_by }}"
        draw:
          plate:
            when: name is given
            shape: rect
            box: {height: auto, min_height: "{{ 8.6 * zoom_by }}"}
            radius: [2.4, 0.6, 2.4, 0.6]
            fill: &parchment {from: "#FFFBEE", to: "#EFE0BC", angle: 90}
            stroke: &gilt {stops: ["#F8E7B0", "#B98A35", "#EED48A", "#9A6F24"], angle: 60}
            stroke_width: 0.45
            padding: 0.9
            draw:
              name: {text: "{{ name }}", box: {left: 1.2, right: 0.4, height: auto, max_height: "{{ [7.4 * zoom_by + 3, 10.4] | max }}"}, font: title, size: "{{ [11 * zoom_by, 8] | max }}", line_height: 1, align: left, colour: "{{ deep_shade }}"}
          medal:
            when: cost is given
            shape: rect
            box: {width: auto, min_width: "{{ 8.6 * zoom_by }}", max_width: 45%, height: "{{ 8.6 * zoom_by }}"}
            radius: 50%
            fill: {from: "#FFF3C4", to: "#E0A93A", angle: 70}
            stroke: *gilt
            stroke_width: 0.45
            draw:
              cost: {text: "{{ cost }}", box: {left: 1.4, right: 1.4}, font: title, size: "{{ 14 * zoom_by }}", wrap: false}
      body:
        stack: "{{ 'across' if lies_wide else 'down' }}"
        gap: "{{ zoom_by }}"
        draw:
          window:
            when: has_window
            shape: rect
            box: {min_height: "{{ '' if lies_wide else 10 * zoom_by if image is given else 6 * zoom_by }}"}
            radius: 1.2
            fill: {from: "{{ colour | lighter(0.55) }}", stops: ["{{ colour }} 75%"], to: "{{ colour | darker(0.25) }}", radial: true}
            stroke: *gilt
            stroke_width: 0.45
            clip: true
            draw:
              rays: {pattern: rays, when: image is not given, points: 28, colour: white, opacity: 0.09}
              halo: {shape: circle, when: image is not given, box: {width: 86%, height: 86%}, fill: "{{ deep_shade }}", stroke: "#FFF3C4", opacity: 0.35}
              emblem: {icon: "{{ icon | default('star') }}", when: image is not given, box: {width: 54%, height: 54%}, colour: {from: white, to: "#F3D27E", angle: 90}, shadow: {x: 0, y: 0.7, blur: 1, colour: "{{ deep_shade }}"}}
              image: {picture: "{{ image }}", when: image is given, fit: fill}
          words:
            when: has_words or type is given or icon is given and image is given
            box: {height: "{{ panel_height }}"}
            grow: 1.5
            stack: down
            draw:
              ribbon:
                when: type is given or icon is given and image is given
                shape: rect
                box: {height: auto}
                radius: [1.2, 1.2, "{{ 0 if has_words else 1.2 }}", "{{ 0 if has_words else 1.2 }}"]
                fill: "{{ colour }}"
                stroke: *gilt
                stroke_width: 0.45
                padding: 1
                stack: across
                colour: "{{ colour | readable }}"
                draw:
                  type: {text: "{{ type }}", box: {left: "{{ 2 * zoom_by - 1 }}", height: auto}, bold: true, size: "{{ [8 * zoom_by, 7] | max }}", align: left}
                  badge: {icon: "{{ icon }}", when: icon is given, box: {width: 3.2, height: 3.2}}
              panel:
                when: has_words
                shape: rect
                box: {height: "{{ panel_height }}", min_height: "{{ 0.26 * part.height }}"}
                radius: ["{{ 0 if type is given else 1.2 }}", "{{ 0 if type is given else 1.2 }}", 1.2, 1.2]
                fill: *parchment
                stroke: *gilt
                stroke_width: 0.45
                padding: "{{ 2 * zoom_by }}"
                stack: down
                gap: "{{ 1.6 * zoom_by }}"
                align: left
                draw:
                  text: {text: "{{ text }}", box: {height: auto}, valign: top, paragraph_spacing: 35%, bullets: true, continues: true}
                  flavour: {text: "{{ flavour }}", box: {height: auto}, italic: true, size: "{{ [8 * zoom_by, 7] | max }}", colour: "#54483C", continues: true}
      footer:
        box: {height: auto}
        stack: across
        gap: "{{ 0.8 * zoom_by }}"
        draw:
          number: {text: "{{ item.number }}/{{ item.count }}{{ ' (' ~ part.page ~ ')' if part.pages > 1 }}", box: {height: auto}, size: 6, min_size: 4, small_print: true, wrap: false, align: left, colour: "#F1E4C3"}
          figures:
            repeat: {figure: "[['sword', attack], ['shield', defence], ['heart', health], ['', stats]]"}
            when: figure[1] is given and part.page == 1
            shape: rect
            box: {width: auto, height: "{{ [6.2 * zoom_by, 4.4] | max }}"}
            radius: [2, 0.6, 2, 0.6]
            fill: *parchment
            stroke: *gilt
            stroke_width: 0.45
            colour: "{{ deep_shade }}"
            draw:
              figure: {text: "{{ ':' ~ figure[0] ~ ': ' if figure[0] }}{{ figure[1] }}", box: {left: "{{ 1.5 * zoom_by }}", right: "{{ 1.5 * zoom_by }}"}, font: title, size: "{{ [10.5 * zoom_by, 7] | max }}", wrap: false}
      credit: {text: "{{ credit }}", box: {height: auto}, size: 5, small_print: true, align: left, colour: "#F1E4C3"}
