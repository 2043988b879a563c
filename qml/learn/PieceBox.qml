import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// A labelled box around the disks that count as one piece. It travels with them.
Item {
    id: piece

    required property Repeater disks
    required property real zoom

    readonly property rect smallest: boxOf(Learn.narrator.litFrom)
    readonly property rect largest: boxOf(Learn.narrator.pieceDisk)
    readonly property int inset: Math.round(6 * zoom)

    visible: Learn.narrator.pieceLabel !== ""

    function boxOf(disk: int): rect {
        return (visible && disk <= disks.count ? disks.itemAt(disk - 1) as Disk : null)?.box ?? Qt.rect(0, 0, 0, 0);
    }

    Rectangle {
        id: box
        objectName: "piece"
        x: piece.largest.x - piece.inset
        y: piece.smallest.y - piece.inset - label.height / 2
        width: piece.largest.width + 2 * piece.inset
        height: piece.largest.bottom - y
        radius: 1.5 * piece.inset
        color: Qt.alpha(Theme.accent, 0.04)
        border.color: Theme.accent
        border.width: Math.max(1, Math.round(1.6 * piece.zoom))
    }

    Rectangle {
        id: label
        x: Math.round(Math.max(0, Math.min(box.x + (box.width - width) / 2, piece.width - width)))
        y: Math.round(box.y - height / 2)
        width: words.width + 3 * piece.inset
        height: Math.round(words.font.pixelSize * 1.6)
        radius: height / 2
        color: Theme.accent

        Label {
            id: words
            anchors.centerIn: parent
            text: Learn.narrator.pieceLabel
            color: Theme.accentInk
            strong: true
            font.pixelSize: Math.max(11, Math.round(14.5 * piece.zoom))
        }
    }
}
