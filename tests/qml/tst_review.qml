import QtQuick
import QtTest
import Hanoi
import Hanoi.Models
import Hanoi.State

WindowCase {
    name: "Review"

    SignalSpy {
        id: repaints
        signalName: "changed"
    }

    function openPanels() {
        type("m");
        layOut();
    }

    function atCorner(x, y) {
        const triangle = object("map").triangle;
        return [triangle, x * triangle.width, y * triangle.height];
    }

    function test_thePanelsStartHiddenAndCountAsHelp() {
        compare(named(/^(Map|Review)$/).length, 0);
        openPanels();
        type("13m123213212313");
        get(/^Solved in 7 moves.* With help from the map and the review/);
    }

    function test_lookingAfterTheWinIsNoHelp() {
        type("13123213212313m");
        get(/No help used/);
    }

    function test_movesAreJudgedAndTheSolverIsOneRow() {
        type("13322112");
        keyClick(Qt.Key_End, Qt.ShiftModifier);
        openPanels();
        get(`${Play.game.moves - 7} wasted`);
        press(/^5\. \d moves by the solver/);
        keyClick(Qt.Key_Home);
        get("1. Disk 1, A → C best");
        press("2. Disk 1, C → B wastes 2");
        compare(position(), "AAB");
    }

    function test_backToTheFirstMistakeKeepsTheLaterMoves() {
        type("13123112");
        openPanels();
        press("Back to the first mistake");
        compare(position(), "ABC");
        get("Redo");
        type("32");
        compare(named("Redo").length, 0);
        get("Every move was best");
    }

    function test_aMistakeShowsTheBetterMove() {
        type("12");
        openPanels();
        press("Better?");
        get(/^Move disk 1 from A to C/);
        compare(position(), "AAA");
    }

    function test_hoveringAndChoosingAPosition() {
        type("13");
        openPanels();
        mouseMove(...atCorner(0, 1));
        get("BBB");
        get("7 moves from the goal");
        mouseClick(...atCorner(0, 1));
        compare(Play.game.puzzle, "BBB to CCC");
        control(Qt.Key_Z);
        compare(position(), "AAC");
    }

    function test_theMapByKeyboard() {
        openPanels();
        object("map").forceActiveFocus();
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_Return);
        compare(position(), "AAC");
    }

    function test_zoomingKeepsPrecisionAndFollows() {
        App.startTower(64);
        openPanels();
        for (let count = 0; count < 62; ++count)
            mouseWheel(...atCorner(0.5, 0), 0, 120);
        compare(App.map.level, 2);
        mouseMove(...atCorner(1, 1));
        get("A".repeat(62) + "CC");
        keyClick(Qt.Key_End, Qt.ShiftModifier);
        compare(App.map.spot, Qt.point(1, 1));
    }

    function test_aMoveLeavesTheGraphAlone() {
        openPanels();
        repaints.target = object("graph");
        type("1312");
        compare(repaints.count, 0);
        press("Zoom in");
        verify(repaints.count > 0);
        repaints.target = null;
    }

    function test_theMapCanFillTheWindow() {
        openPanels();
        press("Enlarge the map");
        layOut();
        verify(object("map").width > window.width * 0.9);
        keyClick(Qt.Key_Escape);
        layOut();
        type("13");
        compare(position(), "AAC");
    }

    function test_theEnlargedMapKeepsTheMessageAndThePosition() {
        keyClick(Qt.Key_M, Qt.ShiftModifier);
        type("1313");
        get(/^Disk 2 can't go on disk 1/);
        get("AAC");
    }

    function test_theWheelKeepsToThePositionFirstPointedAt() {
        App.startTower(10);
        openPanels();
        mouseMove(...atCorner(0.3, 0.8));
        const aim = object("map").probe;
        for (let count = 0; count < 8; ++count)
            mouseWheel(...atCorner(0.3, 0.8), 0, 120);
        compare(App.map.level, 2);
        verify(App.map.spotOf(aim).x >= 0);
        press("Follow");
        verify(App.map.spot.x >= 0);
    }
}
