<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Answers</name>
    <message>
        <source>Position %1 of %2.</source>
        <translation>Position %1 sur %2.</translation>
    </message>
    <message>
        <source>The goal is %1</source>
        <translation>Le but&#xa0;: %1</translation>
    </message>
    <message>
        <source>Position %1: right</source>
        <translation>Position %1&#xa0;: réussie</translation>
    </message>
    <message>
        <source>Position %1: missed</source>
        <translation>Position %1&#xa0;: manquée</translation>
    </message>
</context>
<context>
    <name>BlankScreen</name>
    <message>
        <source>Show the lesson again</source>
        <translation>Réafficher la leçon</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Rod %1</source>
        <translation>Tige %1</translation>
    </message>
</context>
<context>
    <name>BoardPicture</name>
    <message>
        <source>%1, at %2</source>
        <translation>%1, en %2</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>CallTree</name>
    <message>
        <source>Call tree</source>
        <translation>Arbre des appels</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) folded away above it</source>
        <translation>
            <numerusform>%n appel replié au-dessus</numerusform>
            <numerusform>%n appels repliés au-dessus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>CodeEditor</name>
    <message>
        <source>Python program</source>
        <translation>Programme Python</translation>
    </message>
    <message>
        <source>Line %1 is current. Escape leaves the editor.</source>
        <translation>La ligne %1 est en cours. Échap quitte l’éditeur.</translation>
    </message>
    <message>
        <source>Escape leaves the editor.</source>
        <translation>Échap quitte l’éditeur.</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langage</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>Code du programme</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Current line</source>
        <translation>Ligne en cours</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>Rules, panels and keys</source>
        <translation>Règles, panneaux et touches</translation>
    </message>
    <message>
        <source>Open the menus</source>
        <translation>Ouvrir les menus</translation>
    </message>
    <message>
        <source>Copy the puzzle</source>
        <translation>Copier le casse-tête</translation>
    </message>
    <message>
        <source>Copied the puzzle: %1</source>
        <translation>Casse-tête copié&#xa0;: %1</translation>
    </message>
    <message>
        <source>Paste a puzzle or move list</source>
        <translation>Coller un casse-tête ou une liste de coups</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the view</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Projeter</translation>
    </message>
    <message>
        <source>Full screen, with large type</source>
        <translation>Plein écran, en gros caractères</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Agrandir le texte</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Réduire le texte</translation>
    </message>
    <message>
        <source>Text size in Present</source>
        <translation>Taille du texte projeté</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Animations réduites</translation>
    </message>
    <message>
        <source>Stop or put back</source>
        <translation>Arrêter ou reposer</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Masquer l’écran</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>Your game is as you left it.</source>
        <translation>Votre partie est là où vous l’avez laissée.</translation>
    </message>
    <message>
        <source>After move %1: %2</source>
        <translation>Après le coup %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Drag the top disk to another rod.</source>
        <translation>Faites glisser le disque du haut sur une autre tige.</translation>
    </message>
    <message>
        <source>The whole tower has to end up on C.</source>
        <translation>Toute la tour doit arriver sur C.</translation>
    </message>
    <message>
        <source>Holding disk %1.</source>
        <translation>Vous tenez le disque %1.</translation>
    </message>
    <message>
        <source>Now put it on another rod.</source>
        <translation>Posez-le maintenant sur une autre tige.</translation>
    </message>
    <message>
        <source>Choose the rod to put it on.</source>
        <translation>Choisissez la tige où le poser.</translation>
    </message>
    <message>
        <source>Good. A big disk never goes on a smaller one.</source>
        <translation>Bien. Un grand disque ne va jamais sur un plus petit.</translation>
    </message>
    <message>
        <source>Now free the biggest disk.</source>
        <translation>Libérez maintenant le plus grand disque.</translation>
    </message>
    <message>
        <source>If you get stuck, press Nudge.</source>
        <translation>Si vous bloquez, appuyez sur «&#xa0;Piste&#xa0;».</translation>
    </message>
    <message>
        <source>Skipping ahead.</source>
        <translation>Avance rapide.</translation>
    </message>
    <message>
        <source>The smallest disks travel as one.</source>
        <translation>Les plus petits disques se déplacent d’un bloc.</translation>
    </message>
    <message>
        <source>Pick up a disk to take over.</source>
        <translation>Prenez un disque pour reprendre la main.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>Right method, but the tower belongs on %1.</source>
        <translation>Bonne méthode, mais la tour doit aller sur %1.</translation>
    </message>
    <message>
        <source>Next time, start with disk %1 to %2.</source>
        <translation>La prochaine fois, commencez par le disque %1 vers %2.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>ContinueCard</name>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>%1, solved</source>
        <translation>%1&#xa0;: réussi</translation>
    </message>
    <message>
        <source>%1, at move %2</source>
        <translation>%1, au coup %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
</context>
<context>
    <name>Counting</name>
    <message>
        <source>T(n) = 2·T(n − 1) + 1 moves, and T(%1) = %1</source>
        <translation>T(n) = 2·T(n − 1) + 1 coups, et T(%1) = %1</translation>
    </message>
    <message>
        <source>No solution is shorter: the largest disk can&apos;t move until all the others are on the third rod, and then they all have to come back on top of it.</source>
        <translation>Aucune solution n’est plus courte&#xa0;: le plus grand disque ne peut bouger que si tous les autres sont sur la troisième tige, et il faut ensuite tous les ramener sur lui.</translation>
    </message>
    <message>
        <source>Disk %1 stays on %2: %3</source>
        <translation>Le disque %1 reste sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Disk %1, %2 to %3: %4</source>
        <translation>Disque %1, de %2 à %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>En tout&#xa0;: %1</translation>
    </message>
    <message>
        <source>Each disk that has to move costs one move and one tower</source>
        <translation>Chaque disque à déplacer coûte un coup et une tour</translation>
    </message>
    <message>
        <source>When disk n moves, the smaller ones stand as a tower, and bringing them on top takes T(n − 1) = 2ⁿ⁻¹ − 1 moves. No way to gather this position is shorter.</source>
        <translation>Quand le disque n bouge, les plus petits forment une tour, et les ramener dessus demande T(n − 1) = 2ⁿ⁻¹ − 1 coups. Il n’y a pas plus court pour rassembler ces disques.</translation>
    </message>
    <message>
        <source>T(n) = 3·T(n − 1) + 2 moves, and T(0) = 0</source>
        <translation>T(n) = 3·T(n − 1) + 2 coups, et T(0) = 0</translation>
    </message>
    <message>
        <source>No solution is shorter: the largest disk needs two moves, and the others have to cross from end to end before, between and after them.</source>
        <translation>Aucune solution n’est plus courte&#xa0;: il faut deux coups au plus grand disque, et les autres doivent traverser d’un bout à l’autre avant, entre et après ces deux coups.</translation>
    </message>
    <message>
        <source>step takes S(n) moves, and jump takes J(n)</source>
        <translation>step demande S(n) coups, et jump J(n)</translation>
    </message>
    <message>
        <source>This lesson takes %1, and no solution is shorter. Each further disk multiplies that by about 1 + √3, or 2.73.</source>
        <translation>Cette leçon demande %1, et aucune solution n’est plus courte. Chaque disque de plus multiplie ce nombre par environ 1 + √3, soit 2,73.</translation>
    </message>
    <message>
        <source>F(n) = 2·F(k) + T(n − k) moves, with the best k</source>
        <translation>F(n) = 2·F(k) + T(n − k) coups, avec le meilleur k</translation>
    </message>
    <message>
        <source>The k parked disks travel twice with four rods. The others travel once with three, which takes T(m) = 2ᵐ − 1 moves for m disks. Frame and Stewart gave this plan in 1941, and Bousch proved in 2014 that no solution is shorter.</source>
        <translation>Les k disques garés voyagent deux fois avec quatre tiges. Les autres voyagent une fois avec trois, ce qui demande T(m) = 2ᵐ − 1 coups pour m disques. Frame et Stewart ont proposé ce plan en 1941, et Bousch a démontré en 2014 qu’aucune solution n’est plus courte.</translation>
    </message>
    <message>
        <source>Time at one move a second</source>
        <translation>Durée à un coup par seconde</translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s): %1</source>
        <translation>
            <numerusform>%n disque&#xa0;: %1</numerusform>
            <numerusform>%n disques&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The legend&apos;s 64 disks: %1</source>
        <translation>Les 64 disques de la légende&#xa0;: %1</translation>
    </message>
    <message>
        <source>Disk %1: %2</source>
        <translation>Disque %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>How often each disk moves</source>
        <translation>Nombre de coups par disque</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positions</translation>
    </message>
    <message>
        <source>Legal, with any disk on any rod: %1 = %2</source>
        <translation>Permises, chaque disque sur une tige au choix&#xa0;: %1 = %2</translation>
    </message>
    <message>
        <source>Visited by the classic solution: %1 = %2</source>
        <translation>Visitées par la solution classique&#xa0;: %1 = %2</translation>
    </message>
    <message>
        <source>Never reached: %1 − %2 = %3</source>
        <translation>Jamais atteintes&#xa0;: %1 − %2 = %3</translation>
    </message>
    <message>
        <source>Visited by this solution: %1</source>
        <translation>Visitées par cette solution&#xa0;: %1</translation>
    </message>
    <message>
        <source>Never reached: %1</source>
        <translation>Jamais atteintes&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 year(s)</source>
        <translation>
            <numerusform>%1 an</numerusform>
            <numerusform>%1 ans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 day(s)</source>
        <translation>
            <numerusform>%1 jour</numerusform>
            <numerusform>%1 jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hour(s)</source>
        <translation>
            <numerusform>%1 heure</numerusform>
            <numerusform>%1 heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 minute(s)</source>
        <translation>
            <numerusform>%1 minute</numerusform>
            <numerusform>%1 minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 second(s)</source>
        <translation>
            <numerusform>%1 seconde</numerusform>
            <numerusform>%1 secondes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CountingPanel</name>
    <message>
        <source>Counting</source>
        <translation>Dénombrement</translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s)</source>
        <translation>
            <numerusform>%n disque</numerusform>
            <numerusform>%n disques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Legal and visited positions, from 0 to %n disk(s)</source>
        <translation>
            <numerusform>Positions permises et visitées, de 0 à %n disque</numerusform>
            <numerusform>Positions permises et visitées, de 0 à %n disques</numerusform>
        </translation>
    </message>
    <message>
        <source>legal</source>
        <translation>permises</translation>
    </message>
    <message>
        <source>visited</source>
        <translation>visitées</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>DiskStepper</name>
    <message>
        <source>Fewer disks</source>
        <translation>Moins de disques</translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s)</source>
        <translation>
            <numerusform>%n disque</numerusform>
            <numerusform>%n disques</numerusform>
        </translation>
    </message>
    <message>
        <source>Number of disks</source>
        <translation>Nombre de disques</translation>
    </message>
    <message>
        <source>More disks</source>
        <translation>Plus de disques</translation>
    </message>
    <message>
        <source>Choose 1 to 64 disks</source>
        <translation>Choisissez de 1 à 64 disques</translation>
    </message>
</context>
<context>
    <name>DistancePlot</name>
    <message>
        <source>Distance from the goal, between %1 and %2</source>
        <translation>Distance au but, entre %1 et %2</translation>
    </message>
    <message>
        <source>%1 fewer</source>
        <translation>%1 de moins</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>coups</translation>
    </message>
</context>
<context>
    <name>DocumentFormat</name>
    <message>
        <source>It is larger than %1.</source>
        <translation>Le fichier dépasse %1.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Le fichier a trop de niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>It is cut short or damaged.</source>
        <translation>Le fichier est tronqué ou endommagé.</translation>
    </message>
    <message>
        <source>It is another kind of file, or it is damaged.</source>
        <translation>Le fichier est d’un autre type, ou il est endommagé.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of Hanoi.</source>
        <translation>Le fichier a été enregistré par une version plus récente de Hanoi.</translation>
    </message>
    <message>
        <source>Its field &quot;%1&quot; is missing or wrong.</source>
        <translation>Son champ «&#xa0;%1&#xa0;» est absent ou incorrect.</translation>
    </message>
    <message>
        <source>It lacks a valid puzzle, such as &quot;ACC to CAA&quot;.</source>
        <translation>Il y manque un casse-tête valide, comme «&#xa0;ACC to CAA&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Drafts</name>
    <message>
        <source>It is damaged, or from a newer version of Hanoi.</source>
        <translation>Le fichier est endommagé, ou vient d’une version plus récente de Hanoi.</translation>
    </message>
</context>
<context>
    <name>DrillCommands</name>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>See how to find the best move; it counts as a miss</source>
        <translation>Voir comment trouver le meilleur coup&#xa0;; cela compte comme une erreur</translation>
    </message>
    <message>
        <source>Move by keyboard</source>
        <translation>Jouer au clavier</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>&amp;Coups</translation>
    </message>
</context>
<context>
    <name>DrillView</name>
    <message>
        <source>Best move</source>
        <translation>Meilleur coup</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>But</translation>
    </message>
</context>
<context>
    <name>EnlargeMap</name>
    <message>
        <source>Enlarge the map</source>
        <translation>Agrandir la carte</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>And then?</source>
        <translation>Et ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>&quot;%1&quot; already exists. Replace it?</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Remplacer le fichier&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>Can&apos;t open &quot;%1&quot;. %2</source>
        <extracomment>%2 is a sentence that gives the cause.</extracomment>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>Can&apos;t save &quot;%1&quot;. %2</source>
        <extracomment>%2 is a sentence that gives the cause.</extracomment>
        <translation>Impossible d’enregistrer «&#xa0;%1&#xa0;». %2</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The system says: %1.</source>
        <extracomment>%1 is the system&apos;s own message, such as &quot;Permission denied&quot;.</extracomment>
        <translation>Le système indique&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>It is larger than %1.</source>
        <translation>Le fichier dépasse %1.</translation>
    </message>
    <message>
        <source>Its folder can&apos;t be made.</source>
        <translation>Son dossier ne peut pas être créé.</translation>
    </message>
    <message>
        <source>%1 It was set aside as &quot;%2&quot;.</source>
        <extracomment>%1 is a sentence that says what is wrong with a file.</extracomment>
        <translation>%1 Le fichier a été mis de côté sous le nom «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The folder has no file of its own.</source>
        <translation>Le dossier ne contient aucun fichier.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Move list</source>
        <translation>Liste de coups</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
</context>
<context>
    <name>GameCommands</name>
    <message>
        <source>Scramble</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Start from a random position</source>
        <translation>Partir d’une position au hasard</translation>
    </message>
    <message>
        <source>Scramble options</source>
        <translation>Options du mélange</translation>
    </message>
    <message>
        <source>Near the goal</source>
        <translation>Près du but</translation>
    </message>
    <message>
        <source>Halfway out</source>
        <translation>À mi-chemin</translation>
    </message>
    <message>
        <source>Far from the goal</source>
        <translation>Loin du but</translation>
    </message>
    <message>
        <source>A random position as the goal</source>
        <translation>Une position au hasard comme but</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Disks</source>
        <translation>Disques</translation>
    </message>
    <message>
        <source>More disks</source>
        <translation>Plus de disques</translation>
    </message>
    <message>
        <source>Fewer disks</source>
        <translation>Moins de disques</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translation>Parties précédentes</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>New puzzle…</source>
        <translation>Nouveau casse-tête…</translation>
    </message>
    <message>
        <source>Choose the rods, the rules, and any start and goal</source>
        <translation>Choisir les tiges, les règles, le départ et le but</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to move</source>
        <translation>Aller au coup</translation>
    </message>
    <message>
        <source>Move number</source>
        <translation>Numéro du coup</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Aller</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Actuellement&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>GoalPicture</name>
    <message>
        <source>Goal</source>
        <translation>But</translation>
    </message>
</context>
<context>
    <name>GoalTags</name>
    <message>
        <source>Goal</source>
        <translation>But</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>But&#xa0;: %1</translation>
    </message>
    <message>
        <source>Goal: empty</source>
        <translation>But&#xa0;: vide</translation>
    </message>
