draw:
  text: {text: "{{ text }}", box: {inset: 6, top: 30}, size: 12}
