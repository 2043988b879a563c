import QtQuick
import QtTest
import Hanoi
import Hanoi.Models
import Hanoi.State

WindowCase {
    name: "paper"

    SignalSpy {
        id: printing
        target: Paper
        signalName: "printWanted"
    }

    function fill(name, text) {
        press(name);
        control(Qt.Key_A);
        type(text);
    }

    function pagesOf(file) {
        return rig.read(file).match(/\/Type \/Page\b/g).length;
    }

    function test_controlPThenEnterPrintsThePuzzleOnTheBoard() {
        App.startTower(5);
        control(Qt.Key_P);
        tryVerify(() => get("Print…").activeFocus);
        compare(Paper.worksheet.disks, 5);
        keyClick(Qt.Key_Return);
        compare(printing.count, 1);
        tryCompare(Shell, "dialog", "");
    }

    function test_worksheetsAreSavedWithTheirKeys() {
        App.startTower(30);
        choose("Game", "Print worksheets…");
        fill("Versions", "0");
        get(/from 1 to 100/);
        verify(!get("Print…").enabled && !get("Save as PDF…").enabled);
        fill("Versions", "3");
        press("Letter");
        rig.chosenFile = "sheets.pdf";
        press("Save as PDF…");
        get("Saved sheets.pdf.");
        compare(pagesOf("sheets.pdf"), 6);
        verify(/MediaBox \[0 0 612(\.0*)? 792/.test(rig.read("sheets.pdf")));
    }

    function test_aStretchOfTheLessonBecomesSlides() {
        control(Qt.Key_2);
        App.startTower(4);
        choose("Game", "Export", "This lesson as slides…");
        press("Move");
        fill("From move", "9");
        fill("To move", "16");
        get("Type a move from 0 to 15.");
        fill("To move", "3");
        get("The first slide comes after the last.");
        fill("To move", "12");
        press("End a step later");
        compare(get("To move").text, "13");
        get("5 slides");
        rig.chosenFile = "slides.pdf";
        press("Save as PDF…");
        compare(pagesOf("slides.pdf"), 5);
    }

    function test_aLongLessonOffersAStretchFromItsStep() {
        control(Qt.Key_2);
        App.startTower(64);
        Learn.lesson.goToMove("1000");
        choose("Game", "Export", "This lesson as slides…");
        get("50 slides");
        compare(get("From move").text, "1000");
        fill("To move", "18446744073709551615");
        get(/more than 500 slides/);
        verify(!get("Save as PDF…").enabled);
    }

    function test_aStretchFitsAtEitherEndOfALongLesson() {
        control(Qt.Key_2);
        App.startTower(10);
        Learn.lesson.scrub(1);
        choose("Game", "Export", "This lesson as slides…");
        get("50 slides");
        compare(get("To move").text, "1023");
        fill("From move", "0");
        get("50 slides");
        verify(Number(get("To move").text) < 50);
    }

    function test_theGuideIsSavedAsSlides() {
        rig.chosenFile = "guide.pdf";
        choose("Game", "Export", "The guided lesson as slides…");
        verify(pagesOf("guide.pdf") > Learn.guide.titles.length);
    }

    function test_theKeyAndTheButtonMute() {
        control(Qt.Key_M);
        verify(get("Mute").Accessible.checked);
        tryVerify(() => rig.read("settings.ini").includes("muted=true"));
        press("Mute");
        verify(!App.preferences.muted);
    }
}
