import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.State

// A chapter's number, on a disk that lies on the road, then its name and idea, and the stars won in it.
RowLayout {
    id: sign

    required property bool leftward
    required property int number
    required property string name
    required property string idea
    required property int earned
    required property int most

    readonly property int side: leftward ? Text.AlignRight : Text.AlignLeft

    layoutDirection: leftward ? Qt.RightToLeft : Qt.LeftToRight
    spacing: Theme.px(12)

    Disk {
        Layout.preferredWidth: box.width
        Layout.preferredHeight: box.height
        objectName: ""
        index: sign.number - 1
        box: Qt.rect(0, 0, Theme.px(44), Theme.px(30))
    }

    Column {
        Layout.fillWidth: true

        Caption {
            width: parent.width
            text: sign.name
            font.pixelSize: Theme.px(19)
            font.weight: Font.Bold
            horizontalAlignment: sign.side
        }

        Caption {
            width: parent.width
            text: sign.idea
            color: Theme.muted
            font.pixelSize: Math.max(12, Theme.px(14))
            horizontalAlignment: sign.side
            wrapMode: Text.Wrap
        }
    }

    Row {
        visible: sign.earned > 0
        spacing: Theme.px(5)

        Stars {
            most: 1
            earned: 1
            size: Theme.px(16)
        }

        Caption {
            text: `${sign.earned} / ${sign.most}`
            color: Theme.muted
            strong: true
            font.pixelSize: Theme.smallSize
        }
    }
}
