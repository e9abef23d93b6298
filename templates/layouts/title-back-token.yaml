# yaml-language-server: $schema=../schemas/layout.json
# With no words, since a token has little room for them.
defaults:
  back_image: star
  back_colour: "#1F3A68"
background: "{{ back_colour }}"
draw:
  rays: {pattern: rays, colour: "{{ back_colour | lighter(0.12) }}"}
  image: {icon: "{{ back_image }}", box: {inset: 24%}, colour: "{{ back_colour | readable('#E8B02A', '#2B2118') }}"}
