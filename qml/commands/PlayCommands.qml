import QtQuick
import Hanoi.Models
import Hanoi.State

ActivityCommands {
    id: root

    required property Command speed

    editEntries: [undo, redo, restart]
    viewEntries: [panels, toGo, enlargeMap]

    readonly property Command undo: Command {
        text: qsTr("Undo")
        keys: ["StandardKey.Undo", "PgUp"]
        repeats: true
        enabled: Play.game.canUndo || Play.game.board.held > 0
        onTriggered: Play.game.undo()
    }

    readonly property Command redo: Command {
        text: qsTr("Redo")
        keys: ["Ctrl+Shift+Z", "Ctrl+Y", "PgDown"]
        repeats: true
        enabled: Play.game.canRedo
        onTriggered: Play.game.redo()
    }

    readonly property Command restart: Command {
        text: qsTr("Restart")
        tip: qsTr("Start again; Undo brings this game back")
        keys: ["Ctrl+R"]
        enabled: Play.game.begun || Play.game.board.held > 0
        onTriggered: Play.game.restart()
    }

    readonly property Command hint: Command {
        text: qsTr("Hint")
        tip: qsTr("Show the best move; ask again to play it")
        keys: ["H"]
        enabled: !Play.game.solved
        onTriggered: Play.coach.hint()
    }

    readonly property Command solve: Command {
        text: App.playback.running ? qsTr("Pause") : qsTr("Solve")
        tip: App.playback.running ? "" : qsTr("Let the solver play on from here")
        keys: ["S"]
        enabled: !Play.game.solved || App.playback.running
        startsGroup: true
        onTriggered: Play.solver.toggle()
    }

    readonly property Command explain: Command {
        text: qsTr("Explain from here")
        tip: qsTr("Step through the recursion from this position")
        keys: ["E"]
        onTriggered: App.explainFromHere()
    }

    readonly property Command backToMistake: Command {
        text: qsTr("Back to the first mistake")
        enabled: Play.settings.showPanels && Play.review.hasMistake
        onTriggered: Play.coach.backToFirstMistake()
    }

    readonly property Command panels: Setting {
        group: Play.settings
        name: "showPanels"
        text: qsTr("Map and review")
        keys: ["M"]
        startsGroup: true
        onTriggered: Shell.mapEnlarged = false
    }

    readonly property Command toGo: Setting {
        group: Play.settings
        name: "showToGo"
        text: qsTr("Moves to go")
    }

    readonly property Command enlargeMap: EnlargeMap {
        onTriggered: Play.settings.showPanels = true
    }

    readonly property Command why: Command {
        text: qsTr("Why?")
        keys: ["W"]
        enabled: !Play.game.solved
        onTriggered: {
            Shell.reasonsUnfolded = Play.game.board.hinted === 0 || !Shell.reasonsUnfolded;
            if (Play.game.board.hinted === 0)
                Play.coach.hint();
        }
    }

    readonly property Command step: Command {
        text: qsTr("One solver move")
        keys: ["Shift+Right"]
        repeats: true
        enabled: !Play.game.solved
        onTriggered: Play.solver.step()
    }

    readonly property Command skip: Command {
        text: qsTr("Skip to the end")
        keys: ["Shift+End"]
        enabled: !Play.game.solved
        onTriggered: Play.solver.skipToEnd()
    }

    readonly property Command first: Command {
        text: qsTr("First position")
        keys: ["Home"]
        startsGroup: true
        onTriggered: Play.game.scrub(0)
    }

    readonly property Command last: Command {
        text: qsTr("Last position")
        keys: ["End"]
        onTriggered: Play.game.scrub(1)
    }

    readonly property list<QtObject> choosing: [
        Command {
            text: qsTr("Choose the rod to the left")
            keys: ["Left"]
            startsGroup: true
            onTriggered: Play.game.board.chooseByKey(-1)
        },
        Command {
            text: qsTr("Choose the rod to the right")
            keys: ["Right"]
            onTriggered: Play.game.board.chooseByKey(1)
        },
        Command {
            text: qsTr("Pick up or put down at the chosen rod")
            keys: ["Space"]
            onTriggered: {
                Play.game.board.chooseByKey(0);
                Play.game.board.activate(Play.game.board.chosenRod);
            }
        }
    ]

    readonly property Command board: RodCommands {
        text: qsTr("Move by keyboard")
        more: root.choosing
    }

    menu: Command {
        text: qsTr("&Moves")
        entries: [root.hint, root.why, root.explain, root.solve, root.step, root.skip, root.speed, root.first, root.last,
            root.backToMistake, root.board]
    }
}
