import QtQuick
import QtQuick.Templates as T
import Hanoi
import Hanoi.State

// A column that scrolls when it is too tall, by keyboard too.
Flickable {
    id: scroller

    property alias spacing: column.spacing
    default property alias contents: column.data
    readonly property bool overflows: contentHeight > height + 1

    function scrollBy(pixels: real): void {
        contentY = Math.max(0, Math.min(contentY + pixels, contentHeight - height));
    }

    implicitHeight: column.height
    contentHeight: column.height
    clip: overflows
    interactive: overflows
    boundsBehavior: Flickable.StopAtBounds
    activeFocusOnTab: overflows || activeFocus
    Accessible.role: Accessible.Pane
    Keys.onUpPressed: scrollBy(-Theme.px(48))
    Keys.onDownPressed: scrollBy(Theme.px(48))

    T.ScrollBar.vertical: ScrollBar {
        pressed: scroller.activeFocus
    }

    flickableData: Column {
        id: column
        width: scroller.width - Theme.px(10)
    }
}
