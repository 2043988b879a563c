import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

Card {
    id: card

    readonly property bool towerGoal: App.game.goalRod >= 0

    readonly property bool crowded: width < Theme.px(App.game.disks > 16 ? 1300 : 860)

    // The goal's own disks, for the tags under the rods.
    readonly property BoardModel goal: BoardModel {
        position: App.game.goal
    }

    function tagOf(rod: int): string {
        if (towerGoal)
            return rod === App.game.goalRod ? qsTr("Goal") : "";
        const disks = String(goal.contents[rod]).match(/\d+/g) ?? [];
        const tick = App.game.board.contents[rod] === goal.contents[rod] ? " ✓" : "";
        if (disks.length * 150 * Theme.unit > width + 200)
            return tick.trim();
        return (disks.length > 0 ? qsTr("Goal: %1").arg(disks.join(", ")) : qsTr("Goal: empty")) + tick;
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.padding
        anchors.topMargin: Theme.margin
        spacing: Theme.px(10)

        GridLayout {
            Layout.fillHeight: false
            columnSpacing: Theme.margin
            rowSpacing: Theme.px(4)

            Counters {
                Layout.rowSpan: 2
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Layout.alignment: Qt.AlignTop
                Layout.leftMargin: Theme.px(6)
                Layout.topMargin: Theme.px(4)
            }

            Loader {
                Layout.row: card.crowded ? 1 : 0
                Layout.column: card.crowded ? 2 : 1
                Layout.rowSpan: card.crowded ? 1 : 2
                Layout.preferredWidth: Math.min(card.width * 0.3, Theme.px(300))
                Layout.preferredHeight: Math.min(card.height * (card.crowded ? 0.17 : 0.22), Theme.px(140))
                active: !card.towerGoal
                visible: active
                source: "GoalPicture.qml"
            }

            Grid {
                Layout.row: 0
                Layout.column: 2
                Layout.alignment: Qt.AlignTop | Qt.AlignRight
                columns: card.towerGoal && !card.crowded ? 2 : 1
                spacing: Theme.px(4)
                horizontalItemAlignment: Grid.AlignRight

                Button {
                    command: Commands.play.panels
                    small: true
                }

                Button {
                    visible: card.towerGoal || !card.crowded
                    command: Commands.play.explain
                    small: true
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
