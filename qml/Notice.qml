import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// News of files and the clipboard. Good news goes by itself; a problem stays until it is dismissed.
MessageBar {
    line: App.notice
    compact: true
    implicitWidth: Math.max(Theme.px(440), headlineWidth + Theme.px(100))

    Button {
        text: qsTr("Dismiss")
        glyph: "cross"
        quiet: true
        onClicked: App.notice.clear()
    }

    Timer {
        running: App.notice.tone === MessageLine.Success
        interval: 2500
        onTriggered: App.notice.clear()
    }
}
