import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// A message's two parts. Screen readers find them as one item.
Column {
    id: message

    required property MessageLine line
    property bool centred: false
    property real zoom: Theme.unit
    readonly property real headlineWidth: Math.ceil(unwrapped.advanceWidth)

    spacing: Math.round(3 * zoom)
    Accessible.role: Accessible.StaticText
    Accessible.name: line.text

    TextMetrics {
        id: unwrapped
        font: headline.font
        text: headline.text
    }

    Caption {
        id: headline
        width: parent.width
        // A closing number stays with its word, as in "line 5". The accessible name keeps the ordinary space.
        text: message.line.headline.replace(/ (?=\d+\.$)/, "\u00a0")
        color: message.line.tone === MessageLine.Trouble ? Theme.warning : Theme.ink
        strong: true
        font.pixelSize: Math.round(18 * message.zoom)
        wrapMode: Text.Wrap
        horizontalAlignment: message.centred ? Text.AlignHCenter : Text.AlignLeft
    }

    Caption {
        width: parent.width
        visible: text !== ""
        text: message.line.detail
        color: Theme.muted
        font.pixelSize: Math.round(14.5 * message.zoom)
        wrapMode: Text.Wrap
        horizontalAlignment: message.centred ? Text.AlignHCenter : Text.AlignLeft
    }
}
