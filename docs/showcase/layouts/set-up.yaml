# yaml-language-server: $schema=../../../templates/schemas/layout.json
background: "{{ values.sand }}"
style: {colour: "{{ values.night }}", size: 11, bold: true}
draw:
  sea: {part: sea, box: {left: 8, top: 8, width: 114, height: 95}}
  sea-label: {text: "1. The sea, in the middle", box: {left: 8, top: 105, width: 114, height: 8}}
  voyages: {part: voyages, side: back, box: {left: 128, top: 8, width: 20, height: 28}}
  on-offer: {part: voyages/seed-corn, box: {left: 152, top: 8, width: 20, height: 28}}
  voyages-label: {text: "2. Voyages", box: {left: 128, top: 37, width: 44, height: 8}}
  winds: {part: winds, side: back, box: {left: 128, top: 51, width: 44, height: 16}}
  winds-label: {text: "3. Winds", box: {left: 128, top: 68, width: 44, height: 8}}
  boats:
    part: "boats/{{ boat.id }}"
    repeat: {boat: sets.boats}
    rows: 1
    gap: 1
    box: {left: 128, top: 87, width: 44, height: 16}
  boats-label: {text: "4. A boat each", box: {left: 128, top: 105, width: 44, height: 8}}
