import QtQuick
import Hanoi.Models

// What is written under each rod of the game's board: "Goal", or the disks that belong there.
QtObject {
    // The board's, at the usual text size.
    required property real width

    readonly property var tags: Array.from(goal.contents, (_, rod) => tagOf(rod))
    readonly property BoardModel goal: BoardModel {
        rods: Play.game.board.rods
        position: Play.game.goal
    }

    function tagOf(rod: int): string {
        if (Play.game.goalRod >= 0)
            return rod === Play.game.goalRod ? qsTr("Goal") : "";
        const stacks = Array.from(goal.contents, words => words.match(/\d+/g) ?? []);
        const tick = Play.game.board.contents[rod] === goal.contents[rod] ? " ✓" : "";
        if (stacks.some(stack => stack.length * 50 * goal.rods > width + 200) || width < 150 * goal.rods)
            return tick.trim();
        return (stacks[rod].length > 0 ? qsTr("Goal: %1").arg(stacks[rod].join(", ")) : qsTr("Goal: empty")) + tick;
    }
}
