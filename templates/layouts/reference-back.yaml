# yaml-language-server: $schema=../schemas/layout.json
# The back of a reference card, like the cover of a book.
defaults:
  back_image: ""
  back_colour: "#4A2340"
  thread_colour: "{{ back_colour | readable('#F3DFA8', '#231C17') }}"
background: "{{ back_colour }}"
style: {colour: "{{ thread_colour }}"}
draw:
  cloth: {pattern: checks, spacing: 0.7, colour: "{{ back_colour | darker(0.1) }}"}
  frame: {shape: rect, box: {inset: 3.5}, radius: 1.6, stroke: "{{ thread_colour }}", stroke_width: 0.6}
  lining:
    shape: rect
    box: {inset: 5.2}
    stroke: "{{ thread_colour }}"
    stroke_width: 0.2
    draw:
      studs: {shape: diamond, repeat: {corner: 4}, box: {x: "{{ '100% - 2.4' if corner % 2 else 2.4 }}", y: "{{ '100% - 2.4' if corner > 2 else 2.4 }}", width: 2.2, height: 2.2}, fill: "{{ thread_colour }}"}
  contents:
    box: {inset: 8}
    stack: down
    gap: 4%
    draw:
      image: {picture: "{{ back_image | default('book') }}", box: {width: 55%, max_height: 38%}}
      rule: {shape: diamond, box: {width: 60%, height: 0.8}, fill: "{{ thread_colour }}"}
      title: {text: "{{ game.title }}", box: {height: auto}, font: title, size: 9%, line_height: 1.05}
