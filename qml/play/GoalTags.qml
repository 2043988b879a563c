import QtQuick
import Hanoi.Models

// What is written under each rod of the game's board: "Goal", or the disks that belong there.
QtObject {
    // The board's, at the usual text size.
    required property real width

    readonly property var tags: [tagOf(0), tagOf(1), tagOf(2)]
    readonly property BoardModel goal: BoardModel {
        position: Play.game.goal
    }

    function tagOf(rod: int): string {
        if (Play.game.goalRod >= 0)
            return rod === Play.game.goalRod ? qsTr("Goal") : "";
        const stacks = Array.from(goal.contents, words => words.match(/\d+/g) ?? []);
        const tick = Play.game.board.contents[rod] === goal.contents[rod] ? " ✓" : "";
        if (stacks.some(stack => stack.length * 150 > width + 200))
            return tick.trim();
        return (stacks[rod].length > 0 ? qsTr("Goal: %1").arg(stacks[rod].join(", ")) : qsTr("Goal: empty")) + tick;
    }
}
