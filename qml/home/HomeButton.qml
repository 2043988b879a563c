import QtQuick
import QtQuick.Templates as T
import Hanoi
import Hanoi.State

// What the home view's cards and the path's stops share: a thick tile that rises to the pointer and sinks when pressed.
T.AbstractButton {
    id: button

    property color color: Theme.card
    property color edgeColor: Theme.line
    property int borderWidth: 1
    readonly property int lift: down ? -Theme.px(3) : hovered ? Theme.px(2) : 0

    hoverEnabled: true
    focusPolicy: Qt.StrongFocus
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: clicked()
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    Rectangle {
        y: Theme.px(4)
        width: button.width
        height: button.height
        radius: face.radius
        color: button.edgeColor
    }

    Card {
        id: face
        y: -button.lift
        width: button.width
        height: button.height
        color: button.color
        border.color: button.edgeColor
        border.width: button.borderWidth
    }

    FocusRing {
        anchors.margins: -Theme.px(4)
        anchors.bottomMargin: -Theme.px(8)
        radius: face.radius + Theme.px(4)
        border.color: Theme.ink
        visible: button.visualFocus
    }
}
