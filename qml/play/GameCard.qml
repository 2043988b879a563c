import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

BoardCard {
    id: card

    readonly property GoalTags goal: GoalTags {
        width: card.width / Theme.unit
    }
    readonly property Component goalPicture: GoalPicture {}

    activity: Play.game
    title: Play.game.showsList ? qsTr("Move list") : Journey.title || qsTr("Free play")
    subtitle: Journey.chapter || Play.game.rulesName
    tags: goal.tags
    aside: Play.game.goalRod < 0 ? goalPicture : null
    status: "../play/Counters.qml"
    wideStatus: Math.max(Play.game.bestPossible.length, Play.game.moves.length) > 7

    Loader {
        id: confetti
        anchors.fill: parent
    }

    Loader {
        anchors.horizontalCenter: parent.horizontalCenter
        active: Play.game.search.slow
        source: "SearchProgress.qml"
    }

    Connections {
        target: Play.coach

        function onPlayerWon(): void {
            confetti.source = "";
            if (Theme.animated)
                confetti.source = "Confetti.qml";
        }
    }
}
