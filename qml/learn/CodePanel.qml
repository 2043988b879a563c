pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

Panel {
    id: panel

    // The longest line always fits. The text shrinks to keep every line in sight, and grows into a tall pane.
    readonly property real widestSize: (width - Theme.px(34)) / (0.6 * (Learn.code.longestLine + 3.4))
    readonly property real wantedSize: Math.min(17 * Theme.stage, widestSize)
    readonly property real share: listing.height / Math.max(listing.count, 1)
    readonly property int textSize: Math.max(11, wantedSize * 0.7, Math.min(wantedSize, share / 1.3), Math.min(widestSize, share / 1.8))
    readonly property int lineHeight: Math.max(textSize * 1.3, Math.min(share, textSize * 2.2))

    implicitHeight: chrome + Learn.code.lines.length * wantedSize * 1.55
    title: qsTr("Code")

    tools: [
        Button {
            command: Commands.lesson.program.edit
            visible: !Shell.presenting && !Learn.guide.active
            small: true
            quiet: true
        },
        Button {
            text: Commands.lesson.language.choices[Commands.lesson.language.current] ?? ""
            symbol: "down"
            dropdown: Commands.lesson.language
            small: true
            Accessible.description: qsTr("Language")
        }
    ]

    List {
        id: listing
        anchors.fill: parent
        spacing: 0
        model: Learn.code.lines
        chosen: Learn.code.currentLine - 1
        Accessible.name: qsTr("Listing")
        onWanted: row => flick(0, row > chosen ? -500 : 500)

        delegate: Rectangle {
            id: line

            required property int index
            required property string modelData
            readonly property bool current: index === listing.chosen

            width: listing.width
            height: panel.lineHeight
            radius: Theme.px(6)
            color: current ? Theme.tint : "transparent"
            Accessible.role: Accessible.ListItem
            Accessible.name: qsTr("Line %1: %2").arg(index + 1).arg(modelData.trim())
            Accessible.description: current ? qsTr("Current line") : ""
            Accessible.selected: current

            Rectangle {
                width: Theme.px(4)
                height: line.height
                radius: width / 2
                visible: line.current
                color: Theme.accent
            }

            Caption {
                id: number
                width: Theme.px(6) + panel.textSize * 1.1
                height: line.height
                text: line.index + 1
                code: true
                color: line.current ? Theme.accent : Theme.muted
                font.pixelSize: Math.max(10, Math.round(panel.textSize * 0.8))
                horizontalAlignment: Text.AlignRight
            }

            Caption {
                x: Math.round(number.width + panel.textSize * 0.8)
                height: line.height
                text: Learn.code.coloured(line.modelData, Theme.keyword, Theme.warning)
                textFormat: Text.StyledText
                code: true
                font.pixelSize: panel.textSize
            }
        }
    }
}
