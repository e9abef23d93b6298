# yaml-language-server: $schema=../.schemas/layout.json
# A reminder of the rules, above slips to cut apart. One slip serves for one game.
style: {colour: "{{ values.colours.ink }}"}
defaults:
  yellow: "{{ values.colours.yellow }}"
  dark: "{{ values.colours.ink }}"
  steps:
    - "**Draw** a card from another player, and read it beside yours."
    - "**Cat and mouse?** Show both. Whoever had the cat wins alone."
    - >-
      **Mouse and cheese?** You {{ "must" if rules.declare == "always" else "may" }} show both and
      cross out that cheese, unless it is already crossed out. If it was the last, everyone wins but the cat.
    - "**Otherwise,** show one cheese from the two cards."
    - "**Return** either card, face down. You are the card you keep."
draw:
  reminder:
    shape: rect
    box: {inset: 3, top: 3, height: 111}
    radius: 3
    fill: "{{ values.colours.paper }}"
    stroke: "{{ dark }}"
    stroke_width: 0.8
    clip: true
    draw:
      banner:
        shape: rect
        box: {left: 0, width: 68, top: 0, height: 72}
        fill: "{{ yellow }}"
        ink: full
        draw:
          rays: {pattern: rays, colour: white, opacity: 0.3}
      logo: {picture: logo, box: {left: 4, width: 60, top: 4, height: 28}}
      mouse: {picture: mouse, box: {left: 3, width: 30, top: 38, height: 32}, anchor: bottom}
      cat: {picture: cat, box: {left: 31, width: 35, top: 33, height: 37}, anchor: bottom}

      heading: {text: On your turn, box: {left: 73, top: 3.5, height: 8}, font: title, size: 15, align: left}
      turn:
        box: {left: 73, right: 4, top: 12, height: 58}
        stack: down
        align: left
        draw:
          step:
            repeat: {step: steps}
            columns: 1
            grow: 4
            draw:
              disc:
                shape: circle
                box: {left: 0, width: 6.5, height: 6.5}
                fill: "{{ values.colours.red }}"
                draw:
                  number: {text: "{{ loop.index }}", font: title, align: centre, colour: white}
              words: {text: "{{ step }}", box: {left: 9}, line_height: 1.1}
          with-rows:
            when: rules.rows
            text: "*With several cards each, keep them in a row. Choose one of your own, and take one of theirs unseen. Then you may both rearrange in secret.*"
            size: 9

      set-up:
        box: {top: 72}
        line_height: 2.7   # spaces the lines of the table
        draw:
          band: {shape: rect, box: {top: 0, height: 10}, fill: "{{ dark }}"}
          rule: {shape: line, repeat: {n: 2}, box: {top: "{{ 10 + 9.5 * n }}", height: 0}, stroke_width: 0.15}
          heading:
            text: Players
            box: {left: 5, width: 55, top: 0, height: 10}
            font: title
            size: 12
            align: left
            colour: "{{ yellow }}"
          labels:
            text: "Cards each\nCheeses in play, lowest first\nCheeses to cross out"
            box: {left: 5, width: 58, top: 10}
            align: left
          column:
            repeat: {n: "range(players.min, players.max + 1)"}
            rows: 1
            box: {left: 64, right: 3}
            draw:
              players: {text: "{{ n }}", box: {top: 0, height: 10}, font: title, size: 12, colour: "{{ yellow }}"}
              figures:
                box: {top: 10}
                bold: true
                # Every card dealt is a cheese, but for the cat and the mouse.
                text: |-
                  {% set each = rules.rows[n] if n in rules.rows else 1 -%}
                  {% set cheeses = n * each - 2 -%}
                  {% set wanted = rules.cheeses_to_find_with_rows if n in rules.rows else rules.cheeses_to_find -%}
                  {{ each }}
                  {{ cheeses }}
                  {{ cheeses if wanted == "all" else [wanted, cheeses] | min }}

  slips:
    grid: square
    box: {top: 117}
    columns: 2
    rows: 4
    stroke_width: 0.1
    draw:
      slip:
        shape: rect
        box: {inset: 3}
        radius: 2
        stroke: "{{ dark }}"
        stroke_width: 0.5
        clip: true
        draw:
          band: {shape: rect, box: {top: 0, height: 6}, fill: "{{ yellow }}"}
          title: {text: "{{ game.title }}", box: {left: 2.5, width: 45%, top: 0, height: 6}, font: title, size: 9, align: left}
          goal: {text: "Cheeses to cross out: ____", box: {right: 2.5, width: 48%, top: 0, height: 6}, size: 8, align: right}
          cheese:
            repeat: {cheese: 'sets.cards | selectattr("number") | sort(attribute="number")'}
            rows: 1
            gap: 1
            box: {inset: 1.5, top: 6.8}
            draw:
              picture: {picture: "{{ cheese.id }}", otherwise: cheese, box: {bottom: 7}}
              number: {text: "{{ cheese.number }}", box: {bottom: 0, height: 6.5}, font: title, size: 14, wrap: false}
