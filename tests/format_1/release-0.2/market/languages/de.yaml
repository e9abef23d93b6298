# The game in the language 'de'. Write each translation between its quotes, and build with --language de.
# The original stands above each blank; under `phrases`, it stands before it. Keep whatever is in braces.
# A blank prints the original, with a warning. Where a text stays the same, give it again.
# Night Market
title: "Nachtmarkt"
sets:
  stalls:
    # Stalls
    title: "Stände"
    items:
      fishmonger:
        # Fishmonger
        name: "Fischhändler"
        # Offer five fine fish.
        text: "Biete fünf feine Fische an."
      tea-stall:
        # Tea Stall
        name: "Teestand"
        # Deal 2 cards.
        text: "Teile 2 Karten aus."
      fortune-teller:
        # Fortune Teller
        name: "Wahrsagerin"
        # Look at the first/last card of any well-shuffled pile.
        text: "Sieh die erste oder letzte Karte eines Stapels an."
  events:
    # Events
    title: "Ereignisse"
    items:
      1:
        # Rain. Close one stall.
        text: "Regen. Schließe einen Stand."
      2:
        # A crowd. Draw {{ rules.draw }} cards.
        text: "Gedränge. Ziehe {{ rules.draw }} Karten."
      3:
        # Thieves. Lose 3 coins, and/or a stall.
        text: "Diebe. Verliere 3 Münzen oder einen Stand."
  spices:
    # Spices
    title: "Gewürze"
    items:
      हलद:
        # हल्दी
        name: "Kurkuma"
        # Turmeric is yellow.
        text: "Kurkuma ist gelb."
      क-सर:
        # केसर
        name: "Safran"
        # Saffron is dear.
        text: "Safran ist teuer."
      ज-र:
        # Cumin is cheap.
        text: "Kreuzkümmel ist billig."
  sweets:
    # Sweets
    title: "Süßes"
    items:
      カム:
        # Gum lasts all night.
        text: "Kaugummi hält die ganze Nacht."
        # ガム
        name: "Kaugummi"
      カム-2:
        # A cam is no sweet.
        text: "Eine Nocke ist nicht süß."
        # カム
        name: "Nocke"
      ハン:
        # Bread is filling.
        text: "Brot macht satt."
        # パン
        name: "Brot"
