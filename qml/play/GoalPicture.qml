import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

Rectangle {
    id: picture

    property int rods: Play.game.board.rods
    property string goal: Play.game.goal

    radius: Theme.px(11)
    color: Theme.hover

    Caption {
        id: title
        x: Theme.px(10)
        y: Theme.px(5)
        text: qsTr("Goal")
        color: Theme.accent
        strong: true
        font.pixelSize: Theme.smallSize
    }

    MiniBoard {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.topMargin: title.y + title.height
        rods: picture.rods
        position: picture.goal
        Accessible.name: title.text
    }
}
