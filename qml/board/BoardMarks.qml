pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// What explains a board, drawn over its disks: a hint's arrow, and the numbers of disks too thin for one.
Item {
    id: marks

    required property BoardNotes notes
    required property real zoom

    Arrow {
        readonly property rect span: marks.notes.arrowSpan

        x: span.x - margin
        y: span.y - margin
        width: visible ? span.width + 2 * margin : 0
        height: span.height + 2 * margin
        visible: span.width > 0
        margin: Math.round(12 * marks.zoom)
        goesRight: marks.notes.arrowGoesRight
        color: Theme.accent
    }

    Repeater {
        model: App.playback.running ? [] : marks.notes.labels

        Rectangle {
            id: label

            required property var modelData

            objectName: `label ${modelData.disk}`
            x: Math.min(modelData.box.x + 2, marks.width - width)
            y: modelData.box.y
            width: modelData.box.width
            height: modelData.box.height
            radius: height / 2
            color: Theme.diskColor(modelData.disk)
            border.color: Theme.card

            Caption {
                anchors.centerIn: parent
                text: label.modelData.disk
                color: Theme.diskInk
                strong: true
                font.pixelSize: Math.round(label.height * 0.68)
            }
        }
    }
}
