import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

Card {
    id: card

    // The goal's own disks, for the tags under the rods.
    readonly property BoardModel goal: BoardModel {
        position: App.game.goal
    }

    function tagOf(rod: int): string {
        if (App.game.goalRod >= 0)
            return rod === App.game.goalRod ? qsTr("Goal") : "";
        const stacks = Array.from(goal.contents, words => words.match(/\d+/g) ?? []);
        const disks = stacks[rod];
        const tick = App.game.board.contents[rod] === goal.contents[rod] ? " ✓" : "";
        if (stacks.some(stack => stack.length * 150 * Theme.unit > width + 200))
            return tick.trim();
        return (disks.length > 0 ? qsTr("Goal: %1").arg(disks.join(", ")) : qsTr("Goal: empty")) + tick;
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
            board: App.game.board
            tags: [card.tagOf(0), card.tagOf(1), card.tagOf(2)]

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
        target: App.coach

        function onWon(): void {
            confetti.source = "";
            if (Theme.animated)
                confetti.source = "Confetti.qml";
        }
    }
}
