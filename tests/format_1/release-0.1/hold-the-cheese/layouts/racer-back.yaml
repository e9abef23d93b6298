# yaml-language-server: $schema=../../../templates/schemas/layout.json
# The same racer, seen from behind.
extends: racer-front
defaults:
  figure: "racers/{{ id }}-back"
