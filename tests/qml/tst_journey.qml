import QtQuick
import QtQuick.Templates as T
import QtTest
import Hanoi
import Hanoi.Models
import Hanoi.State

JourneyCase {
    name: "Journey"

    function focusName() {
        return window.activeFocusItem.Accessible.name;
    }

    // The main button is the first offer.
    function offers() {
        return Array.from(Play.game.line.offers).join(" | ");
    }

    // It runs first, before any player is added.
    function test_0_aloneNobodyMeetsPlayers() {
        goHome();
        compare(named(/Player/).length, 0);
    }

    function test_theFirstPuzzleShowsFewControlsAndNoToGo() {
        beNew();
        get("First steps");
        compare(named(/^To go/).length, 0);
        const buttons = items().filter(item => item instanceof T.Button && !/^(Game|Edit|Moves|View|Help)$/.test(item.Accessible.name));
        verify(buttons.length <= 8, buttons.map(button => button.text).join());
    }

    function test_starsAreEarned_data() {
        return [
            {"tag": "perfect", "before": () => {}, "stars": 3, "offers": "Next puzzle"},
            {"tag": "a long way", "before": () => type("1221"), "stars": 2, "offers": "Try for 7 | Next puzzle"},
            {"tag": "undo", "before": () => {
                type("12");
                control(Qt.Key_Z);
            }, "stars": 2, "offers": "Next puzzle | Try for three stars"},
            {"tag": "hint", "before": () => type("h"), "stars": 1},
            {"tag": "nudge", "before": () => type("n"), "stars": 1},
            {"tag": "to go", "before": () => choose("View", "Moves to go (counts as help)"), "stars": 1},
            {"tag": "a glance at the map", "before": () => type("mm"), "stars": 1},
            {"tag": "learn", "before": () => type("e") || control(Qt.Key_1), "stars": 1}
        ];
    }

    function test_starsAreEarned(row) {
        beNew();
        row.before();
        type(bestKeys());
        get(row.stars === 1 ? "1 star of 3" : `${row.stars} stars of 3`);
        compare(offers(), row.offers ?? "Next puzzle | Try for three stars");
        goHome();
        verify(get("First steps").Accessible.description.startsWith(`${row.stars} star`));
    }

    function test_aVisitToLearnBeforeAnyMoveCostsNothingLater_data() {
        return ["First steps", "Continue"].map(tag => ({tag}));
    }

    function test_aVisitToLearnBeforeAnyMoveCostsNothingLater(row) {
        beNew();
        goHome();
        press("Learn");
        goHome();
        press(row.tag);
        type(bestKeys());
        get("3 stars of 3");
    }

    function test_aWorseWinTakesNoStarAway() {
        beNew();
        type(bestKeys());
        control(Qt.Key_R);
        type("h");
        type(bestKeys());
        compare(Journey.home.stars[0], 3);
    }

    function test_aReviewLeftOpenCostsNothing() {
        beNew();
        type(`${bestKeys()}m`);
        keyClick(Qt.Key_Return);
        get("Next door");
        type(bestKeys());
        get("3 stars of 3");
    }

    function test_lookingThroughAWinKeepsItsStars_data() {
        return ["m", "h", "e"].map(tag => ({tag}));
    }

    function test_lookingThroughAWinKeepsItsStars(row) {
        beNew();
        type(bestKeys());
        control(Qt.Key_Z);
        type(row.tag);
        control(Qt.Key_1);
        keyClick(Qt.Key_End);
        get("3 stars of 3");

        // A move made after that help is no longer the player's alone.
        control(Qt.Key_Z);
        type("13");
        get("1 star of 3");
    }

    function test_aRatedPuzzleBeginsWithNoMap_data() {
        return [
            {"tag": "panels", "open": () => type("m")},
            {"tag": "large map", "open": () => keyClick(Qt.Key_M, Qt.ShiftModifier)},
            {"tag": "the lesson's large map", "open": () => type("me") || keyClick(Qt.Key_M, Qt.ShiftModifier)}
        ];
    }

    function test_aRatedPuzzleBeginsWithNoMap(row) {
        beNew();
        start("AAAA to CCCC");
        row.open();
        goHome();
        press("Next door");
        compare(named(/^(Map|Review)$/).length, 0);
        type(bestKeys());
        get("3 stars of 3");
        goHome();
        press("Free play");
        get("Review");
    }

    function test_restartClearsHelpTakenBeforeAnyMove_data() {
        return ["n", "m", "e"].map(tag => ({tag}));
    }

    function test_restartClearsHelpTakenBeforeAnyMove(row) {
        beNew();
        verify(!get("Restart").enabled);
        type(row.tag);
        control(Qt.Key_1);
        press("Restart");
        verify(!get("Restart").enabled);
        type(bestKeys());
        get("3 stars of 3");
    }

    function test_enterDoesWhatFitsAfterAWin() {
        type(`1221${bestKeys()}`);
        compare(offers(), "Try for 7 | One more disk");
        keyClick(Qt.Key_Return);
        type(bestKeys());
        keyClick(Qt.Key_Return);
        compare(position(), "AAAA");
        keyClick(Qt.Key_End, Qt.ShiftModifier);
        compare(offers(), "Now you try | One more disk");
        keyClick(Qt.Key_Return);
        compare(position(), "AAAA");
        choose("Game", "Scramble");
        type(bestKeys());
        press("Another scramble");
        verify(!Play.game.solved && !Play.game.begun);
    }

    function test_theSolverEarnsNoStar() {
        beNew();
        keyClick(Qt.Key_End, Qt.ShiftModifier);
        compare(offers(), "Now you try | Next puzzle");
        compare(Journey.home.stars[0], 0);
    }

    function test_theNextChapterTellsItsIdea() {
        goHome();
        press("High five");
        type(bestKeys());
        press("Next chapter");
        get("Scattered");
        get(/Find the largest disk that is out of place/);
    }

    function test_thePathIsWalkedByKeyboard() {
        beNew();
        goHome();
        for (const [key, name] of [[Qt.Key_Down, "Daily puzzle"], [Qt.Key_Right, "First steps"], [Qt.Key_Right, "Next door"], [Qt.Key_End, "The summit"], [Qt.Key_Up, "Roundabout"], [Qt.Key_Right, "The scenic route"], [Qt.Key_Down, "Roundabout"], [Qt.Key_Left, "The second exit"]]) {
            keyClick(key);
            compare(focusName(), name);
            layOut();
            const box = window.activeFocusItem.mapToItem(null, 0, 0, 1, window.activeFocusItem.height);
            verify(box.top > 0 && box.bottom < window.height, `${name} is out of sight`);
        }
        keyClick(Qt.Key_Return);
        compare(Play.game.puzzle, "AA to CC (cyclic)");
        type("12");
        control(Qt.Key_L);
        tryVerify(() => focusName() === "The second exit");
        keyClick(Qt.Key_Escape);
        compare(position(), "AB");
    }

    function test_thePathScrollsAndStartsByTouch() {
        beNew();
        goHome();
        const [tile, touch] = [get("Nearly home?"), touchEvent(window.contentItem)];
        const before = tile.mapToItem(null, 20, 20);
        touch.press(0, window.contentItem, before.x, before.y).commit();
        for (const rise of [20, 50, 90, 100, 100]) {
            wait(40);
            touch.move(0, window.contentItem, before.x, before.y - rise).commit();
        }
        wait(120);
        touch.release(0, window.contentItem, before.x, before.y - 100).commit();
        layOut();
        verify(tile.mapToItem(null, 20, 20).y < before.y);
        touch.press(0, tile).commit();
        touch.release(0, tile).commit();
        tryCompare(Play.game, "puzzle", "ACC to CCC");
    }

    function test_gamesAreTakenUpWhereTheyWereLeft() {
        beNew();
        type("13");
        goHome();
        press("Free play");
        type("12");
        goHome();
        press("First steps");
        compare(position(), "AAC");
        goHome();
        press("Free play");
        compare(position(), "AAAB");
    }

    function test_theDailyPuzzleAndThePathKeepTheirPlaces() {
        beNew();
        goHome();
        press("High five");
        type(bestKeys());
        goHome();
        press("Daily puzzle");
        type(bestKeys().slice(0, 4));
        goHome();
        described("Daily puzzle", /, at move 2$/);
        press("Daily puzzle");
        type(bestKeys());
        press("On with the journey");
        get("Scattered");
        goHome();
        described("Daily puzzle", /, solved\. 3 stars of 3$/);
        choose("Game", "Earlier games", /^High five: 5 disks, solved in 31 moves/);
        compare(position(), "CCCCC");
    }

    function test_aDailyResultPastesBackAsItsPuzzle() {
        beNew();
        goHome();
        press("Daily puzzle");
        const [puzzle, keys] = [Play.game.puzzle, bestKeys()];
        compare(named(/^To go/).length, 0);
        type(keys);
        keyClick(Qt.Key_Return);
        verify(new RegExp(`^Hanoi \\d{4}-\\d\\d-\\d\\d ★★★ ${keys.length / 2} moves, \\d+:\\d\\d$`).test(rig.clipboard()), rig.clipboard());
        beNew();
        rig.setClipboard(`Look!\n${rig.clipboard()} Beat that`);
        control(Qt.Key_V);
        compare(Play.game.puzzle, puzzle);
        verify(Play.game.rated && !Play.game.begun);
    }

    function test_playersKeepTheirOwnStarsAndGames() {
        beNew();
        const parent = Journey.players.name;
        type(bestKeys());
        choose("Game", "Players…");
        tryVerify(() => focusName() === "A new player's name");
        type("<b>Kid");
        keyClick(Qt.Key_Return);
        get("Playing as <b>Kid.");
        compare(position(), "AAA");
        type("12");
        goHome();
        get("0 stars of 120");
        choose("Player: <b>Kid", parent);
        get("3 stars of 120");

        choose("Game", "Players…");
        get("Remove <b>Kid").forceActiveFocus();
        keyClick(Qt.Key_Space);
        compare(named("Play as <b>Kid").length, 0);
        type("<b>kid");
        press("Add and play");
        press("Continue");
        compare(position(), "AAB");
    }

    function test_aRefusedNameLeavesTheOldOne() {
        Journey.players.add("Dad");
        Journey.players.add("Ann");
        choose("Game", "Players…");
        tryVerify(() => focusName() === "A new player's name");
        const field = named("Name").find(item => item.text === "Ann");
        field.forceActiveFocus();
        control(Qt.Key_A);
        type("Dad");
        get(/^That name is another player's/);
        compare(Journey.players.name, "Ann");
        keyClick(Qt.Key_Return);
        compare(field.text, "Ann");
        type("a");
        keyClick(Qt.Key_Escape);
        compare(Journey.players.name, "Anna");
    }

    function test_aRecordOfTheJourneyOpensItsPuzzle() {
        beNew();
        Journey.startStop(Journey.home.chapters[4].stops[0].index);
        const title = Journey.title;
        type("1223123221231223");
        verify(Play.game.solved);
        start("A to C");
        choose("Game", "Records…");
        press(title);
        verify(Play.game.rated && !Play.game.begun);
        compare(Journey.title, title);
    }

    function test_recordsAreKeptForEachSetOfRules() {
        beNew();
        start("A to C");
        type("13");
        start("A to C (adjacent)");
        type("12211223");
        choose("Game", "Records…");
        const rows = () => named("Tower of 1").map(row => row.Accessible.description);
        tryVerify(() => rows().length === 2);
        verify(/Perfect\. 1 move,/.test(rows()[0]), rows()[0]);
        verify(/neighbours only.*Solved\. 4 moves,/.test(rows()[1]), rows()[1]);
    }
}
