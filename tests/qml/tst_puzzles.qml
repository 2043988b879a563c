import QtQuick
import QtTest
import Hanoi
import Hanoi.Models
import Hanoi.State

WindowCase {
    name: "Puzzles"

    function openSetUp() {
        control(Qt.Key_U);
        tryVerify(() => get("Start position").activeFocus);
        layOut();
    }

    function test_aBuriedDiskCanBeDraggedOut() {
        openSetUp();
        const board = object("setup board 0");
        mousePress(items(board).find(item => item.objectName === "disk 3"));
        mouseMove(board, board.width / 2, 10);
        mouseRelease(board, board.width * 0.9, 10);
        compare(get("Start position").text, "CAA");
        get("Fewest moves: 3");
        press("Start");
        compare(position(), "CAA");
    }

    function test_setUpByKeyboardAlone() {
        control(Qt.Key_U);
        tryVerify(() => get("Start position").activeFocus);
        type("acc");
        keyClick(Qt.Key_Tab);
        type("1");
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Left);
        keyClick(Qt.Key_Left);
        get("Fewest moves: 5");
        keyClick(Qt.Key_Return);
        compare(Play.game.puzzle, "ACC to CAA");
        get("Goal: 2, 1, at A");
    }

    function test_aTypingMistakeIsPointedOutAndCancelChangesNothing() {
        type("13");
        openSetUp();
        type("ABZA");
        get("Character 3 is not a rod. Use A, B or C.");
        compare(get("Start position").wrongAt, 2);
        verify(!get("Start").enabled);
        keyClick(Qt.Key_Escape);
        compare(position(), "AAC");
        type("12");
        get("Moves: 2");
    }

    function test_learnUsesSetUpToo() {
        control(Qt.Key_2);
        openSetUp();
        type("[[3],[],[2,1]]");
        keyClick(Qt.Key_Return);
        compare(Learn.lesson.puzzle, "ACC to CCC");
        compare(Play.game.puzzle, "AAA to CCC");
    }

    function test_scrambleFollowsItsOptions() {
        App.startTower(10);
        choose("Game", "Scramble options", "Near the goal");
        verify(Number(Play.game.bestPossible) > 0 && Number(Play.game.bestPossible) <= 15);
        compare(Play.game.goalRod, 2);
        choose("Game", "Scramble options", "Far from the goal");
        verify(Number(Play.game.bestPossible.replace(",", "")) > 682);
    }

    function test_copyAndPasteCarryAPuzzle() {
        rig.setClipboard(" acc to CAA\r\n");
        control(Qt.Key_V);
        compare(position(), "ACC");
        control(Qt.Key_C);
        compare(rig.clipboard(), "ACC to CAA");
    }

    function test_setUpWarnsThatALessonGathersATower() {
        control(Qt.Key_2);
        start("AAA to BCA");
        control(Qt.Key_U);
        get(/^This goal is not a tower/);
    }

    function test_aWholePuzzleCanBeTyped() {
        openSetUp();
        type("ACC to CAA");
        get("Fewest moves: 5");
        compare(get("Goal position").text, "CAA");
        keyClick(Qt.Key_Return);
        compare(Play.game.puzzle, "ACC to CAA");
    }
}
