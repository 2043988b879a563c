import QtQuick
import Hanoi.Models
import Hanoi.State

QtObject {
    readonly property Command check: Command {
        text: qsTr("Check move lists…")
        icon: "tick"
        onTriggered: Lists.showTable()
    }

    readonly property Connections lists: Connections {
        target: Lists

        function onTableWanted(): void {
            Shell.dialog = "ListsDialog";
        }
    }

    // A folder on the command line is opened before there is a window.
    Component.onCompleted: if (Lists.table.tally !== "") Lists.showTable()
}
