# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Pig
version: "0.1"
players: {min: 2, max: 2}
include: [play.yaml, examples.yaml]

rules:
  goal: 100   # the track grows and shrinks to suit

values:
  reminders:
    - {icon: die, words: "**Roll 2 to 6**, and move the Pot on that far. Roll again, or bank."}
    - {icon: coin, words: "**Bank**, and your pig moves up to the Pot. Pass the die."}
    - {icon: cross, words: "**Roll a 1**, and the Pot is lost. Pass the die."}

sets:
  track:
    title: Score track
    kind: sheet
    front: track

  markers:
    kind: token
    shape: round
    size: 16mm
    front: marker
    items:
      - {name: Red pig, image: pig, colour: "#C23B22"}
      - {name: Blue pig, image: pig, colour: "#1F3A68"}
      - {name: Pot, image: pot, colour: "#E8B02A"}
