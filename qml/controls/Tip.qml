import QtQuick
import QtQuick.Templates as T
import Hanoi
import Hanoi.State

T.ToolTip {
    id: tip
    x: Math.round(((parent?.width ?? 0) - width) / 2)
    y: -height - Theme.gap
    implicitWidth: implicitContentWidth + 2 * padding
    implicitHeight: implicitContentHeight + 2 * padding
    margins: Theme.gap
    padding: Theme.gap
    enabled: false // Clicks go through it, to whatever it covers.
    closePolicy: T.Popup.NoAutoClose
    Component.onCompleted: visible = true

    contentItem: Caption {
        text: tip.text
        color: Theme.card
        font.pixelSize: Theme.smallSize
    }

    background: Rectangle {
        radius: Theme.px(6)
        color: Theme.ink
    }
}
