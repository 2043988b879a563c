import QtQuick
import Hanoi.Models

// A command that turns one of the preferences on and off.
Command {
    required property string name

    checkable: true
    checked: App.preferences[name]
    onTriggered: App.preferences[name] = !checked
}
