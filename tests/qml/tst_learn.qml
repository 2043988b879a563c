import QtQuick
import QtTest
import Hanoi
import Hanoi.Models
import Hanoi.State

WindowCase {
    name: "Learn"

    function open(puzzle, algorithm = 0) {
        control(Qt.Key_2);
        Learn.lesson.algorithm = algorithm;
        start(puzzle);
    }

    function frames() {
        layOut();
        return named(/^(hanoi|gather)\(/).sort((one, other) => one.y - other.y).map(frame => frame.Accessible.name);
    }

    function currentLine() {
        return named(/^Line \d+/).find(line => line.Accessible.selected)?.Accessible.name;
    }

    function litDisks() {
        return items().filter(item => item.objectName.startsWith("disk ") && item.lit).length;
    }

    function moveForward(times) {
        for (let count = 0; count < times; ++count)
            keyClick(Qt.Key_Right, Qt.ShiftModifier);
    }

    function test_boardCodeStackAndCaptionAreInStep() {
        open("AAAA to CCCC");
        get("Move 0 of 15");
        compare(frames(), []);
        moveForward(6);
        get("Move 6 of 15");
        get(/^Move disk 2 from C to B\. Disk 1 is out of the way, on the spare rod A/);
        compare(position(), "ABBA");
        compare(frames(), ["hanoi(2, C, B, A), moving disk 2", "hanoi(3, A, B, C), waiting at line 6", "hanoi(4, A, C, B), waiting at line 4"]);
        compare(currentLine(), "Line 5: move(n, source, target)");
        compare(litDisks(), 2);
        get("source, at C");

        press(/^hanoi\(3/);
        compare(litDisks(), 3);
        get("source, at A");
        get(/^Waiting: hanoi\(3, A, B, C\)\..* from A to B, with C as the spare/);
        choose("Python", "Java");
        compare(currentLine(), "Line 7: hanoi(n - 1, spare, target, source);");
    }

    function test_aRemoteGivesTheWholeLessonAndTakesItBack() {
        open("AAA to CCC");
        keyClick(Qt.Key_F5);
        verify(Shell.presenting);
        const seen = [];
        while (!Learn.lesson.atEnd) {
            seen.push(position() + Learn.lesson.line.text);
            keyClick(Qt.Key_PageDown);
        }
        compare(seen.length, 21); // Seven calls, moves and returns.
        keyClick(Qt.Key_F5);
        keyClick(Qt.Key_Escape);
        keyClick(Qt.Key_Escape);
        verify(!Shell.presenting);
        get("Move 7 of 7");
        while (seen.length > 0) {
            keyClick(Qt.Key_PageUp);
            compare(position() + Learn.lesson.line.text, seen.pop());
        }
    }

    function test_overCarriesTheSubTowerAndCanBeSteppedBack() {
        open("AAAA to CCCC");
        keyClick(Qt.Key_Right);
        type("o");
        compare(position(), "ABBB");
        get(/^Disks 1–3 reach B in one leap.*hanoi\(3, A, B, C\).* 7 moves/);
        wait(100);
        const centre = disk => object(`disk ${disk}`).x + object(`disk ${disk}`).width / 2;
        fuzzyCompare(centre(1), centre(3), 0.01);
        type("o");
        compare(position(), "CBBB");
        type("u");
        get(/^Done in 15 moves/);
        keyClick(Qt.Key_Left);
        keyClick(Qt.Key_Left);
        keyClick(Qt.Key_Left);
        get(/^Call hanoi\(4, A, C, B\)/);
    }

    function test_onlyAnEmptyCallIsTheBaseCase() {
        open("AA to CC");
        choose("More", "Step by", "Line");
        let baseCases = 0;
        while (!Learn.lesson.atEnd) {
            keyClick(Qt.Key_Right);
            if (/base case/.test(Learn.lesson.line.text)) {
                verify(frames()[0].startsWith("hanoi(0,"));
                ++baseCases;
            }
        }
        compare(baseCases, 8);
    }

    function test_theLoopKeepsThePlaceAndShowsTheBits() {
        open("AAAA to CCCC");
        moveForward(12);
        choose("More", "Algorithm", "Iterative");
        get("Move 12 of 15");
        get("m in binary: 1100");
        get(/^Move disk 3 from B to C/);
        choose("More", "Algorithm", "Recursive");
        compare(frames()[0], "hanoi(3, B, C, A), moving disk 3");
        choose("More", "Algorithm", "Iterative");
        keyClick(Qt.Key_End);
        get("m in binary: 1111");
    }

    function test_explainFromHereLeavesTheGameAlone() {
        start("CAB to ABC");
        type("23");
        choose("Moves", "Explain from here");
        get(/gathers a tower on rod A/);
        compare(position(), "CAC");
        keyClick(Qt.Key_End);
        control(Qt.Key_1);
        compare(position(), "CAC");
        get("Moves: 1");
    }

    function test_aStartThatIsNoTowerShowsTheSkip() {
        open("CAB to CCC");
        compare(Learn.lesson.algorithm, 1);
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_Right);
        get(/^Skip disk 3: it is already on C/);
        compare(frames(), ["gather(3, C), skipping disk 3"]);
    }

    function test_goToAnyMove_data() {
        return [{"tag": "18446744073709551615", "position": "C".repeat(64)}, {"tag": "9,223,372,036,854,775,808", "position": "C" + "B".repeat(63)}];
    }

    function test_goToAnyMove(row) {
        open("A".repeat(64) + " to C");
        type("g");
        tryVerify(() => get("Move number").activeFocus);
        type("18446744073709551616");
        keyClick(Qt.Key_Return);
        get(/^Type a whole number from 0 to 18,446,744,073,709,551,615/);
        control(Qt.Key_A);
        type(row.tag);
        keyClick(Qt.Key_Return);
        compare(position(), row.position);
    }

    function test_predictHoldsTheMoveBackAndCounts() {
        open("AAA to CCC");
        choose("More", "Predict");
        moveForward(1);
        get(/^Predict/);
        compare(position(), "AAA");
        compare([litDisks(), named(/^source, at/).length], [3, 0]);
        compare(frames().slice(0, 2), ["hanoi(1, ?, ?, ?), at line 5", "hanoi(2, A, B, C), waiting at line 4"]);
        type("13");
        get(/^Right! Move disk 1 from A to C\. This call clears the way for disk 2, so its target is its caller's spare, C/);
        keyClick(Qt.Key_Left);
        type("13");
        get("1 of 1 right");
        keyClick(Qt.Key_Space);
        tryVerify(() => !App.playback.running);
        get(/^Predict/);
        drag("C", "B");
        get(/^Not C to B\. Move disk 2 from A to B/);
        get("1 of 2 right");
        compare(position(), "ABC");
        verifyAtRest();
    }

    function test_predictSaysWhatToDoAndScoresEachRound() {
        open("AAA to CCC");
        type("p");
        get(/^The task.*Predict each move by making it on the board/);
        type("2");
        get(/no disk on rod B/);
        type("1");
        get(/Predict each move/);
        type("2");
        get("0 of 1 right");
        keyClick(Qt.Key_Home);
        type("13");
        get("1 of 1 right");
    }

    function test_theMapStaysAwayWhileTheClassPredicts() {
        open("AAA to CCC");
        keyClick(Qt.Key_M, Qt.ShiftModifier);
        verify(Shell.mapEnlarged);
        type("p");
        verify(!Shell.mapEnlarged);
        keyClick(Qt.Key_M, Qt.ShiftModifier);
        type("mp");
        compare([Shell.mapEnlarged, Learn.panes.map], [false, false]);
    }

    function test_theMenuTicksThePanesThatShowWhileTheClassPredicts() {
        const ticks = () => [Commands.lesson.map.checked, Commands.lesson.basicPanes[0].checked];
        open("AAA to CCC");
        type("m");
        compare(ticks(), [true, false]);
        type("p");
        compare(ticks(), [false, true]);
        type("p");
        compare(ticks(), [true, false]);
    }

    function test_aClickOnTheTreeGoesToThatCall() {
        open("AAA to CCC");
        const tree = object("call tree");
        mouseClick(tree, tree.width * 7 / 8, tree.height - 45);
        compare(frames()[0], "hanoi(1, A, C, B), at line 1");
        get("Move 6 of 7");
    }

    function test_playRunsToTheEnd() {
        open("AA to CC");
        type("++ ");
        get(/^Done in 3 moves/);
        tryVerify(() => !App.playback.running);
    }

    function test_countingIsExact() {
        open("A to C");
        type("n");
        get(/^Legal.* = 3$/);
        get(/^Visited.* = 2$/);
        App.startTower(64);
        get(/^Never reached.* = 3,433,683,820,274,065,740,584,139,537,665$/);
        get(/^64 disk.*: 584,542,046,090 year/);
    }

    function test_panesCanBeHiddenAndCodeCopied() {
        open("AAA to CCC");
        choose("Python", "Copy the program");
        verify(rig.clipboard().endsWith('hanoi(3, "A", "C", "B")\n'));
        choose("More", "Panes", "Board alone");
        compare(named(/^(Code|Call stack|Call tree)$/).length, 0);
    }

    function test_explainingCountsAsHelp() {
        type("e");
        control(Qt.Key_1);
        type("13123213212313");
        get(/With help from the lesson/);
    }

    function test_aClickOnTheMapCanBeUndone() {
        open("AAAA to CCCC");
        moveForward(6);
        type("m");
        layOut();
        const map = object("map");
        mouseClick(map, map.width / 2, map.height / 3);
        const chosen = position();
        compare(Learn.lesson.algorithm, 1);
        control(Qt.Key_Z);
        get("Move 6 of 15");
        compare([Learn.lesson.algorithm, position()], [0, "ABBA"]);
        control(Qt.Key_Y);
        compare(position(), chosen);
    }

    function test_presentReachesTheStrideAndTheDisks() {
        open("AAA to CCC");
        keyClick(Qt.Key_F5);
        choose("More commands", "Step by", "Line");
        compare(Learn.settings.stride, 0);
        type("n");
        press("More disks");
        get("Move 0 of 15");
    }

    function test_aPaneTakesItsPlaceBackFromTheCounting_data() {
        return [{"tag": "Call stack", "key": Qt.Key_S}, {"tag": "Code", "key": Qt.Key_C}];
    }

    function test_aPaneTakesItsPlaceBackFromTheCounting(row) {
        open("AAA to CCC");
        type("n");
        compare(named(row.tag).length, 0);
        keyClick(row.key, Qt.ShiftModifier);
        get(row.tag);
        verify(!Learn.settings.showCounting);
        keyClick(row.key, Qt.ShiftModifier);
        compare(named(row.tag).length, 0);
    }
}
