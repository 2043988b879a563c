import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

Card {
    id: card

    readonly property bool towerGoal: App.game.goalRod >= 0

    // The goal's own disks, for the tags under the rods.
    readonly property BoardModel goal: BoardModel {
        position: App.game.goal
    }

    function tagOf(rod: int): string {
        if (towerGoal)
            return rod === App.game.goalRod ? qsTr("Goal") : "";
        return App.game.board.contents[rod] === goal.contents[rod] ? qsTr("As in the goal") : qsTr("Goal: %1").arg(goal.contents[rod]);
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.padding
        anchors.topMargin: Theme.margin
        spacing: Theme.px(10)

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.margin

            Counters {
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Layout.alignment: Qt.AlignTop
                Layout.leftMargin: Theme.px(6)
                Layout.topMargin: Theme.px(4)
            }

            Loader {
                Layout.preferredWidth: Math.min(card.width * 0.3, Theme.px(300))
                Layout.preferredHeight: Math.min(card.height * 0.22, Theme.px(140))
                active: !card.towerGoal
                visible: active
                source: "GoalPicture.qml"
            }

            Column {
                Layout.alignment: Qt.AlignTop

                Button {
                    anchors.right: parent.right
                    command: Commands.play.panels
                    small: true
                    quiet: true
                }

                Button {
                    anchors.right: parent.right
                    command: Commands.play.explain
                    small: true
                    quiet: true
                }
            }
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

        MessageBar {
            Layout.fillWidth: true
            line: App.coach.line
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
