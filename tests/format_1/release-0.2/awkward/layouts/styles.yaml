style: {size: 11, min_size: 7}
draw:
  all:
    box: {inset: 5}
    stack: down
    draw:
      left: {text: "{{ text }}", align: left, valign: top}
      narrow: {text: "{{ text }}", box: {width: 86}, align: right, bold: true}
      title: {text: "{{ text }}", font: title, size: 20, stroke: white}
      italic: {text: "{{ text }}", box: {width: 93}, italic: true, line_height: 1, valign: bottom}
