# yaml-language-server: $schema=../../../schemas/layout.json
background: "#F0C665"
style: {colour: "#2B2118"}
draw:
  sun: {icon: sun, box: {top: 3.5, height: 10}, colour: "#C23B22"}
  name: {text: "{{ name }}", box: {top: 14, width: 14, height: 4.5}, font: title, size: 10}
