import QtQuick
import QtQuick.Templates as T
import Hanoi
import Hanoi.State

// A list whose choice is kept by a model: a click or the arrow keys ask for a row, and `chosen` says which it is.
ListView {
    id: list

    required property int chosen

    signal wanted(row: int)

    function reveal(): void {
        positionViewAtIndex(Math.max(chosen, 0), ListView.Contain);
    }

    clip: true
    spacing: Theme.px(3)
    currentIndex: -1
    keyNavigationEnabled: false
    boundsBehavior: Flickable.StopAtBounds
    activeFocusOnTab: true
    Accessible.role: Accessible.List
    Keys.onUpPressed: wanted(Math.max(chosen - 1, 0))
    Keys.onDownPressed: wanted(Math.min(chosen + 1, count - 1))
    onChosenChanged: Shell.later(reveal)
    onHeightChanged: Shell.later(reveal)

    T.ScrollBar.vertical: ScrollBar {}

    FocusRing {
        parent: list
        anchors.margins: 0
        visible: list.activeFocus
    }
}
