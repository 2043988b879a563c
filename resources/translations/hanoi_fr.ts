<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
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
    <name>CallTree</name>
    <message>
        <source>Call tree</source>
        <translation>Arbre des appels</translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message>
        <source>First steps</source>
        <translation>Premiers pas</translation>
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
        <source>One on each</source>
        <translation>Chacun sa tige</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Quatre à la suite</translation>
    </message>
    <message>
        <source>Odds and evens</source>
        <translation>Pairs et impairs</translation>
    </message>
    <message>
        <source>Sort them out</source>
        <translation>Faites le tri</translation>
    </message>
    <message>
        <source>Two ways round</source>
        <translation>Deux chemins</translation>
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
        <source>High five</source>
        <translation>Le club des cinq</translation>
    </message>
    <message>
        <source>Halfway and lost</source>
        <translation>Perdu à mi-chemin</translation>
    </message>
    <message>
        <source>A sleeping giant</source>
        <translation>Le géant endormi</translation>
    </message>
    <message>
        <source>A close call</source>
        <translation>De justesse</translation>
    </message>
    <message>
        <source>Think twice</source>
        <translation>Réfléchissez bien</translation>
    </message>
    <message>
        <source>The staircase</source>
        <translation>L’escalier</translation>
    </message>
    <message>
        <source>Changing of the guard</source>
        <translation>La relève de la garde</translation>
    </message>
    <message>
        <source>The zip</source>
        <translation>La fermeture éclair</translation>
    </message>
    <message>
        <source>Through the looking glass</source>
        <translation>De l’autre côté du miroir</translation>
    </message>
    <message>
        <source>The grand detour</source>
        <translation>Le grand détour</translation>
    </message>
</context>
<context>
    <name>ChallengesDialog</name>
    <message>
        <source>Challenges</source>
        <translation>Défis</translation>
    </message>
