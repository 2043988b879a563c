import QtQuick
import QtTest
import Hanoi
import Hanoi.Models
import Hanoi.State

WindowCase {
    name: "Guide"

    function open(puzzle) {
        control(Qt.Key_2);
        Learn.lesson.algorithm = 0;
        start(puzzle);
    }

    function cleanup() {
        start("AAA to CCC");
    }

    function openStop(title) {
        press("Guided lesson");
        verify(Learn.guide.active);
        choose(/^\d+ of 10: /, title);
    }

    function panes() {
        return ["Code", "Call stack", "Call tree", "Counting"].filter(title => named(title).length > 0).join(", ");
    }

    function frames() {
        layOut();
        return named(/^(hanoi|gather|across|step|jump|four|three)\(/).sort((one, other) => one.y - other.y);
    }

    function test_atMostFourteenControlsShow() {
        open("AAAA to CCCC");
        for (const key of [Qt.Key_Right, Qt.Key_P, Qt.Key_N, Qt.Key_L, Qt.Key_F5, Qt.Key_L, Qt.Key_N]) {
            keyClick(key);
            layOut();
            verify(controls().length <= 14, controls().join(", "));
            verify(["Back", "Play", "Step", "Timeline"].every(name => controls().includes(name)));
        }
    }

    function test_oneButtonWalksThroughEveryStop() {
        open("AAAA to CCCC");
        openStop("1. One disk");
        keyClick(Qt.Key_F5);
        const stops = [];
        const seen = [];
        while (!Learn.guide.atEnd) {
            seen.push(position() + Learn.lesson.line.text);
            stops[Learn.guide.stop] = stops[Learn.guide.stop] ?? panes();
            keyClick(Qt.Key_PageDown);
        }
        compare(stops, ["", "", "", "Code", "Code", "Code, Call stack", "Call stack, Call tree", "Call tree", "", "Code, Call tree"]);
        compare(new Set(seen).size, seen.length);
        while (seen.length > 0) {
            keyClick(Qt.Key_PageUp);
            compare(position() + Learn.lesson.line.text, seen.pop());
        }
    }

    function test_inductionIsGivenOnTheBoard() {
        open("AAA to CCC");
        openStop("8. The count");
        keyClick(Qt.Key_Right);
        get("Base: T(1) = 1 = 2¹ − 1");
        compare(position(), "C");
        keyClick(Qt.Key_Right);
        get("Hypothesis: T(n − 1) = 2ⁿ⁻¹ − 1");
        verify(object("ghost 3").visible);
        for (const reached of ["ABBB", "CBBB", "CCCC"]) {
            keyClick(Qt.Key_Right);
            compare(position(), reached);
            verifyAtRest();
            const box = object("piece");
            compare([1, 2, 3, 4].map(disk => object(`disk ${disk}`)).map(disk => box.contains(disk.mapToItem(box, 1, 1))), [true, true, true, false]);
        }
        compare(named("Counting").length, 0);
        get(/^Step: .* = 2ⁿ − 1$/);
    }

    function test_outlinesRestOnTheLargerDisks() {
        open("AAA to CCC");
        openStop("3. Three, by trusting two");
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_Right);
        compare(position(), "CBB");
        verifyAtRest();
        const outline = object("ghost 2");
        verify(outline.mapToItem(object("disk 3"), 0, outline.height / 2).y < 0);
    }

    function test_aTeacherCanLeaveAndComeBack() {
        open("AAAA to CCCC");
        openStop("3. Three, by trusting two");
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_End);
        get(/^Done in 7 moves/);
        keyClick(Qt.Key_Left);
        get(/^Trust that/);
        App.startTower(6);
        compare(panes(), "Code, Call stack, Call tree");
        type("l");
        get(/^Trust that/);
        compare([position(), panes()], ["ABB", ""]);
        type("l");
        control(Qt.Key_Z);
        compare(position(), "AAAAAA");
    }

    function test_escapeClosesOneMenuAtATime() {
        open("AAA to CCC");
        keyClick(Qt.Key_F5);
        press("More commands");
        press("Algorithm");
        get("Iterative");
        for (const item of ["Iterative", "Algorithm"]) {
            keyClick(Qt.Key_Escape);
            tryVerify(() => named(item).length === 0);
            wait(0);
            verify(Shell.presenting);
        }
    }

    function test_noCaptionIsCutAtTheLargestText() {
        open("AAA to CCC");
        openStop("1. One disk");
        keyClick(Qt.Key_F5);
        // The caption must still be measured after it has been at its usual size in between.
        for (const percent of [160, 100, 160]) {
            App.preferences.presentPercent = percent;
            layOut();
        }
        resize(1024, 768);
        for (; !Learn.guide.atEnd; keyClick(Qt.Key_Right)) {
            layOut();
            verify(!get("Message").overflows, Learn.lesson.line.text);
        }
    }

    function test_aFinishedGuideGivesTheLessonBack() {
        open("AAAAA to CCCCC");
        openStop(/^10\. /);
        while (!Learn.guide.atEnd)
            keyClick(Qt.Key_Right);
        type("l");
        compare([position(), Learn.lesson.algorithm, Learn.guide.active], ["AAAAA", 0, false]);
    }

    function test_largerTextEnlargesTheNarrationAndTheCode() {
        open("AAA to CCC");
        keyClick(Qt.Key_F5);
        const sizes = () => {
            resize(1024, 768);
            return [items().find(item => item.text === Learn.lesson.line.headline), items(get("Listing")).find(item => item.textFormat === Text.StyledText)]
                .map(label => label.font.pixelSize);
        };
        const before = sizes();
        for (let presses = 0; presses < 4; ++presses)
            press("Larger text");
        sizes().forEach((size, index) => verify(size > 1.1 * before[index], `${size} after ${before[index]}`));
    }

    function test_theWholeStackIsInSight_data() {
        return [{"tag": "small", "size": [1024, 600], "disks": 4}, {"tag": "large", "size": [1920, 1080], "disks": 8}];
    }

    function test_theWholeStackIsInSight(row) {
        open(`${"A".repeat(row.disks)} to C`);
        resize(...row.size);
        Learn.settings.stride = 0;
        while (Learn.stack.depth <= row.disks)
            keyClick(Qt.Key_Right);
        const list = get("Frames");
        compare(frames().length, row.disks + 1);
        verify(frames().every(frame => frame.mapToItem(list, 0, 0).y >= 0 && frame.mapToItem(list, 0, frame.height).y <= list.height + 1));
        verify(/^n\s=\s0, source\s=\sA, target/.test(frames()[0].Accessible.description));
    }

    function test_thePanesOnScreenAgreeAtEveryStep_data() {
        return [{"tag": "AAA to C"}, {"tag": "AA to C (cyclic)"}];
    }

    function test_thePanesOnScreenAgreeAtEveryStep(row) {
        open(row.tag);
        let moves = 0;
        while (!Learn.lesson.atEnd) {
            const before = position();
            keyClick(Qt.Key_Right);
            const [, n, source, target, status] = frames()[0].Accessible.name.match(/\((\d+), (.), (.), .\), (.*)/);
            const shown = items();
            const names = shown.map(item => item.Accessible.name);
            const line = shown.find(item => /^Line \d+/.test(item.Accessible.name) && item.Accessible.selected).Accessible.name;
            const moved = position() !== before;
            moves += moved ? 1 : 0;
            compare([line.includes("move("), status === `moving disk ${n}`, Learn.lesson.line.text.startsWith(`Move disk ${n}`)], [moved, moved, moved]);
            compare(shown.filter(item => item.objectName.startsWith("disk ") && item.lit).length, Number(n));
            verify([`source, at ${source}`, `target, at ${target}`, `Move ${moves} of 7`].every(name => names.includes(name)));
        }
        compare(moves, 7);
    }

    function test_aWrongAnswerLooksUnlikeARightOne() {
        open("AAA to CCC");
        type("p13");
        const right = String(object("caption banner").color);
        type("32");
        compare(Learn.lesson.line.tone, MessageLine.Trouble);
        verify(String(object("caption banner").color) !== right);
    }

    function test_theBoardHasTheLessonsRodsAndRules() {
        open("AAA to CCC (cyclic)");
        verify(object("allowed moves").visible);
        start("AAAA to DDDD (4 rods)");
        get("Rod D");
        type("o");
        get(/^Choose the split: k = 2/);
        type("oo");
        compare(position(), "DDCC");
        compare([1, 2, 3, 4].map(disk => object(`disk ${disk}`).lit), [false, false, true, true]);
    }

    function test_learnFollowsTheGamesRules() {
        open("AAA to CCC");
        control(Qt.Key_1);
        start("AAA to CCC (cyclic)");
        control(Qt.Key_2);
        get("Move 0 of 21");
        control(Qt.Key_1);
        start("AAA to DDD (4 rods, star)");
        control(Qt.Key_2);
        get(/^Learn has no recursion for those rules/);
    }
}
