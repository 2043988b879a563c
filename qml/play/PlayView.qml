import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

ColumnLayout {
    spacing: Theme.px(12)

    // Not a RowLayout, which kept the panels' room if they closed just as a notice came.
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        GameCard {
            width: side.active ? side.x - Theme.px(12) : parent.width
            height: parent.height
        }

        Loader {
            id: side
            x: parent.width - width
            width: Math.max(Theme.px(290), Math.round(Theme.windowSize.width * 0.27))
            height: parent.height
            active: Play.game.showsPanels
            visible: active
            source: "SidePanels.qml"
        }
    }

    Deferred {
        Layout.minimumHeight: Theme.controlHeight
        source: "PlayControls.qml"
    }
}
