# yaml-language-server: $schema=../../../templates/schemas/layout.json
# One layout for both sides: the flag is hoisted on the front, and spent on the back.
background: "{{ boat.colour if part.side == 'front' else boat.colour | lighter(0.7) }}"
style: {colour: "{{ boat.colour | readable if part.side == 'front' else values.night }}"}
draw:
  flag: {icon: "{{ 'flag' if part.side == 'front' else 'cross' }}", box: {top: 2.5, width: 8, height: 8}}
  name: {text: "{{ boat.name }}", box: {inset: 3, top: 11}, bold: true, size: 8}
