# yaml-language-server: $schema=../../../templates/schemas/language.json
# Cheese Chase in German. Model-translated: no native speaker has checked it. See docs/translating.md.
# The rulebook is rulebook.de.md. Build it all with --language de.
# original: Cheese Chase
title: Cheese Chase   # as on the logo

sets:
  cards:
    defaults:
      # original: Help the mouse
      aim: Hilf der Maus
      # original: If the cat loses, you win.
      text: Verliert die Katze, gewinnst du.
    items:
      cat:
        # original: Cat
        name: Katze
        # original: Catch the mouse
        aim: Fang die Maus
        # original: Pounce, and you win alone.
        text: Schnapp zu und gewinne allein.
      mouse:
        # original: Mouse
        name: Maus
        # original: Dodge the cat
        aim: Entwische der Katze
        # original: Cross out {{ "every cheese" if rules.cheeses_to_find == "all" else rules.cheeses_to_find | plural("cheese") }} {%- if rules.rows and rules.cheeses_to_find_with_rows != rules.cheeses_to_find %} ({{ rules.cheeses_to_find_with_rows }} with rows){% endif %}.
        text: >-
          Streiche
          {{ "jeden Käse" if rules.cheeses_to_find == "all" else rules.cheeses_to_find | plural("Käse", "Käse") }}
          {%- if rules.rows and rules.cheeses_to_find_with_rows != rules.cheeses_to_find %}
          (mit Reihen {{ "jeden" if rules.cheeses_to_find_with_rows == "all" else rules.cheeses_to_find_with_rows }}){% endif %}.
      # original of name: Cheddar
      cheddar: {name: Cheddar}
      # original of name: Brie
      brie: {name: Brie}
      # original of name: Stilton
      stilton: {name: Stilton}
      # original of name: Emmental
      emmental: {name: Emmentaler}
      # original of name: Edam
      edam: {name: Edamer}
      # original of name: Parmesan
      parmesan: {name: Parmesan}
      # original of name: Mozzarella
      mozzarella: {name: Mozzarella}
  tally:
    # original: Tally sheet
    title: Käsezettel
    items:
      # original of name: Tally sheet
      tally-sheet: {name: Bogen mit Käsezetteln}
  box:
    # original: Tuck box
    title: Faltschachtel

examples:
  # original of title: The cat slips into another hand
  turn: {title: Die Katze wechselt die Hand}
  # original of title: The mouse finds a cheese
  declaration: {title: Die Maus findet einen Käse}
  # original of title: The mouse draws the cat
  catch: {title: Die Maus zieht die Katze}
  # original of title: The last cheese
  last-cheese: {title: Der letzte Käse}
  # original of title: A turn with rows
  rows: {title: Ein Zug mit Reihen}

phrases:
  # The box
  "For {{ players.min }}{% if players.max > players.min %} to {{ players.max }}{% endif %} players":
    "Für {{ players.min }}{% if players.max > players.min %} bis {{ players.max }}{% endif %} Personen"
  Who has the cat?: Wer hat die Katze?
  "One of you is the cat, and one the mouse. The rest are cheese. But cards change hands on every turn, so trust nobody for long.":
    Eine Katze, eine Maus, und der Rest ist Käse. Doch in jedem Zug wechseln Karten die Hand. Trau also niemandem allzu lange!
  After the game by Nova Suecia: Nach dem Spiel von Nova Suecia

  # The tally sheet
  On your turn: Wenn du am Zug bist
  "**Draw** a card from another player, and read it beside yours.":
    "**Ziehe** eine fremde Karte und lies sie neben deiner."
  "**Cat and mouse?** Show both. Whoever had the cat wins alone.":
    "**Katze und Maus?** Zeige beide. Wer die Katze hatte, gewinnt allein."
  '**Mouse and cheese?** You {{ "must" if rules.declare == "always" else "may" }} show both and cross out that cheese, unless it is already crossed out. If it was the last, everyone wins but the cat.':
    '**Maus und Käse?** Du {{ "musst" if rules.declare == "always" else "darfst" }} beide zeigen und ihn streichen, falls noch nicht geschehen. Beim letzten siegen alle bis auf die Katze.'
  "**Otherwise,** show one cheese from the two cards.":
    "**Sonst** zeigst du von den beiden Karten einen Käse."
  "**Return** either card, face down. You are the card you keep.":
    "**Gib** eine verdeckt **zurück**. Du bist, was du behältst."
  "*With several cards each, keep them in a row. Choose one of your own, and take one of theirs unseen. Then you may both rearrange in secret.*":
    "*Habt ihr je mehrere Karten, legt sie in eine Reihe. Wähle eine eigene und blind eine fremde. Danach dürft ihr beide geheim umsortieren.*"
  Players: Personen
  "Cards each Cheeses in play, lowest first Cheeses to cross out":
    "Karten pro Person\nKäse im Spiel, ab Nummer 1\nZu streichende Käse"
  "Cheeses to cross out: ____": "Zu streichende Käse: ____"

  # What the engine says in the rulebook's examples and figures. The cards are named in the accusative.
  "Player {number}": "Person {number}"
  the cat: die Katze
  the mouse: die Maus
  "cheese {number}": "Käse {number}"
  "{name} holds {first} and draws {second} from {other}.": "{name} hat {first} und zieht {second} von {other}."
  "{name} picks {first} and draws {second} from {other}.": "{name} wählt {first} und zieht {second} von {other}."
  "Cat and mouse are together, so both are shown. {other} had the cat, and wins alone.":
    "Katze und Maus treffen aufeinander, also werden beide gezeigt. {other} hatte die Katze und gewinnt allein."
  "{name} shows both cards, and {second} is crossed out.": "{name} zeigt beide Karten und streicht {second}."
  "{name} shows only {first}.": "{name} zeigt nur {first}."
  "{other} is handed {first} face down, and {name} keeps {second}.":
    "{other} bekommt verdeckt {first}, und {name} behält {second}."
  "That was the last cheese to find. {other} has the cat and loses, and everyone else wins.":
    "Das war der letzte gesuchte Käse. {other} hat die Katze und verliert, alle anderen gewinnen."
  draws: zieht
  returns: gibt zurück
  Wins: Sieg
  Shown to all: Alle sehen
  Tally: Zettel
  "{count} secret card|{count} secret cards": "{count} geheime Karte|{count} geheime Karten"
  "Ready for {players} players: {cards} each, and the tally in view.":
    "Der Aufbau für {players} Personen: je {cards} und der Käsezettel für alle sichtbar."

  # The words of play.yaml, which the examples use once a rule has been changed.
  deck: Stapel
  hand: Hand
  pair: Paar
  tally: Zettel
  goal: Ziel
  draw from: ziehen
  pick: auswählen
  take: nehmen
  show both: beide zeigen
  show: zeigen
  return: zurückgeben
