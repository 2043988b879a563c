import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// The map across the window. The keys still play and step, so the message line stays.
ColumnLayout {
    spacing: Theme.px(12)

    MapPanel {
        Layout.fillWidth: true
        Layout.fillHeight: true
    }

    MessageBar {
        Layout.fillWidth: true
        Layout.minimumHeight: Theme.px(62)
        line: App.activity.line
        compact: true
        plainColor: Theme.card
    }
}