</context>
<context>
    <name>GuidePages</name>
    <message>
        <source>One disk</source>
        <translation>Un disque</translation>
    </message>
    <message>
        <source>Take the tower from A to C.</source>
        <translation>Amenez la tour de A à C.</translation>
    </message>
    <message>
        <source>Move one disk at a time, and never put a larger disk on a smaller one.</source>
        <translation>Déplacez un seul disque à la fois, sans jamais le poser sur un plus petit.</translation>
    </message>
    <message>
        <source>One disk: just move it.</source>
        <translation>Un disque&#xa0;: il suffit de le déplacer.</translation>
    </message>
    <message>
        <source>Nothing is in its way. That is 1 move.</source>
        <translation>Rien ne le gêne. Cela fait 1 coup.</translation>
    </message>
    <message>
        <source>Two disks</source>
        <translation>Deux disques</translation>
    </message>
    <message>
        <source>Two disks: now disk 1 is in the way.</source>
        <translation>Deux disques&#xa0;: cette fois, le disque 1 gêne.</translation>
    </message>
    <message>
        <source>Where must it wait, so that disk 2 can reach C?</source>
        <translation>Où doit-il attendre pour que le disque 2 puisse aller sur C&#xa0;?</translation>
    </message>
    <message>
        <source>Disk 1 waits on the spare rod.</source>
        <translation>Le disque 1 attend sur la tige auxiliaire.</translation>
    </message>
    <message>
        <source>On C it would block disk 2.</source>
        <translation>Sur C, il bloquerait le disque 2.</translation>
    </message>
    <message>
        <source>Disk 2 goes to the target.</source>
        <translation>Le disque 2 va sur la tige d’arrivée.</translation>
    </message>
    <message>
        <source>It will never have to move again.</source>
        <translation>Il n’aura plus jamais à bouger.</translation>
    </message>
    <message>
        <source>Disk 1 goes on top. That is 3 moves.</source>
        <translation>Le disque 1 va dessus. Cela fait 3 coups.</translation>
    </message>
    <message>
        <source>The rods&apos; names played no part, so we can now move two disks from any rod to any other.</source>
        <translation>Le nom des tiges n’a joué aucun rôle&#xa0;: on sait donc déplacer deux disques de n’importe quelle tige à n’importe quelle autre.</translation>
    </message>
    <message>
        <source>one piece</source>
        <translation>un seul bloc</translation>
    </message>
    <message>
        <source>Three, by trusting two</source>
        <translation>Trois, grâce à deux</translation>
    </message>
    <message>
        <source>Three disks: disks 1 and 2 are in the way.</source>
        <translation>Trois disques&#xa0;: les disques 1 et 2 gênent.</translation>
    </message>
    <message>
        <source>They must both wait on the spare rod. But we already know how to move two disks.</source>
        <translation>Tous deux doivent attendre sur la tige auxiliaire. Mais on sait déjà déplacer deux disques.</translation>
    </message>
    <message>
        <source>Trust that, and move the two as one piece.</source>
        <translation>On s’y fie, et on déplace les deux d’un bloc.</translation>
    </message>
    <message>
        <source>It takes 3 moves, and we need not think about them again.</source>
        <translation>Il faut 3 coups, et on n’a plus à y penser.</translation>
    </message>
    <message>
        <source>Disk 3 goes to the target.</source>
        <translation>Le disque 3 va sur la tige d’arrivée.</translation>
    </message>
    <message>
        <source>Now the same piece has to come on top of it.</source>
        <translation>Le même bloc doit maintenant venir dessus.</translation>
    </message>
    <message>
        <source>Trust it once more: 3 + 1 + 3 = 7 moves.</source>
        <translation>On s’y fie encore&#xa0;: 3 + 1 + 3 = 7 coups.</translation>
    </message>
    <message>
        <source>Four disks can trust three in the same way. That is recursion.</source>
        <translation>De même, pour quatre disques, on se fie à trois. C’est la récursivité.</translation>
    </message>
    <message>
        <source>n − 1 disks</source>
        <translation>n − 1 disques</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Le code</translation>
    </message>
    <message>
        <source>The same plan, for n disks.</source>
        <translation>Le même plan, pour n disques.</translation>
    </message>
    <message>
        <source>The function is told how many disks to move, from where, to where, and which rod is spare.</source>
        <translation>On indique à la fonction combien de disques déplacer, d’où, vers où, et quelle est la tige auxiliaire.</translation>
    </message>
    <message>
        <source>It calls itself to put n − 1 disks on the spare.</source>
        <translation>Elle s’appelle pour mettre n − 1 disques sur l’auxiliaire.</translation>
    </message>
    <message>
        <source>See the order of the arguments: our spare is the smaller call&apos;s target.</source>
        <translation>Notez l’ordre des arguments&#xa0;: notre tige auxiliaire (spare) est l’arrivée (target) de l’appel plus petit.</translation>
    </message>
    <message>
        <source>It moves disk n.</source>
        <translation>Elle déplace le disque n.</translation>
    </message>
    <message>
        <source>This is the only move that a call makes itself.</source>
        <translation>C’est le seul coup qu’un appel joue lui-même.</translation>
    </message>
    <message>
        <source>It calls itself to bring the n − 1 disks on top.</source>
        <translation>Elle s’appelle pour ramener les n − 1 disques dessus.</translation>
    </message>
    <message>
        <source>This time our spare is the smaller call&apos;s source.</source>
        <translation>Cette fois, notre tige auxiliaire (spare) est le départ (source) de l’appel plus petit.</translation>
    </message>
    <message>
        <source>The base case ends the calls.</source>
        <translation>Le cas de base met fin aux appels.</translation>
    </message>
    <message>
        <source>Each call has one disk fewer than its caller. With none left there is nothing to do.</source>
        <translation>Chaque appel a un disque de moins que son appelant. Quand il n’en reste aucun, il n’y a rien à faire.</translation>
    </message>
    <message>
        <source>Proof that it always works</source>
        <translation>Preuve que cela marche toujours</translation>
    </message>
    <message>
        <source>It works for 1 disk.</source>
        <translation>Cela marche pour 1 disque.</translation>
    </message>
    <message>
        <source>It works for n − 1 disks, between any two rods.</source>
        <translation>Cela marche pour n − 1 disques, entre deux tiges quelconques.</translation>
    </message>
    <message>
        <source>Then it works for n disks too.</source>
        <translation>Alors cela marche aussi pour n disques.</translation>
    </message>
    <message>
        <source>Why it always works</source>
        <translation>Pourquoi cela marche</translation>
    </message>
    <message>
        <source>Does it work for every n?</source>
        <translation>Cela marche-t-il pour tout n&#xa0;?</translation>
    </message>
    <message>
        <source>We can&apos;t try them all, so we prove it by induction.</source>
        <translation>On ne peut pas tous les essayer&#xa0;: on le démontre donc par récurrence.</translation>
    </message>
    <message>
        <source>Base: it works for 1 disk.</source>
        <translation>Initialisation&#xa0;: cela marche pour 1 disque.</translation>
    </message>
    <message>
        <source>Both smaller calls have no disks. The one move is legal, and reaches the target.</source>
        <translation>Les deux appels plus petits n’ont aucun disque. L’unique coup est permis, et mène à la tige d’arrivée.</translation>
    </message>
    <message>
        <source>Hypothesis: it works for n − 1 disks.</source>
        <translation>Hypothèse&#xa0;: cela marche pour n − 1 disques.</translation>
    </message>
    <message>
        <source>Suppose so. Larger disks under them are never in their way. Here n is 5, but any n would do.</source>
        <translation>Supposons-le. Les disques plus grands, en dessous, ne les gênent jamais. Ici n vaut 5, mais tout n conviendrait.</translation>
    </message>
    <message>
        <source>Step: n − 1 disks reach the spare.</source>
        <translation>Hérédité&#xa0;: n − 1 disques vont sur l’auxiliaire.</translation>
    </message>
    <message>
        <source>That is the hypothesis. Disk n is now free, and the target is empty.</source>
        <translation>C’est l’hypothèse. Le disque n est maintenant libre, et la tige d’arrivée est vide.</translation>
    </message>
    <message>
        <source>So the move of disk n is legal.</source>
        <translation>Le coup du disque n est donc permis.</translation>
    </message>
    <message>
        <source>It is the largest, so any other disk may go on top of it.</source>
        <translation>C’est le plus grand, donc tout autre disque peut aller dessus.</translation>
    </message>
    <message>
        <source>The n − 1 disks reach the target.</source>
        <translation>Les n − 1 disques vont sur la tige d’arrivée.</translation>
    </message>
    <message>
        <source>That is the hypothesis again, with other rods.</source>
        <translation>C’est encore l’hypothèse, avec d’autres tiges.</translation>
    </message>
    <message>
        <source>So it works for every n.</source>
        <translation>Cela marche donc pour tout n.</translation>
    </message>
    <message>
        <source>One disk gives two, two give three, and so on for ever.</source>
        <translation>D’un disque on passe à deux, de deux à trois, et ainsi de suite, sans fin.</translation>
    </message>
    <message>
        <source>The stack</source>
        <translation>La pile</translation>
    </message>
    <message>
        <source>Who really moves the piece?</source>
        <translation>Qui déplace vraiment le bloc&#xa0;?</translation>
    </message>
    <message>
        <source>Each call gets a frame on the stack, with its own n, source, target and spare.</source>
        <translation>Chaque appel reçoit un cadre sur la pile, avec ses propres n, source, target et spare.</translation>
    </message>
    <message>
        <source>A second call begins, and the first one waits.</source>
        <translation>Un deuxième appel commence, et le premier attend.</translation>
    </message>
    <message>
        <source>The new frame has two disks, and gives the rods other roles.</source>
        <translation>Le nouveau cadre a deux disques, et donne d’autres rôles aux tiges.</translation>
    </message>
    <message>
        <source>A third call begins.</source>
        <translation>Un troisième appel commence.</translation>
    </message>
    <message>
        <source>Each waiting frame remembers the line at which it will go on.</source>
        <translation>Chaque cadre en attente retient la ligne où il reprendra.</translation>
    </message>
    <message>
        <source>Only the top frame runs.</source>
        <translation>Seul le cadre du haut s’exécute.</translation>
    </message>
    <message>
        <source>It moves its disk from its own source to its own target.</source>
        <translation>Il déplace son disque de sa propre tige de départ à sa propre tige d’arrivée.</translation>
    </message>
    <message>
        <source>It has returned, and its caller goes on.</source>
        <translation>Il est terminé, et son appelant reprend.</translation>
    </message>
    <message>
        <source>That frame still has its own values, so it knows where disk 2 must go.</source>
        <translation>Ce cadre a gardé ses propres valeurs&#xa0;: il sait donc où doit aller le disque 2.</translation>
    </message>
    <message>
        <source>The tree</source>
        <translation>L’arbre</translation>
    </message>
    <message>
        <source>The tree shows every call at once.</source>
        <translation>L’arbre montre tous les appels à la fois.</translation>
    </message>
    <message>
        <source>Under each call hang the two that it makes. Time runs from left to right.</source>
        <translation>Sous chaque appel figurent les deux qu’il lance. Le temps s’écoule de gauche à droite.</translation>
    </message>
    <message>
        <source>The stack is one path down the tree.</source>
        <translation>La pile est un chemin qui descend dans l’arbre.</translation>
    </message>
    <message>
        <source>Calls to its left have finished, and those to its right have not begun.</source>
        <translation>À sa gauche, les appels sont terminés&#xa0;; à sa droite, ils n’ont pas commencé.</translation>
    </message>
    <message>
        <source>Each call stands right above its own move.</source>
        <translation>Chaque appel est juste au-dessus de son coup.</translation>
    </message>
    <message>
        <source>The first call makes the middle move, after all of its left half.</source>
        <translation>Le premier appel joue le coup du milieu, après toute sa moitié gauche.</translation>
    </message>
    <message>
        <source>15 calls with disks, and 15 moves.</source>
        <translation>15 appels avec des disques, et 15 coups.</translation>
    </message>
    <message>
        <source>Yet no more than 4 of them were ever on the stack together.</source>
        <translation>Pourtant, il n’y en a jamais eu plus de 4 à la fois sur la pile.</translation>
    </message>
    <message>
        <source>Proof that T(n) = 2ⁿ − 1</source>
        <translation>Preuve que T(n) = 2ⁿ − 1</translation>
    </message>
    <message>
        <source>2ⁿ⁻¹ − 1 moves</source>
        <translation>2ⁿ⁻¹ − 1 coups</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>Le décompte</translation>
    </message>
    <message>
        <source>Let T(n) be the moves for n disks.</source>
        <translation>Soit T(n) le nombre de coups pour n disques.</translation>
    </message>
    <message>
        <source>Read the tree upwards: 1, 3, 7, 15. Each is one less than a power of two. Is that always so?</source>
        <translation>Lisez l’arbre de bas en haut&#xa0;: 1, 3, 7, 15. Chaque nombre est une puissance de deux moins un. Est-ce toujours vrai&#xa0;?</translation>
    </message>
    <message>
        <source>Base: one disk takes 1 move.</source>
        <translation>Initialisation&#xa0;: un disque demande 1 coup.</translation>
    </message>
    <message>
        <source>That is 2¹ − 1.</source>
        <translation>C’est bien 2¹ − 1.</translation>
    </message>
    <message>
        <source>Hypothesis: n − 1 disks take 2ⁿ⁻¹ − 1 moves.</source>
        <translation>Hypothèse&#xa0;: n − 1 disques demandent 2ⁿ⁻¹ − 1 coups.</translation>
    </message>
    <message>
        <source>Suppose so. Here n is 4, so that is 7.</source>
        <translation>Supposons-le. Ici n vaut 4, ce qui fait 7.</translation>
    </message>
    <message>
        <source>Step: clearing the way takes 2ⁿ⁻¹ − 1.</source>
        <translation>Hérédité&#xa0;: dégager la voie en demande 2ⁿ⁻¹ − 1.</translation>
    </message>
    <message>
        <source>That is the hypothesis.</source>
        <translation>C’est l’hypothèse.</translation>
    </message>
    <message>
        <source>Disk n takes 1 more.</source>
        <translation>Le disque n en demande 1 de plus.</translation>
    </message>
    <message>
        <source>That makes 2ⁿ⁻¹ so far.</source>
        <translation>Cela fait 2ⁿ⁻¹ jusqu’ici.</translation>
    </message>
    <message>
        <source>Bringing the rest on top takes 2ⁿ⁻¹ − 1 again.</source>
        <translation>Ramener les autres dessus en demande encore 2ⁿ⁻¹ − 1.</translation>
    </message>
    <message>
        <source>In all that is 2·2ⁿ⁻¹ − 1, so T(n) = 2ⁿ − 1 for every n.</source>
        <translation>En tout, cela fait 2·2ⁿ⁻¹ − 1, donc T(n) = 2ⁿ − 1 pour tout n.</translation>
    </message>
    <message>
        <source>The legend has 64 disks.</source>
        <translation>La légende parle de 64 disques.</translation>
    </message>
    <message>
        <source>At one move a second, 2⁶⁴ − 1 moves take about 585 billion years.</source>
        <translation>À un coup par seconde, 2⁶⁴ − 1 coups prennent environ 585 milliards d’années.</translation>
    </message>
    <message>
        <source>Proof that no plan is shorter</source>
        <translation>Preuve qu’aucun plan n’est plus court</translation>
    </message>
    <message>
        <source>1 disk needs at least 1 move.</source>
        <translation>Pour 1 disque, il faut au moins 1 coup.</translation>
    </message>
    <message>
        <source>n − 1 disks need at least 2ⁿ⁻¹ − 1.</source>
        <translation>Pour n − 1 disques, il en faut au moins 2ⁿ⁻¹ − 1.</translation>
    </message>
    <message>
        <source>Then n disks need that twice and 1 more: at least 2ⁿ − 1.</source>
        <translation>Pour n disques, il en faut alors le double plus 1&#xa0;: au moins 2ⁿ − 1.</translation>
    </message>
    <message>
        <source>at least 2ⁿ⁻¹ − 1 moves</source>
        <translation>au moins 2ⁿ⁻¹ − 1 coups</translation>
    </message>
    <message>
        <source>Why no solution is shorter</source>
        <translation>Pourquoi rien n’est plus court</translation>
    </message>
    <message>
        <source>Could a cleverer plan take fewer moves?</source>
        <translation>Un plan plus malin ferait-il moins de coups&#xa0;?</translation>
    </message>
    <message>
        <source>Not for one disk. Suppose that it can&apos;t for n − 1 disks either.</source>
        <translation>Pas pour un disque. Supposons que ce soit impossible aussi pour n − 1 disques.</translation>
    </message>
    <message>
        <source>Whatever the plan, disk n has to move.</source>
        <translation>Quel que soit le plan, le disque n doit bouger.</translation>
    </message>
    <message>
        <source>What must the board look like at that moment?</source>
        <translation>À quoi le plateau doit-il ressembler à ce moment-là&#xa0;?</translation>
    </message>
    <message>
        <source>All the others must be on one other rod.</source>
        <translation>Tous les autres doivent être sur une même autre tige.</translation>
    </message>
    <message>
        <source>None can lie on disk n, or where it lands. So a whole tower of n − 1 disks has been moved.</source>
        <translation>Aucun ne peut être sur le disque n, ni là où il arrive. Toute une tour de n − 1 disques a donc été déplacée.</translation>
    </message>
    <message>
        <source>Disk n moves at least once.</source>
        <translation>Le disque n bouge au moins une fois.</translation>
    </message>
    <message>
        <source>After its last move the others are again on one rod, and must all come on top of it.</source>
        <translation>Après son dernier coup, les autres sont de nouveau sur une seule tige, et doivent tous venir dessus.</translation>
    </message>
    <message>
        <source>So no plan beats 2ⁿ − 1 moves.</source>
        <translation>Aucun plan ne fait donc moins de 2ⁿ − 1 coups.</translation>
    </message>
    <message>
        <source>Any plan moves n − 1 disks twice, and disk n once. Ours does nothing more.</source>
        <translation>Tout plan déplace deux fois n − 1 disques, et une fois le disque n. Le nôtre ne fait rien de plus.</translation>
    </message>
    <message>
        <source>Any position</source>
        <translation>Toute position</translation>
    </message>
    <message>
        <source>The same idea tidies any mess.</source>
        <translation>La même idée range n’importe quel désordre.</translation>
    </message>
    <message>
        <source>To gather the disks on C, begin with the largest and work down.</source>
        <translation>Pour rassembler les disques sur C, on va du plus grand au plus petit.</translation>
    </message>
    <message>
        <source>Disk 4 is on C already, so skip it.</source>
        <translation>Le disque 4 est déjà sur C&#xa0;: on le passe.</translation>
    </message>
    <message>
        <source>It is in no other disk&apos;s way.</source>
        <translation>Il ne gêne aucun autre disque.</translation>
    </message>
    <message>
        <source>Disk 3 has to go from A to C.</source>
        <translation>Le disque 3 doit aller de A à C.</translation>
    </message>
    <message>
        <source>So first gather the smaller disks on the third rod: the same task, with fewer disks.</source>
        <translation>On rassemble donc d’abord les plus petits sur la troisième tige&#xa0;: la même tâche, avec moins de disques.</translation>
    </message>
    <message>
        <source>What is left is a tower, and we know how to move those.</source>
        <translation>Il reste une tour, et les tours, on sait les déplacer.</translation>
    </message>
    <message>
        <source>Done in 5 moves, and no way is shorter.</source>
        <translation>Terminé en 5 coups, et il n’y a pas plus court.</translation>
    </message>
    <message>
        <source>This is how the game finds its hints. That ends the guided lesson.</source>
        <translation>C’est ainsi que le jeu trouve ses indices. La leçon guidée est terminée.</translation>
    </message>
    <message>
        <source>With the way clear, disk 3 goes to C.</source>
        <translation>La voie étant libre, le disque 3 va sur C.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>The goal</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>Move all the disks to the rod marked Goal, or into the position in the goal picture.</source>
        <translation>Amenez tous les disques sur la tige marquée But, ou dans la position que montre l’image du but.</translation>
    </message>
    <message>
        <source>Two rules</source>
        <translation>Deux règles</translation>
    </message>
    <message>
        <source>Move one disk at a time, from the top of a rod. Never put a larger disk on a smaller one.</source>
        <translation>Déplacez un seul disque à la fois, pris en haut d’une tige. Ne posez jamais un disque sur un plus petit.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Jouer un coup</translation>
    </message>
    <message>
        <source>Lost?</source>
        <translation>Perdu&#xa0;?</translation>
    </message>
    <message>
        <source>No regrets</source>
        <translation>Sans regret</translation>
    </message>
    <message>
        <source>Move lists</source>
        <translation>Listes de coups</translation>
    </message>
    <message>
        <source>Paste or open what a program printed. It plays on the board, and stops at the first illegal move.</source>
        <translation>Collez ou ouvrez ce qu’un programme a affiché. La liste se joue sur le plateau et s’arrête au premier coup interdit.</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Compteurs</translation>
    </message>
    <message>
        <source>To go is the fewest moves from here, and Best possible the fewest from the start.</source>
        <translation>«&#xa0;Reste&#xa0;» est le plus petit nombre de coups pour finir à partir d’ici, et «&#xa0;Minimum&#xa0;» à partir du départ.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Every legal position is a point, and every legal move a line. Point at one to see it, click to start from it, and turn the wheel to zoom.</source>
        <translation>Chaque position permise est un point, et chaque coup permis un trait. Survolez un point pour voir sa position, cliquez pour en partir, et tournez la molette pour zoomer.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>The algorithm, with the line that runs. Copy gives a whole program.</source>
        <translation>L’algorithme, avec la ligne qui s’exécute. «&#xa0;Copier&#xa0;» donne un programme complet.</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Pile d’appels</translation>
    </message>
    <message>
        <source>The calls under way, innermost first. Choose one to see its disks and the roles of its rods.</source>
        <translation>Les appels en cours, le plus récent en premier. Choisissez-en un pour voir ses disques et le rôle de ses tiges.</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>Arbre des appels</translation>
    </message>
    <message>
        <source>Each call, above the move that it makes. Finished calls are filled and future ones hollow. Click one to go there.</source>
        <translation>Chaque appel, au-dessus du coup qu’il joue. Les appels terminés sont pleins, ceux à venir sont creux. Cliquez sur un appel pour y aller.</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Dénombrement</translation>
    </message>
    <message>
        <source>How many moves and positions there are, and why.</source>
        <translation>Combien il y a de coups et de positions, et pourquoi.</translation>
    </message>
    <message>
        <source>How to play and teach</source>
        <translation>Comment jouer et enseigner</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
    <message>
        <source>Hanoi %1. Free software under the MIT licence.</source>
        <translation>Hanoi %1. Logiciel libre sous licence MIT.</translation>
    </message>
    <message>
        <source>In Play everything can be undone, even Restart and a new game, and the game saves itself.</source>
        <translation>En jeu, tout peut s’annuler, même «&#xa0;Rejouer&#xa0;» et une nouvelle partie, et la partie s’enregistre toute seule.</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Autres règles</translation>
    </message>
    <message>
        <source>Where arrows show under the board, a disk may move only along them. New puzzle has more rods and other rules.</source>
        <translation>Quand il y a des flèches sous le plateau, les disques doivent les suivre. «&#xa0;Nouveau casse-tête&#xa0;» propose plus de tiges et d’autres règles.</translation>
    </message>
    <message>
        <source>Drag a disk, or click one rod and then another, or type the numbers of two rods.</source>
        <translation>Faites glisser un disque, ou cliquez sur une tige puis sur une autre, ou tapez les numéros de deux tiges.</translation>
    </message>
    <message>
        <source>Nudge shows what to aim for next. Hint shows the best move and says why. Solve plays on from where you are; pick up a disk to take over.</source>
        <translation>«&#xa0;Piste&#xa0;» montre le prochain objectif. «&#xa0;Indice&#xa0;» montre le meilleur coup et l’explique. «&#xa0;Résoudre&#xa0;» continue la partie pour vous&#xa0;; prenez un disque pour reprendre la main.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>One for finishing, two for finishing without help, and three for the fewest moves with no undo.</source>
        <translation>Une pour finir, deux pour finir sans aide, et trois pour le minimum de coups sans rien annuler.</translation>
    </message>
    <message>
        <source>A best move takes you one closer to the goal. A move that leaves you as far wastes one, and a move away wastes more.</source>
        <translation>Un coup optimal vous rapproche du but d’un coup. Un coup qui vous laisse à la même distance en fait perdre un, et un coup qui vous éloigne en fait perdre davantage.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
