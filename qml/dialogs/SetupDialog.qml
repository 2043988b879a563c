import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

Dialog {
    id: dialog

    readonly property SetupModel setup: SetupModel {}

    function start(): void {
        if (setup.mistake !== "")
            return;
        App.startPuzzle(setup.puzzle);
        close();
    }

    title: qsTr("Set up a puzzle")
    idealWidth: Theme.px(1020)
    idealHeight: Theme.px(540)
    onAboutToShow: setup.puzzle = App.activity.puzzle
    onOpened: first.field.forceActiveFocus()

    Label {
        Layout.fillWidth: true
        text: qsTr("Drag any disk to any rod, or type one letter for each disk, largest first. On a board, Up and Down choose a disk, and Left and Right move it.")
        color: Theme.muted
        wrapMode: Text.Wrap
    }

    RowLayout {
        spacing: Theme.padding

        SetupSide {
            id: first
            title: qsTr("Start position")
            setup: dialog.setup
            side: SetupModel.Start
            onAccepted: dialog.start()
        }

        SetupSide {
            title: qsTr("Goal position")
            setup: dialog.setup
            side: SetupModel.Goal
            onAccepted: dialog.start()
        }
    }

    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.gap

        DiskStepper {
            disks: dialog.setup.disks
            onChosen: disks => dialog.setup.disks = disks
        }

        Label {
            Layout.fillWidth: true
            leftPadding: Theme.gap
            text: dialog.setup.mistake !== "" ? ""
                : App.activity === Learn.lesson && new Set(dialog.setup.positions[SetupModel.Goal]).size > 1 ? qsTr("This goal is not a tower, so the lesson will gather one instead.")
                : qsTr("Fewest moves: %1").arg(dialog.setup.fewestMoves)
            strong: true
            wrapMode: Text.Wrap
        }

        Button {
            text: qsTr("Cancel")
            onClicked: dialog.close()
        }

        Button {
            text: qsTr("Start")
            primary: true
            enabled: dialog.setup.mistake === ""
            onClicked: dialog.start()
        }
    }
}
