import QtQuick
import Hanoi.Models

QtObject {
    readonly property Command check: Command {
        text: qsTr("Check move lists…")
        onTriggered: App.documents.open()
    }
}
