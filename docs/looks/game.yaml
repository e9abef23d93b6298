# yaml-language-server: $schema=../../templates/schemas/game.json
title: Four Looks
sets:
  trading:
    front: trading
    back: trading-back
    items:
      - {name: Cinder Hound, cost: 3, type: Creature · Beast, icon: flame, colour: "#B5401F", attack: 4, health: 2,
         text: "**Swift.** When it attacks, deal 1 damage to each guard.", flavour: It fetches. What it brings back is charcoal.}
      - {name: Warden of the Deep Wood, cost: 5, type: Creature · Spirit, icon: leaf, colour: "#2F7148", attack: 2, defence: 3, health: 6,
         text: "**Guard.** At dawn, each of your beasts heals 1 :heart:.\nWhen it falls, search your deck for a Seed, and put it into play.\nPay 2 :coin: to return a beast to your hand."}
      - {name: Low Tide, cost: ":drop::drop:", type: Spell, icon: moon, text: Draw two cards., flavour: The sea keeps nothing for long.}
  playing:
    front: playing
    back: playing-back
    combine: {suit: [Spades, Hearts, Diamonds, Clubs], rank: [A, 2..10, J, Q, K]}
    items:
      - {id: joker, rank: Joker, copies: 2}
  party:
    front: party
    back: party-back
    items:
      - {text: Who here would last longest as a lighthouse keeper?}
      - {category: Nature, icon: paw, value: 2, colour: "#12807A", text: "Which of these has three hearts?", choices: A giraffe; An octopus; A crocodile, answer: An octopus}
      - {category: Act it out, icon: hand, colour: "#F7C531", name: Penguin, text: You are late for a wedding. No talking!}
  reference:
    front: reference
    back: reference-back
    items:
      - {name: Wild Spark, level: 1, type: Storm magic, icon: bolt, colour: "#24527A", time: 1 action, range: 20 paces, duration: Instant, cost: A copper nail, footer: Witch · Tinker,
         text: "A spark leaps from your finger to a creature that you can see. Roll a die to learn what it does.", table: "Roll | Effect; 1–2 | Hair stands on end; 3–5 | 2 damage; 6 | 4 damage, and it leaps again"}
      - name: Borrowed Door
        level: 4
        type: Threshold magic
        icon: key
        time: 10 minutes
        range: Touch
        duration: Until dawn
        cost: Chalk
        footer: Witch
        text: |
          Draw a door on any wall, and knock three times. It opens on to a real door that you have passed through in the last year, however far away that is.
          While the spell lasts, the real door is missing. Its owners find a blank wall, and may well come looking for whoever took it.
          - Up to six creatures may pass, one at a time.
          - Nothing made of iron can cross the sill.
          - A locked door is still locked.
          **Closing it.** Rub out any part of the chalk to end the spell. Anyone on the sill rolls a die, and comes out on the near side on an even number, or on the far side on an odd one.
          **At higher levels.** For each level above the fourth, two more creatures may pass, and the door may be one that you last used a year earlier.
          **Mishap.** If it rains on the chalk, the door opens on to a cupboard of the referee's choosing.
