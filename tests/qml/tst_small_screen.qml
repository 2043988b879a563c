import QtQuick
import QtTest
import Hanoi.Models

WindowCase {
    name: "small screen"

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