</context>
<context>
    <name>CoachLine</name>
    <message>
        <source>Next challenge</source>
        <translation>Défi suivant</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Défi&#xa0;: %1</translation>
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
        <source>Copy</source>
        <translation>Copier</translation>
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
        <source>Moves to go</source>
        <translation>Coups restants</translation>
    </message>
    <message>
        <source>Enlarge the map</source>
        <translation>Agrandir la carte</translation>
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
    <message>
        <source>T(n) = 2·T(n − 1) + 1 moves, and T(0) = 0</source>
        <translation>T(n) = 2·T(n − 1) + 1 coups, et T(0) = 0</translation>
    </message>
    <message>
        <source>No solution is shorter: the largest disk can&apos;t move until all the others are on the third rod, and then they all have to come back on top of it.</source>
        <translation>Aucune solution n’est plus courte&#xa0;: le plus grand disque ne peut bouger que si tous les autres sont sur la troisième tige, et il faut ensuite tous les ramener sur lui.</translation>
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
        <source>How often each disk moves</source>
        <translation>Nombre de coups par disque</translation>
    </message>
    <message>
        <source>Disk %1: %2</source>
        <translation>Disque %1&#xa0;: %2</translation>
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
        <source>Set up…</source>
        <translation>Créer…</translation>
    </message>
    <message>
        <source>Arrange any start and goal</source>
        <translation>Choisir librement le départ et le but</translation>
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
        <source>Challenges…</source>
        <translation>Défis…</translation>
    </message>
    <message>
        <source>Records…</source>
        <translation>Records…</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translation>Parties précédentes</translation>
    </message>
    <message>
        <source>Open a game or move list…</source>
        <translation>Ouvrir une partie ou une liste de coups…</translation>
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
        <source>Call tree as PNG…</source>
        <translation>Arbre des appels en PNG…</translation>
    </message>
    <message>
        <source>Map as PNG…</source>
        <translation>Carte en PNG…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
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
    <name>Header</name>
    <message>
        <source>Play or learn</source>
        <translation>Jouer ou apprendre</translation>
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
        <source>Scramble options</source>
        <translation>Options du mélange</translation>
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
        <source>Drag a disk, or click one rod and then another, or type two of 1, 2 and 3.</source>
        <translation>Faites glisser un disque, ou cliquez sur une tige puis sur une autre, ou tapez deux chiffres parmi 1, 2 et 3.</translation>
    </message>
    <message>
        <source>Lost?</source>
        <translation>Perdu&#xa0;?</translation>
    </message>
    <message>
        <source>Hint shows the best move from any position and says why. Solve plays on from where you are; pick up a disk to take over.</source>
        <translation>«&#xa0;Indice&#xa0;» montre le meilleur coup dans toute position et l’explique. «&#xa0;Résoudre&#xa0;» continue la partie pour vous&#xa0;; prenez un disque pour reprendre la main.</translation>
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
        <source>A best move takes you one closer to the goal. A move that leaves you as far wastes one, and a move away wastes two.</source>
        <translation>Un coup optimal vous rapproche du but d’un coup. Un coup qui vous laisse à la même distance en fait perdre un, et un coup qui vous éloigne en fait perdre deux.</translation>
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
        <source>Keys in Learn</source>
        <translation>Touches de la leçon</translation>
    </message>
    <message>
        <source>Keys in Play</source>
        <translation>Touches du jeu</translation>
    </message>
    <message>
        <source>Hanoi %1. Free software under the MIT licence.</source>
        <translation>Hanoi %1. Logiciel libre sous licence MIT.</translation>
    </message>
    <message>
        <source>In Play everything can be undone, even Restart and a new game, and the game saves itself.</source>
        <translation>En jeu, tout peut s’annuler, même «&#xa0;Rejouer&#xa0;» et une nouvelle partie, et la partie s’enregistre toute seule.</translation>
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
        <source>This call has no disks to move.</source>
        <translation>Cet appel n’a aucun disque à déplacer.</translation>
    </message>
    <message>
        <source>Its task: get disk %1 onto %2.</source>
        <translation>Sa tâche&#xa0;: amener le disque %1 sur %2.</translation>
    </message>
    <message>
        <source>Its task: gather disks 1–%1 on %2.</source>
        <translation>Sa tâche&#xa0;: rassembler les disques 1 à %1 sur %2.</translation>
    </message>
    <message>
        <source>Its task: take disk %1 from %2 to %3, with %4 as the spare.</source>
        <translation>Sa tâche&#xa0;: amener le disque %1 de %2 à %3, avec %4 comme tige auxiliaire.</translation>
    </message>
    <message>
        <source>Its task: take disks 1–%1 from %2 to %3, with %4 as the spare.</source>
        <translation>Sa tâche&#xa0;: amener les disques 1 à %1 de %2 à %3, avec %4 comme tige auxiliaire.</translation>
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
        <source>Disks 1–%1 are out of the way, on the spare rod %2.</source>
        <translation>Les disques 1 à %1 sont à l’écart, sur la tige auxiliaire %2.</translation>
    </message>
    <message>
        <source>Disk %1 is on %2, as it promised.</source>
        <translation>Le disque %1 est sur %2, comme promis.</translation>
    </message>
    <message>
        <source>Disks 1–%1 are on %2, as it promised.</source>
        <translation>Les disques 1 à %1 sont sur %2, comme promis.</translation>
    </message>
    <message>
        <source>Call %1.</source>
        <translation>Appel de %1.</translation>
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
        <source>There is no smaller disk, so this call will have nothing to do.</source>
        <translation>Il n’y a pas de disque plus petit, donc cet appel n’aura rien à faire.</translation>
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
        <source>Disk %1 reaches %2 in one leap.</source>
        <translation>Le disque %1 arrive en %2 d’un bond.</translation>
    </message>
    <message>
        <source>Disks 1–%1 reach %2 in one leap.</source>
        <translation>Les disques 1–%1 arrivent en %2 d’un bond.</translation>
    </message>
    <message>
        <source>We trust the smaller call, %1, to do its task. It takes %2.</source>
        <translation>On fait confiance à l’appel plus petit, %1. Il lui faut %2.</translation>
    </message>
    <message>
        <source>Waiting: %1.</source>
        <translation>En attente&#xa0;: %1.</translation>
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
        <source>Every disk is there already, so every one will be skipped.</source>
        <translation>Tous les disques y sont déjà&#xa0;: ils seront tous sautés.</translation>
    </message>
    <message>
        <source>With no other disk in the way, one move will do.</source>
        <translation>Aucun autre disque ne gêne&#xa0;: un coup suffit.</translation>
    </message>
    <message>
        <source>A call with n = %1 will put disk %1 on %2.</source>
        <translation>Un appel avec n = %1 mettra le disque %1 en %2.</translation>
    </message>
    <message>
        <source>A call with n = %1 will put disks 1–%1 on %2.</source>
        <translation>Un appel avec n = %1 mettra les disques 1–%1 en %2.</translation>
    </message>
