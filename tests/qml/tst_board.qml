import QtQuick
import QtTest
import Hanoi
import Hanoi.Models
import Hanoi.State

WindowCase {
    name: "Board"

    function test_dragClickTouchAndKeysShareOneSelection() {
        drag("A", "C");
        compare(position(), "AAC");
        mouseClick(rod("A"));
        mouseClick(rod("B"));
        compare(position(), "ABC");
        const finger = touchEvent(rod("C"));
        finger.press(0, rod("C")).commit();
        finger.move(0, rod("B")).commit();
        finger.release(0, rod("B")).commit();
        compare(position(), "ABB");
        type("1");
        mouseClick(rod("C"));
        compare(position(), "CBB");
        mouseClick(rod("B"));
        type("a");
        keyClick(Qt.Key_2, Qt.KeypadModifier);
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_Space);
        compare(position(), "CCA");
        get("Moves: 6");
        verifyAtRest();
    }

    function test_aHintsArrowPassesBehindAHeldDisk() {
        App.preferences.reducedMotion = true;
        type("h1");
        layOut();
        const [disk, picture] = [object("disk 1"), grabImage(window.contentItem)];
        const face = disk.mapToItem(null, disk.width * 0.2, disk.height * 0.2, disk.width * 0.6, disk.height * 0.6);
        for (let x = face.left; x < face.right; ++x) {
            for (let y = face.top; y < face.bottom; ++y)
                verify(!Qt.colorEqual(picture.pixel(x, y), Theme.accent));
        }
    }

    function test_aRestingPointerDoesNotSteerTheKeys() {
        mouseMove(rod("C"));
        keyClick(Qt.Key_Space);
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_Space);
        compare(position(), "AAB");
    }

    function test_theWholeColumnIsTheTargetAndAFlickLands() {
        mousePress(rod("A"), 2, 2);
        mouseRelease(rod("C"), rod("C").width + 10, -30);
        compare(position(), "AAC");
    }

    function test_disksHaveWeightUnlessMotionIsReduced_data() {
        return [{"tag": "animated", "reduced": false}, {"tag": "reduced", "reduced": true}];
    }

    function test_disksHaveWeightUnlessMotionIsReduced(row) {
        App.preferences.reducedMotion = row.reduced;
        const seen = new Set();
        const [small, middle] = [object("disk 1"), object("disk 2")];
        const watches = [[small.scaleChanged, "lifts"], [small.rotationChanged, "leans"], [small.squashChanged, "settles"], [middle.rotationChanged, "shakes"]]
            .map(([signal, word]) => [signal, () => seen.add(word)]);
        watches.forEach(([signal, note]) => signal.connect(note));
        type("1");
        tryVerify(() => row.reduced || seen.has("lifts"));
        type("1");
        drag("A", "C");
        verifyAtRest();
        type("13");
        verifyAtRest();
        watches.forEach(([signal, note]) => signal.disconnect(note));
        compare(Array.from(seen).sort(), row.reduced ? [] : ["leans", "lifts", "settles", "shakes"]);
    }

    function test_hoveringShowsTheDiskThatWouldLift() {
        mouseMove(rod("A"));
        verify(object("disk 1").ring.a > 0);
        compare(object("disk 2").ring.a, 0);
        mouseMove(rod("B"));
        compare(object("disk 1").ring.a, 0);
    }

    function test_aHeldDiskShowsWhereItMayGoAndCountsOnItsRod() {
        type("131");
        compare(rod("A").Accessible.description, "Disks 3, 2");
        compare(rod("B").Accessible.description, "Empty");
        compare(rod("C").Accessible.description, "Disk 1");
        compare(Array.from("ABC", letter => object("board").notes.landings["ABC".indexOf(letter)].width > 0), [false, true, false]);
        tryVerify(() => !object("board").stage.moving);
        verify(object("disk 2").y >= 0);
    }

    function test_anIllegalMoveReturnsTheDiskAndSaysWhy() {
        drag("A", "C");
        drag("A", "C");
        get(/^Disk 2 can't go on disk 1/);
        get("Moves: 1");
        verifyAtRest();
    }

    function test_puttingBackIsNotAMove() {
        type("11");
        mouseClick(rod("A"));
        mouseClick(rod("A"));
        type("1");
        keyClick(Qt.Key_Escape);
        drag("A", "A");
        get("Moves: 0");
        verifyAtRest();
    }

    function test_aFastPlayerLosesNoKey() {
        type("13123213212313");
        get(/^Solved in 7 moves\. That is the best possible\. No help used\./);
    }

    function test_aMoveFliesUnlessMotionIsReduced() {
        type("13");
        verify(object("board").stage.moving);
        choose("View", "Reduced motion");
        type("12");
        compare(position(), "ABC");
        verify(!object("board").stage.moving);
    }

    function test_changingTheDiskCountWhileHoldingLeavesNothingFloating() {
        mousePress(rod("A"));
        mouseMove(rod("B"));
        control(Qt.Key_Up);
        mouseRelease(rod("B"));
        compare(position(), "AAAA");
        verifyAtRest();
    }

    function test_undoWhileHoldingPutsBackAndUndoes() {
        type("131");
        control(Qt.Key_Z);
        compare(position(), "AAA");
        verifyAtRest();
    }
}
