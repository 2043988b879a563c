import QtQuick
import QtTest
import Hanoi
import Hanoi.Models
import Hanoi.State

// Commands, drags and resizes in the middle of each other's animations.
WindowCase {
    name: "Storm"

    function test_everyDiskRestsWhereTheCoreSays_data() {
        return [11, 2024, 777, 90210].map(number => ({"tag": `seed ${number}`, number}));
    }

    function test_everyDiskRestsWhereTheCoreSays(row) {
        seed = row.number;
        const somewhere = () => [object("board"), random(Math.round(object("board").width)), random(Math.round(object("board").height))];
        let down = false;
        const toggleButton = () => {
            (down ? mouseRelease : mousePress)(...somewhere());
            down = !down;
        };
        const keys = [Qt.Key_Left, Qt.Key_Right, Qt.Key_Space, Qt.Key_Escape, Qt.Key_PageUp, Qt.Key_PageDown, Qt.Key_Home, Qt.Key_End];
        const actions = [
            toggleButton,
            toggleButton,
            () => mouseMove(...somewhere()),
            () => type("123"[random(3)]),
            () => type("123"[random(3)] + "123"[random(3)]),
            () => type("hs+-moupewn"[random(11)]),
            () => keyClick(keys[random(keys.length)]),
            () => control([Qt.Key_Z, Qt.Key_Y, Qt.Key_R, Qt.Key_Up, Qt.Key_Down, Qt.Key_1, Qt.Key_1, Qt.Key_2][random(8)]),
            () => random(4) === 0 ? App.startTower([0, 1, 4, 9, 64, 65][random(6)]) : Play.game.scrub(random(100) / 99),
            () => random(3) === 0 ? resize(800 + random(500), 560 + random(300)) : App.scramble(),
            () => random(6) === 0 && App.startPuzzle(["AAAA to CCCC", "AAA to CCC (cyclic)", "ABDA to DDDD (4 rods)"][random(3)]),
            () => wait(random(40))
        ];
        for (let round = 0; round < 5; ++round) {
            for (let count = 0; count < 60; ++count) {
                if (object("board").width < 1)
                    layOut();
                actions[random(actions.length)]();
            }
            if (down)
                toggleButton();
            keyClick(Qt.Key_Escape);
            keyClick(Qt.Key_Escape);
            layOut();
            verifyAtRest();
            compare(position(), rig.corePosition());
        }

        control(Qt.Key_1);
        App.startPuzzle("AA to CC");
        layOut();
        press("More disks");
        drag("A", "C");
        press("Hint");
        press("Play it");
        press("Undo");
        press("Redo");
        compare(position(), "ABC");
        press("Solve");
        press("Skip to the end");
        get(/^Solved in 7 moves/);
        press("Restart");
        verifyAtRest();
    }
}
