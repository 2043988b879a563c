import QtQuick
import Hanoi
import Hanoi.State

// What a presenter still needs once the menus are gone.
Row {
    id: tools

    property Command menu: Commands.currentViewMenu

    spacing: Theme.px(2)

    Button {
        text: qsTr("More commands")
        glyph: "down"
        dropdown: tools.menu
        quiet: true
    }

    Button {
        command: Commands.smallerText
        glyph: "minus"
        quiet: true
    }

    Button {
        command: Commands.largerText
        glyph: "plus"
        quiet: true
    }

    Button {
        text: qsTr("Leave Present")
        glyph: "cross"
        quiet: true
        onClicked: Shell.presenting = false
    }
}
