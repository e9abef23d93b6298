format: 1
title: Night Market
version: "2"
rules: {draw: 2}
sets:
  stalls:
    items: stalls.csv
    source: http://127.0.0.1:8765/stalls.csv
    back: basic-back
  events:
    items: events.csv
  spices:
    front: spice
    items: spices.csv
  sweets:
    front: sweet
    items: sweets.csv
