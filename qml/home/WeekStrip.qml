pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.State

// The days from Monday to Sunday. Those that were solved are gold, and those to come have no ring.
Row {
    id: strip

    // The stars of each day so far.
    required property var week

    spacing: Theme.px(2)

    Repeater {
        model: 7

        Rectangle {
            id: day

            required property int index
            readonly property bool solved: strip.week[index] > 0

            width: Theme.px(19)
            height: width
            radius: width / 2
            color: solved ? Theme.gold : "transparent"
            border.color: Theme.faint
            border.width: !solved && index < strip.week.length ? 1 : 0

            Caption {
                anchors.centerIn: parent
                text: Qt.locale().standaloneDayName((day.index + 1) % 7, Locale.NarrowFormat)
                color: day.solved ? Theme.diskInk : Theme.muted
                strong: day.solved
                font.pixelSize: Math.max(10, Theme.px(11))
            }
        }
    }
}
