# yaml-language-server: $schema=../../../templates/schemas/layout.json
# A column for each racer, and room to score two races.
extends: palette
defaults:
  # Parts go by the names that are printed on them.
  hurt: "{{ sets.spare_injuries | map(attribute='name') | first | default('Injury') }}"
  lines:
    - "**Player**"
    - "**Place**\n{{ values.places }}"
    - "**The Cheese**\n{{ rules.scoring.cheese | signed }} if carried over the line"
    - "**Injuries** :plaster:\n{{ rules.scoring.injury | signed }} each"
    - "**More Injuries**\nif the spares run out"
    - "**Total**\nthe earlier finisher wins a tie"
draw:
  logo: {picture: logo, box: {left: 5, top: 4, width: 76, height: 42}}
  bunting: {picture: bunting, box: {right: 5, top: 6, width: 98, height: 13}}
  title: {text: "{{ name }}", box: {right: 5, top: 21, width: 98, height: 20}, font: title, size: 33, colour: "{{ red }}"}
  racers:
    repeat: {racer: sets.racers}
    rows: 1
    box: {left: 51, right: 5, top: 48, height: 33}
    draw:
      figure: {picture: "racers/{{ racer.id }}-front", otherwise: any-racer, box: {inset: 0.5, bottom: 6}, colour: "{{ racer.colour }}"}
      name: {text: "{{ racer.name }}", box: {bottom: 0, height: 6}, font: title, size: 9, line_height: 1}
  races:
    repeat: {race: 2}
    columns: 1
    gap: 5
    box: {inset: 5, top: 82}
    shape: rect
    radius: 3
    stroke: "{{ ink }}"
    stroke_width: 0.7
    clip: true
    draw:
      line:
        repeat: {line: lines}
        columns: 1
        shape: rect
        fill: "{{ cheese | lighter(0.7) if loop.last else 'white' }}"
        draw:
          heading: {shape: rect, box: {left: 0, width: 46}, fill: "{{ cheese if loop.last else paper }}", stroke: "{{ ink }}"}
          words: {text: "{{ line | replace('Injuries', 'Injuries' if hurt == 'Injury' else hurt ~ ' cards') }}", box: {left: 2.5, width: 43}, size: 9, align: left}
          cells: {repeat: {racer: sets.racers}, rows: 1, box: {left: 46}, shape: rect}
