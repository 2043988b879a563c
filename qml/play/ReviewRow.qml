import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

ListRow {
    id: row

    required property string number
    required property string move
    required property string verdict
    required property bool mistake

    height: Theme.px(26)
    text: `${number}. ${move} ${verdict}`.trim()

    contentItem: RowLayout {
        spacing: Theme.px(5)

        Caption {
            Layout.minimumWidth: Theme.px(22)
            rightPadding: Theme.px(3)
            text: row.number
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }

        Caption {
            Layout.fillWidth: true
            text: row.move
            font.pixelSize: Theme.smallSize
            elide: Text.ElideMiddle
        }

        Caption {
            text: row.verdict
            color: row.mistake ? Theme.warning : Theme.muted
            strong: row.mistake
            font.pixelSize: Theme.smallSize
        }

        Button {
            Layout.preferredHeight: row.height - 2
            Layout.rightMargin: -Theme.px(4)
            visible: row.mistake
            small: true
            focusPolicy: Qt.NoFocus
            text: qsTr("Better?")
            glyph: row.width < Theme.px(320) ? "right" : ""
            Accessible.description: qsTr("Show the better move")
            onClicked: Play.coach.showBetter(row.index)
        }
    }
}
