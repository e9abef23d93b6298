# yaml-language-server: $schema=.schemas/hold-the-cheese.json
sets:
  starting-deck:
    title: Starting cards
    for_each: {racer: racers}   # written once, printed for every racer
    front: step
    back: race-back
    items:
      - {name: Jog, steps: 1, copies: 5}
      - {name: Run, steps: 2, copies: 4}
      - {name: Flail, steps: 3, copies: 4}
      - {name: Injury, injury: true, copies: 2, front: injury}

  # Steps at one end and an ability at the other. `effect` is what the ability does in a playtest,
  # so you can invent your own: see docs/hold-the-cheese.md. Grab and Jump are words of that list themselves.
  # `text` goes on the card, and the shorter `reminder` on the player aid.
  bonus:
    title: Bonus cards
    front: bonus
    back: race-back
    items:
      - name: Grab
        ability: grab
        steps: 2
        copies: 9
        colour: "#E8B02A"
        text: >-
          On your row, up to {{ rules.grab.reach | plural('lane') }} away:
          take the Cheese, or use a rival’s next card.
        reminder: The Cheese or a rival’s card on your row, within {{ rules.grab.reach | plural('lane') }}.
      - name: Jump
        ability: jump
        steps: 4
        copies: 6
        colour: "#2B8C85"
        text: Leap up to {{ rules.jump.max | plural('space') }} forward, over an obstacle, to a clear space.
        reminder: Up to {{ rules.jump.max | plural('space') }} forward, over an obstacle.
      - name: Stop
        ability: stop
        effect: [{halt: true}]
        steps: 3
        copies: 6
        colour: "#EC9A55"
        text: Dig in your heels. Play no more cards this round.
        reminder: Play no more cards this round.
      - name: Roll
        ability: roll
        effect: [{forward: "{{ rules.roll.spaces }}"}]
        steps: 3
        copies: 6
        colour: "#8A4E9B"
        text: Tumble {{ rules.roll.spaces | plural('space') }} forward without adding to your Speed.
        reminder: Go {{ rules.roll.spaces | plural('space') }} forward, adding no Speed.

  spare-injuries:
    title: Spare Injuries
    front: injury
    back: race-back
    items:
      - {name: Injury, injury: true, copies: 22}

  cheese-roll:
    title: Cheese Roll cards
    front: cheese-roll
    back: cheese-back
    items:
      - {name: Trundle, steps: 1, copies: 15}
      - {name: Bounce, steps: 2, copies: 2}
      - {name: Hurtle, steps: 3, copies: 1}

  holding-the-cheese:
    title: Holding the Cheese card
    front: holding-the-cheese
    back: cheese-back
    items:
      - name: Holding the Cheese

  player-aids:
    for_each: {racer: racers}
    front: aid-round
    back: aid-reference
    two_sided: true
    items:
      - name: Player aid
