import QtQuick

// A command that turns one setting of a group on and off.
Command {
    required property var group
    required property string name

    checkable: true
    checked: group[name]
    onTriggered: group[name] = !checked
}
