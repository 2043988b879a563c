import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.State

// One list's verdict, in the table of them.
ListRow {
    id: row

    required property string name
    required property string verdict
    required property string moves
    required property string puzzle
    required property string summary
    required property bool sound
    required property bool judged

    height: Theme.px(50)
    text: name
    Accessible.description: Array.of(verdict, moves, summary.replace(/\.$/, ""), puzzle).filter(part => part !== "").join(". ")

    contentItem: RowLayout {
        spacing: Theme.margin

        Rectangle {
            Layout.preferredWidth: Theme.px(104)
            Layout.preferredHeight: Theme.px(26)
            radius: height / 2
            color: row.sound ? Theme.accent : row.judged ? Theme.warningTint : Theme.well

            Caption {
                anchors.centerIn: parent
                text: row.verdict
                color: row.sound ? Theme.accentInk : row.judged ? Theme.warning : Theme.ink
                strong: true
                font.pixelSize: Theme.smallSize
            }
        }

        Column {
            Layout.fillWidth: true

            Caption {
                width: parent.width
                text: row.name
                strong: true
                elide: Text.ElideMiddle
            }

            Caption {
                width: parent.width
                visible: text !== ""
                text: row.summary
                color: Theme.muted
                font.pixelSize: Theme.smallSize
                elide: Text.ElideRight
            }
        }

        ColumnLayout {
            Layout.fillWidth: false
            spacing: 0

            Caption {
                Layout.alignment: Qt.AlignRight
                text: row.moves
            }

            Caption {
                Layout.alignment: Qt.AlignRight
                Layout.maximumWidth: Theme.px(220)
                visible: text !== ""
                text: row.puzzle
                color: Theme.muted
                font.pixelSize: Theme.smallSize
                elide: Text.ElideRight
            }
        }
    }
}
