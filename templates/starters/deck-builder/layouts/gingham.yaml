# yaml-language-server: $schema=../../../schemas/layout.json
background: "#3B7A3A"
draw:
  cloth: {pattern: checks, colour: "#2F6B3A", spacing: 8}
  plate: {shape: circle, box: {width: 52, height: 52}, fill: "#FBF3DC", stroke: "#2B2118", stroke_width: 0.8}
  title: {text: "{{ title }}", arc: top, box: {width: 46, height: 46}, font: title, size: 16, colour: "#C23B22"}
  marrow: {picture: marrow, box: {y: 48, width: 36, height: 26}}
