import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// Shows that the solver is searching, without taking the board away.
Card {
    implicitWidth: row.width + Theme.padding
    implicitHeight: row.height + Theme.gap
    radius: height / 2

    Row {
        id: row
        x: Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.gap

        Label {
            height: cancel.height
            text: qsTr("Looking for the best route… %1%").arg(Math.round(100 * Play.game.search.progress))
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }

        Button {
            id: cancel
            command: Commands.play.cancelSearch
            small: true
            quiet: true
        }
    }
}
