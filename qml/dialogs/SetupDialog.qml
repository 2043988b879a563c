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

    title: qsTr("New puzzle")
    idealWidth: Theme.px(1020)
    idealHeight: Theme.px(640)
    onAboutToShow: setup.puzzle = App.activity.puzzle
    onOpened: first.field.forceActiveFocus()

    SetupRules {
        Layout.fillHeight: false
        setup: dialog.setup
        onAccepted: dialog.start()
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

    Label {
        Layout.fillWidth: true
        visible: dialog.height > Theme.px(560)
        text: qsTr("Drag any disk to any rod, or type one letter for each disk, largest first. On a board, Up and Down choose a disk, and Left and Right move it.")
        color: Theme.muted
        font.pixelSize: Theme.smallSize
        wrapMode: Text.Wrap
    }

    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.gap

        DiskStepper {
            disks: dialog.setup.disks
            onChosen: disks => dialog.setup.disks = disks
        }

        Button {
            text: qsTr("Scramble")
            symbol: "shuffle"
            onClicked: dialog.setup.scramble()
        }

        Label {
            Layout.fillWidth: true
            leftPadding: Theme.gap
            text: dialog.setup.mistake !== "" ? dialog.setup.mistake
                : App.activity === Learn.lesson && new Set(dialog.setup.positions[SetupModel.Goal]).size > 1 ? qsTr("This goal is not a tower, so the lesson will gather one instead.")
                : qsTr("Fewest moves: %1").arg(dialog.setup.fewestMoves)
            color: dialog.setup.mistake !== "" ? Theme.warning : Theme.ink
            strong: dialog.setup.mistake === ""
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
