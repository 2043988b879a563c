import QtQuick
import Hanoi.Models
import Hanoi.State

// What the Game menu offers to export and print.
QtObject {
    readonly property list<Command> entries: [
        Command {
            text: qsTr("Export")
            choices: [qsTr("Moves as text…"), qsTr("Moves as CSV…")]
            onChosen: index => App.documents.exportMoves(index === 1)

            entries: [
                Command {
                    text: qsTr("Board as PNG…")
                    startsGroup: true
                    onTriggered: Paper.exportBoard(Theme)
                },
                Command {
                    text: qsTr("Map as PNG…")
                    enabled: App.map.available
                    onTriggered: Paper.exportMap(Theme)
                },
                Command {
                    text: qsTr("Call tree as PNG…")
                    enabled: App.activity === Learn.lesson
                    onTriggered: Paper.exportTree(Theme)
                },
                Command {
                    text: qsTr("This lesson as slides…")
                    startsGroup: true
                    enabled: App.activity === Learn.lesson
                    onTriggered: Shell.dialog = "SlidesDialog"
                },
                Command {
                    text: qsTr("The guided lesson as slides…")
                    onTriggered: Paper.saveGuide(Theme)
                }
            ]
        },
        Command {
            text: qsTr("Print worksheets…")
            keys: ["Ctrl+P"]
            onTriggered: Shell.dialog = "WorksheetDialog"
        }
    ]
}
