import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// Four groups on one line, or on two where the window is narrow.
Item {
    id: bar

    readonly property real spare: width - algorithm.width - stepping.width - (Shell.presenting ? 0 : strides.width) - classroom.width
    readonly property bool wraps: spare < 3 * Theme.gap
    readonly property int gap: Shell.presenting ? spare / 2 : (spare + strides.width - stride.width) / 3

    implicitHeight: wraps ? 2 * Theme.controlHeight + Theme.gap : Theme.controlHeight

    Segmented {
        id: algorithm
        y: bar.height - height
        title: Commands.lesson.algorithm.text
        options: Commands.lesson.algorithm.choices
        current: Commands.lesson.algorithm.current
        onChosen: index => Commands.lesson.algorithm.chosen(index)
    }

    Row {
        id: stepping
        x: bar.wraps ? 0 : algorithm.width + bar.gap
        spacing: Theme.px(6)

        Button {
            command: Commands.lesson.back
        }

        Button {
            command: Commands.lesson.step
            primary: true
        }

        Button {
            command: Commands.lesson.over
        }

        Button {
            command: Commands.lesson.out
        }

        Button {
            command: Commands.lesson.play
            widestText: App.playback.running ? qsTr("Play", "run the lesson") : qsTr("Pause")
        }

        SpeedButton {
            visible: !Shell.presenting
        }
    }

    Row {
        id: stride
        x: bar.wraps ? bar.width - width : stepping.x + stepping.width + bar.gap
        visible: !Shell.presenting
        spacing: Theme.gap

        Caption {
            // It gives way, where that saves a second line.
            visible: bar.wraps || bar.spare >= implicitWidth + 4 * Theme.gap
            height: Theme.controlHeight
            text: Commands.lesson.stride.text
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }

        Segmented {
            id: strides
            padding: Theme.px(11)
            title: Commands.lesson.stride.text
            options: Commands.lesson.stride.choices
            current: Commands.lesson.stride.current
            onChosen: index => Commands.lesson.stride.chosen(index)
        }
    }

    Row {
        id: classroom
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        spacing: Theme.px(6)

        Button {
            command: Commands.lesson.predict
        }

        Button {
            visible: !Shell.presenting
            command: Commands.present
        }

        PresentTools {
            visible: Shell.presenting
        }
    }
}