</context>
<context>
    <name>ListWording</name>
    <message>
        <source>It is larger than %1.</source>
        <translation>Elle dépasse %1.</translation>
    </message>
    <message>
        <source>It has more than %1 moves.</source>
        <translation>Elle compte plus de %1 coups.</translation>
    </message>
    <message numerus="yes">
        <source>The list solves the puzzle in %Ln move(s), the fewest possible.</source>
        <translation>
            <numerusform>La liste résout le casse-tête en %Ln coup, le minimum.</numerusform>
            <numerusform>La liste résout le casse-tête en %Ln coups, le minimum.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list solves the puzzle in %Ln move(s), more than needed.</source>
        <translation>
            <numerusform>La liste résout le casse-tête en %Ln coup, plus qu’il n’en faut.</numerusform>
            <numerusform>La liste résout le casse-tête en %Ln coups, plus qu’il n’en faut.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list ends after %Ln move(s), short of the goal.</source>
        <translation>
            <numerusform>La liste s’arrête après %Ln coup, sans atteindre le but.</numerusform>
            <numerusform>La liste s’arrête après %Ln coups, sans atteindre le but.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 of the list is illegal.</source>
        <translation>Le coup %1 de la liste est interdit.</translation>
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
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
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
        <source>The list is too long for the window.</source>
        <translation>La liste est trop longue pour la fenêtre.</translation>
    </message>
    <message>
        <source>The command &quot;hanoi-cli check&quot; takes a list of any length.</source>
        <translation>La commande «&#xa0;hanoi-cli check&#xa0;» accepte une liste de n’importe quelle longueur.</translation>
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
        <source>step</source>
        <translation>numéro</translation>
    </message>
    <message>
        <source>Best possible: %1.</source>
        <translation>Minimum&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Moves to go: %1.</source>
        <translation>Coups restants&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The tower ended on %1.</source>
        <translation>La tour est arrivée sur %1.</translation>
    </message>
    <message>
        <source>The first mistake is move %1.</source>
        <translation>La première erreur est au coup %1.</translation>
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
        <source>No move was found in it.</source>
        <translation>Aucun coup n’y a été trouvé.</translation>
    </message>
    <message>
        <source>The names of its rods are unknown. The command &quot;hanoi-cli check --rods&quot; takes any names.</source>
        <translation>Les noms de ses tiges sont inconnus. La commande «&#xa0;hanoi-cli check --rods&#xa0;» accepte n’importe quels noms.</translation>
    </message>
    <message>
        <source>The readings give different verdicts. Choose the one that was meant.</source>
        <translation>Le verdict dépend de la lecture. Choisissez celle qui convient.</translation>
    </message>
    <message>
        <source>It is not plain text in one encoding.</source>
        <translation>Ce n’est pas du texte brut dans un seul encodage.</translation>
    </message>
    <message>
        <source>Its brackets are nested more than %1 deep.</source>
        <translation>Ses crochets ou parenthèses sont imbriqués sur plus de %1 niveaux.</translation>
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
        <source>Disk %1 can&apos;t go on disk %2, which is smaller.</source>
        <translation>Le disque %1 ne peut pas aller sur le disque %2, qui est plus petit.</translation>
    </message>
    <message>
        <source>Read as: %1.</source>
        <translation>Lecture retenue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The list numbers its disks from 0, and the board from 1.</source>
        <translation>La liste numérote les disques à partir de 0, et le plateau à partir de 1.</translation>
    </message>
    <message numerus="yes">
        <source>The puzzle is assumed to be %Ln disk(s) from %1 to %2.</source>
        <translation>
            <numerusform>On suppose qu’il faut amener %Ln disque de %1 à %2.</numerusform>
            <numerusform>On suppose qu’il faut amener %Ln disques de %1 à %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln line(s) without a move.</source>
        <translation>
            <numerusform>%Ln ligne sans coup a été ignorée.</numerusform>
            <numerusform>%Ln lignes sans coup ont été ignorées.</numerusform>
        </translation>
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
    <name>MapLegend</name>
    <message>
        <source>So far</source>
        <translation>Parcouru</translation>
    </message>
    <message>
        <source>Your route</source>
        <translation>Votre trajet</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>À venir</translation>
    </message>
    <message>
        <source>Best from here</source>
        <translation>Suite optimale</translation>
    </message>
    <message>
        <source>This call</source>
        <translation>Cet appel</translation>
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
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>Menus</source>
        <translation>Menus</translation>
    </message>
