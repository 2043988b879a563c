import QtQuick
import QtQuick.Templates as T
import Hanoi
import Hanoi.State

// The scrubber of both views. It asks for a place and shows the one that it is given, so it snaps to moves.
T.Slider {
    id: control

    required property real progress

    signal scrubbed(fraction: real)
    signal stepped(forward: bool)

    implicitHeight: Theme.px(26)
    padding: 0
    leftPadding: height / 2
    rightPadding: height / 2
    value: progress
    focusPolicy: Qt.TabFocus
    Accessible.name: qsTr("Timeline")

    onMoved: scrubbed(value)
    onPressedChanged: {
        value = Qt.binding(() => progress);
        if (pressed && !activeFocus)
            Shell.boardWanted();
    }
    Keys.onLeftPressed: stepped(false)
    Keys.onRightPressed: stepped(true)

    background: Rectangle {
        x: control.leftPadding
        y: Math.round((control.height - height) / 2)
        width: control.availableWidth
        height: Theme.px(6)
        radius: height / 2
        color: Theme.well

        Rectangle {
            width: parent.width * control.progress
            height: parent.height
            radius: height / 2
            color: Theme.accent
        }
    }

    Rectangle {
        x: Math.round(control.leftPadding + control.availableWidth * control.progress - width / 2)
        y: Math.round((control.height - height) / 2)
        z: 1
        width: Theme.px(20)
        height: width
        radius: width / 2
        color: Theme.card
        border.color: control.enabled ? Theme.accent : Theme.faint
        border.width: Theme.px(3)

        FocusRing {
            radius: width / 2
            anchors.margins: -Theme.px(4)
            visible: control.visualFocus
        }
    }
}
