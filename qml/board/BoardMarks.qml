pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The numbers of disks too thin for one, drawn over the board.
Item {
    id: marks

    required property BoardNotes notes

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
