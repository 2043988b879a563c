import QtQuick
import QtQuick.Templates as T
import Hanoi
import Hanoi.Models
import Hanoi.State

// A list whose choice is kept by a model: a click, the arrows, Home and End ask for a row, and `chosen` says which it is.
ListView {
    id: list

    required property int chosen

    signal wanted(row: int)

    function reveal(): void {
        positionViewAtIndex(Math.max(chosen, 0), ListView.Contain);
    }

    // The keyboard stays with the list, so a screen reader has to be told of the row.
    function speakChoice(): void {
        if (!activeFocus || chosen < 0)
            return;
        reveal();
        forceLayout();
        if (itemAtIndex(chosen))
            Platform.announceChoice(itemAtIndex(chosen));
    }

    // Qt 6.4 warns if a list goes while rows beyond its edge are still being made.
    cacheBuffer: 0
    clip: true
    spacing: Theme.px(3)
    currentIndex: -1
    keyNavigationEnabled: false
    boundsBehavior: Flickable.StopAtBounds
    activeFocusOnTab: true
    Accessible.role: Accessible.List
    Keys.onUpPressed: wanted(Math.max(chosen - 1, 0))
    Keys.onDownPressed: wanted(Math.min(chosen + 1, count - 1))
    Keys.onPressed: event => {
        event.accepted = count > 0 && (event.key === Qt.Key_Home || event.key === Qt.Key_End);
        if (event.accepted)
            wanted(event.key === Qt.Key_Home ? 0 : count - 1);
    }
    onChosenChanged: {
        Shell.later(reveal);
        Shell.later(speakChoice);
    }
    onActiveFocusChanged: Shell.later(speakChoice)
    onHeightChanged: Shell.later(reveal)

    T.ScrollBar.vertical: ScrollBar {}

    FocusRing {
        parent: list
        anchors.margins: 0
        visible: list.activeFocus
    }
}
