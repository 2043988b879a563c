import QtQuick
import Hanoi.State

// A black screen for a presenter. Any key or click brings the lesson back, and does nothing else.
Rectangle {
    id: screen

    function close(): void {
        Shell.blank = false;
        Shell.boardWanted();
    }

    color: "black"
    Accessible.role: Accessible.Button
    Accessible.name: qsTr("Show the lesson again")
    Accessible.onPressAction: close()
    Keys.onPressed: event => {
        event.accepted = true;
        if (!event.isAutoRepeat)
            close();
    }
    Component.onCompleted: forceActiveFocus()

    MouseArea {
        anchors.fill: parent
        cursorShape: Qt.BlankCursor
        onClicked: screen.close()
    }
}
