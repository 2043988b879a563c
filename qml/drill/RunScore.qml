import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The score of a finished run, in front of its last position.
Rectangle {
    color: Qt.alpha(Theme.card, 0.88)

    Row {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -Theme.px(16)
        spacing: Theme.margin

        Caption {
            id: score
            text: Drill.score
            color: Theme.accent
            font.pixelSize: Theme.px(150)
            font.weight: Font.Bold
        }

        Caption {
            anchors.baseline: score.baseline
            text: `/ ${Drill.runLength}`
            color: Theme.muted
            font.pixelSize: Theme.px(52)
        }
    }
}
