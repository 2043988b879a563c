import QtQuick
import QtTest
import Hanoi.Models

WindowCase {
    name: "touch"

    // Each step is a finger's number, "press", "move" or "release", and a rod. Fingers that are down stay down.
    function touch(...steps) {
        const sequence = touchEvent(window.contentItem);
        const down = new Set();
        for (const step of steps) {
            const [number, verb, letter] = step.split(" ");
            const finger = Number(number);
            down.forEach(other => other === finger || sequence.stationary(other));
            sequence[verb](finger, rod(letter), rod(letter).width / 2, rod(letter).height / 2).commit();
            verb === "release" ? down.delete(finger) : down.add(finger);
            layOut();
        }
    }

    function test_dragAndTap() {
        touch("0 press A", "0 move B", "0 move C", "0 release C");
        compare(position(), "AAC");
        touch("0 press A", "0 release A", "0 press B", "0 release B");
        compare(position(), "ABC");
        verifyAtRest();
    }

    function test_aSecondFingerDoesNotDisturbADrag_data() {
        return [
            {"tag": "it taps", "steps": ["0 press A", "0 move B", "1 press A", "1 release A", "0 move C", "0 release C"]},
            {"tag": "it stays", "steps": ["0 press A", "1 press B", "0 move C", "0 release C", "1 move A", "1 release A"]},
            {"tag": "it drags", "steps": ["0 press A", "1 press A", "1 move B", "0 move C", "1 release B", "0 release C"]}
        ];
    }

    function test_aSecondFingerDoesNotDisturbADrag(row) {
        touch(...row.steps);
        compare(position(), "AAC");
        compare(App.activity.board.held, 0);
        verifyAtRest();
        touch("0 press A", "0 move B", "0 release B");
        compare(position(), "ABC");
    }

    function test_aSecondFingerOnUndoLeavesTheBoardInOrder() {
        touch("0 press A", "0 move C", "0 release C");
        const undo = get("Undo");
        const sequence = touchEvent(window.contentItem);
        sequence.press(0, rod("A")).commit();
        sequence.move(0, rod("B")).commit();
        sequence.stationary(0).press(1, undo).commit();
        sequence.stationary(0).release(1, undo).commit();
        sequence.release(0, rod("B")).commit();
        compare(position(), "AAA");
        compare(App.activity.board.held, 0);
        verifyAtRest();
    }

    function test_aListScrollsUnderAFingerWithoutChoosingARow() {
        App.startTower(5);
        type("1221".repeat(30) + "m");
        tryVerify(() => object("review") !== undefined);
        layOut();
        const list = object("review");
        const before = list.contentY;
        const sequence = touchEvent(list);
        sequence.press(0, list, 40, 10).commit();
        // Qt merges the moves of one frame, so the finger goes at a real finger's pace.
        for (let y = 14; y < 120; y += 4) {
            sequence.move(0, list, 40, y).commit();
            wait(20);
        }
        sequence.release(0, list, 40, 120).commit();
        verify(list.contentY < before - 40, `${before} to ${list.contentY}`);
        get("Moves: 60");
    }
}
