import QtQuick
import Hanoi.Models

ActivityCommands {
    id: root

    readonly property Command showMe: Command {
        text: qsTr("Show me")
        tip: qsTr("See how to find the best move; it counts as a miss")
        icon: "hint"
        keys: ["H", "W"]
        enabled: Drill.takesMoves
        onTriggered: Drill.giveUp()
    }

    readonly property Command board: RodCommands {
        text: qsTr("Move by keyboard")
        withArrows: true
    }

    menu: Command {
        text: qsTr("&Moves")
        entries: [root.showMe, root.board]
    }
}
