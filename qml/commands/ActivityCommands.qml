import QtQuick

// What one activity adds to the window: a menu of its own, and entries for the Edit and View menus.
QtObject {
    property Command menu: null

    // Whether the header offers the disk count, and another puzzle.
    property bool choosesDisks: false
    property bool choosesPuzzle: false

    property list<Command> editEntries
    property list<Command> viewEntries
}
