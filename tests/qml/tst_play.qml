import QtQuick
import QtTest
import Hanoi
import Hanoi.Models
import Hanoi.State

WindowCase {
    name: "Play"

    function test_aTipNamesItsKeyAndGoesWithAClick() {
        const showsTip = () => items().some(item => item.text === "Learn (Ctrl+2)" || item.text === "Play (Ctrl+1)");
        mouseMove(get("Learn"));
        tryVerify(showsTip);
        mouseClick(get("Learn"));
        wait(900);
        verify(!showsTip());
    }

    function test_bestPossibleFollowsANewGame() {
        press("More disks");
        get("Best possible: 15");
        start("ACC to CAA");
        get("Best possible: 5");
        App.startTower(64);
        get("To go: 18,446,744,073,709,551,615");
    }

    function test_aDiskCountOutOfRangeFreezesNothing_data() {
        return ["0", "65", "-1", "x", "99999999999"].map(tag => ({tag}));
    }

    function test_aDiskCountOutOfRangeFreezesNothing(row) {
        press("Number of disks");
        wait(0);
        type(row.tag);
        keyClick(Qt.Key_Return);
        get("Choose 1 to 64 disks");
        compare(position(), "AAA");
        control(Qt.Key_A);
        type("12");
        keyClick(Qt.Key_Return);
        type("13");
        compare(position(), "AAAAAAAAAAAC");
    }

    function test_restartAndNewGameCanBeUndone() {
        type("1312");
        control(Qt.Key_R);
        press("More disks");
        press("Undo");
        compare(position(), "AAA");
        press("Undo");
        compare(position(), "ABC");
        keyClick(Qt.Key_PageDown);
        control(Qt.Key_Y);
        compare(position(), "AAAA");
    }

    function test_theTimelineScrubs() {
        type("13123213");
        layOut();
        mouseClick(get("Timeline"));
        get("Moves: 2");
        keyClick(Qt.Key_Home);
        compare(position(), "AAA");
        keyClick(Qt.Key_End);
        compare(position(), "CBB");
    }

    function test_aHintShowsExplainsAndPlays() {
        start("ABCCA to CCCCC");
        type("h");
        get("Move disk 1 from A to B. Disk 2 has to reach A, so disk 1 waits on B.");
        verify(object("board").notes.landings[1].width > 0);
        keyClick(Qt.Key_Return);
        compare(position(), "ABCCB");
    }

    function test_aHintGivesBothRoutesWhereTheLargestMovesTwice() {
        start("ACC to CAA");
        type("h");
        get(/^Move disk 3 from A to B\. .*twice.* 5 moves.* 7\./);
        type("hhhhhhhhh");
        get(/^Solved in 5 moves\..* With help from nudges or hints\./);
    }

    function test_theSolverKeepsThePlayersMovesAndCanBeTakenOver() {
        type("1223s");
        get("Moves: 4");
        mouseClick(rod("B"));
        verify(!App.playback.running);
        keyClick(Qt.Key_Escape);
        press("Step");
        get("Moves: 5");
        press("Back");
        press("Skip to the end");
        get(/^Solved in 8 moves\. That is 1 more than the best possible, 7\. With help from auto-solve\./);
        keyClick(Qt.Key_Home);
        keyClick(Qt.Key_PageDown);
        compare(position(), "AAB");
    }

    function test_aPauseLeavesNoDiskInTheAir() {
        type("s");
        verify(object("board").stage.moving);
        type("s");
        verifyAtRest();
        get("Moves: 1");
    }

    function test_theTopSpeedCarriesTowers() {
        App.startTower(64);
        type("++++++++ss");
        compare(position(), "A".repeat(6) + "C".repeat(58));
        keyClick(Qt.Key_End, Qt.ShiftModifier);
        get(/^Solved in 18,446,744,073,709,551,615 moves/);
    }

    function test_totalsPassSixtyFourBits() {
        App.startTower(64);
        type("1221");
        keyClick(Qt.Key_End, Qt.ShiftModifier);
        get("Moves: 18,446,744,073,709,551,617");
    }

    function test_aWinOffersOneMoreDisk() {
        type("13123213212313");
        press("One more disk");
        compare(position(), "AAAA");
    }

    function test_theClockStartsAtTheFirstMoveAndRestsOutOfSight() {
        wait(1100);
        compare(named(/^Time/).length, 0);
        type("13");
        get("Time: 0:00");
        tryVerify(() => Play.game.time !== "0:00");
        control(Qt.Key_2);
        const before = Play.game.time;
        wait(1100);
        compare(Play.game.time, before);
    }

    function test_toGoCanBeHidden() {
        choose("View", "Moves to go");
        compare(named(/^To go/).length, 0);
    }

    function test_aClickLeavesTheKeyboardWithTheBoardButTabDoesNot() {
        press("Hint");
        keyClick(Qt.Key_Space);
        compare(Play.game.board.held, 1);
        keyClick(Qt.Key_Escape);
        for (let presses = 0; presses < 20 && !get("More disks").activeFocus; ++presses)
            keyClick(Qt.Key_Tab);
        verify(get("More disks").visualFocus);
        keyClick(Qt.Key_Space);
        compare(position(), "AAAA");
    }

    function test_menusWorkByKeyboard() {
        type("13");
        keyClick(Qt.Key_F10);
        for (let presses = 0; presses < 20 && !get("New game").highlighted; ++presses)
            keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Return);
        tryVerify(() => object("board").activeFocus);
        compare(position(), "AAA");
    }

    function test_noKeyHasTwoMeanings() {
        for (const learning of [false, true]) {
            (learning ? Learn.lesson : Play.game).bringForward();
            const keys = Commands.withKeys().reduce((all, command) => all.concat(Platform.allKeysText(command.keys).split(", ")), []);
            compare(keys.filter((key, index) => keys.indexOf(key) !== index), []);
        }
    }

    function test_movesRefusalsHintsAndTheWinAreAnnounced() {
        if (!rig.listen())
            skip("Before Qt 6.8 the end-to-end test hears them as changes of name");
        App.startTower(2);
        for (const [keys, words] of [["12", "Disk 1 went"], ["12", "Disk 2 can't go"], ["h", "Move disk 2"], ["1323", "Solved in 3"]]) {
            type(keys);
            verify(rig.heard().startsWith(words), rig.heard());
        }
    }

    function test_aMenuThatWasClosedByEscLeavesTheNextToAClick() {
        mouseMove(get("Game"));
        press("Game");
        get("New game");
        keyClick(Qt.Key_Escape);
        mouseMove(get("View"));
        press("View");
        get("Reduced motion");
        keyClick(Qt.Key_Escape);
    }
}
