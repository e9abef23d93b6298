# yaml-language-server: $schema=../.schemas/layout.json
# The sides, lid and base of a tuck box. A thin box has no room for the logo.
extends: back
draw:
  logo: {picture: logo, when: part.height >= 20, box: {inset: 2.5, bottom: 8.5}}
  name:
    text: "{{ name }}{% if box.count > 1 %}, {{ box.number }} of {{ box.count }}{% endif %}"
    when: part.height >= 11
    box: {inset: 3, top: "{{ part.height - 8.5 if part.height >= 20 else 3 }}"}
    font: title
    size: 11
    colour: white
