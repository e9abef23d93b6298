# yaml-language-server: $schema=../../templates/schemas/game.json
format: 1
title: Lantern Isles
version: "1.0"
players: {min: 2, max: 4, each: boats}

rules:
  hold: 3      # how many Crates a boat can carry
  voyages: 3   # the game ends when someone has finished this many

values:
  night: "#16324F"
  sea: "#2E7F9A"
  foam: "#D8EEF0"
  sand: "#F7EACB"
  coral: "#C9452F"
  gold: "#F0B63A"

sets:
  voyages:
    items: voyages.csv
    front: voyage
    back: waves
    secret: true

  winds:
    size: mini-euro landscape
    items: winds.csv
    front: wind
    back: waves

  boats:
    kind: standee
    size: 26x34mm
    base: 20mm
    front: boat
    items:
      - {name: Puffin, colour: "#C9452F"}
      - {name: Tern, colour: "#F0B63A"}
      - {name: Eider, colour: "#4F8F58"}
      - {name: Skua, colour: "#7A4E9B"}

  # Tokens of each shape. One with a back folds over.
  crates:
    kind: token
    size: 18mm
    defaults: {copies: 3}
    items:
      - {id: grain, icon: wheat, colour: "#F0B63A"}
      - {id: timber, icon: wood, colour: "#7B4B2A"}
      - {id: oil, icon: drop, colour: "#16324F"}

  flags:
    kind: token
    size: 18mm
    for_each: {boat: boats}
    front: flag
    back: flag

  pearls:
    kind: token
    shape: round
    size: 20mm
    items:
      - {value: 1, colour: "#D8EEF0", copies: 3}
      - {value: 3, colour: "#F3C9C0", copies: 3}

  lamps:
    kind: token
    shape: round
    size: 26mm
    front: lamp
    back: lamp
    items:
      - {name: Lamp, copies: 4}

  reefs:
    kind: token
    shape: hex
    size: 30mm
    items:
      - {name: Reef, icon: mountain, colour: "{{ values.coral }}", copies: 4}

  # Taller than wide, so their points are up, like the spaces of the sea.
  isles:
    kind: token
    shape: hex
    size: 36x41.57mm
    front: isle
    back: fog
    items: [{name: Holm}, {name: Skerry}, {name: Ness}, {name: Eyot}]

  tide:
    title: Tide die
    kind: die
    items:
      - {pips: 1, colour: "{{ values.foam }}", copies: 3}
      - {pips: 2, colour: "{{ values.sea }}", copies: 2}
      - {id: storm, icon: bolt, colour: "{{ values.night }}"}

  sea:
    kind: board
    size: 360x300mm
    front: sea

  quay:
    kind: board
    size: 280x150mm
    front: quay

  coast:
    kind: board
    size: 420x160mm
    front: coast

  log:
    title: Ship's log
    kind: sheet
    size: 148x105mm
    front: log

  tally: {title: Score pad, kind: sheet, size: 105x148mm, front: tally}

  # These three draw the other parts.
  cover: {kind: sheet, size: 160x120mm, front: cover}
  set-up: {title: Set-up, kind: sheet, size: 180x120mm, front: set-up}
  sell-sheet: {kind: sheet, front: sell-sheet}

  box:
    kind: box
    holds: [voyages, winds]
    front: box

checks:
  - {set: voyages, count: 9}
  - {set: voyages, unique: name}
  - {set: voyages, field: cargo, one_of: [wheat, wood, drop]}
  - set: voyages
    every: crates <= rules.hold
    hint: No boat could carry that many.
  - set: voyages
    by: cargo
    sum: pearls
    equals: 12
    hint: Each cargo should pay as well as the others.
  - {set: winds, field: force, min: 1, max: 4}
