import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.State

// A text that tells the reader how to read the lists. Its heading turns into advice while the text is wrong.
ColumnLayout {
    id: setting

    required property string title
    required property string example
    required property string advice
    required property string text
    required property bool wrong

    signal edited(text: string)

    spacing: Theme.px(4)

    Caption {
        Layout.fillWidth: true
        text: setting.wrong ? setting.advice : setting.title
        color: setting.wrong ? Theme.warning : Theme.muted
        font.pixelSize: Theme.smallSize
        elide: Text.ElideRight
    }

    Field {
        id: field
        Layout.fillWidth: true
        title: setting.title
        text: setting.text
        wrong: setting.wrong
        font.pixelSize: Theme.px(14)
        Accessible.description: setting.advice
        onTextEdited: setting.edited(field.text)

        Caption {
            anchors.fill: parent
            leftPadding: field.leftPadding
            visible: field.length === 0
            text: setting.example
            color: Theme.muted
            opacity: 0.7
            font: field.font
            elide: Text.ElideRight
        }
    }
}
