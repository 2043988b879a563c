import QtQuick

// Something a person can ask for. Menus, buttons, keys and the help's table of keys are all made from these.
QtObject {
    property string text: ""
    property string tip: ""

    // Such as "Ctrl+R" or "StandardKey.Undo". The first is the one that menus show.
    property var keys: []

    // Whether holding the key does it again and again.
    property bool repeats: false

    // The name of a Glyph for its button.
    property string icon: ""

    property bool enabled: true
    property bool shown: true
    property bool checkable: false
    property bool checked: false
    property bool startsGroup: false

    // A menu has choices, of which `current` is ticked, or entries, or both.
    property var choices: []
    property int current: -1
    property list<QtObject> entries
    property bool opens: choices.length > 0 || entries.length > 0

    signal triggered
    signal chosen(index: int)
    signal opening

    function shownEntries(): var {
        return Array.from(entries).filter(entry => entry.shown);
    }

    // This and all that is under it and has a key.
    function withKeys(): var {
        return (keys.length > 0 ? [this] : []).concat(...shownEntries().map(entry => entry.withKeys()));
    }
}
