import QtQuick
import Hanoi.Models

ActivityCommands {
    id: root

    required property Command speed

    choosesDisks: !Play.game.rated && !Play.game.showsList
    choosesPuzzle: choosesDisks
    editEntries: [undo, redo, restart, closeList]
    viewEntries: [panels, toGo, enlargeMap]

    readonly property Command undo: Command {
        text: qsTr("Undo")
        icon: "undo"
        tip: Play.game.progress === 0 && Play.game.board.held === 0 ? qsTr("Go back to the game before this one") : ""
        keys: ["StandardKey.Undo", "PgUp"]
        repeats: true
        enabled: Play.game.canUndo || Play.game.board.held > 0
        onTriggered: Play.game.undo()
    }

    readonly property Command redo: Command {
        text: qsTr("Redo")
        icon: "redo"
        keys: ["Ctrl+Shift+Z", "Ctrl+Y", "PgDown"]
        repeats: true
        enabled: Play.game.canRedo
        onTriggered: Play.game.redo()
    }

    readonly property Command restart: Command {
        text: qsTr("Restart")
        icon: "restart"
        tip: qsTr("Start again; Undo brings this game back")
        keys: ["Ctrl+R"]
        enabled: Play.game.begun || Play.game.helped || Play.game.board.held > 0
        onTriggered: Play.game.restart()
    }

    readonly property Command closeList: Command {
        text: qsTr("Back to my game")
        icon: "left"
        shown: Play.game.showsList && App.activity === Play.game
        onTriggered: Play.game.closeList()
    }

    readonly property Command nudge: Command {
        text: qsTr("Nudge")
        icon: "nudge"
        tip: qsTr("Show what to aim for next; ask again for more")
        keys: ["N"]
        enabled: !Play.game.solved && !Play.coach.nudgedOut
        onTriggered: Play.coach.nudge()
    }

    readonly property Command cancelSearch: Command {
        text: qsTr("Cancel the search")
        shown: Play.game.search.slow
        onTriggered: Play.game.search.cancel()
    }

    readonly property Command hint: Command {
        text: qsTr("Hint")
        icon: "hint"
        tip: qsTr("Show the best move; ask again to play it")
        keys: ["H"]
        enabled: !Play.game.solved
        onTriggered: Play.coach.hint()
    }

    readonly property Command solve: Command {
        text: App.playback.running ? qsTr("Pause") : qsTr("Solve")
        icon: App.playback.running ? "pause" : "play"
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
        enabled: Play.game.showsPanels && Play.review.hasMistake
        onTriggered: Play.coach.backToFirstMistake()
    }

    readonly property Command panels: Command {
        text: qsTr("Map and review")
        icon: "map"
        keys: ["M"]
        startsGroup: true
        checkable: true
        checked: Play.game.showsPanels
        onTriggered: Play.game.showsPanels = !checked
    }

    readonly property Command toGo: Command {
        text: Play.game.rated ? qsTr("Moves to go (counts as help)") : qsTr("Moves to go")
        checkable: true
        checked: Play.game.showsToGo
        onTriggered: Play.game.showsToGo = !checked
    }

    readonly property Command enlargeMap: EnlargeMap {
        onTriggered: Play.game.showsPanels = true
    }

    readonly property Command why: Command {
        text: qsTr("Why?")
        keys: ["W"]
        enabled: !Play.game.solved
        onTriggered: Play.coach.why()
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

    readonly property Command board: RodCommands {
        text: qsTr("Move by keyboard")
        withArrows: true
    }

    menu: Command {
        text: qsTr("&Moves")
        entries: [root.nudge, root.hint, root.why, root.explain, root.solve, root.step, root.skip, root.speed, root.cancelSearch,
            root.first, root.last,
            root.backToMistake, root.board]
    }
}
