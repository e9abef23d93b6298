# What the Start page offers, in this order. `make pictures` draws the covers.
one-more-door: {title: One More Door, about: "Push your luck with one small deck. Begin here if in doubt."}
deck-builder: {title: Prize Marrow, about: "Build a deck from a market of cards."}
draft: {title: Jumble Sale, about: "Pick a card, and pass the rest on."}
deduction: {title: One Ghost Too Many, about: "Work out what the others are hiding."}
track: {title: Towpath, about: "Race along a track on a board."}
crazy-eights: {title: Crazy Eights, about: "Match a card, and empty your hand first."}
hearts: {title: Hearts, about: "Take tricks with an ordinary pack."}
goofspiel: {title: Goofspiel, about: "Bid in secret, both at once."}
pig: {title: Pig, about: "Roll a die for as long as you dare."}
cheese-chase: {title: Cheese Chase, about: "Our game of hidden roles, in nine cards."}
hold-the-cheese: {title: Hold the Cheese, about: "Our downhill race, with a board, standees and a box."}
