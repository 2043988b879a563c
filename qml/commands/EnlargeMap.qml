import QtQuick
import Hanoi.Models
import Hanoi.State

Command {
    text: qsTr("Enlarge the map")
    keys: ["Shift+M"]
    enabled: App.map.available
    checkable: true
    checked: Shell.mapEnlarged
    onTriggered: Shell.mapEnlarged = !checked
}
