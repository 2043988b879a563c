import QtQuick
import QtQuick.Templates as T
import QtTest
import Hanoi
import Hanoi.Models
import Hanoi.State

// In any language: no text is cut off or leaves the window, no controls overlap, and each control has a name.
WindowCase {
    name: "Fit"

    readonly property var scenes: ({
        "play": () => type("1213h"),
        "panels": () => type("m1213ss"),
        "goal": () => {
            App.startPuzzle("ACCAB to CAACB");
            type("mh");
        },
        "journey": () => {
            Journey.startStop(22);
            type("m");
        },
        "win": () => {
            Journey.startStop(0);
            type("122113123213212313");
        },
        "best move": () => {
            Drill.open();
            type("h");
        },
        "large map": () => {
            keyClick(Qt.Key_M, Qt.ShiftModifier);
            type("12h");
        },
        "sixty-four": () => {
            App.startTower(64);
            type("m1221");
        },
        "sixty-four with a goal": () => {
            App.startPuzzle(`${"ABC".repeat(21)}A to ${"CCAB".repeat(16)}`);
            type("m");
        },
        "learn": () => type("eoo"),
        "loop": () => {
            Learn.lesson.bringForward();
            App.startTower(5);
            Learn.lesson.algorithm = 2;
            type("poo");
        },
        "counting": () => type("en"),
        "lesson map": () => type("em"),
        "set-up": () => control(Qt.Key_U),
        "own rules": () => {
            App.startPuzzle("ABD to DDD (4 rods, AB,BC,CD,DA,DB)");
            control(Qt.Key_U);
        },
        "unproved review": () => {
            App.startPuzzle(`${"A".repeat(20)} to E (5 rods)`);
            type("m1221");
        },
        "home": () => control(Qt.Key_0),
        "players": () => Shell.dialog = "PlayersDialog",
        "records": () => Shell.dialog = "RecordsDialog",
        "help": () => keyClick(Qt.Key_F1)
    })

    function boxOf(item) {
        return item.mapToItem(null, 0, 0, item.width, item.height);
    }

    function scrolls(item) {
        return item !== null && (item instanceof Flickable || scrolls(item.parent));
    }

    function test_aWinIsNotSqueezed() {
        resize(1024, 570);
        App.documents.takeText("Hanoi 2026-12-26 ★★★ 39 moves, 1:00");
        verify(Play.game.rated);
        while (!Play.game.solved)
            type("hh");
        tryVerify(() => items().find(item => item.text === Play.game.line.detail).lineCount <= 2);
    }

    function test_everythingFits_data() {
        return [[800, 560], [843, 460], [1024, 768], [1920, 1080]].reduce((rows, size) => rows.concat(Object.keys(scenes).map(scene => ({"tag": `${scene} ${size}`, scene, size}))), []);
    }

    function test_everythingFits(row) {
        resize(...row.size);
        scenes[row.scene]();
        layOut();
        layOut();
        const shown = Shell.dialog === "" ? items() : items(items().find(item => item.Accessible.role === Accessible.Dialog));
        for (const label of shown.filter(item => item instanceof Text && item.text !== "")) {
            const box = boxOf(label);
            verify(!label.truncated && label.contentWidth <= label.width + 1, `"${label.text}" is cut off`);
            verify(label.font.pixelSize >= 10, `"${label.text}" is tiny`);
            verify(box.left >= 0 && box.right <= window.width && (scrolls(label) || box.bottom <= window.height), `"${label.text}" leaves the window`);
        }
        const controls = shown.filter(item => item.activeFocusOnTab || item instanceof T.Control && item.pressed !== undefined);
        controls.forEach(item => verify(item.Accessible.name !== "", `${item} has no name`));
        const buttons = controls.filter(item => item.pressed !== undefined && !scrolls(item));
        buttons.forEach((one, index) => buttons.slice(0, index).forEach(other => {
            const [a, b] = [boxOf(one), boxOf(other)];
            verify(Math.min(a.right, b.right) - Math.max(a.left, b.left) < 1 || Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) < 1, `${one.Accessible.name} overlaps ${other.Accessible.name}`);
        }));
    }
}
