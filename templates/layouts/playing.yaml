# yaml-language-server: $schema=../schemas/layout.json
# A playing card. Its pips and court figures are paths, so that they take no name from a game's own pictures.
defaults:
  rank: ""
  suit: ""
  name: ""
  icon: ""
  image: ""
  text: ""
  french_suits: {spades: spades, spade: spades, ♠: spades, hearts: hearts, heart: hearts, ♥: hearts, diamonds: diamonds, diamond: diamonds, ♦: diamonds, clubs: clubs, club: clubs, ♣: clubs}
  pip_paths:
    spades: M50 0 C60 20 96 38 96 61 C96 75 86 82 75 82 C66 82 58 77 54 70 C55 84 59 93 68 100 L32 100 C41 93 45 84 46 70 C42 77 34 82 25 82 C14 82 4 75 4 61 C4 38 40 20 50 0 Z
    hearts: M50 100 C40 78 2 56 2 28 C2 12 13 2 26 2 C38 2 47 10 50 22 C53 10 62 2 74 2 C87 2 98 12 98 28 C98 56 60 78 50 100 Z
    diamonds: M50 0 Q68 28 92 50 Q68 72 50 100 Q32 72 8 50 Q32 28 50 0 Z
    clubs: M50 0 C63 0 73 10 73 22 C73 30 69 36 63 42 C80 31 100 41 100 59 C100 72 90 81 78 81 C68 81 59 76 54 67 C55 83 59 93 68 100 L32 100 C41 93 45 83 46 67 C41 76 32 81 22 81 C10 81 0 72 0 59 C0 41 20 31 37 42 C31 36 27 30 27 22 C27 10 37 0 50 0 Z
  # Across and down, in per cent of the way from the first pip to the last.
  pip_places:
    "2": [[50, 0], [50, 100]]
    "3": [[50, 0], [50, 50], [50, 100]]
    "4": [[0, 0], [100, 0], [0, 100], [100, 100]]
    "5": [[0, 0], [100, 0], [50, 50], [0, 100], [100, 100]]
    "6": [[0, 0], [100, 0], [0, 50], [100, 50], [0, 100], [100, 100]]
    "7": [[0, 0], [100, 0], [50, 25], [0, 50], [100, 50], [0, 100], [100, 100]]
    "8": [[0, 0], [100, 0], [50, 25], [0, 50], [100, 50], [50, 75], [0, 100], [100, 100]]
    "9": [[0, 0], [100, 0], [0, 33.3], [100, 33.3], [50, 50], [0, 66.7], [100, 66.7], [0, 100], [100, 100]]
    "10": [[0, 0], [100, 0], [50, 16.7], [0, 33.3], [100, 33.3], [0, 66.7], [100, 66.7], [50, 83.3], [0, 100], [100, 100]]
  rank_figures: {a: ace, ace: ace, "1": ace, j: jack, jack: jack, q: queen, queen: queen, k: king, king: king, joker: joker}
  # Worked out from those. A suit may be a word, or a row with a name, an icon and a colour.
  suit_word: "{{ (suit.name | default('') if suit is mapping else suit) | string | lower }}"
  suit_icon: "{{ icon | default(suit.icon | default('') if suit is mapping else '') }}"
  french_suit: "{{ suit_word | lookup(french_suits, otherwise='') }}"
  colour: "{{ (suit.colour | default('') if suit is mapping else '') | default('#C4202F' if french_suit in ['hearts', 'diamonds'] else '#1B1D29') }}"
  figure: "{{ rank | default(name) | string | lookup(rank_figures, otherwise='') }}"
  pip_path: "{{ '' if suit_icon is given else french_suit | lookup(pip_paths) }}"
  pip_icon: "{{ suit_icon | default(suit_word) | default('star') }}"
  pip_colour: "{{ colour if colour | readable('white', '#555555') == '#ffffff' else colour | darker(0.45) }}"
  robe_colour: "{{ '#27467F' if colour == '#1B1D29' else colour }}"
  trim_colour: "{{ '#C4202F' if colour == '#1B1D29' else '#27467F' }}"
  is_court: "{{ figure in ['jack', 'queen', 'king', 'joker'] }}"
  has_pips: "{{ rank | string in pip_places and not is_court and image is not given }}"
  short_side: "{{ [part.width, part.height] | min }}"
  index_width: "{{ 0.115 * short_side }}"
  field_width: "{{ short_side - 2 * index_width - 7.6 }}"
  pip_width: "{{ (0.2 if text is given else 0.26 if name is given else 0.29) * field_width }}"
