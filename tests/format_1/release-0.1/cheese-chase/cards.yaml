# yaml-language-server: $schema=../../templates/schemas/cheese-chase.json
sets:
  cards:
    front: role
    back: chase-back
    secret: true   # a card that can be told from behind breaks the game
    # What a card has unless it says otherwise. `wall` surrounds the mouse hole, and `colour` fills it.
    defaults:
      role: cheese
      aim: Help the mouse
      text: If the cat loses, you win.
      wall: "{{ values.colours.yellow }}"
      colour: "#2B8C85"
    # Each card shows the picture in art/ that has its name.
    items:
      - name: Cat
        role: cat
        aim: Catch the mouse
        text: Pounce, and you win alone.
        wall: "{{ values.colours.red }}"
        colour: "{{ values.colours.yellow }}"
      - name: Mouse
        role: mouse
        aim: Dodge the cat
        text: >-
          Cross out
          {{ "every cheese" if rules.cheeses_to_find == "all" else rules.cheeses_to_find | plural("cheese") }}
          {%- if rules.rows and rules.cheeses_to_find_with_rows != rules.cheeses_to_find %}
          ({{ rules.cheeses_to_find_with_rows }} with rows){% endif %}.
        wall: "#1F3A68"
        colour: "{{ values.colours.yellow }}"
      - {name: Cheddar, number: 1, colour: "#2B8C85"}
      - {name: Brie, number: 2, colour: "#D9667A"}
      - {name: Stilton, number: 3, colour: "#8A4E9B"}
      - {name: Emmental, number: 4, colour: "#3573B9"}
      - {name: Edam, number: 5, colour: "#8EC5E8"}
      - {name: Parmesan, number: 6, colour: "#4C8F45"}
      - {name: Mozzarella, number: 7, colour: "#E8772E"}

  tally:
    title: Tally sheet
    kind: sheet
    front: tally
    items:
      - name: Tally sheet

  # The box is sized from its cards. Raise `thickness` for heavy card or sleeves.
  box:
    title: Tuck box
    kind: box
    holds: [cards]
    thickness: 0.3mm
    front: box
    back: box-back
    side: box-side
