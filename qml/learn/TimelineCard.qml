import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The lesson's timeline, with the call tree laid out over it.
Card {
    id: card

    required property int treeHeight

    implicitHeight: Learn.panes.tree ? treeHeight : timeline.height + Theme.px(10)

    Loader {
        anchors.left: timeline.left
        anchors.right: timeline.right
        anchors.leftMargin: timeline.leftPadding - 1
        anchors.rightMargin: timeline.rightPadding - 1
        y: Theme.gap
        height: timeline.y - y
        active: Learn.panes.tree

        sourceComponent: CallTree {
            textSize: Math.max(10, Math.min(16 * Theme.stage, height / 9.4, width / 45))
        }
    }

    Label {
        width: card.width
        height: timeline.y + timeline.height / 2
        visible: Learn.panes.tree && Learn.lesson.showsProgram && !Program.hasRun
        text: qsTr("The call tree appears here after Run.")
        color: Theme.muted
        horizontalAlignment: Text.AlignHCenter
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
