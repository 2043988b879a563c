<?xml version="1.0" encoding="UTF-8"?>
<!-- The French is machine-translated. -->
<component type="desktop-application">
  <id>invalid.hanoi.Hanoi</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Hanoi</name>
  <name xml:lang="fr">Hanoï</name>
  <summary>Play, teach and check the Tower of Hanoi</summary>
  <summary xml:lang="fr">Jouer aux tours de Hanoï, les enseigner et vérifier des solutions</summary>
  <description>
    <p>
      Play the puzzle with 1 to 64 disks, from any position to any other. A hint is always a best move and says why,
      and a review shows where moves were wasted.
    </p>
    <p xml:lang="fr">
      Jouez avec 1 à 64 disques, de n’importe quelle position à n’importe quelle autre. Un indice donne toujours un
      meilleur coup et l’explique, et un bilan montre où des coups ont été perdus.
    </p>
    <p>
      The lesson steps through the recursion beside the code and the call stack. Open the list of moves that a program
      printed to find its first mistake.
    </p>
    <p xml:lang="fr">
      La leçon suit la récursivité pas à pas, à côté du code et de la pile d’appels. Ouvrez la liste de coups produite
      par un programme pour trouver sa première erreur.
    </p>
  </description>
  <launchable type="desktop-id">invalid.hanoi.Hanoi.desktop</launchable>
  <provides>
    <binary>hanoi</binary>
    <binary>hanoi-cli</binary>
    <mediatype>application/x-hanoi-game</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
