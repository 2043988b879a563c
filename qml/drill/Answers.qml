pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// A dot for each position of the run: a tick if it was right, a dash if it was missed.
Row {
    spacing: Theme.px(7)
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("Position %1 of %2").arg(Drill.number).arg(Drill.runLength)
    Accessible.description: qsTr("Right so far: %1").arg(Drill.score)

    Repeater {
        model: Drill.runLength

        Rectangle {
            id: dot

            required property int index
            readonly property bool answered: index < Drill.answers.length
            readonly property bool correct: Drill.answers[index] === true
            readonly property bool current: Drill.asking && index === Drill.answers.length

            width: Theme.px(28)
            height: width
            radius: width / 2
            color: correct ? Theme.accent : answered ? Theme.warningTint : current ? Theme.card : Theme.well
            border.color: current ? Theme.accent : Theme.warning
            border.width: current ? Theme.px(3) : answered && !correct ? 1 : 0

            Glyph {
                anchors.centerIn: parent
                width: Theme.px(16)
                visible: dot.answered
                name: dot.correct ? "tick" : "minus"
                color: dot.correct ? Theme.accentInk : Theme.warning
            }
        }
    }
}
