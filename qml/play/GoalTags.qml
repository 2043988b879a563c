import QtQuick
import Hanoi.Models

// What is written under each rod of the game's board: "Goal", or the disks that belong there.
QtObject {
    // The board's, at the usual text size.
    required property real width

    readonly property var tags: Play.game.goalRod >= 0 ? towerGoal() : listedGoal()

    // The disks of each rod, bottom to top, from a position such as "ACC".
    function stacks(position: string): var {
        const disks = Array.from(position, (_, index) => position.length - index);
        return Array.from("ABCDEFGH".slice(0, Play.game.board.rods), rod => disks.filter((_, index) => position[index] === rod));
    }

    function towerGoal(): var {
        return Array.from(Play.game.board.contents, (_, rod) => rod === Play.game.goalRod ? qsTr("Goal") : "");
    }

    function listedGoal(): var {
        const wanted = stacks(Play.game.goal);
        const present = stacks(Play.game.board.position);
        const fits = width >= 150 * wanted.length && wanted.every(stack => stack.length * 50 * wanted.length <= width + 200);
        return wanted.map((stack, rod) => {
            const words = !fits ? "" : stack.length > 0 ? qsTr("Goal: %1").arg(stack.join(", ")) : qsTr("Goal: empty");
            return (words + (stack.join() === present[rod].join() ? " ✓" : "")).trim();
        });
    }
}
