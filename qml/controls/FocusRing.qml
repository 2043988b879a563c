import QtQuick
import Hanoi.State

Rectangle {
    anchors.fill: parent
    anchors.margins: -Theme.px(3)
    radius: Theme.radius - anchors.margins
    color: "transparent"
    border.color: Theme.accent
    border.width: Theme.px(2)
}
