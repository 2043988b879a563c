import QtQuick
import QtQuick.Templates as T
import Hanoi
import Hanoi.State

T.ItemDelegate {
    id: row

    required property int index
    readonly property List list: ListView.view as List
    readonly property bool chosen: index === list?.chosen
    property color restColor: "transparent"

    width: list?.width ?? 0
    leftPadding: Theme.px(10)
    rightPadding: Theme.px(14)
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.name: text
    Accessible.selected: chosen
    Accessible.onPressAction: clicked()
    onClicked: list.wanted(index)

    background: Rectangle {
        radius: Theme.px(7)
        color: row.chosen ? Theme.tint : row.hovered ? Theme.hover : row.restColor
    }
}
