# yaml-language-server: $schema=../schemas/language.json
# Our own sentences in Spanish. Model-translated: no native speaker has checked them.
# Keep each {name}. A bar parts the singular from the plural. A game's `phrases` come before these.
phrases:
  "Glue": "Pegar"
  "Cut the solid lines.": "Corta por las líneas continuas."
  "Fold the dashed lines.": "Dobla por las discontinuas."
  "{name}, {number} of {total}": "{name}, {number} de {total}"
  "{number} above": "{number} arriba"
  "{number} left": "{number} a la izquierda"
  "{number} right": "{number} a la derecha"
  "{number} below": "{number} abajo"
  "Glue this tab under tile {number}": "Pega esta pestaña bajo la sección {number}"
  "Tile {number} of {total} ({name})": "Sección {number} de {total} ({name})"
  "{name}: tile {number}": "{name}: sección {number}"
  "Neighbours: {tiles}": "Vecinas: {tiles}"
  "Printer calibration": "Prueba de la impresora"
  "{name} (taken out)": "{name} (eliminado)"
  "Version {version}": "Versión {version}"
  "{count} changed|{count} changed": "{count} modificado|{count} modificados"
  "{count} new|{count} new": "{count} nuevo|{count} nuevos"
  "{number} with more or fewer copies": "{number} con más o menos copias"
  "{count} gone|{count} gone": "{count} retirado|{count} retirados"
  "New rulebook": "Nuevo reglamento"
  "The backs of the cards": "Los dorsos de las cartas"
  "cards": "cartas"
  "board tiles": "secciones del tablero"
  "tokens": "fichas"
  "standees": "figuras"
  "boxes": "cajas"
  "sheets to play with": "hojas de juego"
  "Reprint": "Reimpresión"
  "{count} sheet of {paper}|{count} sheets of {paper}": "{count} hoja {paper}|{count} hojas {paper}"
  "Nothing to print": "Nada que imprimir"
  "{count} part|{count} parts": "{count} componente|{count} componentes"
  "For {count} player|For {count} players": "Para {count} jugador|Para {count} jugadores"
  "Only {sets}": "Solo {sets}"
  "Low ink": "Ahorro de tinta"
  "{count} card|{count} cards": "{count} carta|{count} cartas"
  "{count} tile|{count} tiles": "{count} sección|{count} secciones"
  "{count} token|{count} tokens": "{count} ficha|{count} fichas"
  "{count} standee|{count} standees": "{count} figura|{count} figuras"
  "{count} box|{count} boxes": "{count} caja|{count} cajas"
  "{count} sheet|{count} sheets": "{count} hoja|{count} hojas"
  "The back of {name}": "Dorso: {name}"
  "{name}: rulebook to fold": "{name}: reglamento para doblar"
  "Details": "Detalles"
  "Name": "Nombre"
  "Copies": "Copias"
  "Text": "Texto"
  "The opening": "El comienzo"
  "{name}, as the caption tells it": "{name}, como se describe al pie"
  "{name}: rulebook": "{name}: reglamento"
  "Contents": "Índice"
  "Slide the picture sideways to see all of it.": "Desliza la imagen para verla entera."
  Note: Nota
  Tip: Consejo
  Important: Importante
  Warning: Advertencia
  Caution: Precaución
  "Example:": "Ejemplo:"
  "House rule": "Regla de la casa"
  "{number} different": "{number} diferentes"
  "{number} sets, each with: {contents}": "{number} juegos, cada uno con: {contents}"
  "{number} different, {copies} of each": "{number} diferentes, {copies} de cada"
  "marked “{mark}”": "con «{mark}»"
  "Cover": "Portada"
  "{name}, with its top at the left": "{name}, con la parte superior a la izquierda"
  "The cover of {name}": "Portada de {name}"
  "{least} or more players": "{least} o más jugadores"
  "{count} player|{count} players": "{count} jugador|{count} jugadores"
  "{least} to {most} players": "De {least} a {most} jugadores"
  "Rules of play": "Reglas del juego"
  "long": "largo"
  "short": "corto"
  "1. Print this test": "1. Imprime esta prueba"
  "2. Check the size": "2. Revisa el tamaño"
  "3. Check the edges": "3. Revisa los bordes"
  "4. Print the kit": "4. Imprime el juego"
  "Now turn over": "Dale la vuelta"
  "4. Check the flip": "4. Revisa el giro"
  "5. Find the drift": "5. Mide el desvío"
  "6. Cure the drift": "6. Corrige el desvío"
  "7. If it still drifts": "7. Si persiste"
  "Print it on ordinary {paper} paper, at **actual size (100%)**.":
    "Imprímela en papel {paper} normal, a **tamaño real (100 %)**."
  "Print both pages on **one sheet** of {paper} paper, at **actual size (100%)**.":
    "Imprime las dos páginas en **una hoja** {paper}, a **tamaño real (100 %)**."
  "Choose double-sided, and **flip on the {edge}**. If your printer can't do that, print page 1, turn the sheet over, put it back, and print page 2.":
    "Elige doble cara y **girar por el {edge}**. Si tu impresora no puede, imprime la página 1, da la vuelta a la hoja, vuelve a meterla e imprime la página 2."
  "Remember just how you did it, and print the cards the same way.":
    "Recuerda cómo lo has hecho e imprime las cartas igual."
  "Each line of the big cross must be **{cross} mm** ({inches} in) long. If not, turn off “fit to page”, check the paper size, and print again.":
    "Cada línea de la cruz grande debe medir **{cross} mm** ({inches} pulgadas). Si no, desactiva «Ajustar a la página», revisa el tamaño del papel e imprime otra vez."
  "If it is still wrong, choose a **custom scale**: divide {hundredfold} by the length that you measured in mm. For 122 mm, that is {example}%. Use that scale for every file.":
    "Si sigue mal, elige una **escala personalizada**: divide {hundredfold} entre la longitud medida en mm. Para 122 mm, es el {example} %. Usa esa escala en todos los archivos."
  "Along each edge, find the smallest number whose box is whole. This kit needs **{sides}** or less at the sides, and **{ends}** or less at the top and bottom.":
    "En cada borde, busca el número más bajo cuya casilla esté entera. Este juego necesita **{sides}** o menos a los lados, y **{ends}** o menos arriba y abajo."
  "If one of yours is larger, take **1% off the scale for each mm** that it is over, and print every file at that scale, centred. The parts will be a little small, but will still match.":
    "Si alguno es mayor, **reduce la escala un 1 % por cada mm** de más e imprime así todos los archivos, centrados. Las piezas saldrán algo más pequeñas, pero encajarán."
  "Go back to **index.html**, and print each file just as you printed this test.":
    "Vuelve a **index.html** e imprime cada archivo igual que esta prueba."
  "Hold the sheet against a window or a lamp, with **the other side facing you** and its writing the right way up.":
    "Pon la hoja contra una ventana o una lámpara, con **la otra cara hacia ti** y su texto del derecho."
  "This side's cross and spot will show through.": "La cruz y el punto de esta cara se verán al trasluz."
  "Hold the sheet to the light, with this side facing you. A black spot shows through one of the two rings. It must be the ring marked **{ring}**.":
    "Pon la hoja al trasluz, con esta cara hacia ti. Se ve un punto negro en uno de los dos aros. Debe ser el aro marcado **{ring}**."
  "If it is the other, the backs would be upside down. Choose the other double-sided setting, or turn the sheet over the other way, and print this test again.":
    "Si es el otro, los dorsos saldrían boca abajo. Elige el otro ajuste de doble cara, o gira la hoja del otro modo, y repite la prueba."
  "The big cross shows through too. On scale **A**, find the dash that lies right on the line of the cross, and read its number. Do the same on scale **B**.":
    "También se ve la cruz grande. En la escala **A**, busca la raya que cae justo sobre la línea de la cruz y lee su número. Haz lo mismo en la escala **B**."
  "If both are between -1 and 1, the backs will look right, and you can print the kit.":
    "Si ambos están entre -1 y 1, los dorsos quedarán bien y puedes imprimir el juego."
  "Slide the tray's guides snugly against the paper, feed one sheet at a time, and test again.":
    "Ajusta las guías de la bandeja al papel, mete las hojas de una en una y repite la prueba."
  "Some printers can move the second side. Look in the printer's settings for “duplex alignment”, “image shift” or “print position”.":
    "Algunas impresoras pueden mover el reverso. Busca en sus ajustes «alineación dúplex», «desplazamiento de imagen» o «posición de impresión»."
  "Move the back **A mm to the right** and **B mm down**. A minus sign means left, or up.":
    "Mueve el reverso **A mm a la derecha** y **B mm hacia abajo**. Un signo menos indica izquierda o arriba."
  "Print fronts and backs on **separate sheets** of ordinary paper. Hold each pair back to back against a window, slide them into line, and glue them together. Then cut from the front.":
    "Imprime caras y dorsos en **hojas separadas** de papel normal. Alinea cada pareja contra una ventana, espalda con espalda, y pégala. Luego corta por la cara."
  "Or print **only the fronts**, and put each card in a sleeve with an old playing card behind it. A card with words on its back needs that side too.":
    "O imprime **solo las caras** y mete cada carta en una funda, con un naipe viejo detrás. Si un dorso lleva texto, también hace falta."
  "Cards": "Cartas"
  "Board": "Tablero"
  "Pieces": "Piezas"
  "Sheets": "Hojas de juego"
  "{name}, sheet {number} of {total}": "{name}, hoja {number} de {total}"
  "{sheet} (back)": "{sheet} (reverso)"
  "long edge": "borde largo"
  "short edge": "borde corto"
  "Double-sided, flip on the {edge}": "A doble cara, girando por el {edge}"
  "Single-sided, on the backs of cards.pdf, turned over on the {edge}":
    "A una cara, al dorso de cards.pdf, girado por el {edge}"
  "Single-sided; fold and glue before cutting": "A una cara; dobla y pega antes de cortar"
  "Single-sided": "A una cara"
  "since fewer are needed": "porque hacen falta menos"
  "which has changed": "que ha cambiado"
  "({number} of the {total} copies)": "({number} de las {total} copias)"
  "(all {total} copies)": "(las {total} copias)"
  "which this kit no longer has": "que ya no forma parte del juego"
  "(blank)": "(vacío)"
  "{name}: what has changed": "{name}: qué ha cambiado"
  "What has changed in": "Qué ha cambiado en"
  "The rules": "Las reglas"
  "Title": "Título"
  "Value": "Valor"
  "Cost": "Coste"
  "A picture": "Una imagen"
  "Fewest players": "Mínimo de jugadores"
  "Most players": "Máximo de jugadores"
  "Figures and settings": "Cifras y ajustes"
  "There is no rulebook any more": "Ya no hay reglamento"
  "Take the old one out of the box.": "Saca el antiguo de la caja."
  "There is a rulebook": "Hay un reglamento"
  "The rulebook has changed": "El reglamento ha cambiado"
  "Look again at:": "Vuelve a leer:"
  "Save the new rulebook": "Guardar el nuevo reglamento"
  "Ask whoever sent this page for the new one.": "Pide el nuevo a quien te envió esta página."
  "Changed": "Cambios"
  "Swap {count} copy|Swap {count} copies": "Cambia {count} copia|Cambia {count} copias"
  "The same front": "La misma cara"
  "The back now": "El nuevo dorso"
  "Before": "Antes"
  "Now": "Ahora"
  "Its back has changed.": "Su dorso ha cambiado."
  "Its own values are the same, but a new release of cheesepress draws some parts differently.": "Sus propios valores son los mismos, pero una nueva versión de cheesepress dibuja algunas piezas de otra forma."
  "In and out of the box": "Qué entra y qué sale de la caja"
  "New": "Nuevo"
  "More": "Más"
  "Fewer": "Menos"
  "Gone": "Retirado"
  "Put in {count} copy|Put in {count} copies": "Añade {count} copia|Añade {count} copias"
  "Take out {count} copy|Take out {count} copies": "Saca {count} copia|Saca {count} copias"
  "{name}: print and play": "{name}: imprimir y jugar"
  "Take these out of the box": "Saca esto de la caja"
  "What you need": "Qué necesitas"
  "{count} sheet of thin white card|{count} sheets of thin white card":
    "{count} hoja de cartulina blanca|{count} hojas de cartulina blanca"
  "{paper}, of 200 to 250 g/m² (about 80 lb cover), or the heaviest that your printer takes. Ordinary paper will do for a first try, though it shows through.":
    "{paper}, de 200 a 250 g/m², o la más gruesa que admita tu impresora. El papel normal sirve para una primera prueba, aunque se transparenta."
  "{count} sheet of ordinary paper|{count} sheets of ordinary paper":
    "{count} hoja de papel normal|{count} hojas de papel normal"
  "A few spare sheets, for tests.": "Unas hojas de más, para pruebas."
  "**Scissors** and a **ruler**. A craft knife and a cutting mat are quicker.":
    "**Tijeras** y una **regla**. Con un cúter y una base de corte irás más rápido."
  "A **glue stick**.": "Una **barra de pegamento**."
  "An **empty ballpoint pen**, to score the folds.": "Un **bolígrafo gastado**, para marcar los pliegues."
  "A **sleeve** and an **old playing card** for each card.": "Una **funda** y un **naipe viejo** por cada carta."
  "If you like, **thick card**, such as a cereal box, to stiffen the tokens.":
    "Si quieres, **cartón grueso**, como una caja de cereales, para reforzar las fichas."
  "If you like, a small **coin** to weigh down each standee.":
    "Si quieres, una **moneda** pequeña para dar peso a cada figura."
  "A **pencil**, if you are to write on the loose sheets.":
    "Un **lápiz**, si hay que escribir en las hojas de juego."
  "Room for the board.": "Sitio para el tablero."
  "Room for the board “{name}”.": "Sitio para el tablero «{name}»."
  "Once joined, it measures **{width} × {height} cm** ({inches_wide} × {inches_high} in).":
    "Una vez unido, mide **{width} × {height} cm** ({inches_wide} × {inches_high} pulgadas)."
  "Print": "Imprimir"
  "Open each file, and print it on {paper} paper at **actual size (100%)**. Turn off “fit to page”.":
    "Abre cada archivo e imprímelo en papel {paper} a **tamaño real (100 %)**. Desactiva «Ajustar a la página»."
  "Start with the test sheet.": "Empieza por la hoja de prueba."
  "A test of your printer": "Una prueba de tu impresora"
  "A spare sheet": "Una hoja de más"
  "On ordinary paper. It tells you how to print it, and how to cure what it finds.":
    "En papel normal. Explica cómo imprimirla y cómo corregir lo que detecte."
  "The same sheets": "Las mismas hojas"
  "On card.": "En cartulina."
  "On ordinary paper.": "En papel normal."
  "The rulebook": "El reglamento"
  "Single-sided, it takes {number} sheets.": "A una cara, ocupa {number} hojas."
  "Single-sided, or double-sided to save paper.": "A una cara, o a doble cara para ahorrar papel."
  "To read on a screen.": "Para leer en pantalla."
  "Try one sheet first": "Prueba primero con una hoja"
  "Hold a real ruler against the one printed at the edge of the sheet. If they differ, the page was resized: choose actual size, and try again. If it is still wrong, choose a custom scale: for a ruler that is 3% short, 103%.":
    "Pon una regla de verdad junto a la impresa en el borde de la hoja. Si no coinciden, la página cambió de tamaño: elige tamaño real y prueba otra vez. Si sigue mal, elige una escala personalizada: 103 % si la regla queda un 3 % corta."
  "If an edge is cut off, take 1% off the scale for each millimetre that is lost. Print every file at that scale, so that the parts still match.":
    "Si se corta un borde, reduce la escala un 1 % por cada milímetro perdido. Imprime todos los archivos a esa escala, para que las piezas encajen."
  "{sheet} measures both for you.": "{sheet} mide ambas cosas por ti."
  "The test sheet": "La hoja de prueba"
  "If you built this kit yourself, {command} fits it to your printer.":
    "Si has generado tú estos archivos, {command} los adapta a tu impresora."
  "Front": "Cara"
  "Back": "Dorso"
  "Put the backs behind the fronts": "Pon los dorsos detrás de las caras"
  "For cards.pdf, choose double-sided, and **flip on the {edge}**. Try pages 1 and 2 alone first.":
    "Para cards.pdf, elige doble cara y **girar por el {edge}**. Prueba primero solo con las páginas 1 y 2."
  "Print cards.pdf. Put it back in the tray with sheet 1 to go first, **turned over on the {edge}**, and print cards-backs.pdf on the blank sides. Try one sheet first.":
    "Imprime cards.pdf. Vuelve a meter las hojas en la bandeja, con la 1 en primer lugar y **giradas por el {edge}**, e imprime cards-backs.pdf en las caras en blanco. Prueba primero con una hoja."
  "The sheet number at the edge must be the same on both sides.":
    "El número del borde de la hoja debe ser el mismo en ambas caras."
  "Hold the sheet to the light. If the backs are upside down, flip on the other edge. If they are out of line, slide the tray’s guides snugly against the paper, and feed one sheet at a time.":
    "Mira la hoja al trasluz. Si los dorsos están boca abajo, gira por el otro borde. Si están desplazados, ajusta las guías de la bandeja al papel y mete las hojas de una en una."
  "If they still drift, print fronts and backs on separate sheets of paper. Line up each pair back to back against a window, and glue them together.":
    "Si siguen desplazados, imprime caras y dorsos en hojas separadas. Alinea cada pareja contra una ventana, espalda con espalda, y pégala."
  "If your printer prints one side only": "Si tu impresora solo imprime a una cara"
  "Print page 1 of cards.pdf. Put the sheet back in the tray, turned over, and print page 2. If the backs are upside down or on top of the fronts, try another way of putting it back.":
    "Imprime la página 1 de cards.pdf. Vuelve a meter la hoja, girada, e imprime la página 2. Si los dorsos salen boca abajo o encima de las caras, prueba a meterla de otro modo."
  "Print the other **odd pages**. Put them back in the same way, with the lowest sheet number to go first, and print their **even pages**.":
    "Imprime las demás **páginas impares**. Vuelve a meterlas igual, con el número más bajo en primer lugar, e imprime sus **páginas pares**."
  "Check that each sheet has the same number on both sides.":
    "Comprueba que cada hoja tiene el mismo número en ambas caras."
  "Cut and make": "Cortar y montar"
  "Cut solid lines, and fold dashed ones.": "Corta por las líneas continuas y dobla por las discontinuas."
  "Fold the cards before you cut": "Dobla las cartas antes de cortar"
  "Score the dashed line with a ruler and an empty pen, and fold the sheet with the print outside.":
    "Marca la línea discontinua con una regla y un bolígrafo gastado, y dobla la hoja con la impresión hacia fuera."
  "Spread glue all over the inside, close it, and dry it under a book.":
    "Extiende pegamento por todo el interior, ciérrala y déjala secar bajo un libro."
  "Cut through both layers, with the fronts facing you.": "Corta las dos capas, con las caras hacia ti."
  "Cut out the cards": "Recorta las cartas"
  "With the fronts facing you, cut straight across the sheet, from mark to mark, to make strips.":
    "Con las caras hacia ti, corta la hoja en tiras, de marca a marca."
  "Cut each strip from cross to cross.": "Corta cada tira de cruz a cruz."
  "Each card has a spare border, so make two cuts between neighbours.":
    "Cada carta tiene un borde sobrante, así que haz dos cortes entre vecinas."
  "Neighbours touch, so one cut serves both.": "Las cartas se tocan, así que un corte sirve para dos."
  "Sleeve the cards": "Enfunda las cartas"
  "This kit leaves the backs out. Slide each front into a sleeve, with an old playing card behind it.":
    "Aquí no se imprimen los dorsos. Mete cada cara en una funda, con un naipe viejo detrás."
  "Cards that are shuffled together need sleeves that look alike from behind.":
    "Las cartas que se barajan juntas necesitan fundas iguales por detrás."
  "Where a card has two sides to read, each is printed as a card. Put the pair back to back in one clear sleeve.":
    "Si una carta tiene dos lados que leer, cada uno se imprime como una carta. Mételos espalda con espalda en una funda transparente."
  "Tile 1": "Sección 1"
  "glue": "pegar"
  "next tile": "la siguiente"
  "nobody": "nadie"
  "Player {number}": "Jugador {number}"
  "empty": "vacío"
  "blank": "nada"
  "yes": "sí"
  "no": "no"
  "everyone": "todos"
  "space {number}": "la casilla {number}"
  "a card": "una carta"
  "the box": "la caja"
  "the {name}": "«{name}»"
  "{owner}’s {name}": "«{name}» de {owner}"
  "Turn {number}: {name}": "Turno {number}: {name}"
  "Round {number}": "Ronda {number}"
  "The end": "El final"
  "{player} chooses {what}.": "{player} elige {what}."
  "{player} chooses {what} to {purpose}.": "{player} elige {what} para {purpose}."
  "{player} reacts with {cards}.": "{player} reacciona con {cards}."
  "from {pile}": "de {pile}"
  "to {whom}": "para {whom}"
  "{player} passes {cards} to {whom}.": "{player} pasa {cards} a {whom}."
  "{cards} goes from {source} back in the box.|{cards} go from {source} back in the box.":
    "De {source} a la caja: {cards}."
  "the bottom of {pile}": "{pile} (debajo)"
  "{cards} goes from {source} to {target}.|{cards} go from {source} to {target}.": "De {source} a {target}: {cards}."
  "{player} draws {cards} from {source}.": "{player} roba {cards} de {source}."
  "{player} takes {source}.": "{player} se lleva todo de {source}."
  "{player} takes {cards} from {source}.": "{player} toma {cards} de {source}."
  "{player} moves {cards} from {source} to {target}.": "{player} mueve {cards} de {source} a {target}."
  "Each player is dealt {cards}.": "Cada jugador recibe {cards}."
  "{player} gets {cards}.": "{player} recibe {cards}."
  "{player} looks at {cards} in {pile}.": "{player} mira {cards} en {pile}."
  "{cards} is shown to {whom}.|{cards} are shown to {whom}.": "A la vista de {whom}: {cards}."
  "{player} shows {cards}.": "{player} muestra {cards}."
  "{player} shows {cards} to {whom}.": "{player} muestra {cards} a {whom}."
  "{counter} is now {now}.|{counter} are now {now}.": "{counter} pasa a ser {now}."
  "{counter} goes up by {by} to {now}.|{counter} go up by {by} to {now}.": "{counter} sube {by}, hasta {now}."
  "{counter} goes down by {by} to {now}.|{counter} go down by {by} to {now}.": "{counter} baja {by}, hasta {now}."
  "{pawn} moves to {space}.": "{pawn} va a {space}."
  "{player} goes back to {space}.": "{player} retrocede a {space}."
  "{player} moves to {space}.": "{player} avanza a {space}."
  "The roll is {faces}.": "La tirada da {faces}."
  "{player} rolls {faces}.": "{player} saca {faces}."
  "{player} goes first.": "Empieza {player}."
  "{player} goes next.": "Después juega {player}."
  "{player} will miss a turn.": "{player} perderá un turno."
  "{player} misses a turn.": "{player} pierde un turno."
  "{player} is out.": "{player} queda fuera."
  "{player} is back in.": "{player} vuelve al juego."
  "That cancels {what}.": "Eso anula {what}."
  "That cancels it.": "Eso lo anula."
  "{player} faces {what}.": "{player} se enfrenta a {what}."
  "The rules go wrong at {place}: {message}": "Las reglas fallan en {place}: {message}"
  "{players} win.": "Ganan {players}."
  "{player} wins.": "Gana {player}."
  "Nobody wins.": "No gana nadie."
  "{card} takes effect.": "{card} surte efecto."
  "Play now goes the other way round.": "Cambia el sentido del juego."
  "Final scores: {scores}.": "Puntuación final: {scores}."
  "{score} for {name}": "{score} para {name}"
  "{pile} is sorted.|{pile} are sorted.": "Se ordena {pile}."
  "{pile} is shuffled.|{pile} are shuffled.": "Se baraja {pile}."
  "Shuffling {source} refills {target}.": "Se baraja {source} para reponer {target}."
  "{player} chooses in secret.": "{player} elige en secreto."
  "{player} passes.": "{player} pasa."
  "{player} chooses “{option}”.": "{player} elige «{option}»."
  "Join the board": "Une el tablero"
  "Lay the sheets out in order. Below each tile are its number and its neighbours’ numbers.":
    "Coloca las hojas en orden. Bajo cada sección están su número y los de sus vecinas."
  "Cut round each solid outline, keeping the tabs.": "Recorta cada contorno continuo, conservando las pestañas."
  "Glue each tab under the tile that it names, so that the pictures meet.":
    "Pega cada pestaña bajo la sección que indica, de modo que las imágenes casen."
  "Join each row first, and then join the rows.": "Une primero cada fila y luego las filas entre sí."
  "Stand up the standees": "Monta las figuras"
  "Cut out each strip whole, and fold it at the middle line with the print outside.":
    "Recorta cada tira entera y dóblala por la línea central, con la impresión hacia fuera."
  "Fold the two ends outwards, to make the base.": "Dobla los dos extremos hacia fuera para formar la base."
  "Glue the two faces back to back, but not the ends. A coin glued underneath keeps it steady.":
    "Pega las dos caras entre sí, pero no los extremos. Una moneda pegada debajo le da estabilidad."
  "Cut out the tokens": "Recorta las fichas"
  "For tokens that are easy to pick up, first glue them to thick card. Cut them away from anything else on their sheet before you do.":
    "Para que las fichas sean fáciles de levantar, pégalas primero en cartón grueso. Antes, sepáralas del resto de su hoja."
  "Cut round each solid line.": "Corta por cada línea continua."
  "Fold the two-sided tokens": "Dobla las fichas de dos caras"
  "Cut roughly round each pair of faces, leaving them joined.":
    "Recorta a grandes rasgos cada par de caras, sin separarlas."
  "Fold at the dashed line with the print outside, and glue. A scrap of card inside makes it thicker.":
    "Dobla por la línea discontinua, con la impresión hacia fuera, y pega. Un trozo de cartón dentro le da grosor."
  "Trim to the solid line, through both layers.": "Recorta las dos capas por la línea continua."
  "Trim the loose sheets": "Recorta las hojas de juego"
  "Cut the pages of sheets.pdf from mark to mark. Print more whenever you run out.":
    "Corta las páginas de sheets.pdf de marca a marca. Imprime más cuando se acaben."
  "A second side is printed by itself. Glue it to the back of the first.":
    "El segundo lado se imprime aparte. Pégalo detrás del primero."
  "Make the boxes, if you like": "Monta las cajas, si quieres"
  "Page {number} of {name} holds only boxes. Leave it out if you don’t want them.":
    "La página {number} de {name} solo contiene cajas. Omítela si no las quieres."
  "Pages {first} to {last} of {name} hold only boxes. Leave them out if you don’t want them.":
    "Las páginas {first} a {last} de {name} solo contienen cajas. Omítelas si no las quieres."
  "Cut the solid outline. Score every dashed line, and fold it with the print outside.":
    "Recorta el contorno continuo. Marca cada línea discontinua y dóblala con la impresión hacia fuera."
  "Glue the tab inside the far side, to make a tube. At each end, fold in the small flaps and tuck in the lid.":
    "Pega la pestaña por dentro del lado opuesto para formar un tubo. En cada extremo, dobla las solapas pequeñas y mete la tapa."
  "What you will have": "Lo que tendrás"
  "Parts": "Componentes"
  "Card reference": "Lista de cartas"
  "Box {number} of {total}": "Caja {number} de {total}"
  "Corrected for one printer": "Corregido para una impresora concreta"
  "The cuts are not marked. Use a guillotine or a punch that is set to the size of the parts, since each picture runs a little past its cut.":
    "Los cortes no están marcados. Usa una guillotina o un troquel ajustado al tamaño de las piezas, ya que cada imagen sobresale un poco del corte."
  "Cut with a machine": "Cortar con una máquina"
  "To get the outlines, run {command} with the same print options.":
    "Para obtener los contornos, ejecuta {command} con las mismas opciones de impresión."
  "In the machine’s program, choose {paper} paper and turn on registration marks: **{length} mm** long, **{thickness} mm** thick, and inset by **{inset} mm** on every side.":
    "En el programa de la máquina, elige papel {paper} y activa las marcas de registro: de **{length} mm** de largo, **{thickness} mm** de grosor y a **{inset} mm** de cada borde."
  "Open the sheet’s SVG or DXF file, and check its size and place against the list of outlines. Cut the red lines, and score any blue ones first.":
    "Abre el archivo SVG o DXF de la hoja y compara su tamaño y su posición con la lista de contornos. Corta las líneas rojas, tras hender las azules si las hay."
  "Load the sheet with the fronts facing up. Try ordinary paper first.":
    "Carga la hoja con los anversos hacia arriba. Prueba primero con papel normal."
  "In the steps that follow, skip any cutting that the machine has done.":
    "En los pasos siguientes, omite los cortes que ya haya hecho la máquina."
  "Cut these sheets of {name} by hand: {numbers}.": "Corta a mano estas hojas de {name}: {numbers}."
  "Outlines": "Contornos"
  "Sheet {numbers}|Sheets {numbers}": "Hoja {numbers}|Hojas {numbers}"
  "Together they measure {width} × {height} mm, and start {left} mm from the left and {top} mm from the top.":
    "En conjunto miden {width} × {height} mm y empiezan a {left} mm de la izquierda y a {top} mm de arriba."
  "A **cutting machine**, with its mat.": "Una **máquina de corte**, con su tapete."
  "With the fronts facing you, cut along the lines: first across the sheet to make strips, and then across each strip.":
    "Con los anversos hacia ti, corta por las líneas: primero la hoja en tiras y después cada tira."
  "Where there is a gap between neighbours, make two cuts.": "Donde haya un hueco entre vecinas, haz dos cortes."
