import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.State

// A card with a title, tools beside the title, and a body that takes the rest.
Card {
    id: panel

    required property string title
    property string note: ""
    property color noteColor: Theme.muted
    property int toolHeight: Theme.px(30)
    property alias tools: tools.data
    default property alias contents: body.data

    // The height that is not the body's.
    readonly property real chrome: heading.height + Theme.px(26)

    Accessible.role: Accessible.Grouping
    Accessible.name: title

    data: [
        RowLayout {
            id: heading
            x: Theme.px(18)
            y: Theme.gap
            width: panel.width - x - Theme.px(10)
            height: Math.max(panel.toolHeight, name.implicitHeight)
            spacing: Theme.gap

            Caption {
                id: name
                text: panel.title
                strong: true
                font.pixelSize: Theme.px(17)
            }

            Label {
                Layout.fillWidth: true
                Layout.rightMargin: tools.children.length > 0 ? 0 : Theme.gap
                text: panel.note
                color: panel.noteColor
                font.pixelSize: Theme.smallSize
                horizontalAlignment: Text.AlignRight
                elide: Text.ElideRight
            }

            Row {
                id: tools
                visible: children.length > 0
                spacing: Theme.px(2)
            }
        },
        Item {
            id: body
            x: Theme.px(12)
            y: panel.chrome - Theme.px(12)
            width: panel.width - 2 * x
            height: panel.height - panel.chrome
        }
    ]
}
