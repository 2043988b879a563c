import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// The lesson's timeline, with the call tree laid out over it.
Card {
    id: card

    readonly property bool showsTree: Learn.settings.showTree && !Learn.settings.showCounting

    // The tree's top call sits between the heading's two ends, if they leave it room.
    readonly property bool secondRowClears: (height - Theme.px(40)) / Learn.lesson.disks > heading.height || panes.width + 4 * treeSize < width / 4
    readonly property bool treeReachesUp: secondRowClears && Learn.lesson.disks * treeSize * 1.85 < height - Theme.px(40) && Learn.lesson.algorithm === 0 && Math.max(panes.width, progress.width + score.width + goTo.width) < width / 2 - 5 * treeSize
    readonly property int treeSize: Math.min(13.5 * Theme.stage, height / 10.5)

    implicitHeight: showsTree ? Math.round(Theme.windowSize.height * (Theme.windowSize.height < 700 * Theme.unit ? 0.225 : 0.25)) : heading.height + timeline.height + Theme.px(16)

    CallTree {
        anchors.left: timeline.left
        anchors.right: timeline.right
        anchors.leftMargin: timeline.leftPadding
        anchors.rightMargin: timeline.rightPadding
        y: card.treeReachesUp ? Theme.gap : heading.y + heading.height
        height: timeline.y + Theme.px(8) - y
        visible: card.showsTree
        textSize: card.treeSize
    }

    RowLayout {
        id: heading
        x: Theme.px(10)
        y: Theme.gap
        width: card.width - 2 * x
        spacing: 0

        Row {
            id: panes
            spacing: Theme.px(4)

            Button {
                text: qsTr("Panes")
                dropdown: Commands.lesson.panes
                small: true
            }

            Button {
                command: Commands.lesson.map
                small: true
            }

            Button {
                command: Commands.lesson.counting
                small: true
            }

            // For a puzzle that was changed by a slip, such as a click on the map.
            Button {
                command: Commands.lesson.undo
                visible: enabled && Learn.lesson.atStart
                small: true
                quiet: true
            }
        }

        Label {
            Layout.fillWidth: true
            leftPadding: Theme.margin
            text: Learn.lesson.looping && card.showsTree && width > Theme.px(330) ? qsTr("The tree shows where the recursion would be.") : ""
            Layout.preferredWidth: 1
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }

        Label {
            id: score
            rightPadding: Theme.margin
            text: Learn.narrator.score
            color: Theme.accent
            strong: true
            font.pixelSize: progress.font.pixelSize
        }

        Label {
            id: progress
            rightPadding: Theme.gap
            text: Learn.narrator.progress
            color: Theme.muted
            font.pixelSize: Math.min(Math.round(15 * Theme.stage), card.width / 62 * (Learn.lesson.disks > 24 ? 1 : 3))
        }

        Button {
            id: goTo
            command: Commands.lesson.goTo
            text: qsTr("Go to…")
            visible: !Shell.presenting
            small: true
        }
    }

    Timeline {
        id: timeline
        x: Theme.px(10)
        y: card.height - height - Theme.px(5)
        width: card.width - 2 * x
        progress: Learn.lesson.progress
        onScrubbed: fraction => Learn.lesson.scrub(fraction)
        onStepped: forward => forward ? Learn.lesson.moveForward() : Learn.lesson.moveBack()
    }
}
