draw:
  spaces:
    repeat: {place: sets.spaces}
    columns: 8
    box: {inset: 8}
    shape: rect
    draw:
      name: {text: "{{ loop.index }} {{ place.name }} {{ place.ashore }} {{ place.afloat }}"}
