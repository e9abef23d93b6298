# yaml-language-server: $schema=../schemas/layout.json
# The narrow sides of a box, in the colour of its front. A side with no room for the title gets stars.
defaults:
  has_room: "{{ part.height >= 10 and 8.5 * part.widths.title[game.title] <= part.width - 6 }}"
background: "{{ box.colour }}"
style: {colour: "{{ box.colour | readable }}"}
draw:
  title: {text: "{{ game.title }}", when: has_room, box: {inset: 3}, font: title, size: 18}
  stars: {icon: star, when: not has_room, repeat: {n: 3}, rows: 1, box: {width: 18, height: 2.8}}
