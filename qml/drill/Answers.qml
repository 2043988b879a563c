pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// A dot for each position of the run: a tick if it was right, a dash if it was missed.
// It also reads each new position out to a screen reader, since the board changes with no move.
Row {
    id: answers

    readonly property int asked: Drill.asking ? Drill.number : 0
    property string question: ""
    readonly property BoardModel goal: BoardModel {
        rods: Drill.board.rods
        position: Drill.goal
    }

    function describe(contents: var): string {
        return Array.from(contents, (disks, rod) => `${"ABCDEFGH"[rod]}: ${disks}.`).join(" ");
    }

    function speak(): void {
        if (asked === 0)
            return;
        const sentences = Array.of(qsTr("Position %1 of %2.").arg(asked).arg(Drill.runLength), describe(Drill.board.contents));
        if (Drill.goalRod < 0)
            sentences.push(qsTr("The goal is %1").arg(describe(goal.contents)));
        // Each has its own dot, since a screen reader says nothing of a focus that stays where it was.
        question = sentences.join(" ");
        Platform.announceChoice(dots.itemAt(asked - 1));
    }

    spacing: Theme.px(7)
    onAskedChanged: Shell.later(speak)
    Component.onCompleted: Shell.later(speak)

    Repeater {
        id: dots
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
            Accessible.role: Accessible.StaticText
            Accessible.name: current ? answers.question : !answered ? "" : (correct ? qsTr("Position %1: right") : qsTr("Position %1: missed")).arg(index + 1)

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
