# yaml-language-server: $schema=../../../schemas/layout.json
# A lane that winds up the sheet, ten spaces to a row, with the rules at its foot.
defaults:
  row_count: "{{ (rules.goal + 9) // 10 }}"
  row_height: "{{ [165 / row_count, 30] | min }}"
  space_width: "{{ [row_height - 1.5, 15] | min }}"
background: "#CFDD9A"
style: {colour: "#2B2118"}
draw:
  grass: {pattern: dots, colour: "#B9CC7C"}
  banner:
    shape: rect
    box: {top: 0, height: 38}
    fill: "#C23B22"
    clip: true
    draw:
      sunburst: {pattern: rays, points: 40, colour: "#CB5039"}
      title: {text: "{{ title }}", box: {top: 2, width: 90, height: 25}, font: title, size: 54, colour: "#F6ECD2"}
      aim: {text: "The first to {{ rules.goal }} wins", box: {top: 28, width: 90, height: 7}, size: 14, bold: true, colour: white}
      pigs: {repeat: {side: [-1, 1]}, picture: pig, box: {x: "{{ 95 + 62 * side }}", width: 30, height: 30}, turn: "{{ 10 * side }}"}

  field:
    box: {width: 170, top: 42, height: "{{ row_count * row_height }}"}
    draw:
      # Each stretch of lane joins a space to the next. Every second row runs from right to left.
      lane:
        repeat: {n: rules.goal - 1}
        shape: rect
        fill: "#9A6A2F"
        box:
          x: "{{ 8.5 + 17 * ([(n - 1) % 20 + 0.5, 18.5 - (n - 1) % 20] | min) if n % 10 else 161.5 if n % 20 else 8.5 }}"
          y: "{{ row_height * (row_count - (n - 1) // 10 - (0.5 if n % 10 else 1)) }}"
          width: "{{ 17 if n % 10 else 5 }}"
          height: "{{ 5 if n % 10 else row_height }}"
      spaces:
        repeat: {n: rules.goal}
        shape: circle
        fill: "{{ '#E8B02A' if n == rules.goal else '#F4B6B0' if n % 5 == 0 else '#F6ECD2' }}"
        stroke: "#2B2118"
        stroke_width: 0.5
        box:
          x: "{{ 8.5 + 17 * ([(n - 1) % 20, 19 - (n - 1) % 20] | min) }}"
          y: "{{ row_height * (row_count - (n - 1) // 10 - 0.5) }}"
          width: "{{ space_width }}"
          height: "{{ space_width }}"
        draw:
          number: {text: "{{ n }}", box: {inset: 8%}, font: title, size: 16, wrap: false}

  aid:
    repeat: {step: values.reminders}
    box: {inset: 10, bottom: 8, height: 25}
    columns: 3
    gap: 4
    shape: rect
    radius: 3
    fill: "#F6ECD2"
    stroke: "#2B2118"
    stroke_width: 0.6
    draw:
      sign: {icon: "{{ step.icon }}", box: {left: 3, width: 11, height: 11}, colour: "#C23B22"}
      words: {text: "{{ step.words }}", box: {inset: 2.5, left: 16.5}, size: 11, align: left}
