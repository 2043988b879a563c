import QtQuick
import Hanoi.State

// The home view, and the other ways to the player's puzzles and results.
QtObject {
    readonly property Command home: Command {
        text: qsTr("Home")
        keys: ["Ctrl+0"]
        onTriggered: Shell.dialog = "ChallengesDialog"
    }

    // For the Game menu, after Home.
    readonly property list<Command> entries: [
        Command {
            text: qsTr("Challenges…")
            keys: ["Ctrl+L"]
            onTriggered: Shell.dialog = "ChallengesDialog"
        },
        Command {
            text: qsTr("Records…")
            onTriggered: Shell.dialog = "RecordsDialog"
        }
    ]
}