</context>
<context>
    <name>HintWords</name>
    <message>
        <source>%1 by way of %2</source>
        <extracomment>Completes &quot;Disk 3 has to reach…&quot;.</extracomment>
        <translation>%1 en passant par %2</translation>
    </message>
    <message>
        <source>Disk 2 has to reach %1, so disk 1 waits on %2.</source>
        <translation>Le disque 2 doit aller sur %1, donc le disque 1 attend sur %2.</translation>
    </message>
    <message>
        <source>Disk 3 has to reach %1, so disks 1 and 2 wait on %2.</source>
        <translation>Le disque 3 doit aller sur %1, donc les disques 1 et 2 attendent sur %2.</translation>
    </message>
    <message>
        <source>Disk %1 has to reach %2, so disks 1 to %3 wait on %4.</source>
        <translation>Le disque %1 doit aller sur %2, donc les disques 1 à %3 attendent sur %4.</translation>
    </message>
    <message>
        <source>This way gets there, but there may be a shorter one.</source>
        <translation>Ce chemin mène au but, mais il y en a peut-être un plus court.</translation>
    </message>
    <message>
        <source>Disk %1 should move twice, to %2 and then to %3. That route takes %4; moving it once takes %5.</source>
        <translation>Mieux vaut déplacer le disque %1 deux fois, vers %2 puis vers %3. Ce chemin demande %4&#xa0;; en ne le déplaçant qu’une fois, il en faut %5.</translation>
    </message>
    <message>
        <source>Disk %1 is the biggest one that is not in its place.</source>
        <translation>Le disque %1 est le plus grand qui n’est pas à sa place.</translation>
    </message>
    <message>
        <source>Disk %1 is free, so move it from %2 to %3.</source>
        <translation>Le disque %1 est libre&#xa0;: déplacez-le de %2 à %3.</translation>
    </message>
    <message>
        <source>Get the smallest disk onto %1.</source>
        <translation>Amenez le plus petit disque sur %1.</translation>
    </message>
    <message numerus="yes">
        <source>Get these %n disk(s) onto %1.</source>
        <translation>
            <numerusform>Amenez %n disque sur %1.</numerusform>
            <numerusform>Amenez ces %n disques sur %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then disk %1 is free to go to %2.</source>
        <translation>Le disque %1 pourra alors aller sur %2.</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Now disk %1 is free to go to %2.</source>
        <translation>Le disque %1 peut maintenant aller sur %2.</translation>
    </message>
    <message>
        <source>Only disk 1 is not in its place.</source>
        <translation>Seul le disque 1 n’est pas à sa place.</translation>
    </message>
    <message>
        <source>Disk %1 gets there by way of %2.</source>
        <translation>Le disque %1 y arrive en passant par %2.</translation>
    </message>
    <message>
        <source>Only disk 1 has yet to make way for disk %1.</source>
        <translation>Seul le disque 1 doit encore faire place au disque %1.</translation>
    </message>
    <message>
        <source>Disk %1 is the biggest that has yet to make way for disk %2.</source>
        <translation>Le disque %1 est le plus grand qui doit encore faire place au disque %2.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Move %2 is illegal: rod %1 is empty.</source>
        <translation>Le coup %2 est interdit&#xa0;: la tige %1 est vide.</translation>
    </message>
    <message>
        <source>Move %2 is illegal: it starts and ends on rod %1.</source>
        <translation>Le coup %2 est interdit&#xa0;: il part de la tige %1 et y revient.</translation>
    </message>
    <message>
        <source>Move %3 is illegal: disk %1 can&apos;t go on disk %2.</source>
        <translation>Le coup %3 est interdit&#xa0;: le disque %1 ne peut pas aller sur le disque %2.</translation>
    </message>
    <message>
        <source>The solver&apos;s run from move %1 is longer than the solution.</source>
        <translation>La série jouée par le solveur à partir du coup %1 est plus longue que la solution.</translation>
    </message>
    <message>
        <source>Its history can&apos;t be read from move %1 on.</source>
        <translation>Son historique est illisible à partir du coup %1.</translation>
    </message>
    <message>
        <source>Move %3 is illegal: the rules allow no move from %1 to %2.</source>
        <translation>Le coup %3 est interdit&#xa0;: les règles ne permettent pas d’aller de %1 à %2.</translation>
    </message>
</context>
<context>
    <name>HomeCommands</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Joueurs…</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Meilleur coup</translation>
    </message>
    <message>
        <source>Records…</source>
        <translation>Records…</translation>
    </message>
</context>
<context>
    <name>HomeMenu</name>
    <message>
        <source>Daily puzzle</source>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>%1, solved</source>
        <translation>%1&#xa0;: réussi</translation>
    </message>
    <message>
        <source>New for %1</source>
        <translation>Nouveau ce %1</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Meilleur coup</translation>
    </message>
    <message>
        <source>Ten quick positions</source>
        <translation>Dix positions éclair</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Any disks, rods and rules</source>
        <translation>Disques, tiges, règles au choix</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>How the recursion works</source>
        <translation>Comprendre la récursivité</translation>
    </message>
    <message>
        <source>%1, at move %2</source>
        <translation>%1, au coup %2</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n étoile sur 3</numerusform>
            <numerusform>%n étoiles sur 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message>
        <source>Journey</source>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Joueur&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) of %1</source>
        <translation>
            <numerusform>%n étoile sur %1</numerusform>
            <numerusform>%n étoiles sur %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JourneyPath</name>
    <message>
        <source>Journey</source>
        <translation>Voyage</translation>
    </message>
</context>
<context>
    <name>LessonCommands</name>
    <message>
        <source>Step</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Sauter</translation>
    </message>
    <message>
        <source>Do the next sub-problem in one leap</source>
        <translation>Traiter le sous-problème suivant d’un seul bond</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Sortir</translation>
    </message>
    <message>
        <source>Finish the current call</source>
        <translation>Terminer l’appel en cours</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>run the lesson</comment>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Go to move…</source>
        <translation>Aller au coup…</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Aller</translation>
    </message>
    <message>
        <source>One move forward</source>
        <translation>Un coup en avant</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Un coup en arrière</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Au début</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>À la fin</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithme</translation>
    </message>
    <message>
        <source>Recursive</source>
        <translation>Récursif</translation>
    </message>
    <message>
        <source>Any position</source>
        <translation>Toute position</translation>
    </message>
    <message>
        <source>Iterative</source>
        <translation>Itératif</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Appel</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Copy the program</source>
        <translation>Copier le programme</translation>
    </message>
    <message>
        <source>Copied the whole program.</source>
        <translation>Le programme complet a été copié.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Pseudo</source>
        <translation>Pseudo</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prédire</translation>
    </message>
    <message>
        <source>Stop before each move and let the class choose it</source>
        <translation>S’arrêter avant chaque coup et laisser la classe le choisir</translation>
    </message>
    <message>
        <source>Answer by keyboard</source>
        <translation>Répondre au clavier</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Dénombrement</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Pile d’appels</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>Arbre des appels</translation>
    </message>
    <message>
        <source>Board alone</source>
        <translation>Plateau seul</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>Panneaux</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Leçon</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Go back to the lesson before this one</source>
        <translation>Revenir à la leçon précédente</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Recursive, with base case n = 1</source>
        <translation>Récursif, avec cas de base n = 1</translation>
    </message>
    <message>
        <source>Neighbours only</source>
        <translation>Entre voisines</translation>
    </message>
    <message>
        <source>One way round</source>
        <translation>Sens unique</translation>
    </message>
    <message>
        <source>Four rods</source>
        <translation>Quatre tiges</translation>
    </message>
    <message>
        <source>Guided lesson</source>
        <translation>Leçon guidée</translation>
    </message>
    <message>
        <source>Leave the guided lesson</source>
        <translation>Quitter la leçon guidée</translation>
    </message>
    <message>
        <source>Start the guided lesson</source>
        <translation>Commencer la leçon guidée</translation>
    </message>
    <message>
        <source>Go on with the guided lesson</source>
        <translation>Reprendre la leçon guidée</translation>
    </message>
