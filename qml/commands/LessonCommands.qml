import QtQuick
import Hanoi.Models
import Hanoi.State

QtObject {
    id: root

    required property Command speed

    // One that the counting hides, and that takes its place back when it is shown.
    component Pane: Setting {
        checked: App.preferences[name] && !App.preferences.showCounting
        onTriggered: App.preferences.showCounting = false
    }

    readonly property Command undo: Command {
        text: qsTr("Undo")
        tip: qsTr("Go back to the lesson before this one")
        keys: ["StandardKey.Undo"]
        shown: App.learning
        enabled: App.lesson.canUndo
        onTriggered: App.lesson.undo()
    }

    readonly property Command redo: Command {
        text: qsTr("Redo")
        keys: ["Ctrl+Shift+Z", "Ctrl+Y"]
        shown: App.learning
        enabled: App.lesson.canRedo
        onTriggered: App.lesson.redo()
    }

    readonly property Command step: Command {
        text: qsTr("Step")
        keys: ["Right", "PgDown"]
        enabled: !App.lesson.atEnd
        onTriggered: App.lesson.forward()
    }

    readonly property Command back: Command {
        text: qsTr("Back")
        keys: ["Left", "PgUp"]
        enabled: !App.lesson.atStart
        onTriggered: App.lesson.back()
    }

    readonly property Command over: Command {
        text: qsTr("Over")
        tip: qsTr("Do the next sub-problem in one leap")
        keys: ["O"]
        enabled: !App.lesson.atEnd
        onTriggered: App.lesson.over()
    }

    readonly property Command out: Command {
        text: qsTr("Out")
        tip: qsTr("Finish the current call")
        keys: ["U"]
        enabled: !App.lesson.atEnd
        onTriggered: App.lesson.out()
    }

    readonly property Command play: Command {
        text: App.playback.running ? qsTr("Pause") : qsTr("Play", "run the lesson")
        keys: ["Space"]
        startsGroup: true
        onTriggered: App.lesson.togglePlaying()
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
                onTriggered: App.lesson.moveForward()
            },
            Command {
                text: qsTr("One move back")
                keys: ["Shift+Left"]
                onTriggered: App.lesson.moveBack()
            },
            Command {
                text: qsTr("To the start")
                keys: ["Home"]
                onTriggered: App.lesson.scrub(0)
            },
            Command {
                text: qsTr("To the end")
                keys: ["End"]
                onTriggered: App.lesson.scrub(1)
            }
        ]
    }

    readonly property Command algorithm: Command {
        text: qsTr("Algorithm")
        startsGroup: true
        choices: [qsTr("Recursive"), qsTr("Any position"), qsTr("Iterative")]
        current: App.lesson.algorithm
        onChosen: index => App.lesson.algorithm = index
    }

    readonly property Command stride: Command {
        text: qsTr("Step by")
        choices: [qsTr("Line"), qsTr("Call"), qsTr("Move")]
        current: App.preferences.stride
        onChosen: index => App.preferences.stride = index
    }

    readonly property Command copyProgram: Command {
        text: qsTr("Copy the program")
        startsGroup: true
        onTriggered: App.documents.copy(App.code.program(), qsTr("Copied the whole program."))
    }

    readonly property Command language: Command {
        text: qsTr("Code")
        choices: [qsTr("Pseudo"), "Python", "C++", "Java"]
        current: App.preferences.language
        entries: [root.copyProgram]
        onChosen: index => App.preferences.language = index
    }

    readonly property Command predict: Command {
        text: qsTr("Predict")
        tip: qsTr("Stop before each move and let the class choose it")
        keys: ["P"]
        startsGroup: true
        checkable: true
        checked: App.lesson.predicting
        onTriggered: App.lesson.predicting = !checked
    }

    readonly property Command answer: RodCommands {
        text: qsTr("Answer by keyboard")
        startsGroup: false
    }

    // The map takes the code's place, and the counting that of all the panes.
    readonly property Command map: Setting {
        name: "showLessonMap"
        text: qsTr("Map")
        keys: ["M"]
        startsGroup: true
        onTriggered: {
            App.preferences.showCounting = false;
            Shell.mapEnlarged = false;
        }
    }

    readonly property Command counting: Setting {
        name: "showCounting"
        text: qsTr("Counting")
        keys: ["N"]
        onTriggered: App.preferences.showLessonMap = false
    }

    readonly property list<QtObject> basicPanes: [
        Command {
            text: qsTr("Code")
            keys: ["Shift+C"]
            checkable: true
            checked: App.preferences.showCode && !root.map.checked && !root.counting.checked
            onTriggered: {
                App.preferences.showCode = !checked;
                App.preferences.showCounting = App.preferences.showLessonMap = false;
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
        checked: !(App.preferences.showCode || App.preferences.showStack || App.preferences.showTree || root.map.checked || root.counting.checked)
        onTriggered: {
            App.preferences.showCode = App.preferences.showStack = App.preferences.showTree = checked;
            App.preferences.showCounting = App.preferences.showLessonMap = false;
        }
    }

    readonly property Command panes: Command {
        text: qsTr("Panes")
        shown: App.learning
        startsGroup: true
        entries: Array.from(root.basicPanes).concat([root.map, root.counting, root.boardAlone])
    }

    readonly property Command menu: Command {
        text: qsTr("&Lesson")
        entries: [root.step, root.back, root.over, root.out, root.jump, root.goTo, root.play, root.speed, root.algorithm,
            root.stride, root.language, root.predict, root.answer]
    }
}
