# yaml-language-server: $schema=../../templates/schemas/hold-the-cheese.json
sets:
  # A racer's pictures are in art/racers, under its name.
  racers:
    kind: standee
    size: 21x39mm
    base: 18mm
    front: racer-front
    back: racer-back
    items:
      - {name: Postie, number: 1, colour: "#C23B22", kit: hoops}
      - {name: Bobby, number: 2, colour: "#1F3A68", kit: sash}
      - {name: Farmer, number: 3, colour: "#E8B02A", kit: checks}
      - {name: Baker, number: 4, colour: "#2B8C85", kit: stripes}
      - {name: Prop, number: 5, colour: "#8EC5E8", kit: quarters}
      - {name: Granny, number: 6, colour: "#8A4E9B", kit: spots}
      - {name: Vicar, number: 7, colour: "#33302C", kit: chevrons}

  cheese:
    title: The Cheese
    kind: standee
    size: 21x39mm
    base: 18mm
    front: cheese-piece
    items:
      - name: Cheese

  whistle:
    title: The Whistle
    kind: token
    shape: round
    size: 36mm
    front: whistle
    items:
      - name: Whistle

  score-pad:
    kind: sheet
    front: score-pad
    items:
      - name: Score pad

  # A box is sized from its cards. Raise `thickness` for heavy card or sleeves.
  deck-box:
    title: Box for the starting cards
    kind: box
    holds: [starting-deck]
    thickness: 0.3mm
    front: box
    back: box-back
    side: box-side
    items:
      - name: Starting cards

  supply-box:
    title: Box for the other cards
    kind: box
    holds: [bonus, spare-injuries, cheese-roll, holding-the-cheese, player-aids]
    thickness: 0.3mm
    front: box
    back: box-back
    side: box-side
    items:
      - name: Other cards
