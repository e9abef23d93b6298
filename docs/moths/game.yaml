# yaml-language-server: $schema=../../templates/schemas/game.json
title: Lamplight
keywords: [Flutter, Hide, Dazzle, Dusk, Dawn, Leader, Crowned]
values:
  broods:
    - {name: Moon, colour: "#4B5FB5", icon: moon}
    - {name: Ember, colour: "#B5482A", icon: flame}
    - {name: Moss, colour: "#2F7F5B", icon: leaf}
sets:
  cards:
    front: moth
    back: trading-back
    one_type_size: true
    overflow: back
    defaults: {back_colour: "#2B2560", back_image: "moths#luna"}
    combine: {brood: [Moon, Ember, Moss], art: [lantern]}
    items: moths.csv