</context>
<context>
    <name>LessonControls</name>
    <message>
        <source>Play</source>
        <comment>run the lesson</comment>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>Prédiction</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 sur %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message numerus="yes">
        <source>The task: gather %n disk(s) on %1.</source>
        <translation>
            <numerusform>La tâche&#xa0;: amener %n disque sur %1.</numerusform>
            <numerusform>La tâche&#xa0;: rassembler %n disques sur %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The task: take %n disk(s) from %1 to %2.</source>
        <translation>
            <numerusform>La tâche&#xa0;: amener %n disque de %1 à %2.</numerusform>
            <numerusform>La tâche&#xa0;: amener %n disques de %1 à %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle&apos;s goal is not a tower, so this lesson gathers a tower on rod %1 instead.</source>
        <translation>Le but du casse-tête n’est pas une tour&#xa0;; cette leçon forme donc plutôt une tour sur la tige %1.</translation>
    </message>
    <message>
        <source>No recursion: disk 1 goes round in a ring, taking turns with the only other legal move.</source>
        <translation>Pas de récursivité&#xa0;: le disque 1 tourne en rond, en alternance avec le seul autre coup permis.</translation>
    </message>
    <message>
        <source>Work from the largest disk down. A disk that is already in place is skipped.</source>
        <translation>On va du plus grand disque au plus petit. On passe tout disque déjà en place.</translation>
    </message>
    <message>
        <source>The plan: clear the way for the largest disk, move it, and bring the rest on top.</source>
        <translation>Le plan&#xa0;: dégager la voie pour le plus grand disque, le déplacer, puis ramener les autres dessus.</translation>
    </message>
    <message>
        <source>It is the smallest disk, so nothing can be in its way.</source>
        <translation>C’est le plus petit disque, donc rien ne peut le gêner.</translation>
    </message>
    <message>
        <source>Disk %1 is out of the way, on the spare rod %2.</source>
        <translation>Le disque %1 est à l’écart, sur la tige auxiliaire %2.</translation>
    </message>
    <message>
        <source>Disk %1 is on %2, as it promised.</source>
        <translation>Le disque %1 est sur %2, comme promis.</translation>
    </message>
    <message>
        <source>Is n zero?</source>
        <translation>n est-il nul&#xa0;?</translation>
    </message>
    <message>
        <source>Yes. This is the base case.</source>
        <translation>Oui. C’est le cas de base.</translation>
    </message>
    <message>
        <source>No, it is %1, so go on.</source>
        <translation>Non, il vaut %1, donc on continue.</translation>
    </message>
    <message>
        <source>Return at once.</source>
        <translation>Retour immédiat.</translation>
    </message>
    <message>
        <source>The base case: no disks take no moves.</source>
        <translation>Le cas de base&#xa0;: aucun disque, donc aucun coup.</translation>
    </message>
    <message>
        <source>Is disk %1 on %2 already?</source>
        <translation>Le disque %1 est-il déjà sur %2&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, so it need not move.</source>
        <translation>Oui, il n’a donc pas à bouger.</translation>
    </message>
    <message>
        <source>No, it is on %1.</source>
        <translation>Non, il est sur %1.</translation>
    </message>
    <message>
        <source>Skip disk %1: it is already on %2.</source>
        <translation>On passe le disque %1&#xa0;: il est déjà sur %2.</translation>
    </message>
    <message>
        <source>No smaller disk is left to gather.</source>
        <translation>Il ne reste aucun disque plus petit à rassembler.</translation>
    </message>
    <message>
        <source>It is in no smaller disk&apos;s way, so just gather the smaller ones on top of it.</source>
        <translation>Il ne gêne aucun disque plus petit&#xa0;: il suffit de les rassembler sur lui.</translation>
    </message>
    <message>
        <source>The spare rod is %1.</source>
        <translation>La tige auxiliaire est %1.</translation>
    </message>
    <message>
        <source>Disk %1 goes from %2 to %3, so any smaller disk must wait on the third rod.</source>
        <translation>Le disque %1 va de %2 à %3, donc tout disque plus petit doit attendre sur la troisième tige.</translation>
    </message>
    <message>
        <source>First, clear the way for disk %1.</source>
        <translation>D’abord, dégager la voie pour le disque %1.</translation>
    </message>
    <message>
        <source>Then, bring the rest on top of disk %1.</source>
        <translation>Ensuite, ramener les autres sur le disque %1.</translation>
    </message>
    <message>
        <source>Return from %1.</source>
        <translation>Retour de %1.</translation>
    </message>
    <message>
        <source>Done in %1.</source>
        <translation>Terminé en %1.</translation>
    </message>
    <message>
        <source>The first call returns.</source>
        <translation>Le premier appel se termine.</translation>
    </message>
    <message>
        <source>Disk 1 will go round %1.</source>
        <translation>Le disque 1 suivra le cycle %1.</translation>
    </message>
    <message>
        <source>n is odd, so its first move is to the target.</source>
        <translation>n est impair, donc son premier coup le mène sur la tige d’arrivée.</translation>
    </message>
    <message>
        <source>n is even, so its first move is to the spare rod.</source>
        <translation>n est pair, donc son premier coup le mène sur la tige auxiliaire.</translation>
    </message>
    <message>
        <source>m is now %1.</source>
        <translation>m vaut maintenant %1.</translation>
    </message>
    <message>
        <source>In binary its lowest 1 is in place %1, so disk %1 moves next.</source>
        <translation>En binaire, son 1 le plus à droite est au rang %1, donc c’est au disque %1 de bouger.</translation>
    </message>
    <message>
        <source>Is m odd?</source>
        <translation>m est-il impair&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, so it is the turn of disk 1.</source>
        <translation>Oui, c’est donc le tour du disque 1.</translation>
    </message>
    <message>
        <source>No, so disk 1 stays where it is.</source>
        <translation>Non, le disque 1 reste donc où il est.</translation>
    </message>
    <message>
        <source>m = %1 is odd, so disk 1 takes its next step round %2.</source>
        <translation>m = %1 est impair, donc le disque 1 avance d’un pas dans le cycle %2.</translation>
    </message>
    <message>
        <source>m = %1 is even, and this is the only legal move that leaves disk 1 alone.</source>
        <translation>m = %1 est pair, et c’est le seul coup permis qui ne touche pas au disque 1.</translation>
    </message>
    <message>
        <source>They are the very moves that the recursion makes.</source>
        <translation>Ce sont exactement les coups que joue l’algorithme récursif.</translation>
    </message>
    <message>
        <source>Every disk is there already, so every one will be skipped.</source>
        <translation>Tous les disques y sont déjà&#xa0;: ils seront tous sautés.</translation>
    </message>
    <message>
        <source>With no other disk in the way, one move will do.</source>
        <translation>Aucun autre disque ne gêne&#xa0;: un coup suffit.</translation>
    </message>
    <message>
        <source>Learn has no recursion for those rules.</source>
        <translation>Il n’y a pas de leçon pour ces règles.</translation>
    </message>
    <message>
        <source>This is the classic lesson instead. Algorithm, under More, also has neighbours only, one way round and four rods.</source>
        <translation>Voici la leçon classique à la place. Sous «&#xa0;Plus&#xa0;», «&#xa0;Algorithme&#xa0;» propose aussi «&#xa0;Entre voisines&#xa0;», «&#xa0;Sens unique&#xa0;» et «&#xa0;Quatre tiges&#xa0;».</translation>
    </message>
    <message>
        <source>Learn has no recursion for that start and goal under these rules, so this lesson moves a tower from the first rod to the last.</source>
        <translation>Avec ces règles, il n’y a pas de leçon pour ce départ et ce but&#xa0;; celle-ci déplace donc une tour de la première tige à la dernière.</translation>
    </message>
    <message>
        <source>A disk moves only to a neighbour, so it takes two moves to cross, and its way is cleared twice.</source>
        <translation>Un disque ne va que sur une tige voisine&#xa0;: il lui faut deux coups pour traverser, et on lui dégage deux fois la voie.</translation>
    </message>
    <message>
        <source>A disk moves only one way round. step takes a tower one rod on, jump takes it two, and each calls the other.</source>
        <translation>Les disques ne tournent que dans un sens. step avance une tour d’une tige, jump de deux, et chacune de ces fonctions appelle l’autre.</translation>
    </message>
    <message>
        <source>The plan: park some small disks, carry the others with the three rods that are left, and bring the parked ones on top.</source>
        <translation>Le plan&#xa0;: garer quelques petits disques, déplacer les autres avec les trois tiges restantes, puis ramener dessus les disques garés.</translation>
    </message>
    <message>
        <source>Choose the split: k = %1.</source>
        <translation>On choisit le partage&#xa0;: k = %1.</translation>
    </message>
    <message>
        <source>Parked disks make two journeys, and the others have only three rods. No other k takes fewer than this one&apos;s %1.</source>
        <translation>Les disques garés font deux voyages, et les autres n’ont que trois tiges. Ce k demande %1, et aucun autre ne fait mieux.</translation>
    </message>
    <message>
        <source>Is n one?</source>
        <translation>n vaut-il 1&#xa0;?</translation>
    </message>
    <message>
        <source>Is n down to k, which is %1?</source>
        <translation>n est-il descendu à k, qui vaut %1&#xa0;?</translation>
    </message>
    <message>
        <source>There is no disk for it, so this call will have nothing to do.</source>
        <translation>Il n’y a aucun disque pour cet appel, qui n’aura donc rien à faire.</translation>
    </message>
    <message>
        <source>The next call will put disk %1 on %2.</source>
        <translation>Le prochain appel mettra le disque %1 sur %2.</translation>
    </message>
    <message>
        <source>The next call will put disks %1 on %2.</source>
        <translation>Le prochain appel mettra les disques %1 sur %2.</translation>
    </message>
    <message>
        <source>Next, carry the large disks with three rods.</source>
        <translation>Puis, déplacer les grands disques avec trois tiges.</translation>
    </message>
    <message>
        <source>Then, bring the parked disks on top.</source>
        <translation>Ensuite, ramener dessus les disques garés.</translation>
    </message>
    <message>
        <source>First, park the small disks.</source>
        <translation>D’abord, garer les petits disques.</translation>
    </message>
    <message>
        <source>Clear the way for disk %1 again.</source>
        <translation>Dégager de nouveau la voie pour le disque %1.</translation>
    </message>
    <message>
        <source>All smaller disks are parked on %1, out of the way.</source>
        <translation>Tous les disques plus petits sont garés à l’écart, sur %1.</translation>
    </message>
    <message>
        <source>Disk %1 is out of the way, on %2.</source>
        <translation>Le disque %1 est à l’écart, sur %2.</translation>
    </message>
    <message>
        <source>Disks %1 are out of the way, on %2.</source>
        <translation>Les disques %1 sont à l’écart, sur %2.</translation>
    </message>
    <message>
        <source>Disks %1 are out of the way, on the spare rod %2.</source>
        <translation>Les disques %1 sont à l’écart, sur la tige auxiliaire %2.</translation>
    </message>
    <message>
        <source>Disks %1 are on %2, as it promised.</source>
        <translation>Les disques %1 sont sur %2, comme promis.</translation>
    </message>
    <message>
        <source>The rules don&apos;t let it go straight to its target, so it stops on the way.</source>
        <translation>Les règles lui interdisent d’aller directement à son arrivée&#xa0;: il fait donc étape en chemin.</translation>
    </message>
</context>
<context>
    <name>ListCommands</name>
    <message>
        <source>Check move lists…</source>
        <translation>Vérifier des listes de coups…</translation>
    </message>
</context>
<context>
    <name>ListPuzzle</name>
    <message>
        <source>Puzzle</source>
        <translation>Casse-tête</translation>
    </message>
    <message>
        <source>Puzzle from each list</source>
        <translation>Selon chaque liste</translation>
    </message>
    <message>
        <source>One puzzle for all</source>
        <translation>Un seul casse-tête</translation>
    </message>
    <message>
        <source>The same, to any rod</source>
        <translation>Le même, but libre</translation>
    </message>
    <message>
        <source>The puzzles differ, so a list that stops early may pass. Choose one to mark a class.</source>
        <translation>Les casse-tête diffèrent&#xa0;: une liste trop courte peut réussir. Choisissez-en un pour noter.</translation>
    </message>
