format: 1
title: Awkward text
sets:
  basic: {items: cards.csv}
  styles: {items: cards.csv, front: styles, size: 120x190}
