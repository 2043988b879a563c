import QtQuick

ActivityCommands {
    menu: RodCommands {
        text: qsTr("&Moves")
    }
}
