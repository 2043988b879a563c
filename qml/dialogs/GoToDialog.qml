import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

Dialog {
    id: dialog

    property string mistake: ""

    function go(): void {
        mistake = Learn.lesson.goToMove(field.text);
        if (mistake === "")
            close();
    }

    title: qsTr("Go to move")
    idealWidth: Theme.px(500)
    idealHeight: Theme.px(190)
    onOpened: field.forceActiveFocus()

    RowLayout {
        spacing: Theme.gap

        Field {
            id: field
            Layout.fillWidth: true
            title: qsTr("Move number")
            wrong: dialog.mistake !== ""
            onAccepted: dialog.go()
        }

        Button {
            text: qsTr("Go")
            primary: true
            onClicked: dialog.go()
        }
    }

    Label {
        Layout.fillWidth: true
        Layout.fillHeight: true
        text: dialog.mistake || qsTr("Now: %1").arg(Learn.narrator.progress)
        color: field.wrong ? Theme.warning : Theme.muted
        wrapMode: Text.Wrap
    }
}
