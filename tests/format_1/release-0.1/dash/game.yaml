format: 1
title: Dash
engine: dash
players: {min: 2, max: 4}
rules: {goal: 12, max_turns: 200}
sets:
  cards:
    items:
      - {name: Walk, value: 1, copies: 5}
      - {name: Sprint, value: 3, copies: 4}
