import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The game in play, as the player left it.
HomeButton {
    id: card

    readonly property string gameName: Journey.chapter === "" ? qsTr("Free play") : Journey.home.inJourney ? Journey.title : Journey.chapter
    readonly property string about: Play.game.solved ? qsTr("%1, solved").arg(gameName)
        : Play.game.begun ? qsTr("%1, at move %2").arg(gameName).arg(Play.game.moves) : gameName

    text: qsTr("Continue")
    color: Theme.accent
    edgeColor: Qt.darker(Theme.accent, 1.45)
    borderWidth: 0
    padding: Theme.px(12)
    Accessible.description: about
    onClicked: Journey.openCurrent()

    Item {
        x: card.padding
        y: card.padding - card.lift
        width: card.availableWidth
        height: card.availableHeight

        Column {
            id: words
            x: Theme.px(4)
            width: parent.width - 2 * x

            Caption {
                text: card.text
                color: Theme.accentInk
                strong: true
                font.pixelSize: Theme.px(20)
            }

            Caption {
                width: parent.width
                text: card.about
                color: Theme.accentInk
                font.pixelSize: Theme.smallSize
                wrapMode: Text.Wrap
            }
        }

        Rectangle {
            anchors.fill: parent
            anchors.topMargin: words.height + Theme.gap
            radius: Theme.radius
            color: Theme.card

            PuzzlePicture {
                anchors.centerIn: parent
                width: Math.round(Math.min(parent.width - 2 * Theme.margin, height * 3.4))
                height: Math.round(parent.height * 0.8)
                board: Journey.home.board
            }
        }
    }
}
