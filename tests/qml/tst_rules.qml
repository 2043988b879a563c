import QtQuick
import QtTest
import Hanoi
import Hanoi.Models
import Hanoi.State

// Playing with more rods and other rules.
WindowCase {
    name: "Rules"

    function test_theClassicBoardHasNoArrowsAndNoLitRods() {
        type("1");
        verify(!object("allowed moves"));
        compare(object("board").litRods, []);
    }

    function test_aHeldDiskLightsItsRodsAndARefusalNamesTheRule_data() {
        return [
            {"tag": "AA to CC (adjacent)", "rule": /next rod, left or right/},
            {"tag": "AA to CC (cyclic)", "rule": /on the right, or from C back to A/},
            {"tag": "AA to DD (4 rods, star)", "rule": /to or from rod B/},
            {"tag": "AA to CC (AB,BC,CA,CB)", "rule": /along the arrows/}
        ];
    }

    function test_aHeldDiskLightsItsRodsAndARefusalNamesTheRule(row) {
        start(row.tag);
        verify(object("allowed moves"));
        type("1");
        compare(object("board").litRods.slice(0, 4), [false, true, false, false]);
        type("3");
        get(/^Disk 1 can't go from A to C/);
        get(row.rule);
        compare(position(), "AA");
    }

    function test_aStarsArrowsShareOneTrack_data() {
        return [4, 8].map(rods => ({"tag": `${rods} rods`, rods}));
    }

    function test_aStarsArrowsShareOneTrack(row) {
        start(`AA to DD (${row.rods} rods, star)`);
        const arrows = object("allowed moves");
        const box = arrows.mapToItem(null, 0, 0, arrows.width, arrows.height);
        const picture = grabImage(window.contentItem);
        const ink = Array.from({"length": box.width}, (_, x) => picture.blue(box.x + x, box.y + box.height * 0.5) < 200);
        // One line rises to each rod, and to the hub one from either side.
        compare(ink.filter((inked, x) => inked && !ink[x - 1]).length, row.rods + 1);
    }

    function test_eightRodsByDigitsAndByDragging() {
        start("AA to HH (8 rods)");
        type("17");
        drag("A", "H");
        type("78");
        get(/^Solved in 3 moves/);
        verifyAtRest();
    }

    function test_aNewDiskCountAndAScrambleKeepTheRules() {
        start("AA to DD (4 rods, cyclic)");
        press("More disks");
        compare(Play.game.puzzle, "AAA to DDD (4 rods, cyclic)");
        App.scramble();
        verify(Play.game.puzzle.endsWith(" to DDD (4 rods, cyclic)"));
    }

    function test_aLateAnswerNeverLandsOnANewerPosition() {
        App.startPuzzle("ABCDABCDABCA to DCBADCBADCBD (4 rods)");
        Play.coach.hint();
        Play.game.board.activate(0);
        Play.game.board.activate(3);
        tryVerify(() => /^\d+$/.test(Play.game.toGo), 60000);
        get(/^Disk 1 went from A to D/);
        type("h");
        get(/^Move disk/);
    }

    function test_aCancelledSearchLeavesARouteThatIsNotCalledBest() {
        App.startPuzzle("ABCDABCDABCDABC to DCBADCBADCBADCB (4 rods)");
        Play.coach.hint();
        compare(Play.game.line.headline, "Thinking…");
        Play.game.search.cancel();
        get(/there may be a shorter one/);
        get(/^To go: at most \d+$/);
        keyClick(Qt.Key_End, Qt.ShiftModifier);
        compare(position(), "DCBADCBADCBADCB");
        compare(named(/best possible/).length, 0);
    }

    function test_countsPassSixtyFourBits() {
        start(`${"A".repeat(64)} to C (adjacent)`);
        keyClick(Qt.Key_End, Qt.ShiftModifier);
        get(/^Solved in 3,433,683,820,292,512,484,657,849,089,280 moves/);
    }

    function test_aPastedPuzzleThatStrandsARodSaysSo() {
        rig.setClipboard("AA to CC (AB,BA,CA)");
        control(Qt.Key_V);
        get(/no way from rod A to rod C/);
    }
}
