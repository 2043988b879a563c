import QtQuick
import Hanoi.Models

// The keys that pick up from a rod and put down on it, in a game or a prediction.
Command {
    id: root

    // Learn needs the arrow keys and Space for stepping.
    property bool withArrows: false

    readonly property Instantiator rods: Instantiator {
        model: 8

        Command {
            required property int index

            text: qsTr("Pick up or put down at %1").arg("ABCDEFGH"[index])
            // The letters of the further rods are keys of other commands.
            keys: index < 3 ? [String(index + 1), "ABC"[index]] : [String(index + 1)]
            shown: index < App.activity.board.rods
            enabled: App.activity.takesMoves
            onTriggered: App.activity.board.activate(index)
        }
    }

    readonly property list<QtObject> choosing: [
        Command {
            text: qsTr("Choose the rod to the left")
            keys: ["Left"]
            startsGroup: true
            onTriggered: App.activity.board.chooseByKey(-1)
        },
        Command {
            text: qsTr("Choose the rod to the right")
            keys: ["Right"]
            onTriggered: App.activity.board.chooseByKey(1)
        },
        Command {
            text: qsTr("Pick up or put down at the chosen rod")
            keys: ["Space"]
            onTriggered: {
                App.activity.board.chooseByKey(0);
                App.activity.board.activate(App.activity.board.chosenRod);
            }
        }
    ]

    startsGroup: true
    entries: Array.from({"length": rods.count}, (_, index) => rods.objectAt(index)).concat(withArrows ? Array.from(choosing) : [])
}
