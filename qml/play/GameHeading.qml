import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// The counters, a goal that is not a tower, and the ways to look deeper.
GridLayout {
    id: heading

    readonly property bool towerGoal: Play.game.goalRod >= 0
    readonly property bool crowded: width < Theme.px(Play.game.disks > 16 ? 1260 : 820)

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
        Layout.row: heading.crowded ? 1 : 0
        Layout.column: heading.crowded ? 2 : 1
        Layout.rowSpan: heading.crowded ? 1 : 2
        Layout.preferredWidth: Math.min(heading.width * 0.32, Theme.px(300))
        Layout.preferredHeight: Math.min(Theme.windowSize.height * (heading.crowded ? 0.135 : 0.18), Theme.px(140))
        active: !heading.towerGoal
        visible: active
        source: "GoalPicture.qml"
    }

    Grid {
        Layout.row: 0
        Layout.column: 2
        Layout.alignment: Qt.AlignTop | Qt.AlignRight
        columns: heading.towerGoal && !heading.crowded ? 2 : 1
        spacing: Theme.px(4)
        horizontalItemAlignment: Grid.AlignRight

        Button {
            command: Commands.play.panels
            small: true
        }

        Button {
            visible: heading.towerGoal || !heading.crowded
            command: Commands.play.explain
            small: true
        }
    }
}
