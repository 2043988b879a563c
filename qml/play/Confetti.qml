pragma ComponentBehavior: Bound
import QtQuick
import Hanoi.Models
import Hanoi.State

// A short burst from the goal rod.
Item {
    id: burst

    property real time
    readonly property real origin: width * (Play.game.goalRod < 0 ? 0.5 : (Play.game.goalRod + 0.5) / Play.game.board.rods)

    visible: time > 0 && time < 1

    SequentialAnimation on time {
        PauseAnimation {
            duration: 200
        }

        NumberAnimation {
            to: 1
            duration: 1400
        }
    }

    Repeater {
        model: 44

        Rectangle {
            required property int index
            readonly property real sideways: (Math.random() - 0.5) * 0.36 + (0.5 - burst.origin / burst.width) * 0.25
            readonly property real upward: 0.7 + Math.random() * 1.1

            x: burst.origin + burst.width * sideways * Math.sqrt(burst.time)
            y: burst.height * (0.32 - upward * burst.time + 1.7 * burst.time * burst.time)
            width: Theme.px(11)
            height: Theme.px(6)
            rotation: index * 40 + 900 * sideways * burst.time * 6
            opacity: Math.min(1, 3 * (1 - burst.time))
            antialiasing: true
            color: Theme.diskColor(index + 1)
        }
    }
}
