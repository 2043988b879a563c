import QtQuick
import QtTest
import Hanoi.Models

JourneyCase {
    name: "Drill"

    function openDrill() {
        goHome();
        press("Best move");
        layOut();
    }

    function answer() {
        type(bestKeys().slice(0, 2));
        keyClick(Qt.Key_Return);
    }

    function miss() {
        const best = bestKeys();
        type(movesFrom(position()).find(move => !best.startsWith(move[0]))[0]);
    }

    function test_aRunOfRightAnswersClimbs() {
        beNew();
        openDrill();
        get("Level 2");
        for (let number = 1; number <= 10; ++number) {
            get(new RegExp(`^Position ${number} of 10\\. A: `));
            answer();
        }
        get(/^Every one right! You have climbed to level 5/);
        const last = position();
        type("12 ");
        keyClick(Qt.Key_Right);
        type(" ");
        compare(position(), last);
        press("Another run");
        get(/^Position 1 of 10/);
    }

    function test_aRightAnswerMovesOnByItself() {
        beNew();
        openDrill();
        const best = bestKeys();
        drag("ABC"[best[0] - 1], "ABC"[best[1] - 1]);
        get(/^Right!/);
        get(/^Position 2 of 10/);
    }

    function test_aMissIsExplainedOnTheBoardAndComesBack() {
        beNew();
        openDrill();
        const [question, start, best] = [Drill.puzzle, position(), bestKeys()];
        miss();
        get(/^There is a better move\. Disk 3 /);
        get("Level 1");
        compare(position(), start);
        while (Drill.line.offers[0] === "And then?") {
            verify(items().some(item => item.objectName.startsWith("ghost ")));
            keyClick(Qt.Key_Return);
        }
        get(new RegExp(`move it from ${"ABC"[best[0] - 1]} to ${"ABC"[best[1] - 1]}`));
        keyClick(Qt.Key_Return);
        for (let number = 2; number <= 10; ++number)
            answer();
        get(/^9 right out of 10/);
        keyClick(Qt.Key_Return);
        answer();
        answer();
        compare(Drill.puzzle, question);
    }

    function test_aLiftedDiskDrawsNothingOverTheExplanation() {
        beNew();
        openDrill();
        // A move of the largest disk is explained with no ghosts.
        while (position().lastIndexOf("ABC"[bestKeys()[0] - 1]) === 0)
            answer();
        const lift = () => type(bestKeys()[0]);
        lift();
        verify(object("landing"));
        type("h");
        lift();
        verify(Drill.board.held > 0);
        compare(Drill.line.offers[0], "And then?");
        verify(!object("landing"));
    }

    function test_aMistakeInAGameIsAskedUntilItIsAnswered() {
        beNew();
        start("AAAAAA to CCCCCC");
        type("13");
        openDrill();
        for (let number = 1; number <= 10; ++number) {
            compare(Drill.puzzle === "AAAAAA to CCCCCC", number === 3);
            answer();
        }
        keyClick(Qt.Key_Return);
        answer();
        answer();
        get(/^Which move is best/);
    }

    function test_aRefusedMoveIsNoAnswerButShowMeIs() {
        beNew();
        openDrill();
        const smallest = "ABC".indexOf(position().slice(-1)) + 1;
        type(`${smallest % 3 + 1}${smallest}`);
        keyClick(Qt.Key_Escape);
        compare(Drill.answers.length, 0);
        press("Show me");
        get(/^Here is how to find it/);
        compare(Drill.answers, [false]);
    }
}
