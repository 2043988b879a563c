import QtQuick
import QtTest
import Hanoi
import Hanoi.Models
import Hanoi.State

// Help that is drawn on the board: nudges, Why?, and what is said when a game goes astray.
WindowCase {
    name: "Coach"

    // Such as "3B 2B 1B", largest first.
    function ghosts() {
        const board = object("board");
        return items(board).filter(item => item instanceof Ghost).map(ghost => ghost.modelData.disk + "ABCDEFGH"[board.stage.rodAt(ghost.x + ghost.width / 2)]).join(" ");
    }

    function test_theGoalIsAGhostTowerUntilTheFirstMove() {
        compare(ghosts(), "3C 2C 1C");
        type("13");
        compare(ghosts(), "");
    }

    function test_aNudgeDrawsASubGoalAndNoticesWhenItIsReached() {
        start("AAAA to CCCC");
        press("Nudge");
        get("Get these 3 disks onto B. Then disk 4 is free to go to C.");
        compare(ghosts(), "3B 2B 1B");
        type("12132312");
        compare(ghosts(), "2B 1B");
        type("313212");
        get("You did it! Now disk 4 is free to go to C.");
        compare(ghosts(), "");
    }

    function test_eachNudgeGoesALevelDownAndTheLastIsTheMove() {
        start("AAAA to CCCC");
        type("nn");
        compare(ghosts(), "2C 1C");
        type("n");
        compare(ghosts(), "1B");
        type("n");
        get(/^Move disk 1 from A to B/);
        compare(position(), "AAAA");
        verify(!get("Nudge").enabled);
        keyClick(Qt.Key_Escape);
        type("h");
        verify(get("Nudge").enabled);
    }

    function test_nudgesAloneLeadAlongAShortestRoute_data() {
        return ["ABCA to CCCC", "ACC to CAA", "AAA to CCC (adjacent)", "BAC to CCC (cyclic)", "AAAAA to DDDDD (4 rods)"].map(tag => ({tag}));
    }

    function test_nudgesAloneLeadAlongAShortestRoute(row) {
        start(row.tag);
        tryVerify(() => /^\d+$/.test(Play.game.bestPossible));
        for (let presses = 0; presses < 400 && !Play.game.solved; ++presses)
            Play.game.line.leads ? keyClick(Qt.Key_Return) : type("n");
        get(/^Solved in \d+ moves\. That is the best possible\. With help from nudges or hints/);
    }

    function test_whyIsDrawnOneLinkAtATime() {
        start("ABCCA to CCCCC");
        type("w");
        get(/^Disk 5 has to reach C, so disks 1 to 4 wait on B\./);
        compare(ghosts(), "5C 3B 2B 1B");
        press("And then?");
        get(/^Disk 3 has to reach B, so disks 1 and 2 wait on A\./);
        type("ww");
        get(/^Disk 1 is free, so move it from A to B\. Only disk 1 has yet to make way for disk 2\./);
        press("Back");
        get(/^Disk 2 has to reach A/);
        start("CCA to CCC");
        type("w");
        get(/Only disk 1 is not in its place\.$/);
    }

    function test_aHintPlaysOnlyAMoveThatIsShowing() {
        type("wh");
        compare(position(), "AAA");
        get(/^Move disk 1 from A to C/);
        type("wwwh");
        compare(position(), "AAC");
    }

    function test_escapeClosesHelpBeforeItLeavesFullScreen_data() {
        return ["nn", "h", "w", "nw"].map(tag => ({tag}));
    }

    function test_escapeClosesHelpBeforeItLeavesFullScreen(row) {
        Shell.fullScreen = true;
        type(`12${row.tag}`);
        keyClick(Qt.Key_Escape);
        get(/^Disk 1 went from A to B/);
        compare([ghosts(), Play.game.board.hinted, Shell.fullScreen], ["", 0, true]);
        keyClick(Qt.Key_Escape);
        verify(!Shell.fullScreen);
        type("h");
        compare(position(), "AAB");
    }

    function test_escapeGivesUpWaitingForAHint() {
        App.startPuzzle("ABCDABCDABCDABC to DCBADCBADCBADCB (4 rods)");
        Play.coach.hint();
        compare(Play.game.line.headline, "Thinking…");
        Shell.stepBack();
        Play.game.search.cancel();
        wait(200);
        get(/^Arrange the disks/);
    }

    function test_reasonsAreTrueForTheRules() {
        start("AA to BB (cyclic)");
        type("h");
        get("Move disk 1 from A to B. Disk 2 has to reach B, so disk 1 waits on C. Disk 1 gets there by way of B.");
        start("AAA to CCC (adjacent)");
        type("w");
        get(/^Disk 3 has to reach C by way of B, so disks 1 and 2 wait on C\./);
        start("AAAAA to DDDDD (4 rods)");
        type("w");
        get(/^Disk 5 has to reach D, so disks 1 to 4 wait on B and C\./);
    }

    function test_aPlayerGoingInCirclesIsOfferedANudge() {
        type("1223");
        compare(named("Nudge me").length, 0);
        type("311223");
        press("Nudge me");
        get(/^Get these 2 disks onto B/);
    }

    function test_aTowerOnTheWrongRodIsToldHowToStart() {
        type("12132312313212");
        get("Right method, but the tower belongs on C. Next time, start with disk 1 to C.");
        keyClick(Qt.Key_Return);
        compare(position(), "AAA");
    }

    function test_aTowerOnTheWayIsNoMistake() {
        start("AA to CC (adjacent)");
        type("12231232");
        compare(position(), "BB");
        get(/^Disk 1 went from C to B/);
    }

    function test_namedDisksShowTheirNumbers_data() {
        return [7, 30, 64].map(disks => ({"tag": `${disks} disks`, disks}));
    }

    function test_namedDisksShowTheirNumbers(row) {
        resize(1024, 600);
        App.startTower(row.disks);
        for (const key of "mhww") {
            type(key);
            layOut();
            for (const name of Play.game.line.text.match(/[Dd]isks? \d+( (to|and) \d+)?/g) ?? [])
                name.match(/\d+/g).forEach(disk => verify(object(`disk ${disk}`).numbered || object(`label ${disk}`), `disk ${disk} in "${name}"`));
        }
        compare(object("disk 1").numbered, row.disks === 7);
    }

    function test_learnOnTheGameInPlayIsHelp() {
        type("13");
        control(Qt.Key_2);
        start("AAA to CCC");
        control(Qt.Key_1);
        type("123213212313");
        get(/With help from the lesson/);
    }

    function test_aReviewLeftOpenFromAWinCostsNothing() {
        type("13123213212313m");
        control(Qt.Key_N);
        type("13123213212313");
        get(/No help used/);
    }
}