</context>
<context>
    <name>MessageBar</name>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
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
    <name>PictureExport</name>
    <message>
        <source>board</source>
        <translation>plateau</translation>
    </message>
    <message>
        <source>call-tree</source>
        <translation>arbre-des-appels</translation>
    </message>
    <message>
        <source>map</source>
        <translation>carte</translation>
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
        <source>Drag or click one disk at a time, and never put a larger disk on a smaller one.</source>
        <translation>Déplacez un disque à la fois, en glissant ou en cliquant, sans jamais le poser sur un plus petit.</translation>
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
        <source>Disk %1 must reach %2, so disk %3 must first be on %4.</source>
        <translation>Le disque %1 doit aller sur %2, donc le disque %3 doit d’abord être sur %4.</translation>
    </message>
    <message>
        <source>Disk %1 must reach %2, so disks 1–%3 must first gather on %4.</source>
        <translation>Le disque %1 doit aller sur %2, donc les disques 1 à %3 doivent d’abord être réunis sur %4.</translation>
    </message>
    <message>
        <source>Disk %1 should move twice, to %2 and then to %3. That route takes %4; moving it once takes %5.</source>
        <translation>Mieux vaut déplacer le disque %1 deux fois, vers %2 puis vers %3. Ce chemin demande %4&#xa0;; en ne le déplaçant qu’une fois, il en faut %5.</translation>
    </message>
    <message>
        <source>It is the largest disk out of place, and nothing is in its way.</source>
        <translation>C’est le plus grand disque mal placé, et rien ne le gêne.</translation>
    </message>
    <message>
        <source>Disk %1 is the largest disk out of place: it belongs on %2.</source>
        <translation>Le disque %1 est le plus grand disque mal placé&#xa0;: sa place est sur %2.</translation>
    </message>
    <message>
        <source>Nothing is in the way of disk %1, so it goes from %2 to %3 now.</source>
        <translation>Rien ne gêne le disque %1, il va donc maintenant de %2 à %3.</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>les indices</translation>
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
    <name>PuzzleList</name>
    <message numerus="yes">
        <source>%n disk(s), best possible %1</source>
        <translation>
            <numerusform>%n disque, minimum %1</numerusform>
            <numerusform>%n disques, minimum %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Résolu avec aide</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>%1, best time %2</source>
        <translation>%1, meilleur temps %2</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Another window is using it.</source>
        <translation>Une autre fenêtre utilise ce fichier.</translation>
    </message>
