# yaml-language-server: $schema=../../../templates/schemas/layout.json
# The front of a player aid: a round, step by step.
extends: card
defaults:
  # Parts go by the names that are printed on them.
  hurt: "{{ sets.spare_injuries | map(attribute='name') | first | default('Injury') }}"
  whistle: "{{ sets.whistle | default([]) | map(attribute='name') | first | default('Whistle') }}"
  tint: white
  stages:
    - "**Build hands.** Turn up cards in a row for as long as you dare. An Injury :plaster: ends the row."
    - "**Race.** From the Whistle, take turns to play your leftmost card. The Cheese plays a card after each pass{% if rules.cheese.extra_cards %}, and {{ rules.cheese.extra_cards }} more at the end{% endif %}."
    - "**End.** Discard hands. Speed goes back to 0. Pass the Whistle left."
draw:
  panel:
    draw:
      rays: {when: false}
      hill: {shape: rect, box: {bottom: 0, height: 32.5}, fill: "{{ colour | lighter(0.8) }}"}
      tab: {when: false}
  title: {text: Each round, box: {top: 4, height: 6.5, width: 50}, font: title, size: 12}
  stages:
    repeat: {stage: stages}
    rows: 3
    box: {left: 5, right: 4.5, top: 9.5, bottom: 36}
    draw:
      disc: {shape: circle, box: {left: 0, width: 5.5}, fill: "{{ colour }}", stroke: "{{ ink }}"}
      number: {text: "{{ loop.index }}", box: {left: 0, width: 5.5}, font: title, colour: "{{ on_colour }}"}
      words:
        text: >-
          {{ stage | replace('An Injury', ('An ' if hurt[:1] | lower in 'aeiou' else 'A ') ~ hurt)
                   | replace('Whistle', whistle) }}
        box: {left: 7}
        size: 8.5
        align: left
        line_height: 1.05
  notes:
    box: {left: 5, right: 4.5, bottom: 11.5, height: 23.5}
    stack: down
    size: 8.5
    align: left
    line_height: 1.05
    draw:
      fix:
        text: >-
          **Fix your deck.** Before your first card, you may
          {% if rules.deck_fix.discards %}discard {{ rules.deck_fix.discards | plural('card') }} (no {{ 'Injuries' if hurt == 'Injury' else hurt }}) to{% endif %}
          remove {{ 'an' if hurt[:1] | lower in 'aeiou' else 'a' }} {{ hurt }} or gain a bonus card.
      speed:
        text: "**Speed** is your steps so far this round. Enter a segment faster than its limit, and you take {{ 'an' if hurt[:1] | lower in 'aeiou' else 'a' }} {{ hurt }} :plaster:."