</context>
<context>
    <name>ListWords</name>
    <message>
        <source>Optimal</source>
        <translation>Optimal</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevé</translation>
    </message>
    <message>
        <source>Illegal</source>
        <translation>Interdit</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>The list solves the puzzle in %1, the fewest possible.</source>
        <translation>La liste résout le casse-tête en %1, le minimum.</translation>
    </message>
    <message>
        <source>The list solves the puzzle in %1, more than needed.</source>
        <translation>La liste résout le casse-tête en %1, plus qu’il n’en faut.</translation>
    </message>
    <message>
        <source>The list solves the puzzle in %1. The fewest possible are not known.</source>
        <translation>La liste résout le casse-tête en %1. Le minimum n’est pas connu.</translation>
    </message>
    <message>
        <source>The list ends after %1, short of the goal.</source>
        <translation>La liste s’arrête après %1, sans atteindre le but.</translation>
    </message>
    <message>
        <source>Move %1 of the list is illegal.</source>
        <translation>Le coup %1 de la liste est interdit.</translation>
    </message>
    <message>
        <source>The list is too long for the window.</source>
        <translation>La liste est trop longue pour la fenêtre.</translation>
    </message>
    <message>
        <source>The list can&apos;t be read.</source>
        <translation>La liste est illisible.</translation>
    </message>
    <message>
        <source>The list can be read in more than one way.</source>
        <translation>La liste peut se lire de plusieurs façons.</translation>
    </message>
    <message>
        <source>The window takes %1 moves and %2. The command &quot;hanoi-cli check&quot; takes a list of any length.</source>
        <translation>La fenêtre accepte jusqu’à %1 coups et %2. La commande «&#xa0;hanoi-cli check&#xa0;» accepte une liste de n’importe quelle longueur.</translation>
    </message>
    <message>
        <source>The tower ended on %1.</source>
        <translation>La tour est arrivée sur %1.</translation>
    </message>
    <message>
        <source>Moves to go: %1.</source>
        <translation>Coups restants&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Best possible: %1.</source>
        <translation>Minimum&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Coup %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>step</source>
        <translation>numéro</translation>
    </message>
    <message>
        <source>disk</source>
        <translation>disque</translation>
    </message>
    <message>
        <source>from</source>
        <translation>départ</translation>
    </message>
    <message>
        <source>to</source>
        <translation>arrivée</translation>
    </message>
    <message>
        <source>Rods %1</source>
        <translation>Tiges %1</translation>
    </message>
    <message>
        <source>Rods %1; columns %2</source>
        <translation>Tiges %1&#xa0;; colonnes %2</translation>
    </message>
    <message>
        <source>It looks like a move, but a part is missing or left over.</source>
        <translation>Cela ressemble à un coup, mais il y a un élément en moins ou en trop.</translation>
    </message>
    <message>
        <source>It names a rod that is not one of %1.</source>
        <translation>Ce coup désigne une tige qui n’est pas parmi %1.</translation>
    </message>
    <message>
        <source>It names a disk that the puzzle doesn&apos;t have.</source>
        <translation>Ce coup désigne un disque que le casse-tête n’a pas.</translation>
    </message>
    <message>
        <source>It names disk %1, but disk %2 is on top of %3.</source>
        <translation>Ce coup désigne le disque %1, mais c’est le disque %2 qui est en haut de %3.</translation>
    </message>
    <message>
        <source>This board is not one move from the one before.</source>
        <translation>Ce plateau n’est pas à un coup du précédent.</translation>
    </message>
    <message>
        <source>No move was found in it.</source>
        <translation>Aucun coup n’y a été trouvé.</translation>
    </message>
    <message>
        <source>The names of its rods are unknown. Give them as rod names.</source>
        <translation>Les noms de ses tiges sont inconnus. Indiquez-les dans «&#xa0;Noms des tiges&#xa0;».</translation>
    </message>
    <message>
        <source>The readings give different moves. Choose the one that was meant.</source>
        <translation>Les coups dépendent de la lecture. Choisissez celle qui convient.</translation>
    </message>
    <message>
        <source>Its brackets are nested more than %1 deep.</source>
        <translation>Ses crochets ou parenthèses sont imbriqués sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>A line of another shape may or may not be a move. A pattern settles it.</source>
        <translation>Une ligne d’une autre forme est peut-être un coup. Un motif permet de trancher.</translation>
    </message>
    <message>
        <source>What follows a list may or may not be another. Check it by itself, or give the puzzle or a pattern.</source>
        <translation>Ce qui suit une liste en est peut-être une autre. Vérifiez-la seule, ou donnez le casse-tête ou un motif.</translation>
    </message>
    <message>
        <source>The table has no &quot;from&quot; column.</source>
        <translation>Le tableau n’a pas de colonne de départ («&#xa0;from&#xa0;»).</translation>
    </message>
    <message>
        <source>The table has no &quot;to&quot; column.</source>
        <translation>Le tableau n’a pas de colonne d’arrivée («&#xa0;to&#xa0;»).</translation>
    </message>
    <message>
        <source>It is a saved game of another puzzle.</source>
        <translation>C’est une partie enregistrée d’un autre casse-tête.</translation>
    </message>
    <message>
        <source>It is a saved game with too many moves to judge.</source>
        <translation>Cette partie enregistrée a trop de coups pour être vérifiée.</translation>
    </message>
    <message>
        <source>Rod %1 is empty.</source>
        <translation>La tige %1 est vide.</translation>
    </message>
    <message>
        <source>Disk %1 is already on %2.</source>
        <translation>Le disque %1 est déjà sur %2.</translation>
    </message>
    <message>
        <source>The rules allow no move from %1 to %2.</source>
        <translation>Les règles ne permettent pas d’aller de %1 à %2.</translation>
    </message>
    <message>
        <source>Disk %1 can&apos;t go on disk %2, which is smaller.</source>
        <translation>Le disque %1 ne peut pas aller sur le disque %2, qui est plus petit.</translation>
    </message>
    <message>
        <source>The smallest sub-tower that it fails to move is disks %1 to %2, in moves %3 to %4.</source>
        <translation>La plus petite sous-tour mal déplacée est celle des disques %1 à %2, aux coups %3 à %4.</translation>
    </message>
    <message>
        <source>They should go from %1 to %2.</source>
        <translation>Ils devraient aller de %1 à %2.</translation>
    </message>
    <message>
        <source>The first mistake is move %1, where disk %2 should go from %3 to %4.</source>
        <translation>La première erreur est au coup %1, où le disque %2 devrait aller de %3 à %4.</translation>
    </message>
    <message>
        <source>Expected as move %1: disk %2 from %3 to %4.</source>
        <translation>Attendu au coup %1&#xa0;: disque %2 de %3 à %4.</translation>
    </message>
    <message>
        <source>The program crashed: %1</source>
        <translation>Le programme a planté&#xa0;: %1</translation>
    </message>
    <message>
        <source>It prints a total of %1, but lists %2.</source>
        <translation>La liste annonce un total de %1, mais contient %2.</translation>
    </message>
    <message>
        <source>Read as: %1.</source>
        <translation>Lecture retenue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The list numbers its disks from 0, and the board from 1.</source>
        <translation>La liste numérote les disques à partir de 0, et le plateau à partir de 1.</translation>
    </message>
    <message>
        <source>The list numbers its disks from the largest, and the board from the smallest.</source>
        <translation>La liste numérote les disques à partir du plus grand, et le plateau à partir du plus petit.</translation>
    </message>
    <message numerus="yes">
        <source>The puzzle is assumed to be %Ln disk(s) from %1 to %2.</source>
        <translation>
            <numerusform>On suppose qu’il faut amener %Ln disque de %1 à %2.</numerusform>
            <numerusform>On suppose qu’il faut amener %Ln disques de %1 à %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The order of the names is assumed.</source>
        <translation>L’ordre des noms est supposé.</translation>
    </message>
    <message numerus="yes">
        <source>Judged line %1, after %Ln earlier list(s).</source>
        <translation>
            <numerusform>Ligne %1 vérifiée, après %Ln autre liste.</numerusform>
            <numerusform>Ligne %1 vérifiée, après %Ln autres listes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Judged lines %1 to %2, after %Ln earlier list(s).</source>
        <translation>
            <numerusform>Lignes %1 à %2 vérifiées, après %Ln autre liste.</numerusform>
            <numerusform>Lignes %1 à %2 vérifiées, après %Ln autres listes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln line(s) without a move.</source>
        <translation>
            <numerusform>%Ln ligne sans coup a été ignorée.</numerusform>
            <numerusform>%Ln lignes sans coup ont été ignorées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Planté</translation>
    </message>
    <message>
        <source>The list has %1, but its program crashed.</source>
        <translation>La liste compte %1, mais son programme a planté.</translation>
    </message>
    <message>
        <source>Which numbers make a move is unclear. A pattern settles it.</source>
        <translation>On ne sait pas quels nombres forment un coup. Un motif permet de trancher.</translation>
    </message>
    <message>
        <source>Its moves are set in columns. Put them in order.</source>
        <translation>Ses coups sont disposés en colonnes. Mettez-les dans l’ordre.</translation>
    </message>
    <message>
        <source>Its lines end in the middle of moves. Join the lines.</source>
        <translation>Ses lignes s’arrêtent au milieu des coups. Joignez les lignes.</translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s) from %1 to %2</source>
        <translation>
            <numerusform>%n disque de %1 à %2</numerusform>
            <numerusform>%n disques de %1 à %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The pattern or the rod names don&apos;t fit it.</source>
        <translation>Le motif ou les noms des tiges ne lui conviennent pas.</translation>
    </message>
    <message>
        <source>It is not plain text, or it mixes encodings. Save it as a text file.</source>
        <translation>Ce n’est pas du texte brut, ou il mélange des encodages. Enregistrez-le comme fichier texte.</translation>
    </message>
    <message>
        <source>The one move that was read may be part of a longer list. Choose the puzzle.</source>
        <translation>Le seul coup lu fait peut-être partie d’une liste plus longue. Choisissez le casse-tête.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>la ligne %1</translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation>les lignes %1</translation>
    </message>
    <message>
        <source>Played in spite of other wording: %1.</source>
        <translation>Joué malgré une autre formulation&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Of those, rods are named on %1.</source>
        <translation>Parmi elles, des tiges sont nommées sur %1.</translation>
    </message>
    <message>
        <source>Only a start on one rod shows which disk has which name. Number the disks.</source>
        <translation>Seul un départ sur une seule tige montre quel disque porte quel nom. Numérotez les disques.</translation>
    </message>
    <message>
        <source>Other text may be one of its boards. Print them all alike, or take it out.</source>
        <translation>Un autre texte est peut-être l’un de ses plateaux. Écrivez-les tous de la même façon, ou retirez-le.</translation>
    </message>
    <message>
        <source>Its first row may be a head or a move. Call the columns &quot;from&quot; and &quot;to&quot;.</source>
        <translation>Sa première ligne peut être un en-tête ou un coup. Nommez les colonnes «&#xa0;from&#xa0;» et «&#xa0;to&#xa0;».</translation>
    </message>
</context>
<context>
    <name>ListsDialog</name>
    <message>
        <source>Check move lists</source>
        <translation>Vérifier des listes de coups</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Verdicts</translation>
    </message>
    <message>
        <source>Drop what programs printed here: one file, or a whole class&apos;s folder.
Moves may be in any language or format. Saved games are judged too.</source>
        <translation>Déposez ici la sortie des programmes&#xa0;: un fichier, ou le dossier de toute une classe.
Langue et format des coups sont libres. Les parties enregistrées sont aussi vérifiées.</translation>
    </message>
    <message>
        <source>Pattern of a move, if it is not found</source>
        <translation>Motif d’un coup, s’il n’est pas reconnu</translation>
    </message>
    <message>
        <source>take {disk} off {from}, put on {to}</source>
        <translation>ôter {disk} de {from}, poser sur {to}</translation>
    </message>
    <message>
        <source>A pattern needs {to}, and {from} or {disk}. {} ignores anything.</source>
        <translation>Un motif exige {to}, et {from} ou {disk}. {} ignore un passage.</translation>
    </message>
    <message>
        <source>Rod names, from the left</source>
        <translation>Noms des tiges, depuis la gauche</translation>
    </message>
    <message>
        <source>red, green, blue</source>
        <translation>rouge, vert, bleu</translation>
    </message>
    <message>
        <source>One name for each rod, with commas.</source>
        <translation>Un nom par tige, avec des virgules.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Enregistrer en CSV…</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Hanoi</source>
        <translatorcomment>This file is machine-translated and has not been reviewed by a person.</translatorcomment>
        <translation>Hanoi</translation>
    </message>
    <message>
        <source>%1 – Hanoi</source>
        <translation>%1 – Hanoi</translation>
    </message>
</context>
<context>
    <name>MapPanel</name>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Retour au plateau</translation>
    </message>
    <message>
        <source>Map of positions</source>
        <translation>Carte des positions</translation>
    </message>
    <message>
        <source>The arrow keys explore it, + and - zoom, and Enter starts from a position.</source>
        <translation>Explorez-la avec les flèches, zoomez avec + et -, et appuyez sur Entrée pour partir d’une position.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>The map is for puzzles with three rods.</source>
        <translation>La carte n’existe que pour trois tiges.</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>Menus</source>
        <translation>Menus</translation>
    </message>
</context>
<context>
    <name>MenuItem</name>
    <message>
        <source>Submenu</source>
        <translation>Sous-menu</translation>
    </message>
</context>
<context>
    <name>MessageBar</name>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
</context>
<context>
    <name>MoveExport</name>
    <message>
        <source>This game has more than %1 moves, too many to export. The command &quot;hanoi-cli solve&quot; prints a solution of any length.</source>
        <translation>Cette partie compte plus de %1 coups, trop pour l’exporter. La commande «&#xa0;hanoi-cli solve&#xa0;» affiche une solution de n’importe quelle longueur.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>OutputView</name>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
</context>
<context>
    <name>PaperCommands</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Moves as text…</source>
        <translation>Coups en texte…</translation>
    </message>
    <message>
        <source>Moves as CSV…</source>
        <translation>Coups en CSV…</translation>
    </message>
    <message>
        <source>Board as PNG…</source>
        <translation>Plateau en PNG…</translation>
    </message>
    <message>
        <source>Map as PNG…</source>
        <translation>Carte en PNG…</translation>
    </message>
    <message>
        <source>Call tree as PNG…</source>
        <translation>Arbre des appels en PNG…</translation>
    </message>
    <message>
        <source>This lesson as slides…</source>
        <translation>Cette leçon en diapositives…</translation>
    </message>
    <message>
        <source>The guided lesson as slides…</source>
        <translation>La leçon guidée en diapositives…</translation>
    </message>
    <message>
        <source>Print worksheets…</source>
        <translation>Imprimer des fiches d’exercices…</translation>
    </message>
</context>
<context>
    <name>PlayCommands</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Start again; Undo brings this game back</source>
        <translation>Recommencer&#xa0;; «&#xa0;Annuler&#xa0;» ramène cette partie</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Show the best move; ask again to play it</source>
        <translation>Montrer le meilleur coup&#xa0;; redemandez pour le jouer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Let the solver play on from here</source>
        <translation>Laisser le solveur continuer à partir d’ici</translation>
    </message>
    <message>
        <source>Explain from here</source>
        <translation>Expliquer la suite</translation>
    </message>
    <message>
        <source>Step through the recursion from this position</source>
        <translation>Suivre la récursivité pas à pas depuis cette position</translation>
    </message>
    <message>
        <source>Back to the first mistake</source>
        <translation>Revenir à la première erreur</translation>
    </message>
    <message>
        <source>Map and review</source>
        <translation>Carte et bilan</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>One solver move</source>
        <translation>Un coup du solveur</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>First position</source>
        <translation>Première position</translation>
    </message>
    <message>
        <source>Last position</source>
        <translation>Dernière position</translation>
    </message>
    <message>
        <source>Move by keyboard</source>
        <translation>Jouer au clavier</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>&amp;Coups</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Retour à ma partie</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Show what to aim for next; ask again for more</source>
        <translation>Montrer le prochain objectif&#xa0;; redemandez pour en savoir plus</translation>
    </message>
    <message>
        <source>Cancel the search</source>
        <translation>Annuler la recherche</translation>
    </message>
    <message>
        <source>Moves to go (counts as help)</source>
        <translation>Coups restants (compte comme aide)</translation>
    </message>
    <message>
        <source>Moves to go</source>
        <translation>Coups restants</translation>
    </message>
    <message>
        <source>Go back to the game before this one</source>
        <translation>Revenir à la partie précédente</translation>
    </message>
</context>
<context>
    <name>PlayControls</name>
    <message>
        <source>Solve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>Arrange the disks as in the goal picture.</source>
        <translation>Disposez les disques comme sur l’image du but.</translation>
    </message>
    <message>
        <source>Move the whole tower to rod %1.</source>
        <translation>Amenez toute la tour sur la tige %1.</translation>
    </message>
    <message>
        <source>Gather all the disks on rod %1.</source>
        <translation>Rassemblez tous les disques sur la tige %1.</translation>
    </message>
    <message>
        <source>Disk %1 went from %2 to %3.</source>
        <translation>Le disque %1 est passé de %2 à %3.</translation>
    </message>
    <message>
        <source>There is no disk on rod %1.</source>
        <translation>Il n’y a aucun disque sur la tige %1.</translation>
    </message>
    <message>
        <source>Disk %1 can&apos;t go on disk %2.</source>
        <translation>Le disque %1 ne peut pas aller sur le disque %2.</translation>
    </message>
    <message>
        <source>A larger disk never goes on a smaller one.</source>
        <translation>On ne pose jamais un disque sur un plus petit.</translation>
    </message>
    <message>
        <source>auto-solve</source>
        <translation>le solveur</translation>
    </message>
    <message>
        <source>No help used.</source>
        <translation>Aucune aide utilisée.</translation>
    </message>
    <message>
        <source>With help from %1.</source>
        <translation>Aide utilisée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This puzzle starts at its goal.</source>
        <translation>Ce casse-tête est déjà résolu au départ.</translation>
    </message>
    <message>
        <source>Try Scramble, or set up another.</source>
        <translation>Essayez «&#xa0;Mélanger&#xa0;», ou créez-en un autre.</translation>
    </message>
    <message>
        <source>That is the best possible.</source>
        <translation>On ne peut pas faire mieux.</translation>
    </message>
    <message>
        <source>That is %1 more than the best possible, %2.</source>
        <translation>C’est %1 de plus que le minimum, qui est de %2.</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <translation>Résolu en %1.</translation>
    </message>
    <message>
        <source>The moves came from a list.</source>
        <translation>Les coups viennent d’une liste.</translation>
    </message>
    <message>
        <source>the map</source>
        <translation>la carte</translation>
    </message>
    <message>
        <source>the review</source>
        <translation>le bilan</translation>
    </message>
    <message>
        <source>A disk moves only to the next rod, left or right.</source>
        <translation>Un disque ne va que sur une tige voisine, à gauche ou à droite.</translation>
    </message>
    <message>
        <source>A disk moves only to the next rod on the right, or from %1 back to A.</source>
        <translation>Un disque ne va que sur la tige voisine de droite, ou de %1 à A.</translation>
    </message>
    <message>
        <source>A disk moves only to or from rod B.</source>
        <translation>Chaque coup part de la tige B ou y arrive.</translation>
    </message>
    <message>
        <source>A disk moves only along the arrows.</source>
        <translation>Les disques doivent suivre les flèches.</translation>
    </message>
    <message>
        <source>One disk at a time, and never a larger on a smaller.</source>
        <translation>Un disque à la fois, et jamais un grand sur un petit.</translation>
    </message>
    <message>
        <source>Disk %1 can&apos;t go from %2 to %3.</source>
        <translation>Le disque %1 ne peut pas aller de %2 à %3.</translation>
    </message>
    <message>
        <source>the moves to go</source>
        <translation>les coups restants</translation>
    </message>
    <message>
        <source>the lesson</source>
        <translation>la leçon</translation>
    </message>
    <message>
        <source>The fewest possible is at most %1.</source>
        <translation>Le minimum ne dépasse pas %1.</translation>
    </message>
    <message>
        <source>nudges or hints</source>
        <translation>les pistes ou les indices</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Each player has their own stars, records and games. If you remove one, adding the same name brings them back.</source>
        <translation>Chaque joueur a ses étoiles, ses records et ses parties. Si vous en retirez un, ajoutez le même nom pour tout retrouver.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>as this player</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation>Jouer en tant que %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>A new player&apos;s name</source>
        <translation>Nom du nouveau joueur</translation>
    </message>
    <message>
        <source>Add and play</source>
        <translation>Ajouter et jouer</translation>
    </message>
    <message>
        <source>That name is another player&apos;s, or a removed one&apos;s.</source>
        <translation>Ce nom est celui d’un autre joueur, ou d’un joueur retiré.</translation>
    </message>
</context>
<context>
    <name>PresentTools</name>
    <message>
        <source>Leave Present</source>
        <translation>Ne plus projeter</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>Autres commandes</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>Nothing was printed. Try saving a PDF instead.</source>
        <translation>Rien n’a été imprimé. Essayez plutôt d’enregistrer un PDF.</translation>
    </message>
</context>
<context>
    <name>ProgramCommands</name>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>Votre programme</translation>
    </message>
    <message>
        <source>Change this program in Python, and run it</source>
        <translation>Modifier ce programme en Python, et l’exécuter</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Retour à la leçon</translation>
    </message>
    <message>
        <source>Your edits are kept</source>
        <translation>Vos modifications sont conservées</translation>
    </message>
    <message>
        <source>Edit your program</source>
        <translation>Modifier votre programme</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <translation>Trouver le bogue</translation>
    </message>
    <message>
        <source>Broken program %1</source>
        <translation>Programme bogué %1</translation>
    </message>
    <message>
        <source>Earlier programs</source>
        <translation>Programmes précédents</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Enregistrer le programme</translation>
    </message>
    <message>
        <source>Save the program as…</source>
        <translation>Enregistrer le programme sous…</translation>
    </message>
</context>
<context>
    <name>ProgramPanel</name>
    <message>
        <source>Your program</source>
        <translation>Votre programme</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, modifié</translation>
    </message>
    <message>
        <source>Program menu</source>
        <translation>Menu du programme</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Appel</translation>
    </message>
    <message>
        <source>The program only defines functions, so Run ends with this call</source>
        <translation>Le programme ne fait que définir des fonctions&#xa0;: «&#xa0;Exécuter&#xa0;» finit donc par cet appel</translation>
    </message>
</context>
<context>
    <name>ProgramWords</name>
    <message>
        <source>This call ends without doing its job</source>
        <translation>Cet appel se termine sans remplir sa tâche</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>Le début.</translation>
    </message>
    <message>
        <source>Step forward to follow the program.</source>
        <translation>Avancez pas à pas pour suivre le programme.</translation>
    </message>
    <message>
        <source>Go to the fault</source>
        <translation>Aller à l’erreur</translation>
    </message>
    <message>
        <source>The call gave back this move.</source>
        <translation>L’appel a renvoyé ce coup.</translation>
    </message>
    <message>
        <source>The program prints</source>
        <translation>Le programme affiche du texte</translation>
    </message>
    <message>
        <source>%1, at line %2.</source>
        <translation>%1, à la ligne %2.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>disk 1</source>
        <translation>le disque 1</translation>
    </message>
    <message>
        <source>disks 1 and 2</source>
        <translation>les disques 1 et 2</translation>
    </message>
    <message>
        <source>disks 1 to %1</source>
        <translation>les disques 1 à %1</translation>
    </message>
    <message>
        <source>It takes disk %1 from %2 to %3.</source>
        <translation>Il amène le disque %1 de %2 à %3.</translation>
    </message>
    <message>
        <source>Move %1 leaves the best route</source>
        <translation>Le coup %1 quitte le meilleur chemin</translation>
    </message>
    <message>
        <source>Best is disk %1 to %2.</source>
        <translation>Le meilleur coup est le disque %1 vers %2.</translation>
    </message>
    <message>
        <source>The puzzle was already solved.</source>
        <translation>Le casse-tête était déjà résolu.</translation>
    </message>
    <message>
        <source>“%1” is no move in this puzzle.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup de ce casse-tête.</translation>
    </message>
    <message>
        <source>It names disk %1, but the top disk of %2 is disk %3.</source>
        <translation>Il désigne le disque %1, mais c’est le disque %3 qui est en haut de %2.</translation>
    </message>
    <message>
        <source>There is no disk on %1.</source>
        <translation>Il n’y a aucun disque sur %1.</translation>
    </message>
    <message>
        <source>It goes from %1 to the same rod.</source>
        <translation>Il part de %1 et y revient.</translation>
    </message>
    <message>
        <source>Disk %1 can&apos;t go on disk %2.</source>
        <translation>Le disque %1 ne peut pas aller sur le disque %2.</translation>
    </message>
    <message>
        <source>The rules allow no move from %1 to %2.</source>
        <translation>Les règles ne permettent pas d’aller de %1 à %2.</translation>
    </message>
    <message>
        <source>Move %1 is illegal</source>
        <translation>Le coup %1 est interdit</translation>
    </message>
    <message>
        <source>Later: %1</source>
        <translation>Plus loin&#xa0;: %1</translation>
    </message>
    <message>
        <source>Show that call</source>
        <translation>Voir cet appel</translation>
    </message>
    <message>
        <source>%1 has no disks to move, but prints a move.</source>
        <translation>%1 n’a aucun disque à déplacer, mais affiche un coup.</translation>
    </message>
    <message>
        <source>%1 should leave %2 on %3, but left disk %4 on %5.</source>
        <translation>%1 devait laisser %2 sur %3, mais a laissé le disque %4 sur %5.</translation>
    </message>
    <message>
        <source>%1 should move only %2, but also moved disk %3.</source>
        <translation>%1 ne devait déplacer que %2, mais a aussi déplacé le disque %3.</translation>
    </message>
    <message>
        <source>%1 should take %2, but took %3.</source>
        <translation>%1 devait jouer %2, mais a joué %3.</translation>
    </message>
    <message>
        <source>Moves %1 to %2 should carry %3 together to another rod.</source>
        <translation>Les coups %1 à %2 devraient amener %3 sur une même autre tige.</translation>
    </message>
    <message>
        <source>Moves %1 to %2 should carry %3 from %4 to %5.</source>
        <translation>Les coups %1 à %2 devraient amener %3 de %4 à %5.</translation>
    </message>
    <message>
        <source>It was stopped %1 calls deep.</source>
        <translation>Le programme a été arrêté à %1 appels de profondeur.</translation>
    </message>
    <message>
        <source>Is the base case missing?</source>
        <translation>Manque-t-il le cas de base&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is %2 in call after call, so no base case is ever reached.</source>
        <translation>%1 vaut %2 d’appel en appel&#xa0;: aucun cas de base n’est donc jamais atteint.</translation>
    </message>
    <message>
        <source>%1 has gone from %2 to %3, and no base case has ended it.</source>
        <translation>%1 est passé de %2 à %3, sans qu’aucun cas de base ne l’arrête.</translation>
    </message>
    <message>
        <source>You can step back through what ran.</source>
        <translation>Vous pouvez revenir pas à pas sur ce qui s’est exécuté.</translation>
    </message>
    <message>
        <source>Is there an endless loop, or are there too many disks?</source>
        <translation>Y a-t-il une boucle infinie, ou trop de disques&#xa0;?</translation>
    </message>
    <message>
        <source>Python can&apos;t read the program</source>
        <translation>Python ne peut pas lire le programme</translation>
    </message>
    <message>
        <source>Python can&apos;t read the program or its call</source>
        <translation>Python ne peut pas lire le programme ou son appel</translation>
    </message>
    <message>
        <source>The program fails</source>
        <translation>Le programme échoue</translation>
    </message>
    <message>
        <source>The stack keeps growing</source>
        <translation>La pile ne cesse de grandir</translation>
    </message>
    <message>
        <source>Stopped at the limit of %1 steps</source>
        <translation>Arrêt à la limite de %1 pas</translation>
    </message>
    <message>
        <source>Stopped at the limit of %1 MB of output</source>
        <translation>Arrêt à la limite de %1 Mo de sortie</translation>
    </message>
    <message>
        <source>Stopped at the limit of %1 MB of memory</source>
        <translation>Arrêt à la limite de %1 Mo de mémoire</translation>
    </message>
    <message numerus="yes">
        <source>Stopped at the limit of %n second(s)</source>
        <translation>
            <numerusform>Arrêt à la limite de %n seconde</numerusform>
            <numerusform>Arrêt à la limite de %n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>You stopped the program</source>
        <translation>Vous avez arrêté le programme</translation>
    </message>
    <message>
        <source>Python could not start the program</source>
        <translation>Python n’a pas pu lancer le programme</translation>
    </message>
    <message>
        <source>Hanoi ran %1, and needs Python 3.8 or later.</source>
        <translation>Hanoi a lancé %1, et a besoin de Python 3.8 ou plus récent.</translation>
    </message>
    <message>
        <source>Python ended before the program did</source>
        <translation>Python s’est arrêté avant la fin du programme</translation>
    </message>
    <message>
        <source>The program moves the tower in %1, but to %2.</source>
        <translation>Le programme déplace la tour en %1, mais vers %2.</translation>
    </message>
    <message>
        <source>That is the fewest possible, if it was meant to go there.</source>
        <translation>C’est le minimum, si elle devait bien aller là.</translation>
    </message>
    <message numerus="yes">
        <source>The program solves %n disk(s) in %1.</source>
        <translation>
            <numerusform>Le programme résout le casse-tête à %n disque en %1.</numerusform>
            <numerusform>Le programme résout le casse-tête à %n disques en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the fewest possible. Step through it to see how.</source>
        <translation>C’est le minimum. Suivez-le pas à pas pour voir comment.</translation>
    </message>
    <message>
        <source>The fewest possible is %1.</source>
        <translation>Le minimum est de %1.</translation>
    </message>
    <message>
        <source>The program ends after %1, with the puzzle unsolved.</source>
        <translation>Le programme se termine après %1, sans résoudre le casse-tête.</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>Le programme est terminé.</translation>
    </message>
    <message>
        <source>The board stopped at move %1, which is illegal.</source>
        <translation>Le plateau s’est arrêté au coup %1, qui est interdit.</translation>
    </message>
    <message>
        <source>Print each move on a line of its own, such as “Move disk 1 from A to C”.</source>
        <translation>Affichez un coup par ligne, par exemple «&#xa0;Déplacer le disque 1 de A vers C&#xa0;».</translation>
    </message>
    <message>
        <source>The program printed no moves.</source>
        <translation>Le programme n’a affiché aucun coup.</translation>
    </message>
    <message>
        <source>The program&apos;s output can&apos;t be read as moves.</source>
        <translation>La sortie du programme ne se lit pas comme des coups.</translation>
    </message>
    <message>
        <source>“%1” is unclear.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas clair.</translation>
    </message>
    <message>
        <source>The board plays only the last of the program&apos;s runs.</source>
        <translation>Le plateau ne joue que la dernière résolution du programme.</translation>
    </message>
    <message>
        <source>an empty line</source>
        <translation>une ligne vide</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Hanoi guessed the first call. You can change it in the Call box.</source>
        <translation>Hanoi a deviné le premier appel. Vous pouvez le modifier dans le champ Appel.</translation>
    </message>
    <message>
        <source>Hanoi answered input() with %1. For other values, write them in its place.</source>
        <translation>Hanoi a répondu à input() par %1. Pour d’autres valeurs, écrivez-les à sa place.</translation>
    </message>
    <message>
        <source>%1 should leave %2 on %3, but prints move %4, which is illegal.</source>
        <translation>%1 devait laisser %2 sur %3, mais affiche le coup %4, qui est interdit.</translation>
    </message>
    <message>
        <source>The program sets its own number of disks. Change it in the code.</source>
        <translation>Le programme fixe lui-même son nombre de disques. Changez-le dans le code.</translation>
    </message>
    <message>
        <source>disk %1</source>
        <translation>le disque %1</translation>
    </message>
    <message>
        <source>%1 now has to move %2 from %3 to %4, but calls %5.</source>
        <translation>%1 doit maintenant déplacer %2 de %3 à %4, mais appelle %5.</translation>
    </message>
    <message>
        <source>That is the fewest possible. As its first call asks, the tower goes from %1 to %2.</source>
        <translation>C’est le minimum. Comme le demande son premier appel, la tour va de %1 à %2.</translation>
    </message>
    <message>
        <source>A move is missing before the next call</source>
        <translation>Il manque un coup avant le prochain appel</translation>
    </message>
    <message>
        <source>The next call gets the wrong rods</source>
        <translation>Le prochain appel reçoit les mauvaises tiges</translation>
    </message>
    <message>
        <source>It does not move disk %1 before its call at line %2.</source>
        <translation>Il ne déplace pas le disque %1 avant son appel à la ligne %2.</translation>
    </message>
    <message>
        <source>Its call at line %1 gets the wrong rods.</source>
        <translation>Son appel à la ligne %1 reçoit les mauvaises tiges.</translation>
    </message>
</context>
<context>
    <name>ProofPanel</name>
    <message>
        <source>Base</source>
        <translation>Initialisation</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>Hypothèse</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of an induction</comment>
        <translation>Hérédité</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>PuzzleCard</name>
    <message numerus="yes">
        <source>%n disk(s)</source>
        <translation>
            <numerusform>%n disque</numerusform>
            <numerusform>%n disques</numerusform>
        </translation>
    </message>
    <message>
        <source>best possible %1</source>
        <translation>minimum %1</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>First towers</source>
        <translation>Premières tours</translation>
    </message>
    <message>
        <source>To free the largest disk, stack all the others on the spare rod.</source>
        <translation>Pour libérer le plus grand disque, empilez tous les autres sur la tige qui reste.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Next door</source>
        <translation>La porte à côté</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Quatre à la suite</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>Aller-retour</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>Le club des cinq</translation>
    </message>
    <message>
        <source>Out of a mess</source>
        <translation>Le grand rangement</translation>
    </message>
    <message>
        <source>Find the largest disk that is out of place, and clear its way.</source>
        <translation>Trouvez le plus grand disque mal placé, et dégagez-lui la voie.</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>En désordre</translation>
    </message>
    <message>
        <source>Nearly home?</source>
        <translation>Presque arrivé&#xa0;?</translation>
    </message>
    <message>
        <source>Let the big ones lie</source>
        <translation>Chut, les grands dorment</translation>
    </message>
    <message>
        <source>Odds and evens</source>
        <translation>Pairs et impairs</translation>
    </message>
    <message>
        <source>Halfway and lost</source>
        <translation>Perdu à mi-chemin</translation>
    </message>
    <message>
        <source>The staircase</source>
        <translation>L’escalier</translation>
    </message>
    <message>
        <source>Any goal</source>
        <translation>À chacun son but</translation>
    </message>
    <message>
        <source>Build the goal from the bottom up: largest disk first, smallest last.</source>
        <translation>Construisez le but de bas en haut&#xa0;: le plus grand disque d’abord, le plus petit à la fin.</translation>
    </message>
    <message>
        <source>One on each</source>
        <translation>Chacun sa tige</translation>
    </message>
    <message>
        <source>Two ways round</source>
        <translation>Deux chemins</translation>
    </message>
    <message>
        <source>Sort them out</source>
        <translation>Faites le tri</translation>
    </message>
    <message>
        <source>A close call</source>
        <translation>De justesse</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Gauche, droite</translation>
    </message>
    <message>
        <source>The zip</source>
        <translation>La fermeture éclair</translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>Tours et détours</translation>
    </message>
    <message>
        <source>Sometimes it is quicker to move the largest disk twice.</source>
        <translation>Parfois, on va plus vite en déplaçant deux fois le plus grand disque.</translation>
    </message>
    <message>
        <source>The long way is shorter</source>
        <translation>Le détour est plus court</translation>
    </message>
    <message>
        <source>Trading places</source>
        <translation>Chassé-croisé</translation>
    </message>
    <message>
        <source>A sleeping giant</source>
        <translation>Le géant endormi</translation>
    </message>
    <message>
        <source>Think twice</source>
        <translation>Réfléchissez bien</translation>
    </message>
    <message>
        <source>Changing of the guard</source>
        <translation>La relève de la garde</translation>
    </message>
    <message>
        <source>Through the looking glass</source>
        <translation>De l’autre côté du miroir</translation>
    </message>
    <message>
        <source>The grand detour</source>
        <translation>Le grand détour</translation>
    </message>
    <message>
        <source>Neighbours only</source>
        <translation>Entre voisines</translation>
    </message>
    <message>
        <source>A disk can only step next door, so every crossing stops at B.</source>
        <translation>Un disque ne va que sur la tige d’à côté&#xa0;: pour traverser, il s’arrête toujours sur B.</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>À petits pas</translation>
    </message>
    <message>
        <source>Make way</source>
        <translation>Place, place&#xa0;!</translation>
    </message>
    <message>
        <source>Meet in the middle</source>
        <translation>Rendez-vous au milieu</translation>
    </message>
    <message>
        <source>From both banks</source>
        <translation>Les deux rives</translation>
    </message>
    <message>
        <source>The scenic route</source>
        <translation>Le chemin des écoliers</translation>
    </message>
    <message>
        <source>One way round</source>
        <translation>Sens unique</translation>
    </message>
    <message>
        <source>Disks only go A, B, C, A, so one step back takes two steps on.</source>
        <translation>Les disques tournent dans le sens A, B, C, A&#xa0;: pour reculer d’un pas, il faut avancer de deux.</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Le rond-point</translation>
    </message>
    <message>
        <source>The second exit</source>
        <translation>Deuxième sortie</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Tournez, manège&#xa0;!</translation>
    </message>
    <message>
        <source>Musical chairs</source>
        <translation>Chaises musicales</translation>
    </message>
    <message>
        <source>The whirlpool</source>
        <translation>Le tourbillon</translation>
    </message>
    <message>
        <source>Four rods</source>
        <translation>Quatre tiges</translation>
    </message>
    <message>
        <source>Park the small disks on one rod, and move the rest with the other three.</source>
        <translation>Garez les petits disques sur une tige, et déplacez le reste avec les trois autres.</translation>
    </message>
    <message>
        <source>Room to spare</source>
        <translation>À l’aise</translation>
    </message>
    <message>
        <source>Four on four</source>
        <translation>Quatre à quatre</translation>
    </message>
    <message>
        <source>Where to split?</source>
        <translation>Où couper&#xa0;?</translation>
    </message>
    <message>
        <source>Half and half</source>
        <translation>Moitié-moitié</translation>
    </message>
    <message>
        <source>Lucky seven</source>
        <translation>Les sept merveilles</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Le sommet</translation>
    </message>
</context>
<context>
    <name>RecordsDialog</name>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>No records yet.</source>
        <translation>Pas encore de record.</translation>
    </message>
    <message>
        <source>Your fewest moves and best time in games won without help.</source>
        <translation>Votre plus petit nombre de coups et votre meilleur temps dans les parties gagnées sans aide.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Make a move, and see here whether it brought you closer to the goal.</source>
        <translation>Jouez un coup, et voyez ici s’il vous rapproche du but.</translation>
    </message>
    <message>
        <source>The game&apos;s moves</source>
        <translation>Les coups de la partie</translation>
    </message>
</context>
<context>
    <name>ReviewRow</name>
    <message>
        <source>Better?</source>
        <translation>Mieux&#xa0;?</translation>
    </message>
    <message>
        <source>Show the better move</source>
        <translation>Montrer le meilleur coup</translation>
    </message>
</context>
<context>
    <name>RodCommands</name>
    <message>
        <source>Pick up or put down at %1</source>
        <translation>Prendre ou poser sur %1</translation>
    </message>
    <message>
        <source>Choose the rod to the left</source>
        <translation>Choisir la tige à gauche</translation>
    </message>
    <message>
        <source>Choose the rod to the right</source>
        <translation>Choisir la tige à droite</translation>
    </message>
    <message>
        <source>Pick up or put down at the chosen rod</source>
        <translation>Prendre ou poser sur la tige choisie</translation>
    </message>
</context>
<context>
    <name>RulesPictures</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>RunScore</name>
    <message>
        <source>out of %1</source>
        <translation>sur %1</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Barre de défilement</translation>
    </message>
</context>
<context>
    <name>SearchProgress</name>
    <message>
        <source>Looking for the best route… %1%</source>
        <translation>Recherche du meilleur chemin… %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Drag any disk to any rod, or type one letter for each disk, largest first. On a board, Up and Down choose a disk, and Left and Right move it.</source>
        <translation>Faites glisser les disques sur les tiges de votre choix, ou tapez une lettre par disque, du plus grand au plus petit. Sur un plateau, Haut et Bas choisissent un disque, Gauche et Droite le déplacent.</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>Position de départ</translation>
    </message>
    <message>
        <source>Goal position</source>
        <translation>Position à atteindre</translation>
    </message>
    <message>
        <source>Fewest moves: %1</source>
        <translation>Minimum de coups&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>This goal is not a tower, so the lesson will gather one instead.</source>
        <translation>Ce but n’est pas une tour&#xa0;: la leçon en formera une à la place.</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Nouveau casse-tête</translation>
    </message>
    <message>
        <source>Scramble</source>
        <translation>Mélanger</translation>
    </message>
</context>
<context>
    <name>SetupRules</name>
    <message>
        <source>Rods</source>
        <translation>Tiges</translation>
    </message>
    <message numerus="yes">
        <source>%n rod(s)</source>
        <translation>
            <numerusform>%n tige</numerusform>
            <numerusform>%n tiges</numerusform>
        </translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Any move</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Voisines</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Sens unique</translation>
    </message>
    <message>
        <source>Through B</source>
        <translation>Par B</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Au choix</translation>
    </message>
    <message>
        <source>A disk may move</source>
        <translation>Coups permis</translation>
    </message>
    <message>
        <source>Allowed moves</source>
        <translation>Coups permis</translation>
    </message>
    <message>
        <source>AB is a move from A to B.</source>
        <translation>AB est un coup de A à B.</translation>
    </message>
</context>
<context>
    <name>SetupSide</name>
    <message>
        <source>%1, disk %2 on %3</source>
        <translation>%1, disque %2 sur %3</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>Tower of Hanoi</source>
        <translation>Les tours de Hanoï</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Initialisation</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>Hypothèse</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of an induction</comment>
        <translation>Hérédité</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Dénombrement</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Pile d’appels</translation>
    </message>
</context>
<context>
    <name>SlidesDialog</name>
    <message>
        <source>Slides</source>
        <translation>Diapositives</translation>
    </message>
    <message>
        <source>One slide for each</source>
        <translation>Une diapositive par</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Appel</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s)</source>
        <translation>
            <numerusform>%n diapositive</numerusform>
            <numerusform>%n diapositives</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
