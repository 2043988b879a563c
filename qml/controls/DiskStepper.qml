import QtQuick
import Hanoi
import Hanoi.State

// The number of disks: one fewer, one more, or typed.
Card {
    id: stepper

    required property int disks
    readonly property int most: 64

    signal chosen(disks: int)

    implicitWidth: row.width
    implicitHeight: Theme.controlHeight
    radius: Theme.radius

    Row {
        id: row

        Button {
            text: qsTr("Fewer disks")
            glyph: "minus"
            quiet: true
            autoRepeat: true
            enabled: stepper.disks > 1
            onClicked: stepper.chosen(stepper.disks - 1)
        }

        Field {
            id: field

            readonly property bool inRange: /^\s*\d+\s*$/.test(text) && Number(text) >= 1 && Number(text) <= stepper.most
            readonly property string shown: activeFocus ? String(stepper.disks) : qsTr("%n disk(s)", "", stepper.disks)

            width: Theme.px(84)
            leftPadding: 0
            title: qsTr("Number of disks")
            text: shown
            wrong: activeFocus && !inRange
            font.family: Theme.textFamily
            font.pixelSize: Theme.textSize
            font.weight: Font.Medium
            horizontalAlignment: TextInput.AlignHCenter
            background.visible: activeFocus
            Accessible.description: range.text

            onActiveFocusChanged: if (activeFocus) Shell.later(selectAll)
            onAccepted: if (inRange) {
                if (Number(text) !== stepper.disks)
                    stepper.chosen(Number(text));
                Shell.boardWanted();
            }
            Keys.onUpPressed: stepper.chosen(Math.min(stepper.disks + 1, stepper.most))
            Keys.onDownPressed: stepper.chosen(Math.max(stepper.disks - 1, 1))
        }

        Button {
            text: qsTr("More disks")
            glyph: "plus"
            quiet: true
            autoRepeat: true
            enabled: stepper.disks < stepper.most
            onClicked: stepper.chosen(stepper.disks + 1)
        }
    }

    Rectangle {
        anchors.top: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        width: range.width + 2 * Theme.gap
        height: range.height + Theme.gap
        radius: Theme.px(6)
        color: Theme.warningTint
        visible: field.wrong

        Label {
            id: range
            anchors.centerIn: parent
            text: qsTr("Choose 1 to 64 disks")
            color: Theme.warning
            font.pixelSize: Theme.smallSize
        }
    }
}
