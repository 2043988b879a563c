import QtQuick
import Hanoi.Models

// The keys that pick up from a rod and put down on it, in a game or a prediction.
Command {
    id: root

    property list<QtObject> more

    readonly property list<QtObject> rods: [
        AtRod {
            rod: 0
        },
        AtRod {
            rod: 1
        },
        AtRod {
            rod: 2
        }
    ]

    component AtRod: Command {
        required property int rod

        text: qsTr("Pick up or put down at %1").arg("ABC"[rod])
        keys: [String(rod + 1), "ABC"[rod]]
        enabled: App.activity.takesMoves
        onTriggered: App.activity.board.activate(rod)
    }

    startsGroup: true
    entries: Array.from(rods).concat(Array.from(more))
}
