# yaml-language-server: $schema=../../../templates/schemas/layout.json
defaults: {is_lit: "{{ part.side == 'front' }}"}
background: "{{ values.gold if is_lit else values.night }}"
draw:
  glow: {pattern: rays, when: is_lit, colour: "{{ values.gold | lighter(0.45) }}"}
  lamp: {icon: "{{ 'flame' if is_lit else 'moon' }}", box: {inset: 24%}, colour: "{{ values.coral if is_lit else values.foam }}"}
