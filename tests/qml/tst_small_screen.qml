import QtQuick
import QtTest
import Hanoi.Models

WindowCase {
    name: "small screen"

    function boxOf(item) {
        return item.mapToItem(null, 0, 0, item.width, item.height);
    }

    // The window that a screen of 1024 by 600 has room for.
    function test_theGameMenuShowsWholeUnderTheBar() {
        resize(1014, 528);
        const bar = boxOf(get("Game"));
        press("Game");
        get("Quit");
        layOut();
        verify(boxOf(get("Home")).top >= bar.bottom);
        verify(boxOf(get("Quit")).bottom <= window.height);
        keyClick(Qt.Key_Escape);
    }

    function test_goodNewsTakesOneLine() {
        resize(1014, 528);
        const news = "Copied: Hanoi 2026-12-26 ★★★ 139 moves, 1:20:03";
        App.desk.copy("", news);
        layOut();
        compare(items().find(item => item.text === news).lineCount, 1);
    }

    function test_allTwentyEarlierGamesCanBeReached() {
        resize(853, 460);
        for (let disks = 11; disks <= 31; ++disks) {
            App.startTower(disks);
            type("13");
        }
        press("Game");
        press("Earlier games");
        get(/^30 disks, unfinished/);
        for (let row = 0; row < 40 && !/^11 disks/.test(window.activeFocusItem.text); ++row)
            keyClick(Qt.Key_Down);
        const oldest = window.activeFocusItem;
        tryVerify(() => oldest.mapToItem(null, 0, oldest.height).y <= 460);
        mouseClick(oldest);
        compare(App.activity.disks, 11);
    }
}
