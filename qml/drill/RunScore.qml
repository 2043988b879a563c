import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The score of a finished run, in front of its last position.
Rectangle {
    color: Qt.alpha(Theme.card, 0.82)

    Rectangle {
        anchors.centerIn: parent
        width: Math.round(Math.min(parent.height * 0.8, Theme.px(300)))
        height: width
        radius: width / 2
        color: Theme.tint
        border.color: Drill.score === Drill.runLength ? Theme.gold : Theme.accent
        border.width: Math.round(width / 28)

        Caption {
            anchors.centerIn: parent
            anchors.verticalCenterOffset: -Math.round(parent.width * 0.07)
            text: Drill.score
            color: Theme.accent
            font.pixelSize: Math.max(12, Math.round(parent.width * 0.46))
            font.weight: Font.Bold
        }

        Caption {
            anchors.centerIn: parent
            anchors.verticalCenterOffset: Math.round(parent.width * 0.23)
            text: qsTr("out of %1").arg(Drill.runLength)
            color: Theme.muted
            font.pixelSize: Math.max(12, Math.round(parent.width * 0.1))
        }
    }
}
