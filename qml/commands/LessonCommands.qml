import QtQuick
import Hanoi.Models
import Hanoi.State

ActivityCommands {
    id: root

    required property Command speed
    readonly property ProgramCommands program: ProgramCommands {}
    readonly property Command enlargeMap: EnlargeMap {
        enabled: Shell.hasMap
    }

    choosesDisks: !(Learn.lesson.showsProgram && Program.source.needsCall)
    editEntries: [undo, redo]
    viewEntries: [panes, enlargeMap]

    // While the guide is on, the remote turns its pages. A prediction is stepped through as usual.
    readonly property bool turnsPages: Learn.guide.active && !Learn.lesson.predicting

    component Pane: Command {
        required property int pane

        checkable: true
        onTriggered: Learn.panes.toggle(pane)
    }

    readonly property Command undo: Command {
        text: qsTr("Undo")
        tip: qsTr("Go back to the lesson before this one")
        keys: ["StandardKey.Undo"]
        repeats: true
        enabled: Learn.lesson.canUndo
        onTriggered: Learn.lesson.undo()
    }

    readonly property Command redo: Command {
        text: qsTr("Redo")
        keys: ["Ctrl+Shift+Z", "Ctrl+Y"]
        repeats: true
        enabled: Learn.lesson.canRedo
        onTriggered: Learn.lesson.redo()
    }

    readonly property Command step: Command {
        text: qsTr("Step")
        icon: "right"
        startsGroup: true
        keys: ["Right", "PgDown"]
        repeats: true
        enabled: root.turnsPages ? !Learn.guide.atEnd : !Learn.lesson.atEnd
        onTriggered: root.turnsPages ? Learn.guide.forward() : Learn.lesson.forward()
    }

    readonly property Command back: Command {
        text: qsTr("Back")
        icon: "left"
        keys: ["Left", "PgUp"]
        repeats: true
        enabled: !Learn.lesson.atStart || (root.turnsPages && !Learn.guide.atStart)
        onTriggered: root.turnsPages ? Learn.guide.back() : Learn.lesson.back()
    }

    readonly property Command over: Command {
        text: qsTr("Over")
        tip: qsTr("Do the next sub-problem in one leap")
        keys: ["O"]
        repeats: true
        enabled: !Learn.lesson.atEnd
        onTriggered: Learn.lesson.over()
    }

    readonly property Command out: Command {
        text: qsTr("Out")
        tip: qsTr("Finish the current call")
        keys: ["U"]
        repeats: true
        enabled: !Learn.lesson.atEnd
        onTriggered: Learn.lesson.out()
    }

    readonly property Command play: Command {
        text: App.playback.running ? qsTr("Pause") : qsTr("Play", "run the lesson")
        icon: App.playback.running ? "pause" : "play"
        keys: ["Space"]
        startsGroup: true
        enabled: Learn.lesson.hasSteps
        onTriggered: Learn.lesson.togglePlaying()
    }

    readonly property Command goTo: Command {
        text: qsTr("Go to move…")
        keys: ["G", "Ctrl+G"]
        onTriggered: Shell.dialog = "GoToDialog"
    }

    readonly property Command jump: Command {
        text: qsTr("Jump")
        entries: [
            Command {
                text: qsTr("One move forward")
                keys: ["Shift+Right"]
                repeats: true
                onTriggered: Learn.lesson.moveForward()
            },
            Command {
                text: qsTr("One move back")
                keys: ["Shift+Left"]
                repeats: true
                onTriggered: Learn.lesson.moveBack()
            },
            Command {
                text: qsTr("To the start")
                keys: ["Home"]
                onTriggered: Learn.lesson.scrub(0)
            },
            Command {
                text: qsTr("To the end")
                keys: ["End"]
                onTriggered: Learn.lesson.scrub(1)
            }
        ]
    }

    readonly property Command algorithm: Command {
        text: qsTr("Algorithm")
        startsGroup: true
        choices: [qsTr("Recursive"), qsTr("Any position"), qsTr("Iterative"), qsTr("Recursive, with base case n = 1"),
            qsTr("Neighbours only"), qsTr("One way round"), qsTr("Four rods")]
        current: Learn.lesson.algorithm
        onChosen: index => Learn.lesson.algorithm = index
    }

    readonly property Command stride: Command {
        text: qsTr("Step by")
        choices: [qsTr("Line"), qsTr("Call"), qsTr("Move")]
        current: Learn.settings.stride
        onChosen: index => Learn.settings.stride = index
    }

    readonly property Command copyProgram: Command {
        text: qsTr("Copy the program")
        enabled: !Learn.lesson.showsProgram
        startsGroup: true
        onTriggered: App.desk.copy(Learn.code.program(), qsTr("Copied the whole program."))
    }

    readonly property Command language: Command {
        text: qsTr("Code")
        choices: [qsTr("Pseudo"), "Python", "C++", "Java"]
        current: Learn.settings.language
        entries: [root.copyProgram]
        onChosen: index => Learn.settings.language = index
    }

    readonly property Command predict: Command {
        text: qsTr("Predict")
        tip: qsTr("Stop before each move and let the class choose it")
        keys: ["P"]
        startsGroup: true
        checkable: true
        checked: Learn.lesson.predicting
        onTriggered: Learn.lesson.predicting = !checked
    }

    readonly property Command answer: RodCommands {
        text: qsTr("Answer by keyboard")
        startsGroup: false
    }

    readonly property Command guide: Command {
        text: qsTr("Guided lesson")
        choices: Array.from(Learn.guide.titles, (title, index) => `${index + 1}. ${title}`)
        current: Learn.guide.active ? Learn.guide.stop : -1
        entries: [root.toggleGuide]
        onChosen: index => Learn.guide.open(index)
    }

    readonly property Command toggleGuide: Command {
        text: Learn.guide.active ? qsTr("Leave the guided lesson") : Learn.guide.atStart || Learn.guide.atEnd ? qsTr("Start the guided lesson") : qsTr("Go on with the guided lesson")
        tip: text
        keys: ["L"]
        startsGroup: true
        onTriggered: Learn.guide.active ? Learn.guide.leave() : Learn.guide.resume()
    }

    readonly property Command map: Pane {
        pane: Panes.Map
        text: qsTr("Map")
        keys: ["M"]
        startsGroup: true
        enabled: !Learn.lesson.predicting
        checked: Learn.panes.map
        onTriggered: Shell.mapEnlarged = false
    }

    readonly property Command counting: Pane {
        pane: Panes.Counting
        text: qsTr("Counting")
        keys: ["N"]
        enabled: !Learn.lesson.showsProgram
        checked: Learn.panes.counting
    }

    readonly property list<QtObject> basicPanes: [
        Pane {
            pane: Panes.Code
            text: qsTr("Code")
            keys: ["Shift+C"]
            checked: Learn.panes.code
        },
        Pane {
            pane: Panes.Stack
            text: qsTr("Call stack")
            keys: ["Shift+S"]
            checked: Learn.panes.stack
        },
        Pane {
            pane: Panes.Tree
            text: qsTr("Call tree")
            keys: ["Shift+T"]
            checked: Learn.panes.tree
        }
    ]

    readonly property Command boardAlone: Command {
        text: qsTr("Board alone")
        keys: ["Shift+B"]
        startsGroup: true
        checkable: true
        checked: !(Learn.panes.code || Learn.panes.stack || Learn.panes.tree || Learn.panes.map || Learn.panes.counting)
        onTriggered: Learn.panes.toggleBoardAlone()
    }

    readonly property Command panes: Command {
        text: qsTr("Panes")
        startsGroup: true
        entries: Array.from(root.basicPanes).concat([root.map, root.counting, root.boardAlone])
    }

    // What the lesson is about, and how it is shown. Both the Lesson menu and the More button end with these.
    readonly property list<QtObject> subjects: [algorithm, stride, language, program]

    menu: Command {
        text: qsTr("&Lesson")
        entries: Array.of(root.guide, root.step, root.back, root.over, root.out, root.jump, root.goTo, root.play, root.speed, root.predict,
            root.answer).concat(Array.from(root.subjects))
    }
}