</context>
<context>
    <name>SpeedButton</name>
    <message>
        <source>Speed %1</source>
        <translation>Vitesse %1</translation>
    </message>
</context>
<context>
    <name>SpeedMenu</name>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus vite</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Moins vite</translation>
    </message>
</context>
<context>
    <name>StackPane</name>
    <message numerus="yes">
        <source>%n more call(s)</source>
        <translation>
            <numerusform>%n autre appel</numerusform>
            <numerusform>%n autres appels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StackPanel</name>
    <message>
        <source>Call stack</source>
        <translation>Pile d’appels</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>profondeur %1</translation>
    </message>
    <message>
        <source>No call has been made yet.</source>
        <translation>Aucun appel pour l’instant.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Appels en cours</translation>
    </message>
    <message>
        <source>No call is running.</source>
        <translation>Aucun appel en cours.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n étoile sur 3</numerusform>
            <numerusform>%n étoiles sur 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepWords</name>
    <message>
        <source>The start.</source>
        <translation>Le début.</translation>
    </message>
    <message>
        <source>Step forward to follow the program.</source>
        <translation>Avancez pas à pas pour suivre le programme.</translation>
    </message>
    <message>
        <source>Line %1 prints this move.</source>
        <translation>La ligne %1 affiche ce coup.</translation>
    </message>
    <message>
        <source>The program has ended after %1.</source>
        <translation>Le programme s’est terminé après %1.</translation>
    </message>
    <message>
        <source>Call %1.</source>
        <translation>Appel de %1.</translation>
    </message>
    <message>
        <source>Return from %1.</source>
        <translation>Retour de %1.</translation>
    </message>
    <message>
        <source>It made %1.</source>
        <translation>Cet appel a joué %1.</translation>
    </message>
    <message>
        <source>Line %1 runs.</source>
        <translation>La ligne %1 s’exécute.</translation>
    </message>
    <message>
        <source>Disk %1 reaches %2 in one leap.</source>
        <translation>Le disque %1 arrive en %2 d’un bond.</translation>
    </message>
    <message>
        <source>Disks %1 reach %2 in one leap.</source>
        <translation>Les disques %1 arrivent en %2 d’un bond.</translation>
    </message>
    <message>
        <source>We trust %1 to do its task. It takes %2.</source>
        <translation>On fait confiance à %1 pour sa tâche. Il lui faut %2.</translation>
    </message>
    <message>
        <source>Waiting: %1.</source>
        <translation>En attente&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Coup %1 sur %2</translation>
    </message>
    <message>
        <source>moving disk %1</source>
        <translation>déplace le disque %1</translation>
    </message>
    <message>
        <source>skipping disk %1</source>
        <translation>passe le disque %1</translation>
    </message>
    <message>
        <source>returning</source>
        <translation>se termine</translation>
    </message>
    <message>
        <source>at line %1</source>
        <translation>à la ligne %1</translation>
    </message>
    <message>
        <source>A new call begins.</source>
        <translation>Un nouvel appel commence.</translation>
    </message>
    <message>
        <source>Follow the code and the stack, and be ready to name the next move.</source>
        <translation>Suivez le code et la pile, et préparez-vous à annoncer le prochain coup.</translation>
    </message>
    <message>
        <source>Predict: which move comes next?</source>
        <translation>À vous de prédire&#xa0;: quel est le prochain coup&#xa0;?</translation>
    </message>
    <message>
        <source>Make it on the board, or step on to see the answer.</source>
        <translation>Jouez-le sur le plateau, ou passez à la suite pour voir la réponse.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Exact&#xa0;!</translation>
    </message>
    <message>
        <source>Not %1 to %2.</source>
        <translation>Non, pas de %1 à %2.</translation>
    </message>
    <message>
        <source>The largest disk belongs on %1, and its way is clear.</source>
        <translation>Le plus grand disque va en %1, et la voie est libre.</translation>
    </message>
    <message>
        <source>Disk %1 is on %2, and disk %3 belongs on top of it.</source>
        <translation>Le disque %1 est en %2, et le disque %3 va dessus.</translation>
    </message>
    <message>
        <source>This call has no disks to move.</source>
        <translation>Cet appel n’a aucun disque à déplacer.</translation>
    </message>
    <message>
        <source>Its task: get disk %1 onto %2.</source>
        <translation>Sa tâche&#xa0;: amener le disque %1 sur %2.</translation>
    </message>
    <message>
        <source>Its task: gather disks %1 on %2.</source>
        <translation>Sa tâche&#xa0;: rassembler les disques %1 sur %2.</translation>
    </message>
    <message>
        <source>Its task: take disk %1 from %2 to %3, with %4 as the spare.</source>
        <translation>Sa tâche&#xa0;: amener le disque %1 de %2 à %3, avec %4 comme tige auxiliaire.</translation>
    </message>
    <message>
        <source>Its task: take disks %1 from %2 to %3, with %4 as the spare.</source>
        <translation>Sa tâche&#xa0;: amener les disques %1 de %2 à %3, avec %4 comme tige auxiliaire.</translation>
    </message>
    <message>
        <source>Its task: take disk %1 from %2 to %3.</source>
        <translation>Sa tâche&#xa0;: amener le disque %1 de %2 à %3.</translation>
    </message>
    <message>
        <source>Its task: take disks %1 from %2 to %3.</source>
        <translation>Sa tâche&#xa0;: amener les disques %1 de %2 à %3.</translation>
    </message>
    <message>
        <source>waiting at line %1</source>
        <translation>attend à la ligne %1</translation>
    </message>
    <message>
        <source>This call clears the way for disk %1, so its target is its caller&apos;s spare, %2.</source>
        <translation>Cet appel libère la voie pour le disque %1&#xa0;: son arrivée est donc la tige auxiliaire de l’appelant, %2.</translation>
    </message>
    <message>
        <source>Predict each move by making it on the board. Step on to follow the code until then.</source>
        <translation>Prédisez chaque coup en le jouant sur le plateau. D’ici là, avancez pour suivre le code.</translation>
    </message>
