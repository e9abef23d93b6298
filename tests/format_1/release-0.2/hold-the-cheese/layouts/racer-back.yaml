# yaml-language-server: $schema=../.schemas/layout.json
# The same racer, seen from behind.
extends: racer-front
defaults:
  figure: "racers/{{ id }}-back"
