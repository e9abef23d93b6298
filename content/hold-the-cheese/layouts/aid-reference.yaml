# yaml-language-server: $schema=../../../templates/schemas/layout.json
# The back of a player aid. It lists the `reminder` of each obstacle and bonus card.
extends: back
defaults:
  # Parts go by the names that are printed on them.
  hurt: "{{ sets.spare_injuries | map(attribute='name') | first | default('Injury') }}"
draw:
  panel:
    shape: rect
    box: {inset: 3}
    radius: 3
    fill: white
    stroke: "{{ ink }}"
    stroke_width: 0.6
    clip: true
    stack: down
    size: 8.5
    line_height: 1.05
    draw:
      obstacles-heading: {shape: rect, box: {height: 4.6}, fill: "{{ cheese }}", draw: {words: {text: Obstacles, font: title}}}
      obstacles:
        repeat: {obstacle: sets.obstacles}
        columns: 1
        grow: "{{ sets.obstacles | length }}"
        draw:
          picture: {picture: "{{ obstacle.id }}", otherwise: any-obstacle, box: {inset: 0.6, left: 1.5, width: 8}}
          words: {text: "**{{ obstacle.name }}.** {{ obstacle.reminder or 'See its token.' }}", box: {left: 10.5, right: 1}, align: left}
      abilities-heading: {shape: rect, box: {height: 4.6}, fill: "{{ cheese }}", draw: {words: {text: Abilities, font: title}}}
      abilities:
        repeat: {card: sets.bonus}
        columns: 1
        grow: "{{ sets.bonus | length }}"
        draw:
          picture: {picture: "{{ card.ability or card.id }}", otherwise: any-ability, box: {inset: 0.4, left: 1.5, width: 8}}
          words: {text: "**{{ card.name }}.** {{ card.reminder or 'See its card.' }}", box: {left: 10.5, right: 1}, align: left}
      scoring-heading: {shape: rect, box: {height: 4.6}, fill: "{{ cheese }}", draw: {words: {text: Scoring, font: title}}}
      scoring:
        text: |-
          {{ values.places }}
          The Cheese **{{ rules.scoring.cheese | signed }}** · each {{ hurt }} :plaster: **{{ rules.scoring.injury | signed }}**
        box: {height: 10, left: 1.5, right: 1.5}
        line_height: 1.2
