import QtQuick
import Hanoi.State

Command {
    text: qsTr("Enlarge the map")
    keys: ["Shift+M"]
    checkable: true
    checked: Shell.mapEnlarged
    onTriggered: Shell.mapEnlarged = !checked
}
