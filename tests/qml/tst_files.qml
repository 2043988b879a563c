import QtQuick
import QtTest
import Hanoi
import Hanoi.Models
import Hanoi.State

WindowCase {
    name: "Files"

    function paste(text) {
        rig.setClipboard(text);
        control(Qt.Key_V);
    }

    function test_saveOpenDropAndRecentFiles() {
        type("1312");
        rig.chosenFile = "<b>mine.hanoi";
        control(Qt.Key_S);
        get("Saved <b>mine.hanoi.");
        control(Qt.Key_N);
        control(Qt.Key_O);
        compare(position(), "ABC");
        control(Qt.Key_N);
        rig.drop(window, rig.chosenFile);
        compare(position(), "ABC");
        control(Qt.Key_N);
        choose("Game", "Recent files", rig.path(rig.chosenFile));
        compare(position(), "ABC");
    }

    function test_aBadFileIsNamedAndChangesNothing_data() {
        return [{"tag": "cut.hanoi", "text": '{"format": "hanoi-game", "vers'}, {"tag": "prose.txt", "text": "Dear diary"}, {"tag": "missing.hanoi"}];
    }

    function test_aBadFileIsNamedAndChangesNothing(row) {
        type("13");
        if (row.text)
            verify(rig.write(row.tag, row.text));
        rig.drop(window, row.tag);
        get(new RegExp(row.tag));
        compare(position(), "AAC");
        press("Dismiss");
        compare(App.notice.text, "");
    }

    function test_aListStopsAtItsFirstIllegalMove() {
        paste("Move disk 1 from A to C\nMove disk 2 from A to C\nMove disk 1 from C to B\n");
        get(/Move disk 2 from A to C/);
        get("Moves: 1");
        get("Review");
        tryVerify(() => Qt.colorEqual(items(object("board")).find(item => item.number === 1).ring, Theme.warning));
        keyClick(Qt.Key_Home);
        compare(Play.game.board.blocker, 0);
    }

    function test_aGoodPasteClearsTheLastComplaint_data() {
        return ["AB to CC", "Hanoi 2026-12-23 ★★★ 17 moves, 0:30", "AB AC BC"].map(tag => ({tag}));
    }

    function test_aGoodPasteClearsTheLastComplaint(row) {
        paste("Dear diary");
        get(/^The list can't be read/);
        paste(row.tag);
        tryCompare(App.notice, "text", "");
    }

    function test_aListPlaysToItsEndAndSetsNoRecord() {
        paste("A->B, A->C, B->C");
        get(/^The list solves the puzzle in 3 moves/);
        tryVerify(() => position() === "CC");
        verify(!Journey.records.rows().some(row => row.name === "Tower of 2"));
    }

    function test_aTowerOnTheWrongRodIsPointedOut() {
        paste("AB AC BC AB CA CB AB");
        get(/But the board's goal was rod C/);
        press("Use the board's puzzle");
        get(/short of the goal/);
        compare(Play.game.puzzle, "AAA to CCC");
        paste("AC AB CB");
        get(/But the board had 3 disks/);
        start("ABB to BAA");
        paste("AC AB CB");
        get(/But it does not fit the puzzle/);
    }

    function test_theReviewOfAListLeavesWithIt() {
        paste("AC AB CB AC BA BC AC");
        get("Review");
        control(Qt.Key_N);
        type("13123213212313");
        get(/No help used/);
    }

    function test_listsAreKeptApartFromGames() {
        type("1312");
        const games = Play.game.otherGames().length;
        for (let list = 0; list < 25; ++list) {
            paste("AC AB CB");
            tryVerify(() => Play.game.showsList);
            keyClick(Qt.Key_Home);
            control(Qt.Key_Z);
            compare(position(), "ABC");
        }
        compare(Play.game.otherGames().length, games);
    }

    function test_aListForThePuzzleOnTheBoard() {
        start("ACC to CAA");
        paste("AB CB CA BA BC");
        get(/^The list solves the puzzle in 5 moves/);
        compare(Play.game.puzzle, "ACC to CAA");
    }

    function test_aLongListCanBeCancelled() {
        verify(rig.write("long.txt", "Move disk 1 from rod A to rod B\nMove disk 1 from rod B to rod A\n".repeat(500000)));
        let progress = "";
        const cancel = () => {
            App.notice.changed.disconnect(cancel);
            progress = App.notice.text;
            App.notice.take(App.notice.offers.indexOf("Cancel"));
        };
        App.notice.changed.connect(cancel);
        rig.drop(window, "long.txt");
        tryVerify(() => /^Reading the move list… \d+%/.test(progress), 20000);
        tryCompare(App.notice, "text", "", 20000);
        get("Moves: 0");
    }

    function test_exportMoves() {
        type("12");
        rig.chosenFile = "moves.csv";
        choose("Game", "Export", "Moves as CSV…");
        verify(/\n1,1,A,B,[^,]+,AAB,7,1,player/.test(rig.read("moves.csv")));
        App.startTower(21);
        keyClick(Qt.Key_End, Qt.ShiftModifier);
        choose("Game", "Export", "Moves as text…");
        get(/hanoi-cli solve/);
    }

    function test_theGameComesIntoSightToBeSavedOrExported() {
        rig.chosenFile = "unseen.txt";
        control(Qt.Key_2);
        choose("Game", "Export", "Moves as text…");
        get("This game has no moves to export yet.");
        compare([App.activity.name, rig.read("unseen.txt")], ["play", ""]);
        control(Qt.Key_2);
        control(Qt.Key_S);
        get("Saved unseen.txt.");
        compare(App.activity.name, "play");
    }

    function test_exportPictures_data() {
        return [{"tag": "Board as PNG…", "colour": Theme.base}, {"tag": "Call tree as PNG…", "colour": Theme.faint}, {"tag": "Map as PNG…", "colour": Theme.accent}];
    }

    function test_exportPictures(row) {
        control(Qt.Key_2);
        rig.chosenFile = `${row.tag}.png`;
        choose("Game", "Export", row.tag);
        tryVerify(() => rig.pictureSize(rig.chosenFile).width >= 1920);
        verify(rig.pictureHas(rig.chosenFile, row.colour));
    }

    function test_anEarlierGameStaysWithinReach() {
        App.startTower(7);
        type("1312");
        App.startTower(4);
        type("13");
        choose("Game", "Earlier games", /^7 disks, unfinished after 2 moves/);
        compare(position(), "AAAAABC");
    }
}
