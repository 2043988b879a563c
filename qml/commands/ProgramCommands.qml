import QtQuick
import Hanoi.Models
import Hanoi.State

// What can be done with a student's own program. The same menu opens from the editor's heading.
Command {
    id: root

    readonly property bool showing: Learn.lesson.showsProgram

    signal editorWanted

    readonly property Command edit: Command {
        text: qsTr("Edit")
        tip: qsTr("Change this program in Python, and run it")
        onTriggered: {
            Program.editListing();
            root.editorWanted();
        }
    }

    readonly property Command run: Command {
        text: qsTr("Run")
        keys: ["Ctrl+Return", "Ctrl+Enter"]
        icon: "play"
        shown: root.showing
        onTriggered: {
            Program.run();
            Shell.boardWanted();
        }
    }

    readonly property Command stop: Command {
        text: qsTr("Stop")
        keys: ["Esc"]
        icon: "stop"
        shown: Program.running
        onTriggered: Program.stop()
    }

    readonly property Command leave: Command {
        text: qsTr("Back to the lesson")
        tip: qsTr("Your edits are kept")
        shown: root.showing
        startsGroup: true
        onTriggered: {
            Learn.lesson.leaveProgram();
            Shell.boardWanted();
        }
    }

    readonly property Command resume: Command {
        text: qsTr("Edit your program")
        keys: ["Ctrl+E"]
        onTriggered: {
            if (!root.showing)
                Program.resume();
            root.editorWanted();
        }
    }

    readonly property Command open: Command {
        text: qsTr("Open…")
        startsGroup: true
        onTriggered: App.documents.open()
    }

    readonly property Command bugs: Command {
        text: qsTr("Find the bug")
        choices: Array.of(1, 2, 3, 4, 5).map(number => qsTr("Broken program %1").arg(number))
        onChosen: index => Program.openBug(index)
    }

    readonly property Command earlier: Command {
        text: qsTr("Earlier programs")
        shown: choices.length > 0
        onChosen: index => Program.source.openEarlier(index)
    }

    readonly property Command save: Command {
        text: qsTr("Save the program")
        keys: ["StandardKey.Save"]
        shown: root.showing
        startsGroup: true
        onTriggered: Program.source.save()
    }

    readonly property Command saveAs: Command {
        text: qsTr("Save the program as…")
        keys: ["Ctrl+Shift+S"]
        shown: root.showing
        onTriggered: Program.source.saveAs()
    }

    text: qsTr("Your program")
    entries: [resume, run, stop, open, bugs, earlier, save, saveAs, leave]
    onOpening: earlier.choices = Program.source.listEarlier()
}
