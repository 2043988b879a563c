import QtQuick
import QtTest
import Hanoi
import Hanoi.Models
import Hanoi.State

// Choosing rods and rules, and the map and the review under them.
WindowCase {
    name: "NewPuzzle"

    function openDialog() {
        control(Qt.Key_U);
        tryVerify(() => get("Start position").activeFocus);
        layOut();
    }

    function openPanels() {
        type("m");
        layOut();
    }

    function test_picturesChooseTheRodsAndTheRules() {
        openDialog();
        compare(named("Through B").length, 0);
        press("4 rods");
        compare(get("Goal position").text, "DDD");
        press("Through B");
        get("A disk moves only to or from rod B.");
        get("Fewest moves: 12");
        press("Start");
        compare(Play.game.puzzle, "AAA to DDD (4 rods, star)");
    }

    function test_theKeysChooseThemToo() {
        openDialog();
        get("Rods: 3 rods").forceActiveFocus();
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_Tab);
        keyClick(Qt.Key_Right);
        verify(get("Rules: Neighbours").activeFocus);
        keyClick(Qt.Key_Tab);
        type("4");
        keyClick(Qt.Key_Return);
        compare(Play.game.puzzle, "AAD to EEE (5 rods, adjacent)");
    }

    function test_fewerRodsKeepEveryDisk() {
        start("HGA to BBH (8 rods, star)");
        openDialog();
        press("3 rods");
        press("Start");
        compare(Play.game.puzzle, "CCA to BBC (adjacent)");
    }

    function test_aListOfMovesMayNotStrandARod() {
        openDialog();
        press("Your own");
        press("Allowed moves");
        control(Qt.Key_A);
        type("ab, bc, cb");
        get("These rules leave no way from rod B to rod A.");
        verify(!get("Start").enabled);
        press("Your own");
        get("Allowed moves").forceActiveFocus();
        keyClick(Qt.Key_End);
        type(", ca");
        keyClick(Qt.Key_Return);
        compare(Play.game.puzzle, "AAA to CCC (AB,BC,CA,CB)");
    }

    function test_aScrambleAndATypedPuzzleKeepTheChosenRules() {
        start("AAAA to DDDD (4 rods, cyclic)");
        openDialog();
        type("ABD to CCD");
        press("Scramble");
        press("Start");
        verify(/^[A-D]{3} to [A-D]{3} \(4 rods, cyclic\)$/.test(Play.game.puzzle), Play.game.puzzle);
    }

    function test_anUnprovedCountSaysAtMost() {
        start(`${"A".repeat(20)} to E (5 rods)`);
        openDialog();
        get("Fewest moves: at most 111");
    }

    function test_copyAndPasteCarryTheRules() {
        start("ABD to DDA (4 rods, AB,BC,CD,DA,DB)");
        control(Qt.Key_C);
        start("AAA to CCC");
        control(Qt.Key_V);
        compare(Play.game.puzzle, "ABD to DDA (4 rods, AB,BC,CD,DA,DB)");
    }

    function test_theMapMeasuresAndStartsUnderTheRules() {
        start("AAA to CCC (adjacent)");
        openPanels();
        const triangle = object("map").triangle;
        mouseMove(triangle, 0, triangle.height);
        get("13 moves from the goal");
        mouseClick(triangle, 0, triangle.height);
        compare(Play.game.puzzle, "BBB to CCC (adjacent)");
    }

    function test_moreRodsShowTheReviewAlone() {
        keyClick(Qt.Key_M, Qt.ShiftModifier);
        start("AAA to EEE (5 rods, cyclic)");
        verify(!Shell.mapEnlarged);
        type("1223");
        get("1. Disk 1, A → B best");
        compare(named("Map").length, 0);
    }

    function test_theReviewCatchesUpWithASearch() {
        openPanels();
        App.startPuzzle("AAAAAAA to BBBBBBB (5 rods)");
        // With no return to the event loop, the search can't have reported yet.
        for (const rod of [0, 2, 2, 3])
            Play.game.board.activate(rod);
        get("2. Disk 1, C → D wastes 1");
        get("1 wasted");
    }

    function test_anUnprovedMoveGetsNoVerdict() {
        start(`${"A".repeat(20)} to E (5 rods)`);
        openPanels();
        type("1221");
        get("2. Disk 1, B → A");
        get("Best route not proved");
        compare(named(/Better\?|first mistake/).length, 0);
    }

    function test_thePlotHasFiguresAtAnySize() {
        App.startTower(64);
        keyClick(Qt.Key_End, Qt.ShiftModifier);
        openPanels();
        get("Distance from the goal, between 0 and 1.8×10¹⁹");
        compare(object("plot length").text, "1.8×10¹⁹");
    }

    function test_thePlotsEndsDifferAtAnySize() {
        App.startTower(64);
        openPanels();
        type("121323");
        compare(object("plot bottom").text, "3 fewer");
    }
}
