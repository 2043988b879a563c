pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// One puzzle on the path, with its name under it. Under the pointer, its picture shows a goal that is not a tower.
HomeButton {
    id: tile

    required property var stop
    required property int stars
    required property bool next
    required property color hue
    required property bool drawn
    required property int nameWidth

    text: stop.name
    edgeColor: next ? Theme.accent : Qt.tint(Theme.card, Qt.alpha(hue, stars > 0 ? 1 : 0.5))
    borderWidth: Theme.px(next ? 3 : stars > 0 ? 2 : 1)
    Accessible.description: Array.of(stars > 0 ? qsTr("%n star(s) of 3", "", stars) : qsTr("Not solved yet"), qsTr("Puzzle %1").arg(stop.index + 1), stop.facts).join(". ")
    onClicked: Journey.startStop(stop.index)

    Repeater {
        model: tile.drawn ? 1 : 0

        Column {
            x: Math.round(tile.width * 0.08)
            y: Math.round(tile.height * 0.1) - tile.lift
            spacing: Math.round(tile.height * 0.07)

            PuzzlePicture {
                width: tile.width - 2 * parent.x
                height: Math.round(tile.height * 0.54)
                board: tile.stop.board
                showsGoal: tile.hovered && tile.stop.board.goalRod < 0
            }

            Stars {
                anchors.horizontalCenter: parent.horizontalCenter
                earned: tile.stars
                size: Math.round(tile.width * 0.17)
            }
        }
    }

    Rectangle {
        x: Math.round((tile.width - width) / 2)
        y: -Math.round(height * 0.6) - tile.lift
        width: invitation.width + height
        height: Theme.px(22)
        radius: height / 2
        visible: tile.next
        color: Theme.accent

        Caption {
            id: invitation
            anchors.centerIn: parent
            text: qsTr("Next", "the puzzle to play")
            color: Theme.accentInk
            font.pixelSize: Theme.smallSize
            font.weight: Font.Bold
        }
    }

    Caption {
        x: Math.round((tile.width - width) / 2)
        y: tile.height + Theme.px(9)
        width: tile.nameWidth
        text: tile.text
        color: tile.next ? Theme.accent : Theme.ink
        font.pixelSize: Theme.smallSize
        font.weight: tile.next ? Font.DemiBold : Font.Medium
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }
}
