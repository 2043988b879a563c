<?xml version="1.0" encoding="UTF-8"?>
<!-- The French is machine-translated. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hanoi-game">
    <comment>Tower of Hanoi game</comment>
    <comment xml:lang="fr">partie de tours de Hanoï</comment>
    <sub-class-of type="application/json"/>
    <icon name="invalid.hanoi.Hanoi"/>
    <glob pattern="*.hanoi"/>
  </mime-type>
</mime-info>
