import QtQuick
import Hanoi.Models
import Hanoi.State

// The Game menu: puzzles and files.
QtObject {
    id: root

    property var otherGames: []

    readonly property Command scramble: Command {
        text: qsTr("Scramble")
        tip: qsTr("Start from a random position")
        keys: ["Ctrl+Shift+N"]
        startsGroup: true
        onTriggered: App.scramble()
    }

    readonly property Command scrambleOptions: Command {
        text: qsTr("Scramble options")
        choices: [qsTr("Near the goal"), qsTr("Halfway out"), qsTr("Far from the goal")]
        current: App.preferences.scrambleReach
        onChosen: index => {
            App.preferences.scrambleReach = index;
            App.scramble();
        }

        entries: Command {
            text: qsTr("A random position as the goal")
            shown: !App.learning
            startsGroup: true
            checkable: true
            checked: App.preferences.scrambleGoal === 1
            onTriggered: {
                App.preferences.scrambleGoal = checked ? 0 : 1;
                App.scramble();
            }
        }
    }

    readonly property Command setUp: Command {
        text: qsTr("Set up…")
        tip: qsTr("Arrange any start and goal")
        keys: ["Ctrl+U"]
        onTriggered: Shell.dialog = "SetupDialog"
    }

    readonly property Command gameMenu: Command {
        text: qsTr("&Game")
        entries: [root.newGame, root.disks, root.scramble, root.scrambleOptions, root.setUp, root.challenges, root.records,
            root.earlier, root.open, root.recent, root.save, root.saveAs, root.exports, root.quit]
        onOpening: root.otherGames = App.game.otherGames()
    }

    readonly property Command newGame: Command {
        text: qsTr("New game")
        keys: ["StandardKey.New"]
        onTriggered: App.startTower(Shell.disks)
    }

    readonly property Command disks: Command {
        text: qsTr("Disks")
        entries: [
            Command {
                text: qsTr("More disks")
                keys: ["Ctrl+Up"]
                enabled: Shell.disks < 64
                onTriggered: App.startTower(Shell.disks + 1)
            },
            Command {
                text: qsTr("Fewer disks")
                keys: ["Ctrl+Down"]
                enabled: Shell.disks > 1
                onTriggered: App.startTower(Shell.disks - 1)
            }
        ]
    }

    readonly property Command challenges: Command {
        text: qsTr("Challenges…")
        keys: ["Ctrl+L"]
        onTriggered: Shell.dialog = "ChallengesDialog"
    }

    readonly property Command records: Command {
        text: qsTr("Records…")
        onTriggered: Shell.dialog = "RecordsDialog"
    }

    readonly property Command earlier: Command {
        text: qsTr("Earlier games")
        opens: true
        enabled: root.otherGames.length > 0
        choices: root.otherGames.map(game => game.label)
        onChosen: index => {
            App.learning = false;
            App.game.resume(root.otherGames[index].index);
        }
    }

    readonly property Command open: Command {
        text: qsTr("Open a game or move list…")
        keys: ["StandardKey.Open"]
        startsGroup: true
        onTriggered: App.documents.open()
    }

    readonly property Command recent: Command {
        text: qsTr("Recent files")
        opens: true
        enabled: choices.length > 0
        choices: App.preferences.recentFiles
        onChosen: index => App.documents.openFile(choices[index])
    }

    readonly property Command save: Command {
        text: qsTr("Save")
        keys: ["StandardKey.Save"]
        onTriggered: App.documents.save()
    }

    readonly property Command saveAs: Command {
        text: qsTr("Save as…")
        keys: ["Ctrl+Shift+S"]
        onTriggered: App.documents.saveAs()
    }

    readonly property Command exports: Command {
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
            enabled: App.learning
            onTriggered: Shell.picture = "tree"
        }
    }

    readonly property Command quit: Command {
        text: qsTr("Quit")
        keys: ["Ctrl+Q", "StandardKey.Quit"]
        startsGroup: true
        onTriggered: Qt.quit()
    }
}
