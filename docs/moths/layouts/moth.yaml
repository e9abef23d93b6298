# yaml-language-server: $schema=../../../templates/schemas/layout.json
defaults:
  name: "{{ brood }} Lantern"
  sign: '{{ brood | lookup(values.broods, "icon") }}'
  hue: '{{ brood | lookup(values.broods, "colour") }}'
  traits: Lure
  text: "At Dusk, gain :{{ sign }}:. Your {{ brood }} moths that rest here have +1 power."
  flavour: "{{ 'Leave it burning. Someone will come.' if art == 'lantern' }}"
background: {from: "{{ hue | darker(0.85) }}", stops: ["{{ hue | darker(0.2) }} 55%"], to: "{{ hue | darker(0.8) }}", angle: 90}
style: {size: 8, line_height: 1.1, align: left}
draw:
  halo: {shape: circle, box: {top: 5, width: 60, height: 60}, fill: {from: "#FFEFC0B0", to: transparent, radial: true}, ink: full}
  ferns: {picture: "moths#ferns", box: {top: 20, height: 48}, tint: "{{ hue | lighter(0.3) }}", opacity: 0.6, fade: bottom, ink: full}
  frame: {shape: rect, box: {inset: 2.2}, radius: 2.4, stroke: &gilt {stops: ["#FFF3C9", "#E3B95C", "#FFF3C9"], angle: 70}}
  card:
    box: {inset: 4.2, bottom: 6.6}
    stack: down
    gap: 1.2
    draw:
      header:
        box: {height: 6}
        stack: across
        gap: 0.9
        draw:
          crest: {shape: rect, box: {width: 4.6, height: 4.6}, mask: "{{ sign }}", fill: {from: white, to: "{{ hue | lighter(0.3) }}", angle: 60}}
          name: {text: "{{ name }}", font: title, size: 12, wrap: false, colour: *gilt, glow: {blur: 1, colour: black}}
          cost:
            repeat: {pip: cost | split}
            shape: circle
            box: {width: auto, height: 5.2}
            fill: *gilt
            draw: {sign: {icon: "{{ pip }}", box: {inset: 0.9}, colour: '{{ pip | lookup(values.broods, "colour", by="icon") | darker(0.3) }}'}}
      figure: {picture: "moths#{{ art }}", box: {min_height: "{{ 33 if part.page == 1 else 25 }}"}, shadow: {x: 0.4, y: 1.2, blur: 1.2, colour: black}}
      traits:
        box: {height: auto}
        stack: rows
        pack: start
        gap: 0.8
        draw:
          trait: {repeat: {trait: "[brood] + traits | split"}, shape: rect, box: {width: auto, height: auto}, radius: [2, 0, 2, 0], padding: 0.6,
                  fill: "{{ hue | darker(0.75) }}", stroke: *gilt, stroke_width: 0.2, draw: {word: {text: "{{ trait }}", box: {left: 1, right: 1}, size: 7, colour: white}}}
      panel:
        shape: rect
        box: {height: auto, min_height: "{{ 19 if part.page == 1 else 30 }}"}
        radius: [0, 3, 3, 3]
        fill: {from: "#FFFBEE", to: "{{ hue | lighter(0.78) }}", angle: 90}
        padding: 2
        stack: down
        gap: 1.2
        draw:
          rules: {text: "{{ text }}", box: {height: auto}, min_size: 8, paragraph_spacing: 40%, around: [power, link], continues: true}
          rolls: {table: "{{ rolls }}", box: {right: 9, height: auto}, heading: false, size: 7.5, stroke: "{{ hue }}"}
          flavour: {text: "{{ flavour }}", box: {height: auto}, italic: true, size: 7, colour: "{{ hue | darker(0.55) }}", around: power}
  power: {shape: hexagon, when: power is given, box: {right: 3.2, bottom: 3.4, width: 11, height: 9.6}, fill: *gilt, shadow: true, draw: {n: {text: "{{ power }}", font: title, size: 15, align: centre}}}
  link: {qr: "https://example.org/lamp", when: part.page == 2, box: {right: 5.5, bottom: 13.6, width: 14, height: 14}}
  number: {text: ":{{ sign }}: {{ item.number }}/{{ item.count }} · {{ title }}", box: {left: 5, bottom: 3.1, width: 35, height: 3}, size: 6, small_print: true, colour: "#F3E3B5"}
