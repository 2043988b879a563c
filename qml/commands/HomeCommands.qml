import QtQuick
import Hanoi.Models
import Hanoi.State

// The home view, and the other ways to the player's puzzles and results.
QtObject {
    id: root

    // Whether the home view should put the keyboard on the journey's next puzzle, and not on Continue.
    property bool atJourney: false

    readonly property var players: Journey.players.all

    signal opened

    function open(journey: bool): void {
        atJourney = journey;
        Journey.records.reload();
        Shell.page = "home/HomeView.qml";
        opened();
    }

    readonly property Command home: Command {
        text: qsTr("Home")
        icon: "home"
        keys: ["Ctrl+0"]
        onTriggered: root.open(false)
    }

    readonly property Command choosePlayer: Command {
        choices: root.players.map(player => player.name)
        current: root.players.findIndex(player => player.index === Journey.players.current)
        onChosen: index => Journey.players.current = root.players[index].index

        entries: Command {
            text: qsTr("Players…")
            startsGroup: true
            onTriggered: Shell.dialog = "PlayersDialog"
        }
    }

    // For the Game menu, after Home.
    readonly property list<Command> entries: [
        Command {
            text: qsTr("Journey")
            keys: ["Ctrl+L"]
            onTriggered: root.open(true)
        },
        Command {
            text: qsTr("Daily puzzle")
            onTriggered: Journey.openToday()
        },
        Command {
            text: qsTr("Best move")
            onTriggered: Drill.open()
        },
        Command {
            text: qsTr("Records…")
            onTriggered: Shell.dialog = "RecordsDialog"
        },
        Command {
            text: qsTr("Players…")
            onTriggered: Shell.dialog = "PlayersDialog"
        }
    ]
}
