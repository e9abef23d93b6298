# yaml-language-server: $schema=../schemas/layout.json
# A party or question card: a few words, as large as they will go, in a speech bubble.
defaults:
  name: ""
  question: ""
  text: "{{ question }}"
  category: ""
  choices: ""
  answer: ""
  value: ""
  icon: ""
  image: ""
  colour: "#D12E5C"
  # Worked out from those. Lengths are written for a standard card, and scaled by `zoom_by`.
  zoom_by: "{{ [part.width, part.height] | min / 63 }}"
  ink_outside: "{{ colour | readable }}"
  deep_shade: "{{ colour | darker(0.72) }}"
  has_words: "{{ text is given or choices is given }}"
  lies_wide: "{{ part.width > part.height }}"
  has_side_image: "{{ lies_wide and image is given and part.page == 1 }}"
background: {from: "{{ colour | lighter(0.06) }}", to: "{{ colour | darker(0.06) }}", angle: 90}
style: {colour: "#221B2B", line_height: 1.1}
draw:
  confetti: {pattern: dots, spacing: 2.6, weight: 0.42, colour: "{{ colour | lighter(0.2) }}", fade: bottom}
  contents:
    box: {inset: "{{ [4.5 * zoom_by, 3.2] | max }}"}
    stack: down
    gap: "{{ 2.2 * zoom_by }}"
    draw:
      header:
        when: category is given or value is given or icon is given
        box: {height: auto}
        stack: across
        gap: 1.5
        colour: "{{ ink_outside }}"
        draw:
          badge: {icon: "{{ icon }}", when: icon is given, box: {width: "{{ 7 * zoom_by }}", height: "{{ 7 * zoom_by }}"}}
          category: {text: "{{ category | upper }}", box: {height: auto, max_height: 9}, font: text Black, size: "{{ [11 * zoom_by, 8] | max }}", letter_spacing: 6%, line_height: 1, align: left}
          score:
            when: value is given
            shape: rect
            box: {width: auto, min_width: "{{ 8 * zoom_by }}", max_width: 45%, height: "{{ 8 * zoom_by }}"}
            radius: 50%
            fill: "{{ deep_shade }}"
            draw:
              value: {text: "{{ value }}", box: {left: 1.4, right: 1.4}, font: title, size: "{{ 12 * zoom_by }}", wrap: false, colour: white}
      speech:
        draw:
          balloon:
            shadow: {x: "{{ zoom_by }}", y: "{{ zoom_by }}", blur: 0, colour: "{{ colour | darker(0.4) }}"}
            draw:
              bubble: {shape: rect, box: {bottom: "{{ 4 * zoom_by }}"}, radius: "{{ 5 * zoom_by }}", fill: white}
              tail: {path: M0 0 L100 0 Q70 70 0 100 Q22 55 0 0, box: {left: "{{ 8 * zoom_by }}", bottom: 0, width: "{{ 8 * zoom_by }}", height: "{{ 4 * zoom_by + 0.3 }}"}, fill: white, ink: full}
          side-image: {picture: "{{ image }}", when: has_side_image, box: {inset: "{{ 3.5 * zoom_by }}", left: "{{ 3.5 * zoom_by }}", bottom: "{{ 7.5 * zoom_by }}", width: "{{ '28%' if has_words or name is given else '88%' }}"}}
          words:
            box: {inset: "{{ 3.5 * zoom_by }}", left: "{{ '28% + 5' if has_side_image else 3.5 * zoom_by }}", bottom: "{{ 7.5 * zoom_by }}"}
            stack: down
            gap: "{{ 2 * zoom_by }}"
            draw:
              image: {picture: "{{ image }}", when: image is given and part.page == 1 and not lies_wide, box: {min_height: 25%}}
              name: {text: "{{ name }}", box: {height: auto}, font: title, size: "{{ (15 if has_words else 26) * zoom_by }}", line_height: 1.05, colour: "{{ colour | darker(0.15) if ink_outside == '#ffffff' else deep_shade }}"}
              text: {text: "{{ text }}", box: {height: auto}, font: text SemiBold, size: "{{ (13 if choices is given or name is given or image is given else 19) * zoom_by }}", continues: true}
              choices:
                repeat: {choice: "choices | split(';')"}
                when: part.page == part.pages
                columns: "{{ 2 if part.width > part.height else 1 }}"
                gap: "{{ 1.2 * zoom_by }}"
                shape: rect
                box: {height: auto}
                radius: 2
                fill: "{{ colour | lighter(0.87) }}"
                padding: "{{ 1.4 * zoom_by - 0.4 }}"
                draw:
                  choice: {text: "**{{ loop.index }}.** {{ choice }}", box: {left: 1, height: auto}, size: "{{ [10 * zoom_by, 7] | max }}", align: left}
              mark: {icon: "{{ icon | default('star') }}", when: not has_words and name is not given and image is not given, box: {left: 20%, right: 20%}, colour: "{{ colour | darker(0.2) }}"}
      # Upside down, so that it isn't read by accident.
      answer: {text: "{{ answer }}", when: answer is given and part.page == part.pages, box: {height: auto}, turn: 180, bold: true, size: "{{ [9 * zoom_by, 7] | max }}", colour: "{{ ink_outside }}"}
      title: {text: "{{ game.title }}", when: answer is not given and part.pages == 1 and 1.7 * game.title | length < part.width - 8, box: {height: auto}, font: title, size: "{{ [8 * zoom_by, 7] | max }}", align: right, colour: "{{ ink_outside }}"}
      count: {text: "{{ part.page }}/{{ part.pages }}", when: part.pages > 1, box: {height: auto}, bold: true, size: 7, align: right, colour: "{{ ink_outside }}"}
