pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Hanoi
import Hanoi.Models
import Hanoi.State

// What the program has printed by this step, with the latest line in sight.
Rectangle {
    id: view

    required property int textSize
    required property int rows
    readonly property int rowHeight: Math.round(textSize * 1.35)

    function revealLatest(): void {
        list.forceLayout();
        list.positionViewAtEnd();
    }

    onRowHeightChanged: Shell.later(revealLatest)
    implicitHeight: rows * rowHeight + 2 * list.y
    radius: Theme.px(7)
    color: Theme.window

    Caption {
        id: heading
        x: Theme.px(10)
        y: list.y
        height: view.rowHeight
        text: qsTr("Output")
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }

    ListView {
        id: list
        x: heading.x + heading.width + Theme.px(12)
        y: Theme.px(5)
        width: view.width - x - Theme.px(2)
        height: view.rows * view.rowHeight
        model: Program.output.lines
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        activeFocusOnTab: true
        Accessible.role: Accessible.List
        Accessible.name: heading.text
        Keys.onUpPressed: contentY = Math.max(contentY - view.rowHeight, originY)
        Keys.onDownPressed: contentY = Math.min(contentY + view.rowHeight, originY + Math.max(contentHeight - height, 0))
        onCountChanged: positionViewAtEnd()
        onHeightChanged: positionViewAtEnd()

        T.ScrollBar.vertical: ScrollBar {}

        delegate: Label {
            required property int index
            readonly property bool latest: index === list.count - 1

            width: list.width - Theme.px(10)
            height: view.rowHeight
            text: latest ? Program.output.lastLine : Program.output.line(index)
            code: true
            color: latest ? Theme.ink : Theme.muted
            font.pixelSize: view.textSize
            elide: latest ? Text.ElideLeft : Text.ElideRight
            Accessible.role: Accessible.ListItem
        }
    }

    FocusRing {
        visible: list.activeFocus
    }
}
