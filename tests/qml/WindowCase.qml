import QtQuick
import QtQuick.Templates as T
import QtTest
import Hanoi
import Hanoi.Models
import Hanoi.State

// Drives the real window with real events, and finds things in it by the names that a screen reader has.
TestCase {
    id: testCase

    property var window: null
    property var defaults: []
    property int seed: 1

    Component {
        id: main

        Main {}
    }

    function initTestCase() {
        defaults = [App.preferences, Play.settings, Learn.settings].map(group => [group,
            Object.keys(group).filter(key => !["function", "object"].includes(typeof group[key])).map(key => [key, group[key]])]);
        window = main.createObject(null);
        window.requestActivate();
        tryVerify(() => window.active && Shell.started);
    }

    function cleanupTestCase() {
        window.destroy();
        wait(0);
    }

    function init() {
        failOnWarning(/.*/);
        Shell.dialog = Shell.page = "";
        Shell.blank = Shell.presenting = Shell.fullScreen = Shell.mapEnlarged = false;
        App.notice.clear();
        Learn.lesson.predicting = false;
        Play.game.bringForward();
        App.startPuzzle("AAA to CCC");
        Play.game.board.chooseByKey(-8);
        Play.game.board.chosenRod = -1;
        App.map.zoom(-64, "");
        defaults.forEach(([group, values]) => values.forEach(([key, value]) => group[key] = value));
        App.playback.speed = App.preferences.speed;
        resize(1200, 760);
        mouseMove(window.contentItem, 1, 1);
        Shell.boardWanted();
    }

    function resize(width, height) {
        window.width = width;
        window.height = height;
        layOut();
    }

    function layOut() {
        wait(0);
        grabImage(window.contentItem);
    }

    function random(limit) {
        seed = (seed * 48271) % 2147483647;
        return seed % limit;
    }

    function rootOf(item) {
        return item.parent ? rootOf(item.parent) : item;
    }

    function items(root = rootOf(window.contentItem)) {
        return Array.from(root.children).filter(child => child.visible).reduce((all, child) => all.concat([child], items(child)), []);
    }

    function named(pattern) {
        const fits = name => typeof pattern === "string" ? name === pattern : pattern.test(name);
        return items().filter(item => !item.Accessible.ignored && fits(item.Accessible.name));
    }

    function get(pattern) {
        tryVerify(() => named(pattern).length > 0, 3000, `Nothing is named ${pattern}`);
        return named(pattern).pop();
    }

    // The names of all that show, less the menus' titles and the rows of lists.
    function controls() {
        return items().filter(item => item instanceof T.AbstractButton || item instanceof T.Slider || item instanceof TextInput || item instanceof TextEdit)
            .filter(item => !(item instanceof ListRow || item instanceof T.MenuBarItem))
            .map(item => item.Accessible.name);
    }

    function object(name) {
        return items().find(item => item.objectName === name);
    }

    function described(name, pattern) {
        tryVerify(() => pattern.test(get(name).Accessible.description), 3000, `${name}: ${get(name).Accessible.description}`);
    }

    function press(pattern) {
        get(pattern);
        layOut();
        mouseClick(get(pattern));
    }

    function choose(...path) {
        path.forEach(press);
        tryVerify(() => named(path[path.length - 1]).every(item => item.menu === undefined));
        wait(0);
    }

    function type(text) {
        Array.from(text).forEach(character => keyClick(character));
    }

    function control(key) {
        keyClick(key, Qt.ControlModifier);
    }

    function rod(letter) {
        return object(`rod ${letter}`);
    }

    function drag(from, to) {
        mousePress(rod(from));
        mouseMove(rod(from), rod(from).width / 2, 20);
        mouseMove(rod(to));
        mouseRelease(rod(to));
    }

    function start(puzzle) {
        App.startPuzzle(puzzle);
        layOut();
    }

    // As the rods describe it.
    function position() {
        const rods = [];
        for (const letter of "ABCDEFGH".slice(0, App.activity.board.rods))
            (rod(letter).Accessible.description.match(/\d+/g) ?? []).forEach(disk => rods[disk - 1] = letter);
        return rods.reverse().join("");
    }

    // Each disk is drawn upright on the rod that the core gives it, on top of the larger ones there.
    function verifyAtRest() {
        const board = object("board");
        tryVerify(() => !board.stage.moving);
        const letters = rig.corePosition();
        const floors = Array.from(board.stage.rodBoxes, box => box.bottom);
        const disks = items(board).filter(item => item.objectName.startsWith("disk "));
        compare(disks.length, letters.length);
        for (const disk of disks.sort((one, other) => other.number - one.number)) {
            const index = "ABCDEFGH".indexOf(letters[letters.length - disk.number]);
            fuzzyCompare(disk.x + disk.width / 2, board.width * (index + 0.5) / floors.length, 0.01, `x of disk ${disk.number}`);
            fuzzyCompare(disk.y + disk.box.height, floors[index], 0.01, `y of disk ${disk.number}`);
            tryVerify(() => disk.rotation === 0 && disk.scale === 1 && disk.squash === 0, 3000, `disk ${disk.number} is bent`);
            floors[index] = disk.y;
        }
    }
}
