# yaml-language-server: $schema=../../schemas/game.json
# Change anything here, save, and run `cheesepress build` again. A line that starts with # is only a comment.
format: 1
title: One More Door
version: "0.1"   # printed on the edge of each sheet, so that you can tell prints apart
players: {min: 2, max: 4}
include: [play.yaml, examples.yaml]   # how it is played; remove this line if you only want to print

# Your game's own numbers. Cards and the rulebook quote them, as in {{ rules.traps }}, so each is written once.
rules:
  traps: 2       # this many Traps end your turn
  rounds: 3

sets:
  cards:
    size: standard      # or poker, mini-euro, tarot, 70x70mm and more
    items: cards.csv    # a row for each card; open it in any spreadsheet program
    front: treasure     # layouts/treasure.yaml says how a card looks
    back: basic-back    # a built-in layout; remove this line for no back

  # Items can also be listed here. With no `front`, they get the built-in look.
  medals:
    kind: token
    shape: round
    size: 25mm
    items:
      - {name: Medal, icon: trophy, colour: "#E8B02A", copies: 9}
