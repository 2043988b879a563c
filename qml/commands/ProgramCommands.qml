import QtQuick

Command {
    readonly property Command edit: Command {
        text: qsTr("Edit")
    }

    text: qsTr("Your program")
    shown: false
}
