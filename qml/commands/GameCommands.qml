import QtQuick
import Hanoi.Models
import Hanoi.State

// The Game menu: puzzles and files.
QtObject {
    id: root

    property var otherGames: []
    readonly property HomeCommands home: HomeCommands {}
    readonly property ListCommands lists: ListCommands {}
    readonly property PaperCommands paper: PaperCommands {}

    readonly property Command scramble: Command {
        text: qsTr("Scramble")
        tip: qsTr("Start from a random position")
        keys: ["Ctrl+Shift+N"]
        onTriggered: App.scramble()
    }

    readonly property Command scrambleOptions: Command {
        text: qsTr("Scramble options")
        choices: [qsTr("Near the goal"), qsTr("Halfway out"), qsTr("Far from the goal")]
        current: Play.settings.scrambleReach
        onChosen: index => {
            Play.settings.scrambleReach = index;
            App.scramble();
        }

        entries: Command {
            text: qsTr("A random position as the goal")
            shown: App.activity === Play.game
            startsGroup: true
            checkable: true
            checked: Play.settings.scrambleGoal === 1
            onTriggered: {
                Play.settings.scrambleGoal = checked ? 0 : 1;
                App.scramble();
            }
        }
    }

    readonly property Command setUp: Command {
        text: qsTr("New puzzle…")
        tip: qsTr("Choose the rods, the rules, and any start and goal")
        icon: "shuffle"
        keys: ["Ctrl+U"]
        onTriggered: Shell.dialog = "SetupDialog"
    }

    readonly property Command gameMenu: Command {
        text: qsTr("&Game")
        entries: Array.of(root.home.home).concat(Array.from(root.home.entries),
            [root.newGame, root.disks, root.scramble, root.scrambleOptions, root.setUp, root.earlier, root.open, root.recent,
                root.lists.check, root.save, root.saveAs], Array.from(root.paper.entries), [root.quit])
        onOpening: root.otherGames = Play.game.otherGames()
    }

    readonly property Command newGame: Command {
        text: qsTr("New game")
        keys: ["StandardKey.New"]
        startsGroup: true
        onTriggered: App.startTower(App.activity.disks)
    }

    readonly property Command disks: Command {
        text: qsTr("Disks")
        entries: [
            Command {
                text: qsTr("More disks")
                keys: ["Ctrl+Up"]
                enabled: App.activity.disks < 64
                onTriggered: App.startTower(App.activity.disks + 1)
            },
            Command {
                text: qsTr("Fewer disks")
                keys: ["Ctrl+Down"]
                enabled: App.activity.disks > 1
                onTriggered: App.startTower(App.activity.disks - 1)
            }
        ]
    }

    readonly property Command earlier: Command {
        text: qsTr("Earlier games")
        opens: true
        enabled: root.otherGames.length > 0
        choices: root.otherGames.map(game => {
            const title = Journey.titleOf(game.index);
            return title === "" ? game.label : qsTr("%1: %2").arg(title).arg(game.label);
        })
        onChosen: index => {
            Play.game.bringForward();
            Play.game.resume(root.otherGames[index].index);
        }
    }

    readonly property Command open: Command {
        text: qsTr("Open…")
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

    readonly property Command quit: Command {
        text: qsTr("Quit")
        keys: ["Ctrl+Q", "StandardKey.Quit"]
        startsGroup: true
        onTriggered: Qt.quit()
    }
}
