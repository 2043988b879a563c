import QtQuick
import QtTest
import Hanoi.Models
import Hanoi.State

WindowCase {
    name: "Program"

    readonly property string swapped: `def shift(n, frm, to, via):
    if n == 0:
        return
    shift(n - 1, frm, via, to)
    print("Move disk", n, "from", frm, "to", to)
    shift(n - 1, via, frm, to)
`

    function cleanup() {
        Learn.lesson.leaveProgram();
    }

    function paste(text) {
        rig.setClipboard(text);
        control(Qt.Key_V);
        layOut();
    }

    function run() {
        control(Qt.Key_Return);
        tryVerify(() => Program.hasRun && !Program.running, 20000);
        layOut();
    }

    function editor() {
        return get("Python program");
    }

    function markedLine() {
        const mark = object("current line");
        const middle = mark.mapToItem(editor(), 0, mark.height / 2);
        verify(mark.y >= 0 && mark.y + mark.height <= mark.parent.height, "The marked line is out of sight");
        return editor().text.slice(0, editor().positionAt(0, middle.y)).split("\n").length;
    }

    function test_aDroppedFileRunsOnlyWhenAskedAndStopsAtItsFault() {
        rig.write("work.py", swapped + "shift(3, 'A', 'C', 'B')\n");
        rig.drop(window, "work.py");
        verify(editor().text.startsWith("def shift"));
        verify(!Program.running && !Program.hasRun);
        compare(named("Play").map(button => button.enabled), [true, false]);
        run();
        get(/^Move 3 leaves the best route, at line 5\..*shift\(2, 'A', 'B', 'C'\) should leave disks 1 and 2 on B/);
        compare(named(/^shift\(.*\), /).length, 3);
        get(/^shift\(1, 'C', 'A', 'B'\)/);
        get("Move disk 1 from C to A");
        compare(position(), "ABA");
        compare(markedLine(), 5);

        keyClick(Qt.Key_Left, Qt.ShiftModifier);
        get(/^Move 2 of/);
        compare(position(), "ABC");
        compare(named("Move disk 1 from C to A").length, 0);
        keyClick(Qt.Key_Home);
        press("Go to the fault");
        press("Show that call");
        get("The next call gets the wrong rods, at line 6. shift(2, 'A', 'B', 'C') now has to move disk 1 from C to B, but calls shift(1, 'C', 'A', 'B').");
        compare([markedLine(), position()], [6, "ABC"]);
        type("u");
        get(/^This call ends without doing its job, at line 6/);
        compare(markedLine(), 6);
    }

    function test_theListingIsEditedInPlace() {
        control(Qt.Key_2);
        press("Edit");
        verify(editor().activeFocus);
        run();
        get(/^The program solves 3 disks in 7 moves/);
        keyClick(Qt.Key_Right);
        get(/^hanoi\(3, 'A', 'C', 'B'\)/);
        keyClick(Qt.Key_End);
        compare(position(), "CCC");

        control(Qt.Key_E);
        control(Qt.Key_End);
        type("oops p");
        verify(!Program.hasRun && !Learn.lesson.predicting);
        run();
        get(/line 15\. SyntaxError/);
        compare(markedLine(), 15);
        press("Back to the lesson");
        get("Listing");
        control(Qt.Key_E);
        verify(editor().text.endsWith("oops p"));
    }

    function test_aFunctionAloneGetsACall() {
        paste(swapped.replace("via, frm, to)", "via, to, frm)"));
        compare(get("Call").text, 'shift(3, "A", "C", "B")');
        press("Call");
        control(Qt.Key_A);
        type("shift(2, 'A', 'B', 'C')");
        run();
        keyClick(Qt.Key_End);
        compare(position(), "BB");
    }

    function test_theEditorIndents() {
        paste("print(1)");
        press("Python program");
        control(Qt.Key_A);
        for (const line of ["def f(n):", "if n:  # why", "return 1", "n = 2"]) {
            type(line);
            keyClick(Qt.Key_Return);
        }
        keyClick(Qt.Key_Backspace);
        type("f(1)");
        const typed = "def f(n):\n    if n:  # why\n        return 1\n    n = 2\nf(1)";
        compare(Program.source.text, typed);
        control(Qt.Key_A);
        keyClick(Qt.Key_Tab);
        compare(Program.source.text, "    " + typed.replace(/\n/g, "\n    "));
        control(Qt.Key_Z);
        compare(Program.source.text, typed);
        control(Qt.Key_A);
        keyClick(Qt.Key_Backtab, Qt.ShiftModifier);
        compare(Program.source.text, typed.replace(/\n    /g, "\n"));
        keyClick(Qt.Key_Escape);
        verify(!editor().activeFocus);

        rig.chosenFile = "saved.py";
        control(Qt.Key_S);
        compare(rig.read("saved.py"), Program.source.text);
    }

    function test_stopEndsARun() {
        paste("import time\nprint(time.sleep(60))");
        press("Run");
        press("Stop");
        get(/^You stopped the program/);
        get("Run");
    }

    function test_aBrokenProgramFollowsTheDiskCount() {
        control(Qt.Key_2);
        choose("More", "Your program", "Find the bug", "Broken program 2");
        press("More disks");
        run();
        get(/^The stack keeps growing, at line 3\..*from 4 to -995/);
        get(/^hanoi\(-995, /);
    }

    function test_theBrokenProgramsFitASmallWindow() {
        resize(1024, 600);
        control(Qt.Key_2);
        for (let bug = 0; bug < 5; ++bug) {
            Program.openBug(bug);
            layOut();
            compare(editor().width, editor().parent.parent.width);
        }
    }

    function test_presentEnlargesTheCodeAndKeepsEveryFrameInSight() {
        resize(1024, 600);
        paste(swapped.replace(/print.*/, "show(n, frm, to)") + `def show(disk, a, b):
    rods = {"A": [3, 1], "B": [2], "C": [], "a key that is long": [0]}
    print("Move disk", disk, "from", a, "to", b)
shift(3, 'A', 'C', 'B')
`);
        run();
        const size = editor().font.pixelSize;
        keyClick(Qt.Key_F5);
        resize(1024, 600);
        verify(editor().font.pixelSize >= 1.25 * size);
        compare(Learn.stack.depth, 4);
        tryVerify(() => get("Frames").contentHeight <= get("Frames").height);
        const latest = get("Move disk 1 from C to A");
        tryVerify(() => latest.ListView.view.atYEnd);
    }

    function test_atMostFourteenControlsShow() {
        for (const call of ["", "shift(3, 'A', 'C', 'B')"]) {
            paste(swapped + call);
            run();
            verify(controls().length <= 14, controls().join(", "));
        }
    }
}
