import QtQuick
import Hanoi.Models
import Hanoi.State

ActivityCommands {
    id: root

    required property Command speed
    readonly property Command enlargeMap: EnlargeMap {}

    editEntries: [undo, redo]
    viewEntries: [panes, enlargeMap]

    // One that the counting hides, and that takes its place back when it is shown.
    component Pane: Setting {
        group: Learn.settings
        checked: group[name] && !Learn.settings.showCounting
        onTriggered: Learn.settings.showCounting = false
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
        keys: ["Right", "PgDown"]
        repeats: true
        enabled: !Learn.lesson.atEnd
        onTriggered: Learn.lesson.forward()
    }

    readonly property Command back: Command {
        text: qsTr("Back")
        keys: ["Left", "PgUp"]
        repeats: true
        enabled: !Learn.lesson.atStart
        onTriggered: Learn.lesson.back()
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
        keys: ["Space"]
        startsGroup: true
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
        choices: [qsTr("Recursive"), qsTr("Any position"), qsTr("Iterative")]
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

    // The map takes the code's place, and the counting that of all the panes.
    readonly property Command map: Setting {
        group: Learn.settings
        name: "showLessonMap"
        text: qsTr("Map")
        keys: ["M"]
        startsGroup: true
        onTriggered: {
            Learn.settings.showCounting = false;
            Shell.mapEnlarged = false;
        }
    }

    readonly property Command counting: Setting {
        group: Learn.settings
        name: "showCounting"
        text: qsTr("Counting")
        keys: ["N"]
        onTriggered: Learn.settings.showLessonMap = false
    }

    readonly property list<QtObject> basicPanes: [
        Command {
            text: qsTr("Code")
            keys: ["Shift+C"]
            checkable: true
            checked: Learn.settings.showCode && !root.map.checked && !root.counting.checked
            onTriggered: {
                Learn.settings.showCode = !checked;
                Learn.settings.showCounting = Learn.settings.showLessonMap = false;
            }
        },
        Pane {
            name: "showStack"
            text: qsTr("Call stack")
            keys: ["Shift+S"]
        },
        Pane {
            name: "showTree"
            text: qsTr("Call tree")
            keys: ["Shift+T"]
        }
    ]

    readonly property Command boardAlone: Command {
        text: qsTr("Board alone")
        keys: ["Shift+B"]
        startsGroup: true
        checkable: true
        checked: !(Learn.settings.showCode || Learn.settings.showStack || Learn.settings.showTree || root.map.checked || root.counting.checked)
        onTriggered: {
            Learn.settings.showCode = Learn.settings.showStack = Learn.settings.showTree = checked;
            Learn.settings.showCounting = Learn.settings.showLessonMap = false;
        }
    }

    readonly property Command panes: Command {
        text: qsTr("Panes")
        startsGroup: true
        entries: Array.from(root.basicPanes).concat([root.map, root.counting, root.boardAlone])
    }

    menu: Command {
        text: qsTr("&Lesson")
        entries: [root.step, root.back, root.over, root.out, root.jump, root.goTo, root.play, root.speed, root.algorithm,
            root.stride, root.language, root.predict, root.answer]
    }
}
