import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

ColumnLayout {
    spacing: Theme.px(12)

    RowLayout {
        spacing: Theme.px(12)

        GameCard {
            Layout.fillWidth: true
            Layout.fillHeight: true
        }

        Loader {
            Layout.preferredWidth: Math.max(Theme.px(290), Math.round(Theme.windowSize.width * 0.27))
            Layout.fillHeight: true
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
