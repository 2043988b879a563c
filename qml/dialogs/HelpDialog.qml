pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

Dialog {
    id: dialog

    property int page: 0

    // Pairs of a term and what it means.
    readonly property var rules: [
        [qsTr("The goal"), qsTr("Move all the disks to the rod marked Goal, or into the position in the goal picture.")],
        [qsTr("Two rules"), qsTr("Move one disk at a time, from the top of a rod. Never put a larger disk on a smaller one.")],
        [qsTr("Other rules"), qsTr("Where arrows show under the board, a disk may move only along them. New puzzle has more rods and other rules.")],
        [qsTr("Moving"), qsTr("Drag a disk, or click one rod and then another, or type the numbers of two rods.")],
        [qsTr("Lost?"), qsTr("Nudge shows what to aim for next. Hint shows the best move and says why. Solve plays on from where you are; pick up a disk to take over.")],
        [qsTr("Stars"), qsTr("One for finishing, two for finishing without help, and three for the fewest moves with no undo.")],
        [qsTr("No regrets"), qsTr("In Play everything can be undone, even Restart and a new game, and the game saves itself.")],
        [qsTr("Move lists"), qsTr("Paste or open what a program printed. It plays on the board, and stops at the first illegal move.")]
    ]
    readonly property var panels: [
        [qsTr("Counters"), qsTr("To go is the fewest moves from here, and Best possible the fewest from the start.")],
        [qsTr("Map"), qsTr("Every legal position is a point, and every legal move a line. Point at one to see it, click to start from it, and turn the wheel to zoom.")],
        [qsTr("Review"), qsTr("A best move takes you one closer to the goal. A move that leaves you as far wastes one, and a move away wastes more.")],
        [qsTr("Code"), qsTr("The algorithm, with the line that runs. Copy gives a whole program.")],
        [qsTr("Call stack"), qsTr("The calls under way, innermost first. Choose one to see its disks and the roles of its rods.")],
        [qsTr("Call tree"), qsTr("Each call, above the move that it makes. Finished calls are filled and future ones hollow. Click one to go there.")],
        [qsTr("Counting"), qsTr("How many moves and positions there are, and why.")]
    ]
    readonly property var keys: Commands.withKeys().map(command => [Platform.allKeysText(command.keys), command.text])

    title: qsTr("How to play and teach")
    idealWidth: Theme.px(760)
    onOpened: pages.forceActiveFocus()

    Segmented {
        id: pages
        title: qsTr("Page")
        options: [qsTr("Rules"), qsTr("Panels"), qsTr("Keys")]
        current: dialog.page
        Keys.forwardTo: [sheet]
        onChosen: index => {
            dialog.page = index;
            sheet.contentY = 0;
        }
    }

    Scroller {
        id: sheet
        Layout.fillWidth: true
        Layout.fillHeight: true
        spacing: Theme.px(dialog.page === 2 ? 6 : 14)
        Accessible.name: pages.options[dialog.page]

        Repeater {
            model: [dialog.rules, dialog.panels, dialog.keys][dialog.page]

            Row {
                id: entry

                required property var modelData

                Label {
                    id: term
                    width: Theme.px(dialog.page === 2 ? 290 : 150)
                    text: entry.modelData[0]
                    strong: true
                    wrapMode: Text.Wrap
                }

                Label {
                    width: sheet.width - term.width - Theme.padding
                    text: entry.modelData[1]
                    wrapMode: Text.Wrap
                }
            }
        }
    }

    Label {
        text: qsTr("Hanoi %1. Free software under the MIT licence.").arg(Qt.application.version)
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}
