# yaml-language-server: $schema=../schemas/language.json
# Our own sentences in French. Model-translated: no native speaker has checked them.
# Keep each {name}. A bar parts the singular from the plural. A game's `phrases` come before these.
phrases:
  "Glue": "Coller"
  "Cut the solid lines.": "Coupez sur les traits pleins."
  "Fold the dashed lines.": "Pliez sur les pointillés."
  "{name}, {number} of {total}": "{name}, {number} sur {total}"
  "{number} above": "{number} en haut"
  "{number} left": "{number} à gauche"
  "{number} right": "{number} à droite"
  "{number} below": "{number} en bas"
  "Glue this tab under tile {number}": "Collez cette languette sous la section {number}"
  "Tile {number} of {total} ({name})": "Section {number} sur {total} ({name})"
  "{name}: tile {number}": "{name} : section {number}"
  "Neighbours: {tiles}": "Voisines : {tiles}"
  "Printer calibration": "Test de l’imprimante"
  "{name} (taken out)": "{name} (supprimé)"
  "Version {version}": "Version {version}"
  "{count} changed|{count} changed": "{count} modifié|{count} modifiés"
  "{count} new|{count} new": "{count} nouveau|{count} nouveaux"
  "{number} with more or fewer copies": "{number} en quantité différente"
  "{count} gone|{count} gone": "{count} retiré|{count} retirés"
  "New rulebook": "Nouveau livret de règles"
  "The backs of the cards": "Le dos des cartes"
  "cards": "cartes"
  "board tiles": "sections du plateau"
  "tokens": "jetons"
  "standees": "silhouettes"
  "boxes": "boîtes"
  "sheets to play with": "feuilles de jeu"
  "Reprint": "Réimpression"
  "{count} sheet of {paper}|{count} sheets of {paper}": "{count} feuille {paper}|{count} feuilles {paper}"
  "Nothing to print": "Rien à imprimer"
  "{count} part|{count} parts": "{count} élément|{count} éléments"
  "For {count} player|For {count} players": "Pour {count} joueur|Pour {count} joueurs"
  "Only {sets}": "Seulement {sets}"
  "Low ink": "Économie d’encre"
  "{count} card|{count} cards": "{count} carte|{count} cartes"
  "{count} tile|{count} tiles": "{count} section|{count} sections"
  "{count} token|{count} tokens": "{count} jeton|{count} jetons"
  "{count} standee|{count} standees": "{count} silhouette|{count} silhouettes"
  "{count} box|{count} boxes": "{count} boîte|{count} boîtes"
  "{count} sheet|{count} sheets": "{count} feuille|{count} feuilles"
  "The back of {name}": "Dos : {name}"
  "{name}: rulebook to fold": "{name} : livret à plier"
  "Details": "Détails"
  "Name": "Nom"
  "Copies": "Quantité"
  "Text": "Texte"
  "The opening": "Le début"
  "{name}, as the caption tells it": "{name}, comme le décrit la légende"
  "{name}: rulebook": "{name} : règles du jeu"
  "Contents": "Sommaire"
  "Slide the picture sideways to see all of it.": "Faites glisser l’image pour la voir en entier."
  Note: Remarque
  Tip: Conseil
  Important: Important
  Warning: Avertissement
  Caution: Attention
  "Example:": "Exemple :"
  "House rule": "Règle maison"
  "{number} different": "{number} modèles"
  "{number} sets, each with: {contents}": "{number} lots, chacun avec : {contents}"
  "{number} different, {copies} of each": "{number} modèles, en {copies} exemplaires chacun"
  "marked “{mark}”": "avec « {mark} »"
  "Cover": "Couverture"
  "{name}, with its top at the left": "{name}, le haut tourné vers la gauche"
  "The cover of {name}": "Couverture de {name}"
  "{least} or more players": "{least} joueurs ou plus"
  "{count} player|{count} players": "{count} joueur|{count} joueurs"
  "{least} to {most} players": "De {least} à {most} joueurs"
  "Rules of play": "Règles du jeu"
  "long": "long"
  "short": "court"
  "1. Print this test": "1. Imprimez ce test"
  "2. Check the size": "2. Vérifiez la taille"
  "3. Check the edges": "3. Vérifiez les bords"
  "4. Print the kit": "4. Imprimez le jeu"
  "Now turn over": "Retournez la feuille"
  "4. Check the flip": "4. Vérifiez le sens"
  "5. Find the drift": "5. Lisez le décalage"
  "6. Cure the drift": "6. Corrigez-le"
  "7. If it still drifts": "7. S’il persiste"
  "Print it on ordinary {paper} paper, at **actual size (100%)**.":
    "Imprimez-le sur du papier {paper} ordinaire, en **taille réelle (100 %)**."
  "Print both pages on **one sheet** of {paper} paper, at **actual size (100%)**.":
    "Imprimez les deux pages sur **une feuille** {paper}, en **taille réelle (100 %)**."
  "Choose double-sided, and **flip on the {edge}**. If your printer can't do that, print page 1, turn the sheet over, put it back, and print page 2.":
    "Choisissez le recto verso, **retourné sur le {edge}**. À défaut, imprimez la page 1, retournez la feuille, remettez-la et imprimez la page 2."
  "Remember just how you did it, and print the cards the same way.":
    "Retenez comment vous avez fait, et imprimez les cartes de même."
  "Each line of the big cross must be **{cross} mm** ({inches} in) long. If not, turn off “fit to page”, check the paper size, and print again.":
    "Chaque trait de la grande croix doit mesurer **{cross} mm** ({inches} po). Sinon, désactivez « Ajuster à la page », vérifiez le format du papier et réimprimez."
  "If it is still wrong, choose a **custom scale**: divide {hundredfold} by the length that you measured in mm. For 122 mm, that is {example}%. Use that scale for every file.":
    "Si l’écart persiste, choisissez une **échelle personnalisée** : divisez {hundredfold} par la longueur mesurée en mm. Pour 122 mm, cela fait {example} %. Gardez-la pour tous les fichiers."
  "Along each edge, find the smallest number whose box is whole. This kit needs **{sides}** or less at the sides, and **{ends}** or less at the top and bottom.":
    "Sur chaque bord, cherchez le plus petit nombre dont la case est entière. Ce jeu demande au plus **{sides}** sur les côtés, et au plus **{ends}** en haut et en bas."
  "If one of yours is larger, take **1% off the scale for each mm** that it is over, and print every file at that scale, centred. The parts will be a little small, but will still match.":
    "Si l’un des vôtres est plus grand, **réduisez l’échelle de 1 % par mm** en trop, et imprimez tous les fichiers ainsi, centrés. Les éléments seront un peu plus petits, mais assortis."
  "Go back to **index.html**, and print each file just as you printed this test.":
    "Revenez à **index.html** et imprimez chaque fichier comme ce test."
  "Hold the sheet against a window or a lamp, with **the other side facing you** and its writing the right way up.":
    "Tenez la feuille devant une fenêtre ou une lampe, **l’autre face vers vous** et son texte à l’endroit."
  "This side's cross and spot will show through.": "La croix et le point de cette face se verront par transparence."
  "Hold the sheet to the light, with this side facing you. A black spot shows through one of the two rings. It must be the ring marked **{ring}**.":
    "Tenez la feuille à la lumière, cette face vers vous. Un point noir apparaît dans l’un des deux cercles. Ce doit être le cercle marqué **{ring}**."
  "If it is the other, the backs would be upside down. Choose the other double-sided setting, or turn the sheet over the other way, and print this test again.":
    "Si c’est l’autre, les dos seraient à l’envers. Choisissez l’autre réglage recto verso, ou retournez la feuille dans l’autre sens, et réimprimez ce test."
  "The big cross shows through too. On scale **A**, find the dash that lies right on the line of the cross, and read its number. Do the same on scale **B**.":
    "La grande croix apparaît aussi. Sur l’échelle **A**, cherchez le tiret qui tombe pile sur le trait de la croix, et lisez son nombre. Faites de même sur l’échelle **B**."
  "If both are between -1 and 1, the backs will look right, and you can print the kit.":
    "Si les deux sont entre -1 et 1, les dos seront bien placés et vous pouvez imprimer le jeu."
  "Slide the tray's guides snugly against the paper, feed one sheet at a time, and test again.":
    "Serrez les guides du bac contre le papier, chargez une feuille à la fois et refaites le test."
  "Some printers can move the second side. Look in the printer's settings for “duplex alignment”, “image shift” or “print position”.":
    "Certaines imprimantes savent déplacer le verso. Cherchez « alignement recto verso », « décalage d’image » ou « position d’impression » dans les réglages."
  "Move the back **A mm to the right** and **B mm down**. A minus sign means left, or up.":
    "Déplacez le verso de **A mm vers la droite** et de **B mm vers le bas**. Un signe moins veut dire vers la gauche, ou vers le haut."
  "Print fronts and backs on **separate sheets** of ordinary paper. Hold each pair back to back against a window, slide them into line, and glue them together. Then cut from the front.":
    "Imprimez les faces et les dos sur des **feuilles séparées** de papier ordinaire. Alignez chaque paire dos à dos contre une fenêtre et collez-la. Découpez ensuite côté face."
  "Or print **only the fronts**, and put each card in a sleeve with an old playing card behind it. A card with words on its back needs that side too.":
    "Ou imprimez **seulement les faces** et glissez chaque carte dans un protège-carte, devant une vieille carte à jouer. Si un dos porte du texte, il le faut aussi."
  "Cards": "Cartes"
  "Board": "Plateau"
  "Pieces": "Pièces"
  "Sheets": "Feuilles de jeu"
  "{name}, sheet {number} of {total}": "{name}, feuille {number} sur {total}"
  "{sheet} (back)": "{sheet} (verso)"
  "long edge": "bord long"
  "short edge": "bord court"
  "Double-sided, flip on the {edge}": "Recto verso, retourné sur le {edge}"
  "Single-sided, on the backs of cards.pdf, turned over on the {edge}":
    "Recto seul, au dos de cards.pdf, retourné sur le {edge}"
  "Single-sided; fold and glue before cutting": "Recto seul ; pliez et collez avant de découper"
  "Single-sided": "Recto seul"
  "since fewer are needed": "car il en faut moins"
  "which has changed": "qui a changé"
  "({number} of the {total} copies)": "({number} des {total} exemplaires)"
  "(all {total} copies)": "(les {total} exemplaires)"
  "which this kit no longer has": "qui ne fait plus partie du jeu"
  "(blank)": "(vide)"
  "{name}: what has changed": "{name} : ce qui a changé"
  "What has changed in": "Ce qui a changé dans"
  "The rules": "Les règles"
  "Title": "Titre"
  "Value": "Valeur"
  "Cost": "Coût"
  "A picture": "Une image"
  "Fewest players": "Nombre minimum de joueurs"
  "Most players": "Nombre maximum de joueurs"
  "Figures and settings": "Valeurs et réglages"
  "There is no rulebook any more": "Il n’y a plus de livret de règles"
  "Take the old one out of the box.": "Retirez l’ancien de la boîte."
  "There is a rulebook": "Il y a un livret de règles"
  "The rulebook has changed": "Le livret de règles a changé"
  "Look again at:": "À relire :"
  "Save the new rulebook": "Enregistrer le nouveau livret"
  "Ask whoever sent this page for the new one.": "Demandez le nouveau à qui vous a envoyé cette page."
  "Changed": "Modifications"
  "Swap {count} copy|Swap {count} copies": "Remplacez {count} exemplaire|Remplacez {count} exemplaires"
  "The same front": "La même face"
  "The back now": "Le nouveau dos"
  "Before": "Avant"
  "Now": "Maintenant"
  "Its back has changed.": "Son dos a changé."
  "Its own values are the same, but a new release of cheesepress draws some parts differently.": "Ses propres valeurs sont les mêmes, mais une nouvelle version de cheesepress dessine certains éléments autrement."
  "In and out of the box": "Ajouts et retraits"
  "New": "Nouveau"
  "More": "Plus"
  "Fewer": "Moins"
  "Gone": "Retiré"
  "Put in {count} copy|Put in {count} copies": "Ajoutez {count} exemplaire|Ajoutez {count} exemplaires"
  "Take out {count} copy|Take out {count} copies": "Retirez {count} exemplaire|Retirez {count} exemplaires"
  "{name}: print and play": "{name} : à imprimer et à jouer"
  "Take these out of the box": "À retirer de la boîte"
  "What you need": "Ce qu’il vous faut"
  "{count} sheet of thin white card|{count} sheets of thin white card":
    "{count} feuille de bristol blanc|{count} feuilles de bristol blanc"
  "{paper}, of 200 to 250 g/m² (about 80 lb cover), or the heaviest that your printer takes. Ordinary paper will do for a first try, though it shows through.":
    "{paper}, de 200 à 250 g/m², ou le plus épais que votre imprimante accepte. Du papier ordinaire suffit pour un premier essai, même s’il est un peu transparent."
  "{count} sheet of ordinary paper|{count} sheets of ordinary paper":
    "{count} feuille de papier ordinaire|{count} feuilles de papier ordinaire"
  "A few spare sheets, for tests.": "Quelques feuilles de plus, pour les essais."
  "**Scissors** and a **ruler**. A craft knife and a cutting mat are quicker.":
    "Des **ciseaux** et une **règle**. Un cutter et un tapis de découpe vont plus vite."
  "A **glue stick**.": "Un **bâton de colle**."
  "An **empty ballpoint pen**, to score the folds.": "Un **stylo à bille vide**, pour marquer les plis."
  "A **sleeve** and an **old playing card** for each card.":
    "Un **protège-carte** et une **vieille carte à jouer** par carte."
  "If you like, **thick card**, such as a cereal box, to stiffen the tokens.":
    "Si vous voulez, du **carton épais**, comme une boîte de céréales, pour renforcer les jetons."
  "If you like, a small **coin** to weigh down each standee.":
    "Si vous voulez, une petite **pièce de monnaie** pour lester chaque silhouette."
  "A **pencil**, if you are to write on the loose sheets.":
    "Un **crayon**, s’il faut écrire sur les feuilles de jeu."
  "Room for the board.": "De la place pour le plateau."
  "Room for the board “{name}”.": "De la place pour le plateau « {name} »."
  "Once joined, it measures **{width} × {height} cm** ({inches_wide} × {inches_high} in).":
    "Une fois assemblé, il mesure **{width} × {height} cm** ({inches_wide} × {inches_high} po)."
  "Print": "Imprimer"
  "Open each file, and print it on {paper} paper at **actual size (100%)**. Turn off “fit to page”.":
    "Ouvrez chaque fichier et imprimez-le sur du papier {paper} en **taille réelle (100 %)**. Désactivez « Ajuster à la page »."
  "Start with the test sheet.": "Commencez par la feuille de test."
  "A test of your printer": "Un test de votre imprimante"
  "A spare sheet": "Une feuille d’essai"
  "On ordinary paper. It tells you how to print it, and how to cure what it finds.":
    "Sur papier ordinaire. Elle explique comment l’imprimer et corriger ce qu’elle révèle."
  "The same sheets": "Les mêmes feuilles"
  "On card.": "Sur bristol."
  "On ordinary paper.": "Sur papier ordinaire."
  "The rulebook": "Le livret de règles"
  "Single-sided, it takes {number} sheets.": "En recto seul, il faut {number} feuilles."
  "Single-sided, or double-sided to save paper.": "Recto seul, ou recto verso pour économiser du papier."
  "To read on a screen.": "À lire à l’écran."
  "Try one sheet first": "Essayez d’abord une feuille"
  "Hold a real ruler against the one printed at the edge of the sheet. If they differ, the page was resized: choose actual size, and try again. If it is still wrong, choose a custom scale: for a ruler that is 3% short, 103%.":
    "Posez une vraie règle contre celle qui est imprimée au bord de la feuille. Si elles diffèrent, la page a été redimensionnée : choisissez la taille réelle et réessayez. Si l’écart persiste, choisissez une échelle personnalisée : 103 % pour une règle trop courte de 3 %."
  "If an edge is cut off, take 1% off the scale for each millimetre that is lost. Print every file at that scale, so that the parts still match.":
    "Si un bord est coupé, réduisez l’échelle de 1 % par millimètre perdu. Imprimez tous les fichiers à cette échelle, pour que les éléments restent assortis."
  "{sheet} measures both for you.": "{sheet} mesure les deux pour vous."
  "The test sheet": "La feuille de test"
  "If you built this kit yourself, {command} fits it to your printer.":
    "Si vous avez créé ces fichiers vous-même, {command} les adapte à votre imprimante."
  "Front": "Face"
  "Back": "Dos"
  "Put the backs behind the fronts": "Placez les dos derrière les faces"
  "For cards.pdf, choose double-sided, and **flip on the {edge}**. Try pages 1 and 2 alone first.":
    "Pour cards.pdf, choisissez le recto verso, **retourné sur le {edge}**. Essayez d’abord les pages 1 et 2 seules."
  "Print cards.pdf. Put it back in the tray with sheet 1 to go first, **turned over on the {edge}**, and print cards-backs.pdf on the blank sides. Try one sheet first.":
    "Imprimez cards.pdf. Remettez la pile dans le bac, feuille 1 en premier, **retournée sur le {edge}**, et imprimez cards-backs.pdf sur les côtés vierges. Essayez d’abord une feuille."
  "The sheet number at the edge must be the same on both sides.":
    "Le numéro au bord de la feuille doit être le même des deux côtés."
  "Hold the sheet to the light. If the backs are upside down, flip on the other edge. If they are out of line, slide the tray’s guides snugly against the paper, and feed one sheet at a time.":
    "Regardez la feuille à la lumière. Si les dos sont à l’envers, retournez sur l’autre bord. S’ils sont décalés, serrez les guides du bac contre le papier et chargez une feuille à la fois."
  "If they still drift, print fronts and backs on separate sheets of paper. Line up each pair back to back against a window, and glue them together.":
    "Si le décalage persiste, imprimez les faces et les dos sur des feuilles séparées. Alignez chaque paire dos à dos contre une fenêtre, et collez-la."
  "If your printer prints one side only": "Si votre imprimante ne fait que le recto"
  "Print page 1 of cards.pdf. Put the sheet back in the tray, turned over, and print page 2. If the backs are upside down or on top of the fronts, try another way of putting it back.":
    "Imprimez la page 1 de cards.pdf. Remettez la feuille retournée dans le bac et imprimez la page 2. Si les dos sont à l’envers ou par-dessus les faces, remettez-la autrement."
  "Print the other **odd pages**. Put them back in the same way, with the lowest sheet number to go first, and print their **even pages**.":
    "Imprimez les autres **pages impaires**. Remettez-les de la même façon, le plus petit numéro en premier, et imprimez leurs **pages paires**."
  "Check that each sheet has the same number on both sides.":
    "Vérifiez que chaque feuille porte le même numéro des deux côtés."
  "Cut and make": "Découper et assembler"
  "Cut solid lines, and fold dashed ones.": "Coupez sur les traits pleins et pliez sur les pointillés."
  "Fold the cards before you cut": "Pliez les cartes avant de découper"
  "Score the dashed line with a ruler and an empty pen, and fold the sheet with the print outside.":
    "Marquez le pointillé avec une règle et un stylo vide, et pliez la feuille, impression à l’extérieur."
  "Spread glue all over the inside, close it, and dry it under a book.":
    "Encollez tout l’intérieur, refermez et laissez sécher sous un livre."
  "Cut through both layers, with the fronts facing you.": "Découpez les deux épaisseurs, les faces vers vous."
  "Cut out the cards": "Découpez les cartes"
  "With the fronts facing you, cut straight across the sheet, from mark to mark, to make strips.":
    "Les faces vers vous, coupez la feuille en bandes, de repère en repère."
  "Cut each strip from cross to cross.": "Coupez chaque bande de croix en croix."
  "Each card has a spare border, so make two cuts between neighbours.":
    "Chaque carte a une marge en plus : coupez donc deux fois entre deux voisines."
  "Neighbours touch, so one cut serves both.": "Les cartes se touchent : une coupe sert pour deux."
  "Sleeve the cards": "Mettez les cartes sous protège-cartes"
  "This kit leaves the backs out. Slide each front into a sleeve, with an old playing card behind it.":
    "Les dos ne sont pas imprimés. Glissez chaque face dans un protège-carte, devant une vieille carte à jouer."
  "Cards that are shuffled together need sleeves that look alike from behind.":
    "Les cartes mélangées ensemble demandent des protège-cartes identiques de dos."
  "Where a card has two sides to read, each is printed as a card. Put the pair back to back in one clear sleeve.":
    "Quand une carte a deux côtés à lire, chacun est imprimé comme une carte. Mettez-les dos à dos dans un protège-carte transparent."
  "Tile 1": "Section 1"
  "glue": "colle"
  "next tile": "la suivante"
  "nobody": "personne"
  "Player {number}": "Joueur {number}"
  "empty": "vide"
  "blank": "rien"
  "yes": "oui"
  "no": "non"
  "everyone": "tout le monde"
  "space {number}": "la case {number}"
  "a card": "une carte"
  "the box": "la boîte"
  "the {name}": "« {name} »"
  "{owner}’s {name}": "« {name} » de {owner}"
  "Turn {number}: {name}": "Tour {number} : {name}"
  "Round {number}": "Manche {number}"
  "The end": "La fin"
  "{player} chooses {what}.": "{player} choisit {what}."
  "{player} chooses {what} to {purpose}.": "{player} choisit {what} pour {purpose}."
  "{player} reacts with {cards}.": "{player} réagit avec {cards}."
  "from {pile}": "de {pile}"
  "to {whom}": "pour {whom}"
  "{player} passes {cards} to {whom}.": "{player} passe {cards} à {whom}."
  "{cards} goes from {source} back in the box.|{cards} go from {source} back in the box.":
    "De {source} à la boîte : {cards}."
  "the bottom of {pile}": "{pile} (en dessous)"
  "{cards} goes from {source} to {target}.|{cards} go from {source} to {target}.":
    "De {source} vers {target} : {cards}."
  "{player} draws {cards} from {source}.": "{player} pioche {cards} dans {source}."
  "{player} takes {source}.": "{player} ramasse tout dans {source}."
  "{player} takes {cards} from {source}.": "{player} prend {cards} dans {source}."
  "{player} moves {cards} from {source} to {target}.": "{player} déplace {cards} de {source} vers {target}."
  "Each player is dealt {cards}.": "Chaque joueur reçoit {cards}."
  "{player} gets {cards}.": "{player} reçoit {cards}."
  "{player} looks at {cards} in {pile}.": "{player} regarde {cards} dans {pile}."
  "{cards} is shown to {whom}.|{cards} are shown to {whom}.": "On montre {cards} à {whom}."
  "{player} shows {cards}.": "{player} montre {cards}."
  "{player} shows {cards} to {whom}.": "{player} montre {cards} à {whom}."
  "{counter} is now {now}.|{counter} are now {now}.": "{counter} vaut maintenant {now}."
  "{counter} goes up by {by} to {now}.|{counter} go up by {by} to {now}.":
    "{counter} augmente de {by} et passe à {now}."
  "{counter} goes down by {by} to {now}.|{counter} go down by {by} to {now}.":
    "{counter} baisse de {by} et passe à {now}."
  "{pawn} moves to {space}.": "{pawn} va sur {space}."
  "{player} goes back to {space}.": "{player} recule sur {space}."
  "{player} moves to {space}.": "{player} avance sur {space}."
  "The roll is {faces}.": "Le lancer donne {faces}."
  "{player} rolls {faces}.": "{player} obtient {faces}."
  "{player} goes first.": "{player} commence."
  "{player} goes next.": "{player} joue ensuite."
  "{player} will miss a turn.": "{player} devra passer un tour."
  "{player} misses a turn.": "{player} passe son tour."
  "{player} is out.": "{player} quitte la partie."
  "{player} is back in.": "{player} revient en jeu."
  "That cancels {what}.": "Cela annule {what}."
  "That cancels it.": "Cela l’annule."
  "{player} faces {what}.": "{player} fait face à {what}."
  "The rules go wrong at {place}: {message}": "Les règles échouent à {place} : {message}"
  "{players} win.": "{players} gagnent."
  "{player} wins.": "{player} gagne."
  "Nobody wins.": "Personne ne gagne."
  "{card} takes effect.": "{card} prend effet."
  "Play now goes the other way round.": "Le jeu change de sens."
  "Final scores: {scores}.": "Scores finaux : {scores}."
  "{score} for {name}": "{score} pour {name}"
  "{pile} is sorted.|{pile} are sorted.": "On trie {pile}."
  "{pile} is shuffled.|{pile} are shuffled.": "On mélange {pile}."
  "Shuffling {source} refills {target}.": "On mélange {source} pour refaire {target}."
  "{player} chooses in secret.": "{player} choisit en secret."
  "{player} passes.": "{player} passe."
  "{player} chooses “{option}”.": "{player} choisit « {option} »."
  "There is nothing that you can do here.": "Vous ne pouvez rien faire ici."
  "You may react with a card.": "Vous pouvez réagir avec une carte."
  "What will you do?": "Que faites-vous ?"
  "another card": "une autre carte"
  "a player": "un joueur"
  "one": "une option"
  "a number": "un nombre"
  "{thing} to {purpose}": "{thing} pour {purpose}"
  "You may choose {thing}.": "Vous pouvez choisir {thing}."
  "Choose {thing}.": "Choisissez {thing}."
  "Done": "Terminé"
  "Pass": "Passer"
  "React": "Réagir"
  "card {number}": "carte {number}"
  "The table": "La table"
  "out": "hors jeu"
  "your turn": "à vous"
  "their turn": "à son tour"
  "misses a turn": "passe un tour"
  "A face-down card": "Une carte face cachée"
  "Join the board": "Assemblez le plateau"
  "Lay the sheets out in order. Below each tile are its number and its neighbours’ numbers.":
    "Disposez les feuilles dans l’ordre. Sous chaque section figurent son numéro et ceux de ses voisines."
  "Cut round each solid outline, keeping the tabs.": "Découpez chaque contour plein, en gardant les languettes."
  "Glue each tab under the tile that it names, so that the pictures meet.":
    "Collez chaque languette sous la section qu’elle indique, en raccordant les images."
  "Join each row first, and then join the rows.": "Assemblez d’abord chaque rangée, puis les rangées entre elles."
  "Stand up the standees": "Montez les silhouettes"
  "Cut out each strip whole, and fold it at the middle line with the print outside.":
    "Découpez chaque bande d’un seul tenant et pliez-la au milieu, impression à l’extérieur."
  "Fold the two ends outwards, to make the base.": "Repliez les deux bouts vers l’extérieur pour former le socle."
  "Glue the two faces back to back, but not the ends. A coin glued underneath keeps it steady.":
    "Collez les deux faces dos à dos, mais pas les bouts. Une pièce collée dessous la stabilise."
  "Cut out the tokens": "Découpez les jetons"
  "For tokens that are easy to pick up, first glue them to thick card. Cut them away from anything else on their sheet before you do.":
    "Pour des jetons faciles à saisir, collez-les d’abord sur du carton épais. Séparez-les auparavant du reste de leur feuille."
  "Cut round each solid line.": "Découpez le long de chaque trait plein."
  "Fold the two-sided tokens": "Pliez les jetons à deux faces"
  "Cut roughly round each pair of faces, leaving them joined.":
    "Découpez grossièrement chaque paire de faces, sans les séparer."
  "Fold at the dashed line with the print outside, and glue. A scrap of card inside makes it thicker.":
    "Pliez sur le pointillé, impression à l’extérieur, et collez. Une chute de carton à l’intérieur l’épaissit."
  "Trim to the solid line, through both layers.": "Recoupez les deux épaisseurs sur le trait plein."
  "Trim the loose sheets": "Recoupez les feuilles de jeu"
  "Cut the pages of sheets.pdf from mark to mark. Print more whenever you run out.":
    "Coupez les pages de sheets.pdf de repère en repère. Réimprimez-en au besoin."
  "A second side is printed by itself. Glue it to the back of the first.":
    "Le second côté est imprimé à part. Collez-le au dos du premier."
  "Make the boxes, if you like": "Montez les boîtes, si vous voulez"
  "Page {number} of {name} holds only boxes. Leave it out if you don’t want them.":
    "La page {number} de {name} ne contient que des boîtes. Sautez-la si vous n’en voulez pas."
  "Pages {first} to {last} of {name} hold only boxes. Leave them out if you don’t want them.":
    "Les pages {first} à {last} de {name} ne contiennent que des boîtes. Sautez-les si vous n’en voulez pas."
  "Cut the solid outline. Score every dashed line, and fold it with the print outside.":
    "Découpez le contour plein. Marquez chaque pointillé et pliez-le, impression à l’extérieur."
  "Glue the tab inside the far side, to make a tube. At each end, fold in the small flaps and tuck in the lid.":
    "Collez la languette à l’intérieur du côté opposé pour former un tube. À chaque bout, repliez les petits rabats et rentrez le couvercle."
  "What you will have": "Ce que vous obtiendrez"
  "Parts": "Matériel"
  "Card reference": "Liste des cartes"
  "Box {number} of {total}": "Boîte {number} sur {total}"
  "Corrected for one printer": "Corrigé pour une imprimante précise"
  "The cuts are not marked. Use a guillotine or a punch that is set to the size of the parts, since each picture runs a little past its cut.":
    "Les coupes ne sont pas marquées. Utilisez un massicot ou un emporte-pièce réglé à la taille des éléments, car chaque image dépasse un peu de la coupe."
  "Cut with a machine": "Découper à la machine"
  "To get the outlines, run {command} with the same print options.":
    "Pour obtenir les contours, lancez {command} avec les mêmes options d’impression."
  "In the machine’s program, choose {paper} paper and turn on registration marks: **{length} mm** long, **{thickness} mm** thick, and inset by **{inset} mm** on every side.":
    "Dans le logiciel de la machine, choisissez le papier {paper} et activez les repères : **{length} mm** de long, **{thickness} mm** d’épaisseur et à **{inset} mm** de chaque bord."
  "Open the sheet’s SVG or DXF file, and check its size and place against the list of outlines. Cut the red lines, and score any blue ones first.":
    "Ouvrez le fichier SVG ou DXF de la feuille et comparez sa taille et sa position à la liste des contours. Coupez les lignes rouges, après avoir rainé les bleues s’il y en a."
  "Load the sheet with the fronts facing up. Try ordinary paper first.":
    "Chargez la feuille, rectos vers le haut. Essayez d’abord sur du papier ordinaire."
  "In the steps that follow, skip any cutting that the machine has done.":
    "Dans les étapes suivantes, sautez les coupes que la machine a déjà faites."
  "Cut these sheets of {name} by hand: {numbers}.": "Découpez à la main ces feuilles de {name} : {numbers}."
  "Outlines": "Contours"
  "Sheet {numbers}|Sheets {numbers}": "Feuille {numbers}|Feuilles {numbers}"
  "Together they measure {width} × {height} mm, and start {left} mm from the left and {top} mm from the top.":
    "Ensemble, ils mesurent {width} × {height} mm et commencent à {left} mm de la gauche et à {top} mm du haut."
  "A **cutting machine**, with its mat.": "Une **machine de découpe**, avec son tapis."
  "With the fronts facing you, cut along the lines: first across the sheet to make strips, and then across each strip.":
    "Rectos face à vous, coupez le long des lignes : d’abord la feuille en bandes, puis chaque bande."
  "Where there is a gap between neighbours, make two cuts.":
    "Là où un espace sépare deux voisines, faites deux coupes."