</context>
<context>
    <name>StopTile</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n étoile sur 3</numerusform>
            <numerusform>%n étoiles sur 3</numerusform>
        </translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Pas encore résolu</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Casse-tête %1</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the puzzle to play</comment>
        <translation>À jouer</translation>
    </message>
</context>
<context>
    <name>StretchEnd</name>
    <message>
        <source>First slide</source>
        <translation>Première diapo</translation>
    </message>
    <message>
        <source>Last slide</source>
        <translation>Dernière diapo</translation>
    </message>
    <message>
        <source>From move</source>
        <translation>Du coup</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Au coup</translation>
    </message>
    <message>
        <source>Begin a step earlier</source>
        <translation>Commencer un pas plus tôt</translation>
    </message>
    <message>
        <source>End a step earlier</source>
        <translation>Finir un pas plus tôt</translation>
    </message>
    <message>
        <source>Begin a step later</source>
        <translation>Commencer un pas plus tard</translation>
    </message>
    <message>
        <source>End a step later</source>
        <translation>Finir un pas plus tard</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
</context>
<context>
    <name>TimelineCard</name>
    <message>
        <source>The call tree appears here after Run.</source>
        <translation>L’arbre des appels apparaît ici après l’exécution.</translation>
    </message>
</context>
<context>
    <name>VariablesPanel</name>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>m in binary: %1</source>
        <translation>m en binaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>The lowest 1 is in place %1 from the right: disk %1.</source>
        <translation>Le premier 1 depuis la droite est au rang %1&#xa0;: disque %1.</translation>
    </message>
    <message>
        <source>In binary, the lowest 1 of m names the disk.</source>
        <translation>En binaire, le 1 le plus à droite de m désigne le disque.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 coup</numerusform>
            <numerusform>%1 coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Move disk %1 from %2 to %3.</source>
        <translation>Déplacez le disque %1 de %2 à %3.</translation>
    </message>
    <message>
        <source>Type one letter for each disk, largest first, as in ACC.</source>
        <translation>Tapez une lettre par disque, du plus grand au plus petit, comme dans ACC.</translation>
    </message>
    <message>
        <source>Character %1 is not a rod. Use A, B or C.</source>
        <translation>Le caractère %1 n’est pas une tige. Utilisez A, B ou C.</translation>
    </message>
    <message>
        <source>A puzzle has at most 64 disks.</source>
        <translation>Un casse-tête a au plus 64 disques.</translation>
    </message>
    <message>
        <source>Disk %1 is listed twice.</source>
        <translation>Le disque %1 figure deux fois.</translation>
    </message>
    <message>
        <source>Disk %1 is missing.</source>
        <translation>Il manque le disque %1.</translation>
    </message>
    <message>
        <source>Disk %1 can&apos;t lie on disk %2, which is smaller.</source>
        <translation>Le disque %1 ne peut pas être sur le disque %2, qui est plus petit.</translation>
    </message>
    <message numerus="yes">
        <source>The start has %n disk(s), but the goal has %1.</source>
        <translation>
            <numerusform>Le départ a %n disque, mais le but en a %1.</numerusform>
            <numerusform>Le départ a %n disques, mais le but en a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A puzzle looks like this: ACC to CAA.</source>
        <translation>Un casse-tête s’écrit ainsi&#xa0;: ACC to CAA.</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>au plus %1</translation>
    </message>
    <message>
        <source>neighbours only</source>
        <translation>entre voisines</translation>
    </message>
    <message>
        <source>one way round</source>
        <translation>sens unique</translation>
    </message>
    <message>
        <source>through B only</source>
        <translation>toujours par B</translation>
    </message>
    <message>
        <source>chosen moves</source>
        <translation>coups au choix</translation>
    </message>
    <message numerus="yes">
        <source>%n rod(s)</source>
        <translation>
            <numerusform>%n tige</numerusform>
            <numerusform>%n tiges</numerusform>
        </translation>
    </message>
    <message>
        <source>Character %1 is not a rod. Use A to %2.</source>
        <translation>Le caractère %1 n’est pas une tige. Utilisez les lettres de A à %2.</translation>
    </message>
    <message>
        <source>Character %1 does not fit one list for each rod, as in [[3],[],[2,1]].</source>
        <translation>Le caractère %1 ne convient pas à l’écriture avec une liste par tige, comme [[3],[],[2,1]].</translation>
    </message>
    <message>
        <source>A puzzle has 3 to 8 rods.</source>
        <translation>Un casse-tête a de 3 à 8 tiges.</translation>
    </message>
    <message>
        <source>The rules are classic, adjacent, cyclic, star, or a list of moves such as AB,BC,CA.</source>
        <translation>Les règles s’écrivent classic, adjacent, cyclic, star, ou par une liste de coups comme AB,BC,CA.</translation>
    </message>
    <message>
        <source>These rules leave no way from rod %1 to rod %2.</source>
        <translation>Ces règles ne laissent aucun chemin de la tige %1 à la tige %2.</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>A worksheet has %1 to %2 disks.</source>
        <translation>Une fiche a de %1 à %2 disques.</translation>
    </message>
    <message>
        <source>The start is the goal, so there is nothing to ask.</source>
        <translation>Le départ est déjà le but&#xa0;: il n’y a rien à demander.</translation>
    </message>
    <message>
        <source>A worksheet needs three rods, or a tower to move on four rods under the classic rules.</source>
        <translation>Pour une fiche, il faut trois tiges, ou une tour à déplacer sur quatre tiges avec les règles classiques.</translation>
    </message>
    <message>
        <source>The seed must be a whole number of at most 19 digits, with no sign.</source>
        <translation>La graine doit être un nombre entier d’au plus 19 chiffres, sans signe.</translation>
    </message>
    <message>
        <source>The number of versions must be from 1 to %1.</source>
        <translation>Le nombre de versions doit être compris entre 1 et %1.</translation>
    </message>
    <message>
        <source>The paper must be A4 or Letter.</source>
        <translation>Le papier doit être au format A4 ou Letter.</translation>
    </message>
    <message>
        <source>Tower of Hanoi worksheet</source>
        <translation>Fiche d’exercices&#xa0;: les tours de Hanoï</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>Fiches d’exercices</translation>
    </message>
    <message>
        <source>Disks</source>
        <translation>Disques</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s): the sheets, then their answer keys. Each sheet shows the seed that makes it again.</source>
        <translation>
            <numerusform>%n page&#xa0;: les fiches, puis leurs corrigés. Chaque fiche porte la graine qui permet de la refaire.</numerusform>
            <numerusform>%n pages&#xa0;: les fiches, puis leurs corrigés. Chaque fiche porte la graine qui permet de la refaire.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>The first sheet</source>
        <translation>La première fiche</translation>
    </message>
    <message>
        <source>Its answer key</source>
        <translation>Son corrigé</translation>
    </message>
