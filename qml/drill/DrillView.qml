import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// Best move: one position at a time, over the answers so far.
ColumnLayout {
    spacing: Theme.px(12)

    BoardCard {
        Layout.fillWidth: true
        Layout.fillHeight: true
        activity: Drill
        title: qsTr("Best move")
        subtitle: qsTr("Level %1").arg(Drill.level)
        tags: Array.from(Drill.board.contents, (_, rod) => rod === Drill.goalRod ? qsTr("Goal") : "")

        // It shows for a tower too, so that the board keeps its size from one position to the next.
        aside: GoalPicture {
            rods: Drill.board.rods
            goal: Drill.goal
        }

        Loader {
            anchors.fill: parent
            active: Drill.over
            source: "RunScore.qml"
        }
    }

    Item {
        Layout.fillWidth: true
        implicitHeight: Theme.controlHeight

        Answers {
            anchors.centerIn: parent
        }

        Button {
            anchors.right: parent.right
            command: Commands.drill.showMe
        }
    }
}
