pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

Panel {
    id: panel

    // As large as the longest line allows, and smaller if that keeps every line in sight.
    readonly property real wantedSize: Math.min(17 * Theme.stage, (width - Theme.px(34)) / (0.6 * (Learn.code.longestLine + 3.4)))
    readonly property int textSize: Math.max(11, Math.min(wantedSize, Math.max(wantedSize * 0.7, listing.height / (1.3 * listing.count))))
    readonly property int lineHeight: Math.max(textSize * 1.3, Math.min(listing.height / listing.count, textSize * 1.8))

    implicitHeight: chrome + Learn.code.lines.length * wantedSize * 1.55
    title: qsTr("Code")

    tools: [
        Button {
            command: Commands.lesson.program.edit
            visible: !Shell.presenting
            small: true
            quiet: true
        },
        Button {
            text: Commands.lesson.language.choices[Commands.lesson.language.current] ?? ""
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
