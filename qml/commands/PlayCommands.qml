import QtQuick
import Hanoi.Models
import Hanoi.State

QtObject {
    id: root

    required property Command speed

    readonly property Command undo: Command {
        text: qsTr("Undo")
        keys: ["StandardKey.Undo", "PgUp"]
        shown: !App.learning
        enabled: App.game.canUndo || App.game.board.held > 0
        onTriggered: App.game.undo()
    }

    readonly property Command redo: Command {
        text: qsTr("Redo")
        keys: ["Ctrl+Shift+Z", "Ctrl+Y", "PgDown"]
        shown: !App.learning
        enabled: App.game.canRedo
        onTriggered: App.game.redo()
    }

    readonly property Command restart: Command {
        text: qsTr("Restart")
        tip: qsTr("Start again; Undo brings this game back")
        keys: ["Ctrl+R"]
        shown: !App.learning
        enabled: App.game.begun || App.game.board.held > 0
        onTriggered: App.game.restart()
    }

    readonly property Command hint: Command {
        text: qsTr("Hint")
        tip: qsTr("Show the best move; ask again to play it")
        keys: ["H"]
        enabled: !App.game.solved
        onTriggered: App.coach.hint()
    }

    readonly property Command solve: Command {
        text: App.playback.running ? qsTr("Pause") : qsTr("Solve")
        tip: App.playback.running ? "" : qsTr("Let the solver play on from here")
        keys: ["S"]
        enabled: !App.game.solved || App.playback.running
        startsGroup: true
        onTriggered: App.solver.toggle()
    }

    readonly property Command explain: Command {
        text: qsTr("Explain from here")
        tip: qsTr("Step through the recursion from this position")
        keys: ["E"]
        onTriggered: App.explainFromHere()
    }

    readonly property Command backToMistake: Command {
        text: qsTr("Back to the first mistake")
        enabled: App.preferences.showPanels && App.review.hasMistake
        onTriggered: App.review.backToFirstMistake()
    }

    readonly property Command panels: Setting {
        name: "showPanels"
        text: qsTr("Map and review")
        keys: ["M"]
        shown: !App.learning
        startsGroup: true
        onTriggered: Shell.mapEnlarged = false
    }

    readonly property Command why: Command {
        text: qsTr("Why?")
        keys: ["W"]
        enabled: !App.game.solved
        onTriggered: {
            Shell.reasonsUnfolded = App.game.board.hinted === 0 || !Shell.reasonsUnfolded;
            if (App.game.board.hinted === 0)
                App.coach.hint();
        }
    }

    readonly property Command step: Command {
        text: qsTr("One solver move")
        keys: ["Shift+Right"]
        enabled: !App.game.solved
        onTriggered: App.solver.step()
    }

    readonly property Command skip: Command {
        text: qsTr("Skip to the end")
        keys: ["Shift+End"]
        enabled: !App.game.solved
        onTriggered: App.solver.skipToEnd()
    }

    readonly property Command first: Command {
        text: qsTr("First position")
        keys: ["Home"]
        startsGroup: true
        onTriggered: App.game.scrub(0)
    }

    readonly property Command last: Command {
        text: qsTr("Last position")
        keys: ["End"]
        onTriggered: App.game.scrub(1)
    }

    readonly property list<QtObject> choosing: [
        Command {
            text: qsTr("Choose the rod to the left")
            keys: ["Left"]
            startsGroup: true
            onTriggered: App.game.board.chooseByKey(-1)
        },
        Command {
            text: qsTr("Choose the rod to the right")
            keys: ["Right"]
            onTriggered: App.game.board.chooseByKey(1)
        },
        Command {
            text: qsTr("Pick up or put down at the chosen rod")
            keys: ["Space"]
            onTriggered: {
                App.game.board.chooseByKey(0);
                App.game.board.activate(App.game.board.chosenRod);
            }
        }
    ]

    readonly property Command board: RodCommands {
        text: qsTr("Move by keyboard")
        more: root.choosing
    }

    readonly property Command menu: Command {
        text: qsTr("&Moves")
        entries: [root.hint, root.why, root.explain, root.solve, root.step, root.skip, root.speed, root.first, root.last,
            root.backToMistake, root.board]
    }
}
