# yaml-language-server: $schema=../schemas/language.json
# Our own sentences in German. Model-translated: no native speaker has checked them.
# Keep each {name}. A bar parts the singular from the plural. A game's `phrases` come before these.
phrases:
  "Glue": "Kleben"
  "Cut the solid lines.": "Durchgezogene Linien schneiden."
  "Fold the dashed lines.": "Gestrichelte Linien falten."
  "{name}, {number} of {total}": "{name}, {number} von {total}"
  "{number} above": "{number} oben"
  "{number} left": "{number} links"
  "{number} right": "{number} rechts"
  "{number} below": "{number} unten"
  "Glue this tab under tile {number}": "Lasche unter Teil {number} kleben"
  "Tile {number} of {total} ({name})": "Teil {number} von {total} ({name})"
  "{name}: tile {number}": "{name}: Teil {number}"
  "Neighbours: {tiles}": "Nachbarn: {tiles}"
  "Printer calibration": "Druckertest"
  "{name} (taken out)": "{name} (entfernt)"
  "Version {version}": "Version {version}"
  "{count} changed|{count} changed": "{count} geändert"
  "{count} new|{count} new": "{count} neu"
  "{number} with more or fewer copies": "{number} mit anderer Anzahl"
  "{count} gone|{count} gone": "{count} entfernt"
  "New rulebook": "Neue Anleitung"
  "The backs of the cards": "Die Rückseiten der Karten"
  "cards": "Karten"
  "board tiles": "Spielplanteile"
  "tokens": "Plättchen"
  "standees": "Aufsteller"
  "boxes": "Schachteln"
  "sheets to play with": "Spielbögen"
  "Reprint": "Nachdruck"
  "{count} sheet of {paper}|{count} sheets of {paper}": "{count} Blatt {paper}"
  "Nothing to print": "Nichts zu drucken"
  "{count} part|{count} parts": "{count} Teil|{count} Teile"
  "For {count} player|For {count} players": "Für {count} Person|Für {count} Personen"
  "Only {sets}": "Nur {sets}"
  "Low ink": "Tintensparend"
  "{count} card|{count} cards": "{count} Karte|{count} Karten"
  "{count} tile|{count} tiles": "{count} Teil|{count} Teile"
  "{count} token|{count} tokens": "{count} Plättchen"
  "{count} standee|{count} standees": "{count} Aufsteller"
  "{count} box|{count} boxes": "{count} Schachtel|{count} Schachteln"
  "{count} sheet|{count} sheets": "{count} Blatt"
  "The back of {name}": "Rückseite: {name}"
  "{name}: rulebook to fold": "{name}: Anleitung zum Falten"
  "Details": "Angaben"
  "Name": "Name"
  "Copies": "Anzahl"
  "Text": "Text"
  "The opening": "Der Anfang"
  "{name}, as the caption tells it": "{name}, wie in der Bildunterschrift beschrieben"
  "{name}: rulebook": "{name}: Anleitung"
  "Contents": "Inhalt"
  "Slide the picture sideways to see all of it.": "Schiebe das Bild zur Seite, um alles zu sehen."
  Note: Hinweis
  Tip: Tipp
  Important: Wichtig
  Warning: Warnung
  Caution: Vorsicht
  "Example:": "Beispiel:"
  "House rule": "Hausregel"
  "{number} different": "{number} verschiedene"
  "{number} sets, each with: {contents}": "{number} Sätze, jeweils mit: {contents}"
  "{number} different, {copies} of each": "{number} verschiedene, je {copies}-mal"
  "marked “{mark}”": "mit „{mark}“"
  "Cover": "Titelseite"
  "{name}, with its top at the left": "{name}, mit dem oberen Rand nach links"
  "The cover of {name}": "Titelbild von {name}"
  "{least} or more players": "Ab {least} Personen"
  "{count} player|{count} players": "{count} Person|{count} Personen"
  "{least} to {most} players": "{least} bis {most} Personen"
  "Rules of play": "Spielregeln"
  "long": "lang"
  "short": "kurz"
  "1. Print this test": "1. Test drucken"
  "2. Check the size": "2. Größe prüfen"
  "3. Check the edges": "3. Ränder prüfen"
  "4. Print the kit": "4. Spiel drucken"
  "Now turn over": "Jetzt umdrehen"
  "4. Check the flip": "4. Wenden prüfen"
  "5. Find the drift": "5. Versatz messen"
  "6. Cure the drift": "6. Versatz beheben"
  "7. If it still drifts": "7. Wenn er bleibt"
  "Print it on ordinary {paper} paper, at **actual size (100%)**.":
    "Drucke ihn auf normales Papier ({paper}), in **tatsächlicher Größe (100 %)**."
  "Print both pages on **one sheet** of {paper} paper, at **actual size (100%)**.":
    "Drucke beide Seiten auf **ein Blatt** {paper}, in **tatsächlicher Größe (100 %)**."
  "Choose double-sided, and **flip on the {edge}**. If your printer can't do that, print page 1, turn the sheet over, put it back, and print page 2.":
    "Wähle beidseitigen Druck und **Wenden über die {edge}**. Kann dein Drucker das nicht, drucke Seite 1, lege das Blatt gewendet wieder ein und drucke Seite 2."
  "Remember just how you did it, and print the cards the same way.":
    "Merke dir, wie du es gemacht hast, und drucke die Karten genauso."
  "Each line of the big cross must be **{cross} mm** ({inches} in) long. If not, turn off “fit to page”, check the paper size, and print again.":
    "Jede Linie des großen Kreuzes muss **{cross} mm** ({inches} Zoll) lang sein. Wenn nicht, schalte „An Seite anpassen“ aus, prüfe das Papierformat und drucke erneut."
  "If it is still wrong, choose a **custom scale**: divide {hundredfold} by the length that you measured in mm. For 122 mm, that is {example}%. Use that scale for every file.":
    "Stimmt es immer noch nicht, wähle eine **eigene Skalierung**: Teile {hundredfold} durch die gemessene Länge in mm. Bei 122 mm sind das {example} %. Nimm diesen Wert für alle Dateien."
  "Along each edge, find the smallest number whose box is whole. This kit needs **{sides}** or less at the sides, and **{ends}** or less at the top and bottom.":
    "Suche an jedem Rand die kleinste Zahl, deren Kästchen ganz zu sehen ist. Dieses Spiel braucht seitlich höchstens **{sides}**, oben und unten höchstens **{ends}**."
  "If one of yours is larger, take **1% off the scale for each mm** that it is over, and print every file at that scale, centred. The parts will be a little small, but will still match.":
    "Ist eine deiner Zahlen größer, **verkleinere um 1 % je mm** darüber und drucke alle Dateien so, zentriert. Die Teile werden etwas kleiner, passen aber zusammen."
  "Go back to **index.html**, and print each file just as you printed this test.":
    "Kehre zu **index.html** zurück und drucke jede Datei genauso wie diesen Test."
  "Hold the sheet against a window or a lamp, with **the other side facing you** and its writing the right way up.":
    "Halte das Blatt vor ein Fenster oder eine Lampe, **mit der anderen Seite zu dir** und der Schrift richtig herum."
  "This side's cross and spot will show through.": "Kreuz und Punkt dieser Seite scheinen durch."
  "Hold the sheet to the light, with this side facing you. A black spot shows through one of the two rings. It must be the ring marked **{ring}**.":
    "Halte das Blatt mit dieser Seite zu dir gegen das Licht. In einem der beiden Ringe scheint ein schwarzer Punkt durch. Es muss der Ring mit **{ring}** sein."
  "If it is the other, the backs would be upside down. Choose the other double-sided setting, or turn the sheet over the other way, and print this test again.":
    "Ist es der andere, stünden die Rückseiten auf dem Kopf. Wähle die andere Einstellung für beidseitigen Druck oder wende das Blatt andersherum, und drucke den Test erneut."
  "The big cross shows through too. On scale **A**, find the dash that lies right on the line of the cross, and read its number. Do the same on scale **B**.":
    "Auch das große Kreuz scheint durch. Suche auf Skala **A** den Strich, der genau auf der Linie des Kreuzes liegt, und lies seine Zahl ab. Mache dasselbe auf Skala **B**."
  "If both are between -1 and 1, the backs will look right, and you can print the kit.":
    "Liegen beide zwischen -1 und 1, passen die Rückseiten, und du kannst das Spiel drucken."
  "Slide the tray's guides snugly against the paper, feed one sheet at a time, and test again.":
    "Schiebe die Führungen im Fach dicht ans Papier, lege die Blätter einzeln ein und teste erneut."
  "Some printers can move the second side. Look in the printer's settings for “duplex alignment”, “image shift” or “print position”.":
    "Manche Drucker können die Rückseite verschieben. Suche in den Einstellungen nach „Duplex-Ausrichtung“, „Bildverschiebung“ oder „Druckposition“."
  "Move the back **A mm to the right** and **B mm down**. A minus sign means left, or up.":
    "Verschiebe die Rückseite um **A mm nach rechts** und **B mm nach unten**. Ein Minus heißt links oder oben."
  "Print fronts and backs on **separate sheets** of ordinary paper. Hold each pair back to back against a window, slide them into line, and glue them together. Then cut from the front.":
    "Drucke Vorder- und Rückseiten auf **getrennte Blätter** normales Papier. Halte jedes Paar Rücken an Rücken ans Fenster, richte es aus und klebe es zusammen. Schneide dann von vorn."
  "Or print **only the fronts**, and put each card in a sleeve with an old playing card behind it. A card with words on its back needs that side too.":
    "Oder drucke **nur die Vorderseiten** und stecke jede Karte mit einer alten Spielkarte in eine Hülle. Steht auf einer Rückseite Text, brauchst du auch sie."
  "Cards": "Karten"
  "Board": "Spielplan"
  "Pieces": "Spielteile"
  "Sheets": "Spielbögen"
  "{name}, sheet {number} of {total}": "{name}, Blatt {number} von {total}"
  "{sheet} (back)": "{sheet} (Rückseite)"
  "long edge": "lange Kante"
  "short edge": "kurze Kante"
  "Double-sided, flip on the {edge}": "Beidseitig, über die {edge} wenden"
  "Single-sided, on the backs of cards.pdf, turned over on the {edge}":
    "Einseitig, auf die Rückseiten von cards.pdf, über die {edge} gewendet"
  "Single-sided; fold and glue before cutting": "Einseitig; vor dem Schneiden falten und kleben"
  "Single-sided": "Einseitig"
  "since fewer are needed": "da weniger gebraucht werden"
  "which has changed": "da geändert"
  "({number} of the {total} copies)": "({number} von {total} Exemplaren)"
  "(all {total} copies)": "(alle {total} Exemplare)"
  "which this kit no longer has": "da nicht mehr im Spiel enthalten"
  "(blank)": "(leer)"
  "{name}: what has changed": "{name}: Was sich geändert hat"
  "What has changed in": "Die Änderungen an"
  "The rules": "Die Regeln"
  "Title": "Titel"
  "Value": "Wert"
  "Cost": "Kosten"
  "A picture": "Ein Bild"
  "Fewest players": "Mindestzahl der Spieler"
  "Most players": "Höchstzahl der Spieler"
  "Figures and settings": "Zahlen und Einstellungen"
  "There is no rulebook any more": "Es gibt keine Anleitung mehr"
  "Take the old one out of the box.": "Nimm die alte aus der Schachtel."
  "There is a rulebook": "Es gibt eine Anleitung"
  "The rulebook has changed": "Die Anleitung hat sich geändert"
  "Look again at:": "Lies noch einmal:"
  "Save the new rulebook": "Neue Anleitung speichern"
  "Ask whoever sent this page for the new one.":
    "Die neue bekommst du von der Person, die dir diese Seite geschickt hat."
  "Changed": "Geändert"
  "Swap {count} copy|Swap {count} copies": "{count} Exemplar austauschen|{count} Exemplare austauschen"
  "The same front": "Dieselbe Vorderseite"
  "The back now": "Die neue Rückseite"
  "Before": "Vorher"
  "Now": "Jetzt"
  "Its back has changed.": "Die Rückseite hat sich geändert."
  "Its own values are the same, but a new release of cheesepress draws some parts differently.": "Die eigenen Werte sind gleich geblieben, aber eine neue Version von cheesepress zeichnet manche Teile anders."
  "In and out of the box": "Was dazukommt und was wegfällt"
  "New": "Neu"
  "More": "Mehr"
  "Fewer": "Weniger"
  "Gone": "Entfällt"
  "Put in {count} copy|Put in {count} copies": "{count} Exemplar dazulegen|{count} Exemplare dazulegen"
  "Take out {count} copy|Take out {count} copies": "{count} Exemplar herausnehmen|{count} Exemplare herausnehmen"
  "{name}: print and play": "{name}: drucken und spielen"
  "Take these out of the box": "Nimm das aus der Schachtel"
  "What you need": "Das brauchst du"
  "{count} sheet of thin white card|{count} sheets of thin white card": "{count} Blatt dünnen weißen Karton"
  "{paper}, of 200 to 250 g/m² (about 80 lb cover), or the heaviest that your printer takes. Ordinary paper will do for a first try, though it shows through.":
    "{paper}, mit 200 bis 250 g/m² oder so schwer, wie dein Drucker es zulässt. Für den ersten Versuch reicht normales Papier, auch wenn es durchscheint."
  "{count} sheet of ordinary paper|{count} sheets of ordinary paper": "{count} Blatt normales Papier"
  "A few spare sheets, for tests.": "Ein paar Blätter für Probedrucke."
  "**Scissors** and a **ruler**. A craft knife and a cutting mat are quicker.":
    "**Schere** und **Lineal**. Mit Bastelmesser und Schneidematte geht es schneller."
  "A **glue stick**.": "Einen **Klebestift**."
  "An **empty ballpoint pen**, to score the folds.":
    "Einen **leeren Kugelschreiber**, um die Faltlinien vorzurillen."
  "A **sleeve** and an **old playing card** for each card.":
    "Für jede Karte eine **Hülle** und eine **alte Spielkarte**."
  "If you like, **thick card**, such as a cereal box, to stiffen the tokens.":
    "Wenn du magst, **feste Pappe**, etwa von einer Müslipackung, um die Plättchen zu verstärken."
  "If you like, a small **coin** to weigh down each standee.":
    "Wenn du magst, eine kleine **Münze** als Gewicht für jeden Aufsteller."
  "A **pencil**, if you are to write on the loose sheets.":
    "Einen **Bleistift**, falls auf die Spielbögen geschrieben wird."
  "Room for the board.": "Platz für den Spielplan."
  "Room for the board “{name}”.": "Platz für den Spielplan „{name}“."
  "Once joined, it measures **{width} × {height} cm** ({inches_wide} × {inches_high} in).":
    "Zusammengesetzt misst er **{width} × {height} cm** ({inches_wide} × {inches_high} Zoll)."
  "Print": "Drucken"
  "Open each file, and print it on {paper} paper at **actual size (100%)**. Turn off “fit to page”.":
    "Öffne jede Datei und drucke sie auf {paper} in **tatsächlicher Größe (100 %)**. Schalte „An Seite anpassen“ aus."
  "Start with the test sheet.": "Beginne mit dem Testblatt."
  "A test of your printer": "Ein Test für deinen Drucker"
  "A spare sheet": "Ein Probeblatt"
  "On ordinary paper. It tells you how to print it, and how to cure what it finds.":
    "Auf normalem Papier. Dort steht, wie du es druckst und wie du Fehler behebst."
  "The same sheets": "Dieselben Blätter"
  "On card.": "Auf Karton."
  "On ordinary paper.": "Auf normalem Papier."
  "The rulebook": "Die Anleitung"
  "Single-sided, it takes {number} sheets.": "Einseitig sind es {number} Blatt."
  "Single-sided, or double-sided to save paper.": "Einseitig, oder beidseitig, um Papier zu sparen."
  "To read on a screen.": "Zum Lesen am Bildschirm."
  "Try one sheet first": "Drucke erst ein Blatt zur Probe"
  "Hold a real ruler against the one printed at the edge of the sheet. If they differ, the page was resized: choose actual size, and try again. If it is still wrong, choose a custom scale: for a ruler that is 3% short, 103%.":
    "Lege ein echtes Lineal an das gedruckte am Blattrand. Weichen sie voneinander ab, wurde die Seite skaliert: Wähle die tatsächliche Größe und versuche es erneut. Stimmt es dann immer noch nicht, wähle eine eigene Skalierung, etwa 103 %, wenn das Lineal 3 % zu kurz ist."
  "If an edge is cut off, take 1% off the scale for each millimetre that is lost. Print every file at that scale, so that the parts still match.":
    "Ist ein Rand abgeschnitten, verkleinere um 1 % für jeden fehlenden Millimeter. Drucke alle Dateien mit dieser Skalierung, damit die Teile zusammenpassen."
  "{sheet} measures both for you.": "{sheet} misst beides für dich."
  "The test sheet": "Das Testblatt"
  "If you built this kit yourself, {command} fits it to your printer.":
    "Hast du diese Dateien selbst erzeugt, passt {command} sie an deinen Drucker an."
  "Front": "Vorn"
  "Back": "Hinten"
  "Put the backs behind the fronts": "Bringe die Rückseiten hinter die Vorderseiten"
  "For cards.pdf, choose double-sided, and **flip on the {edge}**. Try pages 1 and 2 alone first.":
    "Wähle für cards.pdf beidseitigen Druck und **Wenden über die {edge}**. Probiere es erst mit den Seiten 1 und 2."
  "Print cards.pdf. Put it back in the tray with sheet 1 to go first, **turned over on the {edge}**, and print cards-backs.pdf on the blank sides. Try one sheet first.":
    "Drucke cards.pdf. Lege den Stapel **über die {edge} gewendet** wieder ein, sodass Blatt 1 zuerst eingezogen wird, und drucke cards-backs.pdf auf die leeren Seiten. Probiere es erst mit einem Blatt."
  "The sheet number at the edge must be the same on both sides.":
    "Die Blattnummer am Rand muss auf beiden Seiten dieselbe sein."
  "Hold the sheet to the light. If the backs are upside down, flip on the other edge. If they are out of line, slide the tray’s guides snugly against the paper, and feed one sheet at a time.":
    "Halte das Blatt gegen das Licht. Stehen die Rückseiten auf dem Kopf, wende über die andere Kante. Sind sie verschoben, schiebe die Führungen im Fach dicht ans Papier und lege die Blätter einzeln ein."
  "If they still drift, print fronts and backs on separate sheets of paper. Line up each pair back to back against a window, and glue them together.":
    "Bleibt der Versatz, drucke Vorder- und Rückseiten auf getrennte Blätter Papier. Richte jedes Paar Rücken an Rücken am Fenster aus und klebe es zusammen."
  "If your printer prints one side only": "Wenn dein Drucker nur einseitig druckt"
  "Print page 1 of cards.pdf. Put the sheet back in the tray, turned over, and print page 2. If the backs are upside down or on top of the fronts, try another way of putting it back.":
    "Drucke Seite 1 von cards.pdf. Lege das Blatt gewendet wieder ein und drucke Seite 2. Stehen die Rückseiten auf dem Kopf oder liegen sie auf den Vorderseiten, lege es anders ein."
  "Print the other **odd pages**. Put them back in the same way, with the lowest sheet number to go first, and print their **even pages**.":
    "Drucke die übrigen **ungeraden Seiten**. Lege sie genauso wieder ein, die kleinste Blattnummer zuerst, und drucke ihre **geraden Seiten**."
  "Check that each sheet has the same number on both sides.":
    "Prüfe, ob jedes Blatt auf beiden Seiten dieselbe Nummer trägt."
  "Cut and make": "Schneiden und basteln"
  "Cut solid lines, and fold dashed ones.": "Durchgezogene Linien werden geschnitten, gestrichelte gefaltet."
  "Fold the cards before you cut": "Falte die Karten vor dem Schneiden"
  "Score the dashed line with a ruler and an empty pen, and fold the sheet with the print outside.":
    "Ziehe die gestrichelte Linie mit Lineal und leerem Kugelschreiber nach und falte das Blatt mit dem Druck nach außen."
  "Spread glue all over the inside, close it, and dry it under a book.":
    "Bestreiche die ganze Innenseite mit Kleber, klappe das Blatt zu und lass es unter einem Buch trocknen."
  "Cut through both layers, with the fronts facing you.":
    "Schneide durch beide Lagen, mit den Vorderseiten nach oben."
  "Cut out the cards": "Schneide die Karten aus"
  "With the fronts facing you, cut straight across the sheet, from mark to mark, to make strips.":
    "Schneide das Blatt mit den Vorderseiten nach oben von Marke zu Marke in Streifen."
  "Cut each strip from cross to cross.": "Zerschneide jeden Streifen von Kreuz zu Kreuz."
  "Each card has a spare border, so make two cuts between neighbours.":
    "Jede Karte hat einen Beschnittrand, schneide also zwischen zwei Karten zweimal."
  "Neighbours touch, so one cut serves both.":
    "Die Karten liegen direkt aneinander, ein Schnitt reicht also für zwei."
  "Sleeve the cards": "Stecke die Karten in Hüllen"
  "This kit leaves the backs out. Slide each front into a sleeve, with an old playing card behind it.":
    "Die Rückseiten werden hier nicht gedruckt. Stecke jede Vorderseite mit einer alten Spielkarte dahinter in eine Hülle."
  "Cards that are shuffled together need sleeves that look alike from behind.":
    "Karten, die zusammen gemischt werden, brauchen Hüllen, die von hinten gleich aussehen."
  "Where a card has two sides to read, each is printed as a card. Put the pair back to back in one clear sleeve.":
    "Hat eine Karte zwei Seiten zum Lesen, wird jede als eigene Karte gedruckt. Stecke beide Rücken an Rücken in eine durchsichtige Hülle."
  "Tile 1": "Teil 1"
  "glue": "kleben"
  "next tile": "nächstes Teil"
  "nobody": "niemand"
  "Player {number}": "Person {number}"
  "empty": "leer"
  "blank": "nichts"
  "yes": "ja"
  "no": "nein"
  "everyone": "alle"
  "space {number}": "Feld {number}"
  "a card": "eine Karte"
  "the box": "„Schachtel“"
  "the {name}": "„{name}“"
  "{owner}’s {name}": "„{name}“ ({owner})"
  "Turn {number}: {name}": "Zug {number}: {name}"
  "Round {number}": "Runde {number}"
  "The end": "Das Ende"
  "{player} chooses {what}.": "{player} wählt {what}."
  "{player} chooses {what} to {purpose}.": "{player} wählt {what}: {purpose}."
  "{player} reacts with {cards}.": "{player} reagiert mit {cards}."
  "from {pile}": "aus {pile}"
  "to {whom}": "für {whom}"
  "{player} passes {cards} to {whom}.": "{player} gibt {cards} an {whom} weiter."
  "{cards} goes from {source} back in the box.|{cards} go from {source} back in the box.":
    "Aus {source} zurück in die Schachtel: {cards}."
  "the bottom of {pile}": "{pile} (ganz unten)"
  "{cards} goes from {source} to {target}.|{cards} go from {source} to {target}.":
    "Von {source} nach {target}: {cards}."
  "{player} draws {cards} from {source}.": "{player} zieht {cards} von {source}."
  "{player} takes {source}.": "{player} nimmt alles aus {source}."
  "{player} takes {cards} from {source}.": "{player} nimmt {cards} aus {source}."
  "{player} moves {cards} from {source} to {target}.": "{player} legt {cards} von {source} nach {target}."
  "Each player is dealt {cards}.": "Alle bekommen je {cards}."
  "{player} gets {cards}.": "{player} bekommt {cards}."
  "{player} looks at {cards} in {pile}.": "{player} sieht sich {cards} in {pile} an."
  "{cards} is shown to {whom}.|{cards} are shown to {whom}.": "Für {whom} aufgedeckt: {cards}."
  "{player} shows {cards}.": "{player} zeigt {cards}."
  "{player} shows {cards} to {whom}.": "{player} zeigt {whom} {cards}."
  "{counter} is now {now}.|{counter} are now {now}.": "{counter} ist jetzt {now}."
  "{counter} goes up by {by} to {now}.|{counter} go up by {by} to {now}.": "{counter} steigt um {by} auf {now}."
  "{counter} goes down by {by} to {now}.|{counter} go down by {by} to {now}.": "{counter} sinkt um {by} auf {now}."
  "{pawn} moves to {space}.": "{pawn} zieht auf {space}."
  "{player} goes back to {space}.": "{player} geht zurück auf {space}."
  "{player} moves to {space}.": "{player} zieht auf {space}."
  "The roll is {faces}.": "Der Wurf zeigt {faces}."
  "{player} rolls {faces}.": "{player} würfelt {faces}."
  "{player} goes first.": "{player} beginnt."
  "{player} goes next.": "{player} ist danach am Zug."
  "{player} will miss a turn.": "{player} muss einmal aussetzen."
  "{player} misses a turn.": "{player} setzt aus."
  "{player} is out.": "{player} scheidet aus."
  "{player} is back in.": "{player} ist wieder dabei."
  "That cancels {what}.": "Damit abgewehrt: {what}."
  "That cancels it.": "Damit ist es abgewehrt."
  "{player} faces {what}.": "Für {player} heißt es: {what}."
  "The rules go wrong at {place}: {message}": "Die Regeln versagen bei {place}: {message}"
  "{players} win.": "{players} gewinnen."
  "{player} wins.": "{player} gewinnt."
  "Nobody wins.": "Niemand gewinnt."
  "{card} takes effect.": "{card} wirkt."
  "Play now goes the other way round.": "Jetzt geht es andersherum."
  "Final scores: {scores}.": "Endstand: {scores}."
  "{score} for {name}": "{score} für {name}"
  "{pile} is sorted.|{pile} are sorted.": "{pile} wird sortiert."
  "{pile} is shuffled.|{pile} are shuffled.": "{pile} wird gemischt."
  "Shuffling {source} refills {target}.": "{source} wird gemischt und füllt {target} auf."
  "{player} chooses in secret.": "{player} wählt geheim."
  "{player} passes.": "{player} passt."
  "{player} chooses “{option}”.": "{player} wählt „{option}“."
  "There is nothing that you can do here.": "Hier kannst du nichts tun."
  "You may react with a card.": "Du darfst mit einer Karte reagieren."
  "What will you do?": "Was tust du?"
  "another card": "noch eine Karte"
  "a player": "eine Person"
  "one": "eine Möglichkeit"
  "a number": "eine Zahl"
  "{thing} to {purpose}": "{thing} ({purpose})"
  "You may choose {thing}.": "Du darfst {thing} wählen."
  "Choose {thing}.": "Wähle {thing}."
  "Done": "Fertig"
  "Pass": "Passen"
  "React": "Reagieren"
  "card {number}": "Karte {number}"
  "The table": "Der Tisch"
  "out": "ausgeschieden"
  "your turn": "du bist am Zug"
  "their turn": "am Zug"
  "misses a turn": "setzt aus"
  "A face-down card": "Eine verdeckte Karte"
  "Join the board": "Setze den Spielplan zusammen"
  "Lay the sheets out in order. Below each tile are its number and its neighbours’ numbers.":
    "Lege die Blätter der Reihe nach aus. Unter jedem Teil stehen seine Nummer und die seiner Nachbarn."
  "Cut round each solid outline, keeping the tabs.":
    "Schneide jedes Teil an der durchgezogenen Linie aus und lass die Laschen dran."
  "Glue each tab under the tile that it names, so that the pictures meet.":
    "Klebe jede Lasche unter das Teil, das auf ihr steht, sodass die Bilder aneinanderstoßen."
  "Join each row first, and then join the rows.": "Setze erst jede Reihe zusammen und dann die Reihen aneinander."
  "Stand up the standees": "Baue die Aufsteller"
  "Cut out each strip whole, and fold it at the middle line with the print outside.":
    "Schneide jeden Streifen im Ganzen aus und falte ihn an der Mittellinie mit dem Druck nach außen."
  "Fold the two ends outwards, to make the base.": "Falte die beiden Enden als Standfuß nach außen."
  "Glue the two faces back to back, but not the ends. A coin glued underneath keeps it steady.":
    "Klebe die beiden Bildseiten zusammen, aber nicht die Enden. Eine Münze unter dem Fuß gibt Halt."
  "Cut out the tokens": "Schneide die Plättchen aus"
  "For tokens that are easy to pick up, first glue them to thick card. Cut them away from anything else on their sheet before you do.":
    "Auf feste Pappe geklebt lassen sich Plättchen besser greifen. Trenne sie vorher von allem anderen auf ihrem Blatt."
  "Cut round each solid line.": "Schneide an jeder durchgezogenen Linie entlang."
  "Fold the two-sided tokens": "Falte die zweiseitigen Plättchen"
  "Cut roughly round each pair of faces, leaving them joined.":
    "Schneide jedes Seitenpaar grob aus, ohne es zu trennen."
  "Fold at the dashed line with the print outside, and glue. A scrap of card inside makes it thicker.":
    "Falte es an der gestrichelten Linie mit dem Druck nach außen und klebe es zusammen. Ein Stück Pappe dazwischen macht es dicker."
  "Trim to the solid line, through both layers.": "Schneide an der durchgezogenen Linie durch beide Lagen."
  "Trim the loose sheets": "Schneide die Spielbögen zu"
  "Cut the pages of sheets.pdf from mark to mark. Print more whenever you run out.":
    "Schneide die Seiten von sheets.pdf von Marke zu Marke zu. Drucke nach, wenn sie ausgehen."
  "A second side is printed by itself. Glue it to the back of the first.":
    "Eine zweite Seite wird einzeln gedruckt. Klebe sie hinter die erste."
  "Make the boxes, if you like": "Baue die Schachteln, wenn du magst"
  "Page {number} of {name} holds only boxes. Leave it out if you don’t want them.":
    "Seite {number} von {name} enthält nur Schachteln. Lass sie weg, wenn du keine brauchst."
  "Pages {first} to {last} of {name} hold only boxes. Leave them out if you don’t want them.":
    "Die Seiten {first} bis {last} von {name} enthalten nur Schachteln. Lass sie weg, wenn du keine brauchst."
  "Cut the solid outline. Score every dashed line, and fold it with the print outside.":
    "Schneide den durchgezogenen Umriss aus. Rille jede gestrichelte Linie vor und falte sie mit dem Druck nach außen."
  "Glue the tab inside the far side, to make a tube. At each end, fold in the small flaps and tuck in the lid.":
    "Klebe die Lasche innen an die gegenüberliegende Seite, sodass eine Röhre entsteht. Klappe an beiden Enden die kleinen Laschen ein und stecke den Deckel hinein."
  "What you will have": "Das hast du am Ende"
  "Parts": "Spielmaterial"
  "Card reference": "Kartenübersicht"
  "Box {number} of {total}": "Schachtel {number} von {total}"
  "Corrected for one printer": "Für einen bestimmten Drucker korrigiert"
  "The cuts are not marked. Use a guillotine or a punch that is set to the size of the parts, since each picture runs a little past its cut.":
    "Die Schnitte sind nicht markiert. Nimm eine Schneidemaschine oder Stanze, die auf die Größe der Teile eingestellt ist, denn jedes Bild reicht etwas über den Schnitt hinaus."
  "Cut with a machine": "Mit dem Plotter schneiden"
  "To get the outlines, run {command} with the same print options.":
    "Die Umrisse bekommst du mit {command} und denselben Druckoptionen."
  "In the machine’s program, choose {paper} paper and turn on registration marks: **{length} mm** long, **{thickness} mm** thick, and inset by **{inset} mm** on every side.":
    "Wähle im Programm des Plotters das Papier {paper} und schalte die Passermarken ein: **{length} mm** lang, **{thickness} mm** dick und auf jeder Seite **{inset} mm** eingerückt."
  "Open the sheet’s SVG or DXF file, and check its size and place against the list of outlines. Cut the red lines, and score any blue ones first.":
    "Öffne die SVG- oder DXF-Datei des Bogens und vergleiche Größe und Lage mit der Liste der Umrisse. Schneide die roten Linien und rille vorher die blauen, falls es welche gibt."
  "Load the sheet with the fronts facing up. Try ordinary paper first.":
    "Lege den Bogen mit den Vorderseiten nach oben ein. Probiere es zuerst mit normalem Papier."
  "In the steps that follow, skip any cutting that the machine has done.":
    "Überspringe in den folgenden Schritten alle Schnitte, die der Plotter schon gemacht hat."
  "Cut these sheets of {name} by hand: {numbers}.": "Schneide diese Bögen von {name} von Hand: {numbers}."
  "Outlines": "Umrisse"
  "Sheet {numbers}|Sheets {numbers}": "Bogen {numbers}|Bögen {numbers}"
  "Together they measure {width} × {height} mm, and start {left} mm from the left and {top} mm from the top.":
    "Zusammen messen sie {width} × {height} mm und beginnen {left} mm von links und {top} mm von oben."
  "A **cutting machine**, with its mat.": "Ein **Schneideplotter** mit seiner Matte."
  "With the fronts facing you, cut along the lines: first across the sheet to make strips, and then across each strip.":
    "Schneide mit den Vorderseiten zu dir entlang der Linien: erst quer über den Bogen in Streifen, dann quer durch jeden Streifen."
  "Where there is a gap between neighbours, make two cuts.": "Wo zwischen Nachbarn eine Lücke ist, schneide zweimal."