background: white
style: {colour: "{{ pip_colour }}"}
draw:
  card:
    turn: "{{ 90 if part.width > part.height else 0 }}"
    draw:
      corners:
        repeat: {end: [0, 180]}
        turn: "{{ end }}"
        draw:
          index:
            box: {left: 3.1, top: 3.6, width: "{{ index_width }}", height: 50%}
            stack: down
            pack: start
            gap: 0.6
            draw:
              rank:
                when: rank is given and rank | string | lower != 'joker'
                text: "{{ rank | string | upper | first if figure is given and rank | length > 2 else rank }}"
                box: {height: "{{ index_width }}"}
                font: text SemiBold
                size: 12.5%
                min_size: 4
                small_print: true
                letter_spacing: -5%
                wrap: false
              sign: &pip
                box: {width: "{{ 0.74 * index_width }}", height: "{{ 0.8 * index_width }}"}
                ink: same
                draw:
                  shape: {path: "{{ pip_path }}", when: pip_path is given, fill: "{{ pip_colour }}"}
                  # Stars is drawn by the icon star.
                  icon: {icon: "{{ pip_icon }}", when: pip_path is not given, otherwise: "{{ pip_icon[:-1] if pip_icon[-1:] == 's' else pip_icon }}", colour: "{{ pip_colour }}"}
      middle:
        box: {width: "{{ field_width }}", top: 8%, bottom: 8%}
        stack: down
        gap: 1.5
        draw:
          field:
            box: {min_height: 30%, max_height: "{{ 1.9 * field_width if is_court else '' }}"}
            draw:
              pips:
                when: has_pips
                box: {inset: 21%, top: 12%, bottom: 12%}
                draw:
                  pip:
                    <<: *pip
                    ink: auto
                    repeat: {place: "pip_places[rank | string]"}
                    box: {x: "{{ place[0] }}%", y: "{{ place[1] }}%", width: "{{ pip_width }}", height: "{{ 1.08 * pip_width }}"}
                    turn: "{{ 180 if place[1] > 50 else 0 }}"
              ace:
                when: image is not given and not is_court and (figure == 'ace' or rank is not given)
                box: {width: "{{ 3.4 * pip_width }}", height: "{{ 3.4 * pip_width }}"}
                draw:
                  ring: {shape: circle, box: {inset: 2%}, stroke: "#C9992E", stroke_width: 0.35}
                  beads: {shape: burst, points: 48, box: {inset: 5%}, fill: "#F3E2B3", ink: full}
                  disc: {shape: circle, box: {inset: 12%}, fill: white, stroke: "#C9992E", stroke_width: 0.25}
                  pip: {<<: *pip, ink: auto, box: {width: 46%, height: 50%}}
              other:
                when: image is not given and rank is given and figure is not given and not has_pips
                stack: down
                gap: 3%
                draw:
                  rank: {text: "{{ rank }}", box: {height: auto}, font: title, size: "{{ '34%' if rank | length < 4 else '13%' }}"}
                  pip: {<<: *pip, ink: auto, box: {width: "{{ 1.3 * pip_width }}", height: "{{ 1.4 * pip_width }}"}}
              image: {picture: "{{ image }}", when: image is given}
              court:
                when: is_court and image is not given
                shape: rect
                radius: 2
                fill: "#FBF3DD"
                stroke: "{{ robe_colour }}"
                stroke_width: 0.4
                clip: true
                draw:
                  rays: {pattern: rays, points: 36, colour: "#F4E6C0"}
                  half:
                    repeat: {end: [0, 180]}
                    turn: "{{ end }}"
                    draw:
                      pip: {<<: *pip, ink: auto, box: {left: 2, top: 2, width: "{{ 0.7 * pip_width }}", height: "{{ 0.76 * pip_width }}"}}
                      person:
                        box: {top: 0, height: 50%}
                        draw:
                          blade: {<<: &line {stroke: "#1B1D29", stroke_width: 0.35%}, when: figure == 'king', fill: "#DDE3EA", path: M86 5 L90 13 L89 62 L83 62 L82 13 Z M86 13 V62}
                          staff: {<<: *line, when: "figure in ['jack', 'queen']", fill: "#9A6A2F", path: M85 26 H87.4 V90 H85 Z}
                          spear: {<<: *line, when: figure == 'jack', fill: "#DDE3EA", path: M86.2 4 Q94 17 88 27 H84.4 Q78.4 17 86.2 4 Z M86.2 11 V27}
                          leaves: {<<: *line, when: figure == 'queen', fill: "#4E8B5B", path: M86 52 Q77 50 77 40 Q86 42 86 52 Z M86.6 46 Q95 44 95.5 35 Q86.6 37 86.6 46 Z}
                          flower: {<<: *line, when: figure == 'queen', fill: "{{ trim_colour }}", path: M78 14 L83 18 L86.2 11 L89.4 18 L94.4 14 C96 26 92 31 86.2 31 C80.4 31 76.4 26 78 14 Z}
                          locks: {<<: *line, when: figure == 'queen', fill: "#8A4B26", path: M37 26 C29 36 33 45 28 54 C24 62 27 70 36 72 H64 C73 70 76 62 72 54 C67 45 71 36 63 26 Z}
                          robe: {<<: *line, fill: "{{ robe_colour }}", path: M5 100 C5 80 14 68 38 63 H62 C86 68 95 80 95 100 Z}
                          sleeves: {<<: *line, fill: "#E5B23C", path: M16 100 C16 88 18 78 23 68.2 L28 66 C23 77 21 88 21 100 Z M84 100 C84 88 82 78 77 68.2 L72 66 C77 77 79 88 79 100 Z}
                          tunic: {<<: *line, fill: "{{ trim_colour }}", path: M33 64.4 L38 63 H62 L67 64.4 L63 100 H37 Z}
                          lozenges: {fill: "#FBF3DD", path: M11 91 l2 3 l-2 3 l-2 -3 Z M13.5 82 l2 3 l-2 3 l-2 -3 Z M28.5 89 l2.4 3.6 l-2.4 3.6 l-2.4 -3.6 Z M71.5 89 l2.4 3.6 l-2.4 3.6 l-2.4 -3.6 Z M89 91 l2 3 l-2 3 l-2 -3 Z, ink: full}
                          neck: {<<: *line, fill: "#F8DCC0", path: M45 54 H55 V62 L62 64 C60 73 54 76 50 76 C46 76 40 73 38 64 L45 62 Z}
                          ermine: {<<: *line, when: figure == 'king', fill: white, path: M19 71 C25 65 32 62 39 60 H61 C68 62 75 65 81 71 C75 82 62 86 50 86 C38 86 25 82 19 71 Z}
                          spots: {when: figure == 'king', fill: "#1B1D29", ink: same, path: M28 69 l1.3 4.5 h-2.6 Z M36 74 l1.3 4.5 h-2.6 Z M44 78 l1.3 4.5 h-2.6 Z M56 78 l1.3 4.5 h-2.6 Z M64 74 l1.3 4.5 h-2.6 Z M72 69 l1.3 4.5 h-2.6 Z}
                          neckline: {<<: *line, when: figure == 'queen', fill: "#E5B23C", path: M33 64.4 L38 63.4 C40 72 46 75 50 75 C54 75 60 72 62 63.4 L67 64.4 C65 75 58 80 53 80.4 L50 86 L47 80.4 C42 80 35 75 33 64.4 Z}
                          collar: {<<: *line, when: figure == 'jack', fill: white, path: M42 59 L50 66 L58 59 L69 65 L60 78 L50 68 L40 78 L31 65 Z}
                          ruff: {<<: *line, when: figure == 'joker', fill: "#E5B23C", path: M41 59 H59 L76 72 L63 71 L64 84 L55 75 L50 88 L45 75 L36 84 L37 71 L24 72 Z}
                          hair: {<<: *line, when: "figure in ['king', 'jack']", fill: "{{ '#E9E9EE' if figure == 'king' else '#C98A35' }}", path: M36 28 C31 37 34 45 30 51 C28 58 37 61 41 55 H59 C63 61 72 58 70 51 C66 45 69 37 64 28 Z}
                          face: {<<: *line, fill: "#F8DCC0", path: M38 28 H62 V43 C62 53 56 60 50 60 C44 60 38 53 38 43 Z}
                          cheeks: {fill: "#F1B3A0", ink: full, path: M39.8 47 a2.6 2.4 0 1 0 5.2 0 a2.6 2.4 0 1 0 -5.2 0 M55 47 a2.6 2.4 0 1 0 5.2 0 a2.6 2.4 0 1 0 -5.2 0}
                          beard: {<<: *line, when: figure == 'king', fill: "#E9E9EE", path: M38 44 C40 50 44 51 50 51 C56 51 60 50 62 44 C65 58 58 68 50 74 C42 68 35 58 38 44 Z M46 60 Q46 64 48 67 M54 60 Q54 64 52 67}
                          lips: {fill: "#B8323A", ink: same, path: M45.8 52.8 Q50 53.4 54.2 52.8 Q50 57.6 45.8 52.8 Z}
                          moustache: {<<: *line, when: figure == 'king', fill: white, path: M50 49.6 C46 48 44 53 39.6 52 C42 56.4 48 55 50 52 C52 55 58 56.4 60.4 52 C56 53 54 48 50 49.6 Z}
                          features: {<<: *line, path: M41 37.6 Q44 35.4 47.4 37.2 M59 37.6 Q56 35.4 52.6 37.2 M50.4 41 L52 47.4 Q50.4 48.6 48.6 47.8}
                          eyes: {fill: "#1B1D29", ink: same, path: M43 41.2 a1.35 1.6 0 1 0 2.7 0 a1.35 1.6 0 1 0 -2.7 0 M54.3 41.2 a1.35 1.6 0 1 0 2.7 0 a1.35 1.6 0 1 0 -2.7 0}
                          fringe: {<<: *line, when: figure == 'queen', fill: "#8A4B26", path: M37 26 H63 L63 42 C60 34 54 34 50 29 C46 34 40 34 37 42 Z}
                          crown: {<<: *line, when: figure == 'king', fill: "#E5B23C", path: M36 31 L30 10 L39 18 L42 7 L47 16 L50 4 L53 16 L58 7 L61 18 L70 10 L64 31 Z M34.2 24.6 H65.8}
                          tiara: {<<: *line, when: figure == 'queen', fill: "#E5B23C", path: M37 28 L33 13 Q41 23 44 17 Q47 15 50 7 Q53 15 56 17 Q59 23 67 13 L63 28 Q50 25 37 28 Z}
                          jewel: {<<: *line, when: "figure in ['king', 'queen']", fill: "{{ trim_colour }}", path: M50 17 l2.4 3.2 l-2.4 3.2 l-2.4 -3.2 Z}
                          plume: {<<: *line, when: figure == 'jack', fill: white, path: M56 22 C55 10 64 4 76 5 C73 8 74 10 70 12 C70 17 63 21 56 22 Z M57 21 Q62 11 71 7.4}
                          cap: {<<: *line, when: figure == 'jack', fill: "{{ trim_colour }}", path: M37 30 C25 29 28 17 44 15 C58 13 72 20 68 26 L63 30 Z}
                          hood: {<<: *line, when: figure == 'joker', fill: "{{ trim_colour }}", path: M37 30 C35 23 30 23 25 30 C24 14 38 12 45 23 H55 C62 12 76 14 75 30 C70 23 65 23 63 30 Z}
                          peak: {<<: *line, when: figure == 'joker', fill: "{{ robe_colour }}", path: M42 29 C42 16 48 8 58 7 C54 14 57 21 58 29 Z}
                          bells: {<<: *line, when: figure == 'joker', fill: "#E5B23C", path: M22.4 32 a2.6 2.8 0 1 0 5.2 0 a2.6 2.8 0 1 0 -5.2 0 M72.4 32 a2.6 2.8 0 1 0 5.2 0 a2.6 2.8 0 1 0 -5.2 0 M57 7 a2.6 2.8 0 1 0 5.2 0 a2.6 2.8 0 1 0 -5.2 0}
                          band: {<<: *line, when: "figure in ['jack', 'joker']", fill: "#E5B23C", path: M36 28 Q50 25 64 28 V32.6 Q50 29.6 36 32.6 Z}
                          hilt: {<<: *line, when: figure == 'king', fill: "#E5B23C", path: M77 61 H95 V65 H88 V84 H84 V65 H77 Z}
                          hand: {<<: *line, when: figure != 'joker', fill: "#F8DCC0", path: M83 69 H89 Q92 69 92 72 V77 Q92 80 89 80 H83 Q80 80 80 77 V72 Q80 69 83 69 Z M86 72.6 H92 M86 76.4 H92}
                  sash: {<<: *line, shape: rect, box: {left: 0, right: 0, height: 3.6%}, fill: "#E5B23C"}
                  clasp: {<<: *line, shape: diamond, box: {width: 18%, height: 11%}, fill: "#FBF3DD"}
                  stone: {shape: diamond, box: {width: 9%, height: 5.5%}, fill: "{{ robe_colour }}"}
          name: {text: "{{ name }}", box: {height: auto}, font: title, size: "{{ [0.17 * short_side, 7] | max }}", line_height: 1.05}
          text: {text: "{{ text }}", box: {height: auto}, size: "{{ [0.135 * short_side, 7] | max }}", line_height: 1.1, colour: "#1B1D29", continues: true}
