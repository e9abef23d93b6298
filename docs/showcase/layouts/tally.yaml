# yaml-language-server: $schema=../../../templates/schemas/layout.json
style: {colour: "{{ values.night }}"}
draw:
  title: {text: Pearls, box: {top: 6, height: 14}, font: title, size: 24}
  scores:
    table: |
      Boat | First | Second | Third | Total
      {% for boat in sets.boats %}{{ boat.name }} | | | |
      {% endfor %}
    box: {inset: 8, top: 24}
    fit: stretch
    rules: all
    size: 11
    fill: "{{ values.night }}"
    stripe: "{{ values.foam }}"
