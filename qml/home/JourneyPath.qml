pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Hanoi
import Hanoi.Models
import Hanoi.State

// The winding path of the journey's puzzles. It is one stop for Tab, and the arrow keys walk about on it.
Flickable {
    id: path

    readonly property var chapters: Journey.home.chapters
    readonly property var stars: Array.from(Journey.home.stars)
    readonly property int nextStop: Journey.home.nextStop
    property int current: 0

    // Rows have no places before the first layout, so all of them would seem to be in sight.
    property bool laidOut: false

    // Left was pressed at the left end of a row.
    signal exited

    function rowOf(stop: int): ChapterRow {
        return rows.itemAt(chapters.filter(chapter => chapter.stops[0].index <= stop).length - 1) as ChapterRow;
    }

    function reveal(): void {
        column.forceLayout();
        const row = rowOf(current);
        const wanted = Math.min(Math.max(contentY, row.y + row.height - height), row.y - Theme.padding);
        contentY = Math.max(0, Math.min(wanted, contentHeight - height));
        laidOut = true;
    }

    function goTo(stop: int): void {
        const target = Math.max(0, Math.min(stop, stars.length - 1));
        rowOf(target).tileAt(target - rowOf(target).first).forceActiveFocus(Qt.TabFocusReason);
    }

    // At the right end of a row, Right follows the road round the bend.
    function goSideways(offset: int): void {
        const row = rowOf(current);
        const target = current + (row.leftward ? -offset : offset);
        if (offset < 0 && (target < row.first || target >= row.first + row.stops.length))
            exited();
        else
            goTo(target);
    }

    // To the nearest stop in the chapter above or below, which runs the other way.
    function changeRow(offset: int): void {
        const from = rowOf(current);
        const to = rows.itemAt(from.index + offset) as ChapterRow;
        if (to)
            goTo(to.first + Math.floor((1 - (current - from.first + 0.5) / from.stops.length) * to.stops.length));
    }

    function showNextStop(): void {
        current = Math.max(0, Journey.home.nextStop);
        Shell.later(reveal);
    }

    contentHeight: column.height
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Journey")
    onHeightChanged: Shell.later(reveal)
    onContentHeightChanged: Shell.later(reveal)

    Keys.onLeftPressed: goSideways(-1)
    Keys.onRightPressed: goSideways(1)
    Keys.onUpPressed: changeRow(-1)
    Keys.onDownPressed: changeRow(1)
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Home || event.key === Qt.Key_End;
        if (event.accepted)
            goTo(event.key === Qt.Key_Home ? 0 : stars.length - 1);
    }

    T.ScrollBar.vertical: ScrollBar {}

    Column {
        id: column

        Repeater {
            id: rows
            model: path.chapters

            ChapterRow {
                width: path.width
                stars: path.stars
                nextStop: path.nextStop
                tabStop: path.current
                near: path.laidOut && y + height > path.contentY && y - Theme.px(60) < path.contentY + path.height
                onFocused: stop => {
                    path.current = stop;
                    Shell.later(path.reveal);
                }
            }
        }
    }
}
