import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

Card {
    id: card

    readonly property GoalTags goal: GoalTags {
        width: card.width / Theme.unit
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.padding
        anchors.topMargin: Theme.margin
        spacing: Theme.px(10)

        Deferred {
            Layout.minimumHeight: Theme.px(60)
            source: "GameHeading.qml"
        }

        Board {
            Layout.fillWidth: true
            Layout.fillHeight: true
            board: Play.game.board
            tags: card.goal.tags

            Loader {
                id: confetti
                anchors.fill: parent
            }
        }

        Deferred {
            // Two or three lines always have room, so that the board keeps its size from one message to the next.
            Layout.minimumHeight: Math.round(Theme.stage * (card.width < 860 * Theme.stage ? 88 : 72))
            source: "CoachLine.qml"
        }
    }

    Connections {
        target: Play.coach

        function onWon(): void {
            confetti.source = "";
            if (Theme.animated)
                confetti.source = "Confetti.qml";
        }
    }
}
