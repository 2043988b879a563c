import QtQuick
import Hanoi
import Hanoi.Models

// News of files and the clipboard. Good news goes by itself; a problem stays until it is dismissed.
MessageBar {
    id: notice
    line: App.notice
    compact: true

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

    // It comes into being with its text, so no change of name would tell a screen reader.
    Component.onCompleted: notice.announce()
}