</context>
<context>
    <name>RecordsDialog</name>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Tower of %1</source>
        <translation>Tour de %1</translation>
    </message>
    <message>
        <source>Your fewest moves and best time in games won without a hint, the solver, the map or the review.</source>
        <translation>Votre plus petit nombre de coups et votre meilleur temps dans les parties gagnées sans indice, solveur, carte ni bilan.</translation>
    </message>
    <message>
        <source>No records yet.</source>
        <translation>Pas encore de record.</translation>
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
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Barre de défilement</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Set up a puzzle</source>
        <translation>Créer un casse-tête</translation>
    </message>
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
</context>
<context>
    <name>SetupSide</name>
    <message>
        <source>%1, disk %2 on %3</source>
        <translation>%1, disque %2 sur %3</translation>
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
        <source>Panes</source>
        <translation>Panneaux</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>Aller à…</translation>
    </message>
    <message>
        <source>The tree shows where the recursion would be.</source>
        <translation>L’arbre montre où en serait la récursion.</translation>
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
        <source>Character %1 does not fit three lists, as in [[3],[],[2,1]].</source>
        <translation>Le caractère %1 ne convient pas à l’écriture en trois listes, comme [[3],[],[2,1]].</translation>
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
    <name>hanoi::CallTreePicture</name>
    <message numerus="yes">
        <source>inside %n larger call(s)</source>
        <translation>
            <numerusform>dans %n appel plus grand</numerusform>
            <numerusform>dans %n appels plus grands</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>hanoi::Coach</name>
    <message>
        <source>Holding disk %1.</source>
        <translation>Vous tenez le disque %1.</translation>
    </message>
    <message>
        <source>Choose the rod to put it on.</source>
        <translation>Choisissez la tige où le poser.</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Le jouer</translation>
    </message>
    <message>
        <source>After move %1: %2</source>
        <translation>Après le coup %1&#xa0;: %2</translation>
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
        <source>The solver&apos;s move. Pick up a disk to take over.</source>
        <translation>Le solveur joue. Prenez un disque pour reprendre la main.</translation>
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
        <source>One more disk</source>
        <translation>Un disque de plus</translation>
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
        <source>Your game is as you left it.</source>
        <translation>Votre partie est là où vous l’avez laissée.</translation>
    </message>
</context>
<context>
    <name>hanoi::CountingModel</name>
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
    <name>hanoi::Documents</name>
    <message>
        <source>Open a game or a move list</source>
        <translation>Ouvrir une partie ou une liste de coups</translation>
    </message>
    <message>
        <source>Games and move lists (*.hanoi *.txt *.csv *.tsv *.json *.md *.log *.out);;All files (*)</source>
        <translation>Parties et listes de coups (*.hanoi *.txt *.csv *.tsv *.json *.md *.log *.out);;Tous les fichiers (*)</translation>
    </message>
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
        <source>Export a picture</source>
        <translation>Exporter une image</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>That puzzle can&apos;t be played.</source>
        <translation>Ce casse-tête n’est pas jouable.</translation>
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
</context>
<context>
    <name>hanoi::Narrator</name>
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
        <source>Not %1 to %2 this time.</source>
        <translation>Cette fois, ce n’est pas de %1 à %2.</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Coup %1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>Score&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>target</source>
        <extracomment>These three are variables of the listings.</extracomment>
        <translation>target</translation>
    </message>
    <message>
        <source>source</source>
        <translation>source</translation>
    </message>
    <message>
        <source>spare</source>
        <translation>spare</translation>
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
</context>
<context>
    <name>hanoi::StackModel</name>
    <message>
        <source>waiting at line %1</source>
        <translation>attend à la ligne %1</translation>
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
</context>
</TS>
