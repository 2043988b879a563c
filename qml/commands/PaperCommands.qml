import QtQuick
import Hanoi.Models
import Hanoi.State

// What the Game menu offers to export and print.
QtObject {
    readonly property list<Command> entries: [
        Command {
            text: qsTr("Export")
            choices: [qsTr("Moves as text…"), qsTr("Moves as CSV…"), qsTr("Board as PNG…"), qsTr("Map as PNG…")]
            onChosen: index => {
                if (index < 2)
                    App.documents.exportMoves(index === 1);
                else
                    Shell.picture = ["board", "map"][index - 2];
            }

            entries: Command {
                text: qsTr("Call tree as PNG…")
                enabled: App.activity === Learn.lesson
                onTriggered: Shell.picture = "tree"
            }
        }
    ]
}