</context>
<context>
    <name>WorksheetPage</name>
    <message>
        <source>1. Draw the next positions</source>
        <translation>1. Dessinez les positions suivantes</translation>
    </message>
    <message>
        <source>The program in exercise 2 solves the puzzle. Write down its next moves, and draw the board after each.</source>
        <translation>Le programme de l’exercice 2 résout le casse-tête. Notez ses prochains coups et dessinez chaque position.</translation>
    </message>
    <message>
        <source>Draw the next positions</source>
        <translation>Dessinez les positions suivantes</translation>
    </message>
    <message>
        <source>Go on toward the goal in the fewest moves. Write down each move, and draw the board after it. Where two ways are equally short, either is right.</source>
        <translation>Continuez vers le but en un minimum de coups. Notez chaque coup, puis dessinez le plateau. Si deux chemins sont aussi courts, les deux sont justes.</translation>
    </message>
    <message>
        <source>The program is making move %1: disk %2 from %3 to %4. From the bottom up, write each call that has not returned, and the line that it is at. Some rows may stay empty.</source>
        <translation>Le programme joue le coup %1&#xa0;: disque %2 de %3 à %4. De bas en haut, écrivez chaque appel non terminé et la ligne où il en est. Des cases peuvent rester vides.</translation>
    </message>
    <message>
        <source>For n from 1 to 8, the best split is 0, 1, 1, 2, 3, 3, 4 and 5.</source>
        <translation>Pour n de 1 à 8, le meilleur partage est 0, 1, 1, 2, 3, 3, 4 et 5.</translation>
    </message>
    <message>
        <source>2. Fill in the call stack</source>
        <translation>2. Remplissez la pile d’appels</translation>
    </message>
    <message>
        <source>The top box stands for the call %1. Under each box are the calls that it makes, from left to right, except those with no disks to move.</source>
        <translation>La case du haut représente l’appel %1. Sous chaque case figurent les appels qu’il lance, de gauche à droite, sauf ceux sans disque à déplacer.</translation>
    </message>
    <message>
        <source>Write three(4, 2, A, B, C) as “3–4 A→B”.</source>
        <translation>Notez three(4, 2, A, B, C) ainsi&#xa0;: «&#xa0;3–4 A→B&#xa0;».</translation>
    </message>
    <message>
        <source>3. Complete the call tree</source>
        <translation>3. Complétez l’arbre des appels</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Graine %1</translation>
    </message>
    <message>
        <source>Tower of Hanoi</source>
        <translation>Les tours de Hanoï</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>But</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Move one disk at a time, and never onto a smaller one. Disk 1 is the smallest.</source>
        <translation>Déplacez un disque à la fois, jamais sur un plus petit. Le disque 1 est le plus petit.</translation>
    </message>
    <message>
        <source>The only moves allowed are %1.</source>
        <translation>Les seuls coups permis sont %1.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>Après le coup %1</translation>
    </message>
    <message>
        <source>Move %1: disk %2 from %3 to %4</source>
        <translation>Coup %1&#xa0;: disque %2 de %3 à %4</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Appel</translation>
    </message>
    <message>
        <source>Begin at the start, with this call&apos;s target as the goal. A box has n, the rod of disk n and the target: “2 A→B”, or “2 on B” if the disk is there already.</source>
        <translation>Partez du début, avec l’arrivée de cet appel pour but. Une case donne n, la tige du disque n et l’arrivée&#xa0;: «&#xa0;2 A→B&#xa0;», ou «&#xa0;2 sur B&#xa0;» si le disque y est déjà.</translation>
    </message>
</context>
<context>
    <name>hanoi::BoardModel</name>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Disk %1</source>
        <translation>Disque %1</translation>
    </message>
    <message>
        <source>Disks %1</source>
        <translation>Disques %1</translation>
    </message>
</context>
<context>
    <name>hanoi::Coach</name>
    <message>
        <source>Play it</source>
        <translation>Le jouer</translation>
    </message>
    <message>
        <source>Every move up to here was best. What else could you play?</source>
        <translation>Jusqu’ici, tout était optimal. Que jouer d’autre&#xa0;?</translation>
    </message>
    <message>
        <source>Your later moves can be redone until you make a different one.</source>
        <translation>Vos coups suivants peuvent être rétablis tant que vous n’en jouez pas un autre.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>You can go on moving meanwhile.</source>
        <translation>Vous pouvez continuer à jouer en attendant.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Your next move was not the best. What else could you play?</source>
        <translation>Votre coup suivant n’était pas le meilleur. Que jouer d’autre&#xa0;?</translation>
    </message>
    <message>
        <source>You have been here before. Would an idea help?</source>
        <translation>Vous avez déjà vu cette position. Besoin d’une idée&#xa0;?</translation>
    </message>
    <message>
        <source>Nudge me</source>
        <translation>Une piste</translation>
    </message>
</context>
<context>
    <name>hanoi::Desk</name>
    <message>
        <source>Saved %1.</source>
        <translation>Fichier %1 enregistré.</translation>
    </message>
</context>
<context>
    <name>hanoi::Documents</name>
    <message>
        <source>Only files on this computer can be opened.</source>
        <translation>Seuls les fichiers de cet ordinateur peuvent être ouverts.</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Hanoi games (*.hanoi)</source>
        <translation>Parties de Hanoi (*.hanoi)</translation>
    </message>
    <message>
        <source>game</source>
        <translation>partie</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Fichier %1 enregistré.</translation>
    </message>
    <message>
        <source>Export the moves</source>
        <translation>Exporter les coups</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Tableaux CSV (*.csv)</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Fichiers texte (*.txt)</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>coups</translation>
    </message>
    <message>
        <source>That puzzle can&apos;t be played.</source>
        <translation>Ce casse-tête n’est pas jouable.</translation>
    </message>
    <message>
        <source>Open a game, a program or move lists</source>
        <translation>Ouvrir une partie, un programme ou des listes de coups</translation>
    </message>
    <message>
        <source>Games, programs and move lists (*.hanoi *.py *.txt *.csv *.tsv *.json *.md *.log *.out);;All files (*)</source>
        <translation>Parties, programmes et listes de coups (*.hanoi *.py *.txt *.csv *.tsv *.json *.md *.log *.out);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>This game has no moves to export yet.</source>
        <translation>Cette partie n’a pas encore de coups à exporter.</translation>
    </message>
</context>
<context>
    <name>hanoi::Drill</name>
    <message>
        <source>This one caught you out before. Which move is best?</source>
        <translation>Cette position vous a déjà joué un tour. Quel est le meilleur coup&#xa0;?</translation>
    </message>
    <message>
        <source>Which move is best?</source>
        <translation>Quel est le meilleur coup&#xa0;?</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>Il y a un meilleur coup.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Exact&#xa0;!</translation>
    </message>
    <message>
        <source>That&apos;s the one.</source>
        <translation>C’est le bon.</translation>
    </message>
    <message>
        <source>Here is how to find it.</source>
        <translation>Voici comment le trouver.</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Position suivante</translation>
    </message>
    <message>
        <source>See the score</source>
        <translation>Voir le score</translation>
    </message>
    <message>
        <source>You have climbed to level %1.</source>
        <translation>Vous passez au niveau %1.</translation>
    </message>
    <message>
        <source>Those that you missed will come back.</source>
        <translation>Les positions manquées reviendront.</translation>
    </message>
    <message>
        <source>Every one right!</source>
        <translation>Un sans-faute&#xa0;!</translation>
    </message>
    <message>
        <source>%1 right out of %2.</source>
        <translation>Score&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Another run</source>
        <translation>Autre série</translation>
    </message>
</context>
<context>
    <name>hanoi::GameModel</name>
    <message numerus="yes">
        <source>%n disk(s), solved in %1</source>
        <translation>
            <numerusform>%n disque, partie gagnée en %1</numerusform>
            <numerusform>%n disques, partie gagnée en %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n disk(s), unfinished after %1</source>
        <translation>
            <numerusform>%n disque, partie inachevée après %1</numerusform>
            <numerusform>%n disques, partie inachevée après %1</numerusform>
        </translation>
    </message>
    <message>
        <source>move list</source>
        <translation>liste de coups</translation>
    </message>
</context>
<context>
    <name>hanoi::Journey</name>
    <message>
        <source>Daily puzzle</source>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>Now you try</source>
        <translation>À vous&#xa0;!</translation>
    </message>
    <message>
        <source>Try for %1</source>
        <translation>Viser %1</translation>
    </message>
    <message>
        <source>Try for three stars</source>
        <translation>Viser trois étoiles</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copié&#xa0;: %1</translation>
    </message>
    <message>
        <source>One more disk</source>
        <translation>Un disque de plus</translation>
    </message>
    <message>
        <source>Another scramble</source>
        <translation>Autre mélange</translation>
    </message>
    <message>
        <source>Scramble</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>On with the journey</source>
        <translation>Continuer le voyage</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Chapitre suivant</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Défi suivant</translation>
    </message>
    <message>
        <source>Do it on your own for a second star.</source>
        <translation>Réussissez sans aide pour une deuxième étoile.</translation>
    </message>
    <message>
        <source>The best possible, with no help and no undo!</source>
        <translation>Le minimum de coups, sans aide et sans annuler&#xa0;!</translation>
    </message>
    <message>
        <source>The best possible! Do it with no undo for a third star.</source>
        <translation>Le minimum de coups&#xa0;! Réussissez sans annuler pour une troisième étoile.</translation>
    </message>
    <message>
        <source>All on your own! Do it in %1 for a third star.</source>
        <translation>Sans aucune aide&#xa0;! Réussissez en %1 pour une troisième étoile.</translation>
    </message>
    <message>
        <source>Playing as %1.</source>
        <translation>C’est %1 qui joue.</translation>
    </message>
</context>
<context>
    <name>hanoi::LessonModel</name>
    <message>
        <source>Type a whole number from 0 to %1.</source>
        <translation>Tapez un nombre entier de 0 à %1.</translation>
    </message>
</context>
<context>
    <name>hanoi::ListChecker</name>
    <message>
        <source>Reading the move list… %1%</source>
        <translation>Lecture de la liste de coups… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>But it does not fit the puzzle that was on the board.</source>
        <translation>Mais elle ne correspond pas au casse-tête du plateau.</translation>
    </message>
    <message numerus="yes">
        <source>But the board had %n disk(s).</source>
        <translation>
            <numerusform>Mais le plateau avait %n disque.</numerusform>
            <numerusform>Mais le plateau avait %n disques.</numerusform>
        </translation>
    </message>
    <message>
        <source>But the board&apos;s goal was rod %1.</source>
        <translation>Mais le but du plateau était la tige %1.</translation>
    </message>
    <message>
        <source>Use the board&apos;s puzzle</source>
        <translation>Casse-tête du plateau</translation>
    </message>
    <message>
        <source>Pattern and rod names…</source>
        <translation>Motif et noms des tiges…</translation>
    </message>
    <message>
        <source>All verdicts</source>
        <translation>Tous les verdicts</translation>
    </message>
</context>
<context>
    <name>hanoi::Lists</name>
    <message>
        <source>Check move lists</source>
        <translation>Vérifier des listes de coups</translation>
    </message>
    <message>
        <source>Move lists and games (*.txt *.csv *.tsv *.json *.md *.log *.out *.hanoi);;All files (*)</source>
        <translation>Listes de coups et parties (*.txt *.csv *.tsv *.json *.md *.log *.out *.hanoi);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save the verdicts</source>
        <translation>Enregistrer les verdicts</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Feuilles de calcul (*.csv)</translation>
    </message>
    <message>
        <source>verdicts</source>
        <translation>verdicts</translation>
    </message>
</context>
<context>
    <name>hanoi::MapModel</name>
    <message>
        <source>%1 positions</source>
        <translation>%1 positions</translation>
    </message>
    <message>
        <source>%1 of %2 positions</source>
        <translation>%1 positions sur %2</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>%1 from the goal</source>
        <translation>À %1 du but</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Parcouru</translation>
    </message>
    <message>
        <source>Your route</source>
        <translation>Votre trajet</translation>
    </message>
    <message>
        <source>Best from here</source>
        <translation>Suite optimale</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>À venir</translation>
    </message>
    <message>
        <source>This call</source>
        <translation>Cet appel</translation>
    </message>
</context>
<context>
    <name>hanoi::Narrator</name>
    <message>
        <source>%1 of %2 right</source>
        <translation>Score&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>hanoi::Paper</name>
    <message>
        <source>Goal</source>
        <translation>But</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>But&#xa0;: %1</translation>
    </message>
    <message>
        <source>guided-lesson</source>
        <translation>lecon-guidee</translation>
    </message>
    <message>
        <source>board</source>
        <translation>plateau</translation>
    </message>
    <message>
        <source>map</source>
        <translation>carte</translation>
    </message>
    <message>
        <source>call-tree</source>
        <translation>arbre-des-appels</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documents PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Exporter une image</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>fiche</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>diapositives</translation>
    </message>
</context>
<context>
    <name>hanoi::Playback</name>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
</context>
<context>
    <name>hanoi::Players</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
</context>
<context>
    <name>hanoi::Program</name>
    <message>
        <source>Broken program %1</source>
        <translation>Programme bogué %1</translation>
    </message>
    <message>
        <source>Press Run to follow the program on the board.</source>
        <translation>Appuyez sur «&#xa0;Exécuter&#xa0;» pour suivre le programme sur le plateau.</translation>
    </message>
    <message>
        <source>Python 3 is not installed.</source>
        <translation>Python 3 n’est pas installé.</translation>
    </message>
    <message>
        <source>Install it from python.org or as your system&apos;s package, such as with “sudo apt install python3”. Then press Run again.</source>
        <translation>Installez-le depuis python.org ou avec le paquet de votre système, par exemple «&#xa0;sudo apt install python3&#xa0;». Puis appuyez de nouveau sur «&#xa0;Exécuter&#xa0;».</translation>
    </message>
    <message>
        <source>The program is too long.</source>
        <translation>Le programme est trop long.</translation>
    </message>
    <message>
        <source>It may have %1 characters.</source>
        <translation>Il peut compter jusqu’à %1 caractères.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Exécution…</translation>
    </message>
    <message>
        <source>Its moves are what it prints. It can change your files.</source>
        <translation>Ses coups sont ce qu’il affiche. Il peut modifier vos fichiers.</translation>
    </message>
</context>
<context>
    <name>hanoi::RecordBook</name>
    <message>
        <source>Your fewest moves and best time yet.</source>
        <translation>Vous battez vos records de coups et de temps.</translation>
    </message>
    <message>
        <source>Your fewest moves yet.</source>
        <translation>Vous battez votre record de coups.</translation>
    </message>
    <message>
        <source>Your best time yet.</source>
        <translation>Vous battez votre record de temps.</translation>
    </message>
    <message>
        <source>Tower of %1</source>
        <translation>Tour de %1</translation>
    </message>
    <message>
        <source>%1, best time %2</source>
        <translation>%1, meilleur temps %2</translation>
    </message>
</context>
<context>
    <name>hanoi::ReviewModel</name>
    <message>
        <source>%1 by the solver</source>
        <translation>%1 du solveur</translation>
    </message>
    <message>
        <source>Disk %1, %2 → %3</source>
        <translation>Disque %1, %2 → %3</translation>
    </message>
    <message>
        <source>best</source>
        <translation>optimal</translation>
    </message>
    <message>
        <source>wastes %1</source>
        <translation>en perd %1</translation>
    </message>
    <message>
        <source>Every move was best</source>
        <translation>Aucun coup perdu</translation>
    </message>
    <message numerus="yes">
        <source>%1 wasted</source>
        <translation>
            <numerusform>%1 coup perdu</numerusform>
            <numerusform>%1 coups perdus</numerusform>
        </translation>
    </message>
    <message>
        <source>A long run of the solver</source>
        <translation>Longue série du solveur</translation>
    </message>
    <message>
        <source>by the solver</source>
        <translation>par le solveur</translation>
    </message>
    <message>
        <source>Best route not proved</source>
        <translation>Minimum non prouvé</translation>
    </message>
</context>
<context>
    <name>hanoi::SlidesForm</name>
    <message>
        <source>Type a move from 0 to %1.</source>
        <translation>Tapez un numéro de coup de 0 à %1.</translation>
    </message>
    <message>
        <source>The first slide comes after the last.</source>
        <translation>La première diapositive vient après la dernière.</translation>
    </message>
    <message>
        <source>That is more than %1 slides. Choose a shorter stretch, or longer steps.</source>
        <translation>Cela fait plus de %1 diapositives. Choisissez un passage plus court, ou des pas plus grands.</translation>
    </message>
</context>
<context>
    <name>hanoi::SourceModel</name>
    <message>
        <source>A Python program must be text in UTF-8.</source>
        <translation>Un programme Python doit être du texte en UTF-8.</translation>
    </message>
    <message>
        <source>This program has your earlier edits.</source>
        <translation>Ce programme contient vos modifications précédentes.</translation>
    </message>
    <message>
        <source>Show the original</source>
        <translation>Voir l’original</translation>
    </message>
    <message>
        <source>%1, edited %2</source>
        <translation>%1, modifié le %2</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>Votre programme</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Enregistrer le programme</translation>
    </message>
    <message>
        <source>Python programs (*.py)</source>
        <translation>Programmes Python (*.py)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Fichier %1 enregistré.</translation>
    </message>
</context>
<context>
    <name>hanoi::Speech</name>
    <message numerus="yes">
        <source>%n star(s) of 3.</source>
        <translation>
            <numerusform>%n étoile sur 3.</numerusform>
            <numerusform>%n étoiles sur 3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter: %1.</source>
        <translation>Entrée&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>hanoi::VerdictTable</name>
    <message>
        <source>Pasted text</source>
        <translation>Texte collé</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Read %1 of %2…</source>
        <translation>Lecture&#xa0;: %1 sur %2…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Casse-tête</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Remarques</translation>
    </message>
</context>
</TS>
