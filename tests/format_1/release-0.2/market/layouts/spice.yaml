draw:
  name: {text: "{{ name }}", box: {inset: 6, top: 8, height: 14}, size: 18, font: Noto Sans Devanagari}
  price: {text: "{{ दाम }}", box: {inset: 6, top: 24, height: 10}, size: 14}
  text: {text: "{{ text }}", box: {inset: 6, top: 40}, size: 12}
